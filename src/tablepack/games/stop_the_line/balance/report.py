"""Ending odds for each mode and way of playing, and the design aims, by seeded simulation."""

from collections import Counter
from collections.abc import Callable
from math import sqrt

from tablepack.extension import Balance, Content, Measure, Odds
from tablepack.games.stop_the_line.balance import aims
from tablepack.games.stop_the_line.balance.cells import Cell, FramingCell, StallingCell
from tablepack.games.stop_the_line.balance.companies import SURE, CarefulCompany, Company, RandomCompany
from tablepack.games.stop_the_line.balance.tables import Tables
from tablepack.games.stop_the_line.model.endings import endings_for

GAMES = 1800
_Z_95 = 1.96
_MODES = {"company": "company", "comrades": "comrades (the cell’s play)", "both": "both"}
_COMPANIES = {"careful": CarefulCompany, "random": RandomCompany, "stalling": Company}
_CELLS = {"careful": FramingCell, "random": Cell, "stalling": StallingCell}
_STRATEGIES = {
    "careful": "The Company weighs every follow-up and answer, meets a hire in each stage, and cuts when "
    f"{SURE:.0%} sure or at its last chance. The cell frames one decoy and pushes while a decoy leads. "
    "Against the IM it bluffs for its operator, and answers No for a decoy.",
    "random": "The Company acts and points at random, calls about once a stage and cuts if the gate allows. "
    "The cell picks moves and decoys at random.",
    "stalling": "The Company never calls. The cell always makes its quietest move.",
}
_LEFT_OUT = (
    "Whatever players read into the words of a clue or an answer, beyond its yes or no.",
    "Table talk and the clock. A careful Company votes as one, and calls only as a round ends.",
    "Grounds for a cut: a Company that passes the gate always names a control.",
    "The cell’s calls in `both`.",
    "Any `only` in the rules, the cases or the endings: every item counts in every mode.",
    "People. No figure here comes from a playtest.",
)


def balance(content: Content, games: int = GAMES) -> Balance:
    tables = Tables(content.data, games)
    method = (
        f"Each row is {games:,} seeded games, shared among the solutions of all cases, at the smallest "
        "seating. In `company` and `both` the play is the Company’s, and in `both` it faces a careful cell. "
        "In `comrades` it is the cell’s, against the IM. Endings run from the Company’s best, so the cell "
        "wants the last."
    )
    odds = [_odds(tables, mode, strategy) for mode in _MODES for strategy in _STRATEGIES]
    names = [each["name"] for each in content.data["endings"]["endings"]]
    return Balance(names, odds, _STRATEGIES, method, _LEFT_OUT, _measures(tables))


def _odds(tables: Tables, mode: str, strategy: str) -> Odds:
    endings, games = tables.data["endings"]["endings"], tables.games
    run = (
        tables.run(mode, cell=_CELLS[strategy])
        if mode == "comrades"
        else tables.run(mode, _COMPANIES[strategy])
    )
    reached = Counter(endings_for(endings, game.final.operator_cut, game.final.payoff)[0] for game in run)
    chances = [reached[index] / games for index in range(len(endings))]
    # Two added wins and losses (Agresti and Coull) keep a run with one outcome from looking exact.
    widest = max((count + 2) * (games - count + 2) for count in reached.values()) / (games + 4) ** 3
    return Odds("All cases", _MODES[mode], strategy, chances, _Z_95 * sqrt(widest))


def _measures(tables: Tables) -> list[Measure]:
    def by_mode(aim: Callable[[Tables, str], float], unit: str = "%") -> str:
        return ", ".join(f"{aim(tables, mode) * 100:.0f}{unit} in {mode}" for mode in ("company", "both"))

    def plans(mode: str) -> Measure:
        chances = ", ".join(f"{name} {won:.0%}" for name, won in aims.cell_wins_by_plan(tables, mode).items())
        return Measure(f"The cell is paid, by plan, in {mode}", chances, "two within 10 points of the best")

    rules, lines = tables.rules, aims.wrongful_lines(tables)
    seats = tables.data["rules"]["seats"]["company"]["max"]
    return [
        Measure(
            "Lines with a wrongful cut that end better than patience",
            f"{lines.beat_patience} of {lines.tried}",
            "0",
        ),
        Measure("Those that win, or reach the best ending", f"{lines.win_or_end_best} of {lines.tried}", "0"),
        Measure("A careful Company wins", by_mode(aims.wins), "under 95%"),
        Measure(
            "Cutting on a guess at the first chance loses",
            by_mode(aims.cost_of_haste, " points"),
            "more than 0",
        ),
        Measure(
            "Tracks and clue counts alone find the operator", by_mode(aims.found_by_counting), "at most 50%"
        ),
        Measure(
            "The surest that one follow-up makes a table",
            f"{aims.surest_after_one_follow_up(tables):.0%}",
            "at most 67%",
        ),
        Measure(
            "The answer is known by the first round that allows a cut",
            by_mode(aims.solved_by_first_cut),
            "at most 33%",
        ),
        Measure("Careful games that reach the last stage", by_mode(aims.reach_last_stage), "at least 50%"),
        Measure(
            "Actions in a stage",
            str(rules.actions * rules.rounds_per_stage),
            f"one for each of {seats} seats",
        ),
        Measure(
            "Using the answers in meetings gains", by_mode(aims.worth_of_answers, " points"), "at least 10"
        ),
        Measure(
            "A call before any cut is possible changes the chance of a win by",
            by_mode(lambda tables, mode: aims.worth_of_an_early_call(tables, mode).win, " points"),
            "more than 0",
        ),
        Measure(
            "And that of a win with the best grade by",
            by_mode(lambda tables, mode: aims.worth_of_an_early_call(tables, mode).best_grade, " points"),
            "less than 0",
        ),
        Measure(
            "Choosing its answers, over telling the truth, gains the cell",
            f"{aims.worth_of_bluffing(tables) * 100:.0f} points in comrades",
            "at least 10",
        ),
        plans("both"),
        plans("comrades"),
    ]
