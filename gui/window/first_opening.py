"""Before a folder is first opened: what its subfolders mean, and whether its files may be moved."""

from collections import Counter
from collections.abc import Callable

from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QButtonGroup, QCheckBox, QHeaderView, QRadioButton, QTreeWidget, QTreeWidgetItem, QWidget

from engine.corpus.location import Arrangement, FolderPreview
from gui.icons import icon
from gui.language import tr
from gui.models.table import Column, TableModel
from gui.widgets.banner import Banner
from gui.widgets.dialogs import Dialog
from gui.widgets.labels import Label
from gui.widgets.layouts import STRETCH, column, row
from gui.widgets.scheme_fields import choice_box
from gui.widgets.table import TableView

_MOST_FOLDERS = 2000  # shown in the tree, the highest first
_OPEN_UP_TO = 60

ClassSize = tuple[str | None, int]


class FirstOpening(Dialog):
    def __init__(self, parent: QWidget, preview: FolderPreview, copy: Callable[[Arrangement], object]) -> None:
        self._preview = preview
        self.folders = _folder_tree(preview)
        self.classes = TableView(_class_model(), tr("Classes"))
        self.meaning = choice_box(tr("What the folders mean"))
        if preview.levels:
            self.meaning.addItem(tr("The top folders are the classes"), 1)
        for level in range(2, preview.levels + 1):
            self.meaning.addItem(tr("The folders at level {level} are the classes", level=level), level)
        self.meaning.addItem(tr("The folders are not classes. Start without any"), 0)
        self.in_place = QRadioButton(tr("Leave every file where it is"))
        self.by_folders = QRadioButton(tr("Move a file when its class changes"))
        size = QLocale().formattedDataSize(preview.online_bytes, 1, QLocale.DataSizeFormat.DataSizeSIFormat)
        self.download = QCheckBox(
            tr(
                "Download {count:# file that is|# files that are} only online ({size}). Otherwise they are skipped",
                count=preview.online_only,
                size=size,
            )
        )
        self._note = Banner()
        tables = row(self.folders, self.classes, gap=12)
        tables.setStretch(0, 1)
        tables.setStretch(1, 1)
        questions = column(
            row(Label(tr("What do the folders mean?"), "strong"), self.meaning, grow=self.meaning),
            row(self.in_place, self.by_folders, STRETCH, gap=24),
            self.download,
            gap=10,
        )
        title = tr("Open “{name}” as a corpus?", name=preview.folder.name)
        super().__init__(parent, title, " ", tables, questions, self._note, accept=tr("Use this folder"), grow=tables)
        group = QButtonGroup(self)
        group.addButton(self.in_place)
        group.addButton(self.by_folders)
        self.download.setVisible(preview.online_only > 0)
        self.add_button(tr("Work on a copy…"), lambda: copy(self.arrangement()), "copy").clicked.connect(self.reject)
        proposal = preview.proposal()
        (self.in_place if proposal.in_place else self.by_folders).setChecked(True)
        self.meaning.setCurrentIndex(self.meaning.findData(proposal.level))
        self.meaning.currentIndexChanged.connect(self._explain)
        self.in_place.toggled.connect(self._explain)
        self._explain()
        self.resize(self.fontMetrics().averageCharWidth() * 104, self.fontMetrics().height() * 38)
        self.default_button.setFocus()

    def arrangement(self) -> Arrangement:
        return Arrangement(self.in_place.isChecked(), self.meaning.currentData(), self.download.isChecked())

    def _explain(self) -> None:
        preview, level = self._preview, self.meaning.currentData()
        classes = preview.classes_at(level)
        self.classes.table.set_rows(classes.items())
        self.text.setText(
            tr(
                "This gives {classes:# class|# classes} and {total:# document|# documents}.",
                classes=len(classes.keys() - {None}),
                total=preview.total,
            )
        )
        self.by_folders.setEnabled(preview.allows_moving(level))
        if not preview.allows_moving(level):
            self.in_place.setChecked(True)
        if self.by_folders.isChecked():
            moves = tr(
                "When you change a document's class, Classmark moves its file to that class's subfolder. "
                "Nothing is deleted or overwritten, and every move can be undone."
            )
            self._note.say(moves, "warning")
        elif preview.read_only:
            self._note.say(
                tr("This folder is read-only. Nothing in it changes; the classes are kept on this computer.")
            )
        else:
            self._note.say(
                tr(
                    "No file is ever moved or renamed. The classes are kept in a hidden folder, "
                    "and you can export them as a spreadsheet or as an arranged copy."
                )
            )


def _class_model() -> TableModel[ClassSize]:
    return TableModel[ClassSize](
        [
            Column(
                tr("Class"), lambda size: size[0] or tr("Unlabelled"), icon=lambda size: "tag" if size[0] else "inbox"
            ),
            Column(tr("Documents"), lambda size: f"{size[1]:,}", sort_key=lambda size: size[1], numeric=True, width=10),
        ]
    )


def _folder_tree(preview: FolderPreview) -> QTreeWidget:
    tree = QTreeWidget()
    tree.setAccessibleName(tr("Folders"))
    tree.setHeaderLabels([tr("Folder"), tr("Files")])
    tree.header().setStretchLastSection(False)
    tree.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Stretch)
    tree.header().setSectionResizeMode(1, QHeaderView.ResizeMode.ResizeToContents)
    tree.setIndentation(14)
    totals = Counter[str]()
    for path, count in preview.file_counts.items():
        parts = path.split("/")
        totals.update({"/".join(parts[:end]): count for end in range(len(parts) + 1)})
    items: dict[str, QTreeWidgetItem] = {}
    for path in sorted(totals, key=lambda path: (path.count("/"), path))[:_MOST_FOLDERS]:
        above, _, name = path.rpartition("/")
        item = items[path] = QTreeWidgetItem([name or preview.folder.name, f"{totals[path]:,}"])
        item.setIcon(0, icon("folder"))
        item.setTextAlignment(1, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        (items[above] if path else tree.invisibleRootItem()).addChild(item)
    tree.expandToDepth(1 if sum(path.count("/") < 2 for path in items) <= _OPEN_UP_TO else 0)
    return tree
