"""The hint wins, never loops, keeps to its budget, and says only what the rules bear out."""

import random
from collections import Counter
from itertools import accumulate, takewhile

import pytest

from game import dealer
from game.advice import autoplay, hint
from game.cards import UNSEEN, Card
from game.deal import Deal, Dealt
from game.dealer import level_of
from game.games.freecell.hint import route, short_line
from game.games.freecell.rules import goes_on
from game.games.freecell.solver import best_first
from game.games.freecell.solver.costs import CostedTable
from game.jobs import complete
from game.moves import Move
from game.session import Session
from game.solving import Verdict, dead_end, solve
from tests.game.coach.claims import read
from tests.game.coach.reader import sentences
from tests.game.games.freecell.positions import GAME, view_of
from tests.game.games.freecell.test_solver import NO_MOVE, TO_AND_FRO
from tests.games import deal, moves
from tools import extend_daily_table
from tools.benchmarks.long_games import long_game


class Said:
    """A hint, with the positions that its plan leads through."""

    def __init__(self, view, advice):
        self.view, self.game, self.moves = view, view.game, advice.moves
        self.positions = list(accumulate(self.moves, self.game.play, initial=view.position))
        self.start, self.move = view.position, advice.move
        self.after = self.positions[1] if self.moves else None

    def under(self, card, position):
        """None at a column's foot, and False outside the columns."""
        for column in position.columns:
            if card in column:
                return (None, *column)[column.index(card)]
        return False

    def uncovers(self, card):
        return self.under(self.move.card, self.start) == card and card in self.after.uncovered()

    def later_lies_on(self, card, target):
        """In the moves that are shown, and before the target is moved itself."""
        steps = zip(self.moves[1:], self.positions[2:], strict=True)
        steps = takewhile(lambda step: step[0].card != target, steps)
        return any(move.card == card and self.under(card, at) == target for move, at in steps)

    def aims_at(self, card):
        """A long plan is cut short, and then only the following hints can bear it out."""
        ups = [move.card for move in self.moves if move.to == "F"]
        return self.start.can_go_up(card) and ups in ([], [card])

    def covering(self, card, position=None):
        position = position or self.start
        column = position.columns[position.column_of(card)]
        return len(column[column.index(card) + 1 :])

    def children_are_up(self, rank, *, red):
        children = [Card(rank, suit) for suit in range(4) if Card(rank, suit).red == red]
        heights = self.start.foundations
        return all(goes_on(one, self.move.card) and heights[one.suit] >= rank for one in children)

    def all_can_go_up(self):
        position = self.start
        while ups := [move for move in self.game.legal_moves(position) if move.to == "F"]:
            position = self.game.play(position, ups[0])
        return self.game.is_won(position)

    def is_lost(self):
        return complete(solve(self.game, self.start, 20_000)).verdict is Verdict.UNWINNABLE


CLAIMS = {
    "Put the CARD on the CARD": lambda s, card, on: (
        s.move.card == card and s.under(card, s.after) == on
    ),
    "Put the CARD in the empty column": lambda s, card: (
        s.move.card == card and s.under(card, s.after) is None
    ),
    "Put the CARD in a free cell": lambda s, card: s.move == Move(card, "C"),
    "Send the CARD up to its foundation": lambda s, card: s.move == Move(card, "F"),
    "You have won|All the cards are up": lambda s: s.game.is_won(s.start),
    "No moves are left": lambda s: not s.game.legal_moves(s.start),
    "No cell is free, and no card fits anywhere": lambda s: (
        all(s.start.cells) and not s.game.legal_moves(s.start)
    ),
    "You are stuck|All you can do is move cards to and fro": lambda s: (
        s.game.legal_moves(s.start) and complete(dead_end(s.view))
    ),
    "This game cannot be won|No way of playing on from here wins": Said.is_lost,
    "No win was found|The hint sees no way forward, but it has not tried everything": lambda s: (
        not s.moves
    ),
    "The hint sees no win from here, so this is only its best guess": lambda s: s.moves,
    "This wins the game": lambda s: s.game.is_won(s.after),
    "All the cards can now go up, one after another": Said.all_can_go_up,
    "You never need PLURAL in the columns": lambda s, rank: s.move.card.rank == rank <= 2,
    "You no longer need it: both red PLURAL are up": lambda s, rank: s.children_are_up(
        rank, red=True
    ),
    "You no longer need it: both black PLURAL are up": lambda s, rank: s.children_are_up(
        rank, red=False
    ),
    "This uncovers the CARD": Said.uncovers,
    "This uncovers the CARD, so that it can go up": lambda s, card: (
        s.uncovers(card) and Move(card, "F") in s.game.legal_moves(s.after)
    ),
    "This uncovers a place for the CARD": lambda s, card: s.later_lies_on(
        card, s.under(s.move.card, s.start)
    ),
    "This makes a place for the CARD": lambda s, card: (
        s.move.card in s.start.cells and s.later_lies_on(card, s.move.card)
    ),
    "This frees a cell": lambda s: s.after.free_cells > s.start.free_cells,
    "This empties a column": lambda s: s.after.empty_columns > s.start.empty_columns,
    "You are digging for the CARD, which has NUM cards? on it": lambda s, card, count: (
        s.aims_at(card) and s.covering(card) == count >= s.covering(card, s.after)
    ),
    "The aim is to send up the CARD, though this covers it for now": lambda s, card: (
        s.aims_at(card) and s.covering(card, s.after) > s.covering(card)
    ),
    "The aim is to send up the CARD": Said.aims_at,
}


def check_words(view, advice):
    """The claims that it makes, with their blanks."""
    said, made = Said(view, advice), {}
    for sentence in (advice.title, *sentences(advice.reason)):
        claim, made[claim] = read(CLAIMS, sentence)
        assert CLAIMS[claim](said, *made[claim]), sentence
    return made


def follow(session, claims=None):
    """Asks anew for each move. No position may come twice, and no aim may be dropped."""
    seen, aim = set(), None
    while True:
        assert session.position not in seen
        seen.add(session.position)
        advice = hint(session.view())
        made = check_words(session.view(), advice)
        if not advice.move:
            return session.game.is_won(session.position)
        if claims is not None:
            claims.update(list(made))
            aim = aim or next((made[claim][0] for claim in made if "digging" in claim), None)
            if advice.move.to == "F":
                assert aim in (None, advice.move.card)
                aim = None
        session.play(advice.move)


def test_from_the_deal_it_plays_one_short_line_and_says_what_it_digs_for():
    claims = Counter()
    for name in ("freecell/1", "freecell-3cell/3", "freecell-2cell/2"):
        session = Session(deal(name))
        assert follow(session, claims)
        assert session.moves == complete(short_line(session.game, session.deal.start))
        assert session.cursor <= 100
    of_a_win = [claim for claim in CLAIMS if claim.startswith(("Put", "This", "You are dig"))]
    assert {claim for claim in of_a_win if "cannot" not in claim} <= set(claims)


@pytest.mark.parametrize("number", [12, 70, 122])
def test_it_wins_deals_in_which_the_states_that_look_best_are_all_much_alike(number):
    assert follow(Session(deal(f"freecell-2cell/{number}")))


def test_it_searches_further_than_was_needed_to_prove_any_deal_that_the_page_deals():
    assert max(dealer._BUDGET, extend_daily_table.BUDGET) <= route.FIRST_SEARCH


def test_it_owns_up_to_covering_the_card_that_it_is_after():
    claims = Counter()
    assert follow(Session(deal("freecell-3cell/165578129")), claims)
    assert any("covers it for now" in claim for claim in claims)


def keeps_the_win(session, move):
    return complete(solve(session.game, session.game.play(session.position, move), 100)).moves


def test_it_wins_after_the_player_has_left_its_line_again_and_again():
    session, chance = Session(deal("freecell/5")), random.Random(5)
    for _ in range(25):
        legal = [move for move in GAME.legal_moves(session.position) if move.to != "F"]
        chance.shuffle(legal)
        session.play(next((move for move in legal if keeps_the_win(session, move)), legal[0]))
        if chance.random() < 0.3:
            session.play(hint(session.view()).move)
    assert follow(session)


def shuffled_about(count):
    """A game whose last moves can all be taken back."""
    start = deal("freecell/2")
    session, chance = Session(start, complete(short_line(GAME, start.start))[:30]), random.Random(1)
    while count:
        before = session.position
        move = chance.choice([move for move in GAME.legal_moves(before) if move.to != "F"])
        after = GAME.play(before, move)
        if any(
            GAME.play(after, back).columns == before.columns for back in GAME.legal_moves(after)
        ):
            session.play(move)
            count -= 1
    return session


@pytest.mark.parametrize("short_cuts", [0, route.SHORT_CUTS])
def test_with_no_budget_for_new_routes_it_leads_back_to_the_last(monkeypatch, short_cuts):
    monkeypatch.setattr(route, "RETRACING", 0)
    monkeypatch.setattr(route, "SHORT_CUTS", short_cuts)
    session = shuffled_about(60)
    assert complete(route.way_ahead(GAME, session.view())).sure
    assert follow(session)


def forget():
    route._route_from.forget()
    route._shortened.forget()
    route.first_route.forget()


def test_only_a_player_who_makes_its_first_dig_waits_for_the_rest_of_its_line():
    start = deal("freecell/1")
    line = complete(short_line(GAME, start.start))
    first_up = [move.to for move in line].index("F")
    forget()
    hint(Session(start).view())
    hint(long_game(start, "random", 3).view())
    assert route.first_route.misses == 0
    assert hint(Session(start, line[: first_up + 1]).view()).move == line[first_up + 1]
    assert route.first_route.misses == 1


def test_what_it_remembers_changes_no_answer():
    session = shuffled_about(5)
    remembering = [hint(session.view(cursor)) for cursor in range(30, 36)]
    forget()
    assert hint(session.view()) == remembering[-1]


def test_where_it_cannot_decide_it_keeps_to_its_budget_and_says_that_it_guesses(monkeypatch):
    states, steps = Counter(), CostedTable.steps

    def counted(*arguments):
        options = steps(*arguments)
        states["taken up and found"] += 1 + len(options)
        return options

    session = Session(deal("freecell-2cell/100003"))
    session.play(session.game.legal_moves(session.position)[-1])
    monkeypatch.setattr(CostedTable, "steps", counted)
    forget()
    advice = hint(session.view())
    assert 5_000 < states.total() * best_first._FOR_A_WIN_STATE < 10_000
    assert advice.reason.endswith("so this is only its best guess.")


@pytest.mark.parametrize(
    ("position", "title"), [(NO_MOVE, "No moves are left"), (TO_AND_FRO, "You are stuck")]
)
def test_it_offers_nothing_in_a_game_that_is_over(position, title):
    advice = hint(view_of(position))
    check_words(view_of(position), advice)
    assert (advice.move, advice.title) == (None, title)


def test_it_says_so_when_a_game_with_moves_left_is_lost():
    session = long_game(deal("freecell-2cell/6"), "random", 1)
    assert not complete(dead_end(session.view()))
    advice = hint(session.view())
    check_words(session.view(), advice)
    assert (advice.move, advice.title) == (None, "This game cannot be won")


def test_it_does_not_guess_in_a_deal_that_is_known_to_be_lost():
    advice = hint(Session(deal("freecell/11982"), moves("4C-8")).view())
    assert (advice.move, advice.title) == (None, "This game cannot be won")


def test_it_does_not_guess_at_unknown_cards():
    layout = deal("freecell/1").layout
    advice = hint(Session(Deal(GAME, (UNSEEN, UNSEEN, *layout[2:]))).view())
    assert (advice.move, advice.title) == (None, "Some cards are unknown")


def test_the_simple_player_wins_some_deals_and_never_comes_back_to_a_position():
    wins = 0
    for number in range(1, 21):
        session = Session(deal(f"freecell/{number}"))
        wins += complete(autoplay(session, "simple"))
        assert len({stage.position for stage in session.stages}) == len(session.stages)
    assert 0 < wins < 10


def test_deals_come_in_every_level_and_a_lost_one_has_none():
    levels = {complete(level_of(deal(f"freecell/{number}"))) for number in range(1, 8)}
    assert levels == {Dealt.EASY, Dealt.MEDIUM, Dealt.HARD}
    assert complete(level_of(deal("freecell/781948"))) is None
