"""What a card move is good for. Each purpose is a whole clause."""

from ....cards import ACE
from ....wording.language import say
from ....wording.numbers import spelled
from .. import facts


def purpose_of(purpose: facts.Purpose) -> str:
    if isinstance(purpose, facts.OnTheWay):
        return _on_the_way(purpose.means, _name_of(purpose.goal))
    return _gain(purpose) if isinstance(purpose, facts.Gain) else _means(purpose)


def _gain(gain: facts.Gain) -> str:
    match gain:
        case facts.TurnsUp(column, 1):
            return say(
                "this turns up the last face-down card in column {column}",
                column=column,
            )
        case facts.TurnsUp(column, depth):
            return say(
                "this turns up one of the {depth} face-down cards in column {column}",
                depth=spelled(depth),
                column=column,
            )
        case facts.OpensDeepest(_, depth):
            return say(
                "this opens the deepest column, where {depth} cards lie face down",
                depth=spelled(depth),
            )
        case facts.FreesCard(column, card):
            return say(
                "this frees the {card} in column {column}",
                card=card.label,
                column=column,
            )
        case facts.PlaysOut():
            return say("this plays the game out: every card can now go up in turn")
        case facts.WinsGame():
            return say("this wins the game")
        case facts.SafeAsLowCard(card) if card.rank == ACE:
            return say("this is safe: no card needs to lie on an ace")
        case facts.SafeAsLowCard():
            return say("this is safe: no card needs to lie on a two")
        case facts.SafeAsUnneeded(card):
            return say(
                "this is safe: both cards that could lie on the {card} are already up",
                card=card.label,
            )
        case facts.UsesLastChance():
            return say(
                "this uses the card while it is there: no pass is left to bring it back",
            )
        case facts.SavesPass():
            return say("this uses the card now, so that no later pass has to be spent on it")


def _means(means: facts.Means) -> str:
    match means:
        case facts.FreesColumnFor(card):
            return say("this frees a column for the {card}", card=card.label)
        case facts.UncoversForFoundation(card):
            return say("this uncovers the {card} for its foundation", card=card.label)
        case facts.UncoversPlaceFor(card):
            return say("this uncovers a place for the {card}", card=card.label)
        case facts.MakesPlaceFor(card):
            return say("this makes a place for the {card}", card=card.label)
        case facts.LetsFollowUp(card):
            return say("this lets the {card} follow it up", card=card.label)
        case facts.LetsComeBack(card):
            return say("this lets the {card} come back too", card=card.label)
        case facts.UncoversInWaste(card):
            return say("this uncovers the {card} in the waste", card=card.label)
        case facts.ShiftsPassToShow(card):
            return say(
                "this shifts the next pass so that it shows the {card}",
                card=card.label,
            )
        case facts.UncoversInColumn(card):
            return say("this uncovers the {card}", card=card.label)
        case facts.ThinsStock():
            return say("this takes a card out of the stock")
        case facts.BuildsFoundation():
            return say("this builds up its foundation")
        case facts.MakesPlaceForLower():
            return say("this makes a place for a lower card")
        case facts.EmptiesColumn():
            return say("this empties a column")


def _on_the_way(means: facts.Means, goal: str) -> str:
    match means:
        case facts.FreesColumnFor(card):
            return say(
                "this frees a column for the {card}, on the way to {goal}",
                card=card.label,
                goal=goal,
            )
        case facts.UncoversForFoundation(card):
            return say(
                "this uncovers the {card} for its foundation, on the way to {goal}",
                card=card.label,
                goal=goal,
            )
        case facts.UncoversPlaceFor(card):
            return say(
                "this uncovers a place for the {card}, on the way to {goal}",
                card=card.label,
                goal=goal,
            )
        case facts.MakesPlaceFor(card):
            return say(
                "this makes a place for the {card}, on the way to {goal}",
                card=card.label,
                goal=goal,
            )
        case facts.LetsFollowUp(card):
            return say(
                "this lets the {card} follow it up, on the way to {goal}",
                card=card.label,
                goal=goal,
            )
        case facts.LetsComeBack(card):
            return say(
                "this lets the {card} come back too, on the way to {goal}",
                card=card.label,
                goal=goal,
            )
        case facts.UncoversInWaste(card):
            return say(
                "this uncovers the {card} in the waste, on the way to {goal}",
                card=card.label,
                goal=goal,
            )
        case facts.ShiftsPassToShow(card):
            return say(
                "this shifts the next pass so that it shows the {card}, on the way to {goal}",
                card=card.label,
                goal=goal,
            )
        case facts.UncoversInColumn(card):
            return say(
                "this uncovers the {card}, on the way to {goal}",
                card=card.label,
                goal=goal,
            )
        case facts.ThinsStock():
            return say("this takes a card out of the stock, on the way to {goal}", goal=goal)
        case facts.BuildsFoundation():
            return say("this builds up its foundation, on the way to {goal}", goal=goal)
        case facts.MakesPlaceForLower():
            return say("this makes a place for a lower card, on the way to {goal}", goal=goal)
        case facts.EmptiesColumn():
            return say("this empties a column, on the way to {goal}", goal=goal)


def _name_of(goal: facts.Goal) -> str:
    match goal:
        case facts.TurningUpIn(column):
            return say("turning up a card in column {column}", column=column)
        case facts.FreeingIn(column):
            return say("freeing a card in column {column}", column=column)
        case facts.CertainWin():
            return say("a certain win")
