"""The workspace's part that trains, tests and keeps a model."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field, replace
from datetime import datetime
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np

from engine.arrays import Integers
from engine.contents.contents import Contents
from engine.contents.similarity import Similarity
from engine.corpus.corpus import Corpus
from engine.corpus.overwriting import refuse_replacing
from engine.errors import InvalidInput, NotFound, UnusableModel
from engine.evaluation.calibration import DEFAULT_TARGET_PRECISION, LEAST_TARGET_PRECISION, Sureness
from engine.evaluation.validation import CROSS, Validation
from engine.messages import Message
from engine.progress import SILENT, Progress
from engine.training.checksums import Checksums, changed_keys
from engine.training.dataset import Dataset
from engine.training.evaluation import Evaluation
from engine.training.gathering import gather, gather_subjects
from engine.training.hints import hints_checksum
from engine.training.learner import Holding, Learner
from engine.training.method import MODEL_SUFFIX, RECOMMENDED, Method
from engine.training.model import SHOWN_PRECISIONS, Model
from engine.training.model_file import keep_model, keep_update, load_both, save_model
from engine.training.updating import Update, has_other_references, update_problem

if TYPE_CHECKING:
    from engine.records.records import Records
    from engine.records.thesaurus import Thesaurus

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
    changed_hints: bool = False  # the classes' names or descriptions, or a pile has appeared
    pile_size: int = 0  # the unsorted texts that it learned from
    changed_references: bool = False

    @property
    def outdated(self) -> bool:
        return bool(self.changed_examples or self.changed_settings or self.changed_hints or self.changed_references)


def chosen_method(corpus: Corpus) -> Method:
    """Return the method that was last adopted or trained, or else the recommended one."""
    try:
        method = Method.from_json(corpus.setting("method", {}))
        return RECOMMENDED if method.problem() else method
    except (TypeError, AttributeError):  # the catalogue may come from anywhere
        return RECOMMENDED


class Training:
    def __init__(
        self,
        corpus: Corpus,
        contents: Contents,
        similarity: Similarity | None = None,
        records: "Callable[[], Records] | None" = None,
    ) -> None:
        self._corpus, self._contents, self._similarity = corpus, contents, similarity or Similarity(corpus, contents)
        self._records = records or cache(partial(_records_of, corpus))  # a corpus without subjects never needs them
        self._path = corpus.store_folder / f"model{MODEL_SUFFIX}"
        self._checksums = Checksums(contents)
        self._models: tuple[Model, Model] | None = None  # as trained, and as updated since

    def thesaurus(self) -> "Thesaurus":
        return self._records().thesaurus()

    def other_names(self) -> dict[str, tuple[str, ...]]:
        return self._records().vocabulary().other_names()

    def method(self) -> Method:
        return chosen_method(self._corpus)

    def adopt(self, method: Method) -> None:
        method.check()
        if method != self.method():
            self._corpus.set_setting("method", None if method == RECOMMENDED else asdict(method))

    def dataset(self, semantic: bool = False, progress: Progress = SILENT) -> Dataset:
        return gather(self._corpus.documents(), self._contents, semantic, progress)

    def subject_dataset(self, semantic: bool = False, progress: Progress = SILENT) -> Dataset | None:
        if not self._corpus.subjects.any():
            return None
        return gather_subjects(self._contents, semantic, progress, self.other_names())

    def evaluate(
        self, method: Method = RECOMMENDED, validation: Validation = CROSS, progress: Progress = SILENT
    ) -> Evaluation:
        """Test a method. The kept model stays as it is. Subjects are always tested on held-out examples."""
        return self._learner(method, validation).evaluation(progress)

    def train(
        self,
        method: Method = RECOMMENDED,
        validation: Validation = CROSS,
        progress: Progress = SILENT,
        *,
        unsorted: Sequence[str] = (),
    ) -> ModelStatus:
        """Learn from all the examples, test the method, and keep the model with the corpus.

        `unsorted` are texts from outside the corpus. They join its unlabelled documents in the pile.
        """
        learner = self._learner(method, validation, unsorted)
        learning, saving = progress.split(30, 1)
        checksums = self._checksums.current(progress)
        self._models = None  # so that two are not in memory at once
        model = replace(
            learner.model(learning), promise=self.promise(), examples=checksums, example_count=len(checksums)
        )
        if model.ensemble and method.is_recommended:
            model = replace(model, hints_checksum=hints_checksum(self._corpus, len(checksums)))
        saving.step(_SAVING)
        keep_model(model, self._path, saving)
        self._models = model, model
        self.adopt(method)
        return self._status(SILENT)  # too late to cancel

    def can_update(self, progress: Progress = SILENT) -> bool:
        """Tell whether `update` would bring an outdated model up to date."""
        status = self.status(progress)
        return bool(status and status.outdated and not self._update_problem(status, progress))

    def update(self, progress: Progress = SILENT) -> ModelStatus:
        """Take the changes into a model that allows it. Its words and its figures stay those of the last training."""
        if problem := self._update_problem(self._status(progress), progress):
            raise InvalidInput(problem)
        trained = self._loaded()[0]
        update = Update.of(trained, self._contents, self._checksums.current(progress), progress)
        updated = update.applied_to(trained)
        progress.step(_SAVING)
        keep_update(update, self._path, progress)
        self._models = trained, updated
        return self._status(SILENT)

    def _update_problem(self, status: ModelStatus, progress: Progress) -> Message | None:
        examples = self._checksums.current(progress)
        model = self._loaded()[0]
        other_words = status.changed_settings or model.text_settings.version != self._contents.text_settings.version
        return update_problem(model, self._corpus, examples, other_words)

    def status(self, progress: Progress = SILENT) -> ModelStatus | None:
        return self._status(progress) if self.has_model() else None

    def example_count(self, progress: Progress = SILENT) -> int:
        """Return how many documents a model would learn a class or subjects from."""
        return len(self._checksums.current(progress))

    def has_model(self) -> bool:
        return self._models is not None or self._path.exists()

    def model(self) -> Model:
        return self._as_set(self._loaded()[1])

    def _as_set(self, model: Model) -> Model:
        """Return the model with what the user may change without training again."""
        if model.subjects:
            model = replace(model, blocked=self.thesaurus().blocked, replacements=self.thesaurus().replacements)
        return replace(model, promise=self.promise())

    def export(self, path: Path | str, progress: Progress = SILENT, *, with_examples: bool = False) -> None:
        """Save the kept model for use elsewhere. Unless `with_examples`, it holds no document and suggests no subjects.

        Raises NeedsExamples for a method that cannot work without them. A model that holds more than it may is
        learned again and tested as it is saved, and the kept one stays as it is.
        """
        refuse_replacing(Path(path), inputs=[self._path])
        model = self.model()
        if not with_examples:
            model.check_shareable()
        if not with_examples or model.pile_size or self._holds_former_examples(progress):
            learning, progress = progress.split(30, 1)
            learner = self._learner(model.method, CROSS)
            del model
            self._models = None  # so that two are not in memory at once
            model = learner.model(learning, Holding.EXAMPLES if with_examples else Holding.NOTHING)
            model = replace(self._as_set(model), example_count=self.example_count())
        save_model(model, path, progress, with_examples=with_examples)

    def promise(self) -> float:
        """Return the target precision: the share of sure answers that must be right."""
        promise = self._corpus.setting("promise")
        return promise if isinstance(promise, float) else DEFAULT_TARGET_PRECISION

    def set_promise(self, promise: float) -> None:
        self._corpus.set_setting("promise", checked_promise(promise))

    def _learner(self, method: Method, validation: Validation, unsorted: Sequence[str] = ()) -> Learner:
        return Learner(self._contents, self._similarity, method, validation, self.other_names, unsorted)

    def _loaded(self) -> tuple[Model, Model]:
        if not self.has_model():
            raise NotFound(Message("This corpus has no model yet. Train one first."))
        self._models = self._models or load_both(self._path)
        return self._models

    def _status(self, progress: Progress) -> ModelStatus:
        model, contents = self.model(), self._contents
        if model.evaluation is None:
            raise UnusableModel(Message("The corpus’s model was replaced by one from elsewhere. Train again."))
        text_settings = replace(model.text_settings, version=contents.text_settings.version)  # not the user's choice
        same = (text_settings, model.keep_headers) == (contents.text_settings, contents.read_options.keep_headers)
        changed = len(self._changed_keys(progress))
        rule, promises = model.sure_rule, (model.promise, *SHOWN_PRECISIONS)
        partly = {promise: rule.partly_sure_share(promise) for promise in promises} if rule and model.numbers else {}
        hints = model.hints_checksum
        return ModelStatus(
            model.trained,
            model.evaluation,
            model.sureness,
            model.example_count,
            changed,
            not same,
            model.trade,
            partly,
            changed_hints=hints is not None and hints != hints_checksum(self._corpus, model.example_count),
            pile_size=model.pile_size,
            changed_references=has_other_references(model, self._corpus),
        )

    def _holds_former_examples(self, progress: Progress) -> bool:
        """Tell whether the model learned from an example that has since changed or gone. An update only hides one."""
        now = self._checksums.current(progress, self.model())
        learned = [model.examples for model in self._loaded() if model.examples is not None]
        if has_other_references(self.model(), self._corpus):
            return True
        return any(np.isin(changed_keys(examples, now), examples[:, 0]).any() for examples in learned)

    def _changed_keys(self, progress: Progress) -> Integers:
        model = self.model()
        assert model.examples is not None
        return changed_keys(model.examples, self._checksums.current(progress, model))


def _records_of(corpus: Corpus) -> "Records":
    from engine.records.records import Records

    return Records(corpus)


def checked_promise(promise: float) -> float:
    if not LEAST_TARGET_PRECISION <= promise < 1:
        raise InvalidInput(Message("How right the sure answers must be is a share from 0.5 up to 1, such as 0.95."))
    return float(promise)
