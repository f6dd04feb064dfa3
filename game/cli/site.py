"""`play` and `export`: the built site, which the wheel carries, and a loopback server for it."""

import argparse
import contextlib
import shutil
import sys
import webbrowser
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from ..errors import InputError
from ..phrase import Phrase, say
from .command import Commands, OutputError, cause_of, write_output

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


LOOPBACK = "127.0.0.1"


class SiteServer(ThreadingHTTPServer):
    """Refuses a port that is in use, on every system."""

    def server_bind(self) -> None:
        # Elsewhere this only allows a quick restart; on Windows it binds over a running server.
        self.allow_reuse_address = sys.platform != "win32"
        super().server_bind()


class SiteHandler(SimpleHTTPRequestHandler):
    """Serves files quietly, with the types that browsers insist on."""

    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True
    cache_control = "no-cache"
    # The system's own table may lack these, or on Windows have them wrong.
    extensions_map = {  # noqa: RUF012 - the base class's own setting
        ".css": "text/css",
        ".html": "text/html",
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".svg": "image/svg+xml",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
    }

    def handle(self) -> None:
        with contextlib.suppress(ConnectionError):  # The tab was closed in mid-download.
            super().handle()

    def end_headers(self) -> None:
        self.send_header("Cache-Control", self.cache_control)
        super().end_headers()

    def log_message(self, *_: object) -> None:
        pass


def serve(site: Path, port: int, *, open_browser: bool = False) -> None:
    """Print the site's address, and serve it until Ctrl+C."""
    try:
        server = SiteServer((LOOPBACK, port), partial(SiteHandler, directory=str(site)))
    except (OSError, OverflowError) as error:
        raise InputError(
            say("cannot use port {port} ({cause}); choose one with --port", port=port, cause=error)
        ) from None
    address = f"http://{LOOPBACK}:{server.server_port}/"
    with server, contextlib.suppress(KeyboardInterrupt):
        write_output(say("Fair Deal is at {address} (Ctrl+C stops it)", address=address))
        if open_browser:
            webbrowser.open(address)
        server.serve_forever()
