"""Giving some texts new words in a game's wording file."""

from collections.abc import Mapping

import yaml

from tablepack.authoring.review.refusal import Refusal
from tablepack.authoring.review.saving.yaml_scalars import in_yaml
from tablepack.authoring.review.texts import Words
from tablepack.diagnostics import Position
from tablepack.model.game import Game
from tablepack.prose.wording_file import read_entries, wording_path
from tablepack.sources.game_files import WORDING_FILE

_HEAD = "# `was` is one of the game's texts as its source has it, and `now` prints in its place.\n"


class _Dumper(yaml.SafeDumper):
    def represent_str(self, data: str) -> yaml.ScalarNode:
        return self.represent_scalar("tag:yaml.org,2002:str", data, "|" if "\n" in data else None)


_Dumper.add_representer(str, _Dumper.represent_str)


def with_entries(text: str, game: Game, edits: Mapping[Words, str]) -> str:
    """An entry that gave a text its words is changed. Any other text gets an entry at the end."""
    file = game.workspace.label(game.folders[0] / WORDING_FILE)
    if text and wording_path(game) is None:
        message = f"this text cannot be changed where it is typed, and {file} is taken as data"
        raise Refusal("bad-row", message, "give that file another name")
    entries = read_entries(text, file)[0].values()
    added, changed = dict[str, str](), dict[tuple[Position, str], str]()
    for words, new in edits.items():
        if words.passage.path:
            places = [words.position] * (words.position.file == file)
        else:
            is_reworded = words.source in game.language.rewordings.values()
            places = [each.now.position for each in entries if is_reworded and each.now.text == words.source]
        changed |= {(place, words.source): new for place in places}
        added |= {} if places else {words.source: new}
    for (place, old), new in sorted(changed.items(), reverse=True):
        if (retyped := in_yaml(text, place, old, new)) is None:
            raise Refusal(
                "bad-row", f"this text cannot be changed safely at {place}", "change it there by hand"
            )
        text = retyped
    for was, now in added.items():
        entry = yaml.dump(
            [{"was": was, "now": now}], Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=100
        )
        text = (text or _HEAD).removesuffix("\n") + "\n\n" + entry
    return text
