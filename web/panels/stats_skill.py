"""The part of Statistics that comes from the coach: accuracy, luck and the costliest themes."""

from game.catalog import family_of
from game.results.skill import Skill
from game.rules import AnyGame
from game.wording.language import say, say_count
from web.browser.dom import Element, by_id, set_text, stamp, stamp_choice

from .chart import draw_line

_THEMES_SHOWN = 3
_GAMES_FOR_A_RATE = 5


def draw_skill(game: AnyGame, skill: Skill | None) -> None:
    by_id("skill").hidden = skill is None
    if skill is None:
        return
    basis = say_count(
        "From {count:,} game that the coach has gone through.",
        "From {count:,} games that the coach has gone through.",
        skill.games,
    )
    set_text(by_id("skill-basis"), f"{basis} {_on_the_rates(skill)}".strip())
    by_id("skill-luck").hidden = skill.luck_games < _GAMES_FOR_A_RATE
    tiles = (stamp("figure", name=name, value=text) for name, text in _figures(skill).items())
    by_id("skill-figures").replaceChildren(*tiles)
    by_id("skill-trend").hidden = len(skill.accuracies) < 2
    draw_line(by_id("skill-chart"), skill.accuracies)
    rows = _theme_rows(game, skill)[:_THEMES_SHOWN]
    by_id("skill-themes").hidden = not rows
    by_id("skill-themes-list").replaceChildren(*rows)


def _on_the_rates(skill: Skill) -> str:
    if skill.luck_games < _GAMES_FOR_A_RATE:
        return say(
            "After {count} more, not picked by level, it can take the luck out of your win rate.",
            count=_GAMES_FOR_A_RATE - skill.luck_games,
        )
    if skill.luck_games < skill.games:
        return say(
            "The win rates are of the {count:,} whose luck it knows.", count=skill.luck_games
        )
    return ""


def _figures(skill: Skill) -> dict[str, str]:
    figures = {}
    if skill.accuracies:
        name = say_count("Accuracy", "Accuracy, latest {count}", skill.accuracy_games)
        figures[name] = f"{100 * skill.accuracies[-1]:.0f}"
    if skill.luck_games >= _GAMES_FOR_A_RATE:
        figures[say("Real win rate")] = f"{skill.win_rate:.0%}"
        figures[say("With average luck")] = f"{skill.fair_win_rate:.0%}"
    return figures


def _theme_rows(game: AnyGame, skill: Skill) -> list[Element]:
    titles = {theme.key: theme.title for theme in family_of(game).themes}
    return [
        stamp_choice(
            "row",
            f"{game.family}/{key}",
            title=titles[key],
            detail=say_count(
                "Missing this costs you about {count} win in every 100 games",
                "Missing this costs you about {count} wins in every 100 games",
                round(points),
            ),
            status=say("Read the tip"),
        )
        for key, points in skill.theme_costs
        if key in titles and round(points)
    ]
