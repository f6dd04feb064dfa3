"""What a card move is good for. The blank `move` takes the move's name, or a pronoun for it."""

from ....cards import ACE
from ....wording.language import say
from ....wording.numbers import spelled
from .. import facts


def purpose_of(move: str, purpose: facts.Purpose) -> str:
    if isinstance(purpose, facts.OnTheWay):
        return _on_the_way(move, purpose.means, _name_of(purpose.goal))
    return _gain(move, purpose) if isinstance(purpose, facts.Gain) else _means(move, purpose)


def _gain(move: str, gain: facts.Gain) -> str:
    match gain:
        case facts.TurnsUp(column, 1):
            return say(
                "{move} turns up the last face-down card in column {column}.",
                move=move,
                column=column,
            )
        case facts.TurnsUp(column, depth):
            return say(
                "{move} turns up one of the {depth} face-down cards in column {column}.",
                move=move,
                depth=spelled(depth),
                column=column,
            )
        case facts.OpensDeepest(_, depth):
            return say(
                "{move} opens the deepest column, where {depth} cards lie face down.",
                move=move,
                depth=spelled(depth),
            )
        case facts.FreesCard(column, card):
            return say(
                "{move} frees the {card} in column {column}.",
                move=move,
                card=card.label,
                column=column,
            )
        case facts.PlaysOut():
            return say("{move} plays the game out: every card can now go up in turn.", move=move)
        case facts.WinsGame():
            return say("{move} wins the game.", move=move)
        case facts.SafeAsLowCard(card) if card.rank == ACE:
            return say("{move} is safe: no card needs to lie on an ace.", move=move)
        case facts.SafeAsLowCard():
            return say("{move} is safe: no card needs to lie on a two.", move=move)
        case facts.SafeAsUnneeded(card):
            return say(
                "{move} is safe: both cards that could lie on the {card} are already up.",
                move=move,
                card=card.label,
            )
        case facts.UsesLastChance():
            return say(
                "{move} uses the card while it is there: no pass is left to bring it back.",
                move=move,
            )
        case facts.SavesPass():
            return say(
                "{move} uses the card now, so that no later pass has to be spent on it.", move=move
            )


def _means(move: str, means: facts.Means) -> str:
    match means:
        case facts.FreesColumnFor(card):
            return say("{move} frees a column for the {card}.", move=move, card=card.label)
        case facts.UncoversForFoundation(card):
            return say("{move} uncovers the {card} for its foundation.", move=move, card=card.label)
        case facts.UncoversPlaceFor(card):
            return say("{move} uncovers a place for the {card}.", move=move, card=card.label)
        case facts.MakesPlaceFor(card):
            return say("{move} makes a place for the {card}.", move=move, card=card.label)
        case facts.LetsFollowUp(card):
            return say("{move} lets the {card} follow it up.", move=move, card=card.label)
        case facts.LetsComeBack(card):
            return say("{move} lets the {card} come back too.", move=move, card=card.label)
        case facts.UncoversInWaste(card):
            return say("{move} uncovers the {card} in the waste.", move=move, card=card.label)
        case facts.ShiftsPassToShow(card):
            return say(
                "{move} shifts the next pass so that it shows the {card}.",
                move=move,
                card=card.label,
            )
        case facts.UncoversInColumn(card):
            return say("{move} uncovers the {card}.", move=move, card=card.label)
        case facts.ThinsStock():
            return say("{move} takes a card out of the stock.", move=move)
        case facts.BuildsFoundation():
            return say("{move} builds up its foundation.", move=move)
        case facts.MakesPlaceForLower():
            return say("{move} makes a place for a lower card.", move=move)
        case facts.EmptiesColumn():
            return say("{move} empties a column.", move=move)


def _on_the_way(move: str, means: facts.Means, goal: str) -> str:
    match means:
        case facts.FreesColumnFor(card):
            return say(
                "{move} frees a column for the {card}, on the way to {goal}.",
                move=move,
                card=card.label,
                goal=goal,
            )
        case facts.UncoversForFoundation(card):
            return say(
                "{move} uncovers the {card} for its foundation, on the way to {goal}.",
                move=move,
                card=card.label,
                goal=goal,
            )
        case facts.UncoversPlaceFor(card):
            return say(
                "{move} uncovers a place for the {card}, on the way to {goal}.",
                move=move,
                card=card.label,
                goal=goal,
            )
        case facts.MakesPlaceFor(card):
            return say(
                "{move} makes a place for the {card}, on the way to {goal}.",
                move=move,
                card=card.label,
                goal=goal,
            )
        case facts.LetsFollowUp(card):
            return say(
                "{move} lets the {card} follow it up, on the way to {goal}.",
                move=move,
                card=card.label,
                goal=goal,
            )
        case facts.LetsComeBack(card):
            return say(
                "{move} lets the {card} come back too, on the way to {goal}.",
                move=move,
                card=card.label,
                goal=goal,
            )
        case facts.UncoversInWaste(card):
            return say(
                "{move} uncovers the {card} in the waste, on the way to {goal}.",
                move=move,
                card=card.label,
                goal=goal,
            )
        case facts.ShiftsPassToShow(card):
            return say(
                "{move} shifts the next pass so that it shows the {card}, on the way to {goal}.",
                move=move,
                card=card.label,
                goal=goal,
            )
        case facts.UncoversInColumn(card):
            return say(
                "{move} uncovers the {card}, on the way to {goal}.",
                move=move,
                card=card.label,
                goal=goal,
            )
        case facts.ThinsStock():
            return say(
                "{move} takes a card out of the stock, on the way to {goal}.", move=move, goal=goal
            )
        case facts.BuildsFoundation():
            return say(
                "{move} builds up its foundation, on the way to {goal}.", move=move, goal=goal
            )
        case facts.MakesPlaceForLower():
            return say(
                "{move} makes a place for a lower card, on the way to {goal}.", move=move, goal=goal
            )
        case facts.EmptiesColumn():
            return say("{move} empties a column, on the way to {goal}.", move=move, goal=goal)


def _name_of(goal: facts.Goal) -> str:
    match goal:
        case facts.TurningUpIn(column):
            return say("turning up a card in column {column}", column=column)
        case facts.FreeingIn(column):
            return say("freeing a card in column {column}", column=column)
        case facts.CertainWin():
            return say("a certain win")
