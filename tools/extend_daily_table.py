"""Appends months to the table of daily deals. What is in the table already never changes.

python -m tools.extend_daily_table 2060
"""

import argparse
import calendar
import datetime
import string
from pathlib import Path

from game.daily import DAILY_GAMES, FIRST_DAY, candidates
from game.deal import numbered
from game.jobs import complete
from game.rules import AnyGame
from game.solving import Verdict, solve

TABLE = Path(__file__).resolve().parents[1] / "game" / "daily_table.py"

BUDGET = 512
"""A day's deal is its first candidate that the solver wins within so many positions."""

_DIGITS = string.digits + string.ascii_lowercase
_END = '"""\n'


def choice(game: AnyGame, date: datetime.date) -> str:
    for digit, number in zip(_DIGITS, candidates(game, date), strict=False):
        start = game.start(numbered(game, number).layout)
        if complete(solve(game, start, BUDGET)).verdict is Verdict.WINNABLE:
            return digit
    raise LookupError(f"No candidate for {game.name} on {date} was won.")


def row(year: int, month: int) -> str:
    _, length = calendar.monthrange(year, month)
    days = [datetime.date(year, month, day) for day in range(1, length + 1)]
    choices = ("".join(choice(game, day) for day in days) for game in DAILY_GAMES)
    return " ".join([f"{year}-{month:02}", *choices])


def extend(table: Path, last_year: int, last_month: int = 12) -> None:
    """Saves after each month, so it can be stopped and started again."""
    text = table.read_text(encoding="utf-8").removesuffix(_END)
    for year in range(FIRST_DAY.year, last_year + 1):
        for month in range(1, (last_month if year == last_year else 12) + 1):
            if f"\n{year}-{month:02} " not in text:
                print(added := row(year, month), flush=True)
                text += added + "\n"
                table.write_text(text + _END, encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(description="Append months to the table of daily deals.")
    parser.add_argument("year", type=int, help="the last year to cover")
    extend(TABLE, parser.parse_args().year)


if __name__ == "__main__":
    main()
