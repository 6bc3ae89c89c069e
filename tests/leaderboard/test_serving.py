"""What `durak serve` adds round the routes: its addresses, its limits and the page."""

import shutil
import socket

import pytest

from durak.server.addresses import origin_of, proxy_networks
from tests.servers import DIST, client, durak_serve


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    shutil.copy(DIST / "index.html", folder)
    (folder / "404.html").write_text("<p>Lost")
    options = "--address", "https://you.example/a&b", "--allow-origin", "https://you.example/durak/"
    with (
        durak_serve(folder / "s.sqlite", "--site", folder, *options) as server,
        client(server.url) as site,
    ):
        yield site


def test_the_page_and_its_preview_name_the_given_address(site):
    page = site.get("").text
    assert '<meta name="address" content="https://you.example/a&amp;b/">' in page
    assert 'property="og:image" content="https://you.example/a&amp;b/social.png"' in page
    assert "127.0.0.1" not in page


def test_without_an_address_the_page_names_none(tmp_path):
    with durak_serve(tmp_path / "s.sqlite") as server, client(server.url) as site:
        assert '<meta name="address" content="">' in site.get("").text


def test_a_missing_file_gets_the_sites_own_page_and_is_not_cached(site):
    reply = site.get("assets/gone.js")
    assert (reply.status_code, reply.text) == (404, "<p>Lost")
    assert reply.headers["cache-control"] == "no-store"


def test_a_site_is_allowed_by_its_pages_address(site):
    reply = site.get("api/health", headers={"origin": "https://you.example"})
    assert reply.headers["access-control-allow-origin"] == "https://you.example"


@pytest.mark.parametrize(
    ("text", "origin"),
    [
        ("HTTPS://You.Example:443/durak/?x", "https://you.example"),
        ("http://[::1]:8000/", "http://[::1]:8000"),
        ("https://bücher.example", "https://xn--bcher-kva.example"),
        ("*", "*"),
    ],
)
def test_an_origin_is_spelt_as_browsers_spell_it(text, origin):
    assert origin_of(text) == origin


def test_proxies_may_be_written_in_the_usual_ways():
    assert proxy_networks("127.0.0.1/8, localhost") == ["127.0.0.0/8", "127.0.0.1/32", "::1/128"]
    assert (proxy_networks("*"), proxy_networks("")) == (["*"], [])


def test_a_long_url_or_header_is_refused_with_the_limit(site):
    url, header = site.get("?" + "x" * 20_000), site.get("", headers={"cookie": "x" * 70_000})
    assert (url.status_code, header.status_code) == (414, 431)
    assert header.json() == {"error": "the headers are over 65536 bytes"}
    assert site.get("?" + "x" * 8_000, headers={"cookie": "x" * 30_000}).is_success


@pytest.mark.parametrize("start", [b"GET /?", b"GET / HTTP/1.1\r\nhost: x\r\ncookie: "])
def test_32_mb_of_url_or_header_is_cut_off_unread(site, start):
    place = site.base_url.host, site.base_url.port
    with socket.create_connection(place, 30) as connection, pytest.raises(ConnectionError):
        connection.sendall(start + b"x" * 32 * 2**20)
    assert site.get("api/health").is_success
