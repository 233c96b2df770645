"""One mode of the review: its queue, the document being read, and what the keys do to it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from heapq import nlargest

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QPushButton, QStackedWidget, QWidget

from engine.audit.items import CLASS_KINDS, SUBJECT_KINDS, ItemDetails, Mode, QueueRequest, ReviewItem
from engine.corpus.documents import Change
from engine.errors import Cancelled, ClassmarkError
from gui.actions import Commands
from gui.language import say, tr
from gui.pages.corpus.edits import Edits
from gui.pages.review.bulk import BulkDialog
from gui.pages.review.document import DocumentCard
from gui.pages.review.empty import EmptyReview
from gui.pages.review.evidence_pane import NUMBERED, EvidencePane
from gui.pages.review.filters import ClassFilter, KindFilter
from gui.pages.review.keys import Keys
from gui.pages.review.numbers import NumbersDialog
from gui.pages.review.prefetcher import Prefetcher
from gui.pages.review.queue import ReviewQueue
from gui.pages.review.queue_view import QueueView
from gui.preferences import keep_sizes
from gui.session import Call, Session
from gui.widgets.class_picker import pick_heading
from gui.widgets.layouts import column, panel, splitter


class ReviewPane(QWidget):
    updated = Signal()  # the queue's state, or the document being read

    def __init__(self, session: Session, mode: Mode) -> None:
        super().__init__()
        self._session, self.mode = session, mode
        self.queue = ReviewQueue()
        kinds = SUBJECT_KINDS if mode is Mode.SUBJECTS else CLASS_KINDS
        self.prefetcher = Prefetcher(self, session, QueueRequest(mode, kind=kinds[0]), self.queue)
        self.shown: ItemDetails | None = None
        self._error: ClassmarkError | None = None
        self._chosen_classes: dict[str, None] = {}  # in the order of first use, so that their numbers stay
        self.kinds, self.filter, self.view = KindFilter(kinds), ClassFilter(session), QueueView(session)
        self.card, self.evidence = DocumentCard(session), EvidencePane(session, mode)
        self.empty = EmptyReview(session, retry=self.refresh, widen=self.filter.narrow, check=self._start_spot_check)
        panes = splitter((panel(column(self.filter, self.view)), 23), (self.card, 49), (self.evidence, 28))
        keep_sizes(panes, "review")
        self._stack = QStackedWidget()
        self._stack.addWidget(self.empty)
        self._stack.addWidget(panes)
        self.setLayout(column(self.kinds, self._stack, grow=self._stack))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.filter.setVisible(mode is Mode.DOUBTS)
        self._keys = Keys(self, self._press, self.view, self.card.marked.text, self.card.fields)
        self.prefetcher.updated.connect(self._show)
        self.prefetcher.failed.connect(self._take_error)
        self.filter.narrowed.connect(self._narrow)
        self.kinds.narrowed.connect(self._narrow)
        self.view.chosen.connect(self._go_to)
        self.card.pressed.connect(self.do)
        self.card.open.clicked.connect(partial(self._command, "open_document"))
        self.evidence.picked.connect(self._choose)
        self.evidence.pressed.connect(self.do)
        self.evidence.finder_closed.connect(self.view.setFocus)

    def refresh(self) -> None:
        self._error = None
        self.prefetcher.refresh()
        self._show()

    def discard_results(self) -> None:
        self.prefetcher.discard()
        if self.filter.classes:
            self.filter.narrow()
        self._show()

    def commands(self) -> Commands:
        if self.shown is None:
            return {}
        actions = self._actions()
        names = {"move": "find", "confirm": "keep", "exclude": "exclude", "similar": "similar"}
        own = {command: partial(self.do, name) for command, name in names.items() if name in actions}
        return self._file_commands() | own

    def do(self, name: str) -> None:
        if action := self._actions().get(name):
            action()

    def can_relabel(self, item: ReviewItem) -> bool:
        return self._session.overview.can_relabel_files or item.document.source is not None

    def accept_many(self) -> None:
        dialog = BulkDialog(self.window(), self._session, self.filter.classes, self.queue.skipped)
        dialog.agreed.connect(self._accept_unread)
        dialog.sampled.connect(self._read_first)
        dialog.open()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Take the keys that the focused part has no use for."""
        if not self._keys.take(event):
            super().keyPressEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.prefetcher.look_ahead()

    # What the reviewer does

    def _actions(self) -> dict[str, Callable[[], object]]:
        actions: dict[str, Callable[[], object]] = {"undo": self._undo} if self.queue.can_undo else {}
        if self.queue.current:
            actions["skip"] = self._skip
        if self.shown is None:
            return actions
        item, mode = self.shown.item, self.mode
        actions["similar"] = self.evidence.similar.read
        if item.heading:
            actions["accept"] = partial(self._decide, lambda workspace, _: workspace.review.decide_heading(item, True))
            actions["keep"] = partial(self._decide, lambda workspace, _: workspace.review.decide_heading(item, False))
            actions["find"] = partial(
                pick_heading, self.window(), self._session, tr("Another heading"), self._choose_heading
            )
            return actions
        actions["exclude"] = partial(self._decide, lambda workspace, _: workspace.review.exclude(item, mode))
        if item.document.source is not None:
            actions["numbers"] = self._edit_numbers
        if item.label is not None:
            actions["keep"] = partial(self._choose, item.label)
        if self.can_relabel(item):
            actions["find"] = self.evidence.open_finder
        if item.suggested and (self.can_relabel(item) or item.suggested == item.label):
            actions["accept"] = partial(
                self._decide, lambda workspace, progress: workspace.review.accept(item, mode, progress)
            )
        return actions

    def _press(self, name: str, event: QKeyEvent) -> None:
        if name == "choose":
            self.evidence.choose(event.key() - Qt.Key.Key_1)
        elif name == "scroll":
            self.card.marked.text.turn_page(event)
        elif name == "highlighted":
            self._press_highlighted()
        elif name == "accept" and self.shown and self.shown.item.kind is None and not self.shown.item.suggested:
            self.do("find")
        else:
            self.do(name)

    def _press_highlighted(self) -> None:
        for button in self.findChildren(QPushButton):
            if button.isVisible() and button.property("role") == "primary":
                button.click()
                return

    def _choose(self, label: str) -> None:
        if self.shown is None:
            return
        item, mode = self.shown.item, self.mode
        if label == item.label or self.can_relabel(item):
            self._chosen_classes[label] = None
            self._decide(lambda workspace, progress: workspace.review.choose(item, mode, label, progress))
        else:
            self._session.notify(tr("This folder is read-only, so files cannot be moved."))

    def _choose_heading(self, heading: str) -> None:
        if self.shown:
            item = self.shown.item
            self._decide(lambda workspace, _: workspace.review.replace_heading(item, heading))

    def _edit_numbers(self) -> None:
        assert self.shown
        item, mode = self.shown.item, self.mode

        def save(labels: list[str]) -> None:
            self.prefetcher.send([item], lambda workspace, _: workspace.review.set_classes(item, mode, labels))
            self._show()

        NumbersDialog(self.window(), self._session, item, save).open()

    def _decide(self, change: Call[Change]) -> None:
        if self.shown and self.card.seen:
            self.prefetcher.send([self.shown.item], change)
            self._show()

    def _accept_unread(self, items: list[ReviewItem]) -> None:
        self.prefetcher.send(items, lambda workspace, progress: workspace.review.accept_unread(items, progress))
        self._show()

    def _read_first(self, items: list[ReviewItem]) -> None:
        self.queue.pin(items)
        self._show()

    def _start_spot_check(self) -> None:
        self._session.run(
            lambda workspace, progress: workspace.review.start_spot_check(progress), failed=self._take_error
        )
        self.discard_results()

    def _skip(self) -> None:
        if len(self.queue.items) == 1:
            self._session.notify(tr("This is the last document in the list."))
            return
        self.queue.skip()
        if self.queue.items[self.queue.position].key in self.queue.skipped:
            self.prefetcher.refresh()  # for the items beyond those listed
        self._show()

    def _undo(self) -> None:
        if self.queue.unskip():
            self._show()
        else:
            self.prefetcher.send((), lambda workspace, progress: workspace.corpus.undo(progress))

    def _go_to(self, position: int) -> None:
        self.queue.position = position
        self._show()

    def _narrow(self) -> None:
        self.prefetcher.narrow(replace(self.prefetcher.request, classes=self.filter.classes, kind=self.kinds.kind))
        if self.isVisible():
            self.setFocus()

    def _file_commands(self) -> dict[str, Callable[[], object]]:
        keys = [self.shown.item.key] if self.shown else []
        edits = Edits(self, self._session, lambda _: None).for_documents(keys)
        return {name: edits[name] for name in ("open_document", "reveal") if name in edits}

    def _command(self, name: str, checked: bool = False) -> None:
        if command := self._file_commands().get(name):
            command()

    # What is shown

    def _take_error(self, error: ClassmarkError) -> None:
        if self.queue.current is None:
            self._error = error
        elif not isinstance(error, Cancelled):
            self._session.notify(say(error.message))
        self._show()

    def _show(self) -> None:
        item, state = self.queue.current, self.prefetcher.state
        self._show_item(item)
        self.view.show_queue(self.queue)
        if state and self.mode in (Mode.DOUBTS, Mode.SUBJECTS):
            self.filter.show_pairs(state.pairs)
            self.kinds.show_counts(state.flagged)
        actions, highlighted = self._actions(), _likeliest_action(item)
        self.card.offer(actions, highlighted)
        self.evidence.find_button.offer("find" in actions, highlighted == "find")
        self.evidence.numbers_button.setVisible("numbers" in actions)
        if item is None:
            self.empty.explain(self.prefetcher.request, state if self.prefetcher.settled else None, self._error)
        self._turn_to(item is not None)
        if self.isVisible():
            self.prefetcher.look_ahead()
        self.updated.emit()

    def _show_item(self, item: ReviewItem | None) -> None:
        before, self.shown = self.shown, self.prefetcher.details(item) if item else None
        if not (before and before.item == item):
            self.evidence.close_finder()
        if self.shown and self.shown is not before:
            self.card.show_details(self.shown)
        if self.shown and (self.shown is not before or self._lists_a_lost_class()):
            self.evidence.show_details(self.shown, self._spare_classes())
        elif item and not self.shown:
            problem = self.prefetcher.problems.get(item.key)
            self.card.await_text(item, say(problem.message) if problem else tr("Fetching the text…"))
            self.evidence.clear()

    def _lists_a_lost_class(self) -> bool:
        listed = {choice.label for choice in self.evidence.choices.table.rows}
        is_by_class = self.shown and not self.shown.whole_numbers
        return bool(is_by_class) and not self.queue.pending and not listed <= self._session.classes.keys()

    def _turn_to(self, working: bool) -> None:
        if working != bool(self._stack.currentIndex()):
            focused = self.window().focusWidget()
            had_focus = focused is self or (focused is not None and self.isAncestorOf(focused))
            self._stack.setCurrentIndex(working)
            self.setFocusProxy(self.view if working else None)  # type: ignore[arg-type]
            if had_focus:
                self.setFocus()

    def _spare_classes(self) -> list[str]:
        if self.mode is not Mode.LABELLING:
            return []
        sizes = self._session.classes
        chosen = [label for label in self._chosen_classes if sizes.get(label) or self.queue.pending]
        return [*chosen, *nlargest(NUMBERED, sizes, key=sizes.__getitem__)]


def _likeliest_action(item: ReviewItem | None) -> str:
    """Name the button to highlight, which Enter presses."""
    if item is None or not (item.suggested or item.heading):
        return "find"
    return "accept" if item.favours_suggestion else "keep"
