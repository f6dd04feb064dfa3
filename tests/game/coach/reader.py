"""Takes the coach's and the hint's sentences apart, and has each claim in them checked."""

import re
from collections import Counter

from game.advice import hint
from game.coach import plans
from game.coach.alternatives import runner_up
from game.coach.books import stretches
from game.coach.tries import judge_try
from game.coach.winnability import solve_in_rounds
from game.jobs import complete
from game.moves import DRAW
from game.session import Session
from game.solving import Verdict, solve
from tests.game.coach.claims import Plan, begins_as_said, differ_as_said, lay_as_said, value

LURES = {
    "for a longer run": lambda b, w, advice: (
        w.longest_streak_now > len(b.cards) + len(advice.ahead)
    ),
    "to turn up a card": lambda _b, w, _: not w.seen.issuperset(w.game.showing(w.end)),
    "to dig in a deeper pile": lambda b, w, _: w.dug[1] > b.dug[1],
}


class Reader:
    """Checks what is said of one game, and counts the claims by kind."""

    def __init__(self, session):
        self.session, self.game, self.counts = session, session.game, Counter()

    def plan(self, cursor, moves):
        return Plan(self.game, self.session.stages[cursor], moves)

    def played(self, cursor):
        """With the hint's plan after it, if the game ends before a card shows."""
        stop = next(each.stop for each in stretches(self.session) if cursor in each)
        return self.finished(cursor, self.session.moves[cursor:stop])

    def finished(self, cursor, moves):
        return self.plan(
            cursor, complete(plans.completed_by_the_hint(self.session.view(cursor), moves))
        )

    def compare(self, why, better, worse_ones):
        self.counts["checked"] += 1
        if why:
            self.counts[differ_as_said(why, better, worse_ones)] += 1

    def note(self, note, chances):
        cursor, check = note.move - 1, getattr(self, note.label.value)
        if self.session.view(cursor).unseen:
            check(cursor, note, fall=chances[cursor] - chances[note.move])

    def comparison(self, text, better, played, worse):
        """What was played, and the better plan. The answer is the rest of the text."""
        said = re.fullmatch(
            r"You (?P<deed>[^.]*)\. "
            r"(?:It was (?:probably )?better to (?P<act>[^.]*?)(?:: (?P<why>[^.]*)|, though [^.]*)"
            r"|There was (?:probably )?a better plan(?:: (?P<plan>[^.]*)|, though [^.]*)\. "
            r"Its first step is to (?P<step>[^.]*))\.(?P<rest>.*)",
            text,
        )
        assert begins_as_said(said["deed"], played)
        assert begins_as_said(said["act"] or said["step"], better)
        self.compare(said["why"] or said["plan"], better, [worse])
        self.counts["notes"] += 1
        return said["rest"]

    def mistake(self, cursor, note, fall):
        better, played = self.plan(cursor, note.line), self.played(cursor)
        worse = self.finished(cursor, played.moves[:1]) if len(played.moves) > 150 else played
        cost = "cost about" if note.teaser else "may have cost"
        points, luck = re.fullmatch(
            rf" Your move {cost} (\d+) chances in 100\.(?: A good card then (.*?), .*)?",
            self.comparison(note.reason, better, played, worse),
        ).groups()
        assert note.line[0] == note.better != played.moves[0]
        assert all(better.seen.issuperset(self.game.showing(at)) for at in better.positions[:-1])
        assert int(points) == round(100 * note.cost) >= 2
        assert (luck == "made up for it") == (fall <= 0)
        if luck:
            assert self.session.stages[note.move].last_shown == note.move
        else:
            assert fall >= note.cost - 0.02

    slip = mistake

    def good(self, cursor, note, fall):
        if said := re.match(r"From here you moved (\w+) cards to get at a new one", note.reason):
            assert len(set(self.played(cursor).cards)) == value(said[1])
            return
        act, other, why, poor = re.fullmatch(
            r"You were right to (.*?) rather than (.*?)(?:: (.*?)|, though it took a .*?)\."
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
        stage, line = self.session.stages[cursor], self.plan(cursor, note.hindsight_line)
        act, place, how, use = re.match(
            r"The way to win was to (.*?)\."
            r"(?: (The .*?)\. "
            r"(It would have let you|You would .*? gone on to|That win keeps .*? on the) (.*?)\.)?",
            note.hindsight,
        ).groups()
        assert begins_as_said(act, line)
        assert complete(solve(self.game, line.end, 50_000)).verdict is Verdict.WINNABLE
        assert line.moves[0] != self.session.moves[cursor]
        if place:
            card, last = lay_as_said(place, stage), line.moves[-1]
            if how.startswith("That win"):
                played = self.plan(cursor, self.session.moves[cursor : cursor + 1])
                assert line.lies_on(card) == played.lies_on(played.cards[0]) == value(use)
            else:
                at_last = stage._replace(position=line.positions[-2])
                assert begins_as_said(use, Plan(self.game, at_last, [last]))
                assert card in (
                    last.cards if how.startswith("You") else at_last.position.waste[-1:]
                )
                assert card in last.cards or last not in self.game.legal_moves(line.positions[-3])
        self.counts["hindsight"] += 1

    def losing(self, cursor, note, fall):
        after = self.session.stages[note.move].position
        assert complete(solve_in_rounds(self.game, after)).verdict is Verdict.UNWINNABLE
        self.unlucky(cursor, note, fall)

    def advice(self, cursor, advice):
        self.counts["hints"] += 1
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
        if why.startswith("it is the only "):
            (card,) = others[0].cards
            assert why.startswith(f"it is the only {str(card.name).split()[0]} in sight")
            assert [each for each in ours.start.uncovered() if each.rank == card.rank] == [card]
        if self.game.has_streaks:
            runs = (others[0].moves + run for run in ours.runs_from(others[0].end))
            others = [self.plan(cursor, run) for run in runs]
        elif self.game.family == "pyramid":
            others = (self.plan(cursor, moves) for moves in others[0].whole_plans())
        if shows_nothing := why == "that run turns up nothing":
            longest = max(len(other.moves) for other in others)
            assert any(not other.turned_up for other in others if len(other.moves) == longest)
        is_own = shows_nothing or why.startswith(("the hint expects", "it is the only"))
        assert is_own or why.startswith("this way is better: ")
        self.compare(None if is_own else why.partition(": ")[2], ours, others)

    def second_choice(self, cursor):
        view = self.session.view(cursor)
        if not (second := complete(runner_up(view))).moves:
            return
        best, other = self.plan(cursor, hint(view).moves), self.plan(cursor, second.moves)
        assert best.end != other.end
        act = str(second.title).removeprefix("Second choice: ")
        shared = min(plans.shared_moves(best.moves, other.moves), len(other.moves) - 1)
        if said := re.fullmatch(r"after the (.*?), (.*)", act):
            assert self.plan(cursor, other.moves[:shared]).cards[-1] == value(said[1])
            act = said[2]
        elif begins_as_said(act, other):
            shared = 0
        parting = self.session.stages[cursor]._replace(position=other.positions[shared])
        assert begins_as_said(act, Plan(self.game, parting, other.moves[shared:]))
        self.compare(str(second.reason).partition(": ")[2].removesuffix("."), best, [other])

    def a_try(self, stretch):
        tried = Session(self.session.deal, self.session.moves[: stretch.stop])
        ruling = complete(judge_try(tried, stretch.start))
        if said := re.fullmatch(r"It is better to (.*?): (.*)\.", str(ruling.answer)):
            best = self.plan(stretch.start, ruling.line)
            assert begins_as_said(said[1], best)
            self.compare(said[2], best, [self.played(stretch.start)])

    def read_all(self, found):
        for note in found.notes + found.remarks:
            self.note(note, found.chances)
        for at, stretch in enumerate(stretches(self.session)):
            if stretch and self.session.view(stretch.start).unseen:
                self.advice(stretch.start, hint(self.session.view(stretch.start)))
                if at % 3 == 0:
                    self.second_choice(stretch.start)
                if at % 3 == 1 and self.session.moves[stretch.start] != DRAW:
                    self.a_try(stretch)
        return self.counts
