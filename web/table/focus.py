"""Moving the keyboard's focus about the table."""

from web.scene import Scene, Spot

_SAME = 0.01


def _corner(scene: Scene, spot: Spot) -> tuple[float, float]:
    box = scene.at(spot).box
    return box.x, box.y


def in_order(scene: Scene) -> list[Spot]:
    """Pile by pile as the slots are listed, after any cards that lie on no slot."""
    rank = {slot.pile: index for index, slot in enumerate(scene.slots.values())}
    return sorted(
        scene.focusable(),
        key=lambda spot: (rank.get(scene.at(spot).pile, -1), *_corner(scene, spot)),
    )


def across(scene: Scene, spot: Spot, step: int) -> Spot:
    """The next stack in order, at its top card. Going on round reaches every stack."""

    def stack(one: Spot) -> tuple[str, float]:
        return scene.at(one).pile, round(_corner(scene, one)[0], 2)

    tops = {stack(one): one for one in in_order(scene)}
    stacks = list(tops)
    return tops[stacks[(stacks.index(stack(spot)) + step) % len(stacks)]]


def along(scene: Scene, spot: Spot, step: int) -> Spot:
    """The nearest spot above (-1) or below (1), keeping to the same line where there is one."""
    x, y = _corner(scene, spot)
    beyond = [one for one in in_order(scene) if (_corner(scene, one)[1] - y) * step > _SAME]

    def distance(one: Spot) -> float:
        other_x, other_y = _corner(scene, one)
        return 8 * abs(other_x - x) + abs(other_y - y)

    return min(beyond, key=distance, default=spot)


def kept(before: Scene, after: Scene, spot: Spot | None) -> Spot | None:
    """The focus stays at its place on the table: when its card leaves, on what is closest."""
    if spot is None:
        return after.draw or next(iter(in_order(after)), None)
    old = before.at(spot)
    if spot in after.focusable() and after.at(spot).pile == old.pile:
        return spot

    def distance(one: Spot) -> tuple[bool, float]:
        new = after.at(one)
        return new.pile != old.pile, 2 * abs(new.box.x - old.box.x) + abs(new.box.y - old.box.y)

    return min(after.focusable(), key=distance, default=None)
