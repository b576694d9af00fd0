"""A tagged PDF of each card, for decks that say `singly`: to send to one player, or to show on a call."""

from collections import Counter
from collections.abc import Iterator, Sequence

from tablepack.cache.jobs import JobRunner
from tablepack.pack.files import pdf_name
from tablepack.pack.kinds.interface import PackFile
from tablepack.pack.kinds.unimposed import described_copy, tagged_job
from tablepack.pack.plan import Plan
from tablepack.render.renderer import card_name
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
        yield f"{number:0{len(str(len(distinct)))}} {one_line(card_name(item))[:40]}".strip(), pages
