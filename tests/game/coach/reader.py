"""Takes the coach's and the hint's sentences apart, and has each claim in them checked."""

import re
from collections import Counter
from types import SimpleNamespace

from game.advice import hint
from game.coach import plans
from game.coach.alternatives import runner_up
from game.coach.books import stretches
from game.coach.report import Grade
from game.coach.tries import judge_try
from game.coach.winnability import solve_in_rounds
from game.jobs import complete
from game.moves import DRAW, ColumnMove
from game.session import Session
from game.solving import Verdict, solve
from tests.game.coach.claims import (
    Plan,
    SpiderPlan,
    begins_as_said,
    differ_as_said,
    lay_as_said,
    pattern_of,
    read,
    value,
)
from tests.games import quickest_win


def _is_longer(ours, other, advice):
    return other.longest_run > len(ours.cards) + len(advice.ahead)


def _shows_nothing(ours, other, advice):
    runs = [other.moves + run for run in ours.runs_from(other.end)]
    longest = (run for run in runs if len(run) == max(map(len, runs)))
    step = SimpleNamespace(position=ours.start, seen=ours.seen)
    return _is_longer(ours, other, advice) and any(
        not Plan(ours.game, step, run).turned_up for run in longest
    )


def _is_alone(ours, _other, _advice, card, rank):
    return [each for each in ours.start.uncovered() if each.rank == rank] == [card]


def _turns_up(_ours, other, *_):
    return not other.seen.issuperset(other.game.showing(other.end))


def _makes_a_longer_run(_ours, other, *_):
    ends = [int(name) - 1 for name in (other.moves[0].source, other.moves[0].to)]
    return len(other.end.columns[ends[1]].run) > max(
        len(other.start.columns[at].run) for at in ends
    )


TEMPTATIONS = {
    "The CARD would make a longer streak, but leave it for now": lambda b, w, advice, _: _is_longer(
        b, w, advice
    ),
    "The CARD would make a longer streak, but turn up nothing": lambda b, w, advice, _: (
        _shows_nothing(b, w, advice)
    ),
    "(?:The|Moving the) CARD would turn up a card, but leave it for now": _turns_up,
    "Moving the CARD would dig into a deeper column, but leave it for now": lambda b, w, *_: (
        w.dug[1] > b.dug[1]
    ),
    "Keep the CARD for later: it is your only uncovered RANK": _is_alone,
    "The CARD fits, but it can wait": lambda *_: True,
    "The CARD in column NUM would finish a suit, but leave it for now": lambda b, w, *_: (
        len(w.end.finished) > len(w.start.finished) == len(SpiderPlan(b).table.finished)
    ),
    "Moving the CARD in column NUM would turn up a card, but leave it for now": _turns_up,
    "The CARD in column NUM would make a longer run, but leave it for now": _makes_a_longer_run,
    "Don’t pair the CARD with the CARD yet": lambda _b, w, _, *pair: w.moves[0].cards == pair,
}
"""Each names a legal move that the hint passes over, by its first card."""

EFFECT = r"You can play (\w+) cards from here(?:, and (.*))?|This (.*)"
"""In TriPeaks and Golf: how many cards, and what they do; or what one card does."""

PASSED_OVER = {
    "You were right not to draw yet": lambda _played, other: other == DRAW,
    "You were right to hold back the CARD(?: and CARD)?": lambda played, other, *cards: (
        set(other.cards) - set(played.cards) == set(cards) - {0}
    ),
    "You were right to hold back the CARD in column NUM": lambda played, other, *card: (
        other.card != played.card and is_named(other, *card)
    ),
    "That was the right place for it": lambda played, other: other.card == played.card,
}

BAD_DRAW = (
    r"You drew, and the (\w+) new cards fell badly\. "
    r"Your chance to win went from (\d+)% to (\d+)%\."
)

WITHOUT_A_FACT = (
    "That way you should win more often",
    "That wins more often, though it is hard to see why",
    "That probably wins more often",
    "That was not easy to see",
)


def is_named(move, face, column=None, *_):
    """Where cards repeat, the column follows the card."""
    if isinstance(move, ColumnMove):
        return (move.card.face, move.source) == (face, str(column))
    return move.card == face


def sentences(text):
    return str(text).removesuffix(".").split(". ") if text else []


def split_reason(reason):
    """A hint's sentences on its own move, and those against another move."""
    said = sentences(reason)
    for at, sentence in enumerate(said):
        if any(pattern_of(claim).fullmatch(sentence) for claim in TEMPTATIONS):
            return said[:at], said[at:]
    return said, []


def on_its_own_move(view, advice):
    """In TriPeaks and Golf, without any word that the game is lost, which is checked here."""
    said, against = split_reason(advice.reason)
    assert said or against
    if said[:1] == ["This game cannot be won"]:
        assert not quickest_win(view.game, view.position)
        del said[0]
    return ". ".join(said)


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
        if why and why not in WITHOUT_A_FACT:
            self.counts[differ_as_said(why, better, worse_ones)] += 1

    def note(self, note, chances):
        cursor, check = note.move - 1, getattr(self, note.label.value)
        if self.session.view(cursor).unseen:
            check(cursor, note, fall=chances[cursor] - chances[note.move])

    def comparison(self, text, better, played, worse):
        """What was played, and the better plan. The answer is what is said of cost and luck."""
        said = re.fullmatch(
            r"You (?P<deed>[^.]*)\.(?P<cost> That [^.]*\.)? "
            r"You could have (?P<missed>[^.]*)\. (?P<why>[^.]*)\.(?P<luck>.*)",
            text,
        )
        assert begins_as_said(said["deed"], played)
        assert begins_as_said(said["missed"], better)
        self.compare(said["why"], better, [worse])
        self.counts["notes"] += 1
        return (said["cost"] or "") + said["luck"]

    def mistake(self, cursor, note, fall):
        better, played = self.plan(cursor, note.line), self.played(cursor)
        worse = self.finished(cursor, played.moves[:1]) if len(played.moves) > 150 else played
        cost = "costs about" if note.teaser else "may cost"
        points, luck, lucky_draw = re.fullmatch(
            rf" That {cost} (\d+) wins in 100\."
            r"(?: A lucky card came next, so the graph (shows no drop|drops by less)\."
            r"| The draw was lucky, so the graph (does not show) all of that\.)?",
            self.comparison(note.reason, better, played, worse),
        ).groups()
        assert note.line[0] == note.better != played.moves[0]
        assert all(better.seen.issuperset(self.game.showing(at)) for at in better.positions[:-1])
        assert int(points) == round(100 * note.cost) >= 2
        if lucky_draw:
            assert played.moves == (DRAW,)
            assert fall < note.cost
            return
        assert (luck == "shows no drop") == (fall <= 0)
        if luck:
            assert self.session.stages[note.move].last_shown == note.move
        else:
            assert fall >= note.cost - 0.02

    slip = mistake

    def good(self, cursor, note, fall):
        if said := re.match(r"From here you moved (\w+) cards to reach a new one", note.reason):
            assert len(set(self.played(cursor).cards)) == value(said[1])
            return
        deed, right, why, poor = re.fullmatch(
            r"You ([^.]*)\. ([^.]*)\. ([^.]*)\."
            r"( Your chance fell only because "
            r"(?:an unlucky card came next|the draw was unlucky)\.)?",
            note.reason,
        ).groups()
        played = self.played(cursor)
        assert begins_as_said(deed, played)
        assert bool(poor) == (fall >= 0.02)
        claim, blanks = read(PASSED_OVER, right)
        first, legal = played.moves[0], self.game.legal_moves(played.start)
        others = [one for one in legal if one != first and PASSED_OVER[claim](first, one, *blanks)]
        assert others
        self.compare(why, played, (self.finished(cursor, (move,)) for move in others))

    def unlucky(self, cursor, note, fall):
        stage, line = self.session.stages[cursor], self.plan(cursor, note.hindsight_line)
        if draw := re.fullmatch(BAD_DRAW, note.reason):
            count, before, after = map(value, draw.groups())
            assert self.session.moves[cursor] == DRAW
            assert len(self.session.stages[note.move].seen - stage.seen) == count
            assert abs(before - after - 100 * fall) <= 1.5 < before - after
            return
        act, place, how, use = re.match(
            r"You could have (.*?)\. That way there was a win\."
            r"(?: (The .*?)\. "
            r"(You would have got to play it|It would have let you|It could have gone on the)"
            r" ?(.*?)\.)?",
            note.hindsight,
        ).groups()
        assert begins_as_said(act, line)
        assert complete(solve(self.game, line.end, 50_000)).verdict is Verdict.WINNABLE
        assert line.moves[0] != self.session.moves[cursor]
        if place:
            card, last = lay_as_said(place, stage), line.moves[-1]
            if how.startswith("It could"):
                played = self.plan(cursor, self.session.moves[cursor : cursor + 1])
                assert line.lies_on(card) == played.lies_on(played.cards[0]) == value(use)
            else:
                at_last = stage._replace(position=line.positions[-2])
                assert not use or begins_as_said(use, Plan(self.game, at_last, [last]))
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
        _, against = split_reason(advice.reason)
        if not against:
            return
        claim, blanks = read(TEMPTATIONS, against[0])
        ours = self.plan(cursor, advice.moves)
        legal = (move for move in self.game.legal_moves(ours.start) if move != advice.move)
        firsts = (self.plan(cursor, (move,)) for move in legal if is_named(move, *blanks))
        others = [plan for plan in firsts if TEMPTATIONS[claim](ours, plan, advice, *blanks)]
        assert others, advice.reason
        if self.game.has_streaks:
            runs = (others[0].moves + run for run in ours.runs_from(others[0].end))
            others = [self.plan(cursor, run) for run in runs]
        elif self.game.family == "pyramid":
            others = (self.plan(cursor, moves) for moves in others[0].whole_plans())
        elif self.game.family == "spider":
            drawing = [(*one.moves, DRAW) for one in others if one.end.can_draw]
            others += [self.plan(cursor, moves) for moves in drawing]
        is_own_reason = claim.endswith(("nothing", "RANK"))
        assert len(against) == (1 if is_own_reason else 2)
        self.compare(None if is_own_reason else against[1], ours, others)

    def second_choice(self, cursor):
        view = self.session.view(cursor)
        if not (second := complete(runner_up(view))).moves:
            return
        best, other = self.plan(cursor, hint(view).moves), self.plan(cursor, second.moves)
        assert best.end != other.end
        card, number, act = re.fullmatch(
            r"Second choice(?:, after the (.*?)|, from move (\d+) on)?: (.*)", str(second.title)
        ).groups()
        shared = min(plans.shared_moves(best.moves, other.moves), len(other.moves) - 1)
        if card:
            assert self.plan(cursor, other.moves[:shared]).cards[-1] == value(card)
        elif number:
            assert int(number) == shared + 1
        elif begins_as_said(act, other):
            shared = 0
        parting = self.session.stages[cursor]._replace(position=other.positions[shared])
        assert begins_as_said(act, Plan(self.game, parting, other.moves[shared:]))
        self.compare("".join(sentences(second.reason)[1:]), best, [other])

    def a_try(self, stretch):
        tried = Session(self.session.deal, self.session.moves[: stretch.stop])
        ruling = complete(judge_try(tried, stretch.start))
        if ruling.grade is not Grade.NOT_GOOD or not ruling.line:
            return
        missed, why = sentences(ruling.reason)
        made = ruling.line[: ruling.made]
        there = Reader(Session(tried.deal, (*tried.moves[: stretch.start], *made)))
        cursor = there.session.cursor
        best = there.plan(cursor, ruling.line[ruling.made :])
        assert begins_as_said(missed.removeprefix("You could have "), best)
        wrong = tried.moves[cursor:]
        assert wrong[0] == ruling.wrong != best.moves[0]
        meant = (there.finished(cursor, wrong[:count]) for count in range(1, len(wrong) + 1))
        self.compare(why, best, meant)
        self.counts["tries"] += 1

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
