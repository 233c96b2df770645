"""Works out what a change must do, choosing folders and names that are free. It changes no document."""

import json
import os
from collections.abc import Collection, Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from engine.corpus import disk, names
from engine.corpus.digests import digest_of_file
from engine.corpus.documents import LabelState, NewFile
from engine.corpus.index import Index, Labelling
from engine.corpus.journal import Plan
from engine.corpus.names import fold, is_within, join, name_of
from engine.corpus.rows import Edit, Place, Row
from engine.errors import Conflict, InvalidInput, NotFound
from engine.messages import Message
from engine.progress import Progress
from engine.readers.ignored import is_ignored


def checked_label(text: str) -> str:
    if not text.strip():
        raise InvalidInput(Message("A class needs a name."))
    return names.class_name(text)


class Planner:
    """Fills one plan."""

    def __init__(self, root: Path, index: Index) -> None:
        self.plan = Plan()
        self._root = root
        self._index = index
        self._new_folders: dict[str, str] = {}
        self._claimed: set[str] = set()

    def edit(self, old: Row, new: Row) -> None:
        if new != old:
            self.plan.edits.append(Edit(old, new))

    def relabel(
        self, labels: Mapping[int, str | None], progress: Progress, state: LabelState = LabelState.CONFIRMED
    ) -> None:
        for key, text in labels.items():
            progress.check()
            old = self._index.present(key)
            label = None if text is None else checked_label(text)
            new = old._replace(state=LabelState.GIVEN if label is None else state)
            if self._index.is_in(old, label) or self._index.is_in(old, text):
                self.edit(old, new)
            elif old.source is None:
                self.edit(old, new._replace(id=self.free_path(self._folder(label), name_of(old.id))))
            else:
                imported = new._replace(label=old.imported_label)  # going back brings the full number back
                self.edit(
                    old,
                    imported if self._index.is_in(imported, text) else new._replace(label=text and names.shown(text)),
                )

    def set_state(self, keys: Iterable[int], state: LabelState) -> None:
        for row in map(self._index.present, dict.fromkeys(keys)):
            self.edit(row, row._replace(state=state))

    def set_settings(self, settings: Mapping[str, Any]) -> None:
        values = json.loads(json.dumps(dict(settings)))
        Labelling.of(self._index.settings_with(values))
        for name, value in values.items():
            if value != (old := self._index.settings.get(name)):
                self.plan.settings[name] = old, value

    def add_class(self, name: str) -> None:
        self._refuse_existing(name)
        self.plan.made.append(self._folder(name))

    def rename_class(self, old: str, new: str) -> None:
        """The folder keeps its subfolders and the names of its files."""
        self._require(old)
        if old == new:
            return
        self._refuse_existing(new)
        source = self._index.class_folders.get(old)
        tree = {folder for folder in self._index.folders if source is not None and is_within(folder, source)}
        if source is None or not tree.issuperset(self._folders_of([old])):
            self.merge_classes([old], new)  # the class has no one folder
        else:
            self._relabel_records([old], new)
            target = self._folder(new, leaving=source)
            self._move_folders({folder: target + folder[len(source) :] for folder in tree}, merging=False)

    def merge_classes(self, sources: Collection[str], target: str) -> None:
        """Subfolders below the training depth are kept, unless they would become classes."""
        for source in sources:
            self._require(source)
        self._relabel_records(sources, target)
        depth, targets = self._index.labelling.depth, {}
        for folder in self._folders_of(sources):
            home = self._folder(target)
            below = folder.split("/")[depth:] if home.count("/") + 1 == depth else []
            if (destination := "/".join([home, *below])) != folder:
                targets[folder] = destination
        self._move_folders(targets, merging=True)

    def add_files(self, files: Sequence[NewFile], progress: Progress) -> None:
        """Copies the files into the store, from where adding them is a move like any other."""
        disk.locate(self._root, disk.INCOMING, set()).mkdir()
        for number, file in enumerate(files):
            progress.step(Message("Copying files"), number, len(files))
            folder = self._folder(None if file.label is None else checked_label(file.label))
            name = names.file_name(file.name)
            staged = join(disk.INCOMING, names.file_name(f"{number} {name}"))
            copy = self._root / staged
            if isinstance(file.source, bytes):
                copy.write_bytes(file.source)
            else:
                disk.copy(file.source, copy, progress)
            disk.sync_file(copy)
            status, key = copy.stat(), self._index.next_key + number
            old = Row(
                key, staged, file.state, Place.WITHDRAWN, digest_of_file(copy), status.st_size, status.st_mtime_ns
            )
            self.edit(old, old._replace(id=self.free_path(folder, name), place=Place.PRESENT))

    def free_path(self, folder: str, name: str) -> str:
        """Also avoids names that differ only in case or Unicode form, so the corpus can be copied to any system."""
        path = join(folder, names.free_name(name, lambda it: self._is_taken(join(folder, it))))
        self._claimed.add(fold(path))
        return path

    def _is_taken(self, path: str) -> bool:
        folded = fold(path)
        return folded in self._claimed or folded in self._index.folded_paths or os.path.lexists(self._root / path)

    def _folder(self, label: str | None, leaving: str | None = None) -> str:
        """The folder of a class. A new `A/b` is a subclass if `A` is a class above the training depth."""
        if label is None:
            return ""
        if (folder := self._index.class_folders.get(label, self._new_folders.get(label))) is not None:
            return folder
        broader, _, name = label.rpartition("/")
        parent = self._index.class_folders.get(broader)
        too_deep = parent is None or parent.count("/") + 1 >= self._index.labelling.depth
        if parent is None or too_deep or not name.strip() or (leaving and is_within(parent, leaving)):
            parent, name = "", label
        beside = {fold(it.name) for it in (self._root / parent).iterdir() if join(parent, it.name) != leaving}
        folder = join(
            parent, names.escape(name, lambda it: fold(it) in beside or fold(join(parent, it)) in self._claimed)
        )
        self._claimed.add(fold(folder))
        self._new_folders[label] = folder
        return folder

    def _folders_of(self, labels: Collection[str]) -> list[str]:
        return [it for it in self._index.folders if self._index.rolled(self._index.folder_class(it)) in labels]

    def _exists(self, label: str) -> bool:
        return label in self._index.class_folders or label in self._index.classes()

    def _require(self, label: str) -> None:
        if not self._exists(label):
            raise NotFound(Message("There is no class “{name}”.", name=label))

    def _refuse_existing(self, label: str) -> None:
        if self._exists(label):
            raise Conflict(Message("There is already a class “{name}”. Choose another name, or merge.", name=label))

    def _relabel_records(self, sources: Collection[str], target: str) -> None:
        for key, document in self._index.documents.items():
            if document.source is not None and document.label in sources:
                row = self._index.rows[key]
                self.edit(row, row._replace(label=target))

    def _move_folders(self, targets: dict[str, str], merging: bool) -> None:
        """Hidden files and the like go along, so that the old folders can go."""
        self.plan.made += targets.values()
        self.plan.removed += targets
        rows = {row.id: row for row in map(self._index.rows.__getitem__, self._index.documents) if row.source is None}
        self._claimed.update(map(fold, targets.values()))
        for folder, target in sorted(targets.items()):
            for name in sorted(it.name for it in disk.locate(self._root, f"{folder}/_", set()).parent.iterdir()):
                path = join(folder, name)
                if path in self._index.folders:
                    continue
                if not merging:
                    destination = join(target, name)
                elif is_ignored(name) and self._is_taken(join(target, name)):
                    destination = self.free_path(disk.SET_ASIDE, name)  # `Thumbs (2).db` would count as a document
                else:
                    destination = self.free_path(target, name)
                if path in rows:
                    self.edit(rows[path], rows[path]._replace(id=destination))
                else:
                    self.plan.carried.append((path, destination))
