"""How text is split into words. These settings are kept with the corpus at once."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from PySide6.QtWidgets import QPlainTextEdit, QWidget

from engine.training.options import SEGMENTER_HELP, SEGMENTER_OPTIONS, TextSettings
from engine.workspace.training_overview import word_lists
from gui.choosers import choose_file
from gui.language import say, tr
from gui.pages.train.form import Form, choices, choose
from gui.session import Session
from gui.widgets.buttons import button
from gui.widgets.dialogs import Dialog
from gui.widgets.layouts import STRETCH, row


class WordListDialog(Dialog):
    """`entries` turns whatever was typed or loaded into one entry a line."""

    def __init__(
        self, parent: QWidget, session: Session, title: str, about: str, entries: Callable[[str], list[str]]
    ) -> None:
        editor, offers = QPlainTextEdit(), row(button(tr("Add from a file…"), self._pick, "import"), STRETCH)
        super().__init__(parent, title, about, editor, offers, accept=tr("Save"), grow=editor)
        self._session, self._entries, self.editor, self.offers = session, entries, editor, offers
        editor.setAccessibleName(title)
        editor.setTabChangesFocus(True)
        editor.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.resize(self.fontMetrics().averageCharWidth() * 90, 460)

    def lines(self) -> list[str]:
        return self._entries(self.editor.toPlainText())

    def add(self, text: str) -> None:
        self.editor.setPlainText("\n".join(self._entries(f"{self.editor.toPlainText()}\n{text}")))

    def offer(self, text: str, words: Iterable[str]) -> None:
        self.offers.insertWidget(self.offers.count() - 1, button(text, lambda: self.add("\n".join(words)), "add"))

    def _pick(self) -> None:
        if path := choose_file(self, self.windowTitle()):
            self._session.run_standalone(lambda _: word_lists.read_word_list(path), done=self.add)


class TextForm(Form):
    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session, self._settings = session, TextSettings()
        self.segmenter = choices(SEGMENTER_OPTIONS)
        self._dictionary, self._stop_words = button("", self._edit_dictionary), button("", self._edit_stop_words)
        about = tr("Chinese terms of your field that should stay in one piece, such as names.")
        self.add(tr("User dictionary"), self._dictionary, about)
        self.add(tr("Stop words"), self._stop_words, tr("Words to ignore. Common words already count for little."))
        self.add(tr("Segmenter"), self.segmenter, say(SEGMENTER_HELP))
        self.segmenter.activated.connect(self._take_segmenter)

    def show_settings(self, settings: TextSettings) -> None:
        self._settings = settings
        choose(self.segmenter, settings.segmenter)
        for edit, words in ((self._dictionary, settings.user_words), (self._stop_words, settings.stop_words)):
            edit.setText(tr("Edit {n:# word|# words}…", n=len(words)) if words else tr("Add words…"))

    def _keep(self, settings: TextSettings) -> None:
        if settings != self._settings:
            self._settings = settings
            self._session.run(lambda workspace, _: workspace.contents.set_text_settings(settings))

    def _take_segmenter(self) -> None:
        self._keep(replace(self._settings, segmenter=self.segmenter.currentData()))

    def _edit_dictionary(self) -> None:
        about = tr("One word a line. As in jieba’s dictionaries, a frequency and a part of speech may follow it.")
        dialog = WordListDialog(self, self._session, tr("User dictionary"), about, word_lists.dictionary_lines)
        dialog.editor.setPlaceholderText("数字人文\n图书馆学 20 n")
        dialog.editor.setPlainText("\n".join(self._settings.user_words))
        dialog.accepted.connect(lambda: self._keep(replace(self._settings, user_words=tuple(dialog.lines()))))
        dialog.open()

    def _edit_stop_words(self) -> None:
        about = tr("These words are ignored in every document. Separate them by lines, spaces or commas.")
        dialog = WordListDialog(self, self._session, tr("Stop words"), about, word_lists.listed_words)
        dialog.editor.setPlainText("\n".join(sorted(self._settings.stop_words)))
        for language, offer in word_lists.STOP_LISTS.items():
            dialog.offer(say(offer), word_lists.stop_list(language))
        dialog.accepted.connect(lambda: self._keep(replace(self._settings, stop_words=frozenset(dialog.lines()))))
        dialog.open()
