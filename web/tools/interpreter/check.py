"""Runs in both interpreters, under make.js, which wants the same answers from each.

It reads every long table that stays, and takes the core down paths that no game does.
"""

import _imp
import gc
import json
import marshal
import math
import re
import struct
import sys
import traceback
import unicodedata
import zlib
from collections.abc import Callable
from hashlib import sha256
from typing import Any

TEXT = "".join(map(chr, range(sys.maxunicode + 1)))
KEPT = """_abc _ast _bisect _codecs _collections _contextvars _datetime _functools _heapq _io _json
_locale _opcode _operator _queue _random _sha2 _signal _sre _stat _string _struct _suggestions
_thread _tokenize _tracemalloc _types _typing _warnings _weakref array atexit binascii builtins
errno faulthandler fcntl gc itertools marshal math posix select sys time unicodedata zlib"""


def characters() -> list[object]:
    properties: list[Callable[[str], object]] = [
        *(unicodedata.category, unicodedata.bidirectional, unicodedata.combining),
        *(unicodedata.decomposition, unicodedata.east_asian_width, unicodedata.mirrored),
        *(str.isidentifier, str.isdigit),
    ]
    found: list[object] = [hash(tuple(map(one, TEXT))) for one in properties]
    found += [
        [one(letter, None) for letter in TEXT[:0x20000]]
        for one in (unicodedata.numeric, unicodedata.digit)
    ]
    found += [unicodedata.normalize(form, TEXT) for form in ("NFC", "NFD", "NFKC", "NFKD")]
    found += [TEXT.upper(), TEXT.lower(), TEXT.title(), TEXT.casefold(), repr(TEXT), TEXT.split()]
    found += [TEXT.encode(name, "backslashreplace") for name in ("utf-8", "utf-16", "utf-32")]
    return [*found, json.dumps(TEXT), re.findall(r"\w+", TEXT)]


def numbers() -> list[object]:
    big, some = 7**4000, [n / 7 for n in range(1, 300)]
    functions = [one for name, one in sorted(vars(math).items()) if name[0] != "_"]
    results = [outcome(one, x) for one in functions for x in some]
    whole = [big * big % (big + 9), pow(3, big >> 9000, big >> 10_000), math.isqrt(big), str(big)]
    reals = [float(f"{x}e{n - 150}") for n, x in enumerate(some)]
    return [results, whole, reals, struct.pack("<299d", *some), complex(1, 2) ** 0.5]


def outcome(work: Callable[..., object], *values: object) -> object:
    try:
        return work(*values)
    except Exception as error:
        return traceback.format_exception(error)


def errors() -> list[object]:
    sources = ["1/0", "def é(:", "prnt(1)", "[0]*2**30", "int('9'*9999)", "b'\\xff'.decode()"]
    sources += ["def f(): f()\nf()", "open('/none')", "import none", "raise ExceptionGroup('',[])"]
    return [outcome(exec, source, {}) for source in sources]


def garbage() -> int:
    gc.collect()
    for _ in range(100):
        ring: list[object] = []
        ring.append(ring)
    return gc.collect()


def modules() -> list[object]:
    imp: Any = _imp
    frozen = [
        marshal.dumps(imp.get_frozen_object(name))
        for name in imp._frozen_module_names()
        if imp.is_frozen(name)
    ]
    members = [vars(__import__(name)).items() for name in KEPT.split()]
    texts = [[(name, one.__doc__) for name, one in its if callable(one)] for its in members]
    data = TEXT[:50_000].encode()
    return [frozen, texts, zlib.decompress(zlib.compress(data)), zlib.crc32(data)]


def answers() -> str:
    parts = (characters, numbers, errors, garbage, modules)
    return json.dumps({one.__name__: sha256(ascii(one()).encode()).hexdigest() for one in parts})
