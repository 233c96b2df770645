"""What the window remembers between runs. What concerns a corpus is kept in its catalogue instead."""

import json
from pathlib import Path

from PySide6.QtCore import QSettings

_RECENT_COUNT = 8


def settings() -> QSettings:
    return QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "Classmark", "window")


def choice(name: str, default: str = "system") -> str:
    return str(settings().value(name, default))


def remember(name: str, value: object) -> None:
    settings().setValue(name, value)


def recent() -> list[Path]:
    return [Path(folder) for folder in json.loads(choice("recent", "[]"))]


def set_recent(folders: list[Path]) -> None:
    remember("recent", json.dumps([str(folder) for folder in dict.fromkeys(folders)][:_RECENT_COUNT]))
