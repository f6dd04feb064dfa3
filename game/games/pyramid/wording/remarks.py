"""What the coach says of Pyramid: its moves, how two plans differ, and a win's figures."""

from ....wording.language import say, say_count
from ....wording.numbers import spelled
from ....wording.plans import action, contrast, deed
from ....wording.sentences import sentence
from .. import facts


@action.register
def _action(step: facts.PyramidMove) -> str:
    match step:
        case facts.PairUp(card, other):
            return say("pair the {card} with the {other}", card=card.label, other=other.label)
        case facts.TakeKing(card):
            return say("take the {card} away", card=card.label)


@deed.register
def _deed(step: facts.PyramidMove) -> str:
    match step:
        case facts.PairUp(card, other):
            return say(
                "You paired the {card} with the {other}.", card=card.label, other=other.label
            )
        case facts.TakeKing(card):
            return say("You took the {card} away.", card=card.label)


@contrast.register
def _on_partners(difference: facts.PartnerDifference) -> str:
    match difference:
        case facts.Strands(card):
            return say(
                "the other way leaves the {card} no partner that it can ever reach",
                card=card.label,
            )
        case facts.RunsShort():
            return say("the other way leaves too few partners to clear the pyramid")
        case facts.PairsInside(card, other, spent):
            return say(
                "it pairs the {card} with the {other} within the pyramid, "
                "and the other way spends the {spent} on the {card}",
                spent=spent.label,
                card=card.label,
                other=other.label,
            )
        case facts.SpendsTwo(card, other):
            return say(
                "the other way spends the {card} and the {other} on each other, "
                "and not on the pyramid",
                card=card.label,
                other=other.label,
            )
        case facts.BuriesPartner(card):
            return say(
                "it uses the {card} while it can, and the other way buries it in the waste",
                card=card.label,
            )
        case facts.SavesPartner(card, needy, others):
            return say_count(
                "it saves the {card} for the {needy}, which has only one other partner",
                "it saves the {card} for the {needy}, which has only {number} other partners",
                others,
                card=card.label,
                needy=needy.label,
                number=spelled(others),
            )


@contrast.register
def _on_progress(difference: facts.ProgressDifference) -> str:
    match difference:
        case facts.CanWait():
            return say("it shows the next card first, and the pair can wait")
        case facts.ClearsMore(more, 0):
            return say_count(
                "it takes a card off the pyramid, and the other way does not",
                "it takes {number} cards off the pyramid, and the other way none",
                more,
                number=spelled(more),
            )
        case facts.ClearsMore(more, fewer):
            return say(
                "it takes {more} cards off the pyramid, and the other way only {fewer}",
                more=spelled(more),
                fewer=spelled(fewer),
            )
        case facts.BaresMore(more, 0):
            return say_count(
                "it uncovers a card, and the other way does not",
                "it uncovers {number} cards, and the other way none",
                more,
                number=spelled(more),
            )
        case facts.BaresMore(more, fewer):
            return say(
                "it uncovers {more} cards, and the other way only {fewer}",
                more=spelled(more),
                fewer=spelled(fewer),
            )
        case facts.HoldsDownMore(card, more, other, fewer):
            return say(
                "the {card} holds down {more} cards, and the {other} only {fewer}",
                card=card.label,
                other=other.label,
                more=more,
                fewer=fewer,
            )
        case facts.ShorterWaste(fewer, more):
            return say(
                "with no pass to come, the other way leaves {more} cards in the waste "
                "instead of {fewer}",
                more=spelled(more),
                fewer=spelled(fewer),
            )


@sentence.register
def _passes(fact: facts.PassesUsed) -> str:
    if fact.achieved == fact.best:
        return say("Passes used: {achieved}, the best possible.", achieved=fact.achieved)
    return say(
        "Passes used: {achieved}. The best possible in a win is {best}.",
        achieved=fact.achieved,
        best=fact.best,
    )
