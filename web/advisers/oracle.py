"""“Can I still win?”, and the way back to where the answer was yes."""

from typing import TYPE_CHECKING, Any

from game.words import count_of
from web.notice import Action, Message
from web.worker.client import game_of

if TYPE_CHECKING:
    from web.app import App

_TOPIC = "oracle"
_GO_BACK = Action("Back to the last winnable position", "last-winnable")
_WATCH = Action("Show a winning line", "watch")

VERDICTS = {
    "winnable": Message("Yes, you can still win", "The solver has won from here.", (_WATCH,)),
    "unwinnable": Message("No, not from here", "The solver has ruled out every line.", (_GO_BACK,)),
    "unknown": Message("Not sure", "The solver found no win, but could not rule one out."),
}


class Oracle:
    def __init__(self, app: "App") -> None:
        self._app = app
        app.referee.changed.connect(lambda _: app.worker.cancel(_TOPIC))

    def ask(self) -> None:
        app = self._app
        app.referee.note_help()
        app.notice.show(Message("Looking for a win…", "The solver looks at the hidden cards too."))
        app.worker.ask(
            _TOPIC,
            "verdict",
            game_of(app.referee.session),
            lambda verdict: app.notice.show(VERDICTS[verdict]),
        )

    def go_back(self) -> None:
        app = self._app
        app.notice.show(Message("Looking for the last winnable position…"))
        app.worker.ask(_TOPIC, "last-winnable", game_of(app.referee.session), self._found)

    def _found(self, answer: dict[str, Any]) -> None:
        app, cursor = self._app, answer["cursor"]
        next_deal = (Action("Next deal", "next-deal"),)
        if cursor is not None:
            moves = count_of(app.referee.session.cursor - cursor, "move")
            app.referee.go_back(cursor)
            message = Message(f"Back {moves}", "From here the game can be won.", (_WATCH,))
        elif answer["deal"] == "unwinnable":
            message = Message(
                "This deal was never winnable", "No play would have won it.", next_deal
            )
        else:
            text = "The solver could not decide whether this deal can be won at all."
            message = Message("No winnable position found", text, next_deal)
        app.notice.show(message)
