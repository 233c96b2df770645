"""How the review stands, in plain words."""

from gui.language import tr
from gui.pages.review.calls import Survey

_RECENT, _ENOUGH = 20, 18  # suggestions, and how many of them were taken


def percent(chance: float | None) -> str:
    """Never 0% or 100%, for nothing here is certain."""
    if chance is None:
        return ""
    return "<1%" if chance < 0.005 else f"{min(chance, 0.99):.0%}"


def labelling_advice(survey: Survey, verdicts: list[bool]) -> tuple[str, bool]:
    """What to expect, and whether this is a good place to stop."""
    if not survey.to_label:
        return "", False
    if survey.outlook is None:
        return tr("Give each document a class. Suggestions begin as soon as two classes have an example."), False
    if len(verdicts) < _RECENT:
        return tr("The documents that teach the most come first, and the suggestions improve as you go."), False
    taken = sum(verdicts[-_RECENT:])
    if taken < _ENOUGH:
        text = tr(
            "You took {taken} of the last {count} suggestions. More labels should improve them.",
            taken=taken,
            count=_RECENT,
        )
        return text, False
    return tr(
        "You took {taken} of the last {count} suggestions. This is a good time to train.", taken=taken, count=_RECENT
    ), True


def doubts_advice(survey: Survey) -> tuple[str, bool]:
    """What is left to do, and whether this is a good place to stop."""
    outlook = survey.outlook
    if outlook is None:
        return "", False
    remaining = round(outlook.remaining_errors)
    if outlook.flagged:
        return tr(
            "{flagged:# label looks|# labels look} doubtful enough to check. "
            "In the whole corpus, about {remaining:# is|# are} probably wrong.",
            flagged=outlook.flagged,
            remaining=max(remaining, 1),
        ), False
    if remaining:
        return tr(
            "This is a good place to stop. About {remaining:# wrong label|# wrong labels} may remain, "
            "but no document stands out.",
            remaining=remaining,
        ), True
    return tr("This is a good place to stop. Probably no wrong label remains."), True


def agreement(now: float, at_first: float) -> str:
    if f"{now:.1%}" == f"{at_first:.1%}":
        return tr("Tested on each example without learning from it, Classmark gets {now:.1%} right.", now=now)
    return tr(
        "Tested on each example without learning from it, Classmark gets {now:.1%} right ({first:.1%} when you began).",
        now=now,
        first=at_first,
    )
