"""Timing a save under `tablepack serve`."""

import json
import re
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any
from urllib.request import ProxyHandler, build_opener

from bench.checkout import Checkout
from bench.deck import Deck
from bench.timing import Contender, Timing


@contextmanager
def serving(checkout: Checkout, deck: Deck) -> Iterator[Contender]:
    """Gives a function that saves an edit, and times the calls that the browser makes to show it."""
    command = checkout.command(deck.folder, "serve", "--port", "0")
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env=checkout.environment(deck.folder)
    ) as server:
        try:
            assert server.stdout
            address = re.findall(r"http://[\w.:]+", server.stdout.readline())[0]
            opener = build_opener(ProxyHandler({}))

            def get(path: str) -> Any:
                with opener.open(address + path) as response:
                    return response.read()

            def images() -> set[str]:
                return {page["image"] for page in json.loads(get("/view"))["pages"]}

            def save() -> Timing:
                before, saves = images(), json.loads(get("/saves"))["saves"]
                start = time.perf_counter()
                deck.edit_one_card()
                get(f"/saves?after={saves}")
                [changed] = images() - before
                get(changed)
                return Timing(time.perf_counter() - start)

            save()  # the first one warms the process
            yield save
        finally:
            server.terminate()
