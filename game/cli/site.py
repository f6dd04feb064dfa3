"""`play` and `export`: the built site, which the wheel carries beside the code."""

import argparse
import shutil
from pathlib import Path

from ..errors import InputError
from ..phrase import Phrase, say
from .command import Commands
from .server import serve
from .streams import OutputError, cause_of, write_output

SITE = Path(__file__).resolve().parents[1] / "site"
PORT = 8352
"""Fixed, because a browser keeps saved games by address and port."""


def register(commands: Commands) -> None:
    summary = say("Play in the browser, served from this computer.")
    play = commands.add_parser("play", help=str(summary), description=str(summary))
    play.add_argument(
        "--port",
        type=int,
        default=PORT,
        help=str(say("each port has its own saves (default: {port})", port=PORT)),
    )
    play.add_argument("--no-browser", action="store_true", help=str(say("only print the address")))
    play.set_defaults(run=_play)

    summary = say("Write the game as a static site, ready for any web host.")
    export = commands.add_parser("export", help=str(summary), description=str(summary))
    export.add_argument(
        "folder", metavar="DIR", type=Path, help=str(say("new, empty or an earlier export"))
    )
    export.set_defaults(run=_export)


def _play(arguments: argparse.Namespace) -> None:
    serve(_built_site(), arguments.port, open_browser=not arguments.no_browser)


def _export(arguments: argparse.Namespace) -> None:
    site, folder = _built_site(), arguments.folder
    try:
        if folder.exists() and any(folder.iterdir()) and not holds_site(folder):
            raise InputError(
                say("{folder} holds other files; name a new or empty folder", folder=folder)
            )
    except OSError as error:
        raise InputError(_cannot_write(folder, error)) from None
    try:
        _copy_files(site, folder)
    except OSError as error:
        raise OutputError(_cannot_write(folder, error)) from None
    write_output(say("Wrote the site to {folder}", folder=folder))


def _copy_files(site: Path, folder: Path) -> None:
    """Stops at the first failure, where `copytree` would go on and list one for every file."""
    for file in filter(Path.is_file, site.rglob("*")):
        copy = folder / file.relative_to(site)
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copy2(file, copy)


def _cannot_write(folder: Path, error: OSError) -> Phrase:
    return say("cannot write to {folder}: {cause}", folder=folder, cause=cause_of(error))


def holds_site(folder: Path) -> bool:
    return any(folder.glob("app-*/python.zip"))


def _built_site() -> Path:
    if not holds_site(SITE):
        raise InputError(
            say(
                "only the installed `fairdeal` carries the site; "
                "in a checkout, use `python build.py serve` or `python build.py --out DIR`"
            )
        )
    return SITE
