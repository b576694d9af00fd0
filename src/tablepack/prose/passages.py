"""A game's prose: the texts that are words for people, as against the names that the game runs on.

Schemas say which is which. Where they leave it open, the game is rendered to see what is printed.
"""

import re
from dataclasses import replace
from functools import lru_cache

from tablepack.model.game import Game
from tablepack.prose.passage import Passage
from tablepack.prose.phrases import implied_phrases, template_phrases
from tablepack.prose.survey import Survey


@lru_cache(maxsize=1)  # each of a game's languages asks
def prose_of(game: Game) -> list[Passage]:
    """List what a game prints in any variant, file by file. A text comes once for each of its places."""
    survey, reworded = Survey(game), game.language.reworded
    phrases = [
        replace(each, text=reworded(each.text, each.context), plural=reworded(each.plural, each.context))
        for each in (*implied_phrases(game), *template_phrases(game))
    ]
    # Only a formula with quotation marks can make words of its own.
    if survey.is_complete and not any(re.search("['\"]", each) for each in game.config.computed.values()):
        return survey.passages + phrases
    from tablepack.prose.printed import printed  # here, as it loads the whole renderer

    seen, made = printed(game, survey.unsure)
    unprinted, known = set(survey.unsure) - seen, {(each.text, each.context) for each in phrases}
    phrases += [each for each in made if (each.text, each.context) not in known]
    return [each for each in survey.passages if each not in unprinted] + phrases
