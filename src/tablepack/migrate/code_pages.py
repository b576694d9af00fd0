"""Release 7b82840 read a CSV file that was not Unicode in a Western code page. Now its game must name it."""

import re

from tablepack.migrate.plan import Plan
from tablepack.model.config import GAME_FILE
from tablepack.sources.text import CSV_ENDINGS, is_unicode, unicode_form
from tablepack.workspace import is_litter

_STATED = re.compile(r"""^["']?encoding["']? *:""", re.MULTILINE)


def name_code_pages(plan: Plan) -> None:
    for game, folder in plan.workspace.game_folders().items():
        settings = plan.content(f"content/{game}/{GAME_FILE}")
        if not settings or _STATED.search(settings.decode(unicode_form(settings), "replace")):
            continue
        paths = (path for path in sorted(folder.rglob("*")) if path.suffix.lower() in CSV_ENDINGS)
        names = (plan.workspace.label(path) for path in paths if not is_litter(path))
        files = {name: raw for name in names if (raw := plan.content(name)) and not is_unicode(raw)}
        pages = {_assumed(raw): name for name, raw in files.items()}
        if len(pages) > 1:
            plan.notes.append(
                f"{' and '.join(pages.values())} are in different code pages. "
                "Save one as “CSV UTF-8”, and upgrade again."
            )
        elif pages:
            [(page, name)] = pages.items()
            line = next(each for each in files[name].splitlines() if not each.isascii())
            shown = "".join(filter(str.isprintable, line.decode(page, "replace").replace("\t", " ")))
            start = max(0, next((at for at, sign in enumerate(shown) if not sign.isascii()), 0) - 60)
            plan.add_setting(game, f"encoding: {page}")
            plan.notes.append(
                f"{game} now says `encoding: {page}`. Check this line of {name}:\n"
                f"  {shown[start : start + 100]}\n"
                "  If its letters are wrong, name another code page, or save the file as “CSV UTF-8”."
            )


def _assumed(raw: bytes) -> str:
    """That release took a file whose lines end as on an old Mac to be from one."""
    return "macintosh" if b"\r" in raw and b"\n" not in raw else "windows-1252"
