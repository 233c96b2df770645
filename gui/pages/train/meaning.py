"""The meaning extra: using it, getting its model, or how to add it."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox

from engine.workspace.training_overview import MeaningState, meaning
from gui.choosers import choose_folder
from gui.language import tr
from gui.pages.train.form import Form
from gui.widgets.buttons import button
from gui.widgets.job import Job


class MeaningForm(Form):
    model_changed = Signal()

    def __init__(self, job: Job) -> None:
        super().__init__()
        self._job = job
        self.use = QCheckBox(tr("Also compare what documents mean"))
        self._use = self.add(tr("Meaning"), self.use)
        about = tr("About 130 MB, once, from Hugging Face. Nothing of yours is sent, and afterwards it works offline.")
        self._download = self.add("", button(tr("Download the meaning model"), self._fetch, "import"), about)
        self._folder = self.add("", button(tr("Choose a model’s folder…"), self._pick, "folder"))

    def show_state(self, state: MeaningState) -> None:
        self.use.setEnabled(state.missing is None or self.use.isChecked())
        if state.missing is None:
            self._use.help.setText(tr("Helps most with short records and few examples. Reading takes longer, once."))
            self._folder.help.setText(tr("The model in {folder} is used.", folder=state.folder))
        else:
            lacks_model = tr("Helps most with short records and few examples. Get the meaning model first.")
            self._use.help.setText(lacks_model)
            self._folder.help.setText(
                tr("If you have the model already: a folder with tokenizer.json and an .onnx file.")
            )
        self._download.set_visible(state.missing is not None)
        self._folder.set_visible(state.installed)

    def _fetch(self) -> None:
        self._job.start(
            tr("Downloading the meaning model"),
            lambda _workspace, progress: meaning.download(progress),
            done=self._take_model,
        )

    def _pick(self) -> None:
        if folder := choose_folder(self, tr("Choose the meaning model’s folder")):
            self._job.start(
                tr("Trying the meaning model"),
                lambda _workspace, _: meaning.choose_folder(folder),
                done=self._take_model,
            )

    def _take_model(self, _: object) -> None:
        self.use.setChecked(True)
        self.model_changed.emit()
