"""The preview's web server. It answers on loopback only, and no address is ever turned into a file name.

    GET /saves[?after=N]    {"saves": N}. With `after`, it waits until the count is not N, or 25 seconds.
    GET /view?game=&axis.NAME=&paper=&component=
                            The `pickers`, `problems` and `pages` as they are now. Each choice is optional.
    GET /pages/HASH.png     A page's `image`. The address changes only if the picture does.

To time a save as the browser sees it: note /saves and /view, save the file, wait on /saves?after=N, get
/view again, and fetch each `image` that was not in the earlier view.
"""

import json
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import asdict
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import parse_qsl

from tablepack.authoring.preview.previewer import Previewer, View
from tablepack.authoring.preview.saves import Saves
from tablepack.diagnostics import Diagnostic
from tablepack.workspace import BUNDLED

HOST = "127.0.0.1"
_LONGEST_WAIT = 25
_OWN_NAME = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?", re.IGNORECASE)
_PAGE = re.compile(r"/pages/([0-9a-f]{64})\.png")
_FILES = {
    "/": ("index.html", "text/html; charset=utf-8"),
    "/preview.css": ("preview.css", "text/css; charset=utf-8"),
    "/preview.js": ("preview.js", "text/javascript; charset=utf-8"),
}

Describe = Callable[[Sequence[Diagnostic]], list[str]]


class PreviewServer(ThreadingHTTPServer):
    request_queue_size = 64

    def __init__(self, port: int, previewer: Previewer, saves: Saves, describe: Describe) -> None:
        super().__init__((HOST, port), _Handler)
        self.previewer, self.saves, self.describe = previewer, saves, describe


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
        wanted = dict(parse_qsl(query))
        # Another site can point its own name at loopback, and would then be free to read the secrets.
        if not _OWN_NAME.fullmatch(self.headers.get("Host", "")):
            self.send_error(HTTPStatus.FORBIDDEN, f"Open the preview at {HOST} or localhost")
        elif path in _FILES:
            name, kind = _FILES[path]
            self._send((BUNDLED / "templates" / "preview" / name).read_bytes(), kind)
        elif path == "/saves":
            self._send_json({"saves": self.server.saves.wait(wanted.get("after"), _LONGEST_WAIT)})
        elif path == "/view":
            self._send_json(_as_json(self.server.previewer.view(wanted), self.server.describe))
        elif (page := _PAGE.fullmatch(path)) and (picture := self.server.previewer.pictures.get(page[1])):
            self._send(picture.run().blob, "image/png", "private, max-age=86400, immutable")
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def _send_json(self, value: object) -> None:
        self._send(json.dumps(value).encode(), "application/json")

    def _send(self, body: bytes, kind: str, caching: str = "no-store") -> None:
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", caching)
        self.send_header("Content-Security-Policy", "default-src 'self'; img-src 'self' data:")
        self.send_header("Cross-Origin-Resource-Policy", "same-origin")
        self.send_header("X-Content-Type-Options", "nosniff")
        self.end_headers()
        self.wfile.write(body)


def _as_json(view: View, describe: Describe) -> dict[str, object]:
    texts = describe(view.diagnostics)
    return {
        "pickers": [asdict(picker) for picker in view.pickers],
        "problems": [
            {"severity": diagnostic.severity, "code": diagnostic.code, "text": text}
            for diagnostic, text in zip(view.diagnostics, texts, strict=True)
        ],
        "stale": view.is_stale,
        "pages": [
            {
                "image": f"/pages/{page.picture.key}.png",
                "pixels": page.picture.pixels,
                "caption": page.caption,
                "marks": page.marks,
            }
            for page in view.pages
        ],
    }
