"""Why there is nothing to review, and what to do next."""

from engine.errors import Cancelled, ClassmarkError
from gui.language import say, tr
from gui.pages.review.calls import Mode, Survey
from gui.session import Session
from gui.widgets.buttons import Handler, button
from gui.widgets.empty_state import EmptyState


class Nothing(EmptyState):
    def __init__(self, session: Session, retry: Handler, widen: Handler) -> None:
        self._session = session
        self.label_button = button(tr("Start labelling"), icon_name="tag", role="primary")
        self._buttons = {
            "retry": button(tr("Try again"), retry, "refresh", "primary"),
            "widen": button(tr("Show all classes"), widen, "filter", "primary"),
            "corpus": button(tr("Go to the corpus"), lambda: session.show_page("corpus"), "corpus", "primary"),
            "train": button(tr("Go to Train"), lambda: session.show_page("train"), "train", "primary"),
            "label": self.label_button,
        }
        super().__init__("review", "", "", *self._buttons.values())

    def explain(self, mode: Mode, survey: Survey | None, narrowed: bool, error: ClassmarkError | None) -> None:
        """Without a survey or an error, the worker is still at it."""
        title, text, offer = self._words(mode, survey, narrowed, error)
        self.say(title, text)
        for name, made in self._buttons.items():
            made.setVisible(name == offer)

    def _words(
        self, mode: Mode, survey: Survey | None, narrowed: bool, error: ClassmarkError | None
    ) -> tuple[str, str, str]:
        if isinstance(error, Cancelled):
            return tr("The check was stopped"), tr("Nothing has been changed."), "retry"
        if error:
            return tr("The labels could not be checked"), say(error.message), "retry"
        if not self._session.overview.document_count:
            return tr("There are no documents yet"), tr("Add some files, or import catalogue records."), "corpus"
        if survey is None:
            text = tr("Each document is compared with all the others. You can use the other pages meanwhile.")
            return tr("Looking through the corpus…"), text, ""
        if mode is Mode.LABELLING:
            text = tr("Files at the top of the corpus's folder, and those that were filed automatically, appear here.")
            return tr("Nothing is waiting for a class"), text, "train" if survey.outlook else "corpus"
        if survey.outlook is None:
            text = tr("Labels can be checked once two classes have readable examples.")
            return tr("There are no labels to check yet"), text, "label" if survey.to_label else "corpus"
        if narrowed:
            return tr("Nothing is left within this filter"), tr("Other classes may have doubtful labels."), "widen"
        return tr("Every label has been checked"), tr("A model trained now learns from your corrections."), "train"
