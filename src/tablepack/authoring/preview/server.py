"""The preview's web server. It answers on loopback only, and no address is ever turned into a file name.

    GET /saves[?after=N]    {"saves": N}. With `after`, it waits until the count is not N, or 25 seconds.
    GET /view?CHOICES       The `pickers`, `problems` and `pages` as they are now. CHOICES are `game`,
                            `axis.NAME`, `paper` and `component`, each optional here, and `keep`.
    GET /pages/KEY.png      A page's `image`. The address changes only if the picture does.
    GET /pages/KEY.json     Its words: each one's text, area, face and line.
    GET /source?CHOICES&page=KEY&word=N
                            Where that word was typed.
    GET /changes?from=KEY,KEY&to=KEY,KEY
                            For each page of `to`, the areas that really changed.
    GET /layout?CHOICES     The `problems` that a build would find in that component, and its `text`.

To time a save as the browser sees it: note /saves and /view, save the file, wait on /saves?after=N, get
/view again, and fetch each `image` that was not in the earlier view.
"""

import json
import re
import sys
from contextlib import suppress
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any
from urllib.parse import parse_qsl

from tablepack.authoring.differences import differences
from tablepack.authoring.page_picture import PagePicture
from tablepack.authoring.preview.background import Background
from tablepack.authoring.preview.previewer import Previewer
from tablepack.authoring.preview.replies import Replies
from tablepack.authoring.preview.saves import Saves
from tablepack.workspace import BUNDLED

HOST = "127.0.0.1"
_LONGEST_WAIT = 25
_OWN_NAME = re.compile(r"(127\.0\.0\.1|localhost)(:\d+)?", re.IGNORECASE)
_PAGE = re.compile(r"/pages/([0-9a-f]{64})\.(png|json)")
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

    def __init__(
        self, port: int, previewer: Previewer, background: Background, saves: Saves, replies: Replies
    ) -> None:
        super().__init__((HOST, port), _Handler)
        self.previewer, self.background, self.saves, self.replies = previewer, background, saves, replies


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
            self._send(_FILES[path].read_bytes(), f"{_KINDS[_FILES[path].suffix]}; charset=utf-8")
        elif (page := _PAGE.fullmatch(path)) and (picture := self.server.previewer.pictures.get(page[1])):
            if page[2] == "png":
                self._send(picture.run().blob, "image/png", _FOR_EVER)
            else:
                self._send(json.dumps(picture.words).encode(), "application/json", _FOR_EVER)
        elif (answer := self._answer(path, wanted)) is not None:
            self._send(json.dumps(answer).encode(), "application/json")
        else:
            self.send_error(HTTPStatus.NOT_FOUND)

    def _answer(self, path: str, wanted: dict[str, str]) -> object:
        previewer, saves, replies = self.server.previewer, self.server.saves, self.server.replies
        match path:
            case "/saves":
                return {"saves": saves.wait(wanted.get("after"), _LONGEST_WAIT)}
            case "/view":
                return replies.view(previewer.view(wanted))
            case "/source" if re.fullmatch(r"[0-9]{1,9}", word := wanted.pop("word", "")):
                key = wanted.pop("page", "")
                return [
                    replies.source(each, wanted["game"]) for each in previewer.trace(wanted, key, int(word))
                ]
            case "/changes":
                before, after = (self._pictures(wanted.get(side, "")) for side in ("from", "to"))
                return differences(before, after)[1] if before else {}
            case "/layout":
                found = self.server.background.lay_out(wanted, saves.count)
                return {"problems": replies.problems(found.diagnostics), "text": found.text}
        return None

    def _pictures(self, keys: str) -> list[PagePicture]:
        return list(filter(None, map(self.server.previewer.pictures.get, keys.split(","))))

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
