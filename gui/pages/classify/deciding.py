"""What the keys and buttons do to the selected rows."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from engine.filing.rows import Choice, Row
from gui.language import tr
from gui.pages.classify.client import BatchClient
from gui.pages.classify.listing import Listing
from gui.pages.classify.questions import SureDialog
from gui.widgets.class_picker import pick_class
from gui.widgets.dialogs import confirm, tell


class Decisions(QObject):
    def __init__(self, page: QWidget, client: BatchClient, listing: Listing) -> None:
        super().__init__(page)
        self._page, self._client, self._listing = page, client, listing

    def accept(self) -> None:
        keys, current = self._listing.selected(), self._listing.current()
        if len(keys) > 1:
            text = tr("Each gets its first suggestion and counts as confirmed by you, as if you had checked it.")
            title = tr("Accept {n:,} suggestions?", n=len(keys))
            confirm(self._page, title, text, tr("Accept them"), partial(self._accept_all, keys))
        elif current and current.prediction.suggestions:
            self.choose(current.prediction.suggestions[0].label)

    def choose(self, label: str) -> None:
        """Give the current row one of its suggestions, after a question if that class no longer exists."""
        give, model = partial(self._give, self._listing.selected(), label), self._client.model
        if model and label in model.lost_classes:
            text = tr("“{label}” was renamed, merged or removed after the model was trained.", label=label)
            confirm(self._page, tr("Make this class again?"), text, tr("Make it again"), give)
        else:
            give()

    def find(self) -> None:
        keys, current, session = self._listing.selected(), self._listing.current(), self._client.session
        if len(keys) > 1 or (current and current.can_decide):
            title = tr("Choose a class for {n:# document|# documents}", n=len(keys))
            pick_class(self._page, session, title, partial(self._give, keys))

    def remove(self, keys: list[int] | None) -> None:
        """Take some rows off the list, or with None all, after a question if that would lose decisions."""
        self._client.run(lambda batch, _: batch.count_choices(keys), partial(self._confirm_removal, keys), quiet=True)

    def _confirm_removal(self, keys: list[int] | None, choices: int) -> None:
        remove = partial(self._client.remove, keys)
        if choices:
            text = tr(
                "The classes that you confirmed for {n:# document|# documents} are kept only in this list. "
                "Export them first if you still need them.",
                n=choices,
            )
            confirm(self._page, tr("Discard your decisions?"), text, tr("Discard them"), remove)
        else:
            remove()

    def preview_sure(self) -> None:
        self._client.run(lambda batch, progress: batch.sure_rows(progress), self._show_sure, topic="sure-rows")

    def _show_sure(self, rows: list[Row]) -> None:
        if rows:
            SureDialog(self._page, self._client, rows).open()
        else:
            text = tr("The sure ones are in the corpus already, or their classes are gone. Train again.")
            tell(self._page, tr("Nothing to file"), text)

    def _accept_all(self, keys: list[int]) -> None:
        self._client.decide(keys, lambda batch, progress: batch.accept(keys, progress))
        self._listing.advance()

    def _give(self, keys: list[int], label: str) -> None:
        choices = dict.fromkeys(keys, Choice(label))
        self._client.decide(keys, lambda batch, progress: batch.decide(choices, progress))
        self._listing.advance()
