"""Telling him that a timer failed, or that runs were missed."""

from collections import Counter
from datetime import timedelta

from satchel.common.cards import Button, Card
from satchel.common.markdown import Markdown, join
from satchel.common.post import Post
from satchel.common.runtime import Runtime
from satchel.timers.catalogue import Catalogue
from satchel.timers.ledger import Ledger, Run
from satchel.timers.timer import Timer


class Alerts:
    def __init__(self, runtime: Runtime, catalogue: Catalogue, ledger: Ledger, post: Post) -> None:
        self._runtime, self._clock, self._say = runtime, runtime.clock, runtime.texts(__file__)
        self._catalogue, self._ledger, self._post = catalogue, ledger, post

    def failed(self, timer: Timer, run: Run, cause: str, *, useful_until: float) -> None:
        """What did not happen, why, what happens next, and a button. He hears of it once."""
        top_of_hour = self._clock.now().replace(minute=0, second=0, microsecond=0)
        catch_up = self._clock.at(top_of_hour.timestamp() + timedelta(hours=1).total_seconds())
        held_back = self._runtime.settings.quiet_hours.cover(catch_up.time())
        retried = not run.by_hand and catch_up.timestamp() < useful_until and not held_back
        again = catch_up if retried else self._catalogue.next_run(timer)
        sentences = [
            self._say(f"{timer.kind}_failed", title=timer.title),
            Markdown(cause),
            self._say("again_at", time=self._clock.when(again)) if again else "",
        ]
        retry = Button(label=self._say.plain("retry"), tool="timers_retry", arguments={"run": run.id})
        card = Card(text=join(" ", sentences), buttons=[[retry]])
        if run.pressed:  # the problem is not new, but his press deserves an answer
            self._post.send(f"{run.key}:still", Card(text=self._say("still_failing", cause=Markdown(cause))))
        self._runtime.problems.report(f"timer:{timer.kind}", card, over=self._say(f"{timer.kind}_back"))

    def clear(self, kind: str) -> None:
        self._runtime.problems.clear(f"timer:{kind}")

    def tell_misses(self) -> None:
        """All in one message, however long it was away."""
        if not (runs := self._ledger.untold()):
            return
        counts = Counter(run.name for run in runs)
        listed = (self._catalogue.title(name) + (f" ({count}×)" if count > 1 else "") for name, count in counts.items())
        since = self._clock.when(self._clock.at(runs[0].due))
        text = self._say("missed_one" if len(runs) == 1 else "missed_many", what=join(", ", listed), time=since)
        self._post.send(f"missed:{runs[0].id}:{self._clock.timestamp()}", Card(text=text))
        for run in runs:
            self._ledger.update(run, untold=False)
