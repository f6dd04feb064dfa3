from itertools import pairwise

from game.moves import DRAW
from game.results.result import SHOWN
from game.session import Session
from tests.games import deal, moves, winning_line
from tests.results import result
from tests.storage import played, tab
from web.features.feedback.cues import (
    Chime,
    Cue,
    Handling,
    Rustle,
    ScoreWatch,
    StreakRecord,
    cue_of_moves,
    pulses_of,
    sounds_of,
)
from web.scene import Feat

PEAKS = winning_line("tripeaks/1")
FIVE_IN_A_ROW = PEAKS[:9]


def cues(name, line, record=None):
    session = Session(deal(name))
    for start, move in enumerate(line):
        session.play(move)
        yield cue_of_moves(session, start, record)


def test_each_game_names_its_feats_and_the_last_is_the_win():
    peaks = list(cues("tripeaks/1", PEAKS))
    assert [str(cue.feat.words) for cue in peaks if cue.feat] == ["First peak!", "Second peak!"]
    assert [cue for cue in peaks if cue.wins] == peaks[-1:]
    suits = list(cues("klondike-draw3/31999", winning_line("klondike-draw3/31999")))
    assert [cue.feat.order for cue in suits if cue.feat] == [1, 2, 3]
    assert not any(cue.streak for cue in suits)


def test_turning_the_waste_over_is_not_a_draw():
    handlings = [cue.handling for cue in cues("klondike-draw3/1", [DRAW] * 10)]
    assert handlings == [*[Handling.DRAW] * 8, Handling.TURN_OVER, Handling.DRAW]


def test_a_record_is_cheered_once_as_it_falls():
    for record, expected in ((3, [4]), (4, [5]), (5, []), (None, [])):
        broken = [cue.streak for cue in cues("tripeaks/1", PEAKS, record) if cue.breaks_record]
        assert broken == expected


def test_the_record_is_the_best_of_ones_own_other_games_under_these_rules(storage):
    runner = tab(storage, "tripeaks/1", FIVE_IN_A_ROW)
    log = runner.saved.log
    assert StreakRecord(log).to_beat(runner.in_hand) == 4
    log.add(result(11, SHOWN, longest=20))
    log.add(result(12, rules="tripeaks-nowrap", longest=20))
    played(runner, PEAKS[len(FIVE_IN_A_ROW) :])
    assert StreakRecord(log).to_beat(runner.in_hand) == 4
    log.add(result(13, longest=9))
    assert StreakRecord(log).to_beat(runner.in_hand) == 9


def test_a_short_streak_and_practice_set_no_record(storage):
    runner = tab(storage, "tripeaks/1", FIVE_IN_A_ROW[:-1])
    assert StreakRecord(runner.saved.log).to_beat(runner.in_hand) is None
    runner.practise(Session(deal("tripeaks/1"), FIVE_IN_A_ROW))
    assert StreakRecord(runner.saved.log).to_beat(runner.in_hand) is None


def chimes(cue):
    return [one for one in sounds_of(cue) if isinstance(one, Chime)]


def test_plain_handling_only_rustles_and_each_kind_in_its_own_way():
    sounds = {tuple(sounds_of(Cue(handling))) for handling in Handling}
    assert len(sounds) == len(Handling)
    assert {type(one) for sound in sounds for one in sound} == {Rustle}


def test_a_streak_climbs_and_a_later_feat_is_grander():
    pitches = [chimes(Cue(Handling.LAY, streak=streak))[0].hertz for streak in range(1, 19)]
    assert all(lower < higher for lower, higher in pairwise(pitches))
    first, second = (chimes(Cue(Handling.LAY, feat=Feat("", order))) for order in (1, 2))
    assert 0 < len(first) < len(second)


def test_vibration_can_be_turned_down_or_off():
    plain, moment = Cue(Handling.LAY), Cue(Handling.LAY, breaks_record=True)
    felt = {
        setting: [bool(pulses_of(cue, setting)) for cue in (plain, moment)]
        for setting in ("on", "moments", "off")
    }
    assert felt == {"on": [True, True], "moments": [False, True], "off": [False, False]}


def test_points_are_told_as_they_are_lost_and_no_more_than_there_were(storage):
    runner, watch = tab(storage, "klondike-draw1/24"), ScoreWatch()

    def loss_after(line):
        told = [watch.loss(played(runner, [move]).in_hand, "standard") for move in line]
        return [str(one) for one in told if one]

    assert loss_after(moves("AC-F") + [DRAW] * 24) == []
    assert loss_after([DRAW]) == ["−15 for turning the waste over"]
    assert loss_after([DRAW] * 25) == []
    runner.go_back(1)
    watch.loss(runner.in_hand, "standard")
    runner.undo()
    assert watch.loss(runner.in_hand, "standard") is None
