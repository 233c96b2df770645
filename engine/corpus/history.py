"""A corpus's history: reading it, and taking changes back."""

import json
from collections.abc import Callable, Collection, Iterable
from dataclasses import replace

from engine.corpus.changelog import DONE, UNDONE, ChangeRow, row_at
from engine.corpus.documents import Change, Decision, Document
from engine.corpus.replaying import Replayer
from engine.corpus.revisions import MOST_KEYS
from engine.corpus.rows import Place, in_bulk
from engine.corpus.schema import INCOMPLETE_RECORDS
from engine.corpus.writer import Writer, what
from engine.errors import NotFound
from engine.messages import Message
from engine.progress import SILENT, Progress


class History:
    def __init__(self, writer: Writer, scan: Callable[..., None]) -> None:
        self._writer, self._catalogue, self._index = writer, writer.catalogue, writer.index
        self._scan = scan

    def changes(self, newest: int | None = None) -> list[Change]:
        """Newest first; all changes, or so many."""
        return self._writer.log.changes(newest)

    def decisions(self, after: int = 0, keys: Iterable[int] | None = None) -> list[Decision]:
        """Newest first; only those in changes later than `after`, and on `keys`. An import is not a decision."""
        return self._writer.log.decisions(after, keys)

    def decisions_in(self, change_ids: Iterable[int]) -> list[Decision]:
        return self._writer.log.decisions_in(change_ids)

    def undo_description(self) -> Message | None:
        """What `undo` would take back, if anything."""
        return change.description if (change := self._writer.log.to_undo()) else None

    def redo_description(self) -> Message | None:
        return change.description if (change := self._writer.log.to_redo()) else None

    def documents_around(self, change: Change) -> list[tuple[Document | None, Document | None]]:
        """Each document of the latest change, undo or redo, as it was before and as it is now."""
        if not change.id:
            return []
        keys, pairs = set(change.keys), []
        for edit in self._writer.log.edits(self._writer.log.row(change.id)):
            if edit.key in keys:
                row = row_at(self._writer.log.document_row(edit.key), edit.new if change.undone else edit.old)
                before = self._index.make_document(row) if row.place is Place.PRESENT else None
                pairs.append((before, self._index.document(edit.key)))
        return pairs

    def stamp(self) -> str:
        """Like a revision, but it can be kept, and holds after the corpus was closed."""
        return json.dumps([self._labelling(), *self._writer.log.position()])

    def changed_since(self, stamp: str) -> set[int] | None:
        """The keys of the documents that have changed, or None if that may be any.

        Every file counts as changed, since a file manager leaves no history.
        """
        try:
            labelling, last, time, undone = json.loads(stamp)
            keys = self._writer.log.keys_since(int(last), time, undone) if labelling == self._labelling() else None
        except (ValueError, TypeError, OverflowError):  # it was kept in a file, which may come from anywhere
            return None
        return None if keys is None or len(keys) > MOST_KEYS else keys.union(self._index.files)

    def undo(self, progress: Progress = SILENT) -> Change:
        self._writer.settle()
        if (change := self._writer.log.to_undo()) is None:
            raise NotFound(Message("There is nothing to undo."))
        return self._replay(change, True, progress)

    def redo(self, progress: Progress = SILENT) -> Change:
        self._writer.settle()
        if (change := self._writer.log.to_redo()) is None:
            raise NotFound(Message("There is nothing to redo."))
        return self._replay(change, False, progress)

    def revert(self, change_id: int, keys: Collection[int] | None = None, progress: Progress = SILENT) -> Change:
        """Take back any earlier change, or its decisions on some documents. This is itself an undoable change."""
        self._writer.settle()
        change = self._writer.log.row(change_id)
        replayer = self._replayer(change, progress)
        replayer.revert(change, keys)
        plan = replayer.plan
        if keys is not None or change.reverts is not None:
            made = self._writer.apply(plan, "revert-part", {"what": what(plan)}, progress, change_id)
        else:
            made = self._writer.apply(
                plan, "revert", {"kind": change.kind, "details": change.details}, progress, change_id
            )
        return replace(made, left_alone=tuple(replayer.left_alone.values()))

    def _labelling(self) -> str:
        """What changes the labels of records without a step in the history."""
        return f"{self._index.classes.digest()} {INCOMPLETE_RECORDS in self._index.settings}"

    def _replayer(self, change: ChangeRow, progress: Progress) -> Replayer:
        replayer = Replayer(self._writer.root, self._catalogue, self._index, self._writer.log)
        if replayer.is_disk_ahead(change):
            self._scan(progress=progress)
        return replayer

    def _replay(self, change: ChangeRow, backwards: bool, progress: Progress) -> Change:
        replayer = self._replayer(change, progress)
        with in_bulk():
            replayer.replay(change, backwards)
        plan, left_alone = replayer.plan, replayer.left_alone
        self._writer.run(
            plan, lambda _: self._writer.log.mark(change, UNDONE if backwards else DONE, left_alone), progress
        )
        return change.change((old.key for old, _ in plan.edits), backwards, left_alone.values())
