"""Every fact that the coach and the hint state about two plans is checked against the position."""

import re
from collections import Counter

import pytest

from game.advice import hint
from game.catalog import find_game
from game.coach import plans
from game.coach.books import stretches
from game.coach.review import review
from game.coach.runner_up import runner_up
from game.coach.tries import judge_try
from game.deal import numbered
from game.jobs import complete
from game.moves import DRAW
from game.session import Session
from game.solving import Verdict, solve
from tests.game.coach.claims import (
    DIFFERENCES,
    Plan,
    begins_as_said,
    differ_as_said,
    lay_as_said,
    value,
)
from tools.coach.players import PLAYERS

SAMPLES = {
    "tripeaks": {"tripeaks": 30, "tripeaks-nowrap": 15},
    "klondike": {
        "klondike-draw1": 10,
        "klondike-draw3": 2,
        "klondike-draw1-3pass": 8,
        "klondike-draw3-3pass": 8,
        "klondike-draw1-1pass": 4,
    },
}
"""So many deals, each by every player."""

LURES = {
    "for a longer run": lambda b, w, advice: w.longest_run > len(b.cards) + len(advice.ahead),
    "to turn up a card": lambda _b, w, _: not w.seen.issuperset(w.game.showing(w.end)),
    "to dig in a deeper pile": lambda b, w, _: w.dug[1] > b.dug[1],
}


class Reader:
    """Checks what is said of one game, and counts the claims by kind."""

    def __init__(self, session):
        self.session, self.game, self.counts = session, session.game, Counter()

    def plan(self, cursor, moves):
        return Plan(self.game, self.session.steps[cursor], moves)

    def played(self, cursor):
        """With the hint's plan after it, if the game ends before a card shows."""
        stop = next(each.stop for each in stretches(self.session) if cursor in each)
        return self.finished(cursor, self.session.moves[cursor:stop])

    def finished(self, cursor, moves):
        return self.plan(cursor, complete(plans.finished(self.session.view(cursor), moves)))

    def compare(self, why, better, worse_ones):
        self.counts["checked"] += 1
        if why:
            self.counts[differ_as_said(why, better, worse_ones)] += 1

    def note(self, note, chances):
        cursor, check = note.move - 1, getattr(self, note.label.value)
        if self.session.view(cursor).unseen:
            check(cursor, note, fall=chances[cursor] - chances[note.move])

    def mistake(self, cursor, note, fall):
        deed, act, why, points, luck = re.fullmatch(
            r"You (.*?)\. It was better to (.*?)(?:: (.*?)|, though only a close .*?)\. "
            r"Your move cost about (\d+) chances in 100\.(?: A lucky card then (.*?), .*)?",
            note.reason,
        ).groups()
        better, played = self.plan(cursor, note.line), self.played(cursor)
        assert begins_as_said(deed, played)
        assert begins_as_said(act, better)
        assert note.line[0] == note.better != played.moves[0]
        assert all(better.seen.issuperset(self.game.showing(at)) for at in better.positions[:-1])
        assert int(points) == round(100 * note.cost) >= 2
        assert (luck == "made up for it") == (fall <= 0)
        if luck:
            assert self.session.steps[note.move].last_shown == note.move
        else:
            assert fall >= note.cost - 0.02
        wandered = len(played.moves) > 150
        self.compare(why, better, [self.finished(cursor, played.moves[:1]) if wandered else played])

    def good(self, cursor, note, fall):
        if said := re.match(r"From here you moved (\w+) cards to get at a new one", note.reason):
            assert len(set(self.played(cursor).cards)) == value(said[1])
            return
        other, act, why, poor = re.fullmatch(
            r"It was tempting to (.*?), but you were right to (.*?)(?:: (.*?)|\. It took a .*?)\."
            r"( Your chance fell only because a poor card came next\.)?",
            note.reason,
        ).groups()
        played = self.played(cursor)
        assert begins_as_said(act, played)
        assert act != other
        assert bool(poor) == (fall >= 0.02)
        others = (self.finished(cursor, (move,)) for move in self.game.legal_moves(played.start))
        self.compare(why, played, (plan for plan in others if begins_as_said(other, plan)))

    def unlucky(self, cursor, note, fall):
        step, line = self.session.steps[cursor], self.plan(cursor, note.hindsight_line)
        act, place = re.match(
            r"The way to win was to (.*?)\.(?: (The .*?)\.)?", note.hindsight
        ).groups()
        assert begins_as_said(act, line)
        assert complete(solve(self.game, line.end, 50_000)).verdict is Verdict.WINNABLE
        assert line.moves[0] != self.session.moves[cursor]
        if place:
            assert lay_as_said(place, step) in self.game.showing(line.end)
        self.counts["hindsight"] += 1

    def advice(self, cursor):
        advice = hint(self.session.view(cursor))
        said = re.search(
            r"You could (.*?)(?: (for a .*?|to \w+ (?:up|in) .*?))?, but (.*)\.", advice.reason
        )
        if not said:
            return
        act, lure, why = said.groups()
        ours = self.plan(cursor, advice.moves)
        firsts = (self.plan(cursor, (move,)) for move in self.game.legal_moves(ours.start))
        others = [plan for plan in firsts if begins_as_said(act, plan)]
        assert others
        assert all(other.moves[0] != advice.move for other in others)
        assert not lure or LURES[lure](ours, others[0], advice)
        if why.startswith("it is the only one of its rank in sight"):
            (card,) = others[0].cards
            assert [each for each in ours.start.uncovered() if each.rank == card.rank] == [card]
        if self.game.has_streaks:
            runs = (others[0].moves + run for run in ours.runs_from(others[0].end))
            others = [self.plan(cursor, run) for run in runs]
        self.compare(
            None if why.startswith(("in a close", "it is the only")) else why, ours, others
        )

    def second_choice(self, cursor):
        view = self.session.view(cursor)
        if not (second := complete(runner_up(view))).moves:
            return
        best, other = self.plan(cursor, hint(view).moves), self.plan(cursor, second.moves)
        assert best.end != other.end
        act = second.title.removeprefix("Second choice: ")
        assert act.startswith("start the same way") or begins_as_said(act, other)
        self.compare(second.reason.partition(": ")[2].removesuffix("."), best, [other])

    def a_try(self, stretch):
        tried = Session(self.session.deal, self.session.moves[: stretch.stop])
        ruling = complete(judge_try(tried, stretch.start))
        if said := re.fullmatch(r"It is better to (.*?): (.*)\.", ruling.answer):
            best = self.plan(stretch.start, ruling.line)
            assert begins_as_said(said[1], best)
            self.compare(said[2], best, [self.played(stretch.start)])

    def read_all(self):
        found = complete(review(self.session))
        for note in found.notes:
            self.note(note, found.chances)
            self.counts["notes"] += 1
        for at, stretch in enumerate(stretches(self.session)):
            if stretch and self.session.view(stretch.start).unseen:
                self.advice(stretch.start)
                if at % 3 == 0:
                    self.second_choice(stretch.start)
                if at % 3 == 1 and self.session.moves[stretch.start] != DRAW:
                    self.a_try(stretch)
        return self.counts


def claims_in(rules, deals):
    counts = Counter()
    for number in range(1, deals + 1):
        for player in PLAYERS.values():
            counts += Reader(player(numbered(find_game(rules), number))).read_all()
    return counts


@pytest.mark.parametrize("rules", ["tripeaks", "klondike-draw3-3pass"])
def test_what_is_said_of_one_deal_is_true(rules):
    assert claims_in(rules, 1)["checked"] > 10


@pytest.mark.slow
@pytest.mark.parametrize("family", SAMPLES)
def test_every_stated_fact_is_true(family):
    counts = sum((claims_in(*sample) for sample in SAMPLES[family].items()), Counter())
    assert counts["checked"] > 1000
    assert counts["hindsight"]
    assert set(DIFFERENCES[family]) <= set(counts), "these games should give every kind of claim"


def test_a_false_claim_is_caught():
    session = Session(numbered(find_game("tripeaks"), 1))
    draw = Plan(session.game, session.steps[0], [DRAW])
    with pytest.raises(AssertionError):
        differ_as_said("that way turns up a card, and yours does not", draw, [draw])
