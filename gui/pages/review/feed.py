"""Keeps the worker ahead of the reviewer: a fresh order, the next documents' evidence, and new fits while idle."""

from PySide6.QtCore import QObject, Signal

from engine.errors import ClassmarkError
from gui.pages.review.calls import Case, Dossier, Mode, Survey, investigate, survey
from gui.pages.review.lineup import Lineup
from gui.session import Session

_LISTED = {Mode.DOUBTS: 200, Mode.LABELLING: 50}
_AHEAD = 5  # the case being read, and those after it
_BEHIND = 5  # decided cases whose evidence is kept for an undo
_SURVEY, _EVIDENCE, _REFIT = "review-survey", "review-evidence", "review-refit"


class Feed(QObject):
    """It has at most one call of each kind under way, so that quick decisions pile up no work."""

    surveyed = Signal(object)  # Survey
    failed = Signal(object)  # ClassmarkError
    investigated = Signal()

    def __init__(self, parent: QObject, session: Session, mode: Mode, lineup: Lineup) -> None:
        super().__init__(parent)
        self._session, self._mode, self._lineup = session, mode, lineup
        self.classes: tuple[str, ...] = ()  # the filter
        self.ready = False  # a survey has come
        self.problems: dict[int, ClassmarkError] = {}  # why a case has no evidence
        self._dossiers: dict[int, Dossier] = {}
        self._fresh: set[int] = set()  # investigated since the last survey
        self._asked: Case | None = None
        self._surveying = self._again = self._refitting = False

    @property
    def settled(self) -> bool:
        return self.ready and not (self._surveying or self._refitting or self._lineup.on_the_way)

    def dossier(self, case: Case) -> Dossier | None:
        found = self._dossiers.get(case.key)
        return found if found and self.holds(found) else None

    def holds(self, dossier: Dossier) -> bool:
        return self._lineup.stands(dossier.case) and not self._lineup.is_outdated(dossier.case)

    def survey(self) -> None:
        self._again = self._surveying
        if self._surveying:
            return
        self._surveying = True
        limit = _LISTED[self._mode] + len(self._lineup.skipped)
        # The first may take long, so it shows its progress and gives way to the other pages.
        mode, classes = self._mode, self.classes
        self._session.run(
            lambda workspace, progress: survey(workspace, mode, classes, limit, progress),
            done=self._take_survey,
            failed=self._fail,
            idle=not self.ready,
            quiet=self.ready,
            topic=_SURVEY,
        )

    def narrow(self, classes: tuple[str, ...]) -> None:
        self.classes, self._surveying = classes, False
        self.survey()

    def stop(self) -> None:
        for topic in (_SURVEY, _EVIDENCE, _REFIT):
            self._session.tasks.drop(topic)
        self._asked, self._surveying, self._refitting = None, False, False

    def forget(self) -> None:
        self._dossiers.clear()

    def look_ahead(self) -> None:
        if self._asked:
            return
        current = self._lineup.current
        cases = [it for it in self._lineup.upcoming(_AHEAD) if it.key not in self._fresh]
        if wanted := [it for it in cases if not self.dossier(it)] or [it for it in cases if it is not current]:
            self._asked = case = wanted[0]
            mode = self._mode
            self._session.run(
                lambda workspace, progress: investigate(workspace, mode, case, progress),
                done=self._file,
                failed=self._note_problem,
                quiet=case is not current,
                topic=_EVIDENCE,
            )

    def _take_survey(self, found: Survey) -> None:
        self.ready, self._surveying = True, False
        self._fresh.clear()
        self.problems.clear()
        if self._again:
            self.survey()
        elif found.outlook and found.outlook.wants_refit and not self._refitting:
            self._refitting = True
            self._session.run(
                lambda workspace, progress: workspace.review.refit(progress),
                done=self._refitted,
                failed=self._refit_failed,
                idle=True,
                topic=_REFIT,
            )
        self.surveyed.emit(found)
        kept = {it.key for it in self._lineup.upcoming(_AHEAD)}.union(list(self._lineup.decided)[-_BEHIND:])
        self._dossiers = {key: it for key, it in self._dossiers.items() if key in kept}

    def _fail(self, error: ClassmarkError) -> None:
        self._surveying = False
        self.failed.emit(error)

    def _refitted(self, _: None) -> None:
        self._refitting = False
        self.survey()

    def _refit_failed(self, error: ClassmarkError) -> None:
        self._refitting = False
        self.failed.emit(error)

    def _file(self, dossier: Dossier) -> None:
        self._asked, key = None, dossier.case.key
        self._dossiers[key] = dossier
        self._fresh.add(key)
        self.investigated.emit()

    def _note_problem(self, error: ClassmarkError) -> None:
        if self._asked:
            self._fresh.add(self._asked.key)
            self.problems[self._asked.key], self._asked = error, None
        self.investigated.emit()
