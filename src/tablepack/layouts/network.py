"""An exhibit of a network: a band for each zone, from the top down. Lengths are in millimetres."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tablepack.diagnostics import ContentError, Diagnostic, Faults
from tablepack.layouts.fields import Fields
from tablepack.layouts.layout import Brief
from tablepack.layouts.parts.evidence import Frame, exhibit_layout, frame
from tablepack.layouts.parts.network_plan import Plan, fitted
from tablepack.wording import suggest

_SHEET, _SLIDE = (182, 215), (302, 146)
_SHEET_POINTS, _SLIDE_POINTS = (22, 18, 14, 12, 11, 10), (26, 22, 20, 18)


@dataclass(frozen=True)
class Network:
    frame: Frame
    plan: Plan
    description: str
    """This gives the links in words, for a screen reader."""
    notes: Sequence[tuple[str, str]]


def _page(brief: Brief) -> Network:
    zones = [each for each in brief.source.records("zones") if each.records("nodes")]
    links = brief.source.records("links")
    nodes = _by_id([node for zone in zones for node in zone.records("nodes")], links)
    if not nodes:
        hint = "give the component an `only` too"
        position = brief.source.position("zones")
        raise ContentError(Diagnostic("bad-value", "`only` leaves this network no nodes", position, hint))
    around = frame(brief, "network", list(nodes.values()))
    notes = [(each.need("title"), each.text("note")) for each in nodes.values() if "note" in each]
    if brief.component.is_slides:
        plan = fitted(zones, links, *_SLIDE, _SLIDE_POINTS)
    else:
        taken = 15 * ("lead" in brief.source) + 12 * len([*notes, *around.notes]) + 45 * len(around.blocks)
        plan = fitted(zones, links, _SHEET[0], _SHEET[1] - taken, _SHEET_POINTS)
        plan = plan or fitted(zones, links, *_SHEET, _SHEET_POINTS[-1:])
    if plan is None:
        message = f"this network is too large for one {'slide' if brief.component.is_slides else 'page'}"
        hint = "shorten its words, take `text` off some links, or draw it as two"
        raise ContentError(Diagnostic("overflow", message, brief.source.position("zones"), hint))
    ends = ([nodes[link.name(end)].need("title") for end in ("from", "to")] for link in links)
    return Network(around, plan, "; ".join(map(" – ".join, ends)), notes)


def _by_id(nodes: Sequence[Fields], links: Sequence[Fields]) -> dict[str, Fields]:
    found, faults = dict[str, Fields](), Faults()
    for node in nodes:
        if found.setdefault(name := node.name("id"), node) is not node:
            faults.add(
                Diagnostic("duplicate-id", f"two nodes are `{name}`", node.position("id"), "rename one")
            )
    for link in links:
        for end in ("from", "to"):
            if (name := link.name(end)) not in found:
                message = f"there is no node `{name[:60]}` to link"
                faults.add(Diagnostic("wrong-choice", message, link.position(end), suggest(name, found)))
    faults.raise_any()
    return found


def _check(brief: Brief) -> Iterator[Diagnostic]:
    _page(brief)
    yield from ()


LAYOUT = exhibit_layout("network", _page, larger=(), check=_check)
