"""Deals in JSON: an object on each line, indented objects, or an array of them."""

import json
import re
from collections.abc import Iterator, Mapping

from ..catalog import find_game
from ..deal import Deal, Dealt, numbered_as_typed
from ..diagram import Diagram
from ..errors import InputError, quoted
from ..moves import DRAW
from ..phrase import Phrase, Words, say, say_count, with_commas
from ..positions import location_name, most_face_down
from ..rules import AnyGame, Columns, Rows
from ..session import Session
from .deal_text import check_size
from .guarded_json import GuardedDecoder, TooDeepError
from .pile_lines import CLEARED
from .printed_deal import layout_to_json
from .typed_cards import (
    TypedCard,
    in_cells,
    lacks_suits,
    real_cards,
    typed_card,
    typed_foundation,
    typed_position,
)

_NEXT_VALUE = re.compile(r"(?:[\s,\ufeff]+|(?:#|//|```).*)*+")
"""What may stand between deals: commas, comments, a chat's fence, and a joined file's BOM."""
_EXACT_FLOATS = 2**53


def is_json(text: str) -> bool:
    """Whether it holds an object. A mere list of cards is a typed-in deal."""
    return bool(re.search(r'\A\s*+\{|\{\s*+"', text))


def json_entries(text: str) -> Iterator[tuple[Phrase, object]]:
    """What should each be a deal, with its place in words."""
    decoder, line, counted_to, end = GuardedDecoder(), 1, 0, 0
    while (start := _skip(text, end)) < len(text):
        line, counted_to = line + text.count("\n", counted_to, start), start
        where = say("line {line}", line=line)
        try:
            value, end = _decode(decoder, text, start)
        except InputError as error:
            raise fault_at(where, error) from None
        if isinstance(value, list) and value and isinstance(value[0], dict):
            for number, entry in enumerate(value, 1):
                yield say("line {line}, deal {number}", line=line, number=number), entry
        else:
            yield where, value


def fault_at(where: Words, fault: object) -> InputError:
    return InputError(say("{place}: {fault}", place=where, fault=fault))


def session_from_json(fields: object, default: AnyGame | None) -> Session:
    """With its moves played."""
    if not isinstance(fields, dict):
        raise InputError(say('A deal is a JSON object, with "rules" and a "number" or a layout.'))
    game = default if fields.get("rules") is None else find_game(fields["rules"])
    if game is None:
        raise InputError(say('"rules" is missing. A deal has that, and a "number" or a layout.'))
    moves = fields.get("moves")
    if not isinstance(moves, list | None):
        raise InputError(say('"moves" must be a list, not {value}.', value=quoted(moves)))
    line = list(map(game.notation.parse, moves or ()))
    return Session(_deal(game, fields, needs_suits=any(move != DRAW for move in line)), line)


def dealt_from_json(fields: object) -> Dealt:
    """How the deal was chosen."""
    name = fields.get("dealt") if isinstance(fields, dict) else None
    try:
        return Dealt.RANDOM if name is None else Dealt(str(name).strip().lower())
    except ValueError:
        raise InputError(
            say(
                '"dealt" cannot be {value}. It is one of: {names}.',
                value=quoted(name),
                names=with_commas(Dealt),
            )
        ) from None


def _skip(text: str, start: int) -> int:
    found = _NEXT_VALUE.match(text, start)
    return found.end() if found else start


def _decode(decoder: json.JSONDecoder, text: str, start: int) -> tuple[object, int]:
    is_one_deal = not re.compile(r"\[\s*+\{").match(text, start)
    if is_one_deal:
        line_end = text.find("\n", start)
        check_size(text[start : None if line_end < 0 else line_end])
    try:
        value, end = decoder.raw_decode(text, start)
    except json.JSONDecodeError as error:
        raise InputError(
            say(
                "Not JSON. {cause}: line {line}, column {column}.",
                cause=error.msg,
                line=error.lineno,
                column=error.colno,
            )
        ) from None
    except TooDeepError:
        raise
    except ValueError:
        raise InputError(say("It holds too large a value to be a deal.")) from None
    if is_one_deal:
        check_size(text[start:end])
    return value, end


def _deal(game: AnyGame, fields: dict[str, object], *, needs_suits: bool) -> Deal:
    if any(key in fields for key in game.shape.keys):
        return layout_from_json(game, fields, needs_suits=needs_suits)
    if "number" not in fields:
        raise InputError(
            say('Give either "number" or a layout ({keys}).', keys=", ".join(game.shape.keys))
        )
    number = fields["number"]
    if isinstance(number, float) and number >= _EXACT_FLOATS:
        raise InputError(
            say('"number" has lost its last digits. Write it in full, or as a string.')
        )
    whole = int(number) if isinstance(number, float) and number.is_integer() else number
    if not isinstance(whole, int | str):
        raise InputError(
            say('"number" must be a whole number, not {value}.', value=quoted(json.dumps(number)))
        )
    return numbered_as_typed(game, str(whole))


def layout_from_json(
    game: AnyGame, parts: Mapping[str, object], *, needs_suits: bool = False
) -> Deal:
    """Where suits do not matter a rank will do, unless moves are to name the cards."""
    diagram = _read_position(game, parts) if _is_position(game, parts) else None
    cards = diagram.cards() if diagram else tuple(_read_layout(game, parts))
    if needs_suits and lacks_suits(game, cards):
        raise InputError(say("The moves name cards by their suits, so the layout needs them too."))
    return typed_position(game, diagram) if diagram else Deal(game, real_cards(game, cards))


def place_in_layout(deal: Deal, place: int) -> Words:
    """In the words of the JSON form: `"stock", card 3`."""
    game = deal.game
    if deal.outline:
        return location_name(game, next(at for at, one in deal.outline.located() if one == place))
    cards = list(_read_layout(game, layout_to_json(Deal(game, game.deck))))
    return cards[place].where


def _read_layout(game: AnyGame, parts: Mapping[str, object]) -> Iterator[TypedCard]:
    def part(key: str) -> object:
        if key not in parts:
            raise InputError(say('A {game} layout needs "{key}".', game=game.title, key=key))
        return parts[key]

    shape = game.shape
    key, sizes = shape.table.key, shape.table.sizes
    if isinstance(shape.table, Columns):
        for index, pile in enumerate(_columns(f'"{key}"', part(key), len(sizes))):
            column = say("Column {column} of {part}", column=index + 1, part=json.dumps(key))
            yield from _read_pile(column, pile, sizes[index])
    else:
        yield from _read_pile(f'"{key}"', part(key), sum(sizes))
    if shape.has_waste:
        yield typed_card(str(part("waste")).strip(), '"waste"')
    if shape.stock_size:
        yield from _read_pile('"stock"', part("stock"), shape.stock_size)


def _read_pile(name: Words, pile: object, size: int) -> Iterator[TypedCard]:
    if not isinstance(pile, list):
        raise InputError(
            say_count(
                "{part} must be a list of {count} card.",
                "{part} must be a list of {count} cards.",
                size,
                part=name,
            )
        )
    if len(pile) != size:
        raise InputError(
            say_count(
                "{part} must have {count} card, but has {found}.",
                "{part} must have {count} cards, but has {found}.",
                size,
                part=name,
                found=len(pile),
            )
        )
    for number, card in enumerate(pile, 1):
        yield typed_card(str(card).strip(), say("{part}, card {number}", part=name, number=number))


def _columns(name: str, part: object, count: int) -> list[object]:
    if not isinstance(part, list):
        raise InputError(
            say_count(
                "{part} must be a list of {count} column.",
                "{part} must be a list of {count} columns.",
                count,
                part=name,
            )
        )
    if len(part) != count:
        raise InputError(
            say_count(
                "{part} must have {count} column, but has {found}.",
                "{part} must have {count} columns, but has {found}.",
                count,
                part=name,
                found=len(part),
            )
        )
    return part


# A position.

_EMPTY = (None, "", "-", CLEARED)


def _is_position(game: AnyGame, parts: Mapping[str, object]) -> bool:
    """A layout that merely lacks a card is a deal with a slip in it. Play shortens more piles."""
    shape = game.shape
    keys = {"foundations" if shape.foundations else "gone"}
    keys |= {"face_down"} if most_face_down(game) else set()
    keys |= {"cells"} if shape.cells else set()
    keys |= {"pass"} if game.passes != 1 else set()
    if any(parts.get(key) is not None for key in keys):
        return True
    if shape.waste_returns and parts.get("waste"):
        return True
    table, stock = parts.get(shape.table.key), parts.get("stock")
    if not isinstance(table, list) or shape.foundations:
        return False
    short = [isinstance(stock, list) and len(stock) < shape.stock_size]
    if isinstance(shape.table, Rows):
        short += (card in _EMPTY for card in table)
    else:
        piles = zip(table, shape.table.sizes, strict=False)
        short += (isinstance(pile, list) and len(pile) < size for pile, size in piles)
    return sum(short) > 1


def _read_position(game: AnyGame, parts: Mapping[str, object]) -> Diagram[TypedCard]:
    shape = game.shape
    key, sizes = shape.table.key, shape.table.sizes
    for needed in shape.keys:
        if needed not in parts:
            raise InputError(say('A {game} layout needs "{key}".', game=game.title, key=needed))

    def pile(key: str) -> tuple[TypedCard, ...]:
        value = parts.get(key) or []
        return tuple(
            filter(None, _places(f'"{key}"', [value] if isinstance(value, str) else value))
        )

    if isinstance(shape.table, Columns):
        table = tuple(
            _places(say("Column {column} of {part}", column=number, part=json.dumps(key)), column)
            for number, column in enumerate(_columns(f'"{key}"', parts[key], len(sizes)), 1)
        )
    elif len(places := _places(f'"{key}"', parts[key])) == sum(sizes):
        table = tuple(places[row.start : row.stop] for row in shape.piles)
    else:
        raise InputError(
            say(
                '"{key}" must have {count} places, with null for a cleared one, but has {found}.',
                key=key,
                count=sum(sizes),
                found=len(places),
            )
        )
    waste, gone = pile("waste"), pile("gone")
    if shape.has_waste:
        waste, gone = waste[-1:], gone + waste[:-1]
    face_down = parts.get("face_down") if most_face_down(game) else []
    if not isinstance(face_down, list) or len(face_down) != len(most_face_down(game)):
        raise InputError(say('"face_down" must be a list with a count for each column.'))
    cells = _places('"cells"', parts.get("cells") or [])
    return Diagram(
        table=table,
        face_down=tuple(_count("face_down", count) for count in face_down),
        waste=waste,
        stock=pile("stock"),
        foundations=tuple(typed_foundation(top) for top in pile("foundations") if top.rank),
        cells=in_cells(game, cells),
        gone=gone,
        pass_number=1 if parts.get("pass") is None else _count("pass", parts["pass"]),
    )


def _places(name: Words, pile: object) -> tuple[TypedCard | None, ...]:
    if not isinstance(pile, list):
        raise InputError(say("{part} must be a list of cards.", part=name))
    return tuple(
        None
        if card in _EMPTY
        else typed_card(str(card).strip(), say("{part}, card {number}", part=name, number=number))
        for number, card in enumerate(pile, 1)
    )


def _count(key: str, value: object) -> int:
    if not (found := re.fullmatch(r"([0-9]{1,9})(\.0)?", str(value).strip())):
        raise InputError(
            say('"{key}" needs a whole number, not {value}.', key=key, value=quoted(value))
        )
    return int(found[1])
