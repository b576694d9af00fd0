"""Reading every file that was handed in. Each one that cannot be used is an error."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from pathlib import Path

from tablepack import limits
from tablepack.diagnostics import ContentError, Diagnostic, Faults, Position, UsageError
from tablepack.locale.language import Language
from tablepack.model.shape import Schema
from tablepack.publish.event.head_count import MOST_TABLES
from tablepack.publish.report.reading.findings import read_findings
from tablepack.publish.report.reading.forms import read_form
from tablepack.publish.report.reading.log import read_log
from tablepack.publish.report.reading.same_table import each_once
from tablepack.publish.report.reading.saved_data import unusable
from tablepack.publish.report.records import Findings, Response, Returns, TableRecord
from tablepack.schema.loading import Schemas
from tablepack.sources.game_files import YAML_ENDINGS
from tablepack.sources.text import empty_file, read_bytes, read_text
from tablepack.wording import slug, suggest
from tablepack.workspace import Workspace


@dataclass
class Reader:
    workspace: Workspace
    spoilers: bool
    warnings: list[Diagnostic] = field(default_factory=list)
    copies: list[str] = field(default_factory=list)
    """These files say nothing that another does not, or are earlier saves of a game."""

    def read(self, paths: Sequence[Path]) -> Returns:
        faults, seen, found = Faults(), set[bytes](), list[TableRecord | Response | Findings]()
        files = {self.workspace.label(path.resolve()): path for path in paths}
        for file, path in sorted(files.items()):
            with faults.gathering():
                if (raw := read_bytes(path, file, limits.ASSET_BYTES)) not in seen:
                    seen.add(raw)
                    found += self._one(path, file, raw)
        records = [each for each in found if isinstance(each, TableRecord)]
        responses = [each for each in found if isinstance(each, Response)]
        findings = [each for each in found if isinstance(each, Findings)]
        for other in findings[1:]:
            message = f"a report takes one file of findings, and {findings[0].file} is another"
            faults.add(*unusable(other.file, message, "join them").diagnostics)
        games = {each.files[0]: each.played.game for each in records}
        for fault in (
            *self._strangers(games | {r.file: r.played.game for r in responses}),
            *_twins(responses),
        ):
            faults.add(*fault.diagnostics)
        faults.raise_any()
        if not records and not responses:
            raise UsageError("A report needs at least one play log or filled form, to say what was played.")
        if len(tables := each_once(records)) > MOST_TABLES:
            raise UsageError(f"These files are {len(tables)} tables, and a report takes {MOST_TABLES}.")
        used = {file for table in tables for file in table.files}
        used |= {each.file for each in responses} | {each.file for each in findings}
        self.copies = sorted(set(files) - used)
        return Returns(tables, responses, findings[0] if findings else Findings())

    def _one(self, path: Path, file: str, raw: bytes) -> Sequence[TableRecord | Response | Findings]:
        if not raw:
            raise ContentError(empty_file(file))
        if raw.startswith(b"%PDF-") or path.suffix.lower() == ".pdf":
            return read_form(raw, file, self._schema("form-identity.json", file))
        if path.suffix.lower() == ".json":
            return [read_log(read_text(path, file), file, self._schema("play-log.json", file), self.spoilers)]
        if path.suffix.lower() in YAML_ENDINGS:
            findings, warnings = read_findings(
                read_text(path, file), file, self._schema("findings.json", file)
            )
            self.warnings += warnings
            return [findings]
        message = "this is not a play log (.json), a filled form (.pdf) or a file of findings (.yaml)"
        raise unusable(file, message, "leave it out")

    def _schema(self, name: str, file: str) -> Schema:
        return Schemas(self.workspace).load(name, Position(file))

    def _strangers(self, games: dict[str, str]) -> Iterator[ContentError]:
        """A report is of one game, which the workspace must have for its look."""
        known = self.workspace.game_folders()
        usual = Counter(game for game in games.values() if game in known).most_common(1)
        for file, game in games.items():
            if game not in known:
                hint = f"name the workspace that has it with `-C DIR`. Here, {suggest(game, known)}"
                yield unusable(file, f"this is from the game `{game}`, which is not in content/", hint)
            elif game != usual[0][0]:
                message = f"this is from the game `{game}`, and other files are from `{usual[0][0]}`"
                yield unusable(file, message, "make a report for each game")


def with_names(tables: Sequence[TableRecord], language: Language) -> list[TableRecord]:
    """Give each table a name that no other has, and put them in the order of their names."""
    taken = Counter(slug(each.name) for each in tables)
    numbered = (language.say("Table %(number)s", number=n) for n in count(1) if str(n) not in taken)
    unused = (name for name in numbered if slug(name) not in taken)
    names: dict[str, TableRecord] = {}
    for table in tables:
        name, occasion = table.name or next(unused), table.occasion
        if table.name and taken[slug(name)] > 1:
            is_dated = (
                len({t.occasion.date for t in tables if slug(t.name) == slug(name)}) == taken[slug(name)]
            )
            name += f" ({(occasion.date if is_dated else occasion.name) or '–'})"
        repeats = (f"{name} {number}" if number > 1 else name for number in count(1))
        names[next(each for each in repeats if each not in names)] = table
    in_order = sorted(names, key=lambda name: re.sub("[0-9]+", lambda n: n[0].zfill(9), name.casefold()))
    return [replace(names[name], occasion=replace(names[name].occasion, table=name)) for name in in_order]


def _twins(responses: Sequence[Response]) -> Iterator[ContentError]:
    """Feedback has no names. Two players may tick alike, but to write alike too suggests a copy."""
    first: dict[str, str] = {}
    for each in responses:
        if each.answers and (other := first.setdefault(repr(replace(each, file="")), each.file)) != each.file:
            message = f"a form here has the same ticks and words as one in {other}, so it may be a copy"
            yield unusable(
                each.file, message, "leave the copy out; or, if two people wrote it, change a word"
            )
