"""The record of what was changed, when and by whom.

Undo and redo walk one line of changes. Reverting an earlier change is a new change on that line.
"""

import json
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache
from typing import Any, NamedTuple

from engine.corpus.catalogue import LISTED, PLACES, STATES, Catalogue, damaged, decoding, loaded, placeholders, stored
from engine.corpus.descriptions import describe
from engine.corpus.documents import Change, Decision, LabelState, Note
from engine.corpus.index import Index
from engine.corpus.journal import Plan
from engine.corpus.names import label_of, name_of, parent_of, shown
from engine.corpus.rows import Place, Row, SameEdit, other_labels
from engine.corpus.store import user_name
from engine.errors import NotFound
from engine.messages import Message

DONE, UNDONE, ABANDONED = "done", "undone", "abandoned"  # the last is undone, and past redoing

# These touch many documents at once, and decide nothing about any one of them.
_NO_DECISIONS = "kind NOT IN ('import', 'arrange', 'rename-subjects')"


class Side(NamedTuple):
    """A document before or after a change. The fields are those of `Row`."""

    id: str
    state: LabelState
    place: Place
    label: str | None
    version: int | None
    others: str
    subjects: str
    former: str | None
    excluded: bool
    conflict: str
    source: str | None  # kept only where the change gives a record another

    @property
    def status(self) -> LabelState:
        return LabelState.EXCLUDED if self.excluded else self.state


_SIDES = ", ".join(f"{age}_{name}" for age in ("old", "new") for name in Side._fields)


class RecordedEdit(NamedTuple):
    key: int
    old: Side
    new: Side
    note: Note | None
    left_alone: bool  # the change was undone, but not for this document


@dataclass(frozen=True)
class ChangeRow:
    id: int
    time: datetime
    description: Message
    kind: str
    details: dict[str, Any]
    status: str
    reverts: int | None
    author: str

    def change(self, keys: Iterable[int], undone: bool, left_alone: Iterable[str] = ()) -> Change:
        return Change(
            self.id, self.time, self.description, tuple(keys), undone, self.author, tuple(left_alone), self.kind
        )


class ChangeLog:
    def __init__(self, catalogue: Catalogue, index: Index) -> None:
        self._catalogue = catalogue
        self._index = index

    # Writing

    def new_row(self, kind: str, details: dict[str, Any], reverts: int | None) -> ChangeRow:
        ((number,),) = self._catalogue.execute("SELECT ifnull(max(id), 0) + 1 FROM changes")
        now = datetime.now().astimezone()
        return ChangeRow(number, now, describe(kind, details), kind, details, DONE, reverts, user_name())

    def add(self, change: ChangeRow, plan: Plan, updates: Iterable[SameEdit]) -> None:
        catalogue = self._catalogue
        catalogue.execute("UPDATE changes SET status = ? WHERE status = ?", ABANDONED, UNDONE)
        texts = map(json.dumps, (change.details, [plan.made, plan.removed, plan.carried], plan.settings))
        values = (change.id, change.time.timestamp(), change.kind, *texts, DONE, change.reverts, change.author)
        catalogue.execute(f"INSERT INTO changes VALUES ({placeholders(len(values))})", *values)
        catalogue.execute_many(
            f"INSERT INTO edits (change, key, {_SIDES}) VALUES ({placeholders(2 + 2 * len(Side._fields))})",
            (
                (change.id, old.key, *_columns(old, new), *_columns(new, old))
                for old, new in plan.edits
                if not old.is_record
            ),
        )
        # Records come by the ten thousand, and SQLite has them already. It lacks only the old values that changed.
        for changed, old_values, _, keys in updates:
            before = dict(zip(changed, old_values, strict=True))
            given = [before[name] for name in Side._fields if name in before]
            catalogue.execute(_recording(changed), change.id, *given, keys)
        # Of a new record, only the place changes.
        catalogue.execute(
            "INSERT INTO edits (change, key, old_id, old_state, old_place, old_label, old_version,"
            " new_id, new_state, new_place, new_label, new_version)"
            " SELECT ?, key, id, state, ?, label, version, id, state, place, label, version"
            " FROM documents WHERE key >= ? AND +source IS NOT NULL",
            change.id,
            Place.UNDONE,
            self._index.next_key,
        )
        notes = [(json.dumps(dict(note)), change.id, int(key)) for key, note in plan.notes.items()]
        if notes:
            catalogue.execute_many("UPDATE edits SET note = ? WHERE change = ? AND key = ?", notes)

    def mark(self, change: ChangeRow, status: str, left_alone: Collection[int]) -> None:
        self._catalogue.execute("UPDATE changes SET status = ? WHERE id = ?", status, change.id)
        self._catalogue.execute(
            f"UPDATE edits SET left_alone = NOT left_alone WHERE change = ? AND left_alone != (key {LISTED})",
            change.id,
            json.dumps(list(left_alone) if status == UNDONE else []),
        )

    def follow_folders(self, renamed: Callable[[str], str]) -> None:
        """Rewrite the past as if folders had always had the names that a file manager has since given them."""
        catalogue, columns = self._catalogue, ["old_id", "new_id"]
        if not self._index.in_place:
            columns += ["old_former", "new_former"]
        found = catalogue.execute(
            f"SELECT change, key, {', '.join(columns)} FROM edits"
            " WHERE key IN (SELECT key FROM documents WHERE source IS NULL)"
        )
        with decoding():
            catalogue.execute_many(
                f"UPDATE edits SET {' = ?, '.join(columns)} = ? WHERE change = ? AND key = ?",
                (
                    [*(path and stored(renamed(loaded(path))) for path in paths), change, key]
                    for change, key, *paths in found
                ),
            )
            for change, text in catalogue.execute("SELECT id, folders FROM changes WHERE folders != '[[], [], []]'"):
                made, removed, carried = json.loads(text)
                folders = [[*map(renamed, made)], [*map(renamed, removed)], [[*map(renamed, ends)] for ends in carried]]
                catalogue.execute("UPDATE changes SET folders = ? WHERE id = ?", json.dumps(folders), change)

    # Reading

    def to_undo(self) -> ChangeRow | None:
        return next(iter(self._rows("WHERE status = ? ORDER BY id DESC LIMIT 1", DONE)), None)

    def to_redo(self) -> ChangeRow | None:
        return next(iter(self._rows("WHERE status = ? ORDER BY id LIMIT 1", UNDONE)), None)

    def row(self, change_id: int) -> ChangeRow:
        for change in self._rows("WHERE id = ?", str(change_id)):
            return change
        raise NotFound(Message("There is no change number {number} in the history.", number=change_id))

    def changes(self, newest: int | None) -> list[Change]:
        reverted, changes = self.reverted(), []
        for change in self._rows("ORDER BY id DESC LIMIT ?", -1 if newest is None else newest):
            keys = self._keys(change)
            is_reverted = change.id in reverted and reverted[change.id].issuperset(keys)
            changes.append(change.change(keys, change.status != DONE or is_reverted))
        return changes

    def position(self, last: int | None = None) -> tuple[int, float, list[int]]:
        """The number and time of the newest change, or of that one, and the changes up to it that are undone."""
        newest = "SELECT id, time FROM changes WHERE id <= ifnull(?, id) ORDER BY id DESC LIMIT 1"
        number, time = next(iter(self._catalogue.execute(newest, last)), (0, 0.0))
        undone = self._catalogue.execute("SELECT id FROM changes WHERE status != ? AND id <= ?", DONE, number)
        return number, time, [change for (change,) in undone]

    def keys_since(self, last: int, time: float, undone: list[int]) -> set[int] | None:
        """The documents of the changes made, undone or redone since a `position`; None for another history."""
        *own, undone_now = self.position(last)
        if own != [last, time]:
            return None
        turned = json.dumps(list(set(undone).symmetric_difference(undone_now)))
        query = f"SELECT key FROM edits WHERE change > ? UNION ALL SELECT key FROM edits WHERE change {LISTED}"
        return {key for (key,) in self._catalogue.stream(query, last, turned)}

    def decisions(self, after: int, keys: Iterable[int] | None) -> list[Decision]:
        if keys is None:
            return self._decisions(None, "id > ?", after)
        listed = json.dumps([int(key) for key in keys])
        return self._decisions(
            listed, f"id > ? AND EXISTS (SELECT 1 FROM edits WHERE change = id AND key {LISTED})", after, listed
        )

    def decisions_in(self, change_ids: Iterable[int]) -> list[Decision]:
        return self._decisions(None, f"id {LISTED}", json.dumps(list(change_ids)))

    def decided_keys(self) -> list[int]:
        """The documents that anything but an import or their exclusion has changed."""
        kinds = "kind NOT IN ('import', 'exclude', 'include')"
        query = f"SELECT DISTINCT key FROM changes CROSS JOIN edits ON change = id WHERE {kinds} ORDER BY key"
        return [key for (key,) in self._catalogue.stream(query)]

    def with_status(self, *statuses: str) -> list[ChangeRow]:
        """Oldest first."""
        return self._rows(f"WHERE status {LISTED} ORDER BY id", json.dumps(statuses))

    def rewrite(self, change_id: int, old: Row, new: Row) -> None:
        """Put other sides into a recorded edit, for an upgrade."""
        self._catalogue.execute(
            f"UPDATE edits SET ({_SIDES}) = ({placeholders(2 * len(Side._fields))}) WHERE change = ? AND key = ?",
            *(*_columns(old, new), *_columns(new, old), change_id, new.key),
        )

    def edits(self, change: ChangeRow, keys_as_json: str | None = None) -> list[RecordedEdit]:
        query = f"SELECT key, note, left_alone, {_SIDES} FROM edits WHERE change = ?"
        if keys_as_json is None:
            found = self._catalogue.stream(query, change.id)
        else:
            found = self._catalogue.stream(f"{query} AND key {LISTED}", change.id, keys_as_json)
        half = len(Side._fields)
        with decoding():
            return [
                RecordedEdit(key, _side(*sides[:half]), _side(*sides[half:]), note and json.loads(note), bool(left))
                for key, note, left, *sides in found
            ]

    def document_row(self, key: int) -> Row:
        """The present row of a document that the history names."""
        if (row := self._index.row(key)) is None:
            raise damaged()
        return row

    def folders_and_settings(self, change: ChangeRow) -> tuple[Any, Any]:
        ((folders, settings),) = self._catalogue.execute(
            "SELECT folders, settings FROM changes WHERE id = ?", change.id
        )
        with decoding():
            return json.loads(folders), json.loads(settings)

    def reverted(self) -> dict[int, set[int]]:
        """For each change that a standing change reverts, the documents concerned."""
        reverted: dict[int, set[int]] = {}
        for change in self._rows("WHERE reverts IS NOT NULL AND status = ? ORDER BY id DESC", DONE):
            keys = set(self._keys(change)) - reverted.get(change.id, set())
            if change.reverts is not None and (keys or change.id not in reverted):
                reverted.setdefault(change.reverts, set()).update(keys)
        return reverted

    def _keys(self, change: ChangeRow) -> list[int]:
        return [key for (key,) in self._catalogue.stream("SELECT key FROM edits WHERE change = ?", change.id)]

    def _decisions(self, keys_as_json: str | None, condition: str, *values: object) -> list[Decision]:
        reverted = self.reverted()
        return [
            self._decision(change, edit, edit.key in reverted.get(change.id, ()))
            for change in self._rows(f"WHERE {_NO_DECISIONS} AND {condition} ORDER BY id DESC", *values)
            for edit in self.edits(change, keys_as_json)
        ]

    def _rows(self, selection: str, *values: object) -> list[ChangeRow]:
        found = self._catalogue.execute(
            f"SELECT id, time, kind, details, status, reverts, author FROM changes {selection}", *values
        )
        rows = []
        with decoding():
            for number, seconds, kind, text, status, reverts, author in found:
                details, moment = json.loads(text), datetime.fromtimestamp(seconds, UTC).astimezone()
                rows.append(ChangeRow(number, moment, describe(kind, details), kind, details, status, reverts, author))
        return rows

    def _decision(self, change: ChangeRow, edit: RecordedEdit, is_reverted: bool) -> Decision:
        row, old, new = self.document_row(edit.key), edit.old, edit.new
        id_ = shown(row.id if row.place is Place.PRESENT else min(old, new, key=lambda side: side.place).id)
        before, after = (self._subject_states(side) for side in (old, new))
        changed = {name: state for name, state in after.items() if before.get(name) != state}
        removed = [name for name, state in changed.items() if state is LabelState.EXCLUDED]
        with decoding():
            others = other_labels(old.others), other_labels(new.others)
        return Decision(
            change.id,
            change.time,
            edit.key,
            id_,
            name_of(id_) if not row.is_record else row.title or id_,
            _full_label(row, old),
            _full_label(row, new),
            old.status,
            new.status,
            is_reverted or (change.status != DONE and not edit.left_alone),
            change.kind,
            change.author,
            edit.note,
            *others,
            added_subjects=tuple(name for name in changed if name not in removed),
            removed_subjects=(*removed, *(name for name in before if name not in after)),
        )

    def _subject_states(self, side: Side) -> dict[str, LabelState]:
        if not side.subjects or side.place is Place.UNDONE:
            return {}
        return {subject.name: subject.state for subject in self._index.headings.decode(side.subjects)}


def class_folder(side: Side | Row) -> str:
    """The folder that says a file's class: the one that it lies in, or in place the one that it would have."""
    return parent_of(side.id) if side.label is None else side.label


def row_at(row: Row, side: Side) -> Row:
    """The row as it was on one side of a change. Its title and digest stay as they are."""
    return row._replace(**side._asdict())._replace(source=side.source or row.source)


@cache
def _recording(changed: tuple[str, ...]) -> str:
    """Return the SQL that records an edit of stored records. It takes the change, the old values, and the keys."""
    same = [name if name != "source" or name in changed else "NULL" for name in Side._fields]
    sides = ", ".join(["?" if name in changed else name for name in same] + same)
    return f"INSERT INTO edits (change, key, {_SIDES}) SELECT ?, key, {sides} FROM documents WHERE key {LISTED}"


def _columns(row: Row, other: Row) -> tuple[object, ...]:
    label, former = (text and stored(text) for text in (row.label, row.former))
    head = stored(row.id), str(row.state), int(row.place), label, row.version, row.others, row.subjects, former
    return *head, row.excluded, row.conflict, None if row.source == other.source else row.source


def _side(id_: Any, state: str, place: int, label: Any, version: int | None, *rest: Any) -> Side:
    others, subjects, former, excluded, conflict, source = rest
    head = loaded(id_), STATES[state], PLACES[place], label and loaded(label), version, str(others), str(subjects)
    return Side(*head, former and loaded(former), bool(excluded), str(conflict), source and str(source))


def _full_label(row: Row, side: Side) -> str | None:
    if side.place is Place.UNDONE:
        return None
    return label_of(class_folder(side)) if not row.is_record else side.label
