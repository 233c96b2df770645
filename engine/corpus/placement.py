"""Chooses the folders and file names of one plan, so that nothing is overwritten on any system."""

import os
from collections import defaultdict
from collections.abc import Iterator
from itertools import count
from pathlib import Path

from engine.corpus import names
from engine.corpus.index import Index
from engine.corpus.names import fold, is_within, join, name_of, parent_of


class Placement:
    def __init__(self, root: Path, index: Index) -> None:
        self._root = root
        self._index = index
        self._new_folders: dict[str, str] = {}
        self._claimed: set[str] = set()
        # Each name's numbering goes on where it stopped, or n files of one name would cost n².
        self._numbers: defaultdict[str, Iterator[int]] = defaultdict(lambda: count(2))

    def claim(self, path: str) -> str:
        self._claimed.add(fold(path))
        return path

    def is_taken(self, path: str) -> bool:
        """Also by a name that differs only in case or Unicode form, so that the corpus can be copied anywhere."""
        folded = fold(path)
        return folded in self._claimed or folded in self._index.folded_paths or os.path.lexists(self._root / path)

    def free_path(self, folder: str, name: str) -> str:
        numbers = self._numbers[fold(join(folder, name))]
        free = names.free_name(name, lambda candidate: self.is_taken(join(folder, candidate)), numbers)
        return self.claim(join(folder, free))

    def class_folder(self, label: str | None, leaving: str | None = None) -> str:
        """The folder of a class. A new `A/b` is a subclass if `A` is a class above the training depth.

        `leaving` is a folder that the same plan removes.
        """
        if label is None:
            return ""
        classes = self._index.classes
        if (folder := classes.class_folders.get(label, self._new_folders.get(label))) is not None:
            return folder
        broader, _, name = label.rpartition("/")
        parent = classes.class_folders.get(broader)
        too_deep = parent is None or parent.count("/") + 1 >= classes.settings.depth
        if parent is None or too_deep or not name.strip() or (leaving and is_within(parent, leaving)):
            parent, name = "", label
        folder = self._new_folders[label] = self.subfolder(parent, name, leaving)
        return folder

    def subfolder(self, parent: str, name: str, leaving: str | None = None) -> str:
        """A new folder for the class `name` within `parent`."""
        if self._index.in_place or parent not in {"", *self._index.disk_folders}:
            siblings = [name_of(folder) for folder in self._index.classes.folders if parent_of(folder) == parent]
        else:
            siblings = [path.name for path in (self._root / parent).iterdir()]
        taken = {fold(sibling) for sibling in siblings if join(parent, sibling) != leaving}
        escaped = names.escape(name, lambda wish: fold(wish) in taken or fold(join(parent, wish)) in self._claimed)
        return self.claim(join(parent, escaped))
