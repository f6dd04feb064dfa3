"""Which game a typed table is of, where the text names none."""

from ..catalog import FAMILIES
from ..diagram import Part
from ..errors import InputError
from ..phrase import Phrase, say
from ..rules import AnyGame
from .deal_text import SIZE_LIMIT
from .deal_text.orders import begins_with_table
from .pile_lines import CLEARED, PileLine, first_lines, pile_lines
from .position_text import TypedPosition
from .typed_cards import is_card, plain_text, typed_card


def recognised(text: str) -> AnyGame | None:
    """By its first table. Only games whose cards and piles tell their rule sets apart are."""
    text = plain_text(text[:SIZE_LIMIT])
    _, end, *_ = *first_lines(text), None
    text = "".join(text.splitlines(keepends=True)[:end])
    for family in FAMILIES.values():
        games = [game for game in family.rule_sets if game is game.dealt_face_down()]
        if len({(game.shape, game.deck) for game in games}) == len(games):
            game = _likeliest(games, list(pile_lines(text, 1)))
            if _is_of(game, TypedPosition(game, text)):
                return game
    return None


def taken_for(game: AnyGame) -> Phrase:
    return say("These cards were taken for {game}.", game=game.full_title)


def _likeliest(games: list[AnyGame], lines: list[PileLine]) -> AnyGame:
    """The first that has every suit that is typed, and the cells, if the empty ones are too."""
    words = (word for line in lines for word in line.places if is_card(word))
    suits = {typed_card(word, "").suit for word in words} - {None}
    cells = [word for line in lines if line.part == Part.CELLS for word in line.places]
    fitting = (
        game
        for game in games
        if (len(suits) == 1 or suits.issubset(game.suits_in_deck))
        and (CLEARED not in cells or len(cells) == game.shape.cells)
    )
    return next(fitting, games[0])


def _is_of(game: AnyGame, position: TypedPosition) -> bool:
    if position.names_its_piles() or begins_with_table(game, position.lengths):
        return True
    try:
        return position.has_labels() and bool(position.read())
    except InputError:
        return False
