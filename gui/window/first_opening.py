"""Before a folder is first opened: the classes that it would give, and that its files will be moved."""

from PySide6.QtWidgets import QWidget

from engine.corpus.location import FolderPreview
from gui.language import tr
from gui.models.table import Column, TableModel
from gui.widgets.banner import Banner
from gui.widgets.buttons import Handler
from gui.widgets.dialogs import Dialog
from gui.widgets.table import TableView


class FirstOpening(Dialog):
    def __init__(self, parent: QWidget, preview: FolderPreview, copy: Handler) -> None:
        rows: list[tuple[str | None, int]] = [*preview.classes.items()]
        if preview.unlabelled:
            rows.append((None, preview.unlabelled))
        columns: list[Column[tuple[str | None, int]]] = [
            Column(tr("Class"), lambda it: it[0] or tr("Unlabelled"), icon=lambda it: "folder" if it[0] else "inbox"),
            Column(tr("Documents"), lambda it: f"{it[1]:,}", sort_key=lambda it: it[1], numeric=True, width=10),
        ]
        self.classes = TableView(TableModel(columns, rows), tr("Classes"))
        self.classes.setMinimumHeight(self.classes.rowHeight(0) * (min(len(rows), 8) + 1) + 8)
        if preview.classes:
            text = tr(
                "Each subfolder becomes a class. This folder gives {classes:# class|# classes} "
                "and {total:# document|# documents}.",
                classes=len(preview.classes),
                total=sum(count for _, count in rows),
            )
        else:
            text = tr("This folder has no subfolders, so it has no classes yet. You can make them as you label.")
        note = Banner()
        title = tr("Open “{name}” as a corpus?", name=preview.folder.name)
        super().__init__(parent, title, text, self.classes, note, accept=tr("Use this folder"), grow=self.classes)
        if preview.read_only:
            note.say(tr("This folder is read-only, so its files cannot be refiled. To fix labels, work on a copy."))
        else:
            moves = tr(
                "When you change a document's class, Classmark moves its file to that class's subfolder. "
                "Nothing is deleted or overwritten, and every move can be undone."
            )
            note.say(moves, "warning")
        self.add_button(tr("Work on a copy…"), self.reject, "copy").clicked.connect(lambda: copy())
        self.default_button.setFocus()
