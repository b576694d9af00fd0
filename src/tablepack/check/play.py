"""Every line of play, in every variant, is sound."""

from collections.abc import Iterator, Sequence

from tablepack import limits
from tablepack.check.variants import every_variant
from tablepack.diagnostics import Diagnostic, Severity
from tablepack.extension import DataPath, Variant, check
from tablepack.layouts.briefs import playing_of
from tablepack.locale.formatters import spans
from tablepack.model.config import GAME_FILE
from tablepack.model.game import Game
from tablepack.play.explorer import TooManyStates
from tablepack.play.lines import Move
from tablepack.play.proof import Fault, prove
from tablepack.play.steps import Play, Written
from tablepack.resolve.selection import name_variants
from tablepack.wording import listed, one_line

_Found = tuple[str, DataPath, str, str, Severity]
"""A fault's code, place, message, hint and severity."""


@check("play-dead-end", needs=[], needs_sound_game=True)
def every_line_of_play(game: Game) -> Iterator[Diagnostic]:
    """No line of play leaves every option shut, or runs past the last step with no ending."""
    faults: dict[tuple[str, DataPath], dict[_Found, list[Variant]]] = {}
    printed: dict[DataPath, Written] = {}
    played, is_whole = set[DataPath](), True
    for resolved in every_variant(game):
        for version in range(1, resolved.versions + 1):
            playing = playing_of(resolved, version)
            yield from playing.faults
            is_whole &= not playing.faults
            if playing.faults or not (play := playing.play).steps:
                continue
            try:
                proof = prove(play)
            except TooManyStates as error:
                yield too_many(game, play, error)
                return
            for found in (_explained(play, fault) for fault in proof.faults):
                faults.setdefault(found[:2], {}).setdefault(found, []).append(resolved.variant)
            printed |= {each.path: each for step in play.steps for each in (step, *step.options)}
            played |= {_part(play, *each).path for each in proof.played}
    for cases in faults.values():  # one line for each fault is enough to mend it by
        (code, path, message, hint, severity), variants = next(iter(cases.items()))
        distinct = list({tuple(each.items()): each for each in variants}.values())
        yield Diagnostic(
            code, message.replace("\0", name_variants(distinct, game)), game.position(path), hint, severity
        )
    for path, part in printed.items() if is_whole else ():
        is_in_unplayed_step = path[:-2] in printed and path[:-2] not in played
        if path not in played and not is_in_unplayed_step:
            message, hint = (
                f"no line of play reaches {named(part)}",
                part.words("help") or "loosen a condition, lead a `go` to it, or delete it",
            )
            yield Diagnostic("play-unreachable", message, game.position(path), hint, "warning")


def too_many(game: Game, play: Play, error: TooManyStates) -> Diagnostic:
    most = sorted(error.values.items(), key=lambda each: -each[1])
    tracks = listed(f"`{play.tracks[track].id}` ({count:,} values)" for track, count in most[:8])
    message = f"this game's play is past the limit of {limits.PLAY_STATES:,} states, so it cannot be proved"
    hint = (
        f"the tracks that multiply them are {tracks}: shorten some"
        if most
        else "make its loops quicker to leave"
    )
    return Diagnostic(
        "limit", message, game.position(play.tracks[most[0][0]].path if most else (GAME_FILE, "play")), hint
    )


def named(part: Written) -> str:
    words = next(filter(None, map(part.words, ("title", "cue", "id", "when", "say", "do"))), "")
    return f"“{one_line(words)[:60]}”" if words else "a step"


def _part(play: Play, step: int, option: int | None) -> Written:
    return play.steps[step] if option is None else play.steps[step].options[option]


def _explained(play: Play, fault: Fault) -> _Found:
    """The message has `\\0` where the variants are to be named."""
    part, name = _part(play, fault.step, fault.option), named(play.steps[fault.step])
    line = f"\0. A shortest line: {_line(play, fault.line, fault.step)}"
    match fault.kind:
        case "stuck":
            return (
                "play-dead-end",
                part.path,
                f"play can reach {name} with no option open{line}",
                "give it an option with no `if`",
                "error",
            )
        case "past-the-end":
            hint = "end with a step that has `end: true` and no condition, or add a `go`"
            return (
                "play-dead-end",
                part.path,
                f"play can run past {name}, the last step, with no ending{line}",
                hint,
                "error",
            )
        case "endless":
            return (
                "play-endless",
                part.path,
                f"play can reach a loop at {name} that it never leaves{line}",
                "give the loop a way out",
                "error",
            )
        case "roll":
            totals = listed(spans(map(int, fault.numbers), " to "), "or")
            message = f"the roll at {named(part)} can come to {totals}, which is in no band or in two{line}"
            return "play-roll", (*part.path, "roll"), message, "give every total just one band", "error"
    avoided, other = (f"{chance:.1%}" for chance in fault.numbers)
    odds = f"{avoided} for the best ending, against {other}"
    message = f"{named(part)} is to be avoided, but can be the best bet: {odds}{line}"
    return "play-advice", part.path, message, "raise its price, or change the advice", "warning"


def _line(play: Play, moves: Sequence[Move], last: int) -> str:
    """Name each step at which something was decided, and what."""
    told = [words for move in moves if (words := _move(play, move))]
    is_named = (
        bool(moves) and moves[-1].step == last and not moves[-1].interruption and bool(_move(play, moves[-1]))
    )
    return " → ".join(["start", *told, *([] if is_named else [named(play.steps[last])])])


def _move(play: Play, move: Move) -> str:
    step = play.steps[move.step]
    if move.interruption:
        return f"before {named(step)}, interrupt with {named(move.interruption)}"
    if move.skipped_by_chance:
        return f"skip {named(step)}" if move.skipped_by_chance < 1 else ""
    entered = zip((play.tracks[each] for each in step.entries), move.entered, strict=True)
    what = [f"{track.id} is {track.labels[value - track.least]}" for track, value in entered]
    what += [f"pick {named(step.options[move.option])}"] if step.options else []
    what += [] if move.total is None else [f"roll {move.total}"]
    return f"at {named(step)}, {listed(what)}" if what else f"play {named(step)}" if step.is_judged else ""
