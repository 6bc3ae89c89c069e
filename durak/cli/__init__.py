"""The `durak` command. Each subcommand imports what it needs only when it runs."""

import argparse
import os
import sys
from collections.abc import Sequence

from durak import __version__
from durak.bots.versions import newest
from durak.engine.errors import InputError

from . import analysing, hosting, playing, reviewing, studying


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="durak", description="Podkidnoy Durak.")
    parser.add_argument("--version", action="version", version=f"{__version__} ({newest()})")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for module in (hosting, playing, reviewing, analysing, studying):
        module.register(commands)
    options = parser.parse_args(arguments)
    try:
        status: int = options.run(options) or 0
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except (InputError, OSError) as error:
        print(f"durak: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return status
