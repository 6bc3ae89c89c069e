"""What the subcommands share."""

import argparse
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TypeAlias

from durak.engine.errors import InputError
from durak.formats.jsontext import MAX_BYTES

Commands: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


def command(
    commands: Commands, name: str, run: Callable[[argparse.Namespace], int | None]
) -> argparse.ArgumentParser:
    parser = commands.add_parser(name, help=run.__doc__, description=run.__doc__)
    parser.set_defaults(run=run)
    return parser


def between(low: int, high: int = 10**9) -> Callable[[str], int]:
    def number(text: str) -> int:
        if not low <= int(text) <= high:
            raise argparse.ArgumentTypeError(f"must be from {low} to {high}")
        return int(text)

    return number


def read_file(path: str) -> bytes:
    """No more than it takes to know that the file is too large."""
    with open(path, "rb") as file:
        return file.read(MAX_BYTES + 1)


@contextmanager
def needing_extra(extra: str) -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        advice = f'in a checkout, run: pip install ".[{extra}]"'
        raise InputError("extra", f"{error.name} is not installed; {advice}") from None


def warn(warning: str) -> None:
    print(f"durak: warning: {warning}", file=sys.stderr)
