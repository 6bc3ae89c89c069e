"""What a messenger shows for a link to this server."""

from html.parser import HTMLParser
from urllib.parse import urlencode

from tests.friends.guests import WEB, Guest

NAME = '"><b>\\1 & Аня'
USUAL = "Durak: one match a day"


def preview(url, **query):
    titles = []

    class Reader(HTMLParser):
        def handle_starttag(self, tag, attributes):
            assert tag != "b"
            if dict(attributes).get("property") == "og:title":
                titles.append(dict(attributes)["content"])

    Reader().feed(WEB.get(f"{url}?{urlencode(query)}").raise_for_status().text)
    (title,) = titles
    return title


def test_a_challenge_names_its_sender_and_score_as_text(url):
    link = {"challenge": "2026-02-01", "score": "640."}
    assert preview(url, **link, **{"from": NAME}) == f"{NAME} scored 640 in Durak #32"
    assert preview(url, **link, **{"from": "a\u202eb"}) == "A friend scored 640 in Durak #32"
    for broken in ({"score": ""}, {"score": "9" * 5000}, {"challenge": "2026-02-30"}):
        assert preview(url, **link | broken) == USUAL


def test_a_table_and_a_circle_name_their_host(url):
    host = Guest(url, NAME)
    assert preview(url, table=host.open() + ".") == f"{NAME} invites you to a game of Durak"
    code = host.enter("circles", title="<b>Семья").json()["invitation"]
    assert preview(url, join=code) == f"{NAME} invites you to the Durak circle “<b>Семья”"
    assert {preview(url, **{name: "0" * 24}) for name in ("table", "join")} == {USUAL}
