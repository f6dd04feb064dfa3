"""Which cards and slots are ringed, under the names that table.css knows."""

from game.session import Session
from web.play.table_state import Mark, Marks

from .drop_targets import landing, offers_from, target_of
from .scene import Scene, Spot

SELECTED = "selected"
_RINGS = {Mark.HINT: ("hint", "target"), Mark.PLAYED: ("played", "played-target")}


def rings(session: Session, scene: Scene, marks: Marks, selected: Spot | None) -> dict[Spot, str]:
    ringed: dict[Spot | None, str] = {}
    if selected:
        targets = offers_from(session, scene, selected)
        ringed = {landing(scene, selected, target): "target" for target in targets}
        ringed[selected] = SELECTED
    for mark, move in () if selected else marks.items():
        source = scene.spot_of(move.card) if move.card else scene.draw
        if move.card and source:
            ringed[landing(scene, source, target_of(session.game, scene, move))] = _RINGS[mark][1]
        ringed[source] = _RINGS[mark][0]
    return {spot: ring for spot, ring in ringed.items() if spot}


def ring_of_question(scene: Scene, place: int | None) -> dict[Spot, str]:
    """Round the card that the player is asked for, if it can be seen."""
    sprite = None if place is None else scene.sprites.get(Spot(True, place))
    if place is None or not sprite or sprite.is_buried:
        return {}
    return {Spot(True, place): "asked"}
