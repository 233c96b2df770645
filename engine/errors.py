"""What can go wrong. Each error carries one sentence that names the cause and says what to do."""

from engine.messages import Message


class ClassmarkError(Exception):
    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


class Cancelled(ClassmarkError):
    """The user stopped a long task."""


class NotFound(ClassmarkError):
    """A folder, document, class or model is not there."""


class InvalidInput(ClassmarkError):
    """A name, option or file makes no sense as given."""


class Conflict(ClassmarkError):
    """The change would overwrite something, or a later change stands in its way."""


class StorageFailure(ClassmarkError):
    """The disk refused: it is full, read-only, locked or gone."""


class CorpusBusy(ClassmarkError):
    """Another window or command has the corpus."""


class DamagedCatalogue(ClassmarkError):
    """The catalogue cannot be read."""


class UnusableModel(ClassmarkError):
    """A model file is cut, foreign or oversized."""


class NewerFormat(ClassmarkError):
    """A later version of Classmark wrote this store."""


class NotEnoughExamples(ClassmarkError):
    """There is too little to learn from."""


class TooLarge(ClassmarkError):
    """A job would not fit in memory, or its result could not be opened again."""


class NeedsExamples(ClassmarkError):
    """The model cannot be saved for others without the words of its examples."""


class MissingExtra(ClassmarkError):
    """An optional part is not installed."""
