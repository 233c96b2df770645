"""What the keys and buttons do to the selected rows."""

from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QWidget

from engine.filing.rows import Choice, Row, StrangerGroup
from gui.language import tr
from gui.pages.classify.client import BatchClient
from gui.pages.classify.detail import Detail
from gui.pages.classify.listing import Listing
from gui.pages.classify.questions import SureDialog
from gui.pages.classify.strangers import StrangerGroups
from gui.widgets.class_picker import pick_class, pick_heading
from gui.widgets.dialogs import confirm, tell


class Decisions(QObject):
    def __init__(self, page: QWidget, client: BatchClient, listing: Listing, detail: Detail) -> None:
        super().__init__(page)
        self._page, self._client, self._listing, self._detail = page, client, listing, detail
        detail.offers.picked.connect(self.choose)
        detail.headings.blocked.connect(self._block)

    def accept(self) -> None:
        keys, current = self._listing.selected(), self._listing.current()
        if len(keys) > 1:
            text = tr("Each gets its first suggestion and counts as confirmed by you, as if you had checked it.")
            title = tr("Accept {n:,} suggestions?", n=len(keys))
            confirm(self._page, title, text, tr("Accept them"), partial(self._accept_all, keys))
        elif self._detail.offers.table.rows:
            self._detail.offers.choose(0)
        elif current and self._detail.has_subjects:
            self._give(keys, None)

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
        if self._client.model and self._client.model.classes and (len(keys) > 1 or (current and current.can_decide)):
            title = tr("Choose a class for {n:# document|# documents}", n=len(keys))
            pick_class(self._page, session, title, partial(self._give, keys))

    def choose_number(self, key: int) -> None:
        """Choose the suggestion, or the class of the similar document, that has this number key."""
        if self._detail.row and (label := self._detail.reasons.nearest_label(key)):
            self.choose(label)
        else:
            self._detail.offers.choose(key - 1)

    def undo(self) -> None:
        self._client.undo()

    def add_heading(self) -> None:
        if self._detail.has_subjects:
            pick_heading(self._page, self._client.session, tr("Add a subject heading"), self._detail.headings.tick)

    def show_strangers(self) -> None:
        self._client.run(lambda batch, progress: batch.stranger_groups(progress), self._show_groups, topic="strangers")

    def _show_groups(self, groups: list[StrangerGroup]) -> None:
        if groups:
            StrangerGroups(self._page, self._client.session, groups, self._give_all).open()
        else:
            text = tr("No three of them are much alike. Choose a class for each one, or make a new class with F.")
            tell(self._page, tr("No groups were found"), text)

    def _block(self, heading: str) -> None:
        if self._client.session.folder:
            self._client.session.change(lambda workspace, _: workspace.corpus.block_subjects([heading]))
        else:
            self._client.session.notify(tr("Only the owner of the corpus can block a heading."))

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

    def _give(self, keys: list[int], label: str | None) -> None:
        """Confirm a class. For a single row, the headings that are ticked on screen are confirmed with it."""
        if label and not (self._detail.row and keys == [self._detail.row.key]):
            self._give_all(keys, label)
            return
        choices = {keys[0]: Choice(label, self._detail.headings.ticked())}
        self._client.decide(keys, lambda batch, progress: batch.decide(choices, progress))
        self._listing.advance()

    def _give_all(self, keys: list[int], label: str) -> None:
        self._client.decide(keys, lambda batch, progress: batch.give_class(keys, label, progress))
        self._listing.advance()
