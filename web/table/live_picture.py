"""Keeps the picture in step with what is on the table, and with the room that there is for it."""

from collections.abc import Mapping

from web.browser.dom import DomWriter, ElementState, by_id, document, wants_reduced_motion
from web.browser.events import Timer, on_resize
from web.play.game_runner import Cause, Change
from web.play.table_state import TableState, Trying
from web.saves.settings import Setting, Settings
from web.scene import NOTICE_PIXELS, Room, Scene, Spot
from web.signal import Signal

from . import focus
from .dress import ring_of_question, ring_outlines, rings, step_numbers
from .film import Frame, film_of
from .painter import Painter
from .scene_builder import scene_on_table

_FOLLOW_UP_MILLISECONDS = 170
_LONGEST_FOLLOW_UP_MILLISECONDS = 2200
_NOTICE_MARGINS = 12
_STYLED: tuple[Setting, ...] = (
    "theme",
    "felt",
    "back",
    "pattern",
    "effects",
    "four-colour",
    "left-handed",
    "speed",
)

PACES = {"slow": 1.7, "normal": 1.0, "fast": 0.55, "off": 0.0}


class LivePicture:
    def __init__(self, state: TableState, settings: Settings, writer: DomWriter) -> None:
        self._state, self._settings = state, settings
        self.painter = Painter(writer)
        self.drawn: Signal[None] = Signal()
        self.selected: Spot | None = None
        self.focus: Spot | None = None
        self.motion_milliseconds = 0.0
        """How long the cards of the latest change take to set off."""
        self.film_milliseconds = 0.0
        """How long it takes until the last leg of that change begins."""
        self._film: list[Frame] = []
        self._next_frame = Timer(self._go_on)
        self._shown = state.session, state.session.cursor
        self._room = self._measure()
        self._deal = state.session.deal
        self.scene = self.scene_before = Scene(1, 1, {}, {}, ())

        state.switched.connect(lambda _: setattr(self, "selected", None))
        state.changed.connect(self._follow)
        settings.changed.connect(lambda _: self._refit())
        on_resize([by_id("table"), by_id("notice")], self._refit)

    @property
    def celebrates(self) -> bool:
        return bool(self.painter.pace) and self._settings["effects"] == "full"

    def select(self, spot: Spot | None) -> None:
        self.selected = spot
        self._start_film([])
        self._draw()

    def catch_up(self) -> None:
        """Puts every card where it will land."""
        self.painter.finish_dealing()
        if self._film:
            self._start_film([])
            self._paint({})

    def move_focus(self, spot: Spot | None) -> None:
        self.focus = spot
        self._draw()
        self.take_focus()

    def take_focus(self) -> None:
        if self.focus:
            self.painter.node(self.focus).focus()

    def _draw(self, change: Change | None = None) -> None:
        before, self.scene = self.scene, scene_on_table(self._state.session, self._room)
        self.scene_before = before
        self.focus = focus.kept(before, self.scene, self.focus)
        delays = self._one_after_another(change) if change else {}
        if change:
            last_delays = self._film[-1].delays if self._film else delays
            setting_off = max(last_delays.values(), default=0) * self.painter.pace
            self.motion_milliseconds = self.film_milliseconds + setting_off
        self._paint(self._film[0].delays if self._film else delays)

    def _paint(self, delays: Mapping[Spot, float]) -> None:
        had_focus = self.painter.board.contains(document.activeElement)
        if self._film[1:]:
            self.painter.paint(self._film[0].scene_in(self._room), {}, self.focus, delays)
        else:
            self._film, mode, scene = [], self._state.mode, self.scene
            ringed = rings(self._state.session, scene, mode.marks, self.selected)
            ringed |= ring_of_question(scene, mode.asked)
            captions = scene.captions + step_numbers(
                scene, mode.plan, self._room.width / scene.width
            )
            captions += ring_outlines(scene, ringed)
            self.painter.paint(scene._replace(captions=captions), ringed, self.focus, delays)
        if had_focus:
            self.take_focus()
        self.drawn.send(None)

    def _start_film(self, film: list[Frame]) -> None:
        self._film = film
        self.film_milliseconds = sum(frame.length for frame in film[:-1]) * self.painter.pace
        self._wait_for_next_frame()

    def _wait_for_next_frame(self) -> None:
        self._next_frame.cancel()
        if self._film[1:]:
            self._next_frame.start(self._film[0].length * self.painter.pace)

    def _go_on(self) -> None:
        del self._film[0]
        self._wait_for_next_frame()
        self._paint(self._film[0].delays)

    def _film_new_moves(self, change: Change | None) -> None:
        """A move is filmed also in a try or a review. A jump is not."""
        session, (shown, start) = self._state.session, self._shown
        self._shown = session, session.cursor
        if change:
            is_move = change.cause in (Cause.MOVED, Cause.REDONE)
        elif self._shown != (shown, start):
            is_move = session.cursor == start + 1 or isinstance(self._state.mode, Trying)
        else:
            return
        is_filmed = is_move and session is shown and session.cursor > start and self.painter.pace
        self._start_film(film_of(session, start) if is_filmed else [])

    def _follow(self, change: Change | None) -> None:
        cause, deal = change and change.cause, self._state.session.deal
        has_other_cards = deal.layout != self._deal.layout and cause is not Cause.NAMED
        is_another = cause in (Cause.DEALT, Cause.RESUMED) or has_other_cards
        self._deal, self.painter.pace = deal, pace(self._settings)
        self._film_new_moves(change)
        if change or is_another:
            self.painter.finish_dealing()
        if not is_another:
            self._draw(change)
            return
        self.focus, self.motion_milliseconds = None, 0
        with self.painter.still():
            self._draw()
        if cause is Cause.DEALT:
            self.painter.deal_out(self.scene)

    def _one_after_another(self, change: Change) -> Mapping[Spot, float]:
        session = self._state.session
        moves = [move for move in session.line[change.from_cursor : session.cursor] if move.card]
        if change.cause in (Cause.OVERTAKEN, Cause.NAMED) or len(moves) < 2:
            return {}
        step = min(_FOLLOW_UP_MILLISECONDS, _LONGEST_FOLLOW_UP_MILLISECONDS / len(moves))
        delays = {card: order * step for order, move in enumerate(moves) for card in move.cards}
        return {spot: delays.get(sprite.card, 0) for spot, sprite in self.scene.sprites.items()}

    def _measure(self) -> Room:
        table = by_id("table").getBoundingClientRect()
        notice = by_id("notice").getBoundingClientRect()
        is_docked = by_id("notice-place").parentElement != document.body
        is_level = notice.height and table.top + 1 < notice.top < table.bottom - 1
        is_in_the_way = is_level and not is_docked
        return Room(
            max(1, table.width),
            max(1, table.height),
            notice=min(table.height / 2, notice.height + _NOTICE_MARGINS) if is_in_the_way else 0,
            left_handed=self._settings.is_on("left-handed"),
            faces=self._settings["faces"],
            stock_below=self._settings.is_on("stock-below"),
            for_notices=0 if is_docked else NOTICE_PIXELS,
        )

    def _refit(self) -> None:
        self.painter.pace = pace(self._settings)
        before, self._room = self._room, self._measure()
        if self._room[:2] != before[:2]:
            with self.painter.still():
                self._draw()
        elif self._room != before:
            self._draw()


def pace(settings: Settings) -> float:
    return 0 if wants_reduced_motion() else PACES[settings["speed"]]


def keep_dressed(writer: DomWriter, settings: Settings) -> None:
    """Puts the settings where the style sheet can see them."""

    def dress(_: None = None) -> None:
        attributes = {f"data-{name}": settings[name] for name in _STYLED}
        writer.put("root", ElementState(attributes, f"--chosen-pace:{PACES[settings['speed']]}"))

    dress()
    settings.changed.connect(dress)
