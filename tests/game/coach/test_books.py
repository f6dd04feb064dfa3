"""The books balance, blame only choices, and agree with the graph and the notes."""

import random
import re
from functools import partial
from statistics import fmean

import pytest

from game.advice import autoplay
from game.cards import parse_card
from game.catalog import CATALOG, FAMILIES, family_of
from game.coach.books import scorecard
from game.coach.calibration import Calibration, calibrations
from game.coach.notes import what_would_have_won
from game.coach.report import Label
from game.coach.review import review
from game.games.klondike import playouts
from game.jobs import complete
from game.judge import Look, judge_for
from game.moves import DRAW, Move
from game.session import Session
from tests.game.coach.claims import Plan
from tests.game.coach.games import first_deal, labelled, mistakes, played, reviewed
from tests.game.coach.headlines import contradictions
from tests.game.coach.reader import Reader
from tests.games import deal, quickest_win
from tools.coach.players import dealt_anew, true_gain
from web.worker.questions import from_text, to_text

every_game = pytest.mark.parametrize("game", CATALOG.values(), ids=str)


@pytest.mark.slow
@every_game
def test_the_books_balance_in_every_rule_set(game):
    whole = played("careless", f"{game.name}/3")
    half = Session(whole.deal, whole.moves[: whole.cursor // 2])
    for found in (reviewed("careless", f"{game.name}/3"), complete(review(half))):
        assert found.start == found.chances[0]
        assert found.start - found.cost + found.luck == pytest.approx(found.chances[-1], abs=1e-12)
        assert sum(found.theme_costs.values()) == pytest.approx(found.cost)
        assert set(found.theme_costs) <= {theme.key for theme in family_of(game).themes}
        assert sum(note.cost for note in found.notes) <= found.cost + 1e-12
        assert found.accuracy is None or 0 <= found.accuracy <= 100
        assert (found.rating is None) == (found.accuracy is None)
        assert 0 <= found.ordinary <= found.start
        start, choices, luck, end, _ = found.points
        assert start + choices + luck == end
        assert from_text(to_text(found)) == found


@pytest.mark.slow
@every_game
def test_the_hints_own_games_cost_nothing_and_score_100(game):
    for number in (1, 2):
        card = complete(scorecard(played("hint", f"{game.name}/{number}")))
        assert (card.cost, card.mistakes) == (0, ())
        assert card.accuracy == 100 or (card.accuracy is None and card.start < 0.5)


@pytest.mark.parametrize("name", ["tripeaks/1", "tripeaks-open/1", "klondike-draw1-3pass/3"])
def test_the_scorecard_has_the_figures_of_the_review(name):
    card, found = complete(scorecard(played("careless", name))), reviewed("careless", name)
    assert card[:5] == (found.accuracy, found.start, found.cost, found.luck, found.theme_costs)
    assert sorted(card.mistakes) == [(note.move, note.cost, note.theme) for note in mistakes(found)]
    assert from_text(to_text(card)) == card


@pytest.mark.parametrize("name", ["tripeaks/1", "tripeaks/4", "klondike-draw1/3"])
def test_cost_and_accuracy_owe_nothing_to_cards_that_were_never_seen(name):
    session = played("careless", name)
    cursor = session.cursor // 3
    cards = {
        repr(complete(scorecard(dealt_anew(session, cursor, random.Random(seed)))))
        for seed in range(3)
    }
    assert len(cards) == 1


@pytest.mark.parametrize("rules", ["tripeaks", "tripeaks-nowrap", "klondike-draw1-1pass"])
@pytest.mark.slow
def test_whoever_only_turned_the_stock_was_neither_sound_nor_unlucky(rules):
    for number in range(1, 6):
        session = Session(deal(f"{rules}/{number}"), [DRAW] * 20)
        found = complete(review(session))
        assert (found.credit, contradictions(session, found)) == ("", [])
        assert all(note.label is Label.MISTAKE for note in found.notes)


@pytest.mark.slow
def test_accuracy_tells_the_three_players_apart():
    random_, careless, hint = (
        fmean(reviewed(player, f"tripeaks/{number}").accuracy for number in range(1, 11))
        for player in ("random", "careless", "hint")
    )
    assert random_ + 15 < careless < hint - 15


@pytest.mark.slow
def test_the_costliest_mistakes_are_real():
    gains = []
    for name in (f"tripeaks/{number}" for number in range(1, 7)):
        session, found = played("careless", name), reviewed("careless", name)
        if (note := max(found.notes, key=lambda note: note.cost, default=None)) and note.line:
            move = session.moves[note.move - 1]
            gains.append(true_gain(session, note.move - 1, note.line, (move,), 40))
    assert fmean(gains) > 0.05


@pytest.mark.parametrize("name", ["tripeaks/1", "klondike-draw1/2"])
@pytest.mark.slow
def test_no_note_contradicts_the_graph_or_its_better_line(name):
    """These games have mistakes that a lucky card hides, and others after the game was lost."""
    found = reviewed("careless", name)
    reader = Reader(played("careless", name))
    for note in found.notes + found.remarks:
        reader.note(note, found.chances)
        assert "could not be won" not in note.reason
        if found.lost_at and note.label is Label.MISTAKE:
            assert bool(note.hindsight) == (note.move >= found.lost_at)


def test_a_review_opens_on_the_mistake_that_lost_or_else_the_costliest():
    def costliest(found):
        return max(found.notes, key=lambda note: note.cost).move

    def lost_by_a_lesser_one(found):
        return found.verdict == "One move decided it" and costliest(found) != found.lost_at

    lost = reviewed("careless", first_deal("careless", "tripeaks", lost_by_a_lesser_one))
    assert lost.opens_on == lost.lost_at
    found = reviewed("careless", "tripeaks/1")
    assert found.opens_on == costliest(found)
    named = [note.move for note in mistakes(found) if note.theme == found.takeaway_theme]
    assert list(map(int, re.findall(r"\d+", found.takeaway))) == named != []


def turns_on(words):
    return lambda found: found.turning_point and words in found.turning_point.text


def test_a_win_gets_its_turning_point_and_its_best_move():
    names = (f"tripeaks/{number}" for number in range(1, 9))
    wins = [found for name in names if (found := reviewed("hint", name)).chances[-1] == 1]
    assert wins
    for found in wins:
        rises = [new - old for old, new in zip(found.chances, found.chances[1:], strict=False)]
        assert rises[found.turning_point.move - 1] == max(rises)
    praised = [found for found in wins if found.best_move]
    assert 2 * len(praised) > len(wins)
    for found in praised:
        (best,) = (note for note in found.notes if note.move == found.best_move)
        assert best.label is Label.GOOD
        assert found.opens_on == found.best_move


@pytest.mark.parametrize("rules", ["tripeaks-open", "klondike-draw1-open"])
def test_a_won_open_deal_turns_where_it_became_easy(rules):
    name = first_deal("hint", rules, turns_on("simple play"))
    session, move = played("hint", name), reviewed("hint", name).turning_point.move
    before, after = (Session(session.deal, session.moves[:at]) for at in (move - 1, move))
    assert [complete(autoplay(each, "simple")) for each in (before, after)] == [False, True]


def test_an_open_deal_that_was_easy_all_along_turns_on_a_trap():
    name = first_deal("simple", "tripeaks-open", turns_on("could have played"))
    session, found = played("simple", name), reviewed("simple", name)
    (card,) = re.findall(r"could have played the (\S+)\.", found.turning_point.text)
    position = session.stages[found.turning_point.move - 1].position
    assert not quickest_win(session.game, session.game.play(position, Move(parse_card(card))))
    assert found.opens_on


def test_a_game_without_a_sure_mistake_opens_on_its_likely_slip():
    name = first_deal("careless", "tripeaks-nowrap", lambda found: labelled(found, Label.SLIP))
    found = reviewed("careless", name)
    (slip,) = labelled(found, Label.SLIP)
    assert (found.opens_on, found.takeaway_theme, mistakes(found)) == (slip.move, slip.theme, [])
    assert "may cost" in slip.reason
    assert slip not in found.notes
    Reader(played("careless", name)).note(slip, found.chances)


def test_the_losing_move_always_gets_a_word():
    lost = [found for n in range(1, 11) if (found := reviewed("random", f"tripeaks/{n}")).lost_at]
    assert any(labelled(found, Label.LOSING) for found in lost)
    for found in lost:
        (note,) = (note for note in found.notes + found.remarks if note.move == found.lost_at)
        assert note.hindsight


def test_hindsight_names_the_hidden_card_that_needed_the_place():
    session = Session(
        deal("klondike-draw1/2024"), played("simple", "klondike-draw1/2024").moves[:64]
    )
    found = complete(what_would_have_won(session, 63))
    assert str(found.text).endswith(
        "The J♠ was face down in column 7. It could have gone on the Q♥."
    )
    end = Plan(session.game, session.stages[63], found.line)
    assert end.lies_on(parse_card("JS")) == parse_card("QH")


def test_calibration_keeps_certainty_and_never_charges_more_than_there_was():
    fitted = Calibration(slope=1.3, lift=0.4, noise=0.1)
    assert (fitted.chance(0), fitted.chance(1)) == (0, 1)
    assert fitted.chance(0.5) == pytest.approx(0.5987, abs=1e-4)
    cost = partial(fitted.cost, 0.4, is_traced=False)
    assert (cost(0), cost(1)) == (0.4, 0)
    assert 0 < cost(0.9) < 0.6 * cost(0.9, is_traced=True)
    assert cost(0.1) > 0.95 * 0.36, "a large loss is no noise"


def test_a_close_look_is_never_scaled_up():
    assert Calibration(scale=1.5).cost(0.4, 0.5, is_traced=True) == pytest.approx(0.2)


def test_a_small_gap_in_draw_1_is_claimed_in_part_and_a_large_one_nearly_whole(monkeypatch):
    def claimed(gap):
        def played_on(*_):
            yield None
            return Look(0.75, 0.75 - gap, 0.02)

        monkeypatch.setattr(playouts, "compare", played_on)
        view = Session(deal("klondike-draw1/1")).view()
        look = complete(judge_for(view.game).compare(view, (DRAW,), (DRAW,)))
        return look.better - look.worse

    assert claimed(0.078) == pytest.approx(0.05, abs=0.005)
    assert claimed(0.3) > 0.28


def test_every_rule_set_with_hidden_cards_is_calibrated():
    assert set(calibrations()) == {name for name, game in CATALOG.items() if not game.is_open}


def test_the_keys_of_the_themes_never_change():
    """Results and puzzles store them."""
    keys = {name: {theme.key for theme in family.themes} for name, family in FAMILIES.items()}
    assert keys["tripeaks"] >= {
        *("play-first", "turn-up", "long-run", "unblock", "keep-ranks", "hard-card", "look-ahead"),
        "same-rank",
    }
    assert keys["freecell"] >= {
        *("free-cells", "dig", "no-burying", "empty-columns", "move-once", "hold-back"),
        "look-ahead",
    }
    assert keys["klondike"] >= {
        *("turn-up", "deep-column", "keep-places", "foundation", "kings", "stock-order"),
        *("use-waste", "patience", "look-ahead"),
    }


def test_a_deal_that_is_lost_at_first_sight_tells_nothing_of_skill():
    card = complete(scorecard(played("careless", "pyramid/12")))
    assert (card.start, card.cost, card.choices, card.accuracy) == (0, 0, 0, None)
