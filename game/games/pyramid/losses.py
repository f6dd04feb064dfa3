"""Why a game is lost, from what any player knows: which cards are left, but not their order."""

from collections import Counter

from ...cards import KING, SUITS, UNSEEN, Card
from ...phrase import Phrase, say
from .boards import LOW_RANKS, boards_of, can_meet
from .rules import PyramidPosition, are_partners, partner_rank


def talon_counts(position: PyramidPosition) -> list[int]:
    """By rank, in the waste and the stock together."""
    if UNSEEN not in position.talon:
        counts = Counter(card.rank for card in position.talon)
        return [counts[rank] for rank in range(KING + 1)]
    elsewhere = Counter(card.rank for card in (*position.pyramid, *position.removed) if card)
    return [len(SUITS) - elsewhere[rank] for rank in range(KING + 1)]


def passes_count_test(position: PyramidPosition) -> bool:
    boards = boards_of(position.pyramid)
    return boards.can_clear(boards.start, talon_counts(position))


def partner_counts(position: PyramidPosition) -> dict[Card, int]:
    """For each card of the pyramid but the kings, how many partners it could yet meet."""
    supply = talon_counts(position)
    cards = {place: card for place, card in enumerate(position.pyramid) if card}
    return {
        card: supply[partner_rank(card.rank)]
        + sum(are_partners(card, cards[at]) and can_meet(place) >> at & 1 for at in cards)
        for place, card in cards.items()
        if card.rank != KING
    }


def stranded(position: PyramidPosition) -> list[Card]:
    return [card for card, count in partner_counts(position).items() if not count]


def cause_of_loss(position: PyramidPosition) -> Phrase:
    """Of a game that is known to be lost. The plainest cause comes first."""
    if not position.can_draw and not _has_a_removal(position):
        return say("The stock is used up, and no two cards in play make 13.")
    if cards := stranded(position):
        return say(
            "The {card} can never be paired: its only partners are under it or on top of it.",
            card=cards[-1],
        )
    if passes_count_test(position):
        return say("You cannot reach all the partners you need before the stock runs out.")
    boards, supply = boards_of(position.pyramid), talon_counts(position)
    for low in LOW_RANKS:
        couple = low, partner_rank(low)
        eased = [count if rank in couple else len(SUITS) for rank, count in enumerate(supply)]
        if not boards.can_clear(boards.start, eased):
            return say(
                "Not all the {low:ranks} and {high:ranks} can be paired.",
                low=Card(low, 0),
                high=Card(partner_rank(low), 0),
            )
    return say("The stock has too few partners, and the pairs in the pyramid block each other.")


def _has_a_removal(position: PyramidPosition) -> bool:
    cards = position.in_play()
    return any(card.rank == KING or are_partners(card, other) for card in cards for other in cards)
