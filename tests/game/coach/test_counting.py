"""FreeCell's coach. What it says of a move is read as English, and checked by the rules alone."""

import random
import re
from collections import Counter
from functools import cache
from itertools import accumulate, count, pairwise

import pytest

from game.advice import hint
from game.coach.alternatives import runner_up
from game.coach.books import rate_ended_game, scorecard
from game.coach.parting import parting_of
from game.coach.puzzles import puzzle_in
from game.coach.report import Grade, Label, Side, Task
from game.coach.review import review
from game.coach.tries import judge_try
from game.deal import Dealt
from game.games.freecell.rules import goes_on
from game.jobs import complete
from game.judge import counting_judge_for
from game.moves import CELL, FOUNDATION, Move
from game.results.rating import Faults
from game.session import Session
from game.solving import Verdict, solve
from tests.game.coach.claims import read
from tests.game.coach.games import labelled, played, reviewed
from tests.games import deal, moves

LUCK = re.compile(r"luck|chance|hidden|in 100|turned out|cards? known|could see", re.IGNORECASE)


class Case:
    """A plan beside a worse move."""

    def __init__(self, game, start, plan, worse):
        self.start, self.plan, self.worse = start, plan, worse
        self.positions = list(accumulate(plan, game.play, initial=start))
        self.after_worse = game.play(start, worse)
        self.covered = under(self.after_worse, worse.card)

    def first_move_of(self, card):
        return next((at for at, move in enumerate(self.plan) if move.card == card), None)

    def builds(self, card, target):
        return any(
            under(one, card)[-1:] != (target,) and under(later, card)[-1:] == (target,)
            for one, later in pairwise(self.positions)
        )

    @property
    def fills_a_column(self):
        return self.after_worse.columns.count(()) < self.start.columns.count(())

    @property
    def fillers(self):
        steps = zip(self.plan, self.positions, strict=False)
        return [m.card for m, at in steps if m.to.isdigit() and not at.columns[int(m.to) - 1]]

    def parks(self, card):
        return self.worse == Move(card, CELL) and Move(card, CELL) not in self.plan


def under(position, card):
    return next((one[: one.index(card)] for one in position.columns if card in one), ())


CLAIMS = {
    "That way the CARD goes up at once": lambda c, card: c.plan[0] == Move(card, FOUNDATION),
    "That way the CARD goes up in NUM moves": lambda c, card, moves: (
        c.plan[moves - 1] == Move(card, FOUNDATION)
    ),
    "That way the CARD stays down, to hold the CARD": lambda c, card, child: (
        c.worse == Move(card, FOUNDATION) and c.builds(child, card)
    ),
    "The CARD on the CARD would bury it": lambda c, card, target: (
        card == c.worse.card and c.covered[-1] == target == c.subject
    ),
    "The CARD on the CARD would bury it deeper": lambda c, card, target: (
        card == c.worse.card and c.covered[-1] == target and c.subject in c.covered[:-1]
    ),
    "That way the CARD is left for the CARD": lambda c, target, card: (
        c.covered[-1] == target and card != c.worse.card and c.builds(card, target)
    ),
    "The CARD would be in the way on the CARD": lambda c, card, target: (
        card == c.worse.card != c.plan[0].card
        and c.covered[-1] == target == under(c.positions[1], c.plan[0].card)[-1]
    ),
    "The CARD can do without the empty column": lambda c, card: (
        card == c.worse.card and c.fills_a_column and card not in c.fillers
    ),
    "That way no empty column is used up": lambda c: c.fills_a_column and not c.fillers,
    "That way the empty column is left for the CARD": lambda c, card: (
        c.fills_a_column and c.start.columns.count(()) == 1 and card == c.fillers[0] != c.worse.card
    ),
    "You don’t spend your last free cell on the CARD": lambda c, card: (
        c.parks(card) and None not in c.after_worse.cells and None in c.positions[1].cells
    ),
    "That needs every free cell, with none to spare for the CARD": lambda c, card: (
        c.parks(card) and any(None not in one.cells for one in c.positions)
    ),
    "That way you keep a free cell": lambda c: (
        c.positions[1].cells.count(None) > c.after_worse.cells.count(None)
    ),
    "That way the CARD goes straight up": lambda c, card: (
        c.worse.card == card and c.plan[c.first_move_of(card)].to == FOUNDATION != c.worse.to
    ),
    "That way the CARD can wait, and go straight on the CARD": lambda c, card, target: (
        c.worse.card == card
        and c.first_move_of(card) > 0
        and under(c.positions[c.first_move_of(card) + 1], card)[-1] == target
    ),
    "The CARD can stay put": lambda c, card: (
        c.worse.card == card
        and all(under(one, card) == under(c.start, card) for one in c.positions)
        and all((card in one.cells) == (card in c.start.cells) for one in c.positions)
    ),
}


def checked(words, case):
    """The claims that the words make, each found true."""
    claims = []
    for sentence in filter(None, str(words).removesuffix(".").split(". ")):
        claim, blanks = read(CLAIMS, sentence)
        assert CLAIMS[claim](case, *blanks), (sentence, case.start, case.plan, case.worse)
        case.subject = blanks[0] if blanks else None
        claims.append(claim)
    return claims


def check_ending(text, case):
    """A note's or a ruling's reason: all that follows the better move."""
    (why,) = re.findall(r"You could have [^.]+\. ?(.*)", str(text))
    return checked(why, case)


def verdict(session, cursor):
    return complete(solve(session.game, session.stages[cursor].position)).verdict


def words_of(found):
    whole = [found.verdict, found.credit, found.summary, found.books, found.takeaway]
    return " ".join(whole + [f"{note.reason} {note.teaser}" for note in found.notes])


def ruling(session, start, moves, task, **how):
    tried = Session(session.deal, (*session.line[:start], *moves))
    return complete(judge_try(tried, start, task, **how))


@cache
def lost_game():
    games = (played("simple", f"freecell/{number}") for number in count(1))
    return next(one for one in games if verdict(one, one.cursor) is Verdict.UNWINNABLE)


def circle_at(session, cursor):
    """A card to a cell and straight back, if any can."""
    position = session.stages[cursor].position
    for name, column in enumerate(position.columns, 1):
        if len(column) > 1 and goes_on(column[-1], column[-2]) and position.free_cells:
            return Move(column[-1], CELL), Move(column[-1], str(name))
    return ()


def with_circles(*rounds):
    """The hint's win, going round so many times at each of its first chances. And where."""
    tidy = played("hint", "freecell/2")
    chances = (at for at in range(tidy.cursor) if circle_at(tidy, at))
    times, line, starts = dict(zip(chances, rounds, strict=False)), [], []
    for at, move in enumerate(tidy.line):
        if at in times:
            starts.append(len(line))
            line += circle_at(tidy, at) * times[at]
        line.append(move)
    return Session(tidy.deal, tuple(line)), starts


@cache
def review_of(session):
    return complete(review(session))


def test_every_fact_that_a_lesson_states_is_true():
    counts = Counter()
    for name in (*(f"freecell/{number}" for number in (1, 2, 3, 5, 7)), "freecell-3cell/4"):
        session = played("hint", name)
        game, judge = session.game, counting_judge_for(session.game)
        for cursor, stage in enumerate(session.stages[:-1]):
            win = session.moves[cursor:]
            for worse in game.legal_moves(stage.position):
                if worse != win[0]:
                    plan, lesson = judge.lesson(game, stage.position, win, worse)
                    assert plan[0] != worse
                    assert set(plan) <= set(win)
                    case = Case(game, stage.position, plan, worse)
                    counts.update(checked(lesson.difference, case))
    assert set(counts) == set(CLAIMS)


def test_a_worse_move_has_a_reason_where_no_card_goes_up_for_a_long_while():
    made = "AD-F 6H-3 JS-C AC-F 6C-8 QD-5 JS-5 JH-7 TC-7 5H-8 2C-F 9H-4 QH-C 7S-C"
    session = Session(deal("freecell-2cell/5"), moves(made))
    (note,) = (note for note in review_of(session).notes if note.cost)
    case = Case(session.game, session.stages[note.move - 1].position, note.line, session.line[-1])
    assert all(move.to != FOUNDATION for move in note.line)
    assert check_ending(note.reason, case)


def test_a_false_claim_is_caught():
    session = played("hint", "freecell/1")
    case = Case(session.game, session.deal.start, session.moves[:1], session.line[0])
    with pytest.raises(AssertionError):
        checked("That way the K♥ goes up at once.", case)


def test_a_win_that_is_adapted_to_another_move_still_wins():
    session = played("hint", "freecell/1")
    game, judge, adapted = session.game, counting_judge_for(session.game), 0
    for cursor, stage in enumerate(session.stages[:50]):
        for move in game.legal_moves(stage.position):
            if win := judge.adapted(game, stage.position, session.moves[cursor:], move):
                assert game.is_won(game.replay(stage.position, (move, *win)))
                assert len(win) <= session.cursor - cursor + 1
                adapted += move != session.line[cursor]
    assert adapted > 50


def test_the_hints_game_wastes_nothing_and_rates_2000():
    found = reviewed("hint", "freecell/2")
    assert (found.rating, found.accuracy, set(found.wasted)) == (2000, 100, {0})
    assert (found.start, found.cost, found.luck, found.lost_at) == (1, 0, 0, None)
    assert found.verdict == "Not a move wasted"
    assert {note.label for note in found.notes} == {Label.GOOD}
    assert found.best_move


def test_the_losing_move_costs_the_whole_win_and_has_a_true_reason():
    session, found = lost_game(), review_of(lost_game())
    cursor = found.lost_at - 1
    assert (verdict(session, cursor), verdict(session, cursor + 1)) == ("winnable", "unwinnable")
    assert (found.start, found.cost, found.luck, found.chances[-1]) == (1, 1, 0, 0)
    (note,) = (note for note in found.notes if note.cost)
    assert (note.move, note.label, note.cost) == (found.opens_on, Label.MISTAKE, 1)
    assert found.theme_costs == {note.theme: 1}
    position = session.stages[cursor].position
    assert session.game.is_won(session.game.replay(position, note.win))
    assert check_ending(note.reason, Case(session.game, position, note.line, session.line[cursor]))
    assert found.rating < reviewed("hint", "freecell/2").rating
    assert len(found.wasted) == found.lost_at


def test_moves_there_and_back_are_wasted_and_lower_the_rating():
    session, (cursor,) = with_circles(3)
    found = review_of(session)
    assert found.wasted[cursor + 6] - found.wasted[cursor] == 6
    assert found.shortest + found.wasted[-1] == session.cursor
    assert (found.cost, found.luck, found.lost_at) == (0, 0, None)
    assert 1500 < found.rating < 2000
    assert found.summary.endswith(
        f"takes {found.shortest}. "
        f"Moves {cursor + 1} to {cursor + 6} only led back to where you had been."
    )


def test_of_several_circles_the_longest_is_pointed_out():
    session, (_, at, _) = with_circles(1, 3, 1)
    assert review_of(session).summary.endswith(
        f"Moves {at + 1} to {at + 6} only led back to where you had been. So did four other moves."
    )


@cache
def careless_win():
    """The solver's first line has a purpose, but detours. This is the first with a trap too."""
    for start in (Session(deal(f"freecell/{number}")) for number in count(2)):
        session = Session(start.deal, complete(solve(start.game, start.position)).moves)
        notes = review_of(session).notes
        if any(note.wasted for note in notes) and any("avoid" in note.reason for note in notes):
            return session, [note for note in notes if note.wasted]
    raise AssertionError


def test_a_detour_has_a_shorter_win_and_a_true_reason():
    session, detours = careless_win()
    found, game = review_of(session), session.game
    assert detours
    for note in detours:
        cursor = note.move - 1
        position = session.stages[cursor].position
        assert (note.label, note.cost, note.better) == (Label.MISTAKE, 0, note.line[0])
        assert note.wasted == found.wasted[note.move] - found.wasted[cursor]
        assert game.is_won(game.replay(position, note.win))
        assert cursor + len(note.win) == found.shortest + found.wasted[cursor]
        check_ending(note.reason, Case(game, position, note.line, session.line[cursor]))


def test_a_try_at_a_detour_passes_with_the_better_move_and_not_with_the_same():
    session, detours = careless_win()
    for note in detours:
        start, trap = note.move - 1, session.line[note.move - 1]
        task = Task(1.0, trap, wasted=note.wasted, win=note.win)
        assert ruling(session, start, note.line, task).grade is Grade.GOOD
        again = ruling(session, start, [trap], task)
        assert (again.grade, again.wrong, again.line) == (Grade.NOT_GOOD, trap, note.line)
        assert ruling(session, start, [], task, gives_up=True).line == note.line


def test_a_deal_that_cannot_be_won_blames_nobody():
    found = reviewed("simple", "freecell/11982")
    assert (found.lost_at, found.start, found.cost, found.luck, found.ordinary) == (0, 0, 0, 0, 0)
    assert (found.rating, found.accuracy, found.notes) == (None, None, ())
    assert found.verdict == "This game could not be won"


def test_no_review_speaks_of_luck():
    start = Session(deal("freecell/2"))
    half = Session(start.deal, played("hint", "freecell/2").moves[:20])
    sessions = (start, half, lost_game(), careless_win()[0], played("hint", "freecell/2"))
    for found in (*map(review_of, sessions), reviewed("simple", "freecell/11982")):
        assert not LUCK.search(words_of(found))
    assert review_of(start).rating is None
    assert (review_of(half).verdict, review_of(half).rating) == ("So far, so good", 2000)


def test_a_trap_that_is_praised_as_avoided_loses():
    session, traps = careless_win()[0], 0
    game, judge = session.game, counting_judge_for(session.game)
    for note in labelled(review_of(session), Label.GOOD):
        position = session.stages[note.move - 1].position
        for move in game.legal_moves(position):
            if str(judge.first_step(position, (move,)).missed) in note.reason:
                traps += 1
                assert complete(solve(game, game.play(position, move))).verdict == "unwinnable"
    assert traps


def test_a_rambling_game_takes_no_search_for_its_circles(monkeypatch):
    session, (cursor,) = with_circles(3)
    circles = session.moves[cursor : cursor + 2] * 1000
    long = Session(session.deal, (*session.moves[:cursor], *circles, *session.moves[cursor:]))
    judge, budgets = counting_judge_for(session.game), []
    search = judge.shorter_win
    monkeypatch.setattr(judge, "shorter_win", lambda *to: budgets.append(to[-1]) or search(*to))
    found = complete(review(long))
    assert found.wasted[-1] >= len(circles)
    assert found.verdict == "You won the long way round"
    assert not budgets


def test_the_background_rating_is_the_reviews_and_help_cannot_raise_it():
    session, found = lost_game(), review_of(lost_game())
    rated = complete(rate_ended_game(session, Dealt.RANDOM, session.moves))
    assert (round(rated.standing.rating), rated.abandoned) == (found.rating, Faults())
    assert rated.card == complete(scorecard(session))
    assert [one.move for one in rated.card.mistakes] == [found.lost_at]
    win = played("hint", f"freecell/{session.deal.number}")
    assert complete(rate_ended_game(win, Dealt.RANDOM, session.moves)).standing == rated.standing
    assert complete(rate_ended_game(win, Dealt.RANDOM, ())).standing == Faults()
    given_up = Session(win.deal, win.moves[:20])
    early = complete(rate_ended_game(given_up, Dealt.RANDOM, given_up.moves))
    assert early.standing == Faults()
    assert early.abandoned.ordinary


def test_the_same_waste_rates_higher_on_a_harder_deal_in_the_review_and_in_the_books():
    session, ratings = with_circles(5)[0], []
    for level in (Dealt.EASY, Dealt.MEDIUM, Dealt.HARD):
        faults = complete(rate_ended_game(session, level, session.moves)).standing
        assert complete(review(session, level)).rating == round(faults.rating)
        ratings.append(round(faults.rating))
    assert ratings[0] < ratings[1] == review_of(session).rating < ratings[2]


@pytest.mark.parametrize("level", [Dealt.EASY, Dealt.MEDIUM, Dealt.HARD])
def test_a_puzzle_has_a_trap_that_loses_and_a_true_reason_however_it_is_tried(level):
    found = (complete(puzzle_in(deal(f"freecell/{number}"), (level,))) for number in count(1))
    session, trap = next(filter(None, found)).set_up()
    game, start, task = session.game, session.cursor, Task(trap=trap, is_lenient=True)
    shown = ruling(session, start, (), task, gives_up=True)
    right, wrong = ruling(session, start, shown.line, task), ruling(session, start, [trap], task)
    assert (shown.grade, right.grade, wrong.grade) == (Grade.SHOWN, Grade.GOOD, Grade.NOT_GOOD)
    assert ruling(session, start, shown.line[:-1], task).grade is Grade.GO_ON
    assert shown.line[-1].to == FOUNDATION
    assert complete(solve(game, game.replay(session.position, shown.line))).verdict == "winnable"
    assert complete(solve(game, game.play(session.position, trap))).verdict == "unwinnable"
    case = Case(game, session.position, shown.line, trap)
    assert checked(shown.reason, case) == check_ending(wrong.reason, case) != []
    assert str(shown.reason) in str(right.reason)
    assert ruling(session, start, (), Task(), gives_up=True) == shown
    assert not LUCK.search(" ".join(f"{one.text} {one.reason}" for one in (shown, right, wrong)))


def test_any_try_at_a_puzzle_that_passes_has_kept_the_win():
    found = (complete(puzzle_in(deal(f"freecell/{number}"))) for number in count(1))
    session, trap = next(filter(None, found)).set_up()
    game, chance, grades = session.game, random.Random(1), Counter()
    for _ in range(10):
        moves, position, grade = [], session.position, Grade.GO_ON
        while grade is Grade.GO_ON and len(moves) < 12:
            moves.append(chance.choice(game.legal_moves(position)))
            position = game.play(position, moves[-1])
            grade = ruling(session, session.cursor, moves, Task(trap=trap)).grade
        is_lost = complete(solve(game, position)).verdict is Verdict.UNWINNABLE
        assert is_lost == (grade is Grade.NOT_GOOD)
        grades[grade] += 1
    assert grades[Grade.NOT_GOOD]


def test_the_second_choice_is_another_move_that_keeps_the_win():
    tidy = played("hint", "freecell/2")
    assert not complete(runner_up(tidy.view(tidy.cursor - 1))).moves
    first_choice = next(at for at, move in enumerate(tidy.line) if move.to != FOUNDATION)
    session = Session(tidy.deal, tidy.line[:first_choice])
    second = complete(runner_up(session.view()))
    assert second.moves[0] not in hint(session.view()).moves
    after = session.game.replay(session.position, second.moves)
    assert complete(solve(session.game, after)).verdict is Verdict.WINNABLE
    assert not LUCK.search(str(second.reason))


def test_of_two_friends_the_one_who_kept_the_win_chose_better():
    mine = lost_game()
    cursor = review_of(mine).lost_at - 1
    (note,) = (note for note in review_of(mine).notes if note.cost)
    parting = complete(parting_of(mine, Session(mine.deal, (*mine.moves[:cursor], *note.win))))
    assert (parting.cursor, parting.better) == (cursor, Side.THEIRS)
    assert str(parting.reason) == "After your move, the game could not be won."
