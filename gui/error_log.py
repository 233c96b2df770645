"""The log of unexpected errors. It says where each arose, but not its message, which may quote a document."""

import traceback
from contextlib import suppress
from datetime import datetime
from pathlib import Path

import platformdirs

from engine.errors import ClassmarkError
from engine.messages import Message


class Unexpected(ClassmarkError):
    """A fault in Classmark itself."""


def path() -> Path:
    return platformdirs.user_log_path("Classmark", appauthor=False) / "errors.log"


def record(error: BaseException) -> Unexpected:
    """Log the error, and return what to tell the user."""
    write("".join(traceback.format_tb(error.__traceback__)) + type(error).__name__)
    if isinstance(error, MemoryError):
        return Unexpected(Message("There is not enough memory for this. Close other programs and try again."))
    return Unexpected(
        Message(
            "Something unexpected went wrong, so this was not finished. You can go on working. "
            "If it happens again, send the log {log} to whoever looks after Classmark for you.",
            log=str(path()),
        )
    )


def write(entry: str) -> None:
    # A full disk must not turn the report of one error into another.
    with suppress(OSError):
        path().parent.mkdir(parents=True, exist_ok=True)
        with path().open("a", encoding="utf-8") as log:
            log.write(f"{datetime.now():%Y-%m-%d %H:%M:%S}\n{entry}\n\n")
