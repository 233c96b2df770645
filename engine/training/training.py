"""The workspace's part that trains, tests and keeps a model."""

from contextlib import closing
from dataclasses import asdict, dataclass, replace
from datetime import datetime
from pathlib import Path
from zlib import crc32

import numpy as np

from engine.arrays import Integers
from engine.contents.arrivals import Arriving
from engine.contents.contents import Contents
from engine.corpus.corpus import Corpus
from engine.errors import InvalidInput, NotFound, UnusableModel
from engine.evaluation.calibration import DEFAULT_PROMISE, Sureness
from engine.evaluation.validation import CROSS, Kind, Validation
from engine.features import meaning
from engine.messages import Message
from engine.progress import SILENT, Progress
from engine.schemes.taxonomy import Taxonomy
from engine.training.dataset import Dataset, gather, is_example
from engine.training.ensemble import fit_ensemble, fit_predictor
from engine.training.evaluation import Evaluation
from engine.training.method import MODEL_SUFFIX, RECOMMENDED, Method
from engine.training.model import Model
from engine.training.model_file import keep_model, load_model, save_model
from engine.training.testing import evaluate_on_folder, evaluate_within, evaluation_of


@dataclass(frozen=True, eq=False)
class ModelStatus:
    """The kept model's figures, and how far the corpus has moved on since it was trained."""

    time: datetime
    evaluation: Evaluation
    sureness: Sureness
    example_count: int
    changed_examples: int  # added, removed, refiled or rewritten since
    changed_settings: bool  # the text settings
    trade: tuple[Sureness, ...] = ()  # what other promises would leave to the model

    @property
    def outdated(self) -> bool:
        return bool(self.changed_examples or self.changed_settings)


def chosen_method(corpus: Corpus) -> Method:
    """The method that was last adopted or trained, or else the recommended one."""
    try:
        method = Method.from_json(corpus.setting("method", {}))
        return RECOMMENDED if method.problem() else method
    except (TypeError, AttributeError):  # the catalogue may come from anywhere
        return RECOMMENDED


class Training:
    def __init__(self, corpus: Corpus, contents: Contents) -> None:
        self._corpus, self._contents = corpus, contents
        self._path = corpus.store_folder / f"model{MODEL_SUFFIX}"
        self._model: Model | None = None

    def method(self) -> Method:
        return chosen_method(self._corpus)

    def adopt(self, method: Method) -> None:
        method.check()
        if method != self.method():
            self._corpus.set_setting("method", None if method == RECOMMENDED else asdict(method))

    def dataset(self, semantic: bool = False, progress: Progress = SILENT) -> Dataset:
        return gather(self._corpus.documents(), self._contents, semantic, progress)

    def evaluate(
        self, method: Method = RECOMMENDED, validation: Validation = CROSS, progress: Progress = SILENT
    ) -> Evaluation:
        """Test a method. The kept model stays as it is."""
        method.check()
        validation.check()
        if validation.folder is None or validation.kind is not Kind.TEST_FOLDER:
            return evaluate_within(method, self.dataset(method.semantic, progress), validation, progress)
        settings, options = self._contents.text_settings, self._contents.read_options
        # The folder is read in the background while the method is fitted.
        with Arriving([validation.folder], settings, progress, whole=True, options=options) as arriving:
            dataset = self.dataset(method.semantic, progress)
            predict, arrivals = fit_predictor(method, dataset, progress), arriving.finish(progress)
            return evaluate_on_folder(method, dataset, validation, predict, arrivals, self._corpus, progress)

    def train(
        self, method: Method = RECOMMENDED, validation: Validation = CROSS, progress: Progress = SILENT
    ) -> ModelStatus:
        """Learn from all the examples, test the method, and keep the model with the corpus."""
        method.check()
        validation.check()
        dataset = self.dataset(method.semantic, progress)
        tested_in_fitting = validation.kind in (Kind.CROSS, Kind.FOLDS)
        fitting, testing, saving = progress.split(19, 0 if tested_in_fitting else 15, 1)
        with progress.apart():
            ensemble, answers = fit_ensemble(method, dataset, fitting, validation.fold_count)
        if tested_in_fitting:
            evaluation = evaluation_of(method, dataset, validation, answers)
        else:
            evaluation = self.evaluate(method, validation, testing)
        model = Model(
            ensemble,
            self._contents.text_settings,
            self._contents.read_options.keep_headers,
            Taxonomy(self._corpus.setting("scheme", "none")),
            meaning.identity() if method.semantic else None,
            self.promise(),
            datetime.now().astimezone(),
            evaluation,
            self._examples(progress),
        )
        status = self._keep(model, saving)
        self.adopt(method)
        return status

    def can_update(self, progress: Progress = SILENT) -> bool:
        """Whether `update` would bring an outdated model up to date."""
        status = self.status(progress)
        return bool(status and status.outdated and not self._against_update(status))

    def update(self, progress: Progress = SILENT) -> ModelStatus:
        """Take new examples into an incremental model. Its words and its figures stay those of the last training."""
        model = self.model()
        if problem := self._against_update(self._describe(progress)):
            raise InvalidInput(problem)
        dataset = self.dataset(progress=progress)
        old = np.isin([document.key for document in dataset.documents], model.examples[:, 0])
        ensemble = model.ensemble.updated(dataset.take(np.setdiff1d(dataset.rows, dataset.rows[old])), progress)
        return self._keep(replace(model, ensemble=ensemble, examples=self._examples(progress)), progress)

    def _against_update(self, status: ModelStatus) -> Message | None:
        model = self.model()
        if not model.ensemble.method.incremental:
            return Message("Only class spheres (ihs-svm), used alone, can take in new examples. Train again instead.")
        old = set(model.examples[:, 0].tolist())
        new = [document for document in filter(is_example, self._corpus.documents()) if document.key not in old]
        added = [document for document, text in zip(new, self._contents.text_ids(new), strict=True) if text]
        if status.changed_settings or status.changed_examples > len(added):
            return Message("Earlier examples or the text settings have changed since training. Train again instead.")
        if {document.label for document in added}.difference(model.ensemble.classes):
            return Message("Some new examples are in a class that the model does not know. Train again instead.")
        return None

    def status(self, progress: Progress = SILENT) -> ModelStatus | None:
        return self._describe(progress) if self.has_model() else None

    def has_model(self) -> bool:
        return self._model is not None or self._path.exists()

    def model(self) -> Model:
        if not self.has_model():
            raise NotFound(Message("This corpus has no model yet. Train one first."))
        self._model = self._model or load_model(self._path)
        return replace(self._model, promise=self.promise())

    def export(self, path: Path | str, progress: Progress = SILENT, *, with_examples: bool = False) -> None:
        """Save the kept model for use elsewhere. Unless `with_examples`, it holds no document.

        Raises NeedsExamples for a method that cannot work without them.
        """
        model = self.model()
        if not with_examples:
            model = replace(model, ensemble=model.ensemble.without_examples(progress))
        save_model(model, path, progress, sources=[self._path])

    def promise(self) -> float:
        """The share of sure answers that must be right."""
        promise = self._corpus.setting("promise")
        return promise if isinstance(promise, float) else DEFAULT_PROMISE

    def set_promise(self, promise: float) -> None:
        self._corpus.set_setting("promise", checked_promise(promise))

    def _keep(self, model: Model, progress: Progress) -> ModelStatus:
        progress.step(Message("Saving the model"))
        keep_model(model, self._path, progress)
        self._model = model
        return self._describe(SILENT)  # too late to cancel

    def _describe(self, progress: Progress) -> ModelStatus:
        model, contents = self.model(), self._contents
        if model.evaluation is None:
            raise UnusableModel(Message("The corpus’s model was replaced by one from elsewhere. Train again."))
        then, now = (set(map(tuple, marks.tolist())) for marks in (model.examples, self._examples(progress)))
        changed = len({key for key, _ in then ^ now})
        text_settings = replace(model.text_settings, version=contents.text_settings.version)  # not the user's choice
        same = (text_settings, model.keep_headers) == (contents.text_settings, contents.read_options.keep_headers)
        trade = tuple(replace(model, promise=promise).sureness for promise in (0.8, 0.9, 0.95))
        return ModelStatus(
            model.trained, model.evaluation, model.sureness, len(model.examples), changed, not same, trade
        )

    def _examples(self, progress: Progress) -> Integers:
        documents = list(filter(is_example, self._corpus.documents()))
        texts = zip(documents, self._contents.text_ids(documents, progress), strict=True)
        marks = [(document.key, crc32(f"{text}{document.label}".encode())) for document, text in texts if text]
        return np.array(marks, np.int64).reshape(-1, 2)


def checked_promise(promise: float) -> float:
    if not 0.5 <= promise < 1:
        raise InvalidInput(Message("How right the sure answers must be is a share from 0.5 up to 1, such as 0.95."))
    return float(promise)


def model_of_corpus(folder: Path | str) -> Model:
    """The kept model, without scanning the corpus or reading its documents."""
    with Corpus.open(folder) as corpus, closing(Contents(corpus)) as contents:
        return Training(corpus, contents).model()
