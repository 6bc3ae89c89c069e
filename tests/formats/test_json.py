import json
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from durak.engine.errors import InputError
from durak.formats.jsontext import MAX_BYTES, read_object
from tests.mutation import read_or_refused


@pytest.mark.parametrize(
    ("text", "code"),
    [("[" * 100_000, "too_deep"), (" " * (MAX_BYTES + 1), "too_big"), ("[]", "not_json")],
    ids=["deep", "big", "list"],
)
def test_limits(text, code):
    with pytest.raises(InputError) as refusal:
        read_object(text.encode())
    assert refusal.value.code == code


@given(st.binary(max_size=60))
def test_any_bytes_are_read_or_refused(data):
    assert isinstance(read_or_refused(read_object, data), str | dict)


@pytest.mark.parametrize("unit", ["x", '\\"', "\\\\", "["])
def test_one_long_string_takes_memory_in_proportion(unit):
    data = f'{{"a": [{"[]," * 40} 0], "b": "{unit * (5_000_000 // len(unit))}"}}'.encode()
    tracemalloc.start()
    try:
        assert len(read_object(data, len(data))["b"]) == 5_000_000 // len(unit)
        assert tracemalloc.get_traced_memory()[1] < 4 * len(data)
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize("text", ["\\", '"', '\\"', '\\\\"]]', "[" * 40])
def test_what_a_string_holds_does_not_count_as_nesting(text):
    def nested(depth):
        return f'{{"a": {json.dumps(text)}, "c": [], "b": {"[" * depth}{"]" * depth}}}'.encode()

    assert read_object(nested(31))["a"] == text
    with pytest.raises(InputError, match="nested deeper"):
        read_object(nested(32))


ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be"]


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_nesting_is_counted_in_characters_whatever_the_encoding(encoding):
    # In UTF-16 these three are made of the bytes of brackets, quotes and backslashes.
    text = "\u5b5b\u2222\u5c5c" * 40
    assert read_object(f'{{"a": "{text}"}}'.encode(encoding)) == {"a": text}
    with pytest.raises(InputError, match="nested deeper"):
        read_object(f'{{"a": "{text}", "b": {"[" * 60_000}'.encode(encoding))


@pytest.mark.parametrize("encoding", ENCODINGS)
def test_a_lone_surrogate_is_refused_and_a_pair_is_a_character(encoding):
    assert read_object('{"a": "\U0001f0a1"}'.encode(encoding)) == {"a": "\U0001f0a1"}
    with pytest.raises(InputError, match="lone surrogate"):
        read_object('{"a": "\ud800"}'.encode(encoding, "surrogatepass"))


def test_a_number_of_thousands_of_digits_is_refused():
    with pytest.raises(InputError, match="not valid JSON"):
        read_object(b'{"format": %s}' % (b"9" * 5000))
