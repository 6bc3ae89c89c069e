"""People at a table, as programs that use its routes."""

import json
import secrets
import socket
import threading
from contextlib import contextmanager, suppress

import httpx

from tests.servers import eventually

# One for all, since making a client is slow.
WEB = httpx.Client(trust_env=False, timeout=30, limits=httpx.Limits(max_connections=None))


class Guest:
    def __init__(self, url, name="Аня", secret=None):
        self.url, self.name, self.table = url, name, None
        self.secret = secret or secrets.token_hex(16)
        self.headers = {"authorization": f"Bearer {self.secret}"}

    def call(self, method, path, body=None):
        content = None if body is None else json.dumps(body)
        return WEB.request(method, f"{self.url}api/{path}", content=content, headers=self.headers)

    def get(self, path):
        return self.call("GET", path).raise_for_status().json()

    def enter(self, path, **body):
        return self.call("POST", path, {"player": self.secret, "name": self.name, **body})

    def open(self, mode="game", **rules):
        self.table = self.enter("tables", mode=mode, rules=rules).raise_for_status().json()["table"]
        return self.table

    def sit(self, table, **body):
        self.table = table
        return self.enter(f"tables/{table}/seats", **body)

    def do(self, action, **body):
        return self.call("POST", f"tables/{self.table}/{action}", body)

    def look(self, query=""):
        return self.get(f"tables/{self.table}{query}")

    def choice(self):
        """The body of its next move, if the table is waiting for that."""
        seen = self.look()
        legal = seen["view"]["legal"] if seen["seat"] in seen["awaited"] else []
        return {"ply": seen["ply"], "move": legal[0]} if legal else None

    def can_stream(self):
        url = f"{self.url}api/tables/{self.table}/events"
        with WEB.stream("GET", url, headers=self.headers) as response:
            return response.status_code != 429

    @contextmanager
    def stream(self, query=""):
        """Yields a list, to which each event is added as it comes, and None if the server stops."""
        events, url = [], f"{self.url}api/tables/{self.table}/events{query}"
        closing = threading.Event()

        def read():
            with suppress(httpx.HTTPError):
                for line in response.iter_lines():
                    if line.startswith("data:"):
                        events.append(json.loads(line[5:]))
            if not closing.is_set():
                events.append(None)

        # The connection is not to go back into the pool, since it is shut down below.
        with WEB.stream("GET", url, headers={**self.headers, "connection": "close"}) as response:
            response.raise_for_status()
            connection = response.extensions["network_stream"].get_extra_info("socket")
            reader = threading.Thread(target=read, daemon=True)
            reader.start()
            try:
                eventually(lambda: events, pause=0.002)
                yield events
            finally:
                closing.set()
                # A socket that is merely closed stays open for as long as the reader waits on it.
                with suppress(OSError):
                    connection.shutdown(socket.SHUT_RDWR)
                reader.join()


def refusal(response):
    return response.status_code, response.json().get("code")


def seated(*urls, mode="game", level="easy", **rules):
    """A guest for each address, at a table that has been dealt."""
    guests = [Guest(url, f"Guest {number}") for number, url in enumerate(urls)]
    table = guests[0].open(mode, **rules)
    for guest in guests[1:]:
        guest.sit(table).raise_for_status()
    guests[0].do("start", level=level).raise_for_status()
    return guests


def next_choice(guests):
    """Waits for one of them to be asked for a move. None is once the game is over."""

    def found():
        for guest in guests:
            if move := guest.choice():
                return guest, move
        return guests[0].look()["state"] == "over" and (None, None)

    return eventually(found, pause=0.005)


def play(guests, moves=10_000):
    for _ in range(moves):
        guest, move = next_choice(guests)
        if not guest:
            break
        guest.do("moves", **move).raise_for_status()
    return guests[0].look()
