"""What the Train page asks of the worker process."""

from collections import Counter
from dataclasses import dataclass
from typing import TYPE_CHECKING

from engine.corpus.documents import LabelState
from engine.errors import NewerFormat, UnusableModel
from engine.features import meaning
from engine.features.words import TextSettings
from engine.messages import Message
from engine.progress import Progress
from engine.readers.reading import Status
from engine.training.dataset import is_example
from engine.training.method import Method
from engine.training.training import Trained

if TYPE_CHECKING:
    from engine.workspace import Workspace


@dataclass(frozen=True)
class Meaning:
    installed: bool
    missing: Message | None  # why it cannot be used
    folder: str


@dataclass(frozen=True)
class Situation:
    examples: Counter[str]  # by class
    left_out: Counter[str]  # by reason: unlabelled, automatic, excluded or unreadable
    method: Method
    promise: float
    text_settings: TextSettings
    meaning: Meaning
    trained: Trained | None
    damage: Message | None  # why the kept model cannot be read
    can_update: bool


def situation(workspace: "Workspace", progress: Progress) -> Situation:
    examples: Counter[str] = Counter()
    left_out: Counter[str] = Counter()
    for document in workspace.corpus.documents():
        if workspace.contents.status(document) is not Status.OK:
            left_out["unreadable"] += 1
        elif is_example(document):
            examples[str(document.label)] += 1
        else:
            set_aside = document.state in (LabelState.AUTOMATIC, LabelState.EXCLUDED)
            left_out[document.state.value if set_aside else "unlabelled"] += 1
    training, damage = workspace.training, None
    try:
        trained = training.trained(progress)
    except (UnusableModel, NewerFormat) as error:
        trained, damage = None, error.message
    return Situation(
        examples,
        left_out,
        training.method(),
        training.promise(),
        workspace.contents.text_settings,
        Meaning(meaning.installed(), meaning.why_unavailable(), str(meaning.model_folder())),
        trained,
        damage,
        bool(trained and trained.changed_examples and training.can_update()),
    )
