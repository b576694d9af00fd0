"""A pseudo-translation, 30% longer and with every letter accented, so that any English left over stands out.

To see a game in it, run `python tests/pseudo.py DIR GAME`, then `tablepack -C DIR build --language eo`.
"""

import html
import re
import sys
from pathlib import Path

import polib
from support import Scratch

CODE = "eo"
"""tablepack has no words of its own in Esperanto, so those are pseudo-translated too."""
_ACCENTED = str.maketrans("aeiouyAEIOUY", "áéíóúýÁÉÍÓÚÝ")
_KEPT_OR_WORD = re.compile(r"(\$\{[^}]*\}|%\(\w+\)s|\]\([^)]*\)|\{\w*\}|&\w+;)|([A-Za-z]+)")
_NOUNS = re.compile(r"(?<=plural:)[^|}]*")
_NAMES = {"Letter", "NIST", "NIS", "ISO", "IEC", "DORA", "PCI", "ID", "IM", "IR", "AT"}
"""Of a paper, and of frameworks and their clauses."""
_NUMBER_WORDS = "nul nulo unu du tri kvar kvin ses sep ok dek dudek kaj"


def pseudo(text):
    """References, blanks and link targets stay as they are."""
    owed = 0.0

    def longer(found):
        nonlocal owed
        if found[1]:
            return _NOUNS.sub(_both_forms, found[1])
        owed += 0.3 * (len(found[2]) + 1.2)  # with its share of the spaces and stops
        extra, owed = int(owed), owed % 1
        padding = ("ñéřá" * extra)[:extra]
        return found[2].translate(_ACCENTED) + (padding.upper() if found[2][1:].isupper() else padding)

    return _KEPT_OR_WORD.sub(longer, text)


def _both_forms(found):
    one, _, many = found[0].partition(",")
    return pseudo(f"{one},{many or one + 's'}")


def pseudo_translate(workspace, game):
    """Writes the game's PO file, as `tablepack translate` and then a translator would."""
    result = workspace.run("translate", game, CODE)
    assert result.exit_code == 0, result.output
    entries = polib.pofile(workspace.read(file := f"content/{game}/locales/{CODE}.po"))
    for entry in entries:
        if entry.msgid_plural:
            entry.msgstr_plural = {0: pseudo(entry.msgid), 1: pseudo(entry.msgid_plural)}
        else:
            entry.msgstr = pseudo(entry.msgid)
    workspace.write(file, str(entries))


def english_in(text):
    """The words that have a plain vowel, but for file names, stamps and proper names."""
    text = re.sub(r"[\w/-]+\.(pdf|zip|log|md|html)\b|\b([0-9a-f]{2}){2,3}\b", " ", text)
    words = set(re.findall(r"[^\W\d_]{2,}", text)) - _NAMES
    spelt = _NUMBER_WORDS.split()
    return {w for w in words if w.isascii() and re.search("[aeiouy]", w.lower()) and w.lower() not in spelt}


def words_of(markup):
    """All that a reader or a screen reader gets from HTML."""
    spoken = re.findall(r' (?:alt|title|aria-label)="([^"]*)"', markup)
    return html.unescape(" ".join([re.sub(r"(?s)<style\b.*?</style>|<[^>]*>", " ", markup), *spoken]))


if __name__ == "__main__":
    pseudo_translate(Scratch.with_games(Path(sys.argv[1]), sys.argv[2]), sys.argv[2])
