"""Keeps the picture in step with the game, and carries out what the player means."""

from collections.abc import Mapping

import js

from game.cards import Card
from game.moves import Move
from game.session import Session
from web import appearance
from web.dom import by_id, document, proxy
from web.notice import Message, Notice
from web.referee import Cause, Change, Referee
from web.signal import Signal
from web.surface import Surface

from . import focus, intents
from .intents import Intent, Refusal
from .layout import layout_for
from .painter import Painter
from .scene import STOCK, Room, Scene, Spot

_FOLLOW_UP_MILLISECONDS = 170
_LONGEST_FOLLOW_UP_MILLISECONDS = 2200
_TARGET_MARKS = {"hint": "target", "played": "played-target"}


class Table:
    def __init__(self, referee: Referee, surface: Surface, notice: Notice) -> None:
        self._referee, self._notice = referee, notice
        self._settings = referee.shelf.settings
        self.painter = Painter(surface)
        self.drawn: Signal[None] = Signal()
        self.refused: Signal[None] = Signal()
        self.selected: Card | None = None
        self.focus: Spot = 0
        self.motion_milliseconds = 0.0
        """How long the cards of the latest change take to set off."""
        self._exhibit: Session | None = None
        self._shown_moves: Mapping[str, Move] = {}
        self._room = self._measure()
        self.painter.use(self.session.deal.layout)
        self.scene = self._compose()

        referee.changed.connect(self._follow)
        self._settings.changed.connect(lambda _: self._refit())
        observer = js.ResizeObserver.new(proxy(lambda *_: self._refit()))
        observer.observe(by_id("table"))
        observer.observe(by_id("notice"))

    @property
    def session(self) -> Session:
        return self._exhibit or self._referee.session

    @property
    def is_exhibiting(self) -> bool:
        """Whether the table shows a review or a winning line, and so takes no moves."""
        return self._exhibit is not None

    def exhibit(self, session: Session | None, moves: Mapping[str, Move] | None = None) -> None:
        """Show another line of the same deal; None returns to the game."""
        self._exhibit, self.selected = session, None
        self.point_out(moves or {})

    def point_out(self, moves: Mapping[str, Move]) -> None:
        """Mark moves, each as a `hint` or as `played`, until the position changes."""
        self._shown_moves = moves
        self.draw()

    def tap(self, spot: Spot) -> None:
        self.obey(intents.tap(self.session, self.scene, spot, self.selected))

    def obey(self, intent: Intent) -> None:
        if self.is_exhibiting:
            return
        if isinstance(intent, Move):
            self._referee.make([intent])
        elif isinstance(intent, Refusal):
            self._refuse(intent)
        elif intent.card != self.selected:
            self.selected = intent.card
            self.draw()
            chosen = intent.card and f"Selected the {intent.card.name}. Now choose where it goes."
            self._notice.announce(chosen or "Nothing selected.")

    def move_focus(self, spot: Spot) -> None:
        self.focus = spot
        self.draw()
        self.painter.node(spot).focus()

    def draw(self, delays: Mapping[Card, float] | None = None) -> None:
        had_focus = self.painter.board.contains(document.activeElement)
        before, self.scene = self.scene, self._compose()
        self.focus = focus.kept(before, self.scene, self.focus)
        self.painter.paint(self.scene, self._marks(), self.focus, delays or {})
        if had_focus:
            self.painter.node(self.focus).focus()
        self.drawn.send(None)

    def _follow(self, change: Change) -> None:
        self._exhibit, self.selected, self._shown_moves = None, None, {}
        self.painter.pace = appearance.pace(self._settings)
        self.painter.finish_dealing()
        if change.cause in (Cause.DEALT, Cause.RESUMED):
            self.painter.use(self.session.deal.layout)
            self.focus, self.motion_milliseconds = self.scene.slot_of(STOCK), 0
            with self.painter.still():
                self.draw()
            if change.cause is Cause.DEALT:
                self.painter.deal_out(self.scene)
        else:
            delays = self._one_after_another(change)
            self.motion_milliseconds = max(delays.values(), default=0) * self.painter.pace
            self.draw(delays)

    def _one_after_another(self, change: Change) -> dict[Card, float]:
        if change.cause is Cause.OVERTAKEN:
            return {}
        made = self.session.line[change.from_cursor : self.session.cursor]
        cards = [move.card for move in made if move.card]
        step = min(_FOLLOW_UP_MILLISECONDS, _LONGEST_FOLLOW_UP_MILLISECONDS / (len(cards) or 1))
        return {card: order * step for order, card in enumerate(cards)}

    def _refuse(self, refusal: Refusal) -> None:
        spot = refusal.spot
        if self.selected:
            self.selected = None
            self.draw()
        if isinstance(spot, Card):
            self.painter.shake(self.scene.run_from(spot))
        else:
            self.painter.shake([spot])
        self.refused.send(None)
        if refusal.is_legal:
            self._notice.show(Message("That move gains nothing", refusal.reason))
        else:
            self._notice.announce(refusal.reason)

    def _compose(self) -> Scene:
        session = self.session
        game = session.game
        return layout_for(game).scene(game, session.position, session.tally, self._room)

    def _marks(self) -> dict[Spot, str]:
        if self.selected:
            options = intents.moves_of(self.session, self.selected)
            targets = {intents.landing(self.scene, move): "target" for move in options}
            return {**targets, self.selected: "selected"}
        marks: dict[Spot, str] = {}
        for kind, move in self._shown_moves.items():
            if move.card is None:
                marks[self.scene.slot_of(STOCK)] = kind
            else:
                marks |= {intents.landing(self.scene, move): _TARGET_MARKS[kind], move.card: kind}
        return marks

    def _measure(self) -> Room:
        table = by_id("table").getBoundingClientRect()
        notice = by_id("notice").getBoundingClientRect()
        is_in_the_way = notice.height and notice.top > table.top + 1
        return Room(
            max(1, table.width),
            max(1, table.height),
            covered=min(table.height / 2, table.bottom - notice.top + 6) if is_in_the_way else 0,
            left_handed=self._settings.is_on("left-handed"),
            faces=self._settings["faces"],
        )

    def _refit(self) -> None:
        self.painter.pace = appearance.pace(self._settings)
        before, self._room = self._room, self._measure()
        if self._room[:2] != before[:2]:
            with self.painter.still():
                self.draw()
        elif self._room != before:
            self.draw()
