"""How the review stands, in plain words."""

from gui.language import tr
from gui.pages.review.calls import Mode, Survey


def percent(chance: float | None) -> str:
    """Never 0% or 100%, for nothing here is certain."""
    if chance is None:
        return ""
    return "<1%" if chance < 0.005 else f"{min(chance, 0.99):.0%}"


def advice(mode: Mode, survey: Survey) -> tuple[str, bool]:
    """What is left to do, and whether this is a good place to stop."""
    outlook = survey.outlook
    if mode is Mode.LABELLING:
        if not survey.to_label:
            return "", False
        if outlook is None:
            return tr("Give each document a class. Suggestions begin as soon as two classes have an example."), False
        return tr(
            "{count:# document is|# documents are} waiting for a class. Those that teach the most come first, so you "
            "can stop once the suggestions are usually right.",
            count=survey.to_label,
        ), False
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
