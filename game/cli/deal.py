"""`deal`: the layout of a numbered deal."""

import argparse

from ..catalog import find_game
from ..deal import Deal, layout_to_json, numbered
from ..shuffle import parse_number
from .command import Commands, add_command, report


def register(commands: Commands) -> None:
    parser = add_command(commands, "deal", "Show a numbered deal.", _run)
    parser.add_argument("rules", metavar="RULES", help="a rule set, such as klondike-draw3")
    parser.add_argument("number", metavar="NUMBER", help="from 1 to 999999999999")


def _run(arguments: argparse.Namespace) -> None:
    report_deal(arguments, numbered(find_game(arguments.rules), parse_number(arguments.number)))


def report_deal(arguments: argparse.Namespace, deal: Deal) -> None:
    layout = layout_to_json(deal)
    data = {"rules": deal.game.name, "number": deal.number, **layout}
    heading = f"{deal.game.full_title}, deal {deal.number}"
    if deal.date:
        data["date"] = deal.date.isoformat()
        heading += f" (daily of {deal.date})"
    rows = [row for name, part in layout.items() for row in _rows(name, part)]
    report(arguments, data, "\n".join([heading, *rows]))


def _rows(name: str, part: object) -> list[str]:
    if not isinstance(part, list):
        return [f"  {name:<9} {part}"]
    if isinstance(part[0], list):
        return [row for at, pile in enumerate(part, 1) for row in _rows(f"column {at}", pile)]
    return _rows(name, " ".join(part))
