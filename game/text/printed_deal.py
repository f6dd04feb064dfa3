"""A deal as the command line prints it, for people or as JSON, and its heading read back."""

import re
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import pairwise

from .. import phrase
from ..cards import UNSEEN, Card
from ..catalog import CATALOG
from ..deal import Deal
from ..diagram import Diagram
from ..language import Language
from ..phrase import Phrase, say, speaking
from ..rules import AnyGame, Columns
from .pile_lines import RULES_LINE
from .position_text import format_position, stock_width

_ENGLISH = Language()
_HEADING = re.compile(r"(.{1,80}?)(?:,\s\w+\s([1-9][0-9]{0,19})(?:\s\(.*\))?)?")


def format_deal(deal: Deal) -> str:
    if deal.outline:
        return format_position(deal.game, deal.diagram)
    return "\n".join(
        [str(_heading(deal)), *(f"  {name:<9} {cards}" for name, cards in _piles(deal))]
    )


def _games_by_title() -> dict[str, AnyGame]:
    """In the player's language, and in English, as the command line prints them."""
    return _titles_in(phrase.language) | _titles_in(_ENGLISH)


@cache
def _titles_in(language: Language) -> dict[str, AnyGame]:
    with speaking(language):
        return {str(game.full_title): game for game in CATALOG.values()}


def heading_of(text: str) -> tuple[AnyGame, int | None] | None:
    """The rules that a line of the text names, with the deal's number if it has one."""
    if (named := RULES_LINE.search(text)) and named[1].lower() in CATALOG:
        return CATALOG[named[1].lower()], None
    titles = _games_by_title()
    for line in map(str.strip, text.splitlines()):
        if line in titles:
            return titles[line], None
        if (found := _HEADING.fullmatch(line)) and found[1] in titles:
            return titles[found[1]], int(found[2])
    return None


def each_printed(text: str) -> Iterator[tuple[int, str]]:
    """The text cut before each further numbered heading, with the number of each piece's line."""
    titles = "|".join(map(re.escape, _games_by_title()))
    starts = [
        found.start() for found in re.finditer(rf"(?m)^({titles}),\s\w+\s\d+(\s\(.*)?$", text)
    ]
    line = 1
    for start, end in pairwise([0, *starts[1:], len(text)]):
        yield line, text[start:end]
        line += text.count("\n", start, end)


def _heading(deal: Deal) -> Phrase:
    game, number = deal.game.full_title, deal.number
    if deal.date:
        return say(
            "{game}, deal {number} (daily of {date})", game=game, number=number, date=deal.date
        )
    return say("{game}, deal {number}", game=game, number=number) if number else game


def _piles(deal: Deal) -> Iterator[tuple[str, object]]:
    for name, part in layout_to_json(deal).items():
        if not isinstance(part, list):
            yield name, part
        elif isinstance(part[0], list):
            for at, pile in enumerate(part, 1):
                yield str(say("column {column}", column=at)), " ".join(pile)
        else:
            width = stock_width(deal.game) if name == "stock" else len(part)
            for at in range(0, len(part), width):
                yield "" if at else name, " ".join(part[at : at + width])


def layout_to_json(deal: Deal) -> dict[str, object]:
    if deal.outline:
        return diagram_to_json(deal.game, deal.diagram)
    shape, cards = deal.game.shape, list(map(str, deal.layout))
    parts: dict[str, object] = {}
    if isinstance(shape.table, Columns):
        parts[shape.table.key] = [[cards[place] for place in pile] for pile in shape.piles]
    else:
        parts[shape.table.key] = [cards[place] for place in shape.table_places]
    if shape.has_waste:
        parts["waste"] = cards[shape.waste_places.start]
    if shape.stock_size:
        parts["stock"] = [cards[place] for place in shape.stock_places]
    return parts


def diagram_to_json(game: AnyGame, diagram: Diagram[Card]) -> dict[str, object]:
    """A layout's keys, and those that a position adds."""

    def spelled(pile: Iterable[Card | None]) -> list[str | None]:
        return [card and str(card) for card in pile]

    shape, parts = game.shape, dict[str, object]()
    if isinstance(shape.table, Columns):
        parts[shape.table.key] = list(map(spelled, diagram.table))
    else:
        parts[shape.table.key] = spelled(shape.by_place(diagram.table))
    if diagram.face_down:
        parts["face_down"] = list(diagram.face_down)
    if shape.cells:
        parts["cells"] = spelled(diagram.cells)
    if shape.has_waste or shape.waste_returns:
        parts["waste"] = str(diagram.waste[-1]) if shape.has_waste else spelled(diagram.waste)
    if shape.stock_size:
        parts["stock"] = spelled(diagram.stock)
    if shape.foundations:
        parts["foundations"] = spelled(pile[-1] for pile in diagram.foundations)
    else:
        parts["gone"] = spelled(card for card in diagram.gone if card != UNSEEN)
    if game.passes != 1:
        parts["pass"] = diagram.pass_number
    return parts
