"""Play each game's guide through the engine and its own tabletop, and record it for guide.js.

So the page can show the first moves before Python has arrived, and knows no rule. A tabletop lays
the cards out for one room; guide.js takes the nearest of `ROOMS`, and scales it.
"""

import json
from collections.abc import Callable
from importlib import import_module
from typing import Any

from game.catalog import FAMILIES
from game.deal import numbered
from game.errors import InputError
from game.moves import Move
from game.phrase import CardLabel, CardsAs, Voice, Words, say
from game.rules import AnyGame
from game.session import Session
from tools.site.workspace import BuildError
from web.games.guide import Guide, what_to_tap
from web.scene import WASTE, Room, Scene, Spot
from web.table import dress, intents, speech
from web.table.scene_builder import scene_on_table

Json = dict[str, Any]

# The guide's table on phones and tablets held upright, phones on their side, and wide screens.
ROOMS = tuple(
    Room(width, height, for_notices=0)
    for width, height in (
        (320, 350), (320, 420), (375, 440), (380, 520), (390, 600), (390, 690), (420, 780),
        (800, 980),
        (568, 250), (700, 290), (844, 330),
        (700, 560), (1100, 680), (1366, 560), (1440, 810),
    )
)  # fmt: skip


def guides_json() -> tuple[str, list[Words]]:
    """The guides by family, in the order in which a newcomer is offered them; and all their words.

    A guide has only the numbers of its words, so that a language can bring its own list.
    """
    guides = {name: guide_of(name) for name in FAMILIES}
    names = sorted(guides, key=lambda name: not guides[name].comes_first)
    numbers: dict[Words, int] = {}

    def number_of(words: Words) -> int:
        return numbers.setdefault(words, len(numbers))

    games = {name: recorded(FAMILIES[name].default, guides[name], number_of) for name in names}
    record = {"games": games, "words": list(map(as_shown, numbers))}
    return json.dumps(record, ensure_ascii=False, separators=(",", ":")), list(numbers)


def guide_of(family: str) -> Guide:
    try:
        guide: Guide = import_module(f"web.games.{family}.guide").GUIDE
    except ModuleNotFoundError as error:
        raise BuildError(f"web/games/{family}/guide.py is needed: {error}.") from error
    return guide


def recorded(game: AnyGame, guide: Guide, number_of: Callable[[Words], int]) -> Json:
    """`steps` has the words, and each of `tables` a frame for each step. The last is the aim."""
    session = Session(numbered(game, guide.deal))
    style, cards = dress.miniature(session, WASTE)
    tables = [_Table(room, number_of) for room in ROOMS]
    steps, told = [], number_of("")
    try:
        for step in guide.steps:
            move = game.notation.parse(step.move)
            game.play(session.position, move)  # for its reason, if the move is not legal
            move = game.name_card(session.position, move)
            for table in tables:
                table.add(session, move)
            asks = what_to_tap(scene_on_table(session, ROOMS[0]), move)
            steps.append(
                {"told": told, "rule": number_of(step.rule), "asks": list(map(number_of, asks))}
            )
            session.play(move)
            told = number_of(speech.moves_made(session, session.cursor - 1))
    except InputError as error:
        raise BuildError(f"The guide to {game.title}, at {step.move}: {error}") from error
    for table in tables:
        table.add(session)
    return {
        "title": number_of(game.title),
        "about": number_of(guide.about),
        "picture": {"style": style, "cards": cards},
        "steps": [*steps, {"told": told, "rule": number_of(guide.aim), "asks": []}],
        "tables": [{"room": table.room[:2], "frames": table.frames} for table in tables],
    }


class _Table:
    """A frame has only the nodes that have changed, and null for one that has gone."""

    def __init__(self, room: Room, number_of: Callable[[Words], int]) -> None:
        self.room, self._number_of = room, number_of
        self.frames: list[Json] = []
        self._nodes: Json = {}

    def add(self, session: Session, move: Move | None = None) -> None:
        scene = scene_on_table(session, self.room)
        before, self._nodes = self._nodes, _nodes(scene, self._number_of)
        changes = {name: node for name, node in self._nodes.items() if node != before.get(name)}
        gone = {name: None for name in before if name not in self._nodes}
        frame: Json = {"nodes": changes | gone}
        if move:
            frame |= _pointers(session, scene, move)
        self.frames.append(frame)


def _nodes(scene: Scene, number_of: Callable[[Words], int]) -> Json:
    """Each has its attributes, its style, and any text. It is named for its template."""
    nodes: Json = {"board": ({}, f"--across:{scene.width:.3f};--down:{scene.height:.3f}")}
    for spot, slot in scene.slots.items():
        attributes, style = dress.slot_on_table(slot, "", has_focus=False)
        looks = {name: value for name, value in attributes.items() if name.startswith("data-")}
        nodes[_name(spot)] = (looks, style)
    for spot, sprite in scene.sprites.items():
        if not sprite.is_buried:
            nodes[_name(spot)] = dress.card_looks(sprite)
    for index, caption in enumerate(scene.captions):
        nodes[f"caption-{index}"] = (*dress.caption_on_table(caption), number_of(caption.text))
    return nodes


def _pointers(session: Session, scene: Scene, move: Move) -> Json:
    """What is to be tapped, with the part of it that shows, and where a card will land."""
    spots = _taps(scene, move)
    selected = spots[0] if spots[1:] else None
    if intents.tap(session, scene, spots[-1], selected) != move:
        raise InputError(say("A tap would not make that move."))
    taps = [{"nodes": _carried(scene, spot), "place": _place(scene, spot)} for spot in spots]
    if len(move.cards) != 1:
        return {"taps": taps}
    target = intents.landing(scene, spots[0], intents.target_of(session.game, scene, move))
    return {"taps": taps, "target": target and _place(scene, target)}


def _taps(scene: Scene, move: Move) -> list[Spot]:
    if not move.cards and scene.draw:
        return [scene.draw]
    return [scene.spot_of(card) for card in move.cards]


def _carried(scene: Scene, spot: Spot) -> list[str]:
    """What is tapped, and then the cards that move with it."""
    others = [one for one in scene.run_from(spot) if one != spot] if spot.is_card else []
    return [_name(one) for one in (spot, *others)]


def _name(spot: Spot) -> str:
    return f"{'card' if spot.is_card else 'slot'}-{spot.number}"


def _place(scene: Scene, spot: Spot) -> str:
    return dress.placed(dress.ringed_part(scene, spot))


def as_shown(words: Words) -> Json:
    """A card's label is a piece of its own, with its suit, and is never drawn as an emoji."""
    pieces = [
        (f"{piece}\ufe0e", str(piece.card)[-1]) if isinstance(piece, CardLabel) else (piece,)
        for piece in Voice().pieces(words)
    ]
    return {"pieces": pieces, "spoken": Voice(CardsAs.NAMES).render(words)}
