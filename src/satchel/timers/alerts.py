"""Telling him that a timer failed, or that runs were missed."""

from collections import Counter
from collections.abc import Container

from satchel.bot.chat.owner_outbox import OwnerOutbox
from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown, join
from satchel.common.tools.cards import Button, Card
from satchel.timers.catalogue import Catalogue
from satchel.timers.ledger import Ledger, Run
from satchel.timers.timer import Timer, Trouble

PREFIX = "timer:"  # a problem's key is `timer:NAME`, or `timer:NAME/PART`

# In the database's state
LAST_SUMMARY = "timers.last_summary"
TO_TAKE_BACK = "timers.to_take_back"


class Alerts:
    """Opens and closes the problem of a timer that fails, and sums up the runs that were missed."""

    def __init__(self, runtime: Runtime, catalogue: Catalogue, ledger: Ledger, outbox: OwnerOutbox) -> None:
        self._problems, self._clock, self._say = runtime.problems, runtime.clock, runtime.texts(__file__)
        self._runtime, self._db, self._texts = runtime, runtime.db, runtime.texts
        self._catalogue, self._ledger, self._outbox = catalogue, ledger, outbox

    def failed(self, timer: Timer, run: Run, trouble: Trouble) -> None:
        """What did not happen, why, what happens next, and a button. He hears of it once."""
        if run.pressed:  # the problem is not new, but his press deserves an answer
            self._outbox.send(f"{run.key}:still", Card(text=self._say("still_failing", cause=Markdown(trouble.cause))))
        say, subject = self._texts(timer.texts), "_".join(filter(None, [timer.kind, trouble.part]))
        next_try = self._next_try(timer, run) if trouble.passing else ""
        text = join(" ", [say(f"{subject}_failed", title=timer.title), Markdown(trouble.cause), next_try])
        retry = Button(label=self._say.plain("retry"), tool="timers_retry", arguments={"run": run.id})
        card = Card(text=text, buttons=[[retry]])
        self._problems.report(_key(timer, trouble.part), card, over=say(f"{subject}_back"))

    def clear(self, timer: Timer, run: Run) -> None:
        """A service that comes and goes by the hour has to work twice in a row, or he would hear of each change."""
        before = [earlier.state == "failed" for earlier in self._ledger.before(run, 3)]
        if not (timer.can_wait and before == [True, False, True]) or run.pressed or run.by_hand:
            self._problems.clear(_key(timer))

    def clear_parts(self, timer: Timer, *, but: Trouble | None) -> None:
        """A job that failed as a whole has not tried its parts."""
        for problem in self._problems.open() if not but or but.part else []:
            if problem.key.startswith(f"{_key(timer)}/") and (not but or problem.key != _key(timer, but.part)):
                self._problems.clear(problem.key)

    def drop_all_but(self, names: Container[str]) -> None:
        """The problem of a reminder that is gone is not solved, only moot."""
        for problem in self._problems.open():
            if problem.key.startswith(PREFIX) and problem.key.removeprefix(PREFIX).partition("/")[0] not in names:
                self._problems.drop(problem.key)

    def tell_misses(self) -> None:
        """All in one message, however long it was away."""
        if key := self._db.get(TO_TAKE_BACK):
            self._outbox.send(f"{key}:wrong", Card(text=self._say("clock_was_wrong")))
            self._db.put(TO_TAKE_BACK, None)
        if not (runs := self._ledger.untold()):
            return
        counts = Counter(run.name for run in runs)
        listed = (self._catalogue.title(name) + (f" ({count}×)" if count > 1 else "") for name, count in counts.items())
        since = self._clock.when(self._clock.at(runs[0].due))
        text = self._say("missed_one" if len(runs) == 1 else "missed_many", what=join(", ", listed), time=since)
        now = self._clock.timestamp()
        self._outbox.send(key := f"missed:{runs[0].id}:{now}", Card(text=text))
        self._db.put(LAST_SUMMARY, (key, now, [run.id for run in runs]))
        for run in runs:
            self._ledger.update(run, untold=False)

    def take_back_misses(self) -> None:
        """A summary from a clock that was ahead. Those of its runs that are still missed go into the next."""
        key, at, numbers = self._db.get(LAST_SUMMARY) or ("", 0, [])
        if at <= self._clock.timestamp():
            return
        if not self._outbox.withdraw(key):
            self._db.put(TO_TAKE_BACK, key)
        self._db.put(LAST_SUMMARY, None)
        for run in filter(None, map(self._ledger.get, numbers)):
            self._ledger.update(run, untold=True)

    def _next_try(self, timer: Timer, run: Run) -> Markdown:
        catch_up = self._clock.now().replace(minute=0, second=0, microsecond=0).timestamp() + 3600
        held_back = self._runtime.settings.quiet_hours.cover(self._clock.at(catch_up).time())
        retried = not run.by_hand and catch_up < timer.useful_until(self._clock, run) and not held_back
        again = self._clock.at(catch_up) if retried else self._catalogue.next_run(timer)
        return self._say("again_at", time=self._clock.when(again)) if again else Markdown()


def _key(timer: Timer, part: str = "") -> str:
    return f"{PREFIX}{timer.name}/{part}".removesuffix("/")
