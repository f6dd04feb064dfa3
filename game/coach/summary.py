"""The review in a few sentences: a verdict, credit, how the game stands, and what to remember."""

from collections import defaultdict
from collections.abc import Sequence

from ..phrase import NOTHING, Phrase, paragraph, say, say_count
from ..results.rating import LEAST_CHOICES
from ..session import Session
from ..themes import CALCULATION, Theme
from .books import SOUND_ACCURACY, Books
from .report import Label, Note, Points, Review, Scorecard
from .slips import CLEAR_COST, SMALL_COST, Slip
from .winnability import Proof

_SOUND_COST, _GREAT_COST = 0.04, 0.15
_MANY_IDLE = 0.25
"""As a share of the moves."""
_NEARLY = 5
"""Cards short of a win."""


def verdict(session: Session, books: Books, proof: Proof) -> Phrase:
    """What a friend would say first."""
    if proof.lost_at == 0 and session.deal.outline:
        return say("No win was left")
    if proof.lost_at == 0:
        return say("This game could not be won")
    if not session.cursor:
        return say("No moves to review yet")
    if session.game.is_won(session.position):
        return _on_a_win(books)
    if fault := _on_faults(session, books, proof):
        return fault
    if books.only_drew:
        return say("You only drew cards")
    if books.idle > _MANY_IDLE * session.cursor:
        return say("You went round in circles")
    return _on_a_quiet_game(books, is_lost=books.is_over or proof.is_lost(session.cursor))


def _on_a_win(books: Books) -> Phrase:
    if count := len(books.mistakes):
        return say_count(
            "You won, despite a mistake", "You won, despite {count:words} mistakes", count
        )
    if _cost_much(books):
        return say("You won the hard way")
    return say("Well played") if _is_sound(books.scorecard()) else say("A good win")


def _on_faults(session: Session, books: Books, proof: Proof) -> Phrase | None:
    # Where a win is nearly always left, the last chance to go is not what decided the game.
    suspects = books.mistakes[: 1 if session.game.is_seldom_proven_lost else None]
    if any(slip.cursor + 1 == proof.lost_at for slip in suspects):
        return say("One move decided it")
    if count := len(books.mistakes):
        return say_count("One move to learn from", "{count:capital} moves to learn from", count)
    if _let_a_sure_win_go(session, books, proof):
        return say("A certain win got away")
    if _lost_sight_of_a_win(session, books):
        return say("A win may have slipped away")
    return say("Small mistakes added up") if _cost_much(books) else None


def _on_a_quiet_game(books: Books, *, is_lost: bool) -> Phrase:
    card = books.scorecard()
    if _tells_little(books, card):
        return say("Your choices hardly mattered") if is_lost else say("Too early to say")
    if not _is_sound(card):
        return say("No big mistake")
    if not is_lost:
        return say("So far, so good")
    if books.dealt.is_by_level:
        return say("You did nothing wrong")
    return say("Bad luck: you did nothing wrong")


def _let_a_sure_win_go(session: Session, books: Books, proof: Proof) -> bool:
    last = books.entries[-1]
    return proof.is_lost(session.cursor) and last.chance == last.cost == 1


def _lost_sight_of_a_win(session: Session, books: Books) -> bool:
    """With every card known: the solver found one, and at the end can tell neither way."""
    until, lost = books.proof
    return until not in (None, session.cursor) and lost is None and not books.is_over


def credit(session: Session, books: Books) -> Phrase:
    """For the choices that kept clearly more than an ordinary player's would have."""
    better = [one for one in books.decisions if one.player - one.ordinary >= CLEAR_COST]
    if not better or books.only_drew:
        return NOTHING
    if not session.view(0).unseen:
        return say("An ordinary player would have lost this game.")
    return say_count(
        "On one move you did clearly better than an ordinary player.",
        "On {count:words} moves you did clearly better than an ordinary player.",
        len(better),
    )


def summarise(session: Session, books: Books, proof: Proof) -> Phrase:
    game = session.game
    if game.is_won(session.position):
        win = say_count("A win in one move.", "A win in {count} moves.", session.cursor)
        return paragraph([win, _on_memory(session)])
    was_played_out = books.is_over and session.cursor > 0
    sentences = [_short_by(game.cards_left(session.position))] if was_played_out else []
    if count := len(session.deal.unknown):
        unknown = say_count(
            "One card is unknown, so the coach judges only what you saw.",
            "{count} cards are unknown, so the coach judges only what you saw.",
            count,
        )
        sentences.append(unknown)
    elif proof.lost_at == 0 and session.deal.outline:
        sentences.append(say("As it turned out, the table that you entered was lost already."))
    else:
        sentences.append(standing(proof, session.cursor))
    if game.disputed_rule and proof.lost_at == 0:
        sentences.append(game.disputed_rule)
    return paragraph([*sentences, _on_memory(session)])


def _short_by(cards: int) -> Phrase:
    if cards > _NEARLY:
        return say("The game ended with {cards} cards to go.", cards=cards)
    return say_count("One card short.", "{count:capital} cards short.", cards)


def _on_memory(session: Session) -> Phrase:
    notes = session.deal.companion
    if not notes or not notes.foreknown or notes.foreknown[0].cursor >= session.cursor:
        return NOTHING
    return say(
        "From move {move} on you knew some hidden cards. The graph leaves them out, "
        "but a move that was right because of them is not called a mistake.",
        move=notes.foreknown[0].cursor + 1,
    )


def _is_sound(card: Scorecard) -> bool:
    return (card.accuracy or 0) >= SOUND_ACCURACY and card.cost < _SOUND_COST


def _cost_much(books: Books) -> bool:
    """In itself, or as half of the best chance that the game had."""
    best = max(entry.chance for entry in books.entries)
    return books.scorecard().cost >= min(_GREAT_COST, max(best / 2, CLEAR_COST))


def _tells_little(books: Books, card: Scorecard) -> bool:
    """A whole game with a few sound choices may as well have been played at random."""
    has_few_choices = books.is_over and card.choices < LEAST_CHOICES
    return card.accuracy is None or (has_few_choices and _is_sound(card))


def standing(proof: Proof, moves: int) -> Phrase:
    if proof.lost_at == 0:
        return say("As it turned out, this game was never winnable.")
    if proof.is_winnable(moves):
        return say("This game can still be won.")
    if move := proof.lost_at:
        return say("As it turned out, there was no way to win after move {move}.", move=move)
    if proof.lost_from is None and proof.winnable_until:
        return say(
            "As it turned out, you could still win after move {move}. "
            "After that, the coach could not tell whether a win was left.",
            move=proof.winnable_until,
        )
    if proof.lost_from is None:
        return say("The coach could not tell whether a win was left.")
    if proof.winnable_until is None:
        return say("No win is left, and the coach could not tell whether there ever was one.")
    return say(
        "As it turned out, the game was lost between moves {first} and {last}.",
        first=proof.winnable_until + 1,
        last=proof.lost_from,
    )


def in_points(session: Session, found: Review) -> Phrase:
    """The books in words."""
    if not session.cursor:
        return NOTHING
    points = found.points
    if found.dealt.is_by_level and not session.game.is_open:
        luck = say("The rest is down to the deal, which was picked for its level.")
    elif session.game.is_open and points.luck and found.chances[-1] not in (0, 1):
        luck = say("The coach sees no sure win now, so it can only guess.")
    else:
        luck = _luck(points)
    if found.tells_skill:
        return paragraph([_ordinary_wins(points.start), _choices(points), luck])
    start = say("The hint wins {count} of 100 games that start like this.", count=points.start)
    end = say("On the cards you have seen, that makes {count}.", count=points.end)
    return paragraph([start, _choices(points), luck, NOTHING if found.is_over else end])


def _ordinary_wins(count: int) -> Phrase:
    if not count:
        return say("An ordinary player has next to no chance in a game that starts like this.")
    return say("An ordinary player wins {count} of 100 games that start like this.", count=count)


def _choices(points: Points) -> Phrase:
    if points.spent_luck and points.start and not points.end:
        return say("Good cards came too, but your choices gave it all away.")
    if points.spent_luck and not points.start:
        return say("Good cards gave you a chance, and your choices gave it away.")
    if points.choices > 0:
        return say("Your choices added {points}.", points=points.choices)
    if points.choices < 0:
        return say("Your choices took away {points}.", points=-points.choices)
    if not points.start:
        return say("Your choices did not change that.")
    return say("Your choices gave none of that away.")


def _luck(points: Points) -> Phrase:
    if points.luck > 0:
        return say("Luck added {points}.", points=points.luck)
    if points.luck < 0:
        return say("Luck took away {points}.", points=-points.luck)
    return NOTHING if points.spent_luck or not points.start else say("Luck made no difference.")


def takeaway(session: Session, books: Books, proof: Proof) -> tuple[Phrase, Theme | None]:
    card, is_lost = books.scorecard(), proof.is_lost(session.cursor)
    if theme := _costliest_theme(books):
        moves = sorted(slip.cursor + 1 for slip in books.mistakes if slip.lesson.theme == theme)
        return theme.at_moves(moves), theme
    if _let_a_sure_win_go(session, books, proof):
        return say("With every card known there was a certain win, and you let it go."), None
    if _lost_sight_of_a_win(session, books):
        return say("With every card known there was a certain win. Now none is in sight."), None
    if slip := likely_slip(session, books):
        move, theme = slip.cursor + 1, slip.lesson.theme
        return say("Probably at move {move}: {slip}", move=move, slip=theme.slip), theme
    if not _cost_much(books) and (plain := _with_little_cost(session, books, is_lost=is_lost)):
        return plain, None
    costliest = next(iter(card.theme_costs))
    theme = next(slip.lesson.theme for slip in books.slips if slip.lesson.theme.key == costliest)
    if _cost_much(books):
        return say("Your small mistakes added up to a lot. {tip}", tip=theme.tip), theme
    return say("You made only small mistakes. {tip}", tip=theme.tip), theme


def _with_little_cost(session: Session, books: Books, *, is_lost: bool) -> Phrase | None:
    """None if the small slips are what there is to learn from."""
    card = books.scorecard()
    if books.only_drew:
        if is_lost or books.is_over:
            return say("You played no card, so the coach has little to say.")
        return say("Play some cards, and the coach will have more to say.")
    is_marked_down = card.accuracy is not None and not _is_sound(card)
    if books.idle > _MANY_IDLE * session.cursor or (is_marked_down and not books.slips):
        return say_count(
            "One of your moves only led back to where you had been.",
            "{count:capital} of your moves only led back to where you had been.",
            books.idle,
        )
    if is_marked_down:
        return None
    if is_lost and not books.is_over:
        if _is_sound(card):
            return say("You have played well, but no win is left from here.")
        return say("No win is left from here.")
    if _tells_little(books, card):
        return say("Too few of your choices mattered to say how well you played.")
    return say("Keep playing like this.") if books.is_over else say("So far, so good.")


def likely_slip(session: Session, books: Books) -> Slip | None:
    """What to learn from where there is neither a win nor a sure mistake."""
    card, is_won = books.scorecard(), session.game.is_won(session.position)
    if card.mistakes or is_won or card.accuracy is None or _is_sound(card):
        return None
    traced = [
        slip
        for slip in books.slips
        if slip.doubt is not None and slip.cost >= SMALL_COST and session.view(slip.cursor).unseen
    ]
    return max(traced, key=lambda slip: (bool(slip.lesson.difference), slip.cost), default=None)


def _costliest_theme(books: Books) -> Theme | None:
    """Among the mistakes. A rule of thumb is easier to take away than a calculation."""
    costs = defaultdict[Theme, float](float)
    for slip in books.mistakes:
        costs[slip.lesson.theme] += slip.cost / (2 if slip.lesson.theme == CALCULATION else 1)
    return max(costs, key=costs.__getitem__, default=None)


def opening(notes: Sequence[Note], lost_at: int | None) -> int | None:
    """The mistake that lost the game; else the costliest one, or else the losing move."""
    faults = [note for note in notes if note.label is not Label.GOOD]
    if any(note.label is Label.MISTAKE and note.move == lost_at for note in faults):
        return lost_at
    return max(faults, key=lambda note: note.cost).move if faults else None
