"""The workspace's part that trains, tests and keeps a model."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from dataclasses import asdict, dataclass, field, replace
from datetime import datetime
from pathlib import Path

from engine.arrays import Integers
from engine.contents.contents import Contents
from engine.contents.incoming import IncomingReader
from engine.corpus.corpus import Corpus
from engine.corpus.headings import heading_key
from engine.errors import InvalidInput, NotEnoughExamples, NotFound, UnusableModel
from engine.evaluation.calibration import DEFAULT_PROMISE, Sureness
from engine.evaluation.metrics import SubjectMetrics, measure_subjects
from engine.evaluation.validation import CROSS, Kind, Validation
from engine.features import meaning
from engine.messages import Message
from engine.progress import SILENT, Progress
from engine.training.checksums import Checksums, changed_keys
from engine.training.dataset import Dataset, gather, gather_subjects
from engine.training.ensemble import Ensemble
from engine.training.evaluation import Evaluation
from engine.training.example_vectors import ExampleVectors
from engine.training.fitting import fit_classifier, fit_predictor, fit_sure_rule, unproven_corrections
from engine.training.many_labels import NeighbourRanker, fit_ranker
from engine.training.method import MODEL_SUFFIX, RECOMMENDED, Method, fits_in_a_table
from engine.training.model import PROMISES, Model
from engine.training.model_file import keep_model, keep_update, load_both, save_model
from engine.training.testing import evaluate_on_folder, evaluate_within, evaluation_of
from engine.training.updating import Update, update_problem

_SAVING = Message("Saving the model")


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
    # For whole class numbers, by promise: the further share of which only the leading digits are sure.
    partly_sure: dict[float, float] = field(default_factory=dict)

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
    def __init__(
        self, corpus: Corpus, contents: Contents, other_names: Callable[[], Mapping[str, Sequence[str]]] = dict
    ) -> None:
        """`other_names` gives the headings of the loaded vocabulary, each with its alternative labels."""
        self._corpus, self._contents, self._other_names = corpus, contents, other_names
        self._path = corpus.store_folder / f"model{MODEL_SUFFIX}"
        self._checksums = Checksums(contents)
        self._models: tuple[Model, Model] | None = None  # as trained, and as updated since

    def method(self) -> Method:
        return chosen_method(self._corpus)

    def adopt(self, method: Method) -> None:
        method.check()
        if method != self.method():
            self._corpus.set_setting("method", None if method == RECOMMENDED else asdict(method))

    def dataset(self, semantic: bool = False, progress: Progress = SILENT) -> Dataset:
        return gather(self._corpus.documents(), self._contents, semantic, progress)

    def subject_dataset(self, semantic: bool = False, progress: Progress = SILENT) -> Dataset | None:
        if not self._corpus.has_subjects():
            return None
        return gather_subjects(self._corpus.documents(), self._contents, semantic, progress, self._other_names())

    def evaluate(
        self, method: Method = RECOMMENDED, validation: Validation = CROSS, progress: Progress = SILENT
    ) -> Evaluation:
        """Test a method. The kept model stays as it is. Subjects are always tested on held-out examples."""
        method.check()
        validation.check()
        of_classes, of_subjects = progress.split(1, self._corpus.has_subjects())
        try:
            evaluation = self._evaluate_classes(method, validation, of_classes)
        except NotEnoughExamples:
            if not self._corpus.has_subjects() or validation.kind is Kind.TEST_FOLDER:
                raise
            evaluation = Evaluation.without_classes(method, validation)
        return replace(evaluation, subjects=self._fit_subjects(method, of_subjects, not evaluation.classes)[1])

    def train(
        self, method: Method = RECOMMENDED, validation: Validation = CROSS, progress: Progress = SILENT
    ) -> ModelStatus:
        """Learn from all the examples, test the method, and keep the model with the corpus."""
        method.check()
        validation.check()
        corpus, contents = self._corpus, self._contents
        sizes = [size for size in corpus.classes().values() if size]
        shares = corpus.has_subjects() and method.is_recommended and not fits_in_a_table(sum(sizes), len(sizes))
        encoding, of_classes, of_subjects, saving = progress.split(
            8 * shares, 19 * (len(sizes) > 1), 19 * corpus.has_subjects(), 1
        )
        examples = self._checksums.current(progress)
        model = Model(
            method,
            contents.text_settings,
            contents.read_options.keep_headers,
            corpus.taxonomy.restricted_to(()),
            meaning.identity() if method.semantic else None,
            self.promise(),
            datetime.now().astimezone(),
            len(examples),
            evaluation=Evaluation.without_classes(method, validation),
            examples=examples,
            stamp=corpus.stamp(),
        )
        self._models = None  # so that two are not in memory at once
        shared = ExampleVectors.of_corpus(contents, method.semantic, encoding) if shares else None
        try:
            model = self._with_classes(model, validation, shared, of_classes)
        except NotEnoughExamples:
            if not corpus.has_subjects() or validation.kind is Kind.TEST_FOLDER:
                raise
        subjects, metrics = self._fit_subjects(method, of_subjects, not model.classes, shared)
        assert model.evaluation
        model = replace(model, subjects=subjects, evaluation=replace(model.evaluation, subjects=metrics))
        saving.step(_SAVING)
        keep_model(model, self._path, saving)
        self._models = model, model
        self.adopt(method)
        return self._describe(SILENT)  # too late to cancel

    def _evaluate_classes(
        self, method: Method, validation: Validation, progress: Progress, dataset: Dataset | None = None
    ) -> Evaluation:
        """`dataset` saves gathering it again."""
        if validation.folder is None or validation.kind is not Kind.TEST_FOLDER:
            return evaluate_within(method, dataset or self._dataset_for(method, progress), validation, progress)
        settings, options = self._contents.text_settings, self._contents.read_options
        # The folder is read in the background while the method is fitted.
        with IncomingReader([validation.folder], settings, progress, whole=True, options=options) as reader:
            dataset = dataset or self._dataset_for(method, progress)
            predict, incoming = fit_predictor(method, dataset, progress), reader.finish(progress)
            return evaluate_on_folder(method, dataset, validation, predict, incoming, self._corpus, progress)

    def _with_classes(
        self, model: Model, validation: Validation, shared: ExampleVectors | None, progress: Progress
    ) -> Model:
        method, tested_in_fitting = model.method, validation.kind in (Kind.CROSS, Kind.FOLDS)
        gathering, fitting, testing = progress.split(2, 17, 0 if tested_in_fitting else 15)
        dataset = self._dataset_for(method, gathering)
        with progress.apart():
            classifier, answers, rows = fit_classifier(method, dataset, fitting, validation.fold_count, shared)
        own = evaluation_of(method, dataset, validation, answers, rows)
        unproven = unproven_corrections(self._corpus, dataset, answers, rows)
        return replace(
            model,
            taxonomy=dataset.taxonomy.restricted_to(dataset.classes),
            accuracy=float(own.right.mean()),
            ensemble=classifier if isinstance(classifier, Ensemble) else None,
            numbers=classifier if isinstance(classifier, NeighbourRanker) else None,
            sure_rule=fit_sure_rule(method, dataset, answers, rows, unproven),
            evaluation=own if tested_in_fitting else self._evaluate_classes(method, validation, testing, dataset),
        )

    def _dataset_for(self, method: Method, progress: Progress) -> Dataset:
        """A method that cannot take the corpus says so before anything is counted."""
        sizes = [size for size in self._corpus.classes().values() if size]
        if problem := method.problem_with(len(sizes), sum(sizes)):
            raise InvalidInput(problem)
        return self.dataset(method.semantic, progress)

    def _fit_subjects(
        self, method: Method, progress: Progress, required: bool, shared: ExampleVectors | None = None
    ) -> tuple[NeighbourRanker | None, SubjectMetrics | None]:
        gathering, fitting = progress.split(2, 17)
        if (dataset := self.subject_dataset(method.semantic, gathering)) is None:
            if required:
                raise NotEnoughExamples(
                    Message("Learning needs readable documents in two classes, or two with subjects.")
                )
            return None, None
        with progress.apart():
            ranker, answers, rows = fit_ranker(dataset, method.seed, fitting, shared=shared)
        return ranker, measure_subjects(dataset.all_targets[rows], answers.ranked, dataset.classes)

    def can_update(self, progress: Progress = SILENT) -> bool:
        """Whether `update` would bring an outdated model up to date."""
        status = self.status(progress)
        return bool(status and status.outdated and not self._update_problem(status, progress))

    def update(self, progress: Progress = SILENT) -> ModelStatus:
        """Take the changes into a model that allows it. Its words and its figures stay those of the last training."""
        if problem := self._update_problem(self._describe(progress), progress):
            raise InvalidInput(problem)
        trained = self._loaded()[0]
        update = Update.of(trained, self._contents, self._checksums.current(progress), progress)
        updated = update.applied_to(trained)
        progress.step(_SAVING)
        keep_update(update, self._path, progress)
        self._models = trained, updated
        return self._describe(SILENT)

    def _update_problem(self, status: ModelStatus, progress: Progress) -> Message | None:
        examples = self._checksums.current(progress)
        return update_problem(self._loaded()[0], self._corpus, examples, status.changed_settings)

    def status(self, progress: Progress = SILENT) -> ModelStatus | None:
        return self._describe(progress) if self.has_model() else None

    def example_count(self, progress: Progress = SILENT) -> int:
        """Return how many documents a model would learn a class or subjects from."""
        return len(self._checksums.current(progress))

    def has_model(self) -> bool:
        return self._models is not None or self._path.exists()

    def model(self) -> Model:
        blocked = frozenset(map(heading_key, self._corpus.blocked_subjects()))
        return replace(self._loaded()[1], promise=self.promise(), blocked=blocked)

    def export(self, path: Path | str, progress: Progress = SILENT, *, with_examples: bool = False) -> None:
        """Save the kept model for use elsewhere. Unless `with_examples`, it holds no document and suggests no subjects.

        Raises NeedsExamples for a method that cannot work without them.
        """
        save_model(self.model(), path, progress, sources=[self._path], with_examples=with_examples)

    def promise(self) -> float:
        """The share of sure answers that must be right."""
        promise = self._corpus.setting("promise")
        return promise if isinstance(promise, float) else DEFAULT_PROMISE

    def set_promise(self, promise: float) -> None:
        self._corpus.set_setting("promise", checked_promise(promise))

    def _loaded(self) -> tuple[Model, Model]:
        if not self.has_model():
            raise NotFound(Message("This corpus has no model yet. Train one first."))
        self._models = self._models or load_both(self._path)
        return self._models

    def _describe(self, progress: Progress) -> ModelStatus:
        model, contents = self.model(), self._contents
        if model.evaluation is None:
            raise UnusableModel(Message("The corpus’s model was replaced by one from elsewhere. Train again."))
        text_settings = replace(model.text_settings, version=contents.text_settings.version)  # not the user's choice
        same = (text_settings, model.keep_headers) == (contents.text_settings, contents.read_options.keep_headers)
        changed = len(self._changed_keys(progress))
        rule, promises = model.sure_rule, (model.promise, *PROMISES)
        partly = {promise: rule.partly_sure_share(promise) for promise in promises} if rule and model.numbers else {}
        return ModelStatus(
            model.trained, model.evaluation, model.sureness, model.example_count, changed, not same, model.trade, partly
        )

    def _changed_keys(self, progress: Progress) -> Integers:
        model = self.model()
        assert model.examples is not None
        return changed_keys(model.examples, self._checksums.current(progress, model))


def checked_promise(promise: float) -> float:
    if not 0.5 <= promise < 1:
        raise InvalidInput(Message("How right the sure answers must be is a share from 0.5 up to 1, such as 0.95."))
    return float(promise)


def model_of_corpus(folder: Path | str) -> Model:
    """The kept model, without scanning the corpus or reading its documents."""
    with Corpus.open(folder) as corpus, closing(Contents(corpus)) as contents:
        return Training(corpus, contents).model()
