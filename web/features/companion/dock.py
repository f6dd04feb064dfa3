"""The dock beside a companion game's table. It asks for each new card, and else gives advice.

It keeps its size whichever it does, so that the table stands still and no card is ever under it.
"""

from functools import partial

from game.cards import Card
from game.diagram import Part, PositionError
from game.phrase import Words, paragraph, say
from game.rules import Outcome
from game.solving import Verdict
from web.browser.dialogs import Confirmation
from web.browser.dom import by_id, document, root, set_label, set_text
from web.browser.events import Event, Timer, listen, on_press
from web.features.hint.giver import HintGiver
from web.page import Page
from web.play.game_runner import Cause, Change
from web.play.notices import Action, Message, Notices
from web.play.table_state import Correcting, Mark, Mode, TableState
from web.worker.questions import IsWinnable
from web.worker_client import SETTLE_MILLISECONDS, Topic, WorkerClient

from .dealt_places import location_of, place_name, where_it_shows
from .entry import CardEntry, gone_so_far, held_up, slip_in, what_is_known, wound_back
from .pad import CardChoice, CardPad
from .sketch_panel import SketchPanel

_SPEAK_OF_CARDS = ("notice", "side", "companion")

_KEPT_MILLISECONDS = 400
"""After a move the last verdict stays so long, since most are confirmed sooner."""


class CompanionDock:
    def __init__(self, page: Page) -> None:
        """It is made while the table switches to a companion game, and hears of that switch."""
        state, notices = page.state, page.notices
        self._state, self._picture, self._notices, self._hint = (
            state,
            page.picture,
            notices,
            page.part(HintGiver),
        )
        self._page, self._dialogs = page, page.dialogs
        self._entry = CardEntry(state.runner)
        self._pad = CardPad(state, self._entry, self._answer, self._take_back)
        self._choice, self._proof = (
            CardChoice(page.dialogs),
            ProofOffer(state, notices, page.worker),
        )
        self._is_open = False
        self._shown_for: Mode | None = None
        self._opener = document.body
        """What had the focus before the pad took it."""
        self._settled = Timer(self._advise)
        state.switched.connect(lambda _: self._switched())
        state.changed.connect(self._changed)
        state.runner.noted.connect(lambda _: self._make_way_for_a_loss())
        notices.changed.connect(lambda _: self._fill_the_gap())
        for name in ("companion-back", "companion-not-that"):
            on_press(name, self._take_back)
        for name in ("companion-correct", "companion-pencil"):
            on_press(name, lambda: self._choice.among_all(state.session, self._correct))
        self._entry.goes_on.connect(self._correct)
        on_press("companion-recount", self._recount)
        on_press("companion-cancel", state.close)
        on_press("companion-play", self._play_the_hint)
        listen(document, "keydown", self._keydown, first=True)

    def _switched(self) -> None:
        state, in_hand = self._state, self._state.runner.in_hand
        for name in _SPEAK_OF_CARDS:
            by_id(name).toggleAttribute("data-ranks-only", state.session.deal.hides_suits)
        is_open = state.is_playing and in_hand.is_companion and not in_hand.is_won
        if is_open != self._is_open:
            self._is_open, self._hint.keeps_to_its_plan = is_open, not is_open
            root.toggleAttribute("data-companion", is_open)
            by_id("companion-known" if is_open else "table").after(by_id("notice-place"))
        self._entry.correcting = state.mode.asked if isinstance(state.mode, Correcting) else None
        state.mode.asked = next(iter(self._entry.wanted), None) if is_open else None
        self._settled.cancel()
        self._proof.withdraw(at_once=not is_open or state.mode.asked is not None)
        if is_open:
            self._settled.start(SETTLE_MILLISECONDS)

    def _changed(self, change: Change | None) -> None:
        if change and change.cause is not Cause.NAMED:
            self._entry.start_afresh()
        if change and change.cause is not Cause.MOVED:
            self._proof.withdraw(at_once=True)
        if not self._is_open:
            return
        if self._state.mode is not self._shown_for:
            self._show()
        move = self._state.mode.marks.get(Mark.HINT)
        by_id("companion-play").ariaDisabled = str(move is None).lower()
        for card in move.cards if move and self._state.session.deal.hides_suits else ():
            self._say_which(card)

    def _show(self) -> None:
        entry, dock = self._entry, by_id("companion")
        self._shown_for = self._state.mode
        is_correcting = entry.is_correcting
        dock.toggleAttribute("data-correcting", entry.correcting is not None)
        back = by_id("companion-back")
        back.ariaDisabled = str(not entry.can_take_back).lower()
        set_label(back, say("Make it unknown") if is_correcting else say("Take back the last card"))
        by_id("companion-not-that").hidden = not entry.just_entered
        was_asking = dock.getAttribute("data-step") != "advice"
        if entry.wanted:
            if not was_asking:
                self._opener = document.activeElement
            self._ask()
        elif was_asking:
            had_focus = dock.contains(document.activeElement)
            dock.dataset.step = "advice"
            if had_focus:
                self._give_focus_back()

    def _ask(self) -> None:
        session, (place, *others) = self._state.session, self._entry.wanted
        card, why_here = session.deal.layout[place], wound_back(session)
        where = place_name(session.deal, place) if why_here else where_it_shows(session, place)
        if card.rank:
            question = say("Not the {card}?", card=card)
        elif self._entry.is_naming_gone:
            question, where = say("Which has gone?"), say("In any order")
            why_here = gone_so_far(session.deal)
        else:
            question = say("Which card was it?") if why_here else say("Which card?")
        set_text(by_id("companion-why-here"), why_here)
        set_text(by_id("companion-question"), question)
        set_text(by_id("companion-place"), where)
        set_text(
            by_id("companion-more"), say("then {count} more", count=len(others)) if others else ""
        )
        self._notices.announce(
            paragraph([question, say("{place:sentence}", place=where), why_here])
        )
        self._pad.show()

    def _give_focus_back(self) -> None:
        if self._opener.closest("#toolbar,#companion") and self._opener.checkVisibility():
            self._opener.focus()
        else:
            self._picture.take_focus()

    def _answer(self, card: Card) -> None:
        entry = self._entry
        if places := entry.rivals(card):
            self._choice.among_rivals(self._state.session, card, places, partial(self._enter, card))
        else:
            self._notices.announce(say("{card:name}.", card=card))
            self._enter(card)

    def _enter(self, card: Card, instead_of: int | None = None) -> None:
        deal = self._state.session.deal
        if instead_of is not None and location_of(deal, instead_of).part is Part.FOUNDATIONS:
            self._recount()
            return
        try:
            self._entry.enter(card, instead_of)
        except PositionError as error:
            text = say("If you are sure of this card, enter the others of its column again.")
            question = Confirmation(
                say("That card does not fit"),
                paragraph([error.words, text]),
                yes=say("I am sure"),
                no=say("I meant another card"),
            )
            self._dialogs.ask(question, partial(self._entry.insist, card, instead_of))

    def _recount(self) -> None:
        self._page.part(SketchPanel).correct()

    def _take_back(self) -> None:
        if self._entry.can_take_back:
            self._entry.take_back()

    def _correct(self, place: int) -> None:
        self._state.show(Correcting(place))

    def _keydown(self, event: Event) -> None:
        if not self._is_open or event.defaultPrevented or self._dialogs.is_open:
            return
        if event.key.upper() == "BACKSPACE" and self._state.takes_moves:
            self._take_back()

    def _advise(self) -> None:
        if not self._state.takes_moves:
            return
        if hold_up := held_up(self._state.session):
            self._notices.show(Message(*hold_up))
        elif self._state.runner.outcome is Outcome.PLAYING and not self._notices.passing:
            self._hint.volunteer()
        self._proof.look()

    def _fill_the_gap(self) -> None:
        """Advice comes back once another message has gone."""
        if self._is_open and not self._notices.current:
            self._settled.start(SETTLE_MILLISECONDS)

    def _make_way_for_a_loss(self) -> None:
        if self._is_open and self._state.runner.outcome is Outcome.LOST:
            self._hint.withdraw()

    def _play_the_hint(self) -> None:
        """Its next move; or all the draws that it takes to get at a card."""
        plan = self._state.mode.plan.moves
        first_card = next((at for at, move in enumerate(plan) if move.card), 0)
        if plan:
            self._state.make(plan[: first_card or 1])

    def _say_which(self, card: Card) -> None:
        """Without suits, two cards can have one name. The ring is no help to a screen reader."""
        scene = self._picture.scene
        free = [one for one in scene.sprites.values() if one.is_free and one.card.rank == card.rank]
        if free[1:]:
            name = scene.sprites[scene.spot_of(card)].name
            self._notices.announce(say("The hint means this one: {card}.", card=name))


class ProofOffer:
    def __init__(self, state: TableState, notices: Notices, worker: WorkerClient) -> None:
        self._state, self._notices = state, notices
        self._topic = Topic(worker)
        self._outdated = Timer(lambda: self._show(Verdict.UNKNOWN))
        self._told: Words = ""

    def withdraw(self, *, at_once: bool) -> None:
        self._topic.cancel()
        self._outdated.start(0 if at_once else _KEPT_MILLISECONDS)

    def look(self) -> None:
        self._topic.ask(IsWinnable(self._state.session), self._found)

    def _found(self, verdict: Verdict) -> None:
        self._outdated.cancel()
        self._show(verdict)
        session = self._state.session
        news = slip_in(session.deal)
        if not news and verdict is not Verdict.UNKNOWN:
            news = what_is_known(session, verdict)
        if news and news != self._told:
            self._notices.announce(news)
        self._told = news

    def _show(self, verdict: Verdict) -> None:
        slip = slip_in(self._state.session.deal)
        set_text(by_id("companion-known"), slip or what_is_known(self._state.session, verdict))
        by_id("companion-known").dataset.verdict = "slip" if slip else str(verdict)
        button, action = by_id("companion-proof"), self._action(verdict)
        button.hidden = action is None
        if action:
            set_text(button, action.label)
            button.dataset.command = action.command

    def _action(self, verdict: Verdict) -> Action | None:
        session = self._state.session
        if verdict is Verdict.WINNABLE:
            return Action(say("Solution"), "watch")
        if verdict is Verdict.UNKNOWN and session.deal.unnamed_gone and session.deal.unknown:
            return Action(say("Cards gone"), "name-gone")
        if verdict is Verdict.UNKNOWN or not session.can_undo:
            return None
        if session.deal.unknown:
            return Action(say("Restart"), "restart")
        return Action(say("Back to a win"), "last-winnable")
