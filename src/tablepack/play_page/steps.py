"""One version's graph of steps, as templates/play/types.d.ts describes it."""

from collections import Counter
from collections.abc import Iterator

from tablepack.layouts.briefs import playing_of
from tablepack.layouts.parts.branching import letters
from tablepack.play.steps import Band, Option, Piece, Result, Roll, Step, Track, Written
from tablepack.play.trees import Tree, tracks_in
from tablepack.play.words import Words
from tablepack.play_page.cards import cards_by_step
from tablepack.play_page.pieces import Pieces
from tablepack.play_page.prose import Json, Prose
from tablepack.play_page.tracks import tracks
from tablepack.resolve.game import ResolvedGame
from tablepack.wording import written


class Version:
    def __init__(self, resolved: ResolvedGame, number: int, pieces: Pieces, prose: Prose) -> None:
        playing = playing_of(resolved, number)
        self._number, self._pieces, self._prose, self._play = number, pieces, prose, playing.play
        self._resolved = resolved
        self._words = Words(playing.play.tracks, resolved.game.language)
        self._cards = cards_by_step(resolved, playing, pieces, prose, number)

    def described(self) -> Json:
        play = self._play
        return {
            "number": self._number,
            "tracks": [
                described | {"cards": self._cards_named(track)}
                for track, described in zip(
                    play.tracks, tracks(self._resolved, play, self._prose), strict=True
                )
            ],
            "steps": [
                self._step(step, name) | ({"card": self._cards[at]} if at in self._cards else {})
                for at, (step, name) in enumerate(zip(play.steps, self._names(), strict=True))
            ],
            "interruptions": [
                {
                    "title": self._prose.line(each.words("title")),
                    "first": each.steps[0],
                    **self._condition(each, each.condition),
                }
                for each in play.interruptions
            ],
            "endings": play.endings,
        }

    def _cards_named(self, track: Track) -> Json | None:
        """Find the deck that steps turn over card by card, and whose cards this track's levels name."""
        results = (each for step in self._play.steps for each in (step, *step.options))
        decks = dict.fromkeys(
            each.component for result in results for each in result.shows if each.track is not None
        )
        found = (self._pieces.shown(Piece(deck), track.level_names, self._number) for deck in decks)
        return next(
            (each for each in found if each and any(face is not None for face in each["faces"])), None
        )

    def _names(self) -> Iterator[str]:
        """Name each step for the log. One with no `id` goes by its number in its component."""
        counts = Counter[str]()
        for step in self._play.steps:
            counts[step.component] += 1
            yield f"{step.component}#{step.id or counts[step.component]}"

    def _step(self, step: Step, name: str) -> Json:
        lettered = enumerate(zip(step.options, letters(step.options), strict=True), 1)
        return {
            "id": name,
            "section": self._prose.line(step.section.words("title") if step.section else ""),
            "words": self._prose.of_step(step.record),
            "if": step.condition,
            "entries": step.entries,
            "valid": step.valid,
            "validText": self._condition(step, step.valid, "valid_text")["ifText"],
            "face": written(step.words("face")),
            "options": [self._option(option, number, letter) for number, (option, letter) in lettered],
            "byFacilitator": step.by_facilitator,
            "isDecision": bool(step.record.get("decision")),
            "voteAmong": step.vote_among,
            "votesNeeded": step.votes_needed,
            "roll": self._roll(step.roll),
            "timer": step.timer,
            "isInject": bool(step.component and not step.section),
            "below": step.below,
            "isEnding": step.is_ending,
            "interrupts": step.interrupts,
            **self._result(step),
        }

    def _option(self, option: Option, number: int, letter: str) -> Json:
        return {
            "id": written(option.words("id")) or str(number),
            "letter": letter,
            "title": self._prose.line(option.words("title")),
            "text": self._prose.line(option.words("text")),
            "advice": option.advice,
            "timeout": option.timeout,
            "roll": self._roll(option.roll),
            **self._condition(option, option.condition),
            **self._result(option),
        }

    def _roll(self, roll: Roll | None) -> Json | None:
        if roll is None:
            return None
        return {
            "die": roll.die,
            "if": roll.condition,
            "terms": [
                {"title": self._prose.line(self._term(each)), "value": each} for each in _terms(roll.plus)
            ],
            "bands": list(map(self._band, roll.bands)),
        }

    def _term(self, tree: Tree) -> str:
        """Paper lists what each level of a track adds, but the page needs only the name."""
        read = [self._play.tracks[each] for each in tracks_in(tree)]
        if len(read) == 1 and read[0].levels:
            return read[0].title
        return self._words.amount(tree) if read else ""

    def _band(self, band: Band) -> Json:
        return {"min": band.least, "max": band.most, "totals": self._words.band(band), **self._result(band)}

    def _result(self, result: Result) -> Json:
        tracks = self._play.tracks
        shows = (
            self._pieces.shown(
                each, () if each.track is None else tracks[each.track].level_names, self._number
            )
            for each in result.shows
        )
        return {
            "outcome": self._prose.line(result.words("outcome")),
            "effects": [(each.track, each.how, each.value) for each in result.effects],
            "shows": list(filter(None, shows)),
            "go": result.go,
        }

    def _condition(self, part: Written, tree: Tree, key: str = "if_text") -> Json:
        words = "" if tree is True else part.words(key) or self._words.condition(tree)
        return {"if": tree, "ifText": self._prose.line(words)}


def _terms(tree: Tree) -> list[Tree]:
    """Take a sum apart, so that the page can show what each part adds."""
    if isinstance(tree, tuple) and tree[0] == "+":
        return [*_terms(tree[1]), *_terms(tree[2])]
    return [tree] if tree != 0 else []
