"""What the coach says of TriPeaks: how two plans differ, where a card lay, and a win's figures."""

from ...wording.language import say, say_count
from ...wording.numbers import spelled
from ...wording.plans import contrast
from ...wording.sentences import sentence
from .. import facts


@contrast.register
def _contrast(difference: facts.TriPeaksDifference, better: str, worse: str) -> str:
    match difference:
        case facts.PlaysFirst():
            return say("{better} clears a card, and the stock can wait", better=better)
        case facts.TurnsUpMore(more, 0):
            return say_count(
                "{better} turns up a card, and {worse} does not",
                "{better} turns up {number} cards, and {worse} none",
                more,
                better=better,
                worse=worse,
                number=spelled(more),
            )
        case facts.TurnsUpMore():
            return say(
                "{better} turns up two cards at once, and {worse} only one",
                better=better,
                worse=worse,
            )
        case facts.RunsLonger(run, other):
            return say(
                "{better} makes a run of {length} ({cards}), and {worse} only {other}",
                better=better,
                worse=worse,
                length=spelled(len(run)),
                cards=" ".join(card.label for card in run),
                other=spelled(other),
            )
        case facts.TakesHardCard(card, 0):
            return say(
                "the {card} would be hard to clear later, as no unseen card goes with it",
                card=card.label,
            )
        case facts.TakesHardCard(card, ways):
            return say_count(
                "the {card} would be hard to clear later, as only one unseen card goes with it",
                "the {card} would be hard to clear later, as only {number} unseen cards go with it",
                ways,
                card=card.label,
                number=spelled(ways),
            )
        case facts.KeepsRank(card):
            return say(
                "{better} saves the {card} for a later run, "
                "and {worse} uses up the last {rank} in sight",
                better=better,
                worse=worse,
                card=card.label,
                rank=card.rank_name,
            )
        case facts.KeepsLink(card, other):
            return say(
                "{better} keeps the {card} as a stepping stone to the {other}",
                better=better,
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
        case facts.LoosensMore(more, 0):
            return say_count(
                "{better} leaves a face-down card with just one card on it, and {worse} does not",
                "{better} leaves {number} face-down cards with just one card on them, "
                "and {worse} none",
                more,
                better=better,
                worse=worse,
                number=spelled(more),
            )
        case facts.LoosensMore(more, fewer):
            return say(
                "{better} leaves {more} face-down cards with just one card on them, "
                "and {worse} only {fewer}",
                better=better,
                worse=worse,
                more=spelled(more),
                fewer=spelled(fewer),
            )


@sentence.register
def _remark(remark: facts.TriPeaksRemark) -> str:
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
