"""The Review page: doubtful labels on one tab, documents that need a class on the other."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedWidget, QTabBar

from gui.actions import Commands
from gui.language import tr
from gui.pages.base import Page
from gui.pages.corpus.history import HistoryDialog
from gui.pages.review.bench import Bench
from gui.pages.review.calls import Mode, only_labelling_is_left
from gui.pages.review.keys import SHEET
from gui.pages.review.wording import agreement, doubts_advice, labelling_advice
from gui.session import Session
from gui.widgets.banner import Banner
from gui.widgets.buttons import button
from gui.widgets.header import PageHeader
from gui.widgets.layouts import row

_FEWEST_TO_MEASURE = 30  # examples; an accuracy from fewer is mostly luck


class ReviewPage(Page):
    KEYS = SHEET

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._first_accuracy: float | None = None
        self._offered: object = None
        self._many = button(tr("Accept many…"), lambda: self.bench.accept_many(), "check-circle")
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
        self.benches = {mode: Bench(session, mode) for mode in Mode}
        for mode, title in zip(Mode, (tr("Doubtful labels"), tr("To label")), strict=True):
            bench = self.benches[mode]
            self.tabs.addTab(title)
            self._stack.addWidget(bench)
            bench.updated.connect(self._sum_up)
            bench.returned.connect(partial(self.tabs.setCurrentIndex, mode))
            bench.nothing.label_button.clicked.connect(lambda: self.tabs.setCurrentIndex(Mode.LABELLING))
        self.body.setSpacing(10)
        self.body.addWidget(self.header)
        self.body.addWidget(read_only)
        line = row(self.tabs, self.advice, gap=16, grow=self.advice)
        line.setAlignment(self.tabs, Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        self.body.addLayout(line)
        self.body.addWidget(self._stack, 1)
        if session.read_only:
            read_only.say(tr("This folder is read-only. You can keep and exclude documents, but not move files."))
        session.run(only_labelling_is_left, self._choose_tab, quiet=True)
        self.tabs.currentChanged.connect(self._switch)
        self.setFocusProxy(self.bench)

    @property
    def bench(self) -> Bench:
        return self.benches[Mode(self._stack.currentIndex())]

    def refresh(self) -> None:
        self.bench.refresh()

    def discard_results(self) -> None:
        self._first_accuracy = None
        for bench in self.benches.values():
            bench.discard_results()

    def commands(self) -> Commands:
        return self.bench.commands()

    def _choose_tab(self, labelling: bool) -> None:
        if labelling:
            self.tabs.setCurrentIndex(Mode.LABELLING)

    def _switch(self, place: int) -> None:
        self.bench.feed.stop()
        self._stack.setCurrentIndex(place)
        self.setFocusProxy(self.bench)
        if not self.tabs.hasFocus():
            self.setFocus()
        self.mark_stale()

    def _sum_up(self) -> None:
        bench, survey = self.bench, self.bench.survey
        outlook = survey and survey.outlook
        if survey is None:
            text, enough = "", False
        elif bench.mode is Mode.DOUBTS:
            text, enough = doubts_advice(survey)
        else:
            text, enough = labelling_advice(survey, bench.lineup.verdicts())
        self.advice.say(text, "good" if enough else "accent")
        self._train.setVisible(enough)
        self._many.setVisible(bench.mode is Mode.DOUBTS)
        waiting = (it.document for it in bench.lineup.cases)
        loose = any(it.label is None and it.source is None for it in waiting) and not self.session.read_only
        self._rest.setVisible(bench.mode is Mode.LABELLING and bool(outlook) and loose)
        self._many.setEnabled(bench.lineup.current is not None and bench.can_move(bench.lineup.current))
        if outlook and outlook.metrics.document_count >= _FEWEST_TO_MEASURE:
            if self._first_accuracy is None:
                self._first_accuracy = outlook.metrics.accuracy
            self.header.subtitle.setText(agreement(outlook.metrics.accuracy, self._first_accuracy))
        else:
            self.header.subtitle.setText(tr("Find misfiled examples, and label new ones."))
        if survey:
            flagged = outlook.flagged if outlook else 0
            self.tabs.setTabText(Mode.DOUBTS, tr("Doubtful labels ({count:,})", count=flagged))
            self.tabs.setTabText(Mode.LABELLING, tr("To label ({count:,})", count=survey.to_label))
        if self._offered != (offered := set(bench.commands())):
            self._offered = offered
            self.commands_changed.emit()
