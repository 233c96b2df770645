"""The table of feature selectors. Each is a function (counts n × D, labels, class count) -> a score for each term."""

from engine.choices import Choice
from engine.messages import Message

SELECTORS = {
    "df": Choice(
        Message("Document frequency"),
        Message("Keeps the words that occur in the most documents."),
        "engine.features.merits:document_frequency",
    ),
    "tf-df": Choice(
        Message("Term and document frequency"),
        Message("Keeps the words that occur both often and in many documents."),
        "engine.features.merits:term_and_document_frequency",
    ),
    "ig": Choice(
        Message("Information gain"),
        Message("Keeps the words whose presence or absence says most about the class."),
        "engine.features.merits:information_gain",
    ),
    "improved-ig": Choice(
        Message("Improved information gain"),
        Message("Information gain that prefers words used in one class, and evenly throughout it."),
        "engine.features.merits:improved_information_gain",
    ),
    "chi2": Choice(
        Message("Chi-squared"),
        Message("Keeps the words whose tie to some class is least likely to be chance."),
        "engine.features.merits:chi_squared",
    ),
    "mi": Choice(
        Message("Mutual information"),
        Message("Keeps the words that are most peculiar to one class, leaving out the rarest."),
        "engine.features.merits:mutual_information",
    ),
    "odds-ratio": Choice(
        Message("Odds ratio"),
        Message("Keeps the words that most raise the odds of one class, leaving out the rarest."),
        "engine.features.merits:odds_ratio",
    ),
}
DEFAULT_FEATURES = 3000
