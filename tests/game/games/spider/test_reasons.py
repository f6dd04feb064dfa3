"""Each sentence of a Spider hint is true, by the rules alone, of whichever plan it is given."""

from collections import Counter

import pytest

from game.cards import UNSEEN
from game.catalog import find_game
from game.coach.books import stretches
from game.games.spider.hint.differences import lesson
from game.games.spider.hint.reasons import advice_for, first_step
from game.games.spider.rules import Column, SpiderPosition
from game.moves import DRAW
from game.session import Stage
from game.view import View
from tests.game.coach.claims import (
    SPIDER,
    Plan,
    SpiderPlan,
    begins_as_said,
    differ_as_said,
    parents_in,
    read,
)
from tests.game.coach.games import played
from tests.game.coach.reader import Reader, split_reason
from tests.games import cards, moves


class Advised(SpiderPlan):
    def __init__(self, plan):
        super().__init__(plan)
        self.plan, self.game = plan, plan.game
        self.after = plan.positions[min(1, len(plan.moves))]
        self.later = [move for move in plan.moves[1:] if move != DRAW]
        self.legal = plan.game.legal_moves(self.start)

    def source(self, column, position):
        """The column that the first move leaves, which has to be this one."""
        assert self.plan.moves[0].source == str(column)
        return position.columns[column - 1]

    def digs(self, count, column):
        old, new = self.source(column, self.start), self.source(column, self.after)
        return len(old.down) == count == len(new.down) + 1

    def uncovers(self, face, column):
        return self.source(column, self.after).up[-1].face == face

    def next_use(self, column):
        return next(move for move in self.later if str(column) in (move.source, move.to))

    def makes_run(self, count):
        move = self.plan.moves[0]
        old = (len(self.start.columns[int(name) - 1].run) for name in (move.source, move.to))
        return len(self.after.columns[int(move.to) - 1].run) == count > max(old)

    @property
    def builds_runs(self):
        pairs = parents_in(self.start, self.seen).items()
        return len(self.joined) > sum(card.suit == parent.suit for card, parent in pairs)

    @property
    def tidies(self):
        return len(self.parents) > len(parents_in(self.start, self.seen))


REASONS = {
    "All eight suits are finished": lambda a: a.game.is_won(a.start),
    "This wins the game": lambda a: a.game.is_won(a.after),
    "This finishes a suit": lambda a: len(a.after.finished) > len(a.start.finished),
    "This turns up the last face-down card in column NUM": lambda a, column: a.digs(1, column),
    "This turns up one of the NUM face-down cards in column NUM": Advised.digs,
    "(?:This|It also) makes a run of NUM cards": Advised.makes_run,
    "This empties column NUM": lambda a, column: not a.source(column, a.after).up,
    "This uncovers the CARD in column NUM": Advised.uncovers,
    "This uncovers the CARD in column NUM, so that it can move": lambda a, face, column: (
        a.uncovers(face, column) and a.next_use(column).source == str(column)
    ),
    "This uncovers the CARD in column NUM, to put another card on it": lambda a, face, column: (
        a.uncovers(face, column) and a.next_use(column).to == str(column)
    ),
    "You can only draw once every column has a card": lambda a: (
        DRAW not in a.legal and a.draws and not a.empty
    ),
    "The aim is to finish a suit": lambda a: a.suits,
    "The aim is to empty column NUM": lambda a, column: (
        column in a.empty and a.after.columns[column - 1].up
    ),
    "The aim is to (?:turn up|uncover) a card in column NUM": lambda a, column: column in a.dug,
    "The aim is to build longer runs": lambda a: a.builds_runs,
    "The aim is to build longer runs before you draw": lambda a: a.builds_runs and a.draws,
    "The aim is to build longer runs, and then turn up a card in column NUM": lambda a, column: (
        a.builds_runs and column in a.dug
    ),
    "Tidy up now, since the draw will cover every column": lambda a: a.draws and a.tidies,
    "Do it now, since the draw will cover every column": lambda a: a.draws,
    "No card can move": lambda a: a.legal == [DRAW],
    "No card can move, and the stock is empty": lambda a: not a.legal and not a.start.stock,
    "This is your last draw": lambda a: len(a.start.stock) == 10,
    "After this you have NUM more draws?": lambda a, count: len(a.start.stock) == 10 * (count + 1),
    "The hint sees nothing more worth moving first": lambda a: a.plan.moves == (DRAW,),
    "The hint sees no way to (?:win|turn up a card, or to finish a suit)": lambda a: (
        not a.plan.moves
    ),
    "That leads to a certain win": lambda a: a.seen.issuperset(
        card for down, _ in a.start.columns for card in down + a.start.stock
    ),
}


def check_reason(advice, plan):
    """The answer is the claims that it makes of its own move."""
    advised, made = Advised(plan), []
    for sentence in split_reason(advice.reason)[0]:
        claim, blanks = read(REASONS, sentence)
        assert REASONS[claim](advised, *blanks), sentence
        assert not (advised.game.is_open and "turn" in sentence)
        made.append(claim)
    return made


def test_what_is_said_of_each_move_of_whole_games_is_true():
    counts = Counter()
    for name in ("spider-1suit/1", "spider-1suit/2", "spider-2suit/1", "spider-1suit-open/3"):
        reader = Reader(session := played("simple", name))
        for stretch in stretches(session):
            for cursor in stretch:
                advice = advice_for(session.view(cursor), session.moves[cursor : stretch.stop])
                plan = reader.plan(cursor, advice.moves)
                assert begins_as_said(advice.title, plan)
                counts.update(check_reason(advice, plan))
                reader.advice(cursor, advice)
    assert len(counts) >= 18


def table(*columns, draws=1):
    """Columns are written `down cards | up cards`. A lone king lies in those not given."""
    game = find_game("spider-2suit")
    parts = [text.rpartition("|") for text in (*columns, *["KH"] * (10 - len(columns)))]
    piles = [cards(part) for down, _, up in parts for part in (down, up)] + [
        cards("KS " * 10 * draws)
    ]
    apart = iter(game.tell_apart(sum(piles, ())))
    *piles, stock = (tuple(next(apart) for _ in pile) for pile in piles)
    position = SpiderPosition(tuple(map(Column, piles[::2], piles[1::2])), stock)
    stage = Stage(position, None, frozenset(game.showing(position)), 0)
    seen = game.relabel(position, lambda _: UNSEEN)
    return View(game, seen, stock, seen, ()), lambda line: Plan(game, stage, moves(line))


SUIT = " ".join(rank + "S" for rank in "KQJT98765432")


@pytest.mark.parametrize(
    ("columns", "line", "reason"),
    [
        (
            ["2H | 9S 5H", "6H"],
            "draw",
            (
                "The 5♥ in column 1 would make a longer run, but leave it for now. "
                "That way you should win more often."
            ),
        ),
        (
            ["2H | 5H", "6S", "3H 8S", "9S"],
            "3>4 draw",
            (
                "This makes a run of two cards. "
                "Tidy up now, since the draw will cover every column. "
                "Moving the 5♥ in column 1 would turn up a card, but leave it for now. "
                "That way you should win more often."
            ),
        ),
        (
            [SUIT, "7H AS", "2H | 5H", "6S"],
            "3>4",
            (
                "This turns up the last face-down card in column 3. "
                "The A♠ in column 2 would finish a suit, but leave it for now. "
                "That way you should win more often."
            ),
        ),
        (
            [SUIT, "AS 4H", "5S"],
            "2>3 2>1",
            "This uncovers the A♠ in column 2, so that it can move. The aim is to finish a suit.",
        ),
        (["4S 9H", ""], "1>2 draw", "You can only draw once every column has a card."),
    ],
)
def test_it_says_what_a_plan_is_for_and_what_can_wait(columns, line, reason):
    view, plan = table(*columns)
    advice = advice_for(view, tuple(moves(line)))
    assert advice.reason == reason
    check_reason(advice, plan(line))


@pytest.mark.parametrize(
    ("columns", "better", "worse", "words"),
    [
        (["2H | 5H", "6S"], "1>2", "draw", "you turn up a card in column 1 before you draw"),
        (["9S 5H", "6H"], "1>2 draw", "draw", "joins its suit before you draw"),
        (["6H 5H", "6S"], "draw", "1>2 draw", "5♥ in column 1 stays in its run"),
        (["9S 5H", "6S"], "1>2 draw", "draw", "one more card is in order"),
        (["2H | 5H", "2H 2H | 5H", "6S"], "1>3", "2>3", "last face-down card in column 1"),
        (
            ["2H 2H | 5H", "2H 2H 2H | 5H", "6S"],
            "1>3",
            "2>3",
            "only two cards face down, not three",
        ),
        (["2H | 5H", "2H | 8H", "6S", "9S"], "1>3", "2>4", "for eights: the 9♠ from column 4"),
        ([SUIT, "7H AS", "2H"], "2>1 draw", "2>3 draw", "you finish a suit"),
        (["2H | 5H", "6S", "4S", "5S"], "3>4 1>2", "1>2", "you empty column 3"),
        (["2H | 5H", "6S", ""], "1>2", "1>3", "you still have an empty column"),
        (["2H | 5H", "6S", "", ""], "1>2", "1>3", "two empty columns, not just one"),
        (["9S 5H", "6S", "6H"], "1>3 draw", "1>2 draw", "5♥ from column 1 joins its own suit"),
        (["2H | 9H", "2H | 8S", "TS"], "1>3", "2>1", "before another suit blocks it"),
        (["2H KS", "2H 9S", ""], "1>3 draw", "2>3 draw", "goes to the K♠ from column 1"),
    ],
)
def test_it_finds_what_tells_two_plans_apart(columns, better, worse, words):
    view, plan = table(*columns)
    said = str(lesson(view, tuple(moves(better)), tuple(moves(worse))).difference)
    assert words in said
    assert differ_as_said(said, plan(better), [plan(worse)]) in SPIDER


def test_a_title_names_columns_only_for_a_twin_that_shows():
    def title(*columns):
        _, plan = table(*columns)
        return str(first_step(plan("").start, tuple(moves("1>2"))).title)

    assert title("8S", "9H") == title("8S", "9H", "8S 9H | 2S") == "Put the 8♠ on the 9♥"
    assert title("8S", "9H", "9H 2S") == "Put the 8♠ from column 1 on the 9♥ in column 2"
