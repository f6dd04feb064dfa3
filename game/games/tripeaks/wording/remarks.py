"""How two plans differ on the peaks."""

from ....wording.language import say, say_count
from ....wording.numbers import spelled
from ....wording.plans import contrast
from .. import facts


@contrast.register
def _contrast(difference: facts.PeaksDifference) -> str:
    match difference:
        case facts.TurnsUpMore(more, 0):
            return say_count(
                "it turns up a card, and the other way does not",
                "it turns up {number} cards, and the other way none",
                more,
                number=spelled(more),
            )
        case facts.TurnsUpMore():
            return say(
                "it turns up two cards at once, and the other way only one",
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
                "it saves the {card} for a later run, "
                "and the other way uses up the last {rank} in sight",
                card=card.label,
                rank=card.rank_name,
            )
        case facts.LoosensMore(more, 0):
            return say_count(
                "it leaves a face-down card with just one card on it, and the other way does not",
                "it leaves {number} face-down cards with just one card on them, "
                "and the other way none",
                more,
                number=spelled(more),
            )
        case facts.LoosensMore(more, fewer):
            return say(
                "it leaves {more} face-down cards with just one card on them, "
                "and the other way only {fewer}",
                more=spelled(more),
                fewer=spelled(fewer),
            )
