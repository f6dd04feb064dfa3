"""How many taps it takes to enter a game that is half played into Companion.

python -m tools.benchmarks.taps
"""

from statistics import median

from game.advice import autoplay
from game.cards import Card
from game.catalog import FAMILIES
from game.companion import name_card
from game.deal import Deal, numbered
from game.jobs import complete
from game.positions import diagram_of
from game.session import Session
from web.features.companion.dealt_places import location_of
from web.features.companion.entry import cards_that_fit
from web.features.companion.sketch import Sketch

DEALS = range(1, 201)


def half_way(real: Deal) -> Session:
    """After half of the simple player's moves."""
    complete(autoplay(table := Session(real), "simple"))
    return Session(real, table.moves[: len(table.moves) // 2])


def what_to_tap(table: Session) -> tuple[list[int], list[int]]:
    """The fewest places that clear all the gaps, and the answer to each question."""
    seen = Sketch(table.game, diagram_of(table))
    on_top = {cover for gap in seen.gaps for cover in seen.covers[gap]}
    return sorted(seen.gaps - on_top), [answer or 0 for answer in seen.answers]


def sketched(table: Session) -> Sketch:
    sketch, (places, answers) = Sketch(table.game), what_to_tap(table)
    for place in places:
        sketch.toggle(place)
    for answer in answers:
        sketch.answer(answer)
    return sketch


def card_at(table: Session, deal: Deal, place: int) -> Card:
    """The real card at a place of a deal that began from this table."""
    real = diagram_of(table)
    real = real._replace(cells=tuple(filter(None, real.cells)))  # They are entered from the left.
    return dict(real.located())[location_of(deal, place)]


def taps_for(table: Session) -> tuple[int, int]:
    """From the empty sketch to the first hint: with the fewest, and with each gap tapped."""
    game, sketch, (places, answers) = table.game, sketched(table), what_to_tap(table)
    session, taps = Session(sketch.deal()), len(answers) + 1
    while unnamed := session.unnamed:
        ranks = {card.rank for card in cards_that_fit(session.deal, unnamed[0])}
        taps += 2 if game.needs_suits and len(ranks) > 1 else 1
        session = name_card(session, unnamed[0], card_at(table, session.deal, unnamed[0]))
    return taps + len(places), taps + len(sketch.gaps)


def main() -> None:
    for family in FAMILIES.values():
        game = family.default
        fewest, each = zip(*(taps_for(half_way(numbered(game, n))) for n in DEALS), strict=True)
        print(
            f"{game.name}: median {median(fewest):g}, most {max(fewest)}; "
            f"with each gap tapped, median {median(each):g}, most {max(each)}"
        )


if __name__ == "__main__":
    main()
