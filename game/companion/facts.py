"""Why the hint advises a move when it goes by remembered cards."""

from ..facts import Fact
from ..wording.language import say, say_count
from ..wording.sentences import sentence


class WinsFromMemory(Fact):
    moves: int


class LeadsToNewCard(Fact):
    moves: int


class OnlyOneRoute(Fact): ...


class NoWinFromMemory(Fact): ...


MemoryFact = WinsFromMemory | LeadsToNewCard | OnlyOneRoute | NoWinFromMemory


@sentence.register
def _reason(fact: MemoryFact) -> str:
    match fact:
        case WinsFromMemory(moves):
            return say_count(
                "This wins.", "With the cards you know, this way wins in {count} moves.", moves
            )
        case LeadsToNewCard(moves):
            return say_count(
                "It shows a new card, and with the cards you know, a win is still possible.",
                "With the cards you know, this way shows a new card in {count} moves, "
                "and a win is still possible.",
                moves,
            )
        case NoWinFromMemory():
            return say("With the cards you know, no way to win was found.")
        case OnlyOneRoute():
            return say("While it goes by cards that you remember, the hint keeps to one way.")
