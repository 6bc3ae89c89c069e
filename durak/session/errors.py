"""An error as a sentence for the page."""

from __future__ import annotations

from typing import TYPE_CHECKING, cast

from durak.engine.errors import InputError

if TYPE_CHECKING:
    from .messages import Message


def message_of(error: InputError) -> Message:
    return cast("Message", {**error.details, "key": f"error.{error.code}"})
