"""Deals printed as people type them. It knows the tables from the rules as written in Help."""

from itertools import islice

from game.cards import UNSEEN
from game.catalog import FAMILIES
from game.deal import numbered
from game.errors import InputError
from game.session import Session
from game.text.deal_text import read_typed
from game.text.printed_deal import layout_to_json

GAMES = [family.default for family in FAMILIES.values()]
ROWS = {"peaks": (3, 6, 9, 10), "pyramid": (1, 2, 3, 4, 5, 6, 7)}
SIGNS = str.maketrans("CDHS", "♣♦♥♠")

SPELLINGS = [
    lambda card: card,
    lambda card: card.lower(),
    lambda card: card.capitalize(),
    lambda card: card.replace("T", "10"),
    lambda card: card.replace("T", "10").translate(SIGNS),
    lambda card: card.translate(SIGNS)[::-1],
]
WITHOUT_SUITS = [
    lambda card: card[0],
    lambda card: card[0].replace("T", "10").lower(),
    lambda card: card[0] + "S",
    lambda card: str("A23456789TJQK".index(card[0]) + 1),
]
STOCKS = [
    "Stock: {forward}",
    "talon {forward}",
    "STOCK\n{forward}",
    "Stock ({count}): {forward}",
    "Draw pile ({count} cards, top first):\n{forward}",
    "Stock: (top) {forward} (bottom)",
    "Stock: [{forward}]",
    "Deck: next -> {forward}",
    "# stock\n{forward}",
    "Stock: (bottom) {backward} (top)",
    "Stock, bottom to top: {backward}",
    "Stock: {backward} <- top",
    "# The last card of the stock is drawn first.\nStock: {backward}",
    "Stock: {backward}  # top card last",
    "{forward}",
    "{count}\n{forward}",
]
WASTES = ["Waste: {}", "waste {}", "Discard pile:\n{}", "Foundations: {}", "{} (waste)", "{}"]
FACE_UP = ["{}", "{}*", "*{}", "[{}]", "{}^", "{} (up)", "+{}"]
ASIDES = [
    "# from last night",
    "// stuck on the 7H, as ever",
    "Solitaire deal 5150",
    "52 cards",
    "52",
    "Is this one winnable? I got as far as the KS.",
    "-----",
    "```",
    "",
]


def any_deal(game, chance):
    return numbered(game, chance.randrange(1, 10**9))._replace(number=None)


def as_seen(deal):
    seen = Session(deal).stages[0].seen
    return deal._replace(layout=tuple(card if card in seen else UNSEEN for card in deal.layout))


def table_lines(deal, order):
    name, table = next(iter(layout_to_json(deal).items()))
    if name in ROWS:
        cards = iter(table)
        rows = [list(islice(cards, length)) for length in ROWS[name]]
        return rows if order == "rows" else rows[::-1]
    if order == "columns":
        return table
    depth = max(map(len, table))
    return [[pile[row] for pile in table if row < len(pile)] for row in range(depth)]


def orders(game):
    return ["rows", "rows-from-bottom"] if game.shape.table.key in ROWS else ["columns", "rows"]


def typed(deal, order, chance, spellings=SPELLINGS):
    """The deal in a form of chance's choosing."""
    spelling, gap = chance.choice(spellings), chance.choice([" ", ", ", "\t", "  ", ";", " | "])
    face_up, showing = chance.choice(FACE_UP), set(map(str, Session(deal).stages[0].seen))
    if deal.game.has_look_alikes:  # A face does not tell whether this card shows.
        showing = set()

    def line(cards, mark="{}"):
        spelled = (card if card == "??" else spelling(card) for card in cards)
        marks = (mark if card in showing else "{}" for card in cards)
        return gap.join(map(str.format, marks, spelled))

    word = "Column" if order == "columns" else "Row"
    label = chance.choice(["", "", "   ", word + " {}: ", word[:3].lower() + "{} ", "{}: ", "{}) "])
    lines = [
        label.format(at) + line(cards, face_up)
        for at, cards in enumerate(table_lines(deal, order), 1)
    ]
    parts = layout_to_json(deal)
    blocks = [chance.choice(["", "Tableau:\n", "Table\n"]) + "\n".join(lines)]
    if stock := parts.get("stock"):
        form = chance.choice(STOCKS)
        blocks.append(
            form.format(forward=line(stock), backward=line(stock[::-1]), count=len(stock))
        )
    if "waste" in parts:
        blocks.append(chance.choice(WASTES).format(line([parts["waste"]])))
    chance.shuffle(blocks)
    for aside in chance.sample(ASIDES, 2):
        blocks.insert(chance.randint(0, len(blocks)), aside)
    return "\n".join(blocks).replace("\n", chance.choice(["\n", "\r\n", "\n\n"]))


def parse_typed(game, text):
    """The deal, or an error that says what the text lacks."""
    reading = read_typed(game, text)
    if reading.lacks:
        raise InputError(reading.lacks)
    return reading.deal
