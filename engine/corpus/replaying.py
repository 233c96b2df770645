"""The plans that take a change back or make it again."""

import os
from collections.abc import Collection
from pathlib import Path

from engine.corpus import disk
from engine.corpus.catalogue import Catalogue, damaged, decoding
from engine.corpus.changelog import DONE, ChangeLog, ChangeRow, Side, class_folder
from engine.corpus.classes import ClassSettings
from engine.corpus.index import Index
from engine.corpus.names import fold, name_of, parent_of, shown
from engine.corpus.planning import Planner
from engine.corpus.rows import Place, Row
from engine.errors import Conflict
from engine.messages import Message

_DECIDED = ("state", "others", "subjects", "former", "excluded", "conflict")  # only a change in Classmark alters these


class Replayer(Planner):
    def __init__(self, root: Path, catalogue: Catalogue, index: Index, history: ChangeLog) -> None:
        super().__init__(root, catalogue, index)
        self._history = history
        self.left_alone: dict[int, str] = {}  # the ids of documents that were since deleted or refiled elsewhere

    def is_disk_ahead(self, change: ChangeRow) -> bool:
        """Whether files or folders of the change have gone since the last scan, so that one must come first."""
        if not self.index.files:
            return False
        paths = set()
        for key, old, new, *_ in self._history.edits(change):
            if old.id != new.id and (row := self.index.files.get(key)):
                paths |= {parent_of(old.id), parent_of(new.id)} & self.index.disk_folders
                paths |= {row.id} if row.place is Place.PRESENT else set()
        (made, removed, _), _ = self._history.folders_and_settings(change)
        paths |= self.index.disk_folders & {*made, *removed}
        return not all(os.path.lexists(self.root / path) for path in paths)

    def replay(self, change: ChangeRow, backwards: bool) -> None:
        """For undo and redo."""
        edits = self._history.edits(change)
        rows = self.index.rows(edit.key for edit in edits)
        for key, old, new, _, _ in edits:
            start, end = (new, old) if backwards else (old, new)
            row = rows.get(key) or self._history.document_row(key)
            if _stands_at(row, start, end):
                self.edit(row, self._carried_over(row, start, end))
            elif _stands_at(row, end, start):  # somebody has done it by hand
                self.edit(row, _with_decisions(row, start, end))
            else:
                self.left_alone[key] = shown(row.id)
        self._replay_rest(change, backwards)

    def revert(self, change: ChangeRow, keys: Collection[int] | None) -> None:
        """Take back an earlier change, but never by discarding a later decision."""
        reverted = self._history.reverted()
        wanted = None if keys is None else set(keys)
        every = self._history.edits(change)
        standing = [
            edit
            for edit in every
            if edit.key not in reverted.get(change.id, ()) and (change.status == DONE or edit.left_alone)
        ]
        edits = [edit for edit in standing if wanted is None or edit.key in wanted]
        if not edits if every else change.status != DONE or change.id in reverted:
            raise Conflict(Message("That has been undone already."))
        if change.kind == "arrange":
            self._refuse_later_classes(change, reverted)
        for key, old, new, *_ in edits:
            row = self._history.document_row(key)
            if row.place is Place.MISSING and len(edits) > 1:
                self.left_alone[key] = shown(row.id)
            elif _is_as_left(row, old, new):
                self.edit(row, self._carried_over(row, new, old))
            else:
                raise _changed_again(row)
        if len(edits) == len(standing):
            self._replay_rest(change, backwards=True)

    def _refuse_later_classes(self, change: ChangeRow, reverted: dict[int, set[int]]) -> None:
        """A class that was given in place rests on the arrangement, even for a file that came after it."""
        for later in self._history.with_status(DONE):
            if later.id > change.id and later.kind != "import" and not (later.reverts or 0) > change.id:
                for key, old, new, *_ in self._history.edits(later):
                    is_standing = key in self.index.files and key not in reverted.get(later.id, ())
                    if is_standing and (old.label, old.state, old.place) != (new.label, new.state, new.place):
                        raise _changed_again(self.index.files[key])

    def _carried_over(self, row: Row, start: Side, end: Side) -> Row:
        row = _with_decisions(row, start, end)
        if start.place != end.place:
            row = row._replace(place=end.place)
        if start.label != end.label:
            row = row._replace(label=end.label)
        if row.is_record:
            if start.id != end.id or end.source:
                row = row._replace(id=row.id if start.id == end.id else end.id, source=end.source or row.source)
            return row if start.version == end.version else row.at_version(self.catalogue.version(end.version))
        if start.id == end.id:
            return row
        if end.place is Place.UNDONE:
            return row._replace(id=self.placement.free_path(disk.SET_ASIDE, name_of(row.id)))
        if start.place is Place.UNDONE:
            return row._replace(id=end.id)
        if self.index.in_place:  # a move from before then
            return row._replace(label=parent_of(end.id))
        if row.id == start.id:
            return row._replace(id=end.id)
        return row._replace(id=self.placement.free_path(parent_of(end.id), name_of(row.id)))  # renamed since

    def _replay_rest(self, change: ChangeRow, backwards: bool) -> None:
        """The parts of a change that belong to no one document."""
        plan, index = self.plan, self.index
        folders, settings = self._history.folders_and_settings(change)
        with decoding():
            for name, (old, new) in settings.items():
                start, end = (new, old) if backwards else (old, new)
                if index.settings.get(name) == start:
                    plan.settings[name] = start, end
            ClassSettings.of(index.settings_with({name: end for name, (_, end) in plan.settings.items()}))
            made, removed, carried = folders
            moves = [(target, source) if backwards else (source, target) for source, target in carried]
            if not all(map(disk.is_inner_path, [*made, *removed, *(path for move in moves for path in move)])):
                raise damaged()
        if index.in_place:
            if (level := plan.settings.get("in_place", (None, None))[1]) is not None:
                self.follow_level(level)  # for the files that have come since
            return
        plan.made, removed = (removed, made) if backwards else (made, removed)
        plan.removed = sorted(set(removed) - set(plan.made))
        # Thumbnails and the like come and go, and are no reason to refuse.
        plan.carried = [
            (source, target)
            for source, target in moves
            if source != target
            and os.path.lexists(self.root / source)
            and (fold(source) == fold(target) or not os.path.lexists(self.root / target))
        ]


def _changed_again(row: Row) -> Conflict:
    return Conflict(Message("“{name}” has been changed again since. Revert the later change first.", name=row.name))


def _stands_at(row: Row, side: Side, other: Side) -> bool:
    """Whether the document is where `side` has it, as far as that differs from `other`."""
    if row.is_record:
        return row.place is side.place and row.label == side.label
    if side.id == other.id:  # nothing has to move, so the file may even be away
        return row.place is not Place.UNDONE
    if row.place is not side.place:
        return False
    return row.place is Place.UNDONE or class_folder(row) == class_folder(side)


def _is_as_left(row: Row, old: Side, new: Side) -> bool:
    """Whether nothing later has touched what the change decided. Classes, subjects and exclusion stand apart."""
    if row.place is not new.place or (old.subjects != new.subjects != row.subjects):
        return False
    if old.version != new.version != row.version or old.excluded != new.excluded != row.excluded:
        return False
    if old != new and old._replace(subjects=new.subjects, excluded=new.excluded) == new:
        return True
    if row.state is not new.state or old.others != new.others != row.others:
        return False
    if row.is_record:
        return row.label == new.label
    return row.place is Place.UNDONE or class_folder(row) == class_folder(new)


def _with_decisions(row: Row, start: Side, end: Side) -> Row:
    changed = {name: getattr(end, name) for name in _DECIDED if getattr(start, name) != getattr(end, name)}
    return row._replace(**changed) if changed else row
