"""A tagged PDF of each card, for decks that say `singly`: to send to one player, or to show on a call."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence

from tablepack.cache.jobs import JobRunner
from tablepack.pack.files import pdf_name
from tablepack.pack.kinds.interface import PackFile
from tablepack.pack.kinds.unimposed import described_copy, tagged_job
from tablepack.pack.plan import Plan
from tablepack.resolve.game import ResolvedGame
from tablepack.typeset.pieces import Piece
from tablepack.typeset.request import TypesetPage
from tablepack.wording import one_line, slug


def files(plan: Plan, runner: JobRunner) -> Iterator[PackFile]:
    for deck in plan.typeset.pieces:
        component = deck.component
        for card, pages in _cards(deck, plan.typeset.resolved) if component.singly else ():
            job = tagged_job(plan, component, [component.title, card], pages, runner)
            yield PackFile(
                plan.variant_folder("singles"), pdf_name(component, slug(card)), component, job, card=card
            )


def listed(plan: Plan, written: Sequence[PackFile]) -> dict[str, object]:
    return {"singles": list(map(described_copy, written))}


def _cards(deck: Piece, resolved: ResolvedGame) -> Iterator[tuple[str, list[TypesetPage]]]:
    """Give each distinct card's number and name, with its front, and its back if that is its own."""
    items = [item for item, copies in resolved.cards(deck.component) for _ in range(copies)]
    distinct = dict(zip(deck.cards, items, strict=True))
    backs = Counter(back for _, back in distinct)
    for number, ((front, back), item) in enumerate(distinct.items(), 1):
        pages = [front, back] if back and backs[back] == 1 else [front]
        yield f"{number:0{len(str(len(distinct)))}} {_printed_name(item, pages)[:40]}".strip(), pages


def _printed_name(item: object, pages: Sequence[TypesetPage]) -> str:
    """Give the card's title, name or id: the first that its pages show. Any other could tell a secret."""
    shown = " ".join(page.facts["text"] for page in pages).casefold()
    record = item if isinstance(item, Mapping) else {}
    for name in (one_line(str(record[key])) for key in ("title", "name", "id") if key in list(record)):
        # On the page, a name may be in capitals, without its Markdown, or broken across lines.
        letters = r"[\W_]*".join(filter(str.isalnum, name.casefold()))
        if letters and re.search(rf"(?<!\w){letters}(?!\w)", shown):
            return name
    return ""
