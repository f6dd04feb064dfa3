import pytest

from game.text.nicknames import in_a_sentence, name_key, tidy_name

FAMILY = "👩\u200d👩\u200d👧"


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Ann \t\n Lee\xa0", "Ann Lee"),
        ("<b>{0}</b> a/b%20", "<b>{0}</b> a/b%20"),
        ("\uff21nn", "Ann"),
        ("Zoe\u0308", "Zoë"),
        ("\u202eAnn\u200f\u2066\u200b\x00\ud83d", "Ann"),
        ("\u3164\u2800\u200d\u0301", ""),
        ("x" + "\u0336" * 50 + "y", "x\u0336\u0336\u0336y"),
        ("W" * 5000, "W" * 20),
        (f"{FAMILY} ❤\ufe0f", f"{FAMILY} ❤\ufe0f"),
        ("a" * 18 + FAMILY, "a" * 18 + "👩"),
        ("علی\u200cرضا", "علی\u200cرضا"),  # noqa: RUF001
        ("น้ำผึ้ง", "น้ําผึ้ง"),
    ],
)
def test_a_name_is_one_short_visible_line(typed, name):
    assert tidy_name(typed) == name == tidy_name(name)


def test_ways_of_typing_one_name_are_one_friend():
    assert len({name_key(tidy_name(name)) for name in ("Ann", " ANN", "A\u200dn\u200bn")}) == 1


def test_only_a_right_to_left_name_is_set_apart():
    assert [in_a_sentence(name) for name in ("Ann", "דנה")] == ["Ann", "\u2068דנה\u2069"]
