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
def _in_the_columns(difference: facts.ColumnDifference) -> str:
    match difference:
        case facts.AloneTurnsUp(column):
            return say(
                "it turns up a card in column {column}, and the other way does not",
                column=column,
            )
        case facts.DigsDeeper(column, more, fewer):
            return say(
                "it digs into column {column}, with {more} cards face down, "
                "and the other way into a column with only {fewer}",
                column=column,
                more=spelled(more),
                fewer=spelled(fewer),
            )
        case facts.KeepsDown(card, lower):
            return say(
                "it keeps the {card} in play to hold the {lower}, "
                "and the other way leaves the {lower} no place in the columns",
                card=card.label,
                lower=lower.label,
            )
        case facts.KeepsPlace(twin, card):
            return say(
                "it saves a place for the {twin}, and the other way gives it to the {card}",
                twin=twin.label,
                card=card.label,
            )
        case facts.SendsUpInstead(target, card):
            return say(
                "it gets the {target} to its foundation, "
                "and the other way covers it with the {card}",
                target=target.label,
                card=card.label,
            )
        case facts.OtherKing(king, queen, other):
            return say(
                "it gives an empty column to the {king}, which suits the {queen}, "
                "and the other way to the {other}, which does not",
                queen=queen.label,
                king=king.label,
                other=other.label,
            )
        case facts.KeepsColumnEmpty(king):
            return say(
                "it keeps a column empty, and the other way spends it on the {king}",
                king=king.label,
            )
        case facts.MoreEmptyColumns():
            return say("it leaves more empty columns than the other way")


@contrast.register
def _in_the_stock(difference: facts.StockDifference) -> str:
    match difference:
        case facts.KeepsPass():
            return say(
                "it saves a pass through the stock that the other way spends",
            )
        case facts.PlaysInTime(card, is_buried=True):
            return say(
                "it plays the {card} while it can, and the other way lets it slip out of reach",
                card=card.label,
            )
        case facts.PlaysInTime(card):
            return say(
                "it brings the {card} into play, and the other way leaves it in the stock",
                card=card.label,
            )
        case facts.KeepsInReach(card):
            return say(
                "it makes the stock show the {card}, which you can play, "
                "and the other way keeps it out of reach",
                card=card.label,
            )
        case facts.KeepsOrder(card):
            return say(
                "it leaves the {card} for later, "
                "and the other way changes the order of the stock before you have seen it all",
                card=card.label,
            )
        case facts.LeavesInStock(card):
            return say(
                "it leaves the {card} in the stock, where you can always get it, "
                "and the other way plays it before it is needed",
                card=card.label,
            )
        case facts.LooksFirst():
            return say(
                "it sees more of the stock first, and the other way decides without looking",
            )


@sentence.register
def _hiding_place(fact: facts.LayInColumn) -> str:
    return say(
        "The {card} lay face down in column {column}.", card=fact.card.label, column=fact.column
    )
