"""Plays each change's cue, as loudly and brightly as the player likes, once the move is done."""

import random
from itertools import cycle

from game.phrase import Words, say
from web.browser import senses
from web.browser.dom import ElementState, apply, by_id, set_text, stamp
from web.browser.events import Timer
from web.chrome.header import Header
from web.page import Page
from web.play.game_runner import Cause, Change
from web.table.counters import Counters
from web.table.dress import placed

from .cues import Chime, Cue, Handling, ScoreWatch, StreakRecord, cue_of_moves, pulses_of, sounds_of

_VOLUMES = {"quiet": 0.35, "on": 1.0}
_CELEBRATIONS = ("wheel", "fountain", "heart")
_BURST_MILLISECONDS = 1800
_POINTS_MILLISECONDS = 2500


class Feedback:
    def __init__(self, page: Page) -> None:
        state = page.state
        self._state, self._settings, self._picture = state, page.saved.settings, page.picture
        self._notices, self._writer = page.notices, page.writer
        self._record = StreakRecord(page.saved.log)
        self._celebrations = cycle(random.sample(_CELEBRATIONS, len(_CELEBRATIONS)))
        self._volume = self._settings["sound"]
        self._due = Cue(Handling.DEAL)
        self._soon = Timer(self._play_due)
        self._burst_over = Timer(self._clear_bursts)
        state.changed.connect(self._changed)
        state.tried.connect(lambda start: self._moved(start, None))
        page.actions.refused.connect(lambda _: self._cue(Cue(Handling.REFUSE)))
        self._settings.changed.connect(lambda _: self._let_hear_the_volume())

    def _changed(self, change: Change | None) -> None:
        state, cause = self._state, change and change.cause
        record = self._record.to_beat(state.runner.in_hand) if state.shows_the_game else None
        self._mark_record(holds=record is not None and state.session.tally.longest > record)
        if change and cause in (Cause.MOVED, Cause.REDONE):
            self._moved(change.from_cursor, record)
        elif cause:
            self._clear_bursts()
            if cause in (Cause.UNDONE, Cause.DEALT):
                self._cue(Cue(Handling.DEAL if cause is Cause.DEALT else Handling.TAKE_BACK))

    def _mark_record(self, *, holds: bool) -> None:
        attributes = {"data-record": ""} if holds else {}
        name = say("Record") if holds else say("Longest")
        self._writer.put("longest-name", ElementState(attributes, text=str(name)))

    def _moved(self, start: int, record: int | None) -> None:
        cue = cue_of_moves(self._state.session, start, record)
        if cue.wins:
            by_id("table").dataset.celebration = next(self._celebrations)
        elif cue.is_a_moment and (card := (cue.feat and cue.feat.card) or cue.card):
            before, after = self._picture.scene_before, self._picture.scene
            spot = before.spot_of(card)
            left, reached = before.sprites[spot], after.sprites.get(spot, before.sprites[spot])
            if cue.feat:
                self._burst(
                    cue.feat.words, placed((reached if cue.feat.is_at_target else left).box)
                )
            if cue.breaks_record:
                self._burst(say("New record!"), placed(reached.box))
        self._cue(cue)

    def _burst(self, words: Words, place: str) -> None:
        self._notices.announce(words)
        if self._settings["effects"] != "off":
            burst, lag = stamp("burst", words=words), self._picture.film_milliseconds
            apply(burst, ElementState(style=f"{place};--lag:{lag:.0f}ms"))
            self._picture.painter.board.append(burst)
            self._burst_over.start(lag + _BURST_MILLISECONDS)

    def _clear_bursts(self) -> None:
        for burst in self._picture.painter.board.querySelectorAll(".burst"):
            burst.remove()

    def _let_hear_the_volume(self) -> None:
        before, self._volume = self._volume, self._settings["sound"]
        if before != self._volume and by_id("settings").open:
            self._cue(Cue(Handling.LAY, streak=5))

    def _cue(self, cue: Cue) -> None:
        if self._volume in _VOLUMES:
            senses.wake()
        self._due = cue
        self._soon.start()

    def _play_due(self) -> None:
        """In a task of its own, so that the move does not wait for it."""
        cue = self._due
        senses.vibrate(pulses_of(cue, self._settings["haptics"]))
        if (volume := _VOLUMES.get(self._volume)) and senses.is_awake():
            for one in sounds_of(cue, self._picture.film_milliseconds / 1000):
                play = senses.chime if isinstance(one, Chime) else senses.rustle
                play(*one._replace(loudness=one.loudness * volume))


class PointsLost:
    """Shown for a moment, under the score."""

    def __init__(self, page: Page) -> None:
        self._state, self._settings = page.state, page.settings
        self._watch = ScoreWatch()
        self._over = Timer(self._hide)
        page.part(Header).counted.connect(self._counted)

    def _counted(self, counters: Counters) -> None:
        if not (counters.score and self._state.is_playing):
            self._watch = ScoreWatch()
            return
        in_hand = self._state.runner.in_hand
        if loss := self._watch.loss(in_hand, self._settings.scheme(in_hand.session.game).name):
            set_text(by_id("points-lost"), loss)
            by_id("points-lost").hidden = False
            self._over.start(_POINTS_MILLISECONDS)

    def _hide(self) -> None:
        by_id("points-lost").hidden = True
