"""The figures of the game in hand, as the header and the result show them. Empty if hidden."""

from typing import NamedTuple

from game.session import Session
from web.play.carried_total import CarriedTotal
from web.play.game_runner import GameRunner
from web.saves.settings import Settings
from web.table.layouts import layout_for
from web.wording.names import duration, score_name


class Counters(NamedTuple):
    """Each is named as its element is."""

    moves: str
    streak: str
    longest: str
    left: str
    score: str = ""
    total: str = ""
    time: str = ""


def counters_of_line(session: Session) -> Counters:
    game, streaks = session.game, (session.tally.streak, session.tally.longest)
    streak, longest = (str(count) if game.has_streaks else "" for count in streaks)
    left = str(game.cards_left(session.position)) if layout_for(game).traditional_result else ""
    return Counters(str(session.cursor), streak, longest, left)


def counters_of_game(runner: GameRunner, settings: Settings, carried: CarriedTotal) -> Counters:
    play, game = runner.play, runner.session.game
    if play.is_companion:
        return counters_of_line(play.session)
    scheme, shows_score = settings.scheme(game), settings.shows_score(game)
    shows_total = shows_score and scheme.is_money and settings.is_on("carry")
    return counters_of_line(play.session)._replace(
        score=score_name(play.score(scheme.name), scheme) if shows_score else "",
        total=score_name(carried.total(scheme.name), scheme) if shows_total else "",
        time=duration(play.clock.seconds) if settings.is_on("clock") else "",
    )
