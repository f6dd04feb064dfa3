"""The rules of Golf. These are its places; a column's last card is its uncovered one.

0   5  10  15  20  25  30
1   6  11  16  21  26  31
2   7  12  17  22  27  32
3   8  13  18  23  28  33
4   9  14  19  24  29  34
"""

from ...cards import KING, Card, Cards
from ...moves import Move
from ...phrase import NOTHING, Phrase, say
from ...rules import OPEN, Columns, Option, Shape, Tally
from ..streaks.rules import StreakGame, StreakPosition, Tableau, streak_tally

WIDTH, HEIGHT = 7, 5

COLUMNS = Tableau(
    [(place + 1,) if (place + 1) % HEIGHT else () for place in range(WIDTH * HEIGHT)],
    is_face_up=True,
)


class GolfPosition(StreakPosition):
    __slots__ = ()
    tableau = COLUMNS


def columns_of(position: StreakPosition) -> list[Cards]:
    """Each with its buried card first."""
    starts = COLUMNS.places[::HEIGHT]
    return [tuple(filter(None, position.table[start : start + HEIGHT])) for start in starts]


_WRAP, _NO_WRAP, _DEAD_KING = _KINGS = "", "-nowrap", "-deadking"

_VARIANTS = {
    _WRAP: (NOTHING, say("face up")),
    _NO_WRAP: (say("aces low"), say("aces low, face up")),
    _DEAD_KING: (say("kings block"), say("kings block, face up")),
}
_RULES = {
    _WRAP: say("In this Golf, kings and aces connect."),
    _NO_WRAP: say("In this Golf, kings and aces do not connect."),
    _DEAD_KING: say("In this Golf, nothing goes on a king."),
}


class Golf(StreakGame):
    family = "golf"
    title = say("Golf")
    options = (
        Option(
            say("Kings and aces"),
            {_WRAP: say("Connect"), _NO_WRAP: say("Aces low"), _DEAD_KING: say("Kings block")},
        ),
        OPEN,
    )
    shape = Shape(
        Columns("tableau", (HEIGHT,) * WIDTH), has_waste=True, stock_size=COLUMNS.stock_size
    )
    position_type = GolfPosition

    def __init__(self, kings: str, *, is_open: bool) -> None:
        dead_ranks = (KING,) if kings == _DEAD_KING else ()
        super().__init__(wraps=kings == _WRAP, dead_ranks=dead_ranks, is_open=is_open)
        self.name = self._name_with(kings)
        face_down, dealt_open = _VARIANTS[kings]
        self.variant = dealt_open if is_open else face_down
        self.disputed_rule = _RULES[kings]

    def arrange(self, deck: Cards) -> Cards:
        """The cards are dealt in rows, and a layout lists them by column."""
        rows, rest = deck[: WIDTH * HEIGHT], deck[WIDTH * HEIGHT :]
        return (*(card for column in range(WIDTH) for card in rows[column::WIDTH]), *rest)

    def not_on_table(self, card: Card) -> Phrase:
        return say("The {card} is not in the columns.", card=card)

    def tally(
        self, so_far: Tally, before: StreakPosition, move: Move, after: StreakPosition
    ) -> Tally:
        return streak_tally(so_far, move, after)


RULE_SETS = tuple(Golf(kings, is_open=is_open) for is_open in (False, True) for kings in _KINGS)
