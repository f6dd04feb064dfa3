"""What the coach says: how two plans differ, where a card lay, and a win's figures."""

from ....wording.language import say, say_count
from ....wording.numbers import spelled
from ....wording.plans import contrast
from ....wording.sentences import sentence
from .. import facts


@contrast.register
def _contrast(difference: facts.RunDifference) -> str:
    match difference:
        case facts.PlaysFirst():
            return say("it clears a card, and the stock can wait")
        case facts.RunsLonger(run, other):
            return say(
                "it makes a run of {length} ({cards}), and the other way only {other}",
                length=spelled(len(run)),
                cards=" ".join(card.label for card in run),
                other=spelled(other),
            )
        case facts.KeepsLink(card, other):
            return say(
                "it keeps the {card} as a stepping stone to the {other}",
                card=card.label,
                other=other.label,
            )
        case facts.FreesMore(card, more, other, 0):
            return say_count(
                "the {card} has a card buried under it, and the {other} has none",
                "the {card} has {number} cards buried under it, and the {other} has none",
                more,
                card=card.label,
                other=other.label,
                number=spelled(more),
            )
        case facts.FreesMore(card, more, other, fewer):
            return say(
                "the {card} has {more} cards buried under it, and the {other} only {fewer}",
                card=card.label,
                other=other.label,
                more=spelled(more),
                fewer=spelled(fewer),
            )


@sentence.register
def _remark(remark: facts.RunRemark) -> str:
    match remark:
        case facts.LayUnder(card, covers):
            return say(
                "The {card} lay face down under the {covers}.",
                card=card.label,
                covers=say(" and the ").join(cover.label for cover in covers),
            )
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
