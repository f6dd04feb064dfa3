"""A position as text: a line for each pile. docs/commands.md states the grammar.

    Stock: 12 cards            Talon: TS AD 5C 2D        Row 1: -- 7H KS
    Waste: ?? ?? 7H            Foundations: QS           Row 2: -- -- ?? 4D 9C ??
    Foundations: 3H AS         : 8D 2S 5S                …
    Column 1: KD QS            :                         Waste: 5H
    Column 2: <4D> 9S          …                         Stock: 9 cards

Nothing here guesses at an order, as the reader of whole deals does: each pile beside the table has
a label, and what is taken for granted is said.
"""

import re

from ..cards import ACE, KING, RANKS, SUITS, UNSEEN, Card, left_out
from ..deal import Deal
from ..diagram import Diagram, Part, PositionError
from ..errors import InputError, quoted
from ..phrase import Phrase, paragraph, say, say_count
from ..positions import deal_from, most_face_down
from ..rules import AnyGame, Rows
from .pile_lines import CLEARED, FACE_DOWN, REMARK, PileLine, has_wide_gaps, lined_up, pile_lines
from .typed_cards import (
    UNKNOWN,
    StockOrder,
    TypedCard,
    in_cells,
    is_card,
    lacks_suits,
    typed_card,
    typed_foundation,
    typed_position,
)

_MOST_WORDS_PER_CARD = 8
"""With its marks, and the empty places of a table that is typed as it lies."""
_PYSOL_LABELS = ("talon", "foundations", "founds", "fc", "freecells")


def format_position(game: AnyGame, diagram: Diagram[Card], *, ranks_only: bool = False) -> str:
    """The labels are part of the grammar, and so are the same in every language."""
    shape = game.shape

    def spell(card: Card | None, *, is_face_down: bool = False) -> str:
        if card is None or card == UNSEEN:
            return CLEARED if card is None else str(UNSEEN)
        text = RANKS[card.rank - 1] if ranks_only else str(card)
        return f"<{text}>" if is_face_down else text

    def line(label: str, pile: tuple[Card | None, ...], down: int = 0) -> str:
        words = (spell(card, is_face_down=at < down) for at, card in enumerate(pile))
        return f"{label}: {' '.join(words) or CLEARED}"

    lines = [f"Rules: {game.name}"]
    name = "Row" if isinstance(shape.table, Rows) else "Column"
    face_down = diagram.face_down or (0,) * len(diagram.table)
    for number, (pile, down) in enumerate(zip(diagram.table, face_down, strict=True), 1):
        lines.append(line(f"{name} {number}", pile, down))
    if shape.cells:
        lines.append(line("Cells", diagram.cells))
    if shape.has_waste or shape.waste_returns:
        lines.append(line("Waste", diagram.waste))
    if shape.stock_size:
        lines.append(line("Stock", diagram.stock[: (width := stock_width(game))]))
        rest = (diagram.stock[at : at + width] for at in range(width, len(diagram.stock), width))
        lines += (" " * len("Stock: ") + " ".join(map(spell, draw)) for draw in rest)
    if shape.finishes_suits:
        suits = " ".join(SUITS[pile[0].suit] for pile in diagram.foundations)
        lines.append(f"Finished: {suits or CLEARED}")
    elif shape.foundations:
        lines.append(line("Foundations", tuple(pile[-1] for pile in diagram.foundations)))
    else:
        lines.append(line("Gone", tuple(card for card in diagram.gone if card != UNSEEN)))
    if game.passes != 1:
        lines.append(f"Pass: {diagram.pass_number}")
    return "\n".join(lines)


def stock_width(game: AnyGame) -> int:
    """How many of the stock's cards are printed in a line: one draw, if that is a row."""
    return len(game.shape.table.sizes) if game.shape.draws_a_row else game.shape.stock_size


class TypedPosition:
    """`order` and `stock` overrule the text, as they do for a deal."""

    def __init__(
        self,
        game: AnyGame,
        text: str,
        order: str = "",
        stock: StockOrder | None = None,
        first_line: int = 1,
    ) -> None:
        self._game, self._shape, self._order = game, game.shape, order
        self._sizes, self._has_rows = game.shape.table.sizes, isinstance(game.shape.table, Rows)
        self._has_only_columns = bool(game.shape.foundations) and not game.shape.waste_returns
        """Whether cards are played among the columns, with no waste to show that play has begun."""
        self._lines = list(pile_lines(text, first_line))
        self._is_pysol = any(line.label in _PYSOL_LABELS for line in self._lines)
        for line in self._of(Part.FOUNDATIONS):
            if not game.shape.foundations:
                line.part = Part.WASTE if game.shape.has_waste else Part.GONE
        self._join_wrapped_lines()
        self._lined_up = self._rows_lined_up()
        self._table = self._lined_up or self._table_lines()

        self.stock = stock
        """Which end was taken for the top. None if that makes no difference."""
        self.remarks: list[Phrase] = []
        """What `read` took for granted."""
        self.passed_over = {one.number: one.passed_over for one in self._lines if one.passed_over}

    def _of(self, part: str) -> list[PileLine]:
        return [line for line in self._lines if line.part == part]

    def _join_wrapped_lines(self) -> None:
        """A line with no label goes on with the pile above it, if the table can do without it."""
        table = [line for line in self._lines if line.is_of_the_table]
        too_many, pile = len(table) - len(self._sizes), None
        is_elsewhere = any(line.label is not None for line in table)
        for line in self._lines:
            if line.label is not None or not line.words:
                pile = line if line.part in (Part.STOCK, Part.WASTE, Part.GONE) else None
            elif pile and (is_elsewhere or (too_many > 0 and not pile.words)):
                line.part, too_many = pile.part, too_many - 1
            else:
                pile, is_elsewhere = None, True

    def _rows_lined_up(self) -> list[PileLine] | None:
        """Only where columns grow: any other table has few enough gaps to write them out."""
        rows = [line for line in self._lines if line.is_of_the_table]
        may_be_rows = self._order in ("", "rows") and all(line.label is None for line in rows)
        return lined_up(rows, len(self._sizes)) if self._shape.foundations and may_be_rows else None

    def _table_lines(self) -> list[PileLine]:
        """PySolFC writes an empty column as an empty line, so those count where columns lack."""
        lines = [line for line in self._lines if line.is_of_the_table]
        if all(line.index for line in lines):
            return sorted(lines, key=lambda line: line.index or 0)
        lacking = len(self._sizes) - len(lines)
        if self._has_rows or lacking <= 0 or self._is_as_it_lies(lines):
            return lines
        first, last = lines[0].number, lines[-1].number
        above = [one.number for one in self._lines if not one.is_blank and one.number < first]
        since = max(above, default=first)
        blanks = [one for one in self._lines if one.is_blank and one.number > since]
        between = [one for one in blanks if first < one.number < last]
        if len(between) > lacking:  # Then they only space the text out.
            return lines
        around = [one for one in blanks if not first < one.number < last and self._is_pysol]
        return sorted(lines + (between + around)[:lacking], key=lambda line: line.number)

    def _is_as_it_lies(self, lines: list[PileLine]) -> bool:
        """Whether a table of columns is typed in rows."""
        if self._has_rows or not lines:
            return False
        if self._order:
            return self._order == "rows"
        count = len(self._sizes)
        lengths = [len(line.places) for line in lines]
        is_oblong = set(lengths) == {count}
        is_ragged = lengths[:3] == [count] * 3 and lengths == sorted(lengths, reverse=True)
        may_be_rows = self._shape.foundations and (is_ragged or has_wide_gaps(lines))
        if len(lines) != count and (is_oblong or may_be_rows):
            return True
        if is_oblong and self._has_only_columns and any(CLEARED in one.words for one in lines):
            return True  # It is square, but nobody pads columns.
        return bool(self._lined_up) or any((line.label or "").endswith("row") for line in lines)

    # Whether the text is meant for this game.

    def names_its_piles(self) -> bool:
        """Whether it has a line for a pile that few games have."""
        has_cells = bool(self._shape.cells and self._of(Part.CELLS))
        return has_cells or self._lists_finished_suits()

    def _lists_finished_suits(self) -> bool:
        return self._shape.finishes_suits and any(one.lists_finished_suits for one in self._lines)

    def has_labels(self) -> bool:
        """Whether it has a line for any pile beside the table."""
        return any(self._of(part) for part in Part if part is not Part.TABLE)

    @property
    def lengths(self) -> list[int]:
        """How many cards each line of the table has."""
        return [len(line.places) - line.places.count(CLEARED) for line in self._table]

    # Whether the text is meant as a position, sound or not.

    def is_under_way(self) -> bool:
        """A deal with a slip in it is not, so that the slip is told and not played."""
        if self._says_so() or self._is_after_one_pass():
            return True
        if not self._shape.foundations:
            return self._has_lost_cards()
        try:
            return bool(self.read().outline)
        except InputError:
            return False

    def _says_so(self) -> bool:
        """By a line or a mark that no fresh deal has."""
        begun = [Part.GONE, Part.FOUNDATIONS, *([Part.WASTE] if self._shape.waste_returns else [])]
        begun += [Part.CELLS] if self._shape.cells else []
        words = (word for part in begun for line in self._of(part) for word in line.places)
        return (
            any(is_card(word) and typed_card(word, "").rank for word in words)
            or any(line.label == "gone" for line in self._lines)
            or any(line.words and line.words[0].isdigit() for line in self._of(Part.PASS))
            or self._has_cleared_places()
            or self._has_other_columns()
        )

    def _has_other_columns(self) -> bool:
        """A slip changes at most two."""
        lengths, sizes = self.lengths, list(self._sizes)
        if not self._has_only_columns:
            return False
        if self._lined_up:
            columns = zip(*(row.places for row in self._lined_up), strict=True)
            return [len(column) - column.count(CLEARED) for column in columns] != sizes
        if len(lengths) != len(sizes) or not self.has_labels():
            return False
        if max(lengths) == 1 or lengths == sizes[::-1]:
            return False
        words = (word for line in self._table for word in line.places if word != CLEARED)
        changes = [now - then for now, then in zip(lengths, sizes, strict=True)]
        is_numbered = set(changes) == {1}  # or each line starts with its count
        return all(map(is_card, words)) and not is_numbered and sum(map(bool, changes)) > 2

    def _has_cleared_places(self) -> bool:
        """A dash may also just stand between cards. Then the lines are too long."""
        if self._lined_up or not any(CLEARED in line.words for line in self._table):
            return False
        if not self._has_rows:
            return self._is_as_it_lies(self._table)
        lengths, sizes = [len(line.places) for line in self._table], list(self._sizes)
        alike = sum(one == other for one, other in zip(lengths, sizes, strict=False))
        return lengths in ([sum(sizes)], sizes[::-1]) or 2 * alike >= len(lengths)

    def _has_lost_cards(self) -> bool:
        """A slip shortens one pile, and play several. PySolFC makes no slips."""
        stock, waste = self._of(Part.STOCK), self._of(Part.WASTE)
        held = self.lengths
        lost = [size - now for now, size in zip(held, self._sizes, strict=False)]
        if not (stock or waste) or not 0 < len(held) <= len(self._sizes) or min(lost) < 0:
            return False
        if stock and not stock[-1].text.rstrip().endswith("?"):  # A deal's may be cut short so.
            in_stock = sum(len(line.places) for line in self._counted(stock))
            lost.append(max(self._shape.stock_size - in_stock, 0))
        elif not stock and self._is_pysol and any(lost):
            lost.append(self._shape.stock_size)
        is_printed = self._is_pysol and bool(waste) and len(held) == len(self._sizes)
        if is_printed and sum(lost) == 1:
            return self._is_pysol_after_one_move()
        return sum(map(bool, lost)) > 1 or (is_printed and sum(lost) > 1)

    def _is_pysol_after_one_move(self) -> bool:
        """Only with both of its labels, and if that move could have been made."""
        if not {"talon", "foundations"} <= {line.label for line in self._lines}:
            return False
        try:
            now = self.read().diagram
        except InputError:
            return False
        if len(now.stock) < self._shape.stock_size:
            return True
        table = tuple(
            pile + now.waste * (size - len(pile))
            for pile, size in zip(now.table, self._sizes, strict=True)
        )
        missing = left_out(now.cards(), self._game.deck)
        if len(missing) != 1:
            return False
        dealt = deal_from(self._game, now._replace(table=table, waste=tuple(missing), gone=()))
        return any(move.cards == now.waste for move in self._game.legal_moves(dealt.start))

    def _face_up_row(self) -> list[int]:
        return [place for place in self._game.face_up_places if place in self._shape.table_places]

    def _is_after_one_pass(self) -> bool:
        """The table's face-up cards, and then every card that was turned, the waste's first."""
        shape, row = self._shape, len(self._face_up_row())
        if not shape.has_waste or row == len(shape.table_places) or self._of(Part.WASTE):
            return False
        lines = [line for line in (*self._table, *self._of(Part.STOCK)) if line.words]
        words = [word for line in lines for word in line.places]
        if len(words) != row + 1 + shape.stock_size or not all(map(is_card, words)):
            return False
        first, *others = (len(line.places) for line in lines)
        return not others or (first == row and others[0] != row - 1)  # and not a next row up

    # Reading it.

    def read(self) -> Deal:
        self.remarks, size = [], len(self._game.deck)
        if sum(len(line.words) for line in self._lines) > _MOST_WORDS_PER_CARD * size:
            raise InputError(say("There are far more than {size} cards here.", size=size))
        diagram = self._after_one_pass() if self._is_after_one_pass() else self._diagram()
        try:
            deal = typed_position(self._game, diagram)
        except PositionError as error:
            raise self._with_its_line(error) from None
        if count := len(deal.unnamed_gone):
            self.remarks.append(
                say_count("One card has gone unnamed.", "{count} cards have gone unnamed.", count)
            )
        if lacks_suits(self._game, diagram.cards()):
            self.remarks.append(say("Suits do not matter here, so they were made up."))
        return deal

    def _with_its_line(self, error: PositionError) -> PositionError:
        if not error.locations or self._is_as_it_lies(self._table):
            return error
        if len({location.part for location in error.locations if location.at is None}) > 1:
            return error  # It is in no one line.
        part, pile, _ = error.locations[0]
        lines = (self._table[pile:] or self._table[-1:]) if part is Part.TABLE else self._of(part)
        see = say("See line {line}.", line=lines[0].number) if lines else ""
        return PositionError(paragraph([error.words, see]), *error.locations)

    def _after_one_pass(self) -> Diagram[TypedCard]:
        row, dealt = self._face_up_row(), self._game.dealt_places
        cards = _cards_of([*self._table, *self._of(Part.STOCK)])
        self.remarks.append(say("Read as the bottom row, and then every card that was drawn."))
        cards[len(row) :] = self._from_the_top(cards[len(row) :])
        known = dict(zip((*row, *dealt.waste, *dealt.stock), cards, strict=True))
        return dealt.relabel(lambda place: known.get(place, UNKNOWN))

    def _diagram(self) -> Diagram[TypedCard]:
        self.remarks.append(say("Read as a game under way."))
        table = self._rows() if self._has_rows else self._columns()
        waste, gone = self._pile(Part.WASTE), self._pile(Part.GONE)
        if any(line.says_top_last() is False for line in self._of(Part.WASTE)):
            waste.reverse()
        if self._shape.has_waste:
            waste, gone = waste[-1:], gone + waste[:-1]
        cells = [card for line in self._of(Part.CELLS) for card in line.cards()]
        diagram = Diagram(
            table=tuple(map(tuple, table)),
            face_down=tuple(map(_face_down, table)) if most_face_down(self._game) else (),
            waste=tuple(waste),
            stock=tuple(self._from_the_top(self._pile(Part.STOCK))),
            foundations=tuple(map(typed_foundation, self._foundation_tops())),
            cells=in_cells(self._game, cells),
            gone=tuple(gone),
            pass_number=self._pass_number(),
        )
        if self._shape.stock_size and not self._of(Part.STOCK):
            return diagram._replace(stock=self._stock_left_out(diagram))
        return diagram._replace(waste=self._buried_left_out(diagram) + diagram.waste)

    def _foundation_tops(self) -> list[TypedCard]:
        lines = self._of(Part.FOUNDATIONS)
        tops = _tops(_cards_of(lines))
        if not self._shape.finishes_suits:
            return tops
        if self._game.needs_suits and any(top.suit is None for top in tops):
            fault = say(
                "Line {line} must say which suits are finished, such as “Finished: S S H”.",
                line=lines[0].number,
            )
            raise InputError(fault)
        # A suit leaves with its ace on top, and PySolFC writes that.
        return [top._replace(rank=KING) if top.rank == ACE else top for top in tops]

    def _rows(self) -> list[list[TypedCard | None]]:
        """Those at the end may be left out once they are cleared."""
        rows = [line.cards() for line in self._table]
        if list(map(len, rows)) == [sum(self._sizes)]:
            return [rows[0][pile.start : pile.stop] for pile in self._shape.piles]
        if rows and len(rows[0]) > len(rows[-1]) == self._sizes[0] and any(rows[-1]):
            self.remarks.append(say("The rows are read from the bottom."))
            rows, self._table = rows[::-1], self._table[::-1]
        else:
            self._check_numbers()
        for at, size in enumerate(self._sizes):
            if at == len(rows) or not any(rows[at]):
                rows[at : at + 1] = [[None] * size]
            elif len(rows[at]) != size:
                raise _needs_places(self._table[at], size)
        return rows

    def _columns(self) -> list[list[TypedCard | None]]:
        if self._order not in ("", "rows", "columns"):
            name = quoted(self._order)
            raise InputError(say("A position is typed in rows or columns, not {name}.", name=name))
        self._check_numbers()
        count, columns = len(self._sizes), [line.cards() for line in self._table]
        if self._is_as_it_lies(self._table):
            if short := next((one for one in self._table if len(one.places) != count), None):
                raise _needs_places(short, count)
            self.remarks.append(say("The table is read in rows, as it lies."))
            columns = list(map(list, zip(*columns, strict=True)))
        elif len(columns) < count and self._is_pysol and (columns or self._has_only_columns):
            first = len(columns) + 1
            self.remarks.append(say("From column {first} on, the table is empty.", first=first))
            columns += ([] for _ in range(count - len(columns)))
        elif len(columns) != count:
            raise InputError(
                say(
                    "{game} has {count} columns, not {found}. "
                    "Write a line for each, with -- for an empty one.",
                    game=self._game.title,
                    count=count,
                    found=len(columns),
                )
            )
        for column in columns:
            while column and column[-1] is None:
                column.pop()
        return columns

    def _check_numbers(self) -> None:
        for due, line in enumerate(self._table, 1):
            if line.index not in (None, due):
                raise InputError(
                    say(
                        "Line {line} is numbered {found}, where {due} is due.",
                        line=line.number,
                        found=line.index,
                        due=due,
                    )
                )

    def _pile(self, part: Part) -> list[TypedCard]:
        lines = self._of(part)
        if part is Part.WASTE and self._shape.has_waste:
            return _cards_of(lines)
        cards = _cards_of(self._counted(lines))
        if len(cards) == 1 and cards[0].text.isdigit() and part is Part.STOCK:
            raise InputError(
                say(
                    "{card} could be a card or a count. Write “{text} cards”, or add its suit.",
                    card=cards[0],
                    text=cards[0].text,
                )
            )
        return cards

    def _counted(self, lines: list[PileLine]) -> list[PileLine]:
        """A pile that is just a number has so many unknown cards, unless that could be a rank."""
        if len(lines) != 1:
            return lines
        (line,) = lines
        if self._shape.draws_a_row and (draws := line.draws_left) is not None:
            return [PileLine(line.number, words=[str(UNSEEN)] * draws * len(self._sizes))]
        words = line.places or re.findall(r"\d+", line.aside)[:1]
        if len(words) != 1 or not re.fullmatch("[0-9]{1,2}", words[0]):
            return lines
        cards = (word for one in self._table for word in one.places if is_card(word))
        has_suits = any(typed_card(word, "").suit is not None for word in cards)
        if line.places and 1 <= int(words[0]) <= KING and not has_suits:
            return lines
        return [PileLine(line.number, words=[str(UNSEEN)] * int(words[0]))]

    def _from_the_top(self, stock: list[TypedCard]) -> list[TypedCard]:
        if len(stock) < 2 or not any(card.rank for card in stock):
            self.stock = None
            return stock
        remarks = [line for line in self._of(REMARK) if re.search("(?i)stock|talon", line.aside)]
        is_top_last = any(line.says_top_last() for line in self._of(Part.STOCK) + remarks)
        self.stock = self.stock or (StockOrder.TOP_LAST if is_top_last else StockOrder.TOP_FIRST)
        if self.stock is StockOrder.TOP_LAST:
            self.remarks.append(say("The stock is read with its top card last."))
            return stock[::-1]
        self.remarks.append(say("The stock is read with its top card first."))
        return stock

    def _stock_left_out(self, diagram: Diagram[TypedCard]) -> tuple[TypedCard, ...]:
        if self._shape.foundations:  # Every other card has its place, so the rest are the stock.
            rest = len(self._game.deck) - len(diagram.cards())
            is_uneven = self._shape.draws_a_row and rest % len(self._sizes)
            if is_uneven or not 0 < rest <= self._shape.stock_size:
                return ()
            self.remarks.append(say("The stock is taken to hold the other {count}.", count=rest))
            return (UNKNOWN,) * rest
        if not self._is_pysol:
            raise InputError(say("The stock is missing. Write “Stock: 12 cards”, or “Stock: --”."))
        self.remarks.append(say("The stock is taken to be empty."))
        return ()

    def _buried_left_out(self, diagram: Diagram[TypedCard]) -> tuple[TypedCard, ...]:
        """With a stock that is only counted, the cards that show of the waste will do."""
        shape, rest = self._shape, len(self._game.deck) - len(diagram.cards())
        is_by_eye = (
            diagram.waste
            and all(card.rank for card in diagram.waste)
            and not any(card.rank for card in diagram.stock)
            and not all(card.rank for card in diagram.cards())
        )
        room = shape.stock_size - len(diagram.stock + diagram.waste)
        if not (shape.foundations and shape.waste_returns and is_by_eye and 0 < rest <= room):
            return ()
        self.remarks.append(
            say_count(
                "One more card is taken to lie buried in the waste.",
                "{count} more cards are taken to lie buried in the waste.",
                rest,
            )
        )
        return (UNKNOWN,) * rest

    def _pass_number(self) -> int:
        for line in self._of(Part.PASS):
            if not (found := re.match(r"\W*([0-9]{1,9})", line.text)):
                raise InputError(say("Line {line} needs the number of the pass.", line=line.number))
            return int(found[1])
        if self._game.passes != 1:
            self.remarks.append(say("It is taken to be the first pass. If not, add “Pass: 2”."))
        return 1


def _cards_of(lines: list[PileLine]) -> list[TypedCard]:
    return [card for line in lines for card in line.cards() if card]


def _tops(cards: list[TypedCard]) -> list[TypedCard]:
    """Of the foundations, each of which may also be written out from its ace."""
    piles: list[list[TypedCard]] = []
    for card in cards:
        ace = piles[-1][0] if piles else UNKNOWN
        if ace.rank == ACE and (card.rank, card.suit) == (len(piles[-1]) + 1, ace.suit):
            piles[-1].append(card)
        elif card.rank:
            piles.append([card])
    return [pile[-1] for pile in piles]


def _face_down(column: list[TypedCard | None]) -> int:
    """Up to the last card that is marked so, or is unknown and has another on it."""
    count = 0
    for at, card in enumerate(column, 1):
        if card and (card.marks == FACE_DOWN or (not card.rank and at < len(column))):
            count = at
    return count


def _needs_places(line: PileLine, count: int) -> InputError:
    return InputError(
        say_count(
            "Line {line} needs one place, but has {found}.",
            "Line {line} needs {count} places, but has {found}. Write -- for each cleared one.",
            count,
            line=line.number,
            found=len(line.places),
        )
    )
