"""Undoing what a wrong clock has concluded.

A clock that steps back was ahead before, or is behind now, and nothing says which. So what lies in its future is
set aside and owed again. If it then steps forward by as much, all that is put back.
"""

from pydantic import BaseModel

from satchel.common.runtime import Runtime
from satchel.timers.catalogue import FIRST_START, Catalogue
from satchel.timers.ledger import Ledger, Run
from satchel.timers.timer import CATCH_UP

SET_ASIDE = "timers.set_aside"  # in the database's state
MAX_STEPS = 5
SMALL_STEP = 300  # seconds; it is simply waited out
EARLY = 3600  # a message that came no earlier than this has served
EARLY_IF_ON_TIME = 12 * 3600  # no jump brought that one on, so it is more likely this clock that is wrong
DAY = 86_400


class SetAside(BaseModel):
    landed: float
    left: float  # about what the clock showed before the step
    runs: list[Run]
    starts: dict[str, float]  # see `Catalogue.starts`

    @property
    def undid_a_jump(self) -> bool:
        """The clock has landed in time that it had passed over."""
        return bool(self.runs) and not self.runs[0].attempts


class ClockSteps:
    def __init__(self, runtime: Runtime, catalogue: Catalogue, ledger: Ledger) -> None:
        self._db, self._clock, self._catalogue, self._ledger = runtime.db, runtime.clock, catalogue, ledger

    def has_stepped_back(self) -> bool:
        """Read off what is stored, so that a step between two starts counts too."""
        soon = self._clock.timestamp() + SMALL_STEP
        return any(not self._has_served(run) for run in self._ledger.due_after(soon)) or any(
            start > soon + DAY for start in self._catalogue.starts().values()
        )

    def set_future_aside(self) -> SetAside:
        now = self._clock.timestamp()
        runs = [run for run in self._ledger.due_after(now) if not self._has_served(run)]
        starts = {name: start for name, start in self._catalogue.starts().items() if start > now}
        left = runs[-1].due if runs else max(starts.values(), default=now)
        step = SetAside(landed=now, left=left, runs=runs, starts=starts)
        for run in runs:
            self._ledger.remove(run)
            self._catalogue.revive(run)
        # What has fallen due since its last look is still owed. But if the clock has left time that it had lived
        # through, a look from before this time may be that of an earlier step to the same wrong past.
        has_lived_there = step.runs and not step.undid_a_jump
        last_look = now if has_lived_there else min(now, self._ledger.newest_due(CATCH_UP) or now)
        for name in starts:
            self._catalogue.set_start(name, last_look if name == FIRST_START else now)
        self._db.put(SET_ASIDE, [*self._db.get(SET_ASIDE, []), step.model_dump(round_trip=True)][-MAX_STEPS:])
        return step

    def put_back_if_returned(self) -> None:
        """Once the clock shows that time again. If it has got there by running, it was right, and nothing is."""
        now, last_look, steps = self._clock.timestamp(), self._ledger.newest_due(CATCH_UP), self._db.get(SET_ASIDE, [])
        if not (reached := [SetAside.model_validate(step) for step in steps if step["left"] <= now]):
            return
        self._db.put(SET_ASIDE, [step for step in steps if step["left"] > now])
        for step in reached:
            if now - last_look >= step.left - step.landed:
                for run in step.runs:
                    self._ledger.put_back(run)
                for name, start in self._catalogue.starts().items():
                    if step.starts.get(name, 0) > start:
                        self._catalogue.set_start(name, step.starts[name])

    def _has_served(self, run: Run) -> bool:
        early = run.due - self._clock.timestamp()
        return run.state in ("delivered", "unconfirmed") and early <= (EARLY if run.late else EARLY_IF_ON_TIME)
