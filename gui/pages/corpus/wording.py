"""The short names of a document's states."""

from engine.corpus.documents import LabelState
from engine.messages import Message
from engine.readers.reading import Status

STATES = {
    LabelState.GIVEN: Message("As given"),
    LabelState.CONFIRMED: Message("Confirmed"),
    LabelState.AUTOMATIC: Message("Automatic"),
    LabelState.EXCLUDED: Message("Excluded"),
}

STATE_MEANINGS = {
    LabelState.CONFIRMED: Message("A person has confirmed this class."),
    LabelState.AUTOMATIC: Message("Filed automatically. It is not learned from until you confirm its class."),
    LabelState.EXCLUDED: Message("Left out of training. The document stays where it is."),
}

STATUSES: dict[str, Message] = {
    Status.EMPTY: Message("No text"),
    Status.NEEDS_OCR: Message("Needs OCR"),
    Status.ENCRYPTED: Message("Encrypted"),
    Status.UNSUPPORTED: Message("Unsupported"),
    Status.DAMAGED: Message("Damaged"),
    Status.TOO_LARGE: Message("Too large"),
}
