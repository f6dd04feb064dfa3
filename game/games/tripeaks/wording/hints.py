"""The hint's reasons that hold only on the peaks."""

from ....wording.language import say, say_count
from ....wording.numbers import spelled
from ....wording.sentences import sentence
from ...runs.wording.hints import for_the_score, worth_playing
from .. import facts


@sentence.register
def _reason(reason: facts.PeaksReason) -> str:
    match reason:
        case facts.WorthKeeping(card):
            return say(
                "You could play the {card}, but it is the only {rank} in sight, "
                "and worth more in a later run.",
                rank=card.rank_name,
                card=card.label,
            )
        case facts.LongerRunShowsNothing(card):
            return say(
                "You could play the {card} for a longer run, but that run turns up nothing.",
                card=card.label,
            )
        case facts.PeaksCleared():
            return say("All three peaks are cleared.")


@worth_playing.register
def _worth_playing(effect: facts.PeaksEffect) -> str:
    match effect:
        case facts.Uncovers(count, is_open=True):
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
        case facts.RunUncovers(length, count, is_open=True):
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


@for_the_score.register
def _for_the_score(effect: facts.PeaksEffect) -> str:
    match effect:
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
        case facts.RunUncovers(length, count):
            return say_count(
                "No win is left, but it begins a run of {length} that uncovers one card.",
                "No win is left, but it begins a run of {length} that uncovers {number} cards.",
                count,
                length=spelled(length),
                number=spelled(count),
            )
