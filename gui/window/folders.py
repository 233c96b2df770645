"""Looking at a corpus's folder. These run in the worker process."""

from pathlib import Path
from typing import TYPE_CHECKING

from engine.corpus import disk
from engine.corpus.location import FolderPreview, opened_before, preview_folder
from engine.progress import Progress, Step

if TYPE_CHECKING:
    from engine.workspace import Workspace


def preview_if_new(folder: Path, progress: Progress) -> FolderPreview | None:
    """None when there is nothing to ask: the folder was opened before, or is empty."""
    if opened_before(folder):
        return None
    preview = preview_folder(folder, progress)
    return preview if preview.classes or preview.unlabelled else None


def make_folder(folder: Path, progress: Progress) -> FolderPreview | None:
    with disk.explained(folder):
        folder.mkdir(parents=True, exist_ok=True)
    return preview_if_new(folder, progress)


def rescan(workspace: "Workspace", progress: Progress) -> bool:
    """Whether anything had changed."""
    before = workspace.corpus.revision
    workspace.contents.refresh(progress, ocr=False)
    return workspace.corpus.revision != before


def recognise(workspace: "Workspace", stop: bool) -> Step | None:
    """The window starts sooner for not importing `Contents`."""
    return workspace.contents.recognise(stop)
