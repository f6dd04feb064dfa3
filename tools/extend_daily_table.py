"""Appends months to the tables of daily deals and their goals. What is there already never changes.

python -m tools.extend_daily_table 2060 [RULES ...]
"""

import argparse
import calendar
import datetime
import string
from itertools import product
from pathlib import Path
from typing import NamedTuple

from game.daily import (
    DEALS,
    FIRST_DAY,
    GOALS,
    candidates,
    daily_deal,
    daily_series,
    table_of,
    table_path,
)
from game.deal import numbered
from game.family import DailySeries
from game.jobs import complete
from game.session import Session
from game.solving import Verdict, solve, tidy_line
from tools.game_data import data_folder

BUDGET = 512
"""A day's deal is its first candidate that the solver wins within so many positions."""

_DIGITS = string.digits + string.ascii_lowercase


def choice(series: DailySeries, date: datetime.date) -> str:
    game = series.game
    for digit, number in zip(_DIGITS, candidates(series, date), strict=False):
        start = game.start(numbered(game, number).layout)
        if complete(solve(game, start, BUDGET)).verdict is Verdict.WINNABLE:
            return digit
    raise LookupError(f"No candidate for {game.name} on {date} was won.")


class ProvenWin(NamedTuple):
    moves: int
    longest: int


def proof_for(series: DailySeries, date: datetime.date) -> ProvenWin:
    deal = daily_deal(series.game, date)
    start = deal.game.start(deal.layout)
    solution = complete(solve(deal.game, start))
    line = complete(tidy_line(deal.game, start, solution.moves))  # which checks that it wins
    return ProvenWin(len(line), Session(deal, line).tally.longest)


def goal(series: DailySeries, date: datetime.date) -> str:
    """The kinds take turns by the day. Of the first that has a fair goal, the hardest such."""
    proof, kinds = proof_for(series, date), list(dict.fromkeys(map(type, series.goals)))
    first = date.toordinal() % len(kinds)
    turns = kinds[first:] + kinds[:first]
    fair = [one for one in reversed(series.goals) if one.is_fair(proof)]
    chosen = min(fair, key=lambda one: (one.is_slight, turns.index(type(one))))
    return _DIGITS[series.goals.index(chosen)]


def row(series: DailySeries, year: int, month: int, kind: str) -> str:
    _, length = calendar.monthrange(year, month)
    days = (datetime.date(year, month, day) for day in range(1, length + 1))
    digit = goal if kind == GOALS else choice
    return f"{year}-{month:02} {''.join(digit(series, day) for day in days)}"


def extend(
    series: DailySeries, table: Path, last_year: int, last_month: int = 12, kind: str = DEALS
) -> None:
    """Saves after each month, so it can be stopped and started again."""
    with table.open("a+", encoding="utf-8", newline="\n") as file:
        file.seek(0)
        present = file.read().split()[::2]
        for year in range(FIRST_DAY.year, last_year + 1):
            for month in range(1, (last_month if year == last_year else 12) + 1):
                if f"{year}-{month:02}" not in present:
                    print(series.game.name, added := row(series, year, month, kind), flush=True)
                    print(added, file=file, flush=True)


def extend_both(series: DailySeries, last_year: int) -> None:
    """Month by month, while the solver may still remember the wins that the goals need."""
    years, months = range(FIRST_DAY.year, last_year + 1), range(1, 13)
    for year, month, kind in product(years, months, (DEALS, GOALS)):
        table = data_folder(type(series.game)) / table_path(series, kind)
        table.parent.mkdir(parents=True, exist_ok=True)
        extend(series, table, year, month, kind)
        table_of.cache_clear()


def main() -> None:
    parser = argparse.ArgumentParser(description="Append months to the tables of daily deals.")
    parser.add_argument("year", type=int, help="the last year to cover")
    by_name = {game.name: series for game, series in daily_series().items()}
    parser.add_argument("rules", nargs="*", default=list(by_name), metavar="RULES")
    arguments = parser.parse_args()
    if unknown := set(arguments.rules) - set(by_name):
        parser.error(f"{min(unknown)} has no daily deal")
    for series in map(by_name.__getitem__, arguments.rules):
        extend_both(series, arguments.year)


if __name__ == "__main__":
    main()
