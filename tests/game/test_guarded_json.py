import json

import pytest

from game.text.guarded_json import GuardedDecoder, TooDeepError


@pytest.mark.parametrize(
    "text",
    ["[" * 21 + "]" * 21, ' \n{"a":' + "[" * 5_000, '{"a":' * 5_000, r'["\\", "]]\"]",' * 21],
    ids=["whole", "cut short", "objects", "brackets in strings"],
)
def test_deep_json_is_refused_before_it_is_decoded(text):
    with pytest.raises(TooDeepError):
        json.loads(text, cls=GuardedDecoder)


@pytest.mark.parametrize(
    "text",
    ["[" * 20 + "]" * 20, json.dumps([[1]] * 99), json.dumps(['"[' * 99]), json.dumps("[" * 99)],
    ids=["at the limit", "wide", "brackets in a string", "a string"],
)
def test_other_json_is_decoded_as_ever(text):
    assert json.loads(text, cls=GuardedDecoder) == json.loads(text)
