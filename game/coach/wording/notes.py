"""What a note says of a move, on the cards seen and in hindsight."""

from ...facts import Difference
from ...wording.language import say, say_count
from ...wording.numbers import spelled
from ...wording.plans import action, contrast, deed
from ...wording.sentences import labels, sentence
from .. import facts


@sentence.register
def _fault(fact: facts.Fault) -> str:
    match fact:
        case facts.Played(step):
            return deed(step)
        case facts.BetterWas(step, difference, is_sure):
            return _better_move(action(step), difference, is_sure=is_sure)
        case facts.BetterPlan(difference, is_sure):
            return _better_plan(difference, is_sure=is_sure)
        case facts.BeginsWith(step):
            return say("Its first step is to {act}.", act=action(step))
        case facts.SomethingBetter(points):
            return say_count(
                "There was a better way, worth about one more chance in 100.",
                "There was a better way, worth about {count} more chances in 100.",
                points,
            )
        case facts.Cost(points, is_sure=False):
            return say_count(
                "Your move may have cost one chance in 100.",
                "Your move may have cost {count} chances in 100.",
                points,
            )
        case facts.Cost(points):
            return say_count(
                "Your move cost about one chance in 100.",
                "Your move cost about {count} chances in 100.",
                points,
            )
        case facts.NextCardMadeUp(wholly=True):
            return say("A good card then made up for it, so the graph shows no drop.")
        case facts.NextCardMadeUp():
            return say("A good card then won some back, so the graph drops by less.")


def _better_move(act: str, difference: Difference | None, *, is_sure: bool) -> str:
    if not difference:
        if is_sure:
            return say("It was better to {act}, though only a close calculation shows it.", act=act)
        return say("It was probably better to {act}, though it is a close calculation.", act=act)
    why = contrast(difference)
    if is_sure:
        return say("It was better to {act}: {why}.", act=act, why=why)
    return say("It was probably better to {act}: {why}.", act=act, why=why)


def _better_plan(difference: Difference | None, *, is_sure: bool) -> str:
    if not difference:
        if is_sure:
            return say("There was a better plan, though only a close calculation shows it.")
        return say("There was probably a better plan, though it is a close calculation.")
    why = contrast(difference)
    if is_sure:
        return say("There was a better plan: {why}.", why=why)
    return say("There was probably a better plan: {why}.", why=why)


@sentence.register
def _loss(fact: facts.Loss) -> str:
    match fact:
        case facts.SomethingWon():
            return say("That lost the game, and another move would have won it.")
        case facts.LostHere():
            return say("As the hidden cards lay, that was where the game was lost.")
        case facts.LostWithAllKnown(winning, why) if why:
            return say(
                "With every card known, that move lost the game. "
                "The way to win was to {act}: {why}.",
                why=contrast(why),
                act=action(winning),
            )
        case facts.LostWithAllKnown(winning):
            return say(
                "With every card known, that move lost the game. The way to win was to {act}.",
                act=action(winning),
            )
        case facts.LostAsCardsLay(was_the_hint=True):
            return say("The hint would have done the same, but as the cards lay, it lost the game.")
        case facts.LostAsCardsLay():
            return say(
                "That was sound on the cards you could see, but as they lay, it lost the game."
            )
        case facts.HardToForesee():
            return say("That lost the game, but it is so hard to see that the hint misses it too.")


@sentence.register
def _praise(fact: facts.Praise) -> str:
    match fact:
        case facts.ChoseWell(step, other, None):
            return say(
                "You were right to {act} rather than {other}, though it took a close calculation.",
                act=action(step),
                other=action(other),
            )
        case facts.ChoseWell(step, other, difference):
            return say(
                "You were right to {act} rather than {other}: {why}.",
                act=action(step),
                other=action(other),
                why=contrast(difference),
            )
        case facts.Combination(cards):
            return say(
                "From here you moved {number} cards to get at a new one, and gave nothing away.",
                number=spelled(cards),
            )
        case facts.PoorCardCame():
            return say("Your chance fell only because a poor card came next.")
        case facts.OnlyWinningMove(step):
            return say("You were right to {act}: any other move would have lost.", act=action(step))
        case facts.EasyFromHere():
            return say(
                "The turning point: after this move, simple rules of thumb were enough to win. "
                "Before it, they would have lost."
            )
        case facts.TrapAvoided(step):
            return say(
                "The turning point: if you had chosen to {act} here, you would have lost.",
                act=action(step),
            )
        case facts.TurningPoint(cards, before, 100):
            return say(
                "The turning point: when the {cards} showed, "
                "{before} chances in 100 became a sure win.",
                cards=labels(cards),
                before=before,
            )
        case facts.TurningPoint(cards, before, after):
            return say(
                "The turning point: when the {cards} showed, "
                "your chances rose from {before} to {after} in 100.",
                cards=labels(cards),
                before=before,
                after=after,
            )


@sentence.register
def _in_hindsight(fact: facts.HindsightFact) -> str:
    match fact:
        case facts.NoWinAfterwards():
            return say(
                "As the hidden cards lay, no win was left after this move. "
                "The graph goes only by the cards you could see."
            )
        case facts.WasAlreadyLost():
            return say(
                "As the hidden cards lay, no win was left by now. "
                "You could not know that, and the better move is still worth learning."
            )
        case facts.WouldHaveWon(step):
            return say("The way to win was to {act}.", act=action(step))
        case facts.WouldHaveLet(step):
            return say("It would have let you {act}.", act=action(step))
        case facts.NeededThePlace(target):
            return say("That win keeps a place for it on the {target}.", target=target.label)
        case facts.WouldHaveReached(step):
            return say("You would have reached it, and gone on to {act}.", act=action(step))
        case facts.GraphCannotSee():
            return say("You could not know that, so the graph still shows a chance.")
        case facts.Avoid(step):
            return say("Don’t {act}: that loses.", act=action(step))
        case facts.AvoidTwo(step, other):
            return say("Don’t {act} or {other}: both lose.", act=action(step), other=action(other))
        case facts.AvoidMany(step, other, count):
            return say(
                "Don’t {act} or {other}. In all, {number} moves are sure to lose here.",
                act=action(step),
                other=action(other),
                number=spelled(count),
            )
        case facts.NoPitfall(is_proven=True):
            return say("No move loses the game here. The danger comes later.")
        case facts.NoPitfall():
            return say("The solver found no move that is sure to lose here.")
        case facts.AlreadyLost():
            return say("As the cards lie, no move wins from here. Go further back.")
