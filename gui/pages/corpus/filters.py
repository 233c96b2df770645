"""The left pane of the browser: the classes, and where the corpus has them, its folders and subjects."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtWidgets import QStackedWidget, QTabBar, QWidget

from gui.language import tr
from gui.pages.corpus.counted_tree import EVERYTHING, CountedTree
from gui.pages.corpus.subjects import SubjectList
from gui.pages.corpus.tree import ClassTree
from gui.session import Session
from gui.widgets.layouts import column, panel, row
from gui.widgets.search_field import SearchField

_CLASSES, _FOLDERS, _SUBJECTS = range(3)


class Filters(QWidget):
    changed = Signal()

    def __init__(self, session: Session, add_class: QWidget) -> None:
        super().__init__()
        self._session = session
        self.classes = ClassTree(session)
        self.class_search = SearchField(tr("Find a class"))
        self.class_search.textChanged.connect(self.classes.narrow)
        everything = {EVERYTHING: (tr("All folders"), "corpus")}
        self.folders = CountedTree(tr("Folders"), everything, lambda path: path.rpartition("/")[2])
        self.folders.show_counts({}, {}, {EVERYTHING: 0})
        folder_search = SearchField(tr("Find a folder"))
        folder_search.textChanged.connect(self.folders.narrow)
        self.subjects = SubjectList(session)
        for signal in (self.classes.node_changed, self.folders.node_changed, self.subjects.chosen_changed):
            signal.connect(self.changed)
        self._stack = QStackedWidget()
        self._stack.addWidget(panel(column(row(self.class_search, add_class, gap=4), self.classes)))
        self._stack.addWidget(panel(column(folder_search, self.folders)))
        self._stack.addWidget(self.subjects)
        self.tabs = QTabBar()
        self.tabs.setAccessibleName(tr("Narrow the list by"))
        self.tabs.setUsesScrollButtons(False)
        self.tabs.setExpanding(False)
        self._titles = {_CLASSES: tr("Classes"), _FOLDERS: tr("Folders"), _SUBJECTS: tr("Subjects")}
        self._offered: list[int] = []
        self.tabs.currentChanged.connect(self._show_tab)
        self.setLayout(column(self.tabs, self._stack, gap=6, grow=self._stack))

    def refresh(self) -> None:
        overview = self._session.overview
        self.classes.refresh()
        offered = [_CLASSES, *[_FOLDERS] * overview.in_place, *[_SUBJECTS] * overview.has_subjects]
        if offered != self._offered:  # a tab that is merely hidden leaves a gap
            self._offered = offered
            with QSignalBlocker(self.tabs):
                while self.tabs.count():
                    self.tabs.removeTab(0)
                for tab in offered:
                    self.tabs.addTab(self._titles[tab])
            self.tabs.setVisible(len(offered) > 1)
        if not overview.has_subjects:
            self.subjects.clear_choice()
        if not overview.in_place:
            with QSignalBlocker(self):
                self.folders.choose(EVERYTHING)
        self._show_tab()

    def describe_hidden(self) -> str:
        """The choices that narrow the list from a tab which is not showing."""
        folder, subject, node = self.folders.node.label, self.subjects.chosen, self.classes.node
        parts = {
            _CLASSES: node != EVERYTHING and tr("Class: {name}", name=self._session.class_title(node.label)),
            _FOLDERS: folder and tr("Folder: {name}", name=folder),
            _SUBJECTS: subject and tr("Subject: {name}", name=subject),
        }
        showing = self._stack.currentIndex()
        # The list of subjects has no entry for all of them, so its choice always needs a way back.
        return "  ·  ".join(text for tab, text in parts.items() if text and (tab != showing or tab == _SUBJECTS))

    def clear(self) -> None:
        with QSignalBlocker(self):
            self.classes.choose(EVERYTHING)
            self.folders.choose(EVERYTHING)
            self.subjects.clear_choice()

    def _show_tab(self) -> None:
        tab = self._offered[self.tabs.currentIndex()]
        self._stack.setCurrentIndex(tab)
        if tab == _SUBJECTS:
            self.subjects.refresh()
        elif tab == _FOLDERS:
            self._session.run(
                lambda workspace, _: workspace.browsing.folders(), self._show_folders, topic="folders", aside=True
            )

    def _show_folders(self, counts: dict[str, int]) -> None:
        parents = {path: above for path in counts if (above := path.rpartition("/")[0])}
        own = {path: count for path, count in counts.items() if path}
        self.folders.show_counts(own, parents, {EVERYTHING: sum(counts.values())})
