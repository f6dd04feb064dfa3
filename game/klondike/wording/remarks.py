"""What the Klondike judge says in the coach's notes."""

from ...cards import Card
from ...facts import PutOn
from ...wording.language import say
from ...wording.sentences import sentence
from .. import facts
from .purposes import purpose_of


@sentence.register
def _remark(remark: facts.KlondikeRemark) -> str:
    match remark:
        case facts.TurnedWasteOver():
            return say("You turned the waste over.")
        case facts.MovedCard(play):
            return _moved(play)
        case facts.BetterToLook():
            return say("Turning the stock first kept more of a chance.")
        case facts.BetterToPlay(play, purpose, Card() as safe):
            return say(
                "{move}, after the safe {card}, was better: {reason}",
                move=_name_of(play),
                card=safe.label,
                reason=purpose_of(say("it"), purpose),
            )
        case facts.BetterToPlay(play, purpose):
            return say(
                "{move} was better: {reason}",
                move=_name_of(play),
                reason=purpose_of(say("it"), purpose),
            )
        case facts.BetterToDrawTo(card, purpose):
            return say(
                "Turning the stock to the {card} was better: {reason}",
                card=card.label,
                reason=purpose_of(say("playing it"), purpose),
            )
        case facts.WasTempting(play):
            return say("{move} was tempting, but left less of a chance.", move=_name_of(play))


def _moved(play: facts.CardPlay) -> str:
    match play:
        case facts.SendUp(card):
            return say("You sent the {card} up.", card=card.label)
        case PutOn(card, target):
            return say("You put the {card} on the {target}.", card=card.label, target=target.label)
        case facts.FillColumn(card):
            return say("You put the {card} in the empty column.", card=card.label)


def _name_of(play: facts.CardPlay) -> str:
    match play:
        case facts.SendUp(card):
            return say("Sending the {card} up", card=card.label)
        case PutOn(card, target):
            return say("Putting the {card} on the {target}", card=card.label, target=target.label)
        case facts.FillColumn(card):
            return say("Putting the {card} in the empty column", card=card.label)
