"""The corpus in memory: its rows, its folders, and the class that each document has under the settings."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from engine.corpus.documents import Document, LabelState
from engine.corpus.names import fold, label_of, lineage, parent_of, shown
from engine.corpus.rows import Place, Row
from engine.errors import InvalidInput, NotFound
from engine.messages import Message
from engine.schemes import numbers

_EXAMPLES = (LabelState.GIVEN, LabelState.CONFIRMED)


@dataclass(frozen=True)
class Labelling:
    """The settings that turn a folder or a class number into a class."""

    depth: int
    scheme: str
    roll_up: int  # a class with fewer examples joins its parent

    @classmethod
    def of(cls, settings: Mapping[str, Any]) -> "Labelling":
        depth, roll_up = settings.get("depth", 1), settings.get("roll_up") or 0
        scheme = settings.get("scheme", "none")
        if not isinstance(depth, int) or depth < 1:
            raise InvalidInput(Message("The depth must be a whole number, 1 or more."))
        if not isinstance(roll_up, int) or roll_up < 0:
            raise InvalidInput(Message("The smallest number of examples must be a whole number, 0 or more."))
        if scheme not in list(numbers.SCHEMES):
            raise InvalidInput(Message("The scheme must be one of these: {names}.", names=", ".join(numbers.SCHEMES)))
        return cls(depth, scheme, roll_up)


class Index:
    def __init__(self) -> None:
        self.rows: dict[int, Row] = {}  # missing and withdrawn ones too
        self.documents: dict[int, Document] = {}  # in the order of their keys
        self.folders: set[str] = set()
        self.settings: dict[str, Any] = {}
        self.labelling = Labelling.of({})
        self.next_key = 1

    def reset(self, rows: Iterable[Row], settings: dict[str, Any]) -> None:
        self.settings, self.labelling = settings, Labelling.of(settings)
        self.rows = {row.key: row for row in rows}
        self.next_key = max(self.rows, default=0) + 1
        self._folder_labels: dict[str, tuple[str | None, str | None]] = {}
        self._number_labels: dict[str | None, tuple[str | None, str | None]] = {None: (None, None)}
        vars(self).pop("folded_paths", None)
        present = [row for row in self.rows.values() if row.place is Place.PRESENT]
        self._sizes = Counter((self._labels(row)[0], row.state) for row in present)
        self._set_folders(self.folders.union(*map(lineage, self._folder_labels)))
        self._rolled = self._roll_up()
        self._make_documents()

    def settings_with(self, changed: Mapping[str, Any]) -> dict[str, Any]:
        return {name: value for name, value in {**self.settings, **changed}.items() if value is not None}

    def classes_with(self, changed: Mapping[str, Any]) -> dict[str, int]:
        trial = Index()
        trial.folders = self.folders
        trial.reset(self.rows.values(), self.settings_with(changed))
        return trial.classes()

    def set_settings(self, changed: Mapping[str, Any]) -> None:
        self.settings = self.settings_with(changed)
        if Labelling.of(self.settings) != self.labelling:
            self.reset(self.rows.values(), self.settings)

    def update(self, rows: Iterable[Row], folders: set[str] | None = None) -> None:
        """Costs as much as the rows given, unless a class starts or stops being rolled up."""
        rows = list(rows)
        paths: set[str] | None = vars(self).get("folded_paths")
        for row in rows:
            old = self.rows.get(row.key)
            if old is not None and old.place is Place.PRESENT:
                self._sizes[self._labels(old)[0], old.state] -= 1
                if paths is not None:
                    paths.discard(fold(old.id))
            if row.place is Place.PRESENT:
                self._sizes[self._labels(row)[0], row.state] += 1
                if paths is not None and row.source is None:
                    paths.add(fold(row.id))
            self.rows[row.key] = row
        if folders is not None:
            self._set_folders(folders)
        rolled_before, self._rolled = self._rolled, self._roll_up()
        returning = any(row.key < self.next_key and row.key not in self.documents for row in rows)
        self.next_key = max([self.next_key, *(row.key + 1 for row in rows)])
        if returning or rolled_before != self._rolled:
            self._make_documents()
            return
        for row in rows:
            if row.place is Place.PRESENT:
                self.documents[row.key] = self._document(row)
            else:
                self.documents.pop(row.key, None)

    def present(self, key: int) -> Row:
        if key not in self.documents:
            raise NotFound(Message("That document is no longer in the corpus."))
        return self.rows[key]

    @cached_property
    def folded_paths(self) -> set[str]:
        return {fold(row.id) for row in self.rows.values() if row.source is None and row.place is Place.PRESENT}

    def classes(self) -> dict[str, int]:
        sizes = Counter(dict.fromkeys(map(self.rolled, self._leaves), 0))
        for (label, _), size in self._sizes.items():
            if label is not None and size:
                sizes[self.rolled(label)] += size
        return dict(sorted(sizes.items()))

    def rolled(self, label: str) -> str:
        return self._rolled.get(label, label)

    def is_in(self, row: Row, label: str | None) -> bool:
        own = self._labels(row)[0]
        return label == own or (own is not None and label == self.rolled(own))

    def broader(self, label: str) -> str | None:
        if parent := parent_of(self.class_folders.get(label, "")):
            return label_of(parent)
        return numbers.broader(self.labelling.scheme, label)

    def folder_class(self, folder: str) -> str:
        """Before rolling up. A folder named by a number of the scheme is treated as that number."""
        return self.at_depth(label_of(folder, self.labelling.depth) or "")

    def at_depth(self, label: str) -> str:
        return numbers.class_at(self.labelling.scheme, label, self.labelling.depth)

    def _set_folders(self, folders: set[str]) -> None:
        self.folders = folders
        within_depth = {folder for folder in folders if folder.count("/") < self.labelling.depth}
        self.class_folders = {label_of(folder) or "": folder for folder in sorted(within_depth, reverse=True)}
        self._leaves = set(map(self.folder_class, within_depth - set(map(parent_of, within_depth))))

    def _labels(self, row: Row) -> tuple[str | None, str | None]:
        """The class at the training depth, before rolling up, and the full label."""
        if row.source is None:
            folder = row.id.rpartition("/")[0]
            if folder not in self._folder_labels:
                self._folder_labels[folder] = self.folder_class(folder) or None, label_of(folder)
            return self._folder_labels[folder]
        if row.label not in self._number_labels and row.label is not None:
            self._number_labels[row.label] = self.at_depth(row.label), row.label
        return self._number_labels[row.label]

    def _roll_up(self) -> dict[str, str]:
        """Where each small class ends up. The finest go first, for together they may make their parent big enough."""
        if not self.labelling.roll_up:
            return {}
        examples: Counter[str] = Counter()
        for (label, state), size in self._sizes.items():
            if label is not None and size:
                examples[label] += size if state in _EXAMPLES else 0
        lines = {label: self._ancestry(label) for label in examples}
        levels: defaultdict[int, dict[str, str]] = defaultdict(dict)
        for line in lines.values():
            for level, (parent, child) in enumerate(zip(line[::-1], line[-2::-1], strict=False)):
                levels[level][child] = parent
        small = set()
        for level in sorted(levels, reverse=True):
            for child, parent in levels[level].items():
                if examples[child] < self.labelling.roll_up:
                    small.add(child)
                    examples[parent] += examples[child]
        return {label: next(it for it in line if it not in small) for label, line in lines.items() if label in small}

    def _ancestry(self, label: str) -> list[str]:
        line = [label]
        while (parent := self.broader(line[-1])) is not None and parent not in line:
            line.append(parent)
        return line

    def _make_documents(self) -> None:
        self.documents = {key: self._document(row) for key, row in self.rows.items() if row.place is Place.PRESENT}

    def _document(self, row: Row) -> Document:
        label, full_label = self._labels(row)
        id_ = shown(row.id)
        name = id_.rpartition("/")[2] if row.source is None else row.title or id_
        new = Document(row.key, id_, name, label and self.rolled(label), full_label, row.state, row.digest, row.source)
        old = self.documents.get(row.key)
        return old if old is not None and old == new else new
