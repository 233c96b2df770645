"""Progress of long calls. Reporting is also where cancelling takes effect."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass

from engine.errors import Cancelled
from engine.messages import Message


@dataclass(frozen=True)
class Step:
    phase: Message
    done: int = 0
    total: int = 0  # 0 when the length of the phase is unknown


@dataclass(frozen=True)
class Progress:
    """`report` and `cancelled` may be called often, and from any of the engine's threads."""

    report: Callable[[Step], None] = lambda step: None
    cancelled: Callable[[], bool] = lambda: False
    # Entered around long sums that leave the workspace alone, so that the caller may read from it meanwhile.
    apart: Callable[[], AbstractContextManager[None]] = nullcontext

    def step(self, phase: Message, done: int = 0, total: int = 0) -> None:
        self.check()
        self.report(Step(phase, done, total))

    def check(self) -> None:
        if self.cancelled():
            raise Cancelled(Message("Cancelled."))

    def quiet(self) -> "Progress":
        """For inner work, which can be cancelled but leaves the reporting to its caller."""
        return Progress(cancelled=self.cancelled)


SILENT = Progress()
