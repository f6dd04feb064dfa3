"""How often the shortest win and the best score are proven, how soon, and what they gain.

python -m tools.benchmarks.best_lines pyramid golf --deals 30

It takes the first so many deals that the page's solver wins. A row has the wins proven, the median
time (worst) and the median gain (mean): at the page's budget, then in the command's default time.
"""

import statistics
import time
from collections.abc import Iterator
from itertools import count, islice
from typing import NamedTuple

from game.best_line import LineSearch
from game.cli.solve import DEFAULT_SECONDS, improve_within, timer
from game.deal import numbered
from game.jobs import complete
from game.moves import Moves
from game.rules import AnyGame
from game.session import Session
from game.solving import PAGE_BUDGET, aims_in, solve, tidy_line

from . import report_on_rule_sets
from .solver import FIRST_DEAL


class Run(NamedTuple):
    is_proven: bool
    seconds: float
    gain: int
    """Moves saved or points won, beside the line that plain `solve` gives."""


def wins(game: AnyGame) -> Iterator[tuple[Session, Moves]]:
    for number in count(FIRST_DEAL):
        session = Session(numbered(game, number))
        if line := complete(solve(game, session.position, PAGE_BUDGET)).moves:
            yield session, complete(tidy_line(game, session.position, line))


def timed(search: LineSearch) -> Run:
    before, started = search.merit, time.process_time()
    best = improve_within(search, timer(DEFAULT_SECONDS))
    return Run(best.is_proven, time.process_time() - started, search.merit - before)


def cells(runs: list[Run]) -> list[str]:
    seconds, gains = [run.seconds for run in runs], [run.gain for run in runs]
    return [
        str(sum(run.is_proven for run in runs)),
        f"{statistics.median(seconds):.2f} s ({max(seconds):.2f})",
        f"{statistics.median(gains):g} ({statistics.mean(gains):.1f})",
    ]


def report(game: AnyGame, deals: int) -> str:
    sample, rows = list(islice(wins(game), deals)), []
    for aim in aims_in(game):
        page, command = [], []
        for session, line in sample:
            page.append(timed(LineSearch(session, line, aim, PAGE_BUDGET)))
            is_done = page[-1].is_proven
            command.append(page[-1] if is_done else timed(LineSearch(session, line, aim)))
        rows.append([f"`{game.name}`", aim, str(deals), *cells(page), *cells(command)])
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)


if __name__ == "__main__":
    report_on_rule_sets(report, __doc__)
