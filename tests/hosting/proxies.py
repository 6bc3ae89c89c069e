"""Real Caddy, nginx and PgBouncer on loopback. The first two run the blocks that the docs give."""

import os
import re
import shutil
import socket
import ssl
import subprocess
from contextlib import ExitStack, contextmanager

import httpx
from sqlalchemy import make_url

from tests.servers import ROOT, eventually, free_port

DOMAIN = "durak.example"
PUBLIC = f"https://{DOMAIN}/"


def _block(language, changes):
    manual = (ROOT / "docs/hosting.md").read_text(encoding="utf-8")
    (block,) = re.findall(f"```{language}\n(.*?)```", manual, re.DOTALL)
    for old, new in changes.items():
        assert old in block
        block = block.replace(old, new)
    return block


@contextmanager
def _running(port, name, *arguments, **options):
    program = shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin")
    assert program, f"{name} was not found"

    def listens():
        assert process.poll() is None, f"{name} stopped"
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen([program, *arguments], **options) as process:
        try:
            eventually(listens)
            yield port
        finally:
            process.kill()


def make_certificate(folder):
    command = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes"
        f" -subj /CN={DOMAIN} -addext subjectAltName=DNS:{DOMAIN}"
        " -keyout privkey.pem -out fullchain.pem"
    )
    subprocess.run(command.split(), cwd=folder, check=True)


def caddy(folder, upstream):
    port = free_port()
    site = f"{DOMAIN}:{port} {{\nbind 127.0.0.1\ntls fullchain.pem privkey.pem"
    block = _block("caddyfile", {f"{DOMAIN} {{": site, "127.0.0.1:8000": upstream})
    # It is to ask nobody for a certificate, and to change nothing outside the folder.
    alone = "admin off\nauto_https off\nocsp_stapling off\nskip_install_trust"
    (folder / "Caddyfile").write_text(f"{{\n{alone}\n}}\n{block}")
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(folder))
    return _running(port, "caddy", "run", "--config", "Caddyfile", cwd=folder, env=homes)


def nginx(folder, upstream):
    port, plain = free_port(), free_port()
    changes = {
        "127.0.0.1:8000": upstream,
        "listen 80": f"listen 127.0.0.1:{plain}",
        "listen 443": f"listen 127.0.0.1:{port}",
        "[::]:80": f"[::1]:{plain}",
        "[::]:443": f"[::1]:{port}",
        f"/etc/letsencrypt/live/{DOMAIN}": str(folder),
    }
    kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
    scratch = "".join(f"{kind}_temp_path {kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; events { worker_connections 768; }"
        f"http {{ access_log off; gzip on; {scratch} {_block('nginx', changes)} }}"
    )
    return _running(port, "nginx", "-p", folder, "-c", "nginx.conf", "-e", "stderr")


@contextmanager
def pgbouncer(folder, address):
    """Yields the database's address by way of the pooler."""
    import psycopg

    port, url = free_port(), make_url(address)
    user = "user = nobody" if os.geteuid() == 0 else ""  # it will not run as root
    (folder / "pgbouncer.ini").write_text(
        f"[databases]\n* = host={url.host} port={url.port} user={url.username}\n"
        f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
        f"auth_type = any\npool_mode = transaction\nserver_round_robin = 1\n{user}\n"
    )
    with _running(port, "pgbouncer", folder / "pgbouncer.ini"):
        pooled = str(url.set(port=port))
        # Several sessions, taken in turn, so that transactions move about as on a busy site.
        with ExitStack() as held:
            for _ in range(7):
                held.enter_context(psycopg.connect(pooled)).execute("SELECT 1")
        yield pooled


class _ToLoopback(httpx.HTTPTransport):
    """Stands in for DNS."""

    def __init__(self, port, **options):
        super().__init__(limits=httpx.Limits(max_connections=None), **options)
        self._port = port

    def handle_request(self, request):
        request.url = request.url.copy_with(host="127.0.0.1", port=self._port)
        request.extensions["sni_hostname"] = DOMAIN
        return super().handle_request(request)


def visitor(folder, port, source):
    """A client of the public site, which comes from this loopback address."""
    trust = ssl.create_default_context(cafile=folder / "fullchain.pem")
    transport = _ToLoopback(port, verify=trust, local_address=source)
    return httpx.Client(base_url=PUBLIC, transport=transport, trust_env=False, timeout=30)
