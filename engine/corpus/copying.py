"""Copies of a corpus's files in a new folder, which appears whole or not at all."""

import os
import uuid
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path

from engine.corpus import disk
from engine.corpus.corpus import Corpus
from engine.corpus.documents import Document, LabelState
from engine.corpus.names import fold, free_name, join, lineage
from engine.corpus.scanning import list_folder
from engine.errors import Conflict, InvalidInput, StorageFailure
from engine.messages import Message
from engine.progress import SILENT, Progress

_COPYING = Message("Copying files")


@contextmanager
def new_folder(destination: Path, outside: Path) -> Iterator[Path]:
    """Yield an empty folder that becomes `destination` when the block ends well."""
    if destination.is_relative_to(outside):
        raise InvalidInput(Message("The copy cannot be inside the corpus itself. Choose another place."))
    with disk.explained(destination):
        if destination.exists() and (not destination.is_dir() or any(destination.iterdir())):
            raise Conflict(Message("“{path}” is not an empty folder. Choose a new one.", path=str(destination)))
        # Not a TemporaryDirectory: on Windows, what is made in one stays closed to everybody but its owner.
        scratch = disk.long_path(destination.with_name(f".classmark-copy-{uuid.uuid4().hex[:8]}"))
        scratch.mkdir(parents=True)
        try:
            yield scratch
            disk.remove_if_empty(destination)
            scratch.rename(destination)
        finally:
            disk.remove_scratch(scratch)


def copy_tree(source: Path, target: Path, progress: Progress, leaving_out: tuple[str, ...] = ()) -> None:
    listing = list_folder(source, progress)
    if listing.unreadable:
        path = str(source / listing.unreadable[0])
        raise StorageFailure(Message("“{path}” cannot be read, so the copy would be incomplete.", path=path))
    for folder in ["", *sorted(listing.folders)]:
        if folder.partition("/")[0] not in leaving_out:
            (target / folder).mkdir(exist_ok=True)
    for number, path in enumerate(listing.files):
        progress.step(_COPYING, number, len(listing.files))
        if path.partition("/")[0] not in leaving_out:
            disk.copy(disk.long_path(source) / path, target / path, progress)


def copy_arranged(corpus: Corpus, target: Path, progress: Progress = SILENT) -> int:
    """Copy the files into a folder for each class, and return their number. Unlabelled ones lie at the top."""
    documents = corpus.files()
    folders = [corpus.class_folder(document) for document in documents]
    taken = {fold(above) for folder in set(folders) for above in lineage(folder)}
    numbers: defaultdict[str, Iterator[int]] = defaultdict(lambda: count(2))
    copies: dict[str, Document] = {}

    def free_path(folder: str, name: str) -> str:
        free = free_name(name, lambda wish: fold(join(folder, wish)) in taken, numbers[fold(join(folder, name))])
        taken.add(fold(join(folder, free)))
        return join(folder, free)

    with new_folder(Path(os.path.realpath(target)), outside=corpus.folder) as copy:
        for document, folder in zip(documents, folders, strict=True):
            progress.step(_COPYING, len(copies), len(documents))
            path = free_path(folder, document.name)
            (copy / folder).mkdir(parents=True, exist_ok=True)
            disk.copy(corpus.path(document) or Path(), copy / path, progress)
            copies[path] = document
        if not all(document.state.is_trusted for document in documents):
            _keep_states(disk.usual_path(copy), copies, progress)
    return len(copies)


def _keep_states(folder: Path, originals: dict[str, Document], progress: Progress) -> None:
    """If the copy is opened as a corpus, a prediction or an excluded file must not have become an example."""
    with Corpus.open(folder) as corpus:
        corpus.scan(progress=progress)
        states = {copy: originals[copy.id].state for copy in corpus.files() if copy.id in originals}
        predicted = {copy.key: copy.label for copy, state in states.items() if state is LabelState.AUTOMATIC}
        corpus.file([], {}, predicted, state=LabelState.AUTOMATIC)
        corpus.exclude(copy.key for copy, state in states.items() if state is LabelState.EXCLUDED)
