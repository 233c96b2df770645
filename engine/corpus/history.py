"""What was changed and when, and the plans that take a change back or make it again.

Undo and redo walk one line of changes. Reverting an earlier change is a new change on that line.
"""

import json
import os
from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, NamedTuple

from engine.corpus import disk
from engine.corpus.catalogue import PLACES, STATES, Catalogue, damaged, decoding, loaded, stored
from engine.corpus.descriptions import describe
from engine.corpus.documents import Change, Decision, LabelState
from engine.corpus.index import Index, Labelling
from engine.corpus.journal import Plan
from engine.corpus.names import fold, label_of, name_of, parent_of, shown
from engine.corpus.planning import Planner
from engine.corpus.rows import Place, Row
from engine.errors import Conflict, NotFound
from engine.messages import Message

DONE, UNDONE, ABANDONED = "done", "undone", "abandoned"  # the last is undone, and past redoing


class Side(NamedTuple):
    """A document before or after a change."""

    id: str
    state: LabelState
    place: Place
    label: str | None
    version: int | None


@dataclass(frozen=True)
class Entry:
    id: int
    time: datetime
    description: Message
    kind: str
    details: dict[str, Any]
    status: str
    reverts: int | None

    def change(self, keys: Collection[int], undone: bool) -> Change:
        return Change(self.id, self.time, self.description, tuple(keys), undone)


class History:
    def __init__(self, root: Path, catalogue: Catalogue, index: Index) -> None:
        self._root = root
        self._catalogue = catalogue
        self._index = index

    def new_entry(self, kind: str, details: dict[str, Any], reverts: int | None) -> Entry:
        ((number,),) = self._catalogue.execute("SELECT ifnull(max(id), 0) + 1 FROM changes")
        return Entry(number, datetime.now().astimezone(), describe(kind, details), kind, details, DONE, reverts)

    def add(self, entry: Entry, plan: Plan) -> None:
        catalogue = self._catalogue
        folders = json.dumps([plan.made, plan.removed, plan.carried])
        catalogue.execute("UPDATE changes SET status = ? WHERE status = ?", ABANDONED, UNDONE)
        values = (entry.id, entry.time.timestamp(), entry.kind, json.dumps(entry.details), folders)
        settings = json.dumps(plan.settings)
        catalogue.execute("INSERT INTO changes VALUES (?, ?, ?, ?, ?, ?, ?, ?)", *values, settings, DONE, entry.reverts)
        first_new = self._index.next_key
        catalogue.execute_many(
            "INSERT INTO edits VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            (
                (entry.id, old.key, *_columns(old), *_columns(new))
                for old, new in plan.edits
                if old.key < first_new or old.source is None
            ),
        )
        # New records come by the ten thousand, and SQLite has them already.
        catalogue.execute(
            "INSERT INTO edits SELECT ?, key, id, state, ?, label, version, id, state, place, label, version"
            " FROM documents WHERE key >= ? AND source IS NOT NULL",
            entry.id,
            Place.WITHDRAWN,
            first_new,
        )

    def mark(self, entry: Entry, status: str) -> None:
        self._catalogue.execute("UPDATE changes SET status = ? WHERE id = ?", status, entry.id)

    def to_undo(self) -> Entry | None:
        return next(iter(self._entries("WHERE status = ? ORDER BY id DESC LIMIT 1", DONE)), None)

    def to_redo(self) -> Entry | None:
        return next(iter(self._entries("WHERE status = ? ORDER BY id LIMIT 1", UNDONE)), None)

    def entry(self, change_id: int) -> Entry:
        for entry in self._entries("WHERE id = ?", str(change_id)):
            return entry
        raise NotFound(Message("There is no change number {number} in the history.", number=change_id))

    def changes(self) -> list[Change]:
        keys = defaultdict(list)
        for change, key in self._catalogue.execute("SELECT change, key FROM edits"):
            keys[change].append(key)
        entries = self._entries("ORDER BY id DESC")
        reverted = self._reverted(entries)
        return [
            it.change(keys[it.id], it.status != DONE or (it.id in reverted and reverted[it.id] >= set(keys[it.id])))
            for it in entries
        ]

    def decisions(self) -> list[Decision]:
        entries = self._entries("ORDER BY id DESC")
        reverted = self._reverted(entries)
        decisions = []
        for entry in entries:
            for key, old, new in () if entry.kind == "import" else self._edits(entry):
                row = self._index.rows[key]
                shown_id = shown(row.id if row.place is Place.PRESENT else max(old, new, key=lambda it: -it.place).id)
                name = name_of(shown_id) if row.source is None else row.title or shown_id
                labels = _label(row, old), _label(row, new)
                undone = entry.status != DONE or key in reverted.get(entry.id, ())
                decisions.append(
                    Decision(entry.id, entry.time, key, shown_id, name, *labels, old.state, new.state, undone)
                )
        return decisions

    def states_before_exclusion(self) -> dict[int, LabelState]:
        found = self._catalogue.execute(
            "SELECT key, old_state FROM changes JOIN edits ON change = id"
            " WHERE kind = 'exclude' AND status = ? ORDER BY id",
            DONE,
        )
        with decoding():
            return {key: STATES[state] for key, state in found}

    def replay(self, entry: Entry, backwards: bool) -> Plan:
        """For undo and redo. A document that was since deleted or refiled in a file manager is left as it is."""
        planner = Planner(self._root, self._index)
        for key, old, new in self._edits(entry):
            start, end = (new, old) if backwards else (old, new)
            row = self._index.rows[key]
            if self._stands_at(row, start, moving=start.id != end.id):
                planner.edit(row, self._carried_over(row, start, end, planner))
        self._replay_rest(entry, backwards, planner.plan)
        return planner.plan

    def reversal(self, entry: Entry, keys: Collection[int] | None) -> Plan:
        """For reverting, which must not quietly discard a later decision."""
        reverted = self._reverted(self._entries("WHERE reverts IS NOT NULL ORDER BY id DESC"))
        wanted = None if keys is None else set(keys)
        every = self._edits(entry)
        left = [edit for edit in every if edit[0] not in reverted.get(entry.id, ())]
        edits = [edit for edit in left if wanted is None or edit[0] in wanted]
        if entry.status != DONE or (not edits if every else entry.id in reverted):
            raise Conflict(Message("That has been undone already."))
        planner = Planner(self._root, self._index)
        for key, old, new in edits:
            row = self._index.rows[key]
            if row.place is Place.MISSING and len(edits) > 1:
                continue
            if not self._stands_at(row, new, moving=True) or row.state is not new.state:
                name = row.title or shown(name_of(row.id))
                raise Conflict(
                    Message("“{name}” has been changed again since. Revert the later change first.", name=name)
                )
            planner.edit(row, self._carried_over(row, new, old, planner))
        if len(edits) == len(left):
            self._replay_rest(entry, True, planner.plan)
        return planner.plan

    def _stands_at(self, row: Row, side: Side, moving: bool) -> bool:
        if row.place is not side.place:
            return False
        if row.source is not None:
            return row.label == side.label
        return not moving or row.place is Place.WITHDRAWN or parent_of(row.id) == parent_of(side.id)

    def _carried_over(self, row: Row, start: Side, end: Side, planner: Planner) -> Row:
        row = row._replace(state=end.state, place=end.place, label=end.label)
        if start.version != end.version:
            return row.at_version(self._catalogue.version(end.version))
        if start.id == end.id:
            return row
        if end.place is Place.WITHDRAWN:
            return row._replace(id=planner.free_path(disk.SET_ASIDE, name_of(row.id)))
        if row.id == start.id or start.place is Place.WITHDRAWN:
            return row._replace(id=end.id)
        return row._replace(id=planner.free_path(parent_of(end.id), name_of(row.id)))  # renamed since

    def _replay_rest(self, entry: Entry, backwards: bool, plan: Plan) -> None:
        """The parts of a change that belong to no one document."""
        ((folders, settings),) = self._catalogue.execute("SELECT folders, settings FROM changes WHERE id = ?", entry.id)
        with decoding():
            for name, (old, new) in json.loads(settings).items():
                start, end = (new, old) if backwards else (old, new)
                if self._index.settings.get(name) == start:
                    plan.settings[name] = start, end
            Labelling.of(self._index.settings_with({name: end for name, (_, end) in plan.settings.items()}))
            made, removed, carried = json.loads(folders)
            moves = [(target, source) if backwards else (source, target) for source, target in carried]
            if not all(map(disk.is_inner_path, [*made, *removed, *(path for move in moves for path in move)])):
                raise damaged()
        plan.made, plan.removed = (removed, made) if backwards else (made, removed)
        # Thumbnails and the like come and go, and are no reason to refuse.
        plan.carried = [
            (source, target)
            for source, target in moves
            if os.path.lexists(self._root / source)
            and (fold(source) == fold(target) or not os.path.lexists(self._root / target))
        ]

    def _entries(self, selection: str, *values: object) -> list[Entry]:
        found = self._catalogue.execute(
            f"SELECT id, time, kind, details, status, reverts FROM changes {selection}", *values
        )
        entries = []
        with decoding():
            for number, seconds, kind, text, status, reverts in found:
                details, moment = json.loads(text), datetime.fromtimestamp(seconds, UTC).astimezone()
                entries.append(Entry(number, moment, describe(kind, details), kind, details, status, reverts))
        return entries

    def _edits(self, entry: Entry) -> list[tuple[int, Side, Side]]:
        found = self._catalogue.execute("SELECT * FROM edits WHERE change = ?", entry.id)
        with decoding():
            return [(self._index.rows[it[1]].key, _side(*it[2:7]), _side(*it[7:])) for it in found]

    def _reverted(self, newest_first: list[Entry]) -> dict[int, set[int]]:
        """For each change that a standing change reverts, the documents concerned."""
        reverted: dict[int, set[int]] = {}
        for entry in newest_first:
            if entry.reverts is not None and entry.status == DONE:
                keys = {key for key, _, _ in self._edits(entry)} - reverted.get(entry.id, set())
                if keys or entry.id not in reverted:
                    reverted.setdefault(entry.reverts, set()).update(keys)
        return reverted


def _columns(row: Row) -> tuple[object, ...]:
    return stored(row.id), str(row.state), int(row.place), row.label, row.version


def _side(id_: str | bytes, state: str, place: int, label: str | None, version: int | None) -> Side:
    return Side(loaded(id_), STATES[state], PLACES[place], None if label is None else str(label), version)


def _label(row: Row, side: Side) -> str | None:
    if side.place is Place.WITHDRAWN:
        return None
    return label_of(parent_of(side.id)) if row.source is None else side.label
