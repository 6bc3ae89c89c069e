"""The one check of a nickname, for the page and the leaderboard alike."""

import re
import unicodedata

from durak.engine.errors import InputError, bad_field

MAX_NAME = 32
# Joiners are part of Persian, Indic and emoji spelling. Other invisible characters only deceive.
_JOINERS = "\u200c\u200d"
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
# Scotland's flag, for one, is a black flag followed by invisible tags that spell a region.
_FLAG_TAGS = "(?<=\U0001f3f4)[\U000e0030-\U000e0039\U000e0061-\U000e007a]{3,7}\U000e007f"


def clean_name(value: object) -> str:
    if not isinstance(value, str):
        raise bad_field("name", "text", value)
    name = unicodedata.normalize("NFC", " ".join(value[: 8 * MAX_NAME].split()))
    counted = re.sub(_FLAG_TAGS, "", name)
    kinds = [unicodedata.category(c) for c in counted if c not in _JOINERS + _BLANK_LETTERS]
    if any(kind in ("Cc", "Cf", "Cs") for kind in kinds):
        raise InputError("name", '"name" holds a control character', limit=MAX_NAME)
    if len(counted) > MAX_NAME or len(value) > 8 * MAX_NAME or all(k[0] in "MZ" for k in kinds):
        message = f'"name" must be 1 to {MAX_NAME} visible characters'
        raise InputError("name", message, limit=MAX_NAME)
    return name
