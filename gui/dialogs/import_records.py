"""The import dialog: proposed fields on the left, and on the right what they would give."""

from dataclasses import replace
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QFormLayout, QListWidget, QListWidgetItem, QTabWidget, QWidget

from engine.errors import Cancelled, ClassmarkError
from engine.progress import Step
from engine.records.records import FORMATS, NO_FIELD, BadRecord, Choice, FieldSample, Imported, Preview, RecordSample
from gui import theme
from gui.choosers import choose_file
from gui.language import current_language, say, tr
from gui.models.class_sizes import class_size_model, class_sizes
from gui.models.table import Column, TableModel
from gui.session import Session
from gui.tooltips import plain_tip
from gui.widgets.banner import Banner
from gui.widgets.dialogs import Dialog
from gui.widgets.labels import Label
from gui.widgets.layouts import column, panel, row
from gui.widgets.scheme_fields import SchemeFields, choice_box
from gui.widgets.table import TableView

_NAME = Qt.ItemDataRole.UserRole
_TOPIC = "import preview"


def _one_line(text: str) -> str:
    return "  ·  ".join(text.splitlines())


def _described(field: FieldSample) -> str:
    """A MARC tag or a cryptic header is best explained by what it holds."""
    return f"{field.name}  –  {_one_line(field.example)[:70]}" if field.example else field.name


class ImportDialog(Dialog):
    def __init__(self, parent: QWidget, session: Session, path: Path) -> None:
        fields, results = panel(QFormLayout()), QTabWidget()
        summary, banner = Label(size="strong", wrap=True), Banner()
        results.tabBar().setAccessibleName(tr("Preview"))
        right = column(summary, banner, results, grow=results)
        body = row(fields, right, gap=theme.MARGIN, grow=right)
        super().__init__(parent, tr("Import catalogue records"), path.name, body, accept=tr("Import"), grow=body)
        self._session, self._path = session, path
        self._wanted = Choice()  # only what the user changed, so that the rest follows from it
        self._preview: Preview | None = None
        self._fields, self.tabs, self.summary, self.banner = fields, results, summary, banner
        self._add_fields()
        self._add_tables()
        width = self.fontMetrics().averageCharWidth()
        fields.setEnabled(False)
        room = self.screen().availableSize()
        self.resize(min(width * 160, room.width() - 60), min(self.fontMetrics().height() * 38, room.height() - 80))
        self.accepted.connect(self._import)
        self.rejected.connect(self._give_up)
        session.closed.connect(self.close)
        self._ask(self._wanted)

    def _add_fields(self) -> None:
        self.sheet, self.source = choice_box(tr("Sheet")), choice_box(tr("Import as"))
        self.id_field, self.label_field = choice_box(tr("Record id")), choice_box(tr("Class"))
        self.scheme = SchemeFields(self)
        self.text_fields = QListWidget()
        self.text_fields.setAccessibleName(tr("Text to learn from"))
        self.text_fields.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        form = self._fields.layout()
        assert isinstance(form, QFormLayout)
        self._form = form
        form.setContentsMargins(0, 0, 0, 0)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        scheme, depth = self.scheme.scheme_box, self.scheme.depth_box
        for box in (self.sheet, self.source, self.id_field, self.label_field, scheme, depth):
            form.addRow(box.accessibleName(), box)
        form.addRow(Label(tr("Text to learn from")))
        form.addRow(self.text_fields)
        form.setRowVisible(self.sheet, False)
        form.setRowVisible(self.source, False)
        self.id_field.setToolTip(plain_tip(tr("Results are exported under this id, and a later import updates by it.")))
        self.sheet.activated.connect(lambda: self._ask(Choice(sheet=self.sheet.currentData())))
        self.source.activated.connect(lambda: self._ask(replace(self._wanted, source=self.source.currentData())))
        self.id_field.activated.connect(lambda: self._ask(replace(self._wanted, id_field=self.id_field.currentData())))
        self.label_field.activated.connect(self._take_label_field)
        self.scheme.scheme_chosen.connect(lambda: self._take_scheme(None))
        self.scheme.depth_chosen.connect(lambda: self._take_scheme(self.scheme.depth))
        self.text_fields.itemChanged.connect(self._take_text_fields)

    def _add_tables(self) -> None:
        records = TableModel[RecordSample](
            [
                Column(tr("Id"), lambda it: it.id or "", width=13),
                Column(tr("Text"), lambda it: _one_line(it.text), tip=lambda it: it.text),
                Column(tr("Number"), lambda it: "; ".join(it.numbers), width=10),
                Column(
                    tr("Class"),
                    lambda it: it.label or tr("Unlabelled"),
                    tone=lambda it: None if it.label else "muted",
                    width=10,
                ),
            ]
        )
        skipped = TableModel[BadRecord](
            [
                Column(
                    tr("Position"),
                    lambda it: str(it.position),
                    sort_key=lambda it: it.position,
                    explanation=tr("The line of a CSV file, the row of a sheet, or else the record's number."),
                    width=9,
                ),
                Column(tr("Id"), lambda it: it.id or "", width=13),
                Column(tr("Why it is left out"), lambda it: say(it.reason)),
            ]
        )
        self.records = TableView(records, tr("First records"))
        self.classes = TableView(class_size_model(), tr("Classes"))
        self.skipped = TableView(skipped, tr("Left out"))
        for table in (self.records, self.classes, self.skipped):
            self.tabs.addTab(table, table.accessibleName())
        self.tabs.setTabVisible(2, False)

    # The user's choices

    def _take_label_field(self) -> None:
        self._ask(replace(self._wanted, label_field=self.label_field.currentData(), scheme=None, depth=None))

    def _take_scheme(self, depth: int | None) -> None:
        self._ask(replace(self._wanted, scheme=self.scheme.scheme, depth=depth))

    def _take_text_fields(self) -> None:
        items = map(self.text_fields.item, range(self.text_fields.count()))
        ticked = [item.data(_NAME) for item in items if item.checkState() is Qt.CheckState.Checked]
        before = (self._preview and self._preview.choice.text_fields) or ()
        in_order = dict.fromkeys([*(name for name in before if name in ticked), *ticked])  # the title stays first
        self._ask(replace(self._wanted, text_fields=tuple(in_order)))

    # The preview

    def _ask(self, wanted: Choice) -> None:
        self._wanted = wanted
        self.default_button.setEnabled(False)  # what is imported is always what was shown
        path, language = self._path, current_language()
        self._task = self._session.run(
            lambda workspace, progress: workspace.records.preview(path, wanted, language, progress),
            done=self._show,
            failed=self._fail,
            stepped=self._step,
            topic=_TOPIC,
        )
        if self._preview is None:
            self.summary.setText(tr("Reading {name}", name=self._path.name))

    def _step(self, step: Step) -> None:
        if self._preview is None:
            self.summary.setText(say(step.phase))

    def _fail(self, error: ClassmarkError) -> None:
        self.summary.setText("")
        self.banner.say(say(error.message), "accent" if isinstance(error, Cancelled) else "danger")

    def _show(self, preview: Preview) -> None:
        first = self._preview is None
        self._preview = preview
        self.text.setText(
            tr("{name} ({format}) is only read, never changed.", name=self._path.name, format=preview.format)
        )
        self._show_fields(preview)
        self.records.table.set_rows(preview.first_records)
        # Without a scheme the number is the class, and names need more room than numbers.
        named = preview.choice.scheme == "none"
        self.records.setColumnHidden(2, named)
        self.records.setColumnWidth(3, self.fontMetrics().horizontalAdvance("0") * (26 if named else 13))
        self.classes.table.set_rows(class_sizes(preview.classes, preview.captions))
        self.skipped.table.set_rows(preview.first_skipped)
        self.tabs.setTabText(1, tr("Classes ({count:,})", count=len(preview.classes)))
        self.tabs.setTabText(2, tr("Left out ({count:,})", count=preview.skipped))
        self.tabs.setTabVisible(2, bool(preview.skipped))
        self.summary.setText(
            tr(
                "{records:# record|# records} in {classes:# class|# classes}, {unlabelled:,} unlabelled",
                records=preview.records,
                classes=len(preview.classes),
                unlabelled=preview.unlabelled,
            )
        )
        notes = [say(note) for note in preview.notes]
        if preview.skipped:
            notes.append(tr("{n:# record is|# records are} left out. The last tab says why.", n=preview.skipped))
        if preview.known:
            notes.insert(
                0, tr("{n:# record is|# records are} already here. Your corrections are kept.", n=preview.known)
            )
        if preview.obstacle:
            self.banner.say(say(preview.obstacle), "danger")
        else:
            self.banner.say("\n".join(notes))
        self.default_button.setEnabled(preview.obstacle is None)
        if first and preview.obstacle is None:
            self.default_button.setFocus()

    def _show_fields(self, preview: Preview) -> None:
        choice = preview.choice
        fields = {field.name: _described(field) for field in preview.fields}
        *old, new = preview.sources
        sources = {name: tr("An update of {name}", name=name) for name in old} | {new: tr("New records")}
        _fill(self.sheet, {name: name for name in preview.sheets}, choice.sheet)
        _fill(self.source, sources, choice.source)
        _fill(self.id_field, {NO_FIELD: tr("None: know records by their text")} | fields, choice.id_field)
        _fill(self.label_field, {NO_FIELD: tr("None: leave records unlabelled")} | fields, choice.label_field)
        self.scheme.show(choice.scheme or "none", choice.depth or 1)
        self.scheme.scheme_box.setEnabled(bool(choice.label_field))
        self.scheme.depth_box.setEnabled(bool(choice.label_field) and choice.scheme != "none")
        self._form.setRowVisible(self.sheet, len(preview.sheets) > 1)
        self._form.setRowVisible(self.source, bool(old))
        self._show_text_fields(preview)
        self._fields.setEnabled(True)

    def _show_text_fields(self, preview: Preview) -> None:
        chosen, fields = preview.choice.text_fields or (), {field.name: field for field in preview.fields}
        listed = self.text_fields
        listed.blockSignals(True)
        # The list is rebuilt only for another sheet, so that it does not jump under the pointer.
        if {listed.item(place).data(_NAME) for place in range(listed.count())} != fields.keys():
            listed.clear()
            for name in dict.fromkeys([*chosen, *fields]):
                QListWidgetItem(listed).setData(_NAME, name)
        for item in map(listed.item, range(listed.count())):
            field = fields[item.data(_NAME)]
            item.setText(_described(field))
            item.setCheckState(Qt.CheckState.Checked if field.name in chosen else Qt.CheckState.Unchecked)
            usable = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsUserCheckable | Qt.ItemFlag.ItemIsSelectable
            item.setFlags(usable if field.may_be_text else Qt.ItemFlag.NoItemFlags)
            item.setToolTip(plain_tip(field.example if field.may_be_text else tr("This would give the class away.")))
        listed.blockSignals(False)

    # Closing

    def _import(self) -> None:
        assert self._preview
        session = self._session

        def announce(imported: Imported) -> None:
            session.announce(imported.change)

        path, choice = self._path, self._preview.choice
        session.run(lambda workspace, progress: workspace.records.import_file(path, choice, progress), done=announce)

    def _give_up(self) -> None:
        self._session.cancel(self._task)
        if self._session.folder:
            self._session.run(lambda workspace, _: workspace.records.end_preview(), quiet=True, topic=_TOPIC)


def _fill(box: QComboBox, texts: dict[str, str], current: str | None) -> None:
    box.clear()
    for value, text in texts.items():
        box.addItem(text, value)
    box.setCurrentIndex(box.findData(current))


def import_records(session: Session, parent: QWidget, path: Path | None = None) -> None:
    """Asks for the file if none is given."""
    if path is None:
        patterns = " ".join(f"*{suffix}" for format in FORMATS.values() for suffix in format.suffixes.split())
        kinds = f"{tr('Catalogue records')} ({patterns} *.xml *.txt *.json);;{tr('All files')} (*)"
        if not (path := choose_file(parent, tr("Import catalogue records"), kinds)):
            return
    ImportDialog(parent, session, path).open()
