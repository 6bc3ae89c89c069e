"""The address that phones on the server's network are given."""

import io
import os
import re
import socket
import sys
from contextlib import contextmanager

import ifaddr
import pytest
import segno

from durak.server.nearby import nearby_urls
from tests.servers import DIST, client, durak_serve

ON_WIFI = """import sys, ifaddr
from durak.cli import main
ifaddr.get_adapters = lambda: [ifaddr.Adapter("w", "w", [ifaddr.IP("192.168.1.5", 24, "w")])]
sys.exit(main())"""


@contextmanager
def serving(folder, *options, encoding="utf-8"):
    """Yields a client on loopback, and the process."""
    command, env = (sys.executable, "-c", ON_WIFI), {**os.environ, "PYTHONIOENCODING": encoding}
    with (
        durak_serve(folder / "db", *options, command=command, env=env, encoding=encoding) as server,
        client(server.url) as site,
    ):
        assert site.get("api/health").is_success
        yield site, server


def printed(server):
    """All but the first line."""
    server.kill()
    return server.stdout.read()


def drawn(url):
    drawing = io.StringIO()
    segno.make_qr(url).terminal(drawing, compact=True)
    return drawing.getvalue()


def shared(site, **headers):
    address = re.search('"address" content="(.*?)"', site.get("", headers=headers).text)[1]
    assert site.get("address.txt", headers=headers).text == address
    return address


@pytest.mark.parametrize("host", ["0.0.0.0", "::"])
def test_the_networks_address_is_printed_and_replaces_only_loopback(tmp_path, host):
    with serving(tmp_path, "--host", host) as (site, server):
        url = f"http://192.168.1.5:{site.base_url.port}/"
        assert shared(site) == shared(site, host="localhost:8000") == url
        assert shared(site, host="durak.example") == ""
        with client(f"http://127.0.0.1:{site.base_url.port}/") as by_ipv4:
            assert shared(by_ipv4) == url
            assert shared(by_ipv4, **{"x-forwarded-for": "172.17.0.1"}) == ""
        assert printed(server) == f"Phones on this network can open {url}\n{drawn(url)}"


@pytest.mark.parametrize("given_to", ["serve", "build"])
def test_a_given_address_comes_before_the_networks(tmp_path, given_to):
    url, page = "https://you.example/a&b/", (DIST / "index.html").read_text(encoding="utf-8")
    built = page.replace('"address" content="', '"address" content="https://you.example/a&amp;b/')
    (tmp_path / "index.html").write_text(built, encoding="utf-8")
    options = ("--address", url) if given_to == "serve" else ("--site", tmp_path)
    with serving(tmp_path, "--host", "0.0.0.0", *options) as (site, server):
        assert site.get("address.txt").text == url
        assert printed(server) == f"Invitations lead to {url}\n{drawn(url)}"


def test_a_terminal_without_blocks_gets_the_address_alone(tmp_path):
    with serving(tmp_path, "--host", "0.0.0.0", encoding="cp1252") as (_, server):
        assert re.fullmatch(r"Phones .* http://192.168.1.5:\d+/\n", printed(server))


def test_a_server_on_loopback_says_which_flag_lets_others_in(tmp_path):
    with serving(tmp_path) as (site, server):
        assert shared(site) == ""
        assert re.fullmatch(r"Only this machine .* --host 0.0.0.0 .*\n", printed(server))


def test_a_home_network_comes_before_offices_containers_and_vpns(monkeypatch):
    interfaces = [
        ("lo", "127.0.0.1"),
        ("docker0", "172.17.0.1"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("eth1", "169.254.3.4"),
        ("eth0", "10.0.0.7"),
        ("wlan0", ("fd00::5", 0, 0)),
        ("wlan0", "192.168.1.5"),
    ]
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in interfaces]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    with socket.socket() as listener:
        listener.bind(("0.0.0.0", 0))
        hosts = [re.split("[/:]", url)[3] for url in nearby_urls(listener)]
    assert hosts == ["192.168.1.5", "10.0.0.7", "192.168.56.1", "172.17.0.1"]
