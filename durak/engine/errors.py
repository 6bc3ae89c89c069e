"""Refusals of input. Each has a sentence for people and a code that the page translates."""


class InputError(ValueError):
    def __init__(self, code: str, message: str, **details: str | int) -> None:
        super().__init__(message)
        self.code = code
        self.details = details

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (self.code, str(self)), self.__dict__

    def within(self, place: str, **details: str | int) -> "InputError":
        """The same refusal, saying where it happened."""
        return type(self)(self.code, f"{place}: {self}", **{**self.details, **details})


class IllegalMoveError(InputError):
    """A well-formed move that the rules forbid."""


def quoted(value: object) -> str:
    """A value as it is shown in a message: short, and safe to print."""
    try:
        text = ascii(value)
    except (ValueError, RecursionError):  # a number of thousands of digits, or a very deep list
        return "a value too large to show"
    return text if len(text) <= 40 else text[:37] + "..."


def bad_field(field: str, wanted: str, value: object) -> InputError:
    return InputError("field", f'"{field}" must be {wanted}, not {quoted(value)}', field=field)
