"""Before a corpus is opened: what a folder would give, and copies to work on."""

import os
import tempfile
from collections import Counter
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path

from engine.corpus import disk
from engine.corpus.names import label_of, parent_of
from engine.corpus.scanning import list_folder
from engine.corpus.store import CATALOGUE, existing_folder, store_folder
from engine.errors import Conflict, InvalidInput, StorageFailure
from engine.messages import Message
from engine.progress import SILENT, Progress


@dataclass(frozen=True)
class FolderPreview:
    folder: Path
    classes: dict[str, int]  # at depth 1
    unlabelled: int
    opened_before: bool
    read_only: bool


def preview_folder(folder: Path | str, progress: Progress = SILENT) -> FolderPreview:
    """Writes nothing."""
    root = existing_folder(folder)
    listing = list_folder(root, progress)
    sizes = Counter(dict.fromkeys(listing.folders, 0))
    sizes.update(map(parent_of, listing.files))
    classes: Counter[str] = Counter()
    for path, size in sizes.items():
        classes[label_of(path, 1) or ""] += size
    unlabelled = classes.pop("", 0)
    read_only = store_folder(root) != root / disk.STORE
    return FolderPreview(root, dict(sorted(classes.items())), unlabelled, opened_before(root), read_only)


def opened_before(folder: Path | str) -> bool:
    root = existing_folder(folder)
    return any(os.path.lexists(store / CATALOGUE) for store in (root / disk.STORE, store_folder(root)))


def copy_corpus(source: Path | str, target: Path | str, progress: Progress = SILENT) -> Path:
    """Copy the documents, and the history if there is one, to a new or empty folder. It appears whole or not at all."""
    root, destination = existing_folder(source), Path(os.path.realpath(target))
    if destination.is_relative_to(root):
        raise InvalidInput(Message("The copy cannot be inside the corpus itself. Choose another place."))
    with disk.explained(destination):
        if destination.exists() and (not destination.is_dir() or any(destination.iterdir())):
            raise Conflict(Message("“{path}” is not an empty folder. Choose a new one.", path=str(destination)))
        destination.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".classmark-copy-", dir=destination.parent) as scratch:
            copy = Path(scratch, "corpus")
            _copy_tree(root, copy, progress)
            if opened_before(root):
                _copy_store(root, copy, progress)
            disk.remove_if_empty(destination)
            copy.rename(destination)
    return destination


def copy_sample(target: Path | str, language: str = "en", progress: Progress = SILENT) -> Path:
    """A copy of the sample corpus in "en" or "zh"."""
    return copy_corpus(Path(str(files("resources") / "sample" / language)), target, progress)


def _copy_store(root: Path, copy: Path, progress: Progress) -> None:
    store = store_folder(root)
    if not (store / CATALOGUE).exists():
        store = root / disk.STORE
    disk.refuse_link(store)
    _copy_tree(store, copy / disk.STORE, progress, leaving_out=("cache", "lock", "holder.txt", "origin.txt"))


def _copy_tree(source: Path, target: Path, progress: Progress, leaving_out: tuple[str, ...] = ()) -> None:
    listing = list_folder(source, progress)
    if listing.unreadable:
        path = str(source / listing.unreadable[0])
        raise StorageFailure(Message("“{path}” cannot be read, so the copy would be incomplete.", path=path))
    for folder in ["", *sorted(listing.folders)]:
        if folder.partition("/")[0] not in leaving_out:
            (target / folder).mkdir()
    for number, path in enumerate(listing.files):
        progress.step(Message("Copying files"), number, len(listing.files))
        if path.partition("/")[0] not in leaving_out:
            disk.copy(source / path, target / path, progress)
