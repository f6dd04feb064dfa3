"""How two plans differ on the peaks."""

from ....wording.language import say, say_count
from ....wording.numbers import spelled
from ....wording.plans import contrast
from .. import facts


@contrast.register
def _contrast(difference: facts.PeaksDifference, better: str, worse: str) -> str:
    match difference:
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
