"""`daily`: the daily deals."""

import argparse
import datetime

from ..catalog import find_game
from ..daily import daily_deal, daily_series, last_day, parse_date
from ..errors import InputError, quoted
from ..phrase import say, with_commas
from .command import Commands, add_command
from .deal import report_deal
from .number_options import positive_count


def register(commands: Commands) -> None:
    parser = add_command(commands, "daily", say("Show the daily deal."), _run)
    parser.add_argument(
        "rules",
        metavar="RULES",
        help=str(with_commas(game.name for game in daily_series())),
    )
    parser.add_argument(
        "date", metavar="DATE", nargs="?", help=str(say("YYYY-MM-DD (default: today)"))
    )
    parser.add_argument(
        "--days",
        type=positive_count,
        default=1,
        metavar="N",
        help=str(say("so many days, from DATE on")),
    )


def _run(arguments: argparse.Namespace) -> None:
    game = find_game(arguments.rules)
    today = datetime.datetime.now().astimezone().date()
    first = today if arguments.date is None else parse_date(arguments.date)
    daily_deal(game, first)  # Whatever is wrong is said before anything is printed.
    if arguments.days > (last_day() - first).days + 1:
        raise InputError(
            say(
                "{days} days from {first} go past the last daily deal, {last}.",
                days=quoted(arguments.days),
                first=first,
                last=last_day(),
            )
        )
    for day in range(arguments.days):
        report_deal(arguments, daily_deal(game, first + datetime.timedelta(day)))
