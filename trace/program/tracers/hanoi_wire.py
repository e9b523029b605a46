"""Sends events to hanoi, in the form that wire.go describes."""

from __future__ import annotations

import os

TYPE_CHECKING = False  # typing is slow to import
if TYPE_CHECKING:
    from typing import NoReturn

ESCAPES = {code: f"%{code:02x}" for code in [*range(32), ord("%")]}
channel = os.dup(1)  # the program may close or replace its own
waiting: list[str] = []


def escaped(text: str) -> str:
    return text.translate(ESCAPES)


def post(kind: str, *fields: str) -> None:
    """Adds an event to those that the next flush sends."""
    waiting.append("\0\x1d\1" + kind + "\x1f".join(fields) + "\2")


def flush(printed: bytes = b"") -> None:
    """Sends the events, and then what the program has printed."""
    rest = "".join(waiting).encode("utf-8", "replace") + printed
    waiting.clear()
    while rest:
        rest = rest[os.write(channel, rest):]


def stop(how: str, line: int, cause: str = "") -> NoReturn:
    """Ends the run at once, since a program can catch an exception."""
    post("E", how, str(line), escaped(cause))
    flush()
    os._exit(0)
