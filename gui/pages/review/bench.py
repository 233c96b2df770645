"""One mode of the review: its queue, the document being read, and what the keys do to it."""

from collections.abc import Callable, Collection
from functools import partial
from heapq import nlargest

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QPushButton, QStackedWidget, QWidget

from engine.corpus.documents import Change
from engine.errors import Cancelled, ClassmarkError, NotEnoughExamples
from gui.actions import Commands
from gui.language import say, tr
from gui.pages.corpus.edits import Edits
from gui.pages.review.bulk import BulkDialog
from gui.pages.review.calls import Case, Dossier, Mode, Survey
from gui.pages.review.document import DocumentCard
from gui.pages.review.empty import Nothing
from gui.pages.review.feed import Feed
from gui.pages.review.keys import Keys
from gui.pages.review.lineup import Lineup
from gui.pages.review.queue import ClassFilter, QueueList
from gui.pages.review.reasons import NUMBERED, Reasons
from gui.preferences import keep_sizes
from gui.session import Call, Session
from gui.widgets.labels import ElidedLabel
from gui.widgets.layouts import column, panel, splitter


class Bench(QWidget):
    updated = Signal()  # the survey, or the document being read
    returned = Signal()  # a decision was undone, or failed

    def __init__(self, session: Session, mode: Mode) -> None:
        super().__init__()
        self._session, self.mode = session, mode
        self.lineup = Lineup(session)
        self.feed = Feed(self, session, mode, self.lineup)
        self.survey: Survey | None = None
        self.shown: Dossier | None = None  # it stays as it is until the reviewer leaves it
        self._error: ClassmarkError | None = None
        self._hold = True
        self._overtaken = False  # the labels were changed on another page
        self._chosen_classes: dict[str, None] = {}  # in the order of first use, so that their numbers stay
        self.filter, self.queue = ClassFilter(session), QueueList(session)
        self.card, self.reasons = DocumentCard(session), Reasons(session)
        self.nothing = Nothing(session, retry=self.refresh, widen=self.filter.narrow)
        self._tally = ElidedLabel(size="small", tone="muted")
        panes = splitter((panel(column(self.filter, self.queue, self._tally)), 22), (self.card, 49), (self.reasons, 29))
        keep_sizes(panes, "review")
        self._stack = QStackedWidget()
        self._stack.addWidget(self.nothing)
        self._stack.addWidget(panes)
        self.setLayout(column(self._stack))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.filter.setVisible(mode is Mode.DOUBTS)
        self._keys = Keys(self, self._press, self.queue, self.card.marked.text)
        self.feed.surveyed.connect(self._take_survey)
        self.feed.failed.connect(self._take_error)
        self.feed.investigated.connect(self._show)
        self.filter.narrowed.connect(self._narrow)
        self.queue.chosen.connect(self._go_to)
        self.card.pressed.connect(self.do)
        self.card.open.clicked.connect(partial(self._command, "open_document"))
        self.reasons.picked.connect(self._file_under)
        self.reasons.find_pressed.connect(partial(self.do, "find"))
        self.reasons.finder_closed.connect(self.queue.setFocus)
        session.changed.connect(self._follow)
        session.documents.fetched.connect(self._show)

    def refresh(self) -> None:
        self._error = None
        if not self._session.classes.keys() >= set(self.feed.classes):  # renamed or merged
            self.filter.narrow()
        else:
            self.feed.survey()
        self._show()

    def discard_results(self) -> None:
        self.feed.stop()
        self.feed.forget()
        self.feed.ready, self.survey = False, None
        self.lineup.rank([], hold=False)
        self._show()

    def commands(self) -> Commands:
        if self.shown is None:
            return {}
        actions = self._actions()
        names = {"move": "find", "confirm": "keep", "exclude": "exclude", "similar": "similar"}
        return self._file_commands() | {it: partial(self.do, name) for it, name in names.items() if name in actions}

    def do(self, name: str) -> None:
        if action := self._actions().get(name):
            action()

    def accept_many(self) -> None:
        dialog = BulkDialog(self.window(), self._session, self.lineup, self.feed.classes)
        dialog.agreed.connect(self._accept_all)
        dialog.open()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Take the keys that the focused part has no use for."""
        if not self._keys.take(event):
            super().keyPressEvent(event)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self.feed.look_ahead()

    # What the reviewer does

    def _actions(self) -> dict[str, Callable[[], object]]:
        actions: dict[str, Callable[[], object]] = {"undo": self._undo} if self.lineup.can_undo else {}
        if self.lineup.current:
            actions["skip"] = self._skip
        if self.shown is None:
            return actions
        case = self.shown.case
        actions |= {
            "exclude": partial(self._decide, lambda workspace, _: workspace.corpus.exclude([case.key])),
            "similar": self.reasons.similar.read,
        }
        if case.document.label is not None:
            actions["keep"] = partial(self._file_under, case.document.label)
        if self.can_move(case):
            actions["find"] = self._find
        if case.suggested and (self.can_move(case) or case.suggested == case.document.label):
            actions["accept"] = partial(self._file_under, case.suggested)
        return actions

    def _likeliest_action(self, actions: Collection[str]) -> str | None:
        """The button to highlight, which Enter presses. A suggestion that cannot be taken leaves none."""
        if self.shown is None:
            return None
        case = self.shown.case
        if case.suggested is None:
            name = "find"
        else:
            name = "keep" if self.mode is Mode.DOUBTS and (case.chance or 0) < 0.5 else "accept"
        return name if name in actions else None

    def can_move(self, case: Case) -> bool:
        return not self._session.read_only or case.document.source is not None

    def _press(self, name: str, event: QKeyEvent) -> None:
        if name == "choose":
            self.reasons.choose(event.key() - Qt.Key.Key_1)
        elif name == "scroll":
            self.card.marked.text.turn_page(event)
        elif name == "highlighted":
            self._press_highlighted()
        elif name == "accept" and self.shown and not self.shown.case.suggested:
            self.do("find")
        else:
            self.do(name)

    def _press_highlighted(self) -> None:
        for button in self.findChildren(QPushButton):
            if button.isVisible() and button.property("role") == "primary":
                button.click()
                return

    def _find(self) -> None:
        self.reasons.close_finder()
        self.reasons.open_finder()

    def _file_under(self, label: str) -> None:
        if self.shown is None:
            return
        case = self.shown.case
        if label == case.document.label:
            self._decide(lambda workspace, _: workspace.corpus.confirm([case.key]))
        elif self.can_move(case):
            self._chosen_classes[label] = None
            self._decide(lambda workspace, progress: workspace.corpus.relabel({case.key: label}, progress))
        else:
            self._session.notify(tr("This folder is read-only, so files cannot be moved."))

    def _decide(self, change: Call[Change]) -> None:
        if self.shown and self.card.seen:
            self._send([self.shown.case], change)

    def _accept_all(self, cases: list[Case]) -> None:
        labels = {case.key: case.suggested for case in cases}
        self._send(cases, lambda workspace, progress: workspace.corpus.relabel(labels, progress))

    def _send(self, cases: list[Case], change: Call[Change]) -> None:
        def arrive(outcome: Change | ClassmarkError) -> None:
            if self.lineup.arrive(cases):
                self.returned.emit()
            self._show()

        self.lineup.send_off(cases)
        self._session.change(change, done=arrive, failed=arrive)
        self._show()

    def _skip(self) -> None:
        if len(self.lineup.cases) == 1:
            self._session.notify(tr("This is the last document in the list."))
            return
        self.lineup.skip()
        if self.lineup.cases[self.lineup.place].key in self.lineup.skipped:
            self.feed.survey()  # for the cases beyond those listed
        self._show()

    def _undo(self) -> None:
        if self.lineup.unskip():
            self._show()
        else:
            self._session.undo()

    def _go_to(self, place: int) -> None:
        self.lineup.place = place
        self._show()

    def _narrow(self, classes: tuple[str, ...]) -> None:
        self._hold = False
        self.feed.narrow(classes)
        if self.isVisible():
            self.setFocus()

    def _file_commands(self) -> dict[str, Callable[[], object]]:
        document = self.shown and self._session.documents.get(self.shown.case.key)
        edits = Edits(self, self._session, lambda _: None).for_documents([document.key] if document else [])
        return {name: edits[name] for name in ("open_document", "reveal") if name in edits}

    def _command(self, name: str, checked: bool = False) -> None:
        if command := self._file_commands().get(name):
            command()

    # What the worker reports

    def _take_survey(self, survey: Survey) -> None:
        self.survey, self._error = survey, None
        self._session.documents.update({case.key: case.document for case in survey.cases})
        self.lineup.rank(survey.cases, self._hold, renew=self._overtaken)
        if self._overtaken:
            self.feed.forget()
            self.shown = None
        self._hold, self._overtaken = True, False
        self.filter.show_pairs(survey.outlook.pairs if survey.outlook else {})
        self._show()

    def _take_error(self, error: ClassmarkError) -> None:
        if isinstance(error, NotEnoughExamples):  # the last fit is of examples that are no longer there
            self.survey = self.survey and Survey([], None, self.survey.to_label)
            if self.mode is Mode.DOUBTS:
                self.lineup.rank([], hold=False)
        elif self.lineup.current is None:
            self._error = error
        elif not isinstance(error, Cancelled):
            self._session.notify(say(error.message))
        self._show()

    def _follow(self) -> None:
        if self.lineup.follow(self._session.changed_keys):
            self.returned.emit()
        elif self._session.changed_keys and self.shown and not self.isVisible():
            self._overtaken = True
        listed = {it.label for it in self.reasons.choices.table.rows}
        if self.shown and not self.lineup.on_the_way and not listed <= self._session.classes.keys():
            self.reasons.show_dossier(self.shown, self._spare_classes())
        self._show()

    def _show(self) -> None:
        case, before = self.lineup.current, self.shown
        if not (case and before and before.case.key == case.key and self.feed.holds(before)):
            self.reasons.close_finder()
            self.shown = self.feed.dossier(case) if case else None
            if self.shown:
                self.lineup.cases[self.lineup.place] = self.shown.case
                self.card.show_dossier(self.mode, self.shown)
                self.reasons.show_dossier(self.shown, self._spare_classes())
            elif case:
                problem = self.feed.problems.get(case.key)
                self.card.await_text(self.mode, case, say(problem.message) if problem else tr("Fetching the text…"))
                self.reasons.clear()
        self.queue.show_lineup(self.lineup)
        taken = self.lineup.verdicts()
        self._tally.setText(
            tr("So far: {taken:,} accepted, {refused:,} refused", taken=sum(taken), refused=taken.count(False))
        )
        self._tally.setVisible(bool(taken))
        actions = self._actions()
        highlighted = self._likeliest_action(actions)
        self.card.offer(actions, highlighted)
        self.reasons.find_button.offer("find" in actions, highlighted == "find")
        if case is None:
            survey = self.survey if self.feed.settled else None
            self.nothing.explain(self.mode, survey, bool(self.feed.classes), self._error)
        self._turn_to(case is not None)
        if self.isVisible():
            self.feed.look_ahead()
        self.updated.emit()

    def _turn_to(self, working: bool) -> None:
        if working != bool(self._stack.currentIndex()):
            focused = self.window().focusWidget()
            had_focus = focused is self or (focused is not None and self.isAncestorOf(focused))
            self._stack.setCurrentIndex(working)
            self.setFocusProxy(self.queue if working else None)  # type: ignore[arg-type]
            if had_focus:
                self.setFocus()

    def _spare_classes(self) -> list[str]:
        if self.mode is Mode.DOUBTS:
            return []
        sizes, on_the_way = self._session.classes, self.lineup.on_the_way
        chosen = [it for it in self._chosen_classes if sizes.get(it) or on_the_way]
        return [*chosen, *nlargest(NUMBERED, sizes, key=sizes.__getitem__)]
