"""The sentences for the coach's own facts."""

from ..cards import Card
from ..moves import Move
from ..wording.language import say, say_count
from ..wording.numbers import spelled, spelled_first
from ..wording.sentences import paragraph, sentence
from . import facts
from .notes import Finding
from .report import Note


def note_on(finding: Finding) -> Note:
    return Note(finding.move, finding.label, finding.better, paragraph(finding.facts))


@sentence.register
def _in_a_note(fact: facts.NoteFact) -> str:
    match fact:
        case facts.NoWinAfterwards():
            return say("After this move the game could not be won.")
        case facts.LostAsCardsLay(was_the_hint=True):
            return say("The best move you could see, but as the cards lay, it lost the game.")
        case facts.LostAsCardsLay():
            return say(
                "A sound move on what you could see, but as the cards lay, it lost the game."
            )
        case facts.LostWithAllKnown(Move(Card() as card)):
            return say(
                "Every card was known, "
                "and this move lost the game. Playing the {card} kept the win.",
                card=card.label,
            )
        case facts.LostWithAllKnown():
            return say(
                "Every card was known, and this move lost the game. Turning the stock kept the win."
            )
        case facts.HardToForesee():
            return say("A natural move, and it takes a long search to see that it lost the game.")
        case facts.OnlyWinningMove(others=1):
            return say("The only winning move. The other one would have lost the game.")
        case facts.OnlyWinningMove():
            return say("The only winning move. Every other one would have lost the game.")


@sentence.register
def _standing(fact: facts.Standing) -> str:
    match fact:
        case facts.UnderReview():
            return say("Going through your game…")
        case facts.WonWith(mistakes=0):
            return say("A win, and well played! No move gave away a real chance.")
        case facts.WonWith(mistakes):
            return say_count(
                "A win! One move made it harder than it had to be.",
                "A win! {number} moves made it harder than it had to be.",
                mistakes,
                number=spelled_first(mistakes),
            )
        case facts.StillWinnable():
            return say("This game can still be won.")
        case facts.NeverWinnable(short_by=0):
            return say("This deal was never winnable.")
        case facts.NeverWinnable(short_by):
            return say_count(
                "One card short, but this deal was never winnable.",
                "{number} cards short, but this deal was never winnable.",
                short_by,
                number=spelled_first(short_by),
            )
        case facts.NotProvenLost(short_by=0):
            return say("The solver could not decide whether this game can still be won.")
        case facts.NotProvenLost(short_by):
            return say_count(
                "One card short, and the solver could not decide when the game was lost.",
                "{number} cards short, and the solver could not decide when the game was lost.",
                short_by,
                number=spelled_first(short_by),
            )
        case facts.LostAtKnownMove(short_by=0):
            return say("This game can no longer be won.")
        case facts.LostAtKnownMove(short_by):
            return say_count(
                "One card short.", "{number} cards short.", short_by, number=spelled_first(short_by)
            )
        case facts.LostPerhapsAsDealt(short_by=0):
            return say(
                "This game can no longer be won; "
                "the solver could not decide whether the deal was ever winnable."
            )
        case facts.LostPerhapsAsDealt(short_by):
            return say_count(
                "One card short; the solver could not decide whether the deal was ever winnable.",
                "{number} cards short; "
                "the solver could not decide whether the deal was ever winnable.",
                short_by,
                number=spelled_first(short_by),
            )
        case facts.LostBetween(0, first, last):
            return say(
                "This game can no longer be won; "
                "the solver could not decide which of moves {first} to {last} lost it.",
                first=first,
                last=last,
            )
        case facts.LostBetween(short_by, first, last):
            return say_count(
                "One card short; the solver could not decide which of moves {first} to {last} "
                "lost it.",
                "{number} cards short; "
                "the solver could not decide which of moves {first} to {last} lost it.",
                short_by,
                first=first,
                last=last,
                number=spelled_first(short_by),
            )


@sentence.register
def _conduct(fact: facts.Conduct) -> str:
    match fact:
        case facts.NoMovesYet():
            return say("There are no moves to review yet.")
        case facts.SoundButUnlucky():
            return say("You played soundly, and the cards were against you.")
        case facts.NothingGivenAway(is_lost=True):
            return say("No move of yours gave away a real chance.")
        case facts.NothingGivenAway():
            return say("No move so far gave away a real chance.")
        case facts.HadBetterChoices(count):
            return say_count(
                "Even so, there was a better choice at one move.",
                "Even so, there was a better choice at {number} moves.",
                count,
                number=spelled(count),
            )
        case facts.CostlyMoves(count, was_unlucky=True):
            return say_count(
                "One move cost you the most; the rest was the luck of the cards.",
                "{number} moves cost you the most; the rest was the luck of the cards.",
                count,
                number=spelled_first(count),
            )
        case facts.CostlyMoves(count):
            return say_count(
                "One move cost you the most.",
                "{number} moves cost you the most.",
                count,
                number=spelled_first(count),
            )
