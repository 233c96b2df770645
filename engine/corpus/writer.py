"""The one way in which an open corpus changes: a plan is made, journalled, stored, and followed in memory."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any

from engine.corpus import disk
from engine.corpus.carrying import Carrier
from engine.corpus.catalogue import Catalogue, damaged
from engine.corpus.changelog import ABANDONED, DONE, UNDONE, ChangeLog
from engine.corpus.documents import Change
from engine.corpus.index import Index
from engine.corpus.journal import Journal, Plan
from engine.corpus.planning import NO_NOTES, Notes
from engine.corpus.reorganising import Reorganiser
from engine.corpus.revisions import Revisions
from engine.corpus.rows import Edit, SameEdit, in_bulk
from engine.corpus.store import OWN, Store
from engine.errors import ClassmarkError, InvalidInput, StorageFailure
from engine.messages import Message
from engine.progress import SILENT, Progress

_IN_PLACE = "in-place"  # an empty file, so that files still stay in place after the catalogue was lost or restored


class Writer:
    """Holds the lock and the catalogue, which the parts of a corpus share, until it is closed."""

    def __init__(self, folder: Path, read_only: bool) -> None:
        self.folder, self.root, self.revisions = folder, disk.long_path(folder), Revisions()
        with ExitStack() as resources:
            self.store = resources.enter_context(closing(Store(folder, read_only)))
            self.catalogue = resources.enter_context(closing(self.store.open_catalogue()))
            self.index = Index(self.catalogue)
            self.log = ChangeLog(self.catalogue, self.index)
            self.journal = Journal(self.root, self.catalogue)
            self._needs_backup = self.store.crashed and self.catalogue.holds_work()
            self.reload()
            if (self.store.folder / OWN).exists():
                self._carry_over()
            if (self.store.folder / _IN_PLACE).exists() and not self.index.in_place:
                self.run(Plan(settings={"in_place": (None, 1)}), lambda _: None, SILENT)
            self._is_open = True
            self._resources = resources.pop_all()

    def close(self) -> None:
        with self._resources:
            if self._is_open and not self._unsettled:
                self._is_open = False
                self.store.finish(self.catalogue, back_up=self._needs_backup)

    def _carry_over(self) -> None:
        """Give a renewed copy of a read-only corpus's catalogue the decisions that were made in the last one."""
        with closing(Catalogue(self.store.folder / OWN)) as own, in_bulk():
            carrier = Carrier(self.root, self.catalogue, self.index, own)
            known = self.log.with_status(DONE, UNDONE, ABANDONED)
            carrier.carry_own_changes({(change.id, change.time) for change in known})
        self.apply_to_documents(carrier.plan, "carry-over")
        with disk.explained(self.store.folder):
            self.store.set_aside("earlier", OWN)

    @contextmanager
    def planning(self, notes: Notes = NO_NOTES) -> Iterator[Reorganiser]:
        self.settle()
        planner = Reorganiser(self.root, self.catalogue, self.index)
        planner.plan.notes.update(notes)
        with disk.explained(self.folder), in_bulk():
            yield planner

    @contextmanager
    def staging(self, needed: bool = True) -> Iterator[None]:
        """For a change that copies files in."""
        if needed:
            self._require_writable()
        try:
            yield
        finally:
            if needed:
                disk.clear_incoming(self.root)

    def apply(
        self, plan: Plan, kind: str, details: dict[str, Any], progress: Progress = SILENT, reverts: int | None = None
    ) -> Change:
        if not (plan.edits or plan.made or plan.removed or plan.settings):
            return Change(0, datetime.now().astimezone(), Message("Nothing needed changing."), ())
        change = self.log.new_row(kind, details, reverts)
        self.run(plan, partial(self.log.add, change, plan), progress)
        return change.change((old.key for old, _ in plan.edits), undone=False)

    def apply_to_documents(self, plan: Plan, kind: str, progress: Progress = SILENT) -> Change:
        """Apply a plan whose description names the documents that it touches."""
        return self.apply(plan, kind, {"what": what(plan)}, progress)

    def set_setting(self, name: str, value: Any) -> None:
        """Any JSON value, or None for the default. This is not a step in the history."""
        with self.planning() as planner:
            planner.set_settings({name: value})
            if planner.plan.settings:
                self.run(planner.plan, lambda _: None, SILENT)

    def reload(self) -> None:
        self._unsettled = True
        self.settle()

    def run(self, plan: Plan, record: Callable[[list[SameEdit]], None], progress: Progress) -> None:
        """`record` writes the history, in the transaction that stores the result."""
        settings = {name: new for name, (_, new) in plan.settings.items()}

        def store() -> None:
            self.catalogue.add_versions(plan.versions)
            progress.check()
            updates = self.index.save(plan.edits)
            progress.check()
            self.catalogue.save_settings(settings)
            record(updates)

        with disk.explained(self.folder):
            if steps := self.journal.steps(plan):
                self._require_writable()
            self._needs_backup = True
            with self.unsettled_by_failure():
                self.journal.run(steps, store, progress)
        self.follow(plan.edits, settings, self.journal.folders_after(plan, self.index.disk_folders))

    def follow(self, edits: Sequence[Edit], settings: dict[str, Any], folders: set[str] | None) -> None:
        self._unsettled = True  # until memory agrees with the catalogue again
        with suppress(ClassmarkError), in_bulk():  # the change is stored, and must not be reported as failed
            is_sweeping = self.index.update(edits, settings, folders)
            self._unsettled = False
            self.revisions.touch(None if is_sweeping else (old.key for old, _ in edits))
        if self._unsettled:
            self.settle()
        if "in_place" in settings:
            with suppress(OSError):
                marker = self.store.folder / _IN_PLACE
                marker.touch() if self.index.in_place else marker.unlink()

    @contextmanager
    def unsettled_by_failure(self) -> Iterator[None]:
        try:
            yield
        except BaseException:
            self._unsettled = True
            with suppress(ClassmarkError):
                self.settle()
            raise

    def _require_writable(self) -> None:
        if self.store.read_only:
            raise StorageFailure(
                Message(
                    "This corpus is read-only, so files cannot be moved or added. "
                    "Classify it in place, or work on a copy."
                )
            )

    def settle(self) -> None:
        """After opening or a failure: take back unfinished steps, and trust only what the catalogue says."""
        self.store.check_connected()
        if not self._unsettled:
            return
        if not self.store.read_only:
            with disk.explained(self.folder):
                self.journal.recover()
            disk.clear_incoming(self.root)
        try:
            self.index.load()
        except InvalidInput as error:
            raise damaged() from error
        self._unsettled = False
        self.revisions.touch()


def what(plan: Plan) -> str | int:
    """The name of the one document that a plan touches, or how many there are."""
    if len(plan.edits) != 1:
        return len(plan.edits)
    row = min(plan.edits[0], key=lambda side: side.place)
    return row.name
