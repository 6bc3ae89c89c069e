"""Writes Python's messages as JSON Schema, from which the page's types are generated."""

import json
import sys
from pathlib import Path

import msgspec

from durak.session.messages import Replies

if __name__ == "__main__":
    Path(sys.argv[1]).write_text(json.dumps(msgspec.json.schema(Replies)))
