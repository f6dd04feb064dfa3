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
def _on_partners(difference: facts.PartnerDifference, better: str, worse: str) -> str:
    match difference:
        case facts.Strands(card):
            return say(
                "{worse} leaves the {card} no partner that it can ever reach",
                worse=worse,
                card=card.label,
            )
        case facts.RunsShort():
            return say("{worse} leaves too few partners to clear the pyramid", worse=worse)
        case facts.PairsInside(card, other, spent):
            return say(
                "{better} pairs the {card} with the {other} within the pyramid, "
                "and {worse} spends the {spent} on the {card}",
                spent=spent.label,
                better=better,
                worse=worse,
                card=card.label,
                other=other.label,
            )
        case facts.SpendsTwo(card, other):
            return say(
                "{worse} spends the {card} and the {other} on each other, and not on the pyramid",
                worse=worse,
                card=card.label,
                other=other.label,
            )
        case facts.BuriesPartner(card):
            return say(
                "{better} uses the {card} while it can, and {worse} buries it in the waste",
                better=better,
                worse=worse,
                card=card.label,
            )
        case facts.SavesPartner(card, needy, others):
            return say_count(
                "{better} saves the {card} for the {needy}, which has only one other partner",
                "{better} saves the {card} for the {needy}, which has only {number} other partners",
                others,
                better=better,
                card=card.label,
                needy=needy.label,
                number=spelled(others),
            )


@contrast.register
def _on_progress(difference: facts.ProgressDifference, better: str, worse: str) -> str:
    match difference:
        case facts.CanWait():
            return say("{better} shows the next card first, and the pair can wait", better=better)
        case facts.ClearsMore(more, 0):
            return say_count(
                "{better} takes a card off the pyramid, and {worse} does not",
                "{better} takes {number} cards off the pyramid, and {worse} none",
                more,
                better=better,
                worse=worse,
                number=spelled(more),
            )
        case facts.ClearsMore(more, fewer):
            return say(
                "{better} takes {more} cards off the pyramid, and {worse} only {fewer}",
                better=better,
                worse=worse,
                more=spelled(more),
                fewer=spelled(fewer),
            )
        case facts.BaresMore(more, 0):
            return say_count(
                "{better} uncovers a card, and {worse} does not",
                "{better} uncovers {number} cards, and {worse} none",
                more,
                better=better,
                worse=worse,
                number=spelled(more),
            )
        case facts.BaresMore(more, fewer):
            return say(
                "{better} uncovers {more} cards, and {worse} only {fewer}",
                better=better,
                worse=worse,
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
                "{worse} leaves {more} cards in the waste with no pass to come, "
                "and {better} only {fewer}",
                better=better,
                worse=worse,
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
