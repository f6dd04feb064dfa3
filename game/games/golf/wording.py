"""The sentences for Golf's own facts. Importing this module registers them."""

from ...cards import Cards
from ...wording.language import say, say_count
from ...wording.numbers import spelled
from ...wording.plans import contrast
from ...wording.sentences import sentence
from ..runs.wording.hints import for_the_score, worth_playing
from . import facts


@sentence.register
def _cleared(_: facts.ColumnsCleared) -> str:
    return say("All seven columns are cleared.")


@worth_playing.register
def _worth_playing(effect: facts.GolfEffect) -> str:
    match effect:
        case facts.UncoversCard(card):
            return say("It uncovers the {card}.", card=card.label)
        case facts.ClearsColumn():
            return say("It clears a column.")
        case facts.RunClearsColumns(length, count):
            return say_count(
                "It begins a run of {length} that clears a column.",
                "It begins a run of {length} that clears {number} columns.",
                count,
                length=spelled(length),
                number=spelled(count),
            )


@for_the_score.register
def _for_the_score(effect: facts.GolfEffect) -> str:
    match effect:
        case facts.UncoversCard(card):
            return say("No win is left, but it uncovers the {card}.", card=card.label)
        case facts.ClearsColumn():
            return say("No win is left, but it clears a column.")
        case facts.RunClearsColumns(length, count):
            return say_count(
                "No win is left, but it begins a run of {length} that clears a column.",
                "No win is left, but it begins a run of {length} that clears {number} columns.",
                count,
                length=spelled(length),
                number=spelled(count),
            )


@contrast.register
def _contrast(difference: facts.GolfDifference) -> str:
    match difference:
        case facts.TakesScarceCard(card, 0):
            return say(
                "it clears the {card}, and the other way leaves it nothing to go on",
                card=card.label,
            )
        case facts.TakesScarceCard(card, ways):
            return say_count(
                "it clears the {card}, and the other way leaves only one card that it can go on",
                "it clears the {card}, "
                "and the other way leaves only {number} cards that it can go on",
                ways,
                card=card.label,
                number=spelled(ways),
            )
        case facts.SparesWays(cards, more, 0):
            return say_count(
                "it leaves one card for the {cards} to go on, and the other way none",
                "it leaves {number} cards for the {cards} to go on, and the other way none",
                more,
                cards=_of_one_rank(cards),
                number=spelled(more),
            )
        case facts.SparesWays(cards, more, fewer):
            return say(
                "it leaves {more} cards for the {cards} to go on, and the other way only {fewer}",
                cards=_of_one_rank(cards),
                more=spelled(more),
                fewer=spelled(fewer),
            )
        case facts.MoreStarts(more, 0, unseen):
            return say(
                "it leaves a card to play on {more} of the {unseen} in the stock, "
                "and the other way on none",
                more=more,
                unseen=unseen,
            )
        case facts.MoreStarts(more, fewer, unseen):
            return say(
                "it leaves a card to play on {more} of the {unseen} in the stock, "
                "and the other way on only {fewer}",
                more=more,
                fewer=fewer,
                unseen=unseen,
            )
        case facts.KeepsColumns(more, fewer):
            return say(
                "it leaves {more} columns to play from, and the other way only {fewer}",
                more=spelled(more),
                fewer=spelled(fewer),
            )


def _of_one_rank(cards: Cards) -> str:
    if len(cards) == 1:
        return cards[0].label
    return say("{number} {rank}s", number=spelled(len(cards)), rank=cards[0].rank_name)
