"""One deck of poker cards, written for tablepack, for a browser engine and for Typst."""

import json
import random
from pathlib import Path

from tablepack.render.fonts import fonts_for
from tablepack.workspace import BUNDLED, Workspace

_WORDS = "the a network badge night server ask player lock vote report alert backup log access payment"
_FONTS = Path(fonts_for(Workspace(BUNDLED)).files[0]).parent
_CSS = f"""
@font-face {{ font-family: Card; src: url({_FONTS.as_uri()}/SourceSansPro-Regular.ttf) }}
@font-face {{ font-family: Card; font-weight: 900; src: url({_FONTS.as_uri()}/SourceSansPro-Black.ttf) }}
@page {{ size: A4; margin: 16mm 10mm }}
body {{ margin: 0; font: 9.5pt/1.25 Card }}
section {{ height: 264mm; break-after: page }}
section:last-child {{ break-after: auto }}
div {{ float: left; box-sizing: border-box; width: 63mm; height: 88mm; padding: 4mm }}
h2 {{ font-size: 15pt; font-weight: 900; margin: 1mm 0 2.5mm }}
"""
_TYPST = """#set page(paper: "a4", margin: (x: 10mm, y: 16mm))
#set text(font: "Source Sans Pro", size: 9.5pt)
#let card(c) = box(width: 63mm, height: 88mm, inset: 4mm)[#text(15pt, weight: 900, c.title) \\ #c.text]
#grid(columns: 3, ..json("cards.json").map(card))
"""


class Deck:
    fonts = _FONTS

    def __init__(self, folder: Path, size: int) -> None:
        self.folder = folder
        chance = random.Random(1)
        texts = (" ".join(chance.choices(_WORDS.split(), k=60)).capitalize() + "." for _ in range(size))
        self._cards = [{"title": f"Card {number}", "text": text} for number, text in enumerate(texts, 1)]
        self._edits = 0
        (folder / "content/deck").mkdir(parents=True)
        component = "{id: cards, kind: deck, audience: table, size: poker, source: cards.yaml}"
        (folder / "content/deck/game.yaml").write_text(f"format: 1\ntitle: Deck\ncomponents: [{component}]\n")
        self.edit_one_card()
        cards = [f"<div><h2>{card['title']}</h2><p>{card['text']}</p></div>" for card in self._cards]
        sheets = "".join(f"<section>{''.join(cards[n : n + 9])}</section>" for n in range(0, size, 9))
        (folder / "deck.html").write_text(f"<!DOCTYPE html><style>{_CSS}</style><body>{sheets}")
        (folder / "cards.json").write_text(json.dumps(self._cards))
        (folder / "deck.typ").write_text(_TYPST)

    def edit_one_card(self) -> None:
        """Give the middle card a title that no cache has seen."""
        self._edits += 1
        self._cards[len(self._cards) // 2]["title"] = f"Edit {self._edits}"
        entries = "".join(f"  - title: {card['title']}\n    text: {card['text']}\n" for card in self._cards)
        (self.folder / "content/deck/cards.yaml").write_text(f"cards:\n{entries}")
