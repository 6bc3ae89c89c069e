"""Runs the `durak` command as a user would."""

import json
import subprocess
import sys


def durak(*arguments, lines=(), encoding="utf-8"):
    command = [sys.executable, "-m", "durak", *map(str, arguments)]
    data = "\n".join(lines).encode(encoding)
    result = subprocess.run(command, input=data, capture_output=True, timeout=60)
    result.stdout, result.stderr = (
        output.decode(errors="replace").replace("\r\n", "\n")
        for output in (result.stdout, result.stderr)
    )
    return result


def answers(result):
    return [json.loads(line) for line in result.stdout.splitlines()]
