"""A report that was not asked for spoilers never gives the operator away."""

import json

import pytest
from play_pages import PLAY_AT_RANDOM, page_of
from returns import Report
from support import CHECKOUT, Scratch, warm_cache

from tablepack.resolve.game import ResolvedGame

GAME = "stop-the-line"
REPORT_OF = """(log) => {
  const { game: { replay }, pack: { pack }, report: { report }, session: { session } } = modules;
  // Every count gets a vote, since a tally names a hire too.
  const moves = log.moves.flatMap((move) =>
    move.do === "pick" && move.step.endsWith("count")
      ? [{ ...move, do: "vote", seat: 0, choice: "0" }, move]
      : [move],
  );
  session.sitting = { ...session.sitting, version: 1, moves };
  session.game = replay(pack, pack.versions[0], moves).game;
  return [report().textContent, modules.log.logOf(session.sitting, session.game)];
}"""


@pytest.mark.parametrize("mode", ["company", "comrades", "both"])
def test_neither_report_of_a_game_that_cut_the_operator_names_a_hire(browser, one_case, tmp_path, mode):
    game = Scratch(CHECKOUT).game(GAME)
    (path := tmp_path / "page.html").write_bytes(
        page_of(ResolvedGame(game, {"case": "night-release", "mode": mode}))
    )
    with browser.new_context(offline=True) as context:
        page = context.new_page()
        page.goto(path.as_uri())
        logs = (json.loads(page.evaluate(PLAY_AT_RANDOM, [[seed], 1]))[0]["log"] for seed in range(400))
        caught = next(
            log
            for log in logs
            if log["ending"]["id"].startswith("caught")
            and any(e["step"].endswith("#count") for e in log["line"])
        )
        on_the_page, log = page.evaluate(REPORT_OF, caught)
    assert log["ending"] == caught["ending"]
    assert any("votes" in entry for entry in log["line"])

    one_case.write("log.json", json.dumps(log))
    warm_cache(one_case.root / "build")
    result = one_case.run("report", str(one_case.root / "log.json"))
    assert result.exit_code == 0, result.output
    printed = Report(one_case.root / "build/report")

    names = [word for hire in game.data["cases"]["night-release"]["hires"] for word in hire["name"].split()]
    for text in (on_the_page, printed.pdf_text, printed.word_text):
        assert "Operator cut" in text
        assert [name for name in names if name in text] == []
