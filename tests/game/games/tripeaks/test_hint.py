import re
from functools import cache
from itertools import chain, permutations

import pytest

from game.advice import autoplay, hint, simple_move
from game.cards import UNSEEN, parse_card
from game.catalog import find_game
from game.deal import numbered
from game.games.tripeaks.rules import BENEATH, PLACES, TIPS, TriPeaksPosition
from game.jobs import complete
from game.judge import judge_for
from game.moves import DRAW, Move
from game.session import Session
from game.view import View
from tests.game.coach.claims import value
from tests.game.coach.reader import EFFECT, Reader, on_its_own_move
from tests.games import cards, moves, quickest_win, random_session

TRIPEAKS = find_game("tripeaks")
judge = judge_for(TRIPEAKS)


def view_of(peaks, top, stock=0, unseen=""):
    """`peaks` gives the card at each place that holds one; `?` is face down."""
    held = {place: UNSEEN if card == "?" else parse_card(card) for place, card in peaks.items()}
    position = TriPeaksPosition(tuple(map(held.get, PLACES)), cards(top), (UNSEEN,) * stock)
    return View(TRIPEAKS, position, cards(unseen), position, ())


@cache
def played_by(player, rules, number):
    session = Session(numbered(find_game(rules), number))
    complete(autoplay(session, player))
    return session


def run_ends(game, position, length):
    """Every position that so many more cards can lead to."""
    if not length:
        return [position]
    plays = (move for move in game.legal_moves(position) if move != DRAW)
    return [end for move in plays for end in run_ends(game, game.play(position, move), length - 1)]


def does(effect, before, after, card):
    freed = sum(after.is_uncovered(place) and not before.is_uncovered(place) for place in PLACES)
    place = before.table.index(card)
    if said := re.fullmatch(r"(?:turns? up|uncovers?) (\w+)(?: cards?)?", effect):
        return freed == value(said[1])
    if said := re.fullmatch(r"helps to uncover (\w+) cards?", effect):
        return not freed and len(BENEATH[place]) == value(said[1])
    if re.fullmatch("clears? the table", effect):
        return not after.cards_left
    return {"": True, "clears a peak": place in TIPS}[effect]


def is_true(view, advice):
    """Reads the reason as a player would, and checks it by the rules. Unknown wording fails."""
    game, position = view.game, view.position
    if not (reason := on_its_own_move(view, advice)):
        return advice.move == DRAW
    plays = [move.card for move in game.legal_moves(position) if move.card]
    named = [parse_card(label) for label in re.findall(r"\w+[♣♦♥♠]", reason)]
    if said := re.fullmatch(EFFECT, reason):
        ends = run_ends(game, game.play(position, advice.move), value(said[1] or "one") - 1)
        return any(does(said[2] or said[3] or "", position, end, advice.move.card) for end in ends)
    if reason.endswith("now would lose the game"):
        return quickest_win(game, game.play(position, Move(named[0]))) is None
    if reason.startswith("Then play the"):
        rest = quickest_win(game, game.replay(position, (*advice.moves, Move(named[0]))))
        return len(advice.moves) + 1 + len(rest) == len(quickest_win(game, position))
    return bool(re.search("[Nn]othing can be played on", reason)) and not plays


@pytest.mark.parametrize(
    ("rules", "games"),
    [("tripeaks", 15), ("tripeaks-nowrap", 15), ("tripeaks-open", 3), ("tripeaks-nowrap-open", 4)],
)
def test_every_reason_is_true(rules, games):
    # One game at a time, while the hint still remembers its choices.
    sessions = (played_by("hint", rules, number) for number in range(1, games + 1))
    for session in chain(sessions, [random_session(find_game(rules), seed=3, length=99)]):
        for cursor in range(session.cursor):
            advice = hint(view := session.view(cursor))
            assert is_true(view, advice), (session.deal.number, cursor, advice)


@pytest.mark.slow
@pytest.mark.parametrize(("rules", "least"), [("tripeaks", 32), ("tripeaks-nowrap", 14)])
def test_wins_far_more_often_than_the_simple_player(rules, least):
    """Enough deals to notice broken weights. The win rate itself takes the benchmark."""

    def wins(player, deals):
        return sum(played_by(player, rules, number + 1).outcome == "won" for number in range(deals))

    assert wins("hint", 60) >= least
    # The benchmark's gaps are 32 and 21 points. Only a larger sample is sure to show 14 of them.
    simple = wins("simple", 200)
    assert wins("hint", 200) >= max(1.3 * simple, simple + 28)


def test_wins_every_open_deal_that_can_be_won():
    for number in range(1, 21):
        session = played_by("hint", "tripeaks-nowrap-open", number)
        best = quickest_win(session.game, session.stages[0].position)
        assert (session.moves if session.outcome == "won" else None) == best


def test_several_draws_in_an_open_deal_are_one_piece_of_advice():
    session = played_by("hint", "tripeaks-open", 1)
    cursor = next(at for at in range(session.cursor) if session.moves[at : at + 2] == (DRAW, DRAW))
    advice = hint(session.view(cursor))
    shown = session.stages[cursor + len(advice.moves)].position.waste[-1]
    assert advice.title == f"Draw until the {shown.label} is on top"


def test_takes_a_certain_win():
    advice = hint(view_of({0: "8C", 1: "6D", 2: "7H"}, "5S", stock=3, unseen="2C 3C 4C"))
    assert advice.moves == tuple(map(Move, cards("6D 7H 8C")))
    assert advice.title == "Put the 6♦ on the 5♠"
    assert advice.reason == "You can play three cards from here, and clear the table."


def test_keeps_a_card_that_links_two_others():
    """Playing 7 6 wins if the tip is the 5. Waiting wins either way: 8 7 6 5, or 5 6 7 8."""
    view = view_of({0: "?", 1: "7H", 3: "6C"}, "8D", stock=1, unseen="8C 5C")
    assert (hint(view).moves, hint(view).title) == ((DRAW,), "Leave the 7♥ and draw")
    assert is_true(view, hint(view))
    assert complete(judge.chance(view)) == 1
    assert complete(judge.chance_after(view, DRAW)) == 1
    assert hint(view).reason == "Keep the 7♥ for later: it is your only uncovered 7."


def test_says_only_once_that_its_move_turns_up_a_card():
    session = Session(numbered(TRIPEAKS, 134), moves("JC QD KC"))
    advice = hint(session.view())
    assert advice.reason == (
        "This turns up a card. The Q♠ would make a longer streak, but turn up nothing."
    )
    Reader(session).advice(session.cursor, advice)


def test_plays_on_when_all_is_lost():
    view = view_of({0: "7H", 1: "KC"}, "8D", stock=2, unseen="6C 3C")
    assert (hint(view).move, complete(judge.chance(view))) == (Move(parse_card("7H")), 0)


def test_says_when_nothing_is_left():
    advice = hint(view_of({0: "7H"}, "2D"))
    assert advice.move is None
    assert advice.reason == "The stock is empty, and nothing can be played on the 2♦."


def test_the_chance_in_an_endgame_is_the_share_of_orders_that_the_hint_wins():
    view = view_of({0: "?", 3: "5H", 4: "9C"}, "KD", stock=3, unseen="4C 8D TD 6S")
    wins = 0
    for tip, *stock in permutations(view.unseen):
        position = view.position._replace(table=(tip, *view.position.table[1:]), stock=tuple(stock))
        while TRIPEAKS.legal_moves(position):
            unseen = tuple(set(view.unseen) - set(TRIPEAKS.showing(position)))
            masked = TRIPEAKS.relabel(
                position, lambda card, u=unseen: UNSEEN if card in u else card
            )
            position = TRIPEAKS.play(
                position, hint(View(TRIPEAKS, masked, unseen, masked, ())).move
            )
        wins += TRIPEAKS.is_won(position)
    assert 0 < wins < 24
    assert complete(judge.chance(view)) == pytest.approx(wins / 24)


def test_the_simple_player_takes_the_longest_run_then_the_lowest_place():
    table = {0: "4C", 1: "6C", 2: "?", 7: "6D", 8: "7C"}
    assert simple_move(view_of(table, "5S", stock=1, unseen="KC")) == Move(parse_card("6C"))
    assert simple_move(view_of(table, "TS", stock=1, unseen="KC")) == DRAW
    assert simple_move(view_of(table, "TS")) is None
