"""What the coach says of a try, and of the hint's second choice."""

from ...cards import Card
from ...solving import Verdict
from ...wording.language import say, say_count
from ...wording.plans import action, contrast
from ...wording.sentences import sentence
from .. import facts


@sentence.register
def _on_a_try(fact: facts.TryFact) -> str:
    match fact:
        case facts.GoOn(has_begun=True):
            return say("Nothing lost so far. Go on.")
        case facts.GoOn():
            return say("Find the best way to go on.")
        case facts.BackAgain():
            return say("You have gone round in a circle. Look for a card to move.")
        case facts.FoundIt(is_the_hint=True):
            return say("Yes, that is the best way!")
        case facts.FoundIt():
            return say("Yes! That is about as good as any way.")
        case facts.KeepsTheWin():
            return say("Yes, that keeps the win!")
        case facts.TryCosts(points):
            return say_count(
                "That gives away about one chance in 100. Try another way.",
                "That gives away about {count} chances in 100. Try another way.",
                points,
            )
        case facts.TryIsWorse():
            return say("That gives chances away. Try another way.")
        case facts.TryLoses(is_proven=True):
            return say("No win is left after that. Try another way.")
        case facts.TryLoses():
            return say("The solver finds no win after that. Try another way.")
        case facts.NothingToFind():
            return say("The coach sees no way to win from here.")
        case facts.BestIs(step):
            return say("The best way is to {act}.", act=action(step))
        case facts.BetterIs(step, difference):
            why = contrast(difference)
            return say("It is better to {act}: {why}.", act=action(step), why=why)


@sentence.register
def _on_the_runner_up(fact: facts.RunnerUpFact) -> str:
    match fact:
        case facts.SecondChoice(step, Card() as card):
            return say("Second choice: after the {card}, {act}", card=card.label, act=action(step))
        case facts.SecondChoice(step):
            return say("Second choice: {act}", act=action(step))
        case facts.NoSecondChoice():
            return say("There is no second choice")
        case facts.NoOtherPlan():
            return say("The hint sees no other plan worth trying here.")
        case facts.AboutAsGood():
            return say("It is about as good.")
        case facts.WinsLess(points, None):
            return say_count(
                "It gives away about one chance in 100.",
                "It gives away about {count} chances in 100.",
                points,
            )
        case facts.WinsLess(points, difference):
            return say_count(
                "It gives away about one chance in 100. The first choice is better: {why}.",
                "It gives away about {count} chances in 100. The first choice is better: {why}.",
                points,
                why=contrast(difference),
            )
        case facts.SolverSays(Verdict.WINNABLE):
            return say("The game can be won that way too.")
        case facts.SolverSays(Verdict.UNWINNABLE):
            return say("No win is left after that.")
        case facts.SolverSays():
            return say("The solver cannot tell whether a win is left after that.")
