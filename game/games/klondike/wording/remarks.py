"""What the coach says of Klondike: its moves, how two plans differ, and where a card lay."""

from ....cards import Card
from ....wording.language import say
from ....wording.numbers import spelled
from ....wording.plans import action, contrast, deed
from ....wording.sentences import sentence
from .. import facts


@action.register
def _action(step: facts.KlondikeMove) -> str:
    match step:
        case facts.SendUp(card):
            return say("send the {card} up", card=card.label)
        case facts.FillColumn(card):
            return say("put the {card} in the empty column", card=card.label)
        case facts.TakeBack(card, Card() as target):
            return say(
                "take the {card} back onto the {target}", card=card.label, target=target.label
            )
        case facts.TakeBack(card):
            return say("take the {card} back into the empty column", card=card.label)


@deed.register
def _deed(step: facts.KlondikeMove) -> str:
    match step:
        case facts.SendUp(card):
            return say("You sent the {card} up.", card=card.label)
        case facts.FillColumn(card):
            return say("You put the {card} in the empty column.", card=card.label)
        case facts.TakeBack(card):
            return say("You took the {card} back from its foundation.", card=card.label)


@contrast.register
def _in_the_columns(difference: facts.ColumnDifference, better: str, worse: str) -> str:
    match difference:
        case facts.AloneTurnsUp(column):
            return say(
                "{better} turns up a card in column {column}, and {worse} does not",
                better=better,
                worse=worse,
                column=column,
            )
        case facts.DigsDeeper(column, more, fewer):
            return say(
                "{better} digs into column {column}, with {more} cards face down, "
                "and {worse} into a column with only {fewer}",
                better=better,
                worse=worse,
                column=column,
                more=spelled(more),
                fewer=spelled(fewer),
            )
        case facts.KeepsDown(card, lower):
            return say(
                "{better} keeps the {card} in play to hold the {lower}, "
                "and {worse} leaves the {lower} no place in the columns",
                better=better,
                worse=worse,
                card=card.label,
                lower=lower.label,
            )
        case facts.KeepsPlace(twin, card):
            return say(
                "{better} saves a place for the {twin}, and {worse} gives it to the {card}",
                better=better,
                worse=worse,
                twin=twin.label,
                card=card.label,
            )
        case facts.SendsUpInstead(target, card):
            return say(
                "{better} gets the {target} to its foundation, "
                "and {worse} covers it with the {card}",
                better=better,
                worse=worse,
                target=target.label,
                card=card.label,
            )
        case facts.OtherKing(king, queen, other):
            return say(
                "{better} gives an empty column to the {king}, which suits the {queen}, "
                "and {worse} to the {other}, which does not",
                queen=queen.label,
                better=better,
                worse=worse,
                king=king.label,
                other=other.label,
            )
        case facts.KeepsColumnEmpty(king):
            return say(
                "{better} keeps a column empty, and {worse} spends it on the {king}",
                better=better,
                worse=worse,
                king=king.label,
            )
        case facts.MoreEmptyColumns():
            return say(
                "{better} leaves more empty columns than {worse}", better=better, worse=worse
            )


@contrast.register
def _in_the_stock(difference: facts.StockDifference, better: str, worse: str) -> str:
    match difference:
        case facts.KeepsPass():
            return say(
                "{better} saves a pass through the stock that {worse} spends",
                better=better,
                worse=worse,
            )
        case facts.PlaysInTime(card, is_buried=True):
            return say(
                "{better} plays the {card} while it can, and {worse} lets it slip out of reach",
                better=better,
                worse=worse,
                card=card.label,
            )
        case facts.PlaysInTime(card):
            return say(
                "{better} brings the {card} into play, and {worse} leaves it in the stock",
                better=better,
                worse=worse,
                card=card.label,
            )
        case facts.KeepsInReach(card):
            return say(
                "{better} makes the stock show the {card}, which you can play, "
                "and {worse} keeps it out of reach",
                better=better,
                worse=worse,
                card=card.label,
            )
        case facts.KeepsOrder(card):
            return say(
                "{better} leaves the {card} for later, "
                "and {worse} changes the order of the stock before you have seen it all",
                better=better,
                worse=worse,
                card=card.label,
            )
        case facts.LeavesInStock(card):
            return say(
                "{better} leaves the {card} in the stock, where you can always get it, "
                "and {worse} plays it before it is needed",
                better=better,
                worse=worse,
                card=card.label,
            )
        case facts.LooksFirst():
            return say(
                "{better} sees more of the stock first, and {worse} decides without looking",
                better=better,
                worse=worse,
            )


@sentence.register
def _hiding_place(fact: facts.LayInColumn) -> str:
    return say(
        "The {card} lay face down in column {column}.", card=fact.card.label, column=fact.column
    )
