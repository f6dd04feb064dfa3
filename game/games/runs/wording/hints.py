"""The hint's titles and reasons."""

from functools import singledispatch

from ....wording.language import say
from ....wording.numbers import spelled
from ....wording.sentences import sentence
from .. import facts


@singledispatch
def worth_playing(effect: facts.Effect) -> str:
    raise NotImplementedError(f"No reason is registered for {effect}.")


@singledispatch
def for_the_score(effect: facts.Effect) -> str:
    """The same, in an open deal with no win left."""
    raise NotImplementedError(f"No reason is registered for {effect}.")


@sentence.register
def _step(step: facts.RunStep) -> str:
    match step:
        case facts.StopRun():
            return say("Stop this run and turn the stock")
        case facts.LeaveCard(card):
            return say("Leave the {card} and turn the stock", card=card.label)
        case facts.HaveWon():
            return say("You have won")
        case facts.NoMovesLeft():
            return say("No moves are left")


@sentence.register
def _reason(reason: facts.RunReason) -> str:
    match reason:
        case facts.WorthPlaying(effect):
            return worth_playing(effect)
        case facts.PlayForScore(effect):
            return for_the_score(effect)
        case facts.NothingGoesOn(top):
            return say("No uncovered card goes on the {top}.", top=top.label)
        case facts.OutOfMoves(top):
            return say(
                "The stock is empty, and no uncovered card goes on the {top}.", top=top.label
            )
        case facts.NoWinAndNoPlay():
            return say("No win is left, and no card plays until the stock is turned.")
        case facts.WouldLose(card):
            return say("Playing the {card} now would leave no way to win.", card=card.label)
        case facts.QuickestWinWaits(card):
            return say(
                "Then you can play the {card}, and no other way wins sooner.", card=card.label
            )


@worth_playing.register
def _worth_playing(effect: facts.RunEffect) -> str:
    match effect:
        case facts.ClearsTable():
            return say("It clears the table.")
        case facts.RunClearsTable(length):
            return say("It begins a run of {length} that clears the table.", length=spelled(length))
        case facts.PlainRun(length):
            return say("It begins a run of {length}.", length=spelled(length))


@for_the_score.register
def _for_the_score(effect: facts.RunEffect) -> str:
    match effect:
        case facts.ClearsTable():
            return say("No win is left, but it clears the table.")
        case facts.RunClearsTable(length):
            return say(
                "No win is left, but it begins a run of {length} that clears the table.",
                length=spelled(length),
            )
        case facts.PlainRun(length):
            return say("No win is left, but it begins a run of {length}.", length=spelled(length))
