"""What the coach says of a whole game."""

from ...wording.language import say, say_count
from ...wording.numbers import spelled_first
from ...wording.sentences import sentence
from .. import facts

_NEARLY = 5


@sentence.register
def _standing(fact: facts.Standing) -> str:
    match fact:
        case facts.UnderReview():
            return say("Going through the game…")
        case facts.WonWith(mistakes=0, is_sound=True):
            return say("A win, and well played!")
        case facts.WonWith(mistakes=0):
            return say("A win, and no big mistake!")
        case facts.WonWith(mistakes):
            return say_count(
                "A win! One move made it harder than it had to be.",
                "A win! {number} moves made it harder than it had to be.",
                mistakes,
                number=spelled_first(mistakes),
            )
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
        case facts.CardsGave(0):
            return say("Luck made no difference.")
        case facts.CardsGave(points) if points > 0:
            return say("Luck added {points}.", points=points)
        case facts.CardsGave(points):
            return say("Luck took away {points}.", points=-points)
        case facts.CardsKeptGiving(points):
            return say("Along the way, lucky cards added {points}.", points=points)
        case facts.EndedWith(points, is_won=True):
            return say("That makes {points}: a win!", points=points)
        case facts.EndedWith(0):
            return say("That leaves none.")
        case facts.EndedWith(points):
            return say("That leaves {points}.", points=points)


@sentence.register
def _takeaway(fact: facts.Takeaway) -> str:
    match fact:
        case facts.Habit(theme, 1):
            return say("At one point {slip}.", slip=theme.slip)
        case facts.Habit(theme, 2):
            return say("Twice {slip}.", slip=theme.slip)
        case facts.Habit(theme, count):
            return say("{number} times {slip}.", number=spelled_first(count), slip=theme.slip)
        case facts.LikelyHabit(theme):
            return say("No big mistake, but it seems {slip}.", slip=theme.slip)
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
        case facts.NothingToLearnYet():
            return say("Play some cards, and the coach will have more to say.")
