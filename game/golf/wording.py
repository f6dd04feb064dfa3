"""The sentences for Golf's own facts. Importing this module registers them."""

from ..runs.wording.hints import for_the_score, worth_playing
from ..wording.language import say, say_count
from ..wording.numbers import spelled
from ..wording.plans import contrast
from ..wording.sentences import sentence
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
def _contrast(difference: facts.GolfDifference, better: str, worse: str) -> str:
    match difference:
        case facts.TakesScarceCard(card, 0):
            return say(
                "{better} clears the {card}, and {worse} leaves it nothing to go on",
                better=better,
                worse=worse,
                card=card.label,
            )
        case facts.TakesScarceCard(card, ways):
            return say_count(
                "{better} clears the {card}, and {worse} leaves only one card that it can go on",
                "{better} clears the {card}, "
                "and {worse} leaves only {number} cards that it can go on",
                ways,
                better=better,
                worse=worse,
                card=card.label,
                number=spelled(ways),
            )
        case facts.SparesWays():
            return _spares_ways(difference, better, worse)
        case facts.MoreStarts(more, 0, unseen):
            return say(
                "{better} leaves a card to play on {more} of the {unseen} in the stock, "
                "and {worse} on none",
                better=better,
                worse=worse,
                more=more,
                unseen=unseen,
            )
        case facts.MoreStarts(more, fewer, unseen):
            return say(
                "{better} leaves a card to play on {more} of the {unseen} in the stock, "
                "and {worse} on only {fewer}",
                better=better,
                worse=worse,
                more=more,
                fewer=fewer,
                unseen=unseen,
            )
        case facts.KeepsColumns(more, fewer):
            return say(
                "{better} leaves {more} columns to play from, and {worse} only {fewer}",
                better=better,
                worse=worse,
                more=spelled(more),
                fewer=spelled(fewer),
            )


def _spares_ways(fact: facts.SparesWays, better: str, worse: str) -> str:
    card, more, fewer = fact.card, spelled(fact.more), spelled(fact.fewer)
    if fact.count > 1:
        return say(
            "each {rank} needs a card to go on, and {better} leaves {more} for the last {number}, "
            "but {worse} {fewer}",
            rank=card.rank_name,
            number=spelled(fact.count),
            better=better,
            worse=worse,
            more=more,
            fewer=fewer,
        )
    return say_count(
        "{better} leaves one card for the {card} to go on, and {worse} {fewer}",
        "{better} leaves {more} cards for the {card} to go on, and {worse} {fewer}",
        fact.more,
        card=card.label,
        better=better,
        worse=worse,
        more=more,
        fewer=fewer,
    )
