"""How the worker keeps the window's picture of the corpus current: only what changed, in small pieces."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from engine.corpus.basis import Basis
from engine.corpus.documents import Document
from engine.messages import Message

if TYPE_CHECKING:
    from engine.workspace import Workspace

_CHUNK = 2000  # items that the window unpacks in a few milliseconds

Item = TypeVar("Item")


def in_chunks(items: list[Item]) -> list[list[Item]]:
    return [items[start : start + _CHUNK] for start in range(0, len(items), _CHUNK)]


@dataclass(frozen=True)
class Documents:
    """New or changed documents. They take effect with the `Overview` that follows."""

    items: list[Document]


@dataclass(frozen=True)
class Overview:
    folder: Path | None = None
    read_only: bool = False
    classes: dict[str, int] = field(default_factory=dict)
    broader: dict[str, str] = field(default_factory=dict)
    captions: dict[str, str] = field(default_factory=dict)
    unreadable: dict[int, str] = field(default_factory=dict)  # the status of each document that has no text
    skipped_count: int = 0  # those, and the links and folders that were passed over
    undo: Message | None = None
    redo: Message | None = None
    removed: tuple[int, ...] = ()
    has_waiting_scans: bool = False
    generation: int = 0  # rises when earlier results no longer hold; see `Basis`


class Snapshots:
    def __init__(self) -> None:
        self.language = "en"
        self.generation = 0
        self._basis: Basis | None = None
        self._known: object = None
        self._sent: dict[int, Document] = {}

    def changes(self, workspace: "Workspace") -> Iterator[Documents | Overview]:
        corpus = workspace.corpus
        known = (corpus.revision, self.language, len(corpus.passed_over))
        if known == self._known:
            return
        documents = {document.key: document for document in corpus.documents()}
        sent, classes = self._sent, corpus.classes()
        changed = [it for key, it in documents.items() if (old := sent.get(key)) is not it and old != it]
        basis = Basis.of(corpus)
        if self._basis and basis.supersedes(self._basis):
            self.generation += 1
        self._basis = basis
        broader: dict[str, str] = {}
        for label in classes:
            while label not in broader and (parent := corpus.broader(label)):
                broader[label] = parent
                label = parent
        unreadable = {skipped.key: str(skipped.status) for skipped in workspace.contents.skipped()}
        overview = Overview(
            corpus.folder,
            corpus.read_only,
            classes,
            broader,
            workspace.records.captions(self.language),
            unreadable,
            len(unreadable) + len(corpus.passed_over),
            corpus.undo_description(),
            corpus.redo_description(),
            tuple(sent.keys() - documents.keys()),
            workspace.contents.has_waiting_scans(),
            self.generation,
        )
        self._known, self._sent = known, documents
        yield from map(Documents, in_chunks(changed))
        yield overview
