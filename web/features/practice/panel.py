"""One Start button, and then a puzzle after another: the player's own mistakes, then new ones."""

from functools import partial

from game.coach.report import Puzzle, Task
from game.deal import LEVELS, Deal, Dealt
from game.jobs import complete
from game.phrase import Phrase, Words, paragraph, say, say_as, say_count
from game.rules import AnyGame
from game.text.links import decode_deal
from web.browser.dom import by_id, set_text
from web.browser.events import on_press
from web.names import DEALT_NAMES
from web.page import Page
from web.play.notices import Message
from web.play.table_state import Playing
from web.saves.puzzle_box import Puzzles, StoredPuzzle

from .find_it import Exercise, FindItPanel
from .supply import PuzzleSupply

_TITLES = {
    Dealt.EASY: say("Easy puzzle"),
    Dealt.MEDIUM: say("Medium puzzle"),
    Dealt.HARD: say("Hard puzzle"),
}


class PracticePanel:
    def __init__(self, page: Page) -> None:
        self._state, self._box, self._dialogs = page.state, page.saved.puzzles, page.dialogs
        self._find_it, self._supply = page.part(FindItPanel), PuzzleSupply(page)
        self._mistakes: list[StoredPuzzle] = []
        """Those still to come. One that is missed waits for the next Start."""
        self._exercise: Exercise | None = None
        on_press("practice-start", self._next)
        page.dialogs.changed.connect(lambda _: self._stop_if_left())
        page.state.switched.connect(lambda _: self._stop_if_left())

    def open(self) -> None:
        deal, stored = self._state.runner.session.deal, self._box.read_sound()
        self._mistakes = _mistakes_beside(deal, stored)
        set_text(by_id("practice-plan"), _plan(len(self._mistakes), deal.game, stored))
        self._dialogs.show("practice")
        self._supply.start(deal.game)
        self._say("")

    def _stop_if_left(self) -> None:
        if not by_id("practice").open and not self._find_it.is_showing(self._exercise):
            self._supply.stop()

    def _next(self) -> None:
        waiting = self._box.read().waiting
        self._mistakes = [one for one in self._mistakes if one in waiting]
        if self._mistakes:
            self._set_mistake(self._mistakes.pop(0))
            return
        self._say(say("Making a puzzle…"))
        level = self._box.read().level(self._supply.game.family)
        self._supply.order(level, self._set_new, self._failed)

    def _failed(self, failure: Message) -> None:
        self._say(failure.in_one_line)

    def _say(self, status: Words) -> None:
        set_text(by_id("practice-status" if by_id("practice").open else "try-aside"), status)

    def _set_mistake(self, puzzle: StoredPuzzle) -> None:
        self._box.put_last(puzzle)
        exercise = Exercise(
            complete(puzzle.setting_up()),
            say("From your own game"),
            say("You have been here before. Find the better move."),
            next_label=say_as("puzzle", "Next"),
            on_next=self._next,
            on_solved=partial(self._box.mark_solved, puzzle),
            on_shown=lambda: self._say(say("This one will come back.")),
        )
        self._begin(exercise)

    def _set_new(self, puzzle: Puzzle) -> None:
        session, trap = puzzle.set_up()
        is_as_asked = session.game is self._state.runner.session.game.dealt_face_down()
        task = say("Find the best move.")
        if not session.game.has_luck:
            task = say("Get a card up to its foundation, so that you can still win.")
        if not is_as_asked:
            task = paragraph([say("This one is {rules}.", rules=session.game.full_title), task])
        climb = partial(self._climb, session.game.family, puzzle.level)
        exercise = Exercise(
            session,
            _TITLES[puzzle.level],
            task,
            next_label=say_as("puzzle", "Next"),
            on_next=self._next,
            on_solved=partial(climb, is_solved=True),
            on_shown=partial(climb, is_solved=False),
            known=Task(trap=trap, is_lenient=True),
        )
        self._begin(exercise)

    def _begin(self, exercise: Exercise) -> None:
        self._exercise = exercise
        self._find_it.begin(exercise, behind=Playing())
        if by_id("practice").open:
            self._dialogs.close_all()

    def _climb(self, family: str, level: Dealt, *, is_solved: bool) -> None:
        """To miss a puzzle above one's level costs nothing."""
        before = self._box.read().level(family)
        if is_solved or LEVELS.index(level) <= LEVELS.index(before):
            self._box.climb(family, is_solved=is_solved)
        self._say(_standing(self._box.read(), family, before))


def _mistakes_beside(in_hand: Deal, stored: Puzzles) -> list[StoredPuzzle]:
    """Those of its game first. None of the deal itself, which must get no help from here."""
    same_game, others = [], []
    for one in stored.waiting:
        deal = decode_deal(one.deal)
        if deal.game.family != in_hand.game.family:
            others.append(one)
        elif deal.layout != in_hand.layout:
            same_game.append(one)
    return same_game + others


def _plan(mistakes: int, game: AnyGame, stored: Puzzles) -> Phrase:
    level = DEALT_NAMES[stored.level(game.family)]
    if not mistakes:
        return say(
            "{game} puzzles, as many as you like. Your level is {level}.",
            game=game.title,
            level=level,
        )
    return say_count(
        "First comes one mistake from your own games, then new {game} puzzles.",
        "First come {count:words} mistakes from your own games, then new {game} puzzles.",
        mistakes,
        game=game.title,
    )


def _standing(stored: Puzzles, family: str, before: Dealt) -> Phrase:
    level = stored.level(family)
    if LEVELS.index(level) > LEVELS.index(before):
        return say("You have reached {level}!", level=DEALT_NAMES[level])
    now = say("Your level is {level}.", level=DEALT_NAMES[level])
    if level is LEVELS[-1]:
        return now
    count = stored.to_next_level(family)
    return paragraph(
        [now, say_count("Solve one to go up.", "Solve {count:words} to go up.", count)]
    )
