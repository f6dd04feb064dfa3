"""The features of Spider's network, and their traits. `features` says which of them hold.

Its sites are the ranks. A block sees two neighbours: the cards of one rank, and their parents.

An *input* is a feature at its place: a site feature's number below, plus a rank; or a table
feature's number. Each name below holds such numbers, in a list for each argument of its function.
"""

from collections.abc import Callable
from functools import partial
from typing import Any

from ....cards import ACE, KING
from ....network import BlockLink, Design, Features, Precision, Traits

PLACES, FIRST_OF_TABLE = 16, 4096
"""The inputs for each site feature, and the first after all those."""

CHILD, PARENT = range(2)
DESIGN = Design(
    Features(),
    Features(),
    [[BlockLink(site + 1, CHILD), BlockLink(site, PARENT)] for site in range(KING)],
    Precision(512, "h", "i"),
)

ON_FLOOR, ON_HIDDEN, ON_OPEN_COLUMN, ON_CLOSED_COLUMN = _BASES = range(4)
"""What a sequence lies on: nothing, a face-down card, or a column without or with such cards."""
DEEPEST, DRAWN_ON, DEEPEST_DRAWN_ON = 3, 4, 6
"""A *level* is how many sequences lie on top. Under a row just drawn, it counts from DRAWN_ON."""
AS_SEEN, TURNED, DRAWN = _TOPS = range(3)
"""What a column ends in: a known card, or an unseen one that has been turned or drawn."""

_LEVELS = DEEPEST_DRAWN_ON + 1


def _numbered(add: Callable[[Traits], int], traits_of: Callable[..., Traits], *sizes: int) -> Any:
    if not sizes:
        return add(traits_of())
    return [_numbered(add, partial(traits_of, value), *sizes[1:]) for value in range(sizes[0])]


def _at_site(traits: Traits) -> int:
    DESIGN.site_features.traits.append(traits)
    return PLACES * (len(DESIGN.site_features.traits) - 1)


def _on_table(traits: Traits) -> int:
    DESIGN.table_features.traits.append(traits)
    return FIRST_OF_TABLE + len(DESIGN.table_features.traits) - 1


def _one(*names: str) -> dict[str, float]:
    return dict.fromkeys(names, 0.5)


def _count(name: str, value: int, stride: int = 1) -> dict[str, float]:
    """A trait for each number that it passes, so that near values share most of their weights."""
    return {
        f"{name}>{lower}": 0.4 * min(1, (value - lower) / stride)
        for lower in range(0, value, stride)
    }


# At a rank.


def _rank(site: int) -> Traits:
    rank = site + ACE
    ends = _one(f"rank_{rank}") if rank in (ACE, 2, KING - 1, KING) else {}
    return {"height": (rank - 7) / 6, **ends}


def _head(level: int, base: int) -> Traits:
    near = _one(f"head_at_{level}_on_{base}") if level in (0, 1, DRAWN_ON) else {}
    return _one("head", f"head_at_{level}", f"head_on_{base}") | near


def _top_head(base: int, is_mixed: int) -> Traits:
    return _one("top_head", f"top_head_on_{base}", f"top_head:mixed_{is_mixed}")


RANK = _numbered(_at_site, _rank, KING)
UNSEEN_COUNT = _numbered(_at_site, partial(_count, "unseen", stride=2), 9)
UNSEEN_SHARE = _numbered(_at_site, partial(_count, "share", stride=3), 13)
"""In quarters of an even share."""
HEAD = _numbered(_at_site, _head, _LEVELS, len(_BASES))
TAIL = _numbered(_at_site, lambda level: _one("tail", f"tail_at_{level}"), _LEVELS)
JOINT = _numbered(_at_site, lambda level: _one("joint", f"joint_at_{level}"), _LEVELS)
OVER_PARENT = _numbered(_at_site, lambda: {"over_its_parent": 0.7})
"""A head with a tail that it could go on lower in its own column."""

# At a rank, after the playout.

FREE_TAILS = _numbered(_at_site, partial(_count, "free_tails"), 4)
TOP_HEAD = _numbered(_at_site, _top_head, len(_BASES), 2)
NEXT_TAIL = _numbered(_at_site, lambda: {"next_tail": 0.7})
NEXT_HEAD = _numbered(_at_site, lambda on: _one("next_head", f"next_head_on_{on}"), len(_BASES))


# Of a column.


def _shape(top: int, hidden: int, sequences: int, joints: int) -> Traits:
    is_drawn, is_closed = top == DRAWN, hidden > 0 or top == TURNED
    traits = _count("hidden", hidden) | _count("sequences", sequences)
    traits |= _count(f"sequences:drawn_{is_drawn}:closed_{is_closed}", min(sequences, 4))
    traits |= _count(f"depth:drawn_{is_drawn}", hidden + sequences, stride=2)
    if top == TURNED:
        traits |= _one("turned", f"turned_over_{hidden}")
    if sequences == 1:
        traits |= _count(f"one_sequence:drawn_{is_drawn}:hidden", hidden)
    if sequences <= 2:
        traits |= _count(f"joints_in_{sequences}:drawn_{is_drawn}:closed_{is_closed}", joints)
    return {name: strength / 2 for name, strength in traits.items()}


def _kings(is_drawn: int, hidden: int, raised: int, is_founded: int, sequences: int) -> Traits:
    traits = _count("raised_kings", raised)
    if raised:
        traits |= _count("hidden_under_a_king", hidden)
        traits |= _one(f"raised_king_in_{sequences}:drawn_{is_drawn}")
    if is_founded:
        traits |= _one("founded", f"founded_in_{sequences}:drawn_{is_drawn}")
    return traits


def _stretch(name: str, level: int, is_from_king: int, length: int) -> Traits:
    """A run or a sequence."""
    size = max(length - 1, 0) / 6
    traits = {f"{name}_at_{level}": size / 2, f"{name}_at_{level}:squared": size**2 / 2}
    if is_from_king:
        traits |= {f"{name}_from_a_king": size, f"{name}_from_a_king:squared": size**2 / 2}
    return traits | _count(name, max(length - 1, 0), stride=2)


def _left(is_turned: int, hidden: int, sequences: int, has_king: int) -> Traits:
    """A column after the playout."""
    is_closed = hidden > 0 or bool(is_turned)
    traits = _count(f"left:closed_{is_closed}:king_{has_king}", sequences)
    if sequences <= 1:
        traits |= _count(f"left_with_{sequences}:hidden", hidden + is_turned)
    return {name: strength / 2 for name, strength in traits.items()}


SHAPE = _numbered(_on_table, _shape, len(_TOPS), 6, 7, 4)
KINGS = _numbered(_on_table, _kings, 2, 6, 3, 2, 4)
RUN = _numbered(_on_table, partial(_stretch, "run"), _LEVELS, 2, KING + 1)
SEQUENCE = _numbered(_on_table, partial(_stretch, "sequence"), _LEVELS, 2, KING + 1)
LEFT = _numbered(_on_table, _left, 2, 6, 5, 2)


# Of a suit.


def _suit(missing: int, links: int) -> Traits:
    """`links` is how many of its twelve pairs of neighbours lie together somewhere."""
    traits = _count("missing", missing) | _count("links", links)
    return traits | (_count(f"links:missing_{missing}", links, stride=3) if missing < 2 else {})


def _reach(is_drawn: int, not_reached: int, not_near: int, links: int) -> Traits:
    """How many of its ranks the playout does not reach, nor would with one more sequence gone."""
    reached, near = 6 - not_reached, 6 - not_near
    traits = _count(f"reached:drawn_{is_drawn}", reached) | _count(f"near:drawn_{is_drawn}", near)
    traits[f"reached_with_links_{links}"] = (reached / 6) ** 2
    traits[f"near_with_links_{links}"] = (near / 6) ** 2
    return traits


SUIT = _numbered(_on_table, _suit, 8, KING)
REACH = _numbered(_on_table, _reach, 2, 7, 7, 4)


# Of the whole table.


def _stage(is_drawn: int, draws: int, finished: int) -> Traits:
    now = _one("bias", f"drawn_{is_drawn}", f"draws_{draws}:drawn_{is_drawn}")
    return now | _count("draws", draws) | _count("finished", finished)


def _playout(gaps: int, gaps_after: int, turns: int, moved: int) -> Traits:
    traits = _count("gaps", gaps) | _count("gaps_after", gaps_after) | _count("turns", turns)
    return traits | _count("moved", moved) | _one(f"{min(gaps_after, 2)}_and_{min(turns, 2)}")


def _joins(room: int, by_heads: int, by_joints: int) -> Traits:
    """The cards that the playout reaches, with the parent of their own suit."""
    traits = _count("joins_by_heads", by_heads) | _count("joins_by_joints", by_joints)
    return traits | {f"head_joins:room_{room}": by_heads / 3, f"swaps:room_{room}": by_joints / 3}


def _later_joins(is_drawn: int, near: int, anywhere: int) -> Traits:
    traits = _count(f"joins_near:drawn_{is_drawn}", near, stride=2)
    return traits | _count("joins_anywhere", anywhere, stride=3)


STAGE = _numbered(_on_table, _stage, 2, 6, 9)
FACE_DOWN = _numbered(_on_table, partial(_count, "face_down", stride=3), 46)
PLAYOUT = _numbered(_on_table, _playout, 4, 5, 5, 5)
JOINS = _numbered(_on_table, _joins, 4, 5, 5)
"""The *room* is 0 after a draw, and else one more than the empty columns after the playout."""
LATER_JOINS = _numbered(_on_table, _later_joins, 2, 9, 16)
