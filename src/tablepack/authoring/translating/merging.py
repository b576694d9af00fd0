"""Carrying a translator's work over to the entries that a game needs now. Nothing that they wrote is lost."""

from collections.abc import Sequence

from polib import POEntry

from tablepack.authoring.translating.likeness import Likeness
from tablepack.authoring.translating.secrecy import may_lend
from tablepack.locale.own_words import forms_of, message_key


def merged(earlier: Sequence[POEntry], fresh: Sequence[POEntry]) -> list[POEntry]:
    """Fill the fresh entries from the earlier ones, and retire any of those that are left."""
    reviewed = {tuple(forms_of(each)): each for each in earlier if _is_reviewed(each)}
    groups: dict[str, list[POEntry]] = {}
    for each in earlier:
        groups.setdefault(_key(each), []).append(each)
    known = {key: _folded(group) for key, group in groups.items()}
    wanted = set(map(_key, fresh))
    left = [each for key, group in known.items() if key not in wanted for each in group]
    models = _Models([each for each in left if not each.obsolete and any(forms_of(each))])

    entries = []
    for entry in fresh:
        entries.append(entry)
        if _key(entry) in known:
            old, *rivals = known[_key(entry)]
            lender = reviewed.get(tuple(forms_of(old))) if old.fuzzy else None
            if lender and not may_lend(old, entry):  # the suggestion was made while this text was a secret
                entry.tcomment = old.tcomment if old.tcomment != lender.tcomment else ""
            else:
                _carry_over(old, entry)
            entries += (_revived(each, entry) for each in rivals)
        elif model := models.model_for(entry):
            _carry_over(model, entry)
            entry.previous_msgid = model.previous_msgid if model.fuzzy else model.msgid
            entry.flags = list(dict.fromkeys(["fuzzy", *entry.flags]))
    return entries + [_retired(each) for each in left if any(forms_of(each)) or each.tcomment]


class _Models:
    """The entries whose texts have just gone, which a new text may be a rewording of."""

    def __init__(self, entries: Sequence[POEntry]) -> None:
        self._entries, self._likeness = entries, Likeness([each.msgid for each in entries])
        self._by_line = {line: each for each in entries for line in each.occurrences}

    def model_for(self, entry: POEntry) -> POEntry | None:
        """Find the one that is most like a new entry, or else the one that stood on its line."""
        alike = [self._entries[index] for index in self._likeness.nearest(entry.msgid)]
        in_place = [self._by_line[line] for line in entry.occurrences if line in self._by_line]
        fitting = (
            each for each in (*alike, *in_place) if bool(each.msgid_plural) == bool(entry.msgid_plural)
        )
        return next((each for each in fitting if may_lend(each, entry)), None)


def _folded(twins: Sequence[POEntry]) -> list[POEntry]:
    """Make one entry of several for one text, as a merge in git leaves them.

    Two reviewed translations both stay, as only a person can choose. Any other is kept as a comment.
    """
    best, *others = sorted(twins, key=lambda at: (not _is_reviewed(at), not any(forms_of(at)), at.obsolete))
    kept = [best]
    for each in others:
        is_another = any(forms_of(each)) and forms_of(each) not in map(forms_of, kept)
        if is_another and _is_reviewed(each) and not each.obsolete:
            kept.append(each)
            continue
        notes = [each.tcomment, f"Also: {' / '.join(forms_of(each))}" if is_another else ""]
        best.tcomment = "\n".join(dict.fromkeys(filter(None, [best.tcomment, *notes])))
    return kept


def _carry_over(old: POEntry, new: POEntry) -> None:
    is_changed = bool(new.msgid_plural) and new.msgid_plural != old.msgid_plural and any(forms_of(old))
    if new.msgid_plural or old.msgid_plural:
        new.msgid_plural = new.msgid_plural or old.msgid_plural
        new.msgstr_plural = dict(old.msgstr_plural) or {**new.msgstr_plural, 0: old.msgstr}
    else:
        new.msgstr = old.msgstr
    theirs = [flag for flag in old.flags if flag != "python-format"]
    new.flags = list(dict.fromkeys(["fuzzy"] * is_changed + theirs + new.flags))
    new.tcomment, new.previous_msgid = old.tcomment, old.previous_msgid


def _revived(entry: POEntry, twin: POEntry) -> POEntry:
    entry.occurrences, entry.comment = twin.occurrences, twin.comment
    return entry


def _retired(entry: POEntry) -> POEntry:
    entry.obsolete, entry.previous_msgid = True, None
    return entry


def _is_reviewed(entry: POEntry) -> bool:
    return all(forms_of(entry)) and not entry.fuzzy


def _key(entry: POEntry) -> str:
    return message_key(entry.msgid, entry.msgctxt)
