"""What the coach says of a whole game."""

from ...wording.language import say, say_count, with_commas
from ...wording.numbers import spelled_first
from ...wording.sentences import sentence
from .. import facts

_NEARLY = 5


@sentence.register
def _on_a_win(fact: facts.WonWith) -> str:
    if fact.mistakes:
        return say_count(
            "A win! One move made it harder than it had to be.",
            "A win! {number} moves made it harder than it had to be.",
            fact.mistakes,
            number=spelled_first(fact.mistakes),
        )
    if fact.cost_much:
        return say("A win, though your choices made it harder than it had to be.")
    return say("A win, and well played!") if fact.is_sound else say("A win, and no big mistake!")


@sentence.register
def _standing(fact: facts.Standing) -> str:
    match fact:
        case facts.UnderReview():
            return say("Going through the game…")
        case facts.ShortBy(cards) if cards > _NEARLY:
            return say("The game ended with {cards} cards to go.", cards=cards)
        case facts.ShortBy(cards):
            return say_count(
                "One card short.", "{number} cards short.", cards, number=spelled_first(cards)
            )
        case facts.StillWinnable():
            return say("This game can still be won.")
        case facts.NeverWinnable():
            return say("As the cards lay, this deal was never winnable.")
        case facts.UnderTheRule(rule):
            return rule
        case facts.NotProvenLost():
            return say("The solver could not tell whether a win was left.")
        case facts.LostAtKnownMove(move):
            return say("As the cards lay, there was no way to win after move {move}.", move=move)
        case facts.LostPerhapsAsDealt():
            return say("No win is left, and the solver could not tell whether there ever was one.")
        case facts.LostBetween(first, last):
            return say(
                "As the cards lay, the game was lost somewhere between moves {first} and {last}.",
                first=first,
                last=last,
            )
        case facts.CardsStillUnknown(count):
            return say(
                "{count} cards are unknown, so the coach goes only by the chances.", count=count
            )
        case facts.KnewHiddenCards(move):
            return say(
                "From move {move} on you knew some hidden cards. The chances leave them out, "
                "but no move is faulted that those cards made right.",
                move=move,
            )


@sentence.register
def _conduct(fact: facts.Conduct) -> str:
    match fact:
        case facts.NoMovesYet():
            return say("There are no moves to review yet.")
        case facts.OnlyDrew():
            return say("You only turned the stock.")
        case facts.Sound():
            return say("Your choices gave away next to nothing.")
        case facts.SoundButUnlucky():
            return say("You played soundly, and the cards were against you.")
        case facts.NoOneMistake():
            return say("No one move stands out as a mistake.")
        case facts.MuchGivenAway():
            return say("Your choices were costly, though the coach cannot be sure of any one move.")
        case facts.LittleAtStake():
            return say("On the cards you could see, little hung on your choices.")
        case facts.MarkedDownForCircles():
            return say("You often went round in circles, which lowers your accuracy.")
        case facts.CostlyMoves(count):
            return say_count(
                "One move was costly.",
                "{number} moves were costly.",
                count,
                number=spelled_first(count),
            )


@sentence.register
def _sum(fact: facts.Sum) -> str:
    match fact:
        case facts.StartedWith(0):
            return say("The deal gave you next to no chance.")
        case facts.StartedWith(100):
            return say("The deal could be won for sure: 100 chances in 100.")
        case facts.StartedWith(points):
            return say_count(
                "The deal gave you 1 chance in 100.",
                "The deal gave you {count} chances in 100.",
                points,
            )
        case facts.ChoicesCost(0):
            return say("Your choices gave none away.")
        case facts.ChoicesCost(points):
            return say("Your choices gave away {points}.", points=points)
        case facts.ChoicesCostAll(had_any=True):
            return say("Your choices gave all that away, and more that good cards brought.")
        case facts.ChoicesCostAll():
            return say("Good cards brought some chances, and your choices gave those away.")
        case facts.FallOfTheCards():
            return say(
                "The rest is how the cards fell. That was not luck: the deal was picked by level."
            )
        case facts.EndedWith(100, is_over=True):
            return say("That makes 100: a win!")
        case facts.EndedWith(0, is_over=True):
            return say("That leaves none.")
        case facts.EndedWith(0):
            return say("That leaves next to none.")
        case facts.EndedWith(points):
            return say("That leaves {points}, going by the cards you have seen.", points=points)


@sentence.register
def _luck(fact: facts.CardsGave) -> str:
    if fact.is_more:
        return say("Luck added another {points}.", points=fact.points)
    if fact.points > 0:
        return say("Luck added {points}.", points=fact.points)
    if fact.points < 0:
        return say("Luck took away {points}.", points=-fact.points)
    return say("Luck made no difference.")


@sentence.register
def _takeaway(fact: facts.Takeaway) -> str:
    match fact:
        case facts.Habit(theme, (move,)):
            return say("At move {move} {slip}.", move=move, slip=theme.slip)
        case facts.Habit(theme, moves):
            return say(
                "At moves {moves} and {last} {slip}.",
                moves=with_commas(map(str, moves[:-1])),
                last=moves[-1],
                slip=theme.slip,
            )
        case facts.LikelyHabit(theme, move):
            return say("It seems that at move {move} {slip}.", move=move, slip=theme.slip)
        case facts.SureWinLost():
            return say("With every card known there was a sure win, and you let it go.")
        case facts.Tip(theme, cost_much=True):
            return say("Your slips added up to a lot. {tip}", tip=theme.tip)
        case facts.Tip(theme):
            return say("No big mistake, only small slips. {tip}", tip=theme.tip)
        case facts.WentInCircles(moves):
            return say_count(
                "One of your moves only led back to where you had been.",
                "{number} of your moves only led back to where you had been.",
                moves,
                number=spelled_first(moves),
            )
        case facts.KeepItUp(is_over=False):
            return say("So far, so good.")
        case facts.KeepItUp():
            return say("Keep playing like this.")
        case facts.NoWinIsLeft(was_sound=True):
            return say("You have given next to nothing away, but as the cards lie, no win is left.")
        case facts.NoWinIsLeft():
            return say("As the cards lie, no win is left.")
        case facts.NothingToLearn(can_go_on=True):
            return say("Play some cards, and the coach will have more to say.")
        case facts.NothingToLearn():
            return say("You played no card, so the coach has little to say.")
        case facts.TooLittleToJudge():
            return say("Too few of your choices mattered to say how well you played.")
