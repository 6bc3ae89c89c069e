"""Fuzzing: good JSON with one part changed."""

import copy

from hypothesis import strategies as st

from durak.engine.errors import InputError

_ODD = ["", "take", "daily/2026-01-01", "\x00", "\ud800", "TH", ">7D", 10**30, -1, 0, 1, 1.0]
_LEAVES = st.none() | st.booleans() | st.floats() | st.text(max_size=8) | st.sampled_from(_ODD)
_OPTIONAL = ["rules", "deck", "first", "resigned", "number", "opponent", "assisted", "start"]
any_json = st.recursive(
    _LEAVES,
    lambda inner: (
        st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=2)
    ),
    max_leaves=4,
)


@st.composite
def mutations(draw, good):
    changed = node = copy.deepcopy(good)
    while True:
        keys = [*node, *node, *_OPTIONAL] if isinstance(node, dict) else range(len(node))
        key = draw(st.sampled_from(keys))
        old = node.get(key) if isinstance(node, dict) else node[key]
        if not (isinstance(old, dict | list) and old and draw(st.integers(0, 3))):
            break
        node = old
    if isinstance(old, str) and draw(st.booleans()):
        at = draw(st.integers(0, len(old)))
        node[key] = old[:at] + draw(st.text(max_size=2)) + old[at + draw(st.integers(1, 4)) :]
    else:
        node[key] = draw(any_json)
    return changed


def read_or_refused(read, data):
    """What was read, or the refusal's message. Any other exception fails the test."""
    try:
        return read(data)
    except InputError as error:
        return str(error)
