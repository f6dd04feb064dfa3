"""A stand-in for GitHub Pages on loopback, for tests and benchmarks."""

import contextlib
import gzip
import hashlib
import socket
import threading
from collections.abc import Callable
from functools import cache
from http import HTTPStatus
from pathlib import PurePosixPath
from typing import Any, NamedTuple, Self
from urllib.parse import urlsplit

from game.cli.site import LOOPBACK, SiteHandler, SiteServer
from tools.site.workspace import Files

SUB_PATH = "/fair-deal/"


class Transfer(NamedTuple):
    path: str
    size: int


class PagesHost:
    """Serves `files` under a sub-path, to be cached for ten minutes, with no special headers.

    Change `files` to deploy a release or to break one, and `types` to mislabel a suffix.
    `before_answer` gets each path, and may hold it back. `transfers` lists every body sent.
    """

    def __init__(self, files: Files, *, compress: bool = False) -> None:
        self.files = dict(files)
        self.types = dict(SiteHandler.extensions_map)
        self.compress = compress
        self.before_answer: Callable[[str], object] = lambda _path: None
        self.transfers: list[Transfer] = []
        self._port = 0
        self._server: _Server | None = None

    @property
    def url(self) -> str:
        return f"http://{LOOPBACK}:{self._port}{SUB_PATH}"

    def start(self) -> None:
        """Start, or start again at the same address."""
        self._server = _Server(self, self._port)
        self._port = self._server.server_port
        threading.Thread(target=self._server.serve_forever, args=[0.02], daemon=True).start()

    def stop(self) -> None:
        if self._server:
            self._server.close()
            self._server = None

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()


class _Server(SiteServer):
    request_queue_size = 64

    def __init__(self, host: PagesHost, port: int) -> None:
        super().__init__((LOOPBACK, port), _Handler)
        self.host = host
        self._connections: list[socket.socket] = []

    def process_request(self, request: Any, client_address: Any) -> None:
        self._connections.append(request)
        super().process_request(request, client_address)

    def close(self) -> None:
        """Hang up too: a connection that is kept alive would go on serving."""
        self.shutdown()
        self.server_close()
        for connection in self._connections:
            with contextlib.suppress(OSError):
                connection.shutdown(socket.SHUT_RDWR)


class _Handler(SiteHandler):
    server: _Server
    cache_control = "max-age=600"

    def do_GET(self) -> None:  # noqa: N802
        host = self.server.host
        path = urlsplit(self.path).path.removeprefix(SUB_PATH) or "index.html"
        host.before_answer(path)
        body = host.files.get(path)
        if body is None:
            self.cache_control = "no-store"
            self.send_error(HTTPStatus.NOT_FOUND)
            self.cache_control = _Handler.cache_control
            return
        tag = _entity_tag(body)
        if self.headers["If-None-Match"] == tag:
            self.send_response(HTTPStatus.NOT_MODIFIED)
            self.end_headers()
            return
        self.send_response(HTTPStatus.OK)
        if host.compress:
            body = _gzipped(body)
            self.send_header("Content-Encoding", "gzip")
        suffix = PurePosixPath(path).suffix
        self.send_header("Content-Type", host.types.get(suffix) or self.guess_type(path))
        self.send_header("Content-Length", str(len(body)))
        self.send_header("ETag", tag)
        self.end_headers()
        host.transfers.append(Transfer(path, len(body)))
        self.wfile.write(body)


@cache
def _entity_tag(body: bytes) -> str:
    return f'"{hashlib.sha256(body).hexdigest()}"'


@cache
def _gzipped(body: bytes) -> bytes:
    return gzip.compress(body, compresslevel=6)
