"""Build, serve or test Fair Deal. Needs Python 3.11+ and Node 20+; see docs/building.md."""

import sys

if sys.version_info < (3, 11):  # noqa: UP036 - said before any import can fail more obscurely
    sys.exit("build.py: Python 3.11 or newer is needed.")

import argparse
from pathlib import Path

from game.cli.site import serve
from game.errors import InputError
from tools.site.assemble import build_site
from tools.site.checks import run_checks, run_quick_tests
from tools.site.workspace import ROOT, BuildError


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "command",
        nargs="?",
        default="build",
        choices=["build", "serve", "test"],
        help="test passes any further arguments to pytest, and then runs nothing else; "
        "test --quick leaves out the browser, the site's build and the slow tests",
    )
    parser.add_argument("--out", type=Path, default=ROOT / "dist", help="default: dist/")
    parser.add_argument(
        "--address", default="", help="the site's public address, for the picture in link previews"
    )
    parser.add_argument("--port", type=int, default=8000, help="for serve; default: 8000")
    if sys.argv[1:2] == ["test"] and "--quick" in sys.argv:
        run_quick_tests(pytest_arguments=[word for word in sys.argv[2:] if word != "--quick"])
        return
    if sys.argv[1:2] == ["test"]:
        run_checks(pytest_arguments=sys.argv[2:])
        return
    options = parser.parse_args()
    if options.command == "test":
        parser.error("test must be the first argument")
    if options.address and not options.address.startswith(("https://", "http://")):
        parser.error("--address must start with https:// or http://")
    release = build_site(options.out, options.address)
    print(f"Built release {release} in {options.out}")
    if options.command == "serve":
        serve(options.out, options.port)


if __name__ == "__main__":
    try:
        main()
    except (BuildError, InputError) as error:
        sys.exit(f"build.py: {error}")
