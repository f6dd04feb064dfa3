"""Carries out what the player means: hands a move to the runner, selects a card, or refuses."""

from collections.abc import Sequence

from game.moves import Move
from game.phrase import say
from web.play.commands import awaits_a_move
from web.play.notices import Message, Notices
from web.play.table_state import Mark, TableState
from web.saves.game_record import MOST_MOVES
from web.scene import Carry, Spot
from web.signal import Signal

from . import intents, speech
from .intents import Intent, Refusal, Selection
from .live_picture import LivePicture

_ROOM_FOR_FOLLOW_UPS = 100


class TableActions:
    def __init__(self, state: TableState, picture: LivePicture, notices: Notices) -> None:
        self._state, self._picture, self._notices = state, picture, notices
        self.refused: Signal[None] = Signal()

    def tap(self, spot: Spot) -> None:
        self.obey(self._meant_by_tap(spot))

    def pass_over(self, spot: Spot) -> None:
        """The second half of a double tap moves nothing. If it could have, the card shakes."""
        if isinstance(self._meant_by_tap(spot), Move | Carry):
            self._picture.painter.shake([spot])

    def _meant_by_tap(self, spot: Spot) -> Intent:
        state, picture = self._state, self._picture
        hinted = state.mode.marks.get(Mark.HINT)
        return intents.tap(state.session, picture.scene, spot, picture.selected, hinted)

    def draw(self) -> None:
        if spot := self._picture.scene.draw:
            self.obey(intents.draw(self._state.session, spot))

    def send_up(self) -> None:
        """All that is safe, as one step: one Undo takes it all back."""
        game, position = self._state.session.game, self._state.session.position
        if not (game.has_safe_moves and awaits_a_move(self._state)):
            return
        moves = []
        while move := game.safe_move(position):
            moves.append(move)
            position = game.play(position, move)
        if moves:
            self.make(moves)
        else:
            text = say("This sends up only cards that you are sure not to need again.")
            self._notices.show(Message(say("Nothing is safe to send up"), text, is_brief=True))

    def read_table(self) -> None:
        self._notices.announce(speech.whole_table(self._picture.scene))

    def dismiss(self) -> None:
        """The notice, and with it a hint's marks and a selection."""
        self._notices.dismiss()
        if self._state.is_playing:
            self.obey(Selection(None))
            self._state.point_out(self._state.mode, {})

    def obey(self, intent: Intent) -> None:
        if not self._state.takes_moves:
            return
        if isinstance(intent, Move):
            self.make([intent])
        elif isinstance(intent, Carry):
            self.make(intent.moves)
        elif isinstance(intent, Refusal):
            self._refuse(intent)
        elif intent.spot != self._picture.selected:
            self._select(intent.spot)

    def make(self, moves: Sequence[Move]) -> None:
        if self._state.session.cursor + len(moves) + _ROOM_FOR_FOLLOW_UPS > MOST_MOVES:
            text = say("A game can have about {most:,} moves. Undo or restart.", most=MOST_MOVES)
            self._notices.show(Message(say("That is too many moves"), text))
        elif moves:
            self._state.make(moves)

    def _select(self, spot: Spot | None) -> None:
        self._picture.select(spot)
        if spot:
            self._notices.announce(speech.selection(self._state.session, self._picture.scene, spot))
        else:
            self._notices.announce(say("Nothing selected."))

    def _refuse(self, refusal: Refusal) -> None:
        picture, spot = self._picture, refusal.spot
        if picture.selected:
            picture.select(None)
        picture.painter.shake(picture.scene.run_from(spot) if spot.is_card else [spot])
        self.refused.send(None)
        if refusal.way_out:
            self._notices.show(Message(refusal.reason, refusal.way_out))
        else:
            self._notices.announce(refusal.reason)
