"""The dialog in which a sketch is made: a picture of the table, one question, and its keys."""

from collections.abc import Iterator

from game.cards import SUIT_SIGNS, SUITS, Card
from game.companion import notes_of
from game.deal import Deal
from game.diagram import Diagram, Location, Part, PositionError
from game.phrase import say, say_as, say_count, with_commas
from game.positions import location_name
from game.rules import AnyGame
from game.session import Session
from web.browser.dom import Element, by_id, set_label, set_text, stamp, stamp_choice
from web.browser.events import Event, listen, on_choice, on_press
from web.browser.location import was_reloaded
from web.page import Page
from web.play.game_in_hand import GameInHand

from . import SKETCH_KEY
from .sketch import (
    Asks,
    Question,
    Sketch,
    aces_of,
    part_for_the_rest,
    size_of,
    sketch_from_text,
    sketch_of,
)


class SketchPanel:
    def __init__(self, page: Page) -> None:
        self._runner, self._dialogs, self._tab = page.runner, page.dialogs, page.saved.this_tab
        self._sketch = Sketch(page.runner.session.game)
        self._deal: Deal | None = None
        self._typed = ""
        on_choice("sketch-table", lambda value: self._press_table(int(value)))
        on_choice("sketch-piles", lambda value: self._turn_to(int(value)))
        on_choice("sketch-keys", lambda value: self._answer(int(value)))
        on_press("sketch-done", self._go_on)
        listen(by_id("sketch"), "keydown", self._keydown)
        listen(by_id("sketch"), "close", lambda _: self._tab.remove(SKETCH_KEY))

    def begin(self, game: AnyGame) -> None:
        """A sketch that was left half done goes on."""
        is_kept = self._sketch.game is game and not self._sketch.is_correction
        self._open(self._sketch if is_kept else Sketch(game))

    def correct(self) -> None:
        self._open(sketch_of(self._runner.session))

    def resume(self) -> None:
        sketch = sketch_from_text(self._tab.text(SKETCH_KEY) or "", self._runner.session)
        self._tab.remove(SKETCH_KEY)
        if sketch and was_reloaded():
            self._open(sketch)
        elif sketch:
            self._sketch = sketch

    def _open(self, sketch: Sketch) -> None:
        self._sketch = sketch
        self._dialogs.show("sketch")
        self._ask()

    def _press_table(self, number: int) -> None:
        """A place of a table of rows, or a column."""
        sketch = self._sketch
        if not sketch.covers:
            sketch.turn_to(Location(Part.TABLE, number))
            self._ask()
            return
        sketch.toggle(number)
        sketch.asked = 0
        self._show()
        by_id("sketch-table").children.item(number).focus()

    def _turn_to(self, question: int) -> None:
        self._sketch.asked = question
        self._ask()

    def _answer(self, number: int) -> None:
        self._sketch.answer(number)
        self._ask()

    def _ask(self) -> None:
        self._show()
        by_id("sketch-question").focus()

    def _go_on(self) -> None:
        sketch, deal = self._sketch, self._deal
        if deal is None:
            self._answer(0)  # The gaps are given.
            return
        self._dialogs.close_all()
        self._sketch = Sketch(sketch.game)
        if sketch.is_correction and sketch.diagram == sketch_of(self._runner.session).diagram:
            return
        if sketch.is_correction and not self._has_moves:
            self._runner.revise(lambda _: Session(deal))
        else:
            self._runner.begin(GameInHand(Session(deal)))

    @property
    def _has_moves(self) -> bool:
        session = self._runner.session
        return bool(session.line or notes_of(session.deal).waiting)

    def _keydown(self, event: Event) -> None:
        """Typing finds a key, as it finds an entry in a list. Enter then presses it."""
        if len(event.key) != 1 or event.ctrlKey or event.metaKey:
            return
        letter = event.key.upper().replace("T", "10")
        keys = list(by_id("sketch-keys").children)
        for typed in (self._typed + letter, letter):
            if key := next((key for key in keys if key.textContent.startswith(typed)), None):
                self._typed = typed
                key.focus()
                return

    def _show(self) -> None:
        sketch, diagram = self._sketch, self._sketch.diagram
        question = sketch.questions[sketch.asked]
        self._tab.write_disposable(SKETCH_KEY, sketch.to_text())
        self._typed, self._deal, fault = "", None, None
        try:
            self._deal = sketch.deal() if sketch.is_whole else None
        except PositionError as error:
            fault = error
        wrong = [location._replace(at=None) for location in fault.locations] if fault else []
        table = (
            _places(sketch, diagram, fault) if sketch.covers else _columns(sketch, diagram, wrong)
        )
        by_id("sketch-table").toggleAttribute("data-rows", bool(sketch.covers))
        by_id("sketch-table").replaceChildren(*table)
        by_id("sketch-piles").replaceChildren(*_piles(sketch, diagram, wrong))
        by_id("sketch-keys").replaceChildren(*_keys(sketch))
        set_text(by_id("sketch-question"), question.words)
        by_id("sketch-fault").toggleAttribute("data-ranks-only", not sketch.game.suits_matter)
        set_text(by_id("sketch-fault"), fault.words if fault else "")
        by_id("sketch-anew").hidden = not self._has_moves or not sketch.is_correction or bool(fault)
        is_next = question.asks is Asks.GAPS and not self._deal
        done = say("Done") if sketch.is_correction else say("Enter the cards")
        set_text(by_id("sketch-done"), say("Next") if is_next else done)
        by_id("sketch-done").ariaDisabled = str(not (is_next or self._deal)).lower()


def _places(
    sketch: Sketch, diagram: Diagram[Card], fault: PositionError | None
) -> Iterator[Element]:
    game, cards = sketch.game, sketch.game.shape.by_place(diagram.table)
    last_row = game.shape.piles[-1]

    def across(place: int) -> int:
        """In half cards. Each lies in the middle of those that cover it."""
        covers = sketch.covers[place]
        return sum(map(across, covers)) // len(covers) if covers else 2 * (place - last_row.start)

    for location, place in game.dealt_places.located():
        if location.part is not Part.TABLE:
            return
        card, is_covered = cards[place], not sketch.gaps.issuperset(sketch.covers[place])
        tile = stamp_choice("sketch-place", str(place), text=_rank(card) if card else "")
        tile.style.gridArea = f"{location.pile + 1} / {across(place) + 1} / auto / span 2"
        tile.ariaChecked = str(card is not None).lower()
        is_hidden = is_covered and not (game.is_open or place in game.face_up_places)
        tile.toggleAttribute("data-down", is_hidden)
        tile.toggleAttribute("data-wrong", bool(fault and location in fault.locations))
        set_label(tile, with_commas([location_name(game, location), tile.textContent]))
        yield tile


def _columns(sketch: Sketch, diagram: Diagram[Card], wrong: list[Location]) -> Iterator[Element]:
    for pile, cards in enumerate(diagram.table):
        here, down = Location(Part.TABLE, pile), diagram.face_down[pile] if diagram.face_down else 0
        given = zip(sketch.questions, sketch.answers, strict=True)
        answers = [answer for question, answer in given if question.location == here]
        column = stamp_choice("sketch-column", str(pile))
        column.dataset.counts = "+".join("?" if one is None else str(one) for one in answers)
        for at in range(len(cards) if answers[0] is not None else 0):
            column.append(card := stamp("sketch-card"))
            card.toggleAttribute("data-down", at < down)
        name = location_name(sketch.game, here)
        if None in answers:
            set_label(column, name)
        elif down:
            up = len(cards) - down
            set_label(column, say("{pile}: {down} face down, {up} up", pile=name, down=down, up=up))
        else:
            words = say_count(
                "{pile}, {count} card", "{pile}, {count} cards", len(cards), pile=name
            )
            set_label(column, words)
        yield _marked(column, sketch, here, is_wrong=here in wrong)


def _piles(sketch: Sketch, diagram: Diagram[Card], wrong: list[Location]) -> Iterator[Element]:
    """A button for each count beside the table, and last the one that follows from the others."""
    game = sketch.game
    for index, (question, answer) in enumerate(zip(sketch.questions, sketch.answers, strict=True)):
        here = question.location
        if here.part is Part.TABLE:
            continue
        text = "?" if answer is None else _label(question, answer)
        title = say("Draws left") if question.asks is Asks.DRAWS else location_name(game, here)
        pile = stamp_choice("sketch-pile", str(index), title=title, text=text)
        if here.part is Part.FOUNDATIONS:
            suit = aces_of(game)[here.pile].suit
            pile.dataset.suit = SUITS[suit]
            set_text(pile.firstElementChild, SUIT_SIGNS[suit])
            set_label(pile, say("{question} {answer}", question=question.words, answer=text))
        yield _marked(pile, sketch, here, is_wrong=any(one.part is here.part for one in wrong))
    if part := part_for_the_rest(game):
        text = str(size_of(diagram, part)) if sketch.is_whole else "?"
        pile = stamp("sketch-pile", title=location_name(game, Location(part)), text=text)
        pile.disabled = True
        yield pile


def _keys(sketch: Sketch) -> Iterator[Element]:
    question = sketch.questions[sketch.asked]
    for number in () if question.asks is Asks.GAPS else question.answers:
        key = stamp_choice("companion-key", str(number), text=_label(question, number))
        key.dataset.key = number
        key.ariaCurrent = str(number == sketch.answers[sketch.asked]).lower()
        if question.asks is Asks.TOP:
            set_label(
                key,
                say("{card:rank}", card=Card(number, 0))
                if number
                else say_as("foundation", "Empty"),
            )
        yield key


def _marked(button: Element, sketch: Sketch, location: Location, *, is_wrong: bool) -> Element:
    button.ariaCurrent = str(location == sketch.questions[sketch.asked].location).lower()
    button.toggleAttribute("data-wrong", is_wrong)
    return button


def _label(question: Question, number: int) -> str:
    return _rank(Card(number, 0)) if number and question.asks is Asks.TOP else str(number)


def _rank(card: Card) -> str:
    return card.label[:-1] if card.rank else ""
