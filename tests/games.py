"""Deals and positions that many tests share."""

import json
import random
from pathlib import Path

from game.cards import parse_card
from game.catalog import find_game
from game.deal import numbered
from game.games.golf.rules import HEIGHT, WIDTH, GolfPosition
from game.games.klondike.rules import Column, KlondikePosition
from game.games.streaks import solver as sweep
from game.jobs import complete
from game.moves import DRAW, parse_move
from game.session import Session
from game.solving import solve
from game.text.deal_json import session_from_json

WON_GAMES = [
    json.loads(line)
    for line in (Path(__file__).parent / "deals/won-games.jsonl").read_text().splitlines()
]


def cards(text):
    return tuple(map(parse_card, text.split()))


def moves(text):
    return [parse_move(move) for move in text.split()]


def deal(name):
    rules, number = name.split("/")
    return numbered(find_game(rules), int(number))


def winning_line(name):
    (game,) = (game for game in WON_GAMES if f"{game['rules']}/{game['number']}" == name)
    return [parse_move(move) for move in game["moves"]]


def spider_win():
    """In four suits, and 256 moves."""
    fields = json.loads((Path(__file__).parent / "deals/spider-won.json").read_text())
    return session_from_json(fields, None)


def random_session(game, seed, length):
    """A game of random legal moves, which favour cards over draws so as to get somewhere."""
    chance = random.Random(seed)
    session = Session(numbered(game, seed + 1))
    while session.cursor < length and (legal := game.legal_moves(session.position)):
        session.play(chance.choices(legal, [3 if move.card else 1 for move in legal])[0])
    return session


def klondike(*columns, foundations=(0, 0, 0, 0), waste="", stock="", turnovers_left=None):
    """Columns are written `down cards | up cards`; those not given are empty."""
    parts = [text.rpartition("|") for text in (*columns, *[""] * (7 - len(columns)))]
    built = tuple(Column(cards(down), cards(up)) for down, _, up in parts)
    return KlondikePosition(built, foundations, cards(waste), cards(stock), turnovers_left)


def golf(*columns, top, stock=()):
    """Each column with its buried card first; those not given are empty."""
    piles = map(cards, (*columns, *[""] * (WIDTH - len(columns))))
    table = (card for pile in piles for card in (*pile, *[None] * (HEIGHT - len(pile))))
    return GolfPosition(tuple(table), cards(top), tuple(stock))


def lost_line(name):
    """Of a TriPeaks deal: the whole stock first, then whatever plays."""
    session = Session(deal(name), [DRAW] * 23)
    while legal := session.game.legal_moves(session.position):
        session.play(legal[0])
    return session.line


def quickest_win(game, position):
    """In TriPeaks or Golf; None if there is no win."""
    return complete(sweep.winning_line(game, position))


def proof_of(dealt):
    return complete(solve(dealt.game, dealt.game.start(dealt.layout))).moves
