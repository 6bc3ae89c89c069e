"""The guided game: a fixed deal, joined halfway, in which every move is scripted."""

from durak.formats.records import GameRecord

DECK = (
    "6C 9H 9D AS TH KH  8C TC KD 7S JH QH  AH  7C 9C TD 7D 9S AC 8S JD 6S 8D 7H KC "
    "AD 6D KS TS QD JC QC 6H 8H JS QS"
)
PRELUDE = "6C 8C done TC 9H done 9D KD done 7S AS done TH JH done QH KH done"
# A move that the player makes carries the name of its lesson.
_STEPS = """
7C:attack 9C 7D:throw_in TD done:done
AC take:take done
8S 9S:beat 8D JD:beat_again done
swap:swap KC:lead_again 7H done
KS 8H:trump done
AC:ending take AD:pile_on AH:pile_on_more done
6S:sixes TS 6D:sixes_more QD 6H:last_card take done
"""
SCRIPT = [step.partition(":")[::2] for step in _STEPS.split()]
START = len(PRELUDE.split())
RECORD: GameRecord = {
    "format": 1,
    "mode": "game",
    "level": "easy",
    "games": [{"deck": DECK, "first": 0, "moves": PRELUDE}],
}


def step_at(ply: int) -> tuple[str, str]:
    """The move, and its lesson. Past the script, as in an altered save, there is neither."""
    return SCRIPT[ply - START] if 0 <= ply - START < len(SCRIPT) else ("", "")
