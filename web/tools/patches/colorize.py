"""Stands in for _colorize, the slowest import of all: tracebacks here are never coloured."""


class _NoColours:
    def __getattr__(self, name: str) -> "_NoColours | str":
        return self if name == "traceback" else ""


def can_colorize(**_: object) -> bool:
    return False


def get_theme(**_: object) -> _NoColours:
    return _NoColours()
