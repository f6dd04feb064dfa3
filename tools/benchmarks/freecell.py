"""The FreeCell solver beside Freecell Solver, on the same deals: how soon, and how short a line.

python -m tools.benchmarks.freecell --deals 400 --lines 80

It needs `fc-solve` (Debian's freecell-solver-bin), and fails if that wins a deal that we call lost.
"""

import argparse
import resource
import statistics
import subprocess
import time
from typing import NamedTuple

from game.cards import spell
from game.catalog import FAMILIES
from game.cli.solve import DEFAULT_SECONDS, solve_within, timer, usual_line
from game.deal import Deal, numbered
from game.jobs import stop_full_collections
from game.rules import AnyGame
from game.session import Session
from game.solving import Verdict, solver_for

from .solver import FIRST_DEAL, timed

FAST, SHORT = "looking-glass", "video-editing"
"""Freecell Solver's presets."""
_SHORT_RUNS = 50
"""The short preset is slow, so it gets only the first so many wins."""
_MOST_ITERATIONS = 300_000
"""About a second's worth."""


class Run(NamedTuple):
    verdict: Verdict
    seconds: float
    moves: int


def first_line(deal: Deal) -> Run:
    (verdict, line), seconds = timed(deal.game, deal.start, 1.0)
    return Run(verdict, seconds, len(line))


def printed_line(deal: Deal) -> Run:
    """As the command `solve` gives it by default."""
    session, started, is_late = Session(deal), time.process_time(), timer(DEFAULT_SECONDS)
    verdict, line = solve_within(session, is_late)
    line = usual_line(session, line, is_late) if line else line
    return Run(verdict, time.process_time() - started, len(line))


def theirs(deal: Deal, preset: str) -> Run:
    """Its time includes starting the program."""
    command = ["fc-solve", "-l", preset, "--freecells-num", str(deal.game.shape.cells)]
    command += ["--max-iters", str(_MOST_ITERATIONS), "-m", "-sel", "-"]
    board = "".join(f"{spell(column)}\n" for column in deal.start.columns)
    started = _childrens_time()
    said = subprocess.run(command, input=board, capture_output=True, text=True, check=False).stdout
    seconds = _childrens_time() - started
    if "This game is solveable" in said:
        return Run(Verdict.WINNABLE, seconds, said.count("\nMove "))
    return Run(Verdict.UNWINNABLE if "could not solve" in said else Verdict.UNKNOWN, seconds, 0)


def _childrens_time() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def _decided(runs: list[Run]) -> list[str]:
    times = [run.seconds for run in runs if run.verdict is not Verdict.UNKNOWN]
    return [f"{sum(each <= limit for each in times) / len(runs):.1%}" for limit in (0.1, 1)]


def _median_time(runs: list[Run]) -> str:
    return f"{1000 * statistics.median(run.seconds for run in runs):.0f} ms"


def _mean_line(runs: list[Run]) -> str:
    lengths = [run.moves for run in runs if run.moves]
    error = 1.96 * statistics.stdev(lengths) / len(lengths) ** 0.5
    return f"{statistics.mean(lengths):.1f} ± {error:.1f} ({len(lengths)})"


def report(game: AnyGame, count: int, lines: int) -> str:
    deals = [numbered(game, FIRST_DEAL + at) for at in range(count)]
    ours, fast = list(map(first_line, deals)), [theirs(deal, FAST) for deal in deals]
    for deal, one, other in zip(deals, ours, fast, strict=True):
        if one.verdict is Verdict.UNWINNABLE and other.moves:
            raise SystemExit(f"Freecell Solver wins {game.name} {deal.number}, which we call lost.")
    won = [deal for deal, run in zip(deals, ours, strict=True) if run.moves][:lines]
    rows = {
        "Ours, first line": ours,
        f"`fc-solve -l {FAST}`": fast,
        "Ours, as `solve` prints it": list(map(printed_line, won)),
        f"`fc-solve -l {SHORT}`": [theirs(deal, SHORT) for deal in won[:_SHORT_RUNS]],
    }
    table = []
    for name, runs in rows.items():
        decided = _decided(runs) if runs in (ours, fast) else ["", ""]
        cells = [f"`{game.name}`", name, *decided, _median_time(runs), _mean_line(runs)]
        table.append(f"| {' | '.join(cells)} |")
    tally = ", ".join(f"{sum(run.verdict is each for run in ours)} {each}" for each in Verdict)
    return "\n".join([*table, f"Ours: {tally}"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--deals", type=int, default=400)
    parser.add_argument("--lines", type=int, default=80, help="wins that are then shortened")
    arguments = parser.parse_args()
    stop_full_collections()
    family = FAMILIES["freecell"]
    solver_for(family.default)  # Loading it is no part of the first deal's time.
    for number in family.default.lost_deals:
        (verdict, _), seconds = timed(family.default, numbered(family.default, number).start, 10)
        print(f"Deal {number}: {verdict} in {seconds:.2f} s")
    print("\n| Rules | Solver | Decided in 0.1 s | In 1 s | Median time | Mean line (wins) |")
    print("|---|---|---|---|---|---|")
    for game in family.rule_sets:
        print(report(game, arguments.deals, arguments.lines), flush=True)


if __name__ == "__main__":
    main()
