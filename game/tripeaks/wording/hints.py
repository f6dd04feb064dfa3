"""The TriPeaks hint's titles and reasons."""

from ...wording.language import say, say_count
from ...wording.numbers import spelled
from ...wording.sentences import sentence
from .. import facts


@sentence.register
def _step(step: facts.TriPeaksStep) -> str:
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
def _reason(reason: facts.TriPeaksReason) -> str:
    match reason:
        case facts.WorthPlaying(effect, is_open):
            return _worth_playing(effect, is_open)
        case facts.PlayForScore(effect):
            return _for_the_score(effect)
        case facts.WorthKeeping(card):
            return say(
                "You could play the {card}, but it is the only {rank} in sight, "
                "and worth more in a later run.",
                rank=card.rank_name,
                card=card.label,
            )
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
        case facts.PeaksCleared():
            return say("All three peaks are cleared.")


def _worth_playing(effect: facts.Effect, is_open: bool) -> str:
    match effect:
        case facts.ClearsTable():
            return say("It clears the table.")
        case facts.Uncovers(count) if is_open:
            return say_count(
                "It uncovers one card.", "It uncovers {number} cards.", count, number=spelled(count)
            )
        case facts.Uncovers(count):
            return say_count(
                "It turns up one card.", "It turns up {number} cards.", count, number=spelled(count)
            )
        case facts.TakesCoverOff(count):
            return say_count(
                "It takes a cover off one buried card.",
                "It takes a cover off {number} buried cards.",
                count,
                number=spelled(count),
            )
        case facts.ClearsPeak():
            return say("It clears a peak.")
        case facts.RunClearsTable(length):
            return say("It begins a run of {length} that clears the table.", length=spelled(length))
        case facts.RunUncovers(length, count) if is_open:
            return say_count(
                "It begins a run of {length} that uncovers one card.",
                "It begins a run of {length} that uncovers {number} cards.",
                count,
                length=spelled(length),
                number=spelled(count),
            )
        case facts.RunUncovers(length, count):
            return say_count(
                "It begins a run of {length} that turns up one card.",
                "It begins a run of {length} that turns up {number} cards.",
                count,
                length=spelled(length),
                number=spelled(count),
            )
        case facts.PlainRun(length):
            return say("It begins a run of {length}.", length=spelled(length))


def _for_the_score(effect: facts.Effect) -> str:
    match effect:
        case facts.ClearsTable():
            return say("No win is left, but it clears the table.")
        case facts.Uncovers(count):
            return say_count(
                "No win is left, but it uncovers one card.",
                "No win is left, but it uncovers {number} cards.",
                count,
                number=spelled(count),
            )
        case facts.TakesCoverOff(count):
            return say_count(
                "No win is left, but it takes a cover off one buried card.",
                "No win is left, but it takes a cover off {number} buried cards.",
                count,
                number=spelled(count),
            )
        case facts.ClearsPeak():
            return say("No win is left, but it clears a peak.")
        case facts.RunClearsTable(length):
            return say(
                "No win is left, but it begins a run of {length} that clears the table.",
                length=spelled(length),
            )
        case facts.RunUncovers(length, count):
            return say_count(
                "No win is left, but it begins a run of {length} that uncovers one card.",
                "No win is left, but it begins a run of {length} that uncovers {number} cards.",
                count,
                length=spelled(length),
                number=spelled(count),
            )
        case facts.PlainRun(length):
            return say("No win is left, but it begins a run of {length}.", length=spelled(length))
