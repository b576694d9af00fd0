"""What a report is about: the returns, with the language, colours and frameworks of their game."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

from tablepack.diagnostics import ContentError, Diagnostic, Faults, UsageError
from tablepack.extension import Variant
from tablepack.layouts.after_action_report import Report, report_of
from tablepack.layouts.briefs import brief_for
from tablepack.layouts.layout import Brief
from tablepack.layouts.parts.frameworks import Framework
from tablepack.locale.language import Language
from tablepack.model.game import Game
from tablepack.model.occasion import Occasion
from tablepack.model.variants import admits
from tablepack.pack.form_identity import FEEDBACK_FORM, REPORT_FORM, feedback_questions
from tablepack.pack.margins import marking_of
from tablepack.publish.report.blocks import Cell, Column, Table, Tone
from tablepack.publish.report.reading.forms import is_answered, response
from tablepack.publish.report.reading.returns import with_names
from tablepack.publish.report.records import Played, Response, Returns, TableRecord
from tablepack.render.colours import colours_for, mixed, shades
from tablepack.render.plain_text import plain_text
from tablepack.render.renderer import Look
from tablepack.resolve.game import ResolvedGame
from tablepack.resolve.view import Spoiler


@dataclass(frozen=True)
class Subject:
    returns: Returns
    language: Language
    game_title: str
    marking: str
    scopes: Sequence[str]
    scenarios: Sequence[tuple[str, str]]
    """Each story that was played has its name, and the summary that the download site gives."""
    frameworks: Sequence[Framework]
    main: str
    accent: str
    """Both colours are dark enough to read on white."""
    has_spoilers: bool

    @property
    def tables(self) -> Sequence[TableRecord]:
        return self.returns.tables

    @property
    def tones(self) -> list[Tone]:
        """Give a colour for each step of a scale, with the best first."""
        fills = (self.main, mixed(self.main, 255, 0.72), mixed(self.accent, 255, 0.72), self.accent)
        return [Tone(fill, shades(fill, "colour").on) for fill in fills]

    def by_table(self, columns: Sequence[Column], rows: Sequence[Sequence[Cell]]) -> Table:
        """Each row opens with the name of a table, which is left out if only one played."""
        if len(self.tables) == 1:
            return Table(columns, [row[1:] for row in rows], has_row_headings=False)
        return Table([Column(self.language.say("Table"), 30), *columns], rows)

    @property
    def stories(self) -> dict[str, list[TableRecord]]:
        stories: dict[str, list[TableRecord]] = {}
        for table in self.tables:
            stories.setdefault(table.played.story or self.game_title, []).append(table)
        return stories


def subject_of(returns: Returns, game: Game, spoilers: bool) -> Subject:
    """A variant that the game no longer has gives no scope, and the first variant stands in for the rest."""
    played = [ResolvedGame(game, each) for each in game.variants() if _was_played(each, returns.played)]
    variants = played or [ResolvedGame(game, game.variants()[0])]
    plain, colours = partial(plain_text, look=Look.of(game)), colours_for(game.config.palette, "colour")
    forms = [_form(brief, spoilers) for brief in _briefs(variants, REPORT_FORM)]
    frameworks = (
        Framework(plain(each.title), tuple((number, plain(text)) for number, text in each.clauses))
        for form in forms
        for each in form.frameworks
    )
    responses = [*returns.responses, *_typed_responses(returns, variants)]
    return Subject(
        returns=replace(returns, tables=with_names(returns.tables, game.language), responses=responses),
        language=game.language,
        game_title=variants[0].title,
        marking=" · ".join(filter(None, dict.fromkeys(map(marking_of, variants)))),
        scopes=list(dict.fromkeys(plain(form.scope) for form in forms if form.scope and played)),
        scenarios=list(dict.fromkeys((name, plain(text)) for name, text in _summaries(played))),
        frameworks=list(dict.fromkeys(frameworks)),
        main=shades(colours["main"], "colour").line,
        accent=shades(colours["accent"], "colour").line,
        has_spoilers=spoilers,
    )


def _was_played(variant: Variant, played: Sequence[Played]) -> bool:
    return any(admits(each.variant, variant) and each.variant.keys() == variant.keys() for each in played)


def _summaries(variants: Sequence[ResolvedGame]) -> list[tuple[str, str]]:
    pairs = ((name, each.summary_of(axis)) for each in variants for axis, name in each.labels.items())
    return [(name, summary) for name, summary in pairs if summary]


def _briefs(variants: Sequence[ResolvedGame], layout: str) -> list[Brief]:
    return [brief_for(each, part) for each in variants for part in each.components if part.layout == layout]


def _form(brief: Brief, spoilers: bool) -> Report:
    """A form that is the facilitator's may print a secret, and then so do the logs and the filled forms."""
    form = report_of(brief)
    try:
        if (
            spoilers
            or report_of(brief_for(brief.resolved, replace(brief.component, audience="table"))) == form
        ):
            return form
    except (Spoiler, ContentError):
        pass
    raise UsageError(
        f"The form `{brief.component.id}` prints something that is secret from the table, so a report "
        "would too. Add `--spoilers` to make one that says so."
    )


def _typed_responses(returns: Returns, variants: Sequence[ResolvedGame]) -> Iterator[Response]:
    if not (typed := returns.findings.feedback):
        return
    plain = partial(plain_text, look=Look.of(variants[0].game))
    forms = [feedback_questions(brief, plain) for brief in _briefs(variants, FEEDBACK_FORM)]
    if not forms or any(each != forms[0] for each in forms):
        message = "what was played has no feedback form, or has several, so these answers cannot be placed"
        hint = "fill in each table's own form instead"
        raise ContentError(Diagnostic("bad-return", message, typed[0].position, hint))
    asked, faults = forms[0], Faults()
    for each in typed:
        if len(each.marks) != len(asked["ratings"]) or len(each.answers) > len(asked["questions"]):
            message = (
                f"the form has {len(asked['ratings'])} statements and {len(asked['questions'])} questions"
            )
            hint = "give a number for every statement, with 0 for no tick, and at most one answer a question"
            faults.add(Diagnostic("bad-return", message, each.position, hint))
            continue
        given = response(
            returns.findings.file, returns.played[0], Occasion(), asked, each.marks, each.answers
        )
        yield from filter(is_answered, [given])
    faults.raise_any()
