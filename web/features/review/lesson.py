"""One key moment of a review in full, and the ways to learn from it."""

from game.catalog import family_of
from game.coach.report import Task
from game.phrase import Phrase, say
from game.session import Session
from web.browser.dom import by_id, set_text
from web.browser.events import on_press
from web.features.practice.find_it import Exercise, FindItPanel
from web.features.stuck.line_player import LinePlayer
from web.games import move_name
from web.page import Page
from web.signal import Signal

from .key_moments import KeyMoment


def moment_title(moment: KeyMoment) -> Phrase:
    return say("{kind} · move {number}", kind=moment.heading, number=moment.move)


class LessonCard:
    def __init__(self, page: Page) -> None:
        self._player, self._find_it, self._back_to_review = (
            page.part(LinePlayer),
            page.part(FindItPanel),
            page.state.close,
        )
        self._session: Session
        self._moment: KeyMoment
        self._told_moves: set[int] = set()
        self.told: Signal[None] = Signal()
        """Sent when the answer to a mistake is no longer kept back."""
        on_press("lesson-show", self._show_me)
        on_press("lesson-find", self._try)

    def keep_answers_back(self) -> None:
        self._told_moves.clear()

    def is_told(self, moment: KeyMoment) -> bool:
        return not (moment.note and moment.note.teaser_phrase) or moment.move in self._told_moves

    def show(self, session: Session, moment: KeyMoment | None) -> None:
        """The session stands before the moment's move."""
        by_id("lesson").hidden = moment is None
        if moment is None:
            return
        self._session, self._moment = session, moment
        game, note = session.game, moment.note
        better, hindsight = note and note.better, note.hindsight_phrase if note else ""
        is_told = self.is_told(moment)
        by_id("lesson").dataset.label = str(moment.kind)
        set_text(by_id("lesson-heading"), moment_title(moment))
        set_text(by_id("lesson-text"), note.teaser_phrase if note and not is_told else moment.text)
        by_id("lesson-better").hidden = not is_told
        set_text(by_id("lesson-hindsight-text"), hindsight)
        by_id("lesson-hindsight").hidden = not (hindsight and is_told)
        by_id("lesson-show").hidden = not (note and (note.line or note.hindsight_line))
        by_id("lesson-find").hidden = not (note and note.teaser_phrase)
        by_id("lesson-key").hidden = not better
        if better:
            played = move_name(game, session.line[session.cursor])
            set_text(by_id("lesson-played"), say("Played: {move}", move=played))
            set_text(by_id("lesson-better"), say("Better: {move}", move=move_name(game, better)))
        themes = [theme for theme in family_of(game).themes if note and theme.key == note.theme]
        by_id("lesson-tip").hidden = not (themes and better and is_told)
        if themes:
            set_text(by_id("lesson-tip"), say("Tip: {tip}", tip=themes[0].tip))

    def _try(self) -> None:
        trap, note = self._session.line[self._session.cursor], self._moment.note
        assert note
        task = (
            say("You moved the {card} here. Can you find a better way?", card=trap.card)
            if trap.card
            else say("You drew here. Can you find a better way?")
        )
        self._find_it.begin(
            Exercise(
                self._session.snapshot(),
                say("Find it yourself"),
                task,
                next_label=say("Done"),
                on_next=self._back_to_review,
                on_solved=self._tell,
                on_shown=self._tell,
                known=Task(self._moment.chance, trap, wasted=note.wasted, win=note.win),
            )
        )

    def _tell(self) -> None:
        self._told_moves.add(self._moment.move)
        self.told.send(None)

    def _show_me(self) -> None:
        self._tell()
        if (note := self._moment.note) and note.line:
            self._player.play(self._session, note.line, say("The better plan"), note.reason_phrase)
        elif note:
            self._player.play(
                self._session, note.hindsight_line, say("In hindsight"), note.hindsight_phrase
            )
