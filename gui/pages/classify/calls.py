"""What the page asks of the worker. A tray is the corpus's, or else that of a model opened on its own."""

from pathlib import Path

from engine.filing.tray import Tray
from engine.training.model_file import load_model

_trays: dict[Path, Tray] = {}


def forget_model() -> None:
    while _trays:
        _trays.popitem()[1].close()


def tray_of(path: Path) -> Tray:
    if path not in _trays:
        model = load_model(path)
        _trays[path] = Tray(lambda: model)
    return _trays[path]
