"""`deal`: the layout of a numbered deal."""

import argparse

from ..catalog import find_game
from ..deal import Deal, layout_to_json, numbered
from ..shuffle import LAST_NUMBER, parse_number
from ..wording.language import say
from .command import Commands, add_command, add_rules_argument, report


def register(commands: Commands) -> None:
    parser = add_command(commands, "deal", say("Show a numbered deal."), _run)
    add_rules_argument(parser)
    parser.add_argument("number", metavar="NUMBER", help=say("from 1 to {last}", last=LAST_NUMBER))


def _run(arguments: argparse.Namespace) -> None:
    report_deal(arguments, numbered(find_game(arguments.rules), parse_number(arguments.number)))


def report_deal(arguments: argparse.Namespace, deal: Deal) -> None:
    layout = layout_to_json(deal)
    data = {"rules": deal.game.name, "number": deal.number, **layout}
    game, number = deal.game.full_title, deal.number
    heading = say("{game}, deal {number}", game=game, number=number)
    if deal.date:
        data["date"] = deal.date.isoformat()
        heading = say(
            "{game}, deal {number} (daily of {date})", game=game, number=number, date=deal.date
        )
    rows = [row for name, part in layout.items() for row in _rows(name, part)]
    report(arguments, data, "\n".join([heading, *rows]))


def _rows(name: str, part: object) -> list[str]:
    if not isinstance(part, list):
        return [f"  {name:<9} {part}"]
    if isinstance(part[0], list):
        piles = ((say("column {column}", column=at), pile) for at, pile in enumerate(part, 1))
        return [row for column, pile in piles for row in _rows(column, pile)]
    return _rows(name, " ".join(part))
