"""A traveller who reads only the chat, knows what really happens in the town, and notes every fault.

It imports nothing of Satchel. Its numbers are the promises in docs/reference/transit.md.
"""

import re
from collections import Counter
from datetime import datetime, time

from tests.support.standins.motis import BERLIN, MINUTE
from tests.support.standins.town import BUS, CHANGE, FROM_STOP, TO_STOP, TRAM, runs

NOTICE = 3 * MINUTE
RIDE = re.compile(r"🚏 (Tram 14|Bus 22) →.*\n(\d\d:\d\d)°? \w+(?: · (\d+) min late)?.*?platform (\d)")
KINDS = {
    "leave now": "Leave now",
    "cancelled": "is reported cancelled",
    "change missed": "you won't make",
    "late": "which gets you there at",
    "platform": "now leaves",
    "cannot check": "I can't check your journey",
    "was offline": "I was offline",
    "new way": "New plan|Go on like this",
    "no plan": "I have no plan",
}


def is_from_a_watch(text):
    return "Leave by" not in text and any(re.search(words, text) for words in KINDS.values())


def rides_in(text, day):
    """Each run that a card shows, with its platform."""
    for line, shown, late, platform in RIDE.findall(text):
        yield (line, datetime.combine(day, time.fromisoformat(shown), BERLIN) - int(late or 0) * MINUTE), platform


def usual_way(arrive_by):
    """The last tram and bus that get him there by the timetable."""
    bus = runs(BUS, arrive_by - FROM_STOP - 18 * MINUTE, 1)[0]
    return [runs(TRAM, bus[1] - CHANGE - 27 * MINUTE, 1)[0], bus]


class Traveller:
    def __init__(self, town, rides, arrive_by=None):
        self.town, self.rides, self.arrive_by = town, rides, arrive_by
        self.faults, self.told = [], Counter()
        self.platforms = {}
        self.leave, self.left, self.on_his_own, self.stuck = rides[0][1] - TO_STOP, False, False, False
        self.reckons_with = arrive_by or rides[-1][1] + 9 * MINUTE + FROM_STOP
        self._owed_since, self._could_be_told = {}, False

    @property
    def is_done(self):
        return self.town.now > self.town.leaves(self.rides[-1]) + 3 * MINUTE

    def read(self, text):
        """Each thing that it says must be true, and new to him."""
        kinds = [kind for kind, words in KINDS.items() if re.search(words, text)]
        troubles = self._troubles()
        for kind in kinds:
            once = kind in ("leave now", "cannot check", "was offline", "no plan")
            if once and self.told[kind]:
                self._fault(f"doubled: {kind}", text)
            if kind in ("cancelled", "change missed", "late", "platform", "cannot check") and kind not in troubles:
                self._fault(f"needless: {kind}", text)
            self.told[kind] += 1
        if "I can't check for delays" in text:  # in "leave now", where it may be said again
            self.told["left unchecked"] += 1
        if "Nothing else is faster" in text:
            if self.told["stay"]:
                self._fault("doubled: late", text)
            self.told["stay"] += 1
        if "new way" in kinds and not self.stuck and not {"cancelled", "change missed", "late"} & set(kinds):
            self._fault("needless: new way", text)
        if "was offline" in kinds or "no plan" in kinds:
            if self.left or ("was offline" in kinds and self.town.now <= self.leave):
                self._fault("needless: apology", text)
            self.on_his_own = True
            return
        self._learn(text, kinds)

    def _learn(self, text, kinds):
        for line, platform in re.findall(r"(Tram 14|Bus 22) at \S+ now leaves .* platform (\d)", text):
            self.platforms[next(run for run in self.rides if run[0] == line)] = platform
        was_stuck = self.stuck
        self.stuck = "I'll keep looking" in text or (self.stuck and not RIDE.search(text))
        if shown := dict(rides_in(text, self.town.now.date())):
            rides, expected = list(shown), self.reckons_with
            self.platforms |= shown
            before, self.rides = self.rides, self.rides[: 2 - len(rides)] + rides
            if self.rides != before:
                self._owed_since.clear()
                self.reckons_with = max(self.arrive_by or self._arrival(), self._arrival())
                if not self.town.down and self._troubles() & {"cancelled", "change missed"}:
                    self._fault("a new way that does not work", text)
            if not self.left:
                keeps_time = "leave now" in kinds and f"by {self.leave:%H:%M}" in text
                leave = min(self.rides[0][1] - TO_STOP, self.leave) if keeps_time else self.rides[0][1] - TO_STOP
                is_gone = any(self.town.state(run).cancelled for run in before)
                if leave > self.leave and self._arrival() > expected and not is_gone and not was_stuck:
                    self._fault("counts on a delay lasting", text)
                self.leave = leave
                if f"by {self.leave:%H:%M}" not in text:
                    self._fault("not by the planned time", text)
        if "leave now" in kinds:
            if not self.leave - NOTICE <= self.town.now <= self.leave:
                self._fault("leave now at the wrong time", text)
            self.left = True

    def wait(self, *, running):
        """After each step of the clock. What has been true for longer than the time between two looks is owed."""
        now = self.town.now
        if self.on_his_own or self.stuck:
            return
        self._could_be_told |= running and self.leave - NOTICE <= now <= self.leave
        if not self.left and now > self.leave:
            if self._could_be_told or running:
                self._fault("missed: leave now" if self._could_be_told else "missed: apology")
                self.on_his_own = True
            return
        owed = self._troubles() if running else set()
        owed = owed & {"cannot check"} if self.town.down else owed
        if self.told["cannot check"] or self.told["left unchecked"] or now < self.leave - 30 * MINUTE:
            owed -= {"cannot check"}
        if not self.arrive_by and not self._has_a_faster_bus():  # nobody waits for him, and he can do nothing
            owed -= {"late"}
        if self.told["late"] or (self.arrive_by and self.reckons_with > self.arrive_by + self._slack()):
            owed -= {"late"}  # he knows that already
        if not self.left and not self._can_go_earlier():  # he leaves as planned, so nothing has changed yet
            owed -= {"late", "change missed"}
        ahead = [self.town.leaves(run) for run in self.rides if self.town.leaves(run) > now]
        if not ahead or now < self.leave - 60 * MINUTE:
            owed = set()
        # The allowance is fixed when the trouble begins.
        left = ((ahead or [now])[0] if self.left else self.leave) - now
        allowed = (2 if left <= 10 * MINUTE else 5 if left <= 30 * MINUTE else 15) * MINUTE
        self._owed_since = {
            kind: self._owed_since.get(kind, now + allowed + (5 * MINUTE if kind == "cannot check" else 0 * MINUTE))
            for kind in owed
        }
        for kind, due in self._owed_since.items():
            if now > due:
                self._fault(f"missed: {kind}")
                self.on_his_own = True

    def _troubles(self):
        town, (tram, bus) = self.town, self.rides
        moved = (
            town.state(run).platform != self.platforms.get(run, "2")
            for run in self.rides
            if town.leaves(run) > town.now
        )
        holds = {
            "cancelled": any(town.state(run).cancelled for run in self.rides),
            "change missed": town.arrives(tram) + CHANGE > town.leaves(bus),
            "late": self._arrival() > self.reckons_with + self._slack(),
            "platform": self.left and any(moved),
            "cannot check": town.down,
        }
        return {kind for kind in holds if holds[kind]}

    def _has_a_faster_bus(self):
        town, (tram, bus) = self.town, self.rides
        ready = max(town.arrives(tram) + CHANGE, town.now + MINUTE)
        running = (run for run in runs(BUS, bus[1], 4) if not town.state(run).cancelled)
        return any(ready <= town.leaves(run) <= town.leaves(bus) - 3 * MINUTE for run in running)

    def _can_go_earlier(self):
        earlier = [(line, planned - 10 * MINUTE) for line, planned in self.rides]
        is_in_time = earlier[1][1] + 9 * MINUTE + FROM_STOP <= self.reckons_with
        is_sound = not any(run in self.town.events for run in earlier) and earlier[1][1] - earlier[0][1] >= 21 * MINUTE
        return is_in_time and is_sound and earlier[0][1] - TO_STOP > self.town.now + MINUTE

    def _arrival(self):
        return self.town.arrives(self.rides[-1]) + FROM_STOP

    def _slack(self):
        return (3 if self.arrive_by else 10) * MINUTE

    def _fault(self, what, text=""):
        rides = [(run[0], f"{run[1]:%H:%M}", self.town.state(run)) for run in self.rides]
        self.faults.append(f"{self.town.now:%a %d %b %H:%M} {what}; he has {rides}\n{text}")
