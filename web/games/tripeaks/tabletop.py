"""TriPeaks on the table."""

from collections.abc import Iterator

from game.games.tripeaks.rules import (
    BENEATH,
    COVERS,
    PLACES,
    ROWS,
    TIPS,
    TriPeaks,
    TriPeaksPosition,
)
from game.phrase import Phrase, joined, say
from game.rules import Tally
from web.games.streaks import Grid, StreakPlaces, places_for, streak_tabletop, with_piles
from web.names import listed
from web.scene import Arrangement, Box, Caption, Feat, Room, Sprite

PEAKS = "peaks"
_GRID = Grid(len(ROWS[-1]), len(ROWS), widest_pitch=1.08)


def _across(place: int) -> float:
    covers = COVERS[place]
    return sum(map(_across, covers)) / 2 if covers else place - ROWS[-1][0]


_ACROSS = tuple(map(_across, PLACES))
_ROW = tuple(row for row, places in enumerate(ROWS) for _ in places)
_TO_THE_RIGHT = {
    place: place + 1 for place in PLACES[:-1] if _ACROSS[place + 1] == _ACROSS[place] + 1
}


def arrange(game: TriPeaks, position: TriPeaksPosition, tally: Tally, room: Room) -> Arrangement:
    places = places_for(room, _GRID)
    flags = (Caption("flag", "", _box(places, tip)) for tip in TIPS if not position.table[tip])
    return with_piles(_peaks(game, position, places), flags, position, tally, places, room)


def _box(places: StreakPlaces, place: int) -> Box:
    return places.box(_ACROSS[place], _ROW[place])


def _peaks(game: TriPeaks, position: TriPeaksPosition, places: StreakPlaces) -> Iterator[Sprite]:
    free = {place for place in PLACES if position.table[place] and position.is_uncovered(place)}
    for place, card in enumerate(position.table):
        if card is None:
            continue
        box, look, z = _box(places, place), places.look, 1 + place
        if place in free:
            name = _name(game, position, place)
            sprite = Sprite(card, PEAKS, box, z + len(PLACES), look, name, is_free=True)
            is_overlapped = places.pitch < 1 and _TO_THE_RIGHT.get(place) in free
            yield sprite._replace(edge="left", strip=places.pitch) if is_overlapped else sprite
            continue
        box = places.covered(box)
        if game.is_open:
            sprite = Sprite(card, PEAKS, box, z, look, _name(game, position, place), is_dimmed=True)
            strip = places.row_step / box.width
            yield sprite if look == "tall" else sprite._replace(edge="top", strip=strip)
        else:
            yield Sprite(card, PEAKS, box, z, shade=len(ROWS) - 2 - _ROW[place])


def _name(game: TriPeaks, position: TriPeaksPosition, place: int) -> Phrase:
    """The card, where it lies, and what covers what."""
    peaks, row = position.table, _ROW[place]

    def name(at: int) -> Phrase:
        card = peaks[at]
        shows = game.is_open or position.is_uncovered(at)
        return card.name if card and shows else say("a face-down card")

    parts = [
        name(place),
        say("row {row}, place {place}", row=row + 1, place=place - ROWS[row][0] + 1),
    ]
    if covers := [name(at) for at in COVERS[place] if peaks[at]]:
        parts.append(say("covered by {cards}", cards=listed(covers)))
    for below in BENEATH[place]:
        if others := [at for at in COVERS[below] if at != place and peaks[at]]:
            parts.append(say("covers {card} with {other}", card=name(below), other=name(others[0])))
        else:
            parts.append(say("alone covers {card}", card=name(below)))
    return joined(say("; "), parts)


def _feat(before: TriPeaksPosition, after: TriPeaksPosition) -> Feat | None:
    earlier, cleared = (sum(not one.table[tip] for tip in TIPS) for one in (before, after))
    if cleared == earlier:
        return None
    return Feat(say("First peak!") if cleared == 1 else say("Second peak!"), cleared)


TABLETOP = streak_tabletop(
    tip=say("Tap a card one higher or lower than the card by the stock. If none fits, draw."),
    reading_order=say("The peaks row by row from the tips, then the waste card, then the stock."),
    arrange=arrange,
    feat=_feat,
)
