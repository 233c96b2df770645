"""Opening, scanning, applying plans and undoing them: all that the changes of `Corpus` stand on."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from dataclasses import replace
from datetime import datetime
from pathlib import Path
from typing import Any, Self

from engine.corpus import disk
from engine.corpus.catalogue import damaged
from engine.corpus.digests import digest_files
from engine.corpus.documents import Change
from engine.corpus.history import DONE, UNDONE, ChangeRow
from engine.corpus.journal import Journal, Plan
from engine.corpus.names import name_of, shown
from engine.corpus.reconciling import reconcile
from engine.corpus.replaying import Replayer
from engine.corpus.rows import Edit, in_bulk
from engine.corpus.scanning import Fingerprint, PassedOver, list_folder
from engine.corpus.store import Store
from engine.corpus.view import CorpusView
from engine.errors import ClassmarkError, InvalidInput, NotFound, StorageFailure
from engine.messages import Message
from engine.progress import SILENT, Progress

DOWNLOAD_ONLINE_FILES = "download_online_files"  # a setting

_IN_PLACE = "in-place"  # an empty file, so that files still stay in place after the catalogue was lost or restored


class JournalledCorpus(CorpusView):
    def __init__(self, folder: Path, read_only: bool) -> None:
        self.passed_over: list[PassedOver] = []  # by the last scan
        with ExitStack() as resources:
            self._store = resources.enter_context(closing(Store(folder, read_only)))
            super().__init__(folder, resources.enter_context(closing(self._store.open_catalogue())))
            self.read_only = self._store.read_only
            self.store_folder = self._store.folder
            self.cache_folder = self.store_folder / "cache"
            self._journal = Journal(self._root, self._catalogue)
            self._needs_backup = self._store.crashed and self._catalogue.holds_work()
            self._unsettled = True
            self._settle()
            if (self.store_folder / _IN_PLACE).exists() and not self.in_place:
                self._run(Plan(settings={"in_place": (None, 1)}), lambda: None, SILENT)
            with suppress(OSError):
                self.cache_folder.mkdir(exist_ok=True)
            self._is_open = True
            self._resources = resources.pop_all()

    def close(self) -> None:
        with self._resources:
            if self._is_open and not self._unsettled:
                self._is_open = False
                self._store.finish(self._catalogue, back_up=self._needs_backup)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()

    @property
    def can_relabel_files(self) -> bool:
        return self.in_place or not self.read_only

    def scan(self, fingerprint: Fingerprint = digest_files, progress: Progress = SILENT) -> None:
        """Pick up what was changed in a file manager. `fingerprint` is called once if any file is new or changed."""
        self._settle()
        index, listing = self._index, list_folder(self.folder, progress)

        def digests_of(paths: list[str]) -> Sequence[str | None]:
            return fingerprint(disk.full_paths(self._root, paths))

        found = reconcile(listing, index, digests_of, bool(index.settings.get(DOWNLOAD_ONLINE_FILES)))
        self._store.check_connected()
        self.passed_over = listing.passed_over(found.not_downloaded)
        folders = listing.folders | listing.unseen(index.disk_folders)
        if found.edits:
            with self._unsettled_by_failure(), self._catalogue.transaction(durable=self._catalogue.holds_work()):
                index.save(found.edits)
                if found.renamed_folders:
                    self._history.follow_folders(found.renamed)
        if found.edits or folders != index.disk_folders:
            self._follow(found.edits, {}, folders)

    def undo(self, progress: Progress = SILENT) -> Change:
        self._settle()
        if (change := self._history.to_undo()) is None:
            raise NotFound(Message("There is nothing to undo."))
        return self._replay(change, True, progress)

    def redo(self, progress: Progress = SILENT) -> Change:
        self._settle()
        if (change := self._history.to_redo()) is None:
            raise NotFound(Message("There is nothing to redo."))
        return self._replay(change, False, progress)

    def revert(self, change_id: int, keys: Collection[int] | None = None, progress: Progress = SILENT) -> Change:
        """Take back any earlier change, or its decisions on some documents. This is itself an undoable change."""
        self._settle()
        change = self._history.row(change_id)
        replayer = self._replayer(change, progress)
        replayer.revert(change, keys)
        plan = replayer.plan
        if keys is not None or change.reverts is not None:
            made = self._apply(plan, "revert-part", {"what": what(plan)}, progress, change_id)
        else:
            made = self._apply(plan, "revert", {"kind": change.kind, "details": change.details}, progress, change_id)
        return replace(made, left_alone=tuple(replayer.left_alone.values()))

    def _replayer(self, change: ChangeRow, progress: Progress) -> Replayer:
        replayer = Replayer(self._root, self._catalogue, self._index, self._history)
        if replayer.is_disk_ahead(change):
            self.scan(progress=progress)
        return replayer

    def _replay(self, change: ChangeRow, backwards: bool, progress: Progress) -> Change:
        replayer = self._replayer(change, progress)
        with in_bulk():
            replayer.replay(change, backwards)
        plan, left_alone = replayer.plan, replayer.left_alone
        self._run(plan, lambda: self._history.mark(change, UNDONE if backwards else DONE, left_alone), progress)
        return change.change((old.key for old, _ in plan.edits), backwards, left_alone.values())

    def _apply(
        self, plan: Plan, kind: str, details: dict[str, Any], progress: Progress = SILENT, reverts: int | None = None
    ) -> Change:
        if not (plan.edits or plan.made or plan.removed or plan.settings):
            return Change(0, datetime.now().astimezone(), Message("Nothing needed changing."), ())
        change = self._history.new_row(kind, details, reverts)
        self._run(plan, lambda: self._history.add(change, plan), progress)
        return change.change((old.key for old, _ in plan.edits), undone=False)

    def _run(self, plan: Plan, record: Callable[[], None], progress: Progress) -> None:
        """`record` writes the history, in the transaction that stores the result."""
        settings = {name: new for name, (_, new) in plan.settings.items()}

        def store() -> None:
            self._catalogue.add_versions(plan.versions)
            progress.check()
            self._index.save(plan.edits)
            progress.check()
            self._catalogue.save_settings(settings)
            record()

        with disk.explained(self.folder):
            if steps := self._journal.steps(plan):
                self._require_writable()
            self._needs_backup = True
            with self._unsettled_by_failure():
                self._journal.run(steps, store, progress)
        self._follow(plan.edits, settings, self._journal.folders_after(plan, self._index.disk_folders))

    def _follow(self, edits: Sequence[Edit], settings: dict[str, Any], folders: set[str] | None) -> None:
        self._unsettled = True  # until memory agrees with the catalogue again
        with suppress(ClassmarkError), in_bulk():  # the change is stored, and must not be reported as failed
            is_sweeping = self._index.update(edits, settings, folders)
            self._unsettled = False
            self.touch(None if is_sweeping else (old.key for old, _ in edits))
        if self._unsettled:
            self._settle()
        if "in_place" in settings:
            with suppress(OSError):
                marker = self.store_folder / _IN_PLACE
                marker.touch() if self.in_place else marker.unlink()

    @contextmanager
    def _unsettled_by_failure(self) -> Iterator[None]:
        try:
            yield
        except BaseException:
            self._unsettled = True
            with suppress(ClassmarkError):
                self._settle()
            raise

    def _require_writable(self) -> None:
        if self.read_only:
            raise StorageFailure(
                Message(
                    "This corpus is read-only, so files cannot be moved or added. "
                    "Classify it in place, or work on a copy."
                )
            )

    def _settle(self) -> None:
        """After opening or a failure: take back unfinished steps, and trust only what the catalogue says."""
        self._store.check_connected()
        if not self._unsettled:
            return
        if not self.read_only:
            with disk.explained(self.folder):
                self._journal.recover()
            disk.clear_incoming(self._root)
        try:
            self._index.load()
        except InvalidInput as error:
            raise damaged() from error
        self._unsettled = False
        self.touch()


def what(plan: Plan) -> str | int:
    """The name of the one document that a plan touches, or how many there are."""
    if len(plan.edits) != 1:
        return len(plan.edits)
    row = min(plan.edits[0], key=lambda side: side.place)
    return shown(name_of(row.id)) if row.source is None else row.title or row.id
