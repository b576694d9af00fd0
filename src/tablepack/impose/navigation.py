"""Bookmarks and links, carried from the typeset pages to where imposition put them."""

from tablepack.impose.drawing import on_paper
from tablepack.impose.print_job import PrintJob
from tablepack.pdf.request import POINTS, Navigation, Spot


def navigation(job: PrintJob) -> Navigation:
    height = job.printing.size[1]
    found = Navigation([], [])
    starts = {
        (entry.table, entry.piece.component.id): (entry.pages[0] - 1, 0.0, height * POINTS)
        for entry in reversed(job.entries)
    }
    for entry in job.entries:
        title = " · ".join(filter(None, [entry.table, str(entry.piece.component.title)]))
        found.bookmarks.append((0, title, (entry.pages[0] - 1, 0.0, height * POINTS)))
        first_copy = [(n - 1, job.pages[n - 1]) for n in entry.pages[: len(entry.piece.pages)]]
        placings = [(index, page.side.placed[0]) for index, page in first_copy if page]
        anchors: dict[str, Spot] = {}
        headings = []
        for index, placed in placings:
            for level, text, x, y in placed.typeset_page.facts["bookmarks"]:
                headings.append((level, text, (index, *on_paper(placed, x, y, height))))
            for name, (x, y) in placed.typeset_page.facts["anchors"].items():
                anchors.setdefault(name, (index, *on_paper(placed, x, y, height)))
        has_one_title = [level for level, _, _ in headings].count(1) == 1 and headings[0][0] == 1
        found.bookmarks.extend(headings[1:] if has_one_title else headings)
        for index, placed in placings:
            for link in placed.typeset_page.facts["links"]:
                # A component in another PDF of the pack can be named, but not linked to.
                if target := anchors.get(link["anchor"]) or starts.get((entry.table, link["component"])):
                    left, top, right, bottom = link["box"]
                    corners = (*on_paper(placed, left, bottom, height), *on_paper(placed, right, top, height))
                    found.links.append((index, corners, target))
    return found
