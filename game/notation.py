"""How a family writes its moves: as text for people, and as a short code for links and saves."""

from collections.abc import Iterable
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple

from .cards import DECK, plain_notation
from .errors import NotationError, quoted
from .moves import DRAW, Move, not_a_move
from .wording.language import say

LETTERS = dict(zip(DECK, ascii_uppercase + ascii_lowercase, strict=True))
"""A card as one letter: A-Z for the clubs and diamonds, a-z for the hearts and spades."""


class WrittenMove(NamedTuple):
    move: Move
    text: str
    code: str
    """Letters and digits. Links and saves hold these, so a released code never changes."""


WRITTEN_DRAW = WrittenMove(DRAW, "draw", "9")


class Notation:
    def __init__(self, forms: Iterable[WrittenMove], examples: tuple[str, ...]) -> None:
        """`forms` has every move there can be. Of two forms of one move, the first is written."""
        every_form = list(forms)
        self.examples = examples
        self._written = {form.move: form for form in reversed(every_form)}
        self._by_text = {form.text.upper(): form.move for form in every_form}
        self._by_code = {form.code: form.move for form in every_form}
        self._longest_code = max(map(len, self._by_code))

    def knows(self, move: Move) -> bool:
        return move in self._written

    def write(self, move: Move) -> str:
        return self._written[move].text

    def find(self, text: object) -> Move | None:
        """Also as people type it: in lower case, with spaces, `10` or suit signs."""
        if not isinstance(text, str):
            return None
        return self._by_text.get("".join(plain_notation(text).split()))

    def read(self, text: object) -> Move:
        if (move := self.find(text)) is None:
            raise not_a_move(text, self.examples)
        return move

    def encode(self, moves: Iterable[Move]) -> str:
        return "".join([self._written[move].code for move in moves])

    def decode(self, codes: str) -> list[Move]:
        moves, at = [], 0
        while at < len(codes):
            code = codes[at : at + self._longest_code]
            while code and code not in self._by_code:
                code = code[:-1]
            if not code:
                raise NotationError(say("The moves are damaged at {text}.", text=quoted(codes[at])))
            moves.append(self._by_code[code])
            at += len(code)
        return moves
