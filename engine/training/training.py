"""The workspace's part that trains, tests and keeps a model."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict, dataclass, replace
from datetime import datetime
from pathlib import Path
from zlib import crc32

import numpy as np

from engine.arrays import Integers
from engine.contents.arrivals import Arriving
from engine.contents.contents import Contents
from engine.corpus.corpus import Corpus
from engine.errors import InvalidInput, NotFound
from engine.evaluation.confidence import DEFAULT_PROMISE, Sureness
from engine.evaluation.evaluation import Evaluation
from engine.evaluation.trials import FolderTest, evaluation_of, fold_count, within
from engine.evaluation.validation import CROSS, Kind, Validation
from engine.features import meaning
from engine.messages import Message
from engine.progress import SILENT, Progress
from engine.training.dataset import Labelled, gather, is_example
from engine.training.kept import Kept, keep, load_kept
from engine.training.learning import examiner, learn
from engine.training.method import MODEL_SUFFIX, RECOMMENDED, Method
from engine.training.model import Model
from engine.training.model_file import save_model
from engine.training.sharing import redaction_of, without_examples
from engine.training.updating import is_incremental, updated


@dataclass(frozen=True, eq=False)
class Trained:
    """What there is to tell of the kept model."""

    time: datetime
    evaluation: Evaluation
    sureness: Sureness
    example_count: int
    changed_examples: int  # added, removed, refiled or rewritten since
    changed_settings: bool  # the text settings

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
        self._kept: Kept | None = None

    def method(self) -> Method:
        return chosen_method(self._corpus)

    def adopt(self, method: Method) -> None:
        method.check()
        if method != self.method():
            self._corpus.set_setting("method", None if method == RECOMMENDED else asdict(method))

    def labelled(self, semantic: bool = False, progress: Progress = SILENT) -> Labelled:
        return gather(self._corpus.documents(), self._contents, semantic, progress)

    def evaluate(
        self, method: Method = RECOMMENDED, validation: Validation = CROSS, progress: Progress = SILENT
    ) -> Evaluation:
        """Test a method. The kept model stays as it is."""
        method.check()
        validation.check()
        if validation.kind is not Kind.TEST_FOLDER:
            return within(method, self.labelled(method.semantic, progress), validation, progress)
        with self._reading_test(validation, progress) as read:
            labelled = self.labelled(method.semantic, progress)
            answer = examiner(method, labelled.dataset, progress)
            return read().run(method, labelled, answer, progress)

    def train(
        self, method: Method = RECOMMENDED, validation: Validation = CROSS, progress: Progress = SILENT
    ) -> Trained:
        """Learn from all the examples, test the method, and keep the model with the corpus."""
        method.check()
        validation.check()
        labelled = self.labelled(method.semantic, progress)
        with progress.apart():
            learned, answers = learn(method, labelled.dataset, progress, fold_count(validation))
        if validation.kind in (Kind.CROSS, Kind.FOLDS):
            evaluation = evaluation_of(method, labelled, validation, answers)
        else:
            evaluation = self.evaluate(method, validation, progress)
        model = Model(
            learned,
            self._contents.text_settings,
            self._contents.read_options.keep_headers,
            self._corpus.setting("scheme", "none"),
            meaning.identity() if method.semantic else None,
            self.promise(),
            datetime.now().astimezone(),
        )
        trained = self._keep(
            Kept(model, evaluation, self._examples(progress), redaction_of(learned, labelled.dataset)), progress
        )
        self.adopt(method)
        return trained

    def can_update(self, progress: Progress = SILENT) -> bool:
        """Whether `update` would bring an outdated model up to date."""
        trained = self.trained(progress)
        return bool(trained and trained.outdated and not self._against_update(trained))

    def update(self, progress: Progress = SILENT) -> Trained:
        """Take new examples into an incremental model. Its words and its figures stay those of the last training."""
        kept = self._load()
        if problem := self._against_update(self._describe(kept, progress)):
            raise InvalidInput(problem)
        labelled = self.labelled(progress=progress)
        old = np.isin([document.key for document in labelled.documents], kept.examples[:, 0])
        newcomers = labelled.dataset.take(np.setdiff1d(labelled.rows, labelled.rows[old]))
        model = replace(kept.model, learned=updated(kept.model.learned, newcomers, progress))
        return self._keep(replace(kept, model=model, examples=self._examples(progress)), progress)

    def _against_update(self, trained: Trained) -> Message | None:
        kept = self._load()
        if not is_incremental(kept.model.learned.method):
            return Message("Only class spheres (ihs-svm), used alone, can take in new examples. Train again instead.")
        old = set(kept.examples[:, 0].tolist())
        new = [it for it in filter(is_example, self._corpus.documents()) if it.key not in old]
        added = [it for it, text in zip(new, self._contents.text_ids(new), strict=True) if text]
        if trained.changed_settings or trained.changed_examples > len(added):
            return Message("Earlier examples or the text settings have changed since training. Train again instead.")
        if {it.label for it in added}.difference(kept.model.learned.classes):
            return Message("Some new examples are in a class that the model does not know. Train again instead.")
        return None

    def trained(self, progress: Progress = SILENT) -> Trained | None:
        return self._describe(self._load(), progress) if self.has_model() else None

    def has_model(self) -> bool:
        return self._kept is not None or self._path.exists()

    def model(self) -> Model:
        return replace(self._load().model, promise=self.promise())

    def export(self, path: Path | str, progress: Progress = SILENT, *, with_examples: bool = False) -> None:
        """Save the kept model for use elsewhere. Unless `with_examples`, it holds no document.

        Raises NeedsExamples for a method that cannot work without them.
        """
        model = self.model()
        if not with_examples:
            model = replace(model, learned=without_examples(model.learned, self._load().redaction, progress))
        save_model(model, path, progress, sources=[self._path])

    def promise(self) -> float:
        """How right the sure answers must be."""
        promise = self._corpus.setting("promise")
        return promise if isinstance(promise, float) else DEFAULT_PROMISE

    def set_promise(self, promise: float) -> None:
        self._corpus.set_setting("promise", checked_promise(promise))

    def _keep(self, kept: Kept, progress: Progress) -> Trained:
        progress.step(Message("Saving the model"))
        keep(kept, self._path, progress)
        self._kept = kept
        return self._describe(kept, SILENT)  # too late to cancel

    def _load(self) -> Kept:
        if not self.has_model():
            raise NotFound(Message("This corpus has no model yet. Train one first."))
        self._kept = self._kept or load_kept(self._path)
        return self._kept

    def _describe(self, kept: Kept, progress: Progress) -> Trained:
        model, contents = self.model(), self._contents
        then, now = (set(map(tuple, it.tolist())) for it in (kept.examples, self._examples(progress)))
        changed = len({key for key, _ in then ^ now})
        same = (model.text_settings, model.keep_headers) == (contents.text_settings, contents.read_options.keep_headers)
        return Trained(model.trained, kept.evaluation, model.sureness, len(kept.examples), changed, not same)

    def _examples(self, progress: Progress) -> Integers:
        documents = list(filter(is_example, self._corpus.documents()))
        texts = zip(documents, self._contents.text_ids(documents, progress), strict=True)
        marks = [(it.key, crc32(f"{text}{it.label}".encode())) for it, text in texts if text]
        return np.array(marks, np.int64).reshape(-1, 2)

    @contextmanager
    def _reading_test(self, validation: Validation, progress: Progress) -> Iterator[Callable[[], FolderTest]]:
        """The folder is read in the background until its test is asked for."""
        assert validation.folder
        settings, options = self._contents.text_settings, self._contents.read_options
        with Arriving([validation.folder], settings, progress, whole=True, options=options) as arriving:
            yield lambda: FolderTest(validation, arriving.finish(progress), self._corpus)


def checked_promise(promise: float) -> float:
    if not 0.5 <= promise < 1:
        raise InvalidInput(Message("How right the sure answers must be is a share from 0.5 up to 1, such as 0.95."))
    return float(promise)


def model_of_corpus(folder: Path | str) -> Model:
    """The kept model, without scanning the corpus or reading its documents."""
    with Corpus.open(folder) as corpus, closing(Contents(corpus)) as contents:
        return Training(corpus, contents).model()
