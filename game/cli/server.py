"""A loopback web server for the built site."""

import contextlib
import sys
import webbrowser
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

from ..errors import InputError
from ..phrase import say
from .streams import write_output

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
