"""The shape of a table: which cards lie on which."""

from collections.abc import Sequence
from functools import lru_cache

from ...cards import DECK


class Tableau:
    """In a *mask*, bit n stands for place n. A place comes before those that cover it."""

    def __init__(self, covers: Sequence[tuple[int, ...]], *, is_face_up: bool) -> None:
        self.covers = tuple(covers)
        """For each place, the places whose cards lie on it: two at most, the left one first."""
        self.is_face_up = is_face_up
        """Whether a covered card can be seen."""
        self.places = range(len(covers))
        self.stock_size = len(DECK) - len(covers) - 1
        self.beneath = tuple(
            tuple(below for below in self.places if place in covers[below]) for place in self.places
        )
        """For each place, the places that its card lies on."""
        self.cover_masks = tuple(sum(1 << cover for cover in of_place) for of_place in covers)
        self.piles = tuple(map(self._pile_on, self.places))
        """For each place, a mask of all those that must be cleared before it."""
        self.free = lru_cache(maxsize=2**14)(self._free)

    def buried_under(self, place: int) -> int:
        """How many cards have to wait for this one."""
        return sum(pile >> place & 1 for pile in self.piles)

    def _pile_on(self, place: int) -> int:
        mask = self.cover_masks[place]
        for cover in self.covers[place]:
            mask |= self._pile_on(cover)
        return mask

    def _free(self, board: int) -> tuple[int, ...]:
        """Of the places in a mask, those that none of the others covers."""
        masks = enumerate(self.cover_masks)
        return tuple([place for place, mask in masks if board >> place & 1 and not board & mask])
