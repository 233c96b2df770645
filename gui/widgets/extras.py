"""Adding text recognition (OCR), from the menu or from where a scan is refused."""

from typing import TYPE_CHECKING

from PySide6.QtWidgets import QWidget

from engine import extras
from engine.progress import Progress
from gui.language import tr
from gui.session import Session
from gui.widgets.dialogs import confirm

if TYPE_CHECKING:
    from engine.workspace import Workspace


def lacks_ocr() -> bool:
    return not extras.is_installed("ocr")


def offer_ocr(parent: QWidget, session: Session) -> None:
    def finish(_: None) -> None:
        session.notify(tr("Text recognition was added. Scans are read from now on."))
        if session.folder:
            session.run(_read_scans)

    confirm(
        parent,
        tr("Add text recognition (OCR)?"),
        tr(
            "With it, Classmark reads scans and photographs in Chinese and English. It is downloaded once, about "
            "130 MB. Nothing of yours is sent, and afterwards it works offline."
        ),
        tr("Download and add"),
        lambda: session.run_standalone(lambda progress: extras.install("ocr", progress), finish),
    )


def _read_scans(workspace: "Workspace", progress: Progress) -> None:
    contents = workspace.contents
    scans = [file for file in contents.skipped() if file.status == "needs-ocr"] + contents.incomplete()
    contents.retry([scan.key for scan in scans], progress)
