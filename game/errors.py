"""What can be wrong with input. Every message is a sentence that a player can act on."""

from .phrase import Phrase, Words, say

_QUOTE_LIMIT = 40


class InputError(ValueError):
    """Text or data from outside that cannot be used."""

    def __init__(self, words: Words) -> None:
        super().__init__(str(words))
        self.words = words
        """The message, for the page to render."""


class NotationError(InputError):
    """Text that is not a card or a move at all."""


class IllegalMoveError(InputError):
    """A well-formed move that the rules do not allow in this position."""


def quoted(value: object) -> Phrase:
    """Somebody's input, made fit to stand in a one-line message."""
    text = "".join(map(_visible, str(value)[: _QUOTE_LIMIT + 1]))
    if len(text) > _QUOTE_LIMIT:
        text = f"{text[:_QUOTE_LIMIT]}…"
    return say("“{text}”", text=text)


def _visible(char: str) -> str:
    """A stray control character may be the very fault, so it must not pass for a space."""
    if char.isspace():
        return " "
    return char if char.isprintable() else "\N{REPLACEMENT CHARACTER}"
