from durak.session.dispatch import perform


def test_the_guided_game_teaches_every_move_and_ends_in_a_win():
    reply, lessons = perform({"do": "start", "kind": "tutorial"}), set()
    while not reply["summary"]["over"]:
        legal, seated = reply["screen"]["legal"], {"kind": "tutorial", "record": reply["record"]}
        if legal:
            lessons.add(reply["screen"]["status"]["key"].removeprefix("lesson."))
            assert "error" in perform({**seated, "do": "move", "move": "QH"})
        reply = perform(
            {**seated, "do": "move", "move": legal[0]} if legal else {**seated, "do": "step"}
        )
    assert lessons >= {"attack", "beat", "throw_in", "take", "trump", "swap", "ending"}
    assert reply["summary"]["wins"] == [1, 0]
