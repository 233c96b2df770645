"""Why there is nothing to review, and what to do next."""

from engine.audit.items import CLASS_KINDS, Kind, Mode, QueueRequest, QueueState, SpotCheckResult
from engine.errors import Cancelled, ClassmarkError
from gui.language import say, tr
from gui.pages.review.wording import spot_check_result
from gui.session import Session
from gui.widgets.buttons import Handler, button
from gui.widgets.empty_state import EmptyState


class EmptyReview(EmptyState):
    def __init__(self, session: Session, retry: Handler, widen: Handler, check: Handler) -> None:
        self._session = session
        self.label_button = button(tr("Start labelling"), icon_name="tag", role="primary")
        self._buttons = {
            "retry": button(tr("Try again"), retry, "refresh", "primary"),
            "widen": button(tr("Show all classes"), widen, "filter", "primary"),
            "corpus": button(tr("Go to the corpus"), lambda: session.show_page("corpus"), "corpus", "primary"),
            "train": button(tr("Go to Train"), lambda: session.show_page("train"), "train", "primary"),
            "check": button(tr("Start a spot check"), check, "eye", "primary"),
            "again": button(tr("Draw a new sample"), check, "refresh"),  # one Enter too many must not lose the result
            "label": self.label_button,
        }
        super().__init__("review", "", "", *self._buttons.values())

    def explain(self, request: QueueRequest, state: QueueState | None, error: ClassmarkError | None) -> None:
        """Without a state or an error, the worker is still at it."""
        title, text, offer = self._words(request, state, error)
        self.say(title, text)
        for name, made in self._buttons.items():
            made.setVisible(name == offer)

    def _words(
        self, request: QueueRequest, state: QueueState | None, error: ClassmarkError | None
    ) -> tuple[str, str, str]:
        if isinstance(error, Cancelled):
            return tr("The check was stopped"), tr("Nothing has been changed."), "retry"
        if error:
            return tr("The labels could not be checked"), say(error.message), "retry"
        if not self._session.overview.document_count:
            return tr("There are no documents yet"), tr("Add some files, or import catalogue records."), "corpus"
        if state is None:
            text = tr("Each document is compared with all the others. You can use the other pages meanwhile.")
            return tr("Looking through the corpus…"), text, ""
        if request.mode is Mode.LABELLING:
            text = tr("Documents without a class, and those that were filed automatically, appear here.")
            return tr("Nothing is waiting for a class"), text, "train" if state.fitted else "corpus"
        if request.mode is Mode.SUBJECTS:
            return tr("No heading of this kind is left to check"), "", ""
        if not state.fitted:
            text = tr("Labels can be checked once two classes have readable examples.")
            return tr("There are no labels to check yet"), text, "label" if state.to_label else "corpus"
        if request.mode is Mode.SPOT_CHECK:
            return _spot_check_words(state.spot_check)
        if request.classes:
            return tr("Nothing is left within this filter"), tr("Other classes may have doubtful labels."), "widen"
        if request.kind is not Kind.MISFILED or any(map(state.flagged.get, CLASS_KINDS)):
            return tr("Nothing of this kind is left"), tr("Choose another kind of finding above."), ""
        return tr("Every label has been checked"), tr("A model trained now learns from your corrections."), "train"


def _spot_check_words(result: SpotCheckResult | None) -> tuple[str, str, str]:
    if result is None or result.errors_left is None:
        text = tr(
            "Only a random sample can tell. Read some 40 documents, with the same keys, "
            "and Classmark gives a range for the errors that remain and for its own accuracy."
        )
        return tr("How many labels are wrong?"), text, "check"
    title = tr(
        "You found {errors:# error|# errors} in a sample of {size}", errors=result.errors_found, size=result.judged
    )
    return (
        title,
        tr("{result} Such ranges hold the truth nine times in ten.", result=spot_check_result(result)),
        "again",
    )
