"""A variant's files for screen readers and video calls, sorted by who may see them and when."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from tablepack.model.component import Component
from tablepack.pack.kinds.interface import PackFile
from tablepack.pack.packs import Pack, zipped
from tablepack.publish.site.store import Link, Store
from tablepack.resolve.game import ResolvedGame


@dataclass(frozen=True)
class TaggedFile:
    name: str
    """The file has this name in a zip."""
    pdf: Link
    component: Component
    title: str
    audience: str
    who: str
    revealed: str
    card: str
    """If the file holds just one card, this says which."""

    @property
    def is_spoiler(self) -> bool:
        return self.audience != "table" or bool(self.revealed)


def tagged_file(file: PackFile, resolved: ResolvedGame, store: Store) -> TaggedFile:
    component = file.component
    return TaggedFile(
        name=file.name,
        pdf=store.share(f"{resolved.game.id}/screen", file.name, file.content),
        component=component,
        title=component.title_in(resolved.game.language),
        audience=component.audience,
        who=resolved.audience_title(component.audience),
        revealed=component.revealed,
        card=file.card,
    )


def screen_zip(pack: Pack, files: Sequence[PackFile], store: Store) -> Link:
    """One zip serves every printing. In each pack's own zip, these files would double the site."""
    # A file that is held back is already in a folder that says so.
    names = [f"singles/{f.name}" if f.card and not f.component.revealed else f.name for f in files]
    filed = [replace(file, name=name) for file, name in zip(files, names, strict=True)]
    resolved = pack.typeset.resolved
    return store.add(f"{resolved.game.id}/screen/{resolved.name}-screen.zip", zipped(pack.name, filed))


def by_reader(files: Sequence[TaggedFile]) -> list[list[TaggedFile]]:
    """Group files that the same people may see at the same time. Those for everyone come first."""

    def readers(file: TaggedFile) -> tuple[bool, bool, str, str]:
        return file.audience != "table", file.audience == "facilitator", file.audience, file.revealed

    return [list(group) for _, group in groupby(sorted(files, key=readers), readers)]


def by_deck(singles: Sequence[TaggedFile]) -> list[list[TaggedFile]]:
    return [list(group) for _, group in groupby(singles, lambda file: file.component.name)]
