"""Two devices with two tabs each do as they please, and the store keeps its three promises.

No play is lost; a file that a device has met changes nothing there; and whatever is listed can be
finished or deleted. The checks look only at moves, never at how the store tells copies apart.
"""

import json
import random
from types import SimpleNamespace

import pytest

from game.results.result import LOST
from game.text.links import link_to
from tests.games import deal, proof_of, winning_line
from tests.storage import FakeStorage, export, saved_in, take_in, visit
from web.saves import game_record, game_store

WINS = {"golf/1": proof_of(deal("golf/1")), "tripeaks/1": winning_line("tripeaks/1")}
DEALS = list(WINS)
COMPANION = "pyramid-open/companion/" + "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
STEPS = 80


def line_of(record):
    return record.deal, record.moves


def is_among(line, others):
    return any(name == line[0] and moves.startswith(line[1]) for name, moves in others)


class Device:
    def __init__(self):
        self.storage = FakeStorage()
        self.own_storages = [FakeStorage(), FakeStorage()]
        self.tabs = [visit(self.storage, DEALS[0], this_tab=own) for own in self.own_storages]
        self.files_met = []

    @property
    def games(self):
        return saved_in(self.storage).games

    def listed(self):
        games = self.games
        kinds = (games.unfinished, games.companions, games.set_aside)
        return [record for kind in kinds for record in kind.records()]

    def lines(self):
        return {line_of(one) for one in (*self.listed(), *self.games.recent.records())}


class World:
    def __init__(self, seed, *, forgets_endings):
        self.chance = random.Random(seed)
        self.devices = [Device(), Device()]
        self.files = []
        self.let_go = set()
        """The lines that a player has played over, deleted, or ended."""
        self.forgets_endings = forgets_endings

    def step(self):
        device, at = self.chance.choice(self.devices), self.chance.randrange(2)
        weights = {
            self.play: 12, self.restart: 2, self.undo: 1, self.win: 0.5, self.give_up: 1,
            self.follow_link: 2, self.reload: 1, self.hear: 2, self.look_away: 1, self.race: 1,
            self.take_up: 2, self.delete: 0.5, self.export: 4, self.take_in: 5,
        }  # fmt: skip
        (act,) = self.chance.choices(list(weights), list(weights.values()))
        before = {line_of(one) for one in device.listed()}
        act(device, at)
        self.check_kept(before, device)
        deals = [one.deal for one in device.games.unfinished.records()]
        assert len(deals) == len(set(deals))

    def check_kept(self, lines, device):
        kept = device.lines() | self.let_go
        results = saved_in(device.storage).log.results()
        won = {f"{one.rules}/{one.deal}" for one in results if one.ending != LOST}
        for line in lines:
            assert is_among(line, kept) or (self.forgets_endings and line[0] in won)

    def move(self, tab, move=None):
        """A tab that has fallen behind catches up instead."""
        if tab.catch_up() or not (legal := tab.session.game.legal_moves(tab.session.position)):
            return
        if tab.session.can_redo:
            self.let_go.add(line_of(tab.in_hand.record()))
        tab.make([move or self.chance.choice(legal)])

    def play(self, device, at):
        tab = device.tabs[at]
        for _ in range(self.chance.randint(1, 4)):
            self.move(tab)
        if tab.in_hand.is_kept:
            assert line_of(tab.in_hand.record()) in device.lines()

    def restart(self, device, at):
        device.tabs[at].go_back(0)

    def undo(self, device, at):
        device.tabs[at].undo()

    def win(self, device, at):
        tab = device.tabs[at]
        tab.refresh()
        if tab.in_hand.counts:
            name = tab.in_hand.record().deal
            tab.go_back(0)
            for move in WINS[name]:
                self.move(tab, move)
            assert tab.saved.histories.of(deal(name)).result.won
            assert name not in [one.deal for one in device.listed()]

    def give_up(self, device, at):
        tab = device.tabs[at]
        tab.refresh()
        if self.forgets_endings and tab.in_hand.is_unfinished:
            self.let_go.add(line_of(tab.in_hand.record()))
        tab.deal(deal(self.chance.choice(DEALS)), give_up=True)
        tab.saved.tidy()

    def follow_link(self, device, at):
        address = self.chance.choice([*DEALS, COMPANION])
        device.tabs[at].save_clock()
        device.tabs[at] = visit(device.storage, address, this_tab=device.own_storages[at])

    def reload(self, device, at):
        address, own = str(link_to(device.tabs[at].session)), device.own_storages[at]
        device.tabs[at].save_clock()
        device.tabs[at] = visit(device.storage, address, this_tab=own, reloaded=True)

    def hear(self, device, at):
        device.tabs[at].refresh()

    def look_away(self, device, at):
        device.tabs[at].save_clock()

    def race(self, device, _):
        """Both tabs move in one game, each before the other's write has reached it."""
        first, second = device.tabs
        first.refresh()
        if not device.games.unchanged(first.in_hand.id, first.in_hand.sittings):
            return
        second.resume(first.in_hand.id)
        key = f"fairdeal.{'companion' if first.in_hand.is_companion else 'game'}.{first.in_hand.id}"
        old = device.storage.items[key]
        self.move(first)
        if key in device.storage.items:
            device.storage.items[key] = old
            self.move(second)
        made = {line_of(tab.in_hand.record()) for tab in device.tabs if tab.in_hand.is_kept}
        first.refresh()
        second.refresh()
        self.check_kept(made, device)

    def take_up(self, device, at):
        if copies := device.games.set_aside.records():
            copy = self.chance.choice(sorted(copies, key=line_of))
            device.tabs[at].take_up(copy)
            assert line_of(device.tabs[at].in_hand.record()) == line_of(copy)

    def delete(self, device, at):
        if listed := device.listed():
            record = self.chance.choice(sorted(listed, key=line_of))
            self.let_go.add(line_of(record))
            device.tabs[at].saved.delete_game(record)
            assert len(device.listed()) == len(listed) - 1

    def export(self, device, _):
        self.files.append(export(device.storage))
        device.files_met.append(self.files[-1])

    def take_in(self, device, _):
        if self.files:
            self.bring(self.chance.choice(self.files[-4:]), device)
            self.check_nothing_new(self.chance.choice(device.files_met), device)

    def bring(self, file, device):
        take_in(device.storage, file)
        device.files_met.append(file)
        parts = json.loads(file)
        brought = [*parts["games"], *parts["aside"], *parts["companions"]]
        self.check_kept([(one["deal"], one["moves"]) for one in brought], device)
        self.check_nothing_new(file, device)

    def check_nothing_new(self, file, device):
        saved_in(device.storage).tidy()
        before = dict(device.storage.items)
        assert not take_in(device.storage, file).changed_anything
        assert device.storage.items == before

    def clear_up(self, device):
        tab = device.tabs[0]
        while listed := device.listed():
            record = self.chance.choice(sorted(listed, key=line_of))
            if record.is_companion or self.chance.random() < 0.3:
                tab.saved.delete_game(record)
            else:
                if record in device.games.set_aside.records():
                    tab.take_up(record)
                else:
                    tab.resume(record.id)
                assert tab.in_hand.is_unfinished
                self.chance.choice([self.win, self.give_up])(device, 0)
            assert len(device.listed()) < len(listed)


@pytest.mark.parametrize("seed", range(15))
def test_whatever_two_tabs_on_each_of_two_devices_do(seed, monkeypatch, fake_time):
    forgets_endings = seed % 3 == 0
    monkeypatch.setattr(game_store, "RECENT_KEPT", 2 if forgets_endings else 1_000)
    monkeypatch.setattr(game_record, "os", SimpleNamespace(urandom=random.Random(seed).randbytes))
    fake_time.wall = 1_800_000_000
    world = World(seed, forgets_endings=forgets_endings)
    for _ in range(STEPS):
        fake_time.wall += world.chance.uniform(-20, 60)  # the devices' clocks disagree
        world.step()

    one, other = world.devices
    world.bring(export(one.storage), other)
    world.bring(export(other.storage), one)
    assert set(map(line_of, one.listed())) == set(map(line_of, other.listed()))
    assert saved_in(one.storage).log.results() == saved_in(other.storage).log.results()

    world.clear_up(one)
    for file in one.files_met:
        take_in(one.storage, file)
    take_in(other.storage, export(one.storage))
    assert one.listed() == other.listed() == []
