"""The Review page, with a tab for each mode."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedWidget, QTabBar

from engine.audit.items import Kind, Mode, QueueState
from gui.actions import Commands
from gui.language import tr
from gui.pages.base import Page
from gui.pages.corpus.history import HistoryDialog
from gui.pages.review.keys import SHEET
from gui.pages.review.pane import ReviewPane
from gui.pages.review.wording import advice, spot_check_result
from gui.session import Session
from gui.widgets.banner import Banner
from gui.widgets.buttons import button
from gui.widgets.header import PageHeader
from gui.widgets.layouts import row

_MODES = list(Mode)


class ReviewPage(Page):
    KEYS = SHEET

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._offered: object = None
        self._many = button(tr("Accept many…"), lambda: self.pane.accept_many(), "check-circle")
        history = button(tr("History"), lambda: HistoryDialog(self, session).open(), "history")
        self._rest = button(tr("Classify the rest"), session.unlabelled_requested.emit, "classify")
        self._rest.setToolTip(tr("Let the trained model suggest a class for each unlabelled file."))
        self.header = PageHeader(tr("Review"), "", self._many, self._rest, history)
        self.tabs = QTabBar()
        self.tabs.setAccessibleName(tr("What to review"))
        self.tabs.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # a click leaves the keyboard with the queue
        self.tabs.setExpanding(False)
        self.tabs.setUsesScrollButtons(False)
        self._train = button(tr("Go to Train"), lambda: session.show_page("train"), role="link")
        self.advice, read_only = Banner(self._train), Banner()
        self._stack = QStackedWidget()
        self._panes: dict[Mode, ReviewPane] = {}
        titles = {
            Mode.DOUBTS: tr("Doubtful labels"),
            Mode.LABELLING: tr("To label"),
            Mode.SUBJECTS: tr("Subjects"),
            Mode.SPOT_CHECK: tr("Spot check"),
        }
        for mode in _MODES:
            self.tabs.addTab(titles[mode])
        self.body.setSpacing(10)
        self.body.addWidget(self.header)
        self.body.addWidget(read_only)
        line = row(self.tabs, self.advice, gap=16, grow=self.advice)
        line.setAlignment(self.tabs, Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        self.body.addLayout(line)
        self.body.addWidget(self._stack, 1)
        if not session.overview.can_relabel_files and session.overview.has_files:
            read_only.say(tr("This folder is read-only. You can keep and exclude documents, but not move files."))
        self._show_pane(Mode.DOUBTS)
        self.tabs.currentChanged.connect(self._switch)
        session.run(lambda workspace, _: workspace.review.first_mode(), self._begin_with, quiet=True)

    def refresh(self) -> None:
        self.tabs.setTabVisible(_MODES.index(Mode.SUBJECTS), self.session.overview.has_subjects)
        self.pane.refresh()

    def discard_results(self) -> None:
        for pane in self._panes.values():
            pane.discard_results()

    def commands(self) -> Commands:
        return self.pane.commands()

    def show_mode(self, mode: Mode) -> None:
        self.tabs.setCurrentIndex(_MODES.index(mode))

    def _begin_with(self, mode: Mode) -> None:
        if self.pane.mode is Mode.DOUBTS:
            self.show_mode(mode)

    def _show_pane(self, mode: Mode) -> None:
        if mode not in self._panes:
            pane = self._panes[mode] = ReviewPane(self.session, mode)
            self._stack.addWidget(pane)
            pane.updated.connect(self._sum_up)
            pane.empty.label_button.clicked.connect(lambda: self.show_mode(Mode.LABELLING))
        self.pane = self._panes[mode]
        self._stack.setCurrentWidget(self.pane)
        self.setFocusProxy(self.pane)

    def _switch(self, index: int) -> None:
        self._show_pane(_MODES[index])
        if not self.tabs.hasFocus():
            self.setFocus()
        self.mark_stale()

    def _sum_up(self) -> None:
        pane, request, state = self.pane, self.pane.prefetcher.request, self.pane.prefetcher.state or QueueState()
        text, enough = advice(request, state)
        self.advice.say(text, "good" if enough else "accent")
        self._train.setVisible(enough)
        self._many.setVisible(pane.mode is Mode.DOUBTS and request.kind is Kind.MISFILED)
        self._many.setEnabled(state.fitted and pane.queue.current is not None and pane.can_relabel(pane.queue.current))
        loose = any(item.label is None and item.document.source is None for item in pane.queue.items)
        self._rest.setVisible(loose and state.fitted and self.session.overview.can_relabel_files)
        result = spot_check_result(state.spot_check)
        self.header.subtitle.setText(result or tr("Find misfiled examples, and label new ones."))
        if pane.prefetcher.state:
            self.tabs.setTabText(_MODES.index(Mode.LABELLING), tr("To label ({count:,})", count=state.to_label))
        count = state.flagged.get(Kind.MISFILED)
        doubts = tr("Doubtful labels") if count is None else tr("Doubtful labels ({count:,})", count=count)
        self.tabs.setTabText(_MODES.index(Mode.DOUBTS), doubts)
        if self._offered != (offered := set(pane.commands())):
            self._offered = offered
            self.commands_changed.emit()
