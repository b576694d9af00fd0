"""The preview's web server. It answers on loopback only, and no address is ever turned into a file name.

It serves the files of templates/preview/, the answers of `Routes`, and each page in view as /pages/KEY.png,
with its words as /pages/KEY.json. A page's key changes only if its picture does. A play page is
/play/KEY.html.
"""

import json
import re
import sys
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import parse_qsl

from tablepack.authoring.preview.routes import Routes
from tablepack.workspace import BUNDLED

HOST = "127.0.0.1"
_OWN_NAME = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?", re.IGNORECASE)
_PAGE = re.compile(r"/pages/([0-9a-f]{64})\.(png|json)")
_PLAY_PAGE = re.compile(r"/play/([0-9a-f]{64})\.html")
_POLICY = "default-src 'self'; img-src 'self' data:"
_FRAMED_BY_US = "frame-ancestors 'self'"
"""A play page carries the rest of its policy itself."""
_FOR_EVER = "private, max-age=86400, immutable"
_KINDS = {".html": "text/html", ".css": "text/css", ".js": "text/javascript"}
_FILES = {
    f"/{path.name}".removesuffix("index.html"): path
    for path in BUNDLED.glob("templates/preview/*")
    if path.suffix in _KINDS
}


class PreviewServer(ThreadingHTTPServer):
    request_queue_size = 64
    allow_reuse_address = sys.platform != "win32"  # there, it would let two servers take one port

    def __init__(self, port: int, routes: Routes) -> None:
        super().__init__((HOST, port), _Handler)
        self.routes = routes


class _Handler(BaseHTTPRequestHandler):
    server: PreviewServer
    disable_nagle_algorithm = True

    def handle(self) -> None:
        with suppress(ConnectionError):  # the browser moved on
            super().handle()

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal stays quiet."""

    def do_GET(self) -> None:
        path, _, query = self.path.partition("?")
        routes = self.server.routes
        # Another site can point its own name at loopback, and would then be free to read the secrets.
        if not _OWN_NAME.fullmatch(self.headers.get("Host", "")):
            self.send_error(HTTPStatus.FORBIDDEN, f"Open the preview at {HOST} or localhost")
        elif path in _FILES:
            self._send(_FILES[path].read_bytes(), f"{_KINDS[_FILES[path].suffix]}; charset=utf-8")
        elif (page := _PAGE.fullmatch(path)) and (picture := routes.previewer.pictures.get(page[1])):
            if page[2] == "png":
                self._send(picture.run().blob, "image/png", _FOR_EVER)
            else:
                self._send(json.dumps(picture.words).encode(), "application/json", _FOR_EVER)
        elif (play := _PLAY_PAGE.fullmatch(path)) and (
            html := dict(routes.previewer.rehearsals).get(play[1])
        ):
            self._send(html, "text/html; charset=utf-8", policy=_FRAMED_BY_US)
        elif answer := routes.by_path().get(path):
            self._send(json.dumps(answer(dict(parse_qsl(query)))).encode(), "application/json")
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def _send(self, body: bytes, kind: str, caching: str = "no-store", policy: str = _POLICY) -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", caching)
        self.send_header("Content-Security-Policy", policy)
        self.send_header("Cross-Origin-Resource-Policy", "same-origin")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.end_headers()
        self.wfile.write(body)
