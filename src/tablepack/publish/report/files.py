"""The three files of a report."""

from collections.abc import Iterator

from tablepack.cache.jobs import JobRunner
from tablepack.model.game import Game
from tablepack.publish.report.document import document_of
from tablepack.publish.report.records import Returns
from tablepack.publish.report.subject import subject_of
from tablepack.publish.report.writing.pdf import Press
from tablepack.publish.report.writing.word import word_file
from tablepack.publish.report.writing.workbook import actions_workbook


def report_files(
    returns: Returns, game: Game, spoilers: bool, paper: tuple[float, float], runner: JobRunner
) -> dict[str, bytes]:
    subject = subject_of(returns, game, spoilers)
    press = Press(game, subject, paper, runner)
    press.refuse_unprintable(_words_by_file(returns))
    document = document_of(subject, press.one_page_summary())
    return {
        "report.pdf": press.pdf(document),
        "report.docx": word_file(document, press, paper),
        "actions.xlsx": actions_workbook(subject, document),
    }


def _words_by_file(returns: Returns) -> Iterator[tuple[str, str]]:
    """A record's `repr` has every printable letter of it as it is."""
    yield from ((" or ".join(each.files), repr(each)) for each in returns.tables)
    yield from ((each.file, repr(each)) for each in returns.responses)
    yield returns.findings.file, repr(returns.findings)
