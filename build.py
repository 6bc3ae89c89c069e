"""Sets up what it needs, then builds the site to dist/.

python build.py serve [...]        also serves it; other options go to `durak serve`
python build.py test [...]         also runs the tests; other options go to pytest
python build.py lint               runs the linters and type checkers instead
python build.py bench NAME [...]   also runs tests/benchmarks/NAME.py
"""

from __future__ import annotations  # so that an old Python gets as far as the message below

import argparse
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent
WORKERS = 4  # even on two cores, since browser tests spend much of their time waiting
# Extras that some platforms have no wheels for: what is then left out, and how to get it.
OPTIONAL = {
    "train": "Numba, so training is not checked. It has none for Intel Macs or a very new Python",
    "postgres": "psycopg, so PostgreSQL cannot be tested. Try an earlier Python",
}


def become(python: Path, *arguments: str) -> int:
    if os.name == "posix":  # so that a signal to this process reaches the server or the tests
        os.execv(python, [str(python), *arguments])
    return subprocess.run([python, *arguments]).returncode


def development_python() -> tuple[Path, list[str]]:
    """The interpreter, and the extras that it has to do without."""
    from durak.site import environment

    python = environment.python_with(ROOT, "dev")
    lacking = [extra for extra in OPTIONAL if not environment.try_extra(ROOT, extra)]
    for extra in lacking:
        print(f"pip found no wheels here for {OPTIONAL[extra]}.", flush=True)
    return python, lacking


def lint() -> int:
    from durak.site import constants, node

    python, lacking = development_python()
    node.install_packages(ROOT / "web")
    untrained = (
        ["--exclude=durak/training", "--follow-imports=silent"] if "train" in lacking else []
    )
    checks = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy", *untrained])
    failures = [subprocess.run([python, "-m", *check], cwd=ROOT).returncode for check in checks]
    failures.append(
        subprocess.run(
            [python.with_name("lint-imports"), "--no-cache", "--no-logo"], cwd=ROOT
        ).returncode
    )
    constants.write_constants(ROOT / "web")
    schema = [str(python), "-m", "web.tools.schema", "web/generated/messages.json"]
    failures.append(subprocess.run(schema, cwd=ROOT).returncode)
    node.run(ROOT / "web", "npm", "run", "--silent", "lint")
    return int(any(failures))


def run(options: argparse.Namespace, rest: list[str]) -> int:
    from durak.site import assemble, environment

    if options.task == "lint":
        return lint()
    site = assemble.Options(options.leaderboard, options.address, options.interpreter)
    assemble.build_site(ROOT, ROOT / "dist", site)
    if options.task == "build":
        print("The site is in dist/")
        return 0
    if options.task == "serve":
        return become(environment.python_with(ROOT), "-m", "durak", "serve", *rest)
    python, lacking = development_python()
    os.chdir(ROOT)
    os.environ.setdefault("CHROMIUM", environment.windows_browser())
    if options.task == "test":
        if "train" in lacking:
            rest = ["--ignore=tests/training", *rest]
        return become(python, "-m", "pytest", f"--numprocesses={WORKERS}", *rest)
    return become(python, "-m", f"tests.benchmarks.{rest[0]}", *rest[1:])


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit(f"Durak needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    from durak import InputError
    from durak.site.node import BuildError

    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter, allow_abbrev=False
    )
    tasks = ("build", "serve", "test", "lint", "bench")
    parser.add_argument("task", nargs="?", choices=tasks, default="build")
    parser.add_argument("--leaderboard", default="", metavar="URL", help="one hosted elsewhere")
    parser.add_argument("--address", default="", metavar="URL", help="the site's, for shared links")
    parser.add_argument(
        "--published-interpreter",
        dest="interpreter",
        action="store_const",
        const="published",
        default="small",
        help="use Pyodide as it is published, and do not make the small interpreter",
    )
    options, rest = parser.parse_known_args()
    if rest and options.task in ("build", "lint"):
        parser.error(f"unknown arguments: {' '.join(rest)}")
    benchmarks = sorted(path.stem for path in ROOT.glob("tests/benchmarks/[a-z]*.py"))
    if options.task == "bench" and (not rest or rest[0] not in benchmarks):
        parser.error(f"name a benchmark: {', '.join(benchmarks)}")
    try:
        return run(options, rest)
    except (BuildError, InputError) as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        return 130


if __name__ == "__main__":
    sys.exit(main())
