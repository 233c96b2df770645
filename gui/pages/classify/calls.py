"""What the page asks of the worker. A tray is the corpus's, or else that of a model opened on its own."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from engine.filing.tray import Tray
from engine.progress import Progress
from engine.training.model_file import load_model

if TYPE_CHECKING:
    from engine.workspace import Workspace

Result = TypeVar("Result")

_trays: dict[Path, Tray] = {}


def in_corpus(workspace: "Workspace", method: Callable[..., Result], *args: Any, progress: Progress) -> Result:
    return method(workspace.filing.tray, *args, progress=progress)


def with_model(path: Path, method: Callable[..., Result], *args: Any, progress: Progress) -> Result:
    return method(_tray_of(path), *args, progress=progress)


def forget_model() -> None:
    while _trays:
        _trays.popitem()[1].close()


def _tray_of(path: Path) -> Tray:
    if path not in _trays:
        model = load_model(path)
        _trays[path] = Tray(lambda: model)
    return _trays[path]
