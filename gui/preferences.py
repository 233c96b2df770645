"""What the window remembers between runs. What concerns a corpus is kept in its catalogue instead."""

import json
from pathlib import Path

from PySide6.QtCore import QByteArray, QSettings
from PySide6.QtWidgets import QSplitter

_RECENT_COUNT = 8


def settings() -> QSettings:
    return QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "Classmark", "window")


def choice(name: str, default: str = "system") -> str:
    return str(settings().value(name, default))


def remember(name: str, value: object) -> None:
    settings().setValue(name, value)


def state(name: str) -> QByteArray:
    """What Qt saved of a window or splitter."""
    saved = settings().value(name)
    return saved if isinstance(saved, QByteArray) else QByteArray()


def keep_sizes(splitter: QSplitter, name: str) -> None:
    splitter.restoreState(state(f"panes/{name}"))
    splitter.splitterMoved.connect(lambda: remember(f"panes/{name}", splitter.saveState()))


def last_corpus() -> Path | None:
    """The corpus that was open when the window last closed."""
    return Path(last) if (last := choice("last", "")) else None


def recent() -> list[Path]:
    return [Path(folder) for folder in json.loads(choice("recent", "[]"))]


def set_recent(folders: list[Path]) -> None:
    remember("recent", json.dumps([str(folder) for folder in dict.fromkeys(folders)][:_RECENT_COUNT]))
