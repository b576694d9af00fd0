"""Ending odds for each mode and way of playing, and the design aims, by seeded simulation."""

from collections import Counter
from collections.abc import Callable, Sequence
from math import sqrt

from tablepack.extension import Balance, Content, Measure, Odds, walk
from tablepack.games.stop_the_line.balance import aims, cells, companies
from tablepack.games.stop_the_line.balance.games import Runs

GAMES = 1800
_Z_95 = 1.96
_MODES = {"company": "company", "comrades": "comrades (the cell’s play)", "both": "both"}
_PLAYERS: dict[str, tuple[type[companies.Company], type[cells.Cell]]] = {
    "careful": (companies.CarefulCompany, cells.FramingCell),
    "random": (companies.RandomCompany, cells.Cell),
    "stalling": (companies.Company, cells.StallingCell),
}
_STRATEGIES = {
    "careful": "The Company always names a control that fits, weighs every check and prepared answer, calls "
    f"as each stage ends, and cuts when {companies.SURE:.0%} sure or at its last chance. The cell frames one "
    "decoy and pushes while a decoy leads.",
    "random": "The Company acts and points at random, calls about once a stage and cuts if the gate allows. "
    "The cell picks moves and decoys at random.",
    "stalling": "The Company never calls. The cell always makes its quietest move.",
}
_LEFT_OUT = (
    "Misreading. A careful Company never names the wrong control, so a real table will do worse.",
    "Table talk, the clock and whatever a cell says in a meeting. The Company votes as one.",
    "Grounds for a cut: a Company that passes the gate always names a control.",
    "The cell’s calls in `both`, and closing a case early.",
    "Any `only` in the rules or the cases: every item counts in every mode.",
    "People. No figure here comes from a playtest.",
)


def balance(content: Content, games: int = GAMES) -> Balance:
    runs = Runs(content.data, games)
    method = (
        f"Each row is {games:,} seeded games, shared among the solutions of all cases. In `company` and "
        "`both` the play is the Company’s, and in `both` it faces a careful cell. In `comrades` it is the "
        "cell’s, against the IM. Endings run from the Company’s best, so the cell wants the last."
    )
    rows = (row for _, row in walk(content.data, "endings", "sections", "*", "steps", "*") if row.get("end"))
    endings = {
        row["id"]: row.get("cue", row["id"]) for row in sorted(rows, key=lambda row: row.get("rank", 0))
    }
    odds = [_odds(runs, mode, strategy, list(endings)) for mode in _MODES for strategy in _STRATEGIES]
    return Balance(list(endings.values()), odds, _STRATEGIES, method, _LEFT_OUT, _measures(runs))


def _odds(runs: Runs, mode: str, strategy: str, endings: Sequence[str]) -> Odds:
    (company, cell), games = _PLAYERS[strategy], runs.games
    run = runs.of(mode, cell=cell) if mode == "comrades" else runs.of(mode, company)
    reached = Counter(game.ending for game in run)
    # Two added wins and losses (Agresti and Coull) keep a run with one outcome from looking exact.
    widest = max((count + 2) * (games - count + 2) for count in reached.values()) / (games + 4) ** 3
    chances = [reached[each] / games for each in endings]
    return Odds("All cases", _MODES[mode], strategy, chances, _Z_95 * sqrt(widest))


def _points(gap: float) -> str:
    points = round(gap * 100)
    return f"{points} point{'s' * (abs(points) != 1)}".replace("-", "−")


def _measures(runs: Runs) -> list[Measure]:
    def by_mode(aim: Callable[[Runs, str], float], word: Callable[[float], str] = "{:.0%}".format) -> str:
        return ", ".join(f"{word(aim(runs, mode))} in {mode}" for mode in ("company", "both"))

    def wins(company: type[companies.Company]) -> str:
        return by_mode(lambda runs, mode: aims.wins(runs, mode, company))

    def gain_over(company: type[companies.Company]) -> str:
        return by_mode(lambda runs, mode: aims.wins(runs, mode) - aims.wins(runs, mode, company), _points)

    def plans(mode: str) -> str:
        return ", ".join(
            f"{name} {aims.cell_wins(runs, mode, plan):.0%}" for name, plan in aims.PLANS.items()
        )

    lines, unread = aims.wrongful_lines(runs.rules), companies.UnreadCompany
    answers = aims.wins(runs, "company") - aims.wins(runs, "company", companies.DeafCompany)
    measures = {
        "Lines with a wrongful cut that end better than patience": (
            f"{lines.beat_patience} of {lines.tried}",
            "0",
        ),
        "A careful Company wins": (wins(companies.CarefulCompany), "under 95%"),
        "One that never reads a clue wins": (wins(unread), "none"),
        "So reading the clues gains": (gain_over(unread), "at least 15"),
        "Without reading, a Verify brings its check": (
            by_mode(lambda runs, mode: aims.checks_heard(runs, mode, unread)),
            "under 50%",
        ),
        "Cutting on a guess at the first chance loses": (gain_over(companies.HastyCompany), "more than 0"),
        "Tracks and clue counts alone find the operator": (by_mode(aims.found_by_counting), "at most 50%"),
        "The surest that one check makes a table": (
            f"{aims.surest_after_one_check(runs):.0%}",
            "at most 67%",
        ),
        "The answer is known by the first round that allows a cut": (
            by_mode(aims.solved_by_first_cut),
            "at most 33%",
        ),
        "Careful games that reach the last stage": (by_mode(aims.reach_last_stage), "at least 50%"),
        "Turns in a stage": (
            str(2 * runs.rules.rounds_per_stage),
            f"one for each of {runs.data['rules']['seats']['company']['max']} seats",
        ),
        "Using the answers in meetings gains": (f"{_points(answers)} in company", "at least 10"),
        "A call before any cut is possible changes the chance of a win by": (
            gain_over(companies.SparingCompany),
            "more than 0",
        ),
        "And that of a win at a tolerable Exposure by": (
            by_mode(aims.early_calls_cost, _points),
            "less than 0",
        ),
        "A Company that tests hires by claiming a human cost wins": (wins(companies.ClaimingCompany), "none"),
        "The cell is paid, by plan, in both": (plans("both"), "two within 10 points"),
        "The cell is paid, by plan, in comrades": (plans("comrades"), "two within 10 points"),
    }
    return [Measure(name, *found) for name, found in measures.items()]
