"""Each game at a revision, against the same game in the working tree."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from tablepack.authoring.changes.pack_names import PackId, name_packs
from tablepack.authoring.changes.rules import RuleChange, rule_changes
from tablepack.authoring.changes.sheets import PackSheets, PagePair, Reprint, reprints
from tablepack.authoring.changes.versions import Version


@dataclass
class GameChanges:
    game: str
    notes: list[str] = field(default_factory=list)
    """Changes to whole packs, or to the whole game."""
    rules: list[RuleChange] = field(default_factory=list)
    shared_packs: list[PackId] = field(default_factory=list)
    reprints: dict[Reprint, dict[PackId, list[PagePair]]] = field(default_factory=dict)
    """Each with the packs that need it, and their pages before and after."""

    @property
    def is_empty(self) -> bool:
        return not (self.notes or self.rules or self.reprints)

    def packs_needing(self, reprint: Reprint) -> str:
        return name_packs(list(self.reprints[reprint]), self.shared_packs)


def compare(name: str, before: Version | None, after: Version | None) -> GameChanges:
    changes = GameChanges(name)
    if before is None:
        changes.notes.append("This game is new: print its packs whole.")
    elif after is None:
        changes.notes.append("This game has been removed.")
    else:
        if before.game and after.game and "rules" not in before.game.invalid:
            changes.rules = rule_changes(before.game, after.game)
        for fault in before.faults[:1]:
            # The message is left out, as it may quote a secret.
            place = f"{fault.position.file}:{fault.position.line}"
            changes.notes.append(
                f"The revision does not build ({place}: {fault.code}), "
                "so its pages cannot be compared: print the packs whole."
            )
        if not before.faults:
            _add_pack_changes(changes, before.packs, after.packs)
    return changes


def _add_pack_changes(
    changes: GameChanges, before: Mapping[PackId, PackSheets], after: Mapping[PackId, PackSheets]
) -> None:
    for words, packs, others in (
        ("New packs, to print whole", after, before),
        ("Packs removed", before, after),
    ):
        if unmatched := [pack for pack in packs if pack not in others]:
            changes.notes.append(f"{words}: {name_packs(unmatched, list(packs))}.")
    changes.shared_packs = [pack for pack in after if pack in before]
    for pack in changes.shared_packs:
        for reprint, pairs in reprints(before[pack], after[pack]):
            changes.reprints.setdefault(reprint, {})[pack] = pairs
    order = list(dict.fromkeys(reprint.component for reprint in changes.reprints))
    changes.reprints = dict(sorted(changes.reprints.items(), key=lambda row: order.index(row[0].component)))
