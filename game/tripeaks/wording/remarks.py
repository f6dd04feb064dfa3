"""What the TriPeaks judge says in the coach's notes, and of a win."""

from ...cards import Card
from ...wording.language import say, say_count
from ...wording.numbers import spelled
from ...wording.sentences import sentence
from .. import facts


@sentence.register
def _remark(remark: facts.TriPeaksRemark) -> str:
    match remark:
        case facts.PlayedCard(card):
            return say("You played the {card}.", card=card.label)
        case facts.WastedLink(connects_with):
            return _wasted_link(connects_with)
        case facts.PassedOver(card, effect, Card() as kept):
            return _passed_over_keeping(card.label, effect, kept.label)
        case facts.PassedOver(card, effect):
            return _passed_over(card.label, effect)
        case facts.WinsMoreOften(better, played):
            return say(
                "That wins about {better:.0%} of the time, against {played:.0%}.",
                better=better,
                played=played,
            )
        case facts.StoppedInTime(kept):
            return say(
                "You stopped at the right moment, and kept the {kept} as a link for later.",
                kept=kept.label,
            )
        case facts.ChoseWell(card, effect, tempting):
            return _chose_well(card.label, effect, tempting.label)
        case facts.LongestStreak(achieved, best) if achieved == best:
            return say("Longest streak: {achieved}, the best possible.", achieved=achieved)
        case facts.LongestStreak(achieved, best):
            return say(
                "Longest streak: {achieved}. The best possible in a win is {best}.",
                achieved=achieved,
                best=best,
            )
        case facts.StockCardsUsed(achieved, best) if achieved == best:
            return say("Stock cards used: {achieved}, the best possible.", achieved=achieved)
        case facts.StockCardsUsed(achieved, best):
            return say(
                "Stock cards used: {achieved}. The best possible in a win is {best}.",
                achieved=achieved,
                best=best,
            )


def _wasted_link(connects_with: Card | int) -> str:
    if isinstance(connects_with, Card):
        return say(
            "It was worth more as a link for later: it connects with the {other}.",
            other=connects_with.label,
        )
    return say(
        "It was worth more as a link for later: it connects with {number} of the unseen cards.",
        number=spelled(connects_with),
    )


def _passed_over(card: str, effect: facts.Effect) -> str:
    match effect:
        case facts.ClearsTable():
            return say("The {card} would have cleared the table.", card=card)
        case facts.Uncovers(count):
            return say_count(
                "The {card} would have turned up one card.",
                "The {card} would have turned up {number} cards.",
                count,
                card=card,
                number=spelled(count),
            )
        case facts.TakesCoverOff(count):
            return say_count(
                "The {card} would have taken a cover off one buried card.",
                "The {card} would have taken a cover off {number} buried cards.",
                count,
                card=card,
                number=spelled(count),
            )
        case facts.ClearsPeak():
            return say("The {card} would have cleared a peak.", card=card)
        case facts.RunClearsTable(length):
            return say(
                "The {card} would have begun a run of {length} that clears the table.",
                card=card,
                length=spelled(length),
            )
        case facts.RunUncovers(length, count):
            return say_count(
                "The {card} would have begun a run of {length} that turns up one card.",
                "The {card} would have begun a run of {length} that turns up {number} cards.",
                count,
                card=card,
                length=spelled(length),
                number=spelled(count),
            )
        case facts.PlainRun(length):
            return say(
                "The {card} would have begun a run of {length}.", card=card, length=spelled(length)
            )


def _passed_over_keeping(card: str, effect: facts.Effect, kept: str) -> str:
    match effect:
        case facts.ClearsTable():
            return say(
                "The {card} would have cleared the table, and kept the {kept} as a link for later.",
                card=card,
                kept=kept,
            )
        case facts.Uncovers(count):
            return say_count(
                "The {card} would have turned up one card, "
                "and kept the {kept} as a link for later.",
                "The {card} would have turned up {number} cards, "
                "and kept the {kept} as a link for later.",
                count,
                card=card,
                kept=kept,
                number=spelled(count),
            )
        case facts.TakesCoverOff(count):
            return say_count(
                "The {card} would have taken a cover off one buried card, "
                "and kept the {kept} as a link for later.",
                "The {card} would have taken a cover off {number} buried cards, "
                "and kept the {kept} as a link for later.",
                count,
                card=card,
                kept=kept,
                number=spelled(count),
            )
        case facts.ClearsPeak():
            return say(
                "The {card} would have cleared a peak, and kept the {kept} as a link for later.",
                card=card,
                kept=kept,
            )
        case facts.RunClearsTable(length):
            return say(
                "The {card} would have begun a run of {length} that clears the table, "
                "and kept the {kept} as a link for later.",
                card=card,
                length=spelled(length),
                kept=kept,
            )
        case facts.RunUncovers(length, count):
            return say_count(
                "The {card} would have begun a run of {length} that turns up one card, "
                "and kept the {kept} as a link for later.",
                "The {card} would have begun a run of {length} that turns up {number} cards, "
                "and kept the {kept} as a link for later.",
                count,
                card=card,
                length=spelled(length),
                kept=kept,
                number=spelled(count),
            )
        case facts.PlainRun(length):
            return say(
                "The {card} would have begun a run of {length}, "
                "and kept the {kept} as a link for later.",
                card=card,
                length=spelled(length),
                kept=kept,
            )


def _chose_well(card: str, effect: facts.Effect, other: str) -> str:
    match effect:
        case facts.ClearsTable():
            return say(
                "A better choice than the {other}: the {card} clears the table.",
                other=other,
                card=card,
            )
        case facts.Uncovers(count):
            return say_count(
                "A better choice than the {other}: the {card} turns up one card.",
                "A better choice than the {other}: the {card} turns up {number} cards.",
                count,
                other=other,
                card=card,
                number=spelled(count),
            )
        case facts.TakesCoverOff(count):
            return say_count(
                "A better choice than the {other}: the {card} takes a cover off one buried card.",
                "A better choice than the {other}: "
                "the {card} takes a cover off {number} buried cards.",
                count,
                other=other,
                card=card,
                number=spelled(count),
            )
        case facts.ClearsPeak():
            return say(
                "A better choice than the {other}: the {card} clears a peak.",
                other=other,
                card=card,
            )
        case facts.RunClearsTable(length):
            return say(
                "A better choice than the {other}: "
                "the {card} begins a run of {length} that clears the table.",
                other=other,
                card=card,
                length=spelled(length),
            )
        case facts.RunUncovers(length, count):
            return say_count(
                "A better choice than the {other}: "
                "the {card} begins a run of {length} that turns up one card.",
                "A better choice than the {other}: "
                "the {card} begins a run of {length} that turns up {number} cards.",
                count,
                other=other,
                card=card,
                length=spelled(length),
                number=spelled(count),
            )
        case facts.PlainRun(length):
            return say(
                "A better choice than the {other}: the {card} begins a run of {length}.",
                other=other,
                card=card,
                length=spelled(length),
            )
