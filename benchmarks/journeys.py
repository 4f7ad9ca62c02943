"""A term of watched journeys: `uv run python -m benchmarks.journeys [--process] [--chat] [DAYS [SEED]]`.

Each school day the way to school is watched, and each afternoon one more journey by its button. Rides are delayed,
cancelled and moved at random, the service fails, and the process is killed. journeys_oracle.py judges the chat.
Exits with 1 for any fault or any model call. `--process` runs the real process, and `--chat` prints what he reads.
"""

import random
import sys
from collections import Counter
from contextlib import ExitStack
from datetime import date, datetime, time, timedelta
from statistics import mean

from benchmarks.journeys_machines import Parts, Process, SteppedTime
from benchmarks.journeys_oracle import Traveller, is_from_a_watch, rides_in, usual_way
from tests.support.standins.motis import BERLIN, MINUTE
from tests.support.standins.town import Town, runs

MONDAY = date(2026, 9, 21)
HOLIDAYS = (date(2026, 11, 2), date(2026, 11, 6))  # a week after the clocks change


def at(day, hour, minute=0):
    return datetime.combine(day, time(hour, minute), BERLIN)


class Term:
    def __init__(self, stack, seed, machine=Parts):
        self.random, self.clock = random.Random(seed), SteppedTime()
        self.clock.set(at(MONDAY - timedelta(1), 18))
        self.town = stack.enter_context(Town(self.clock))
        self.satchel = machine(stack, self.clock, self.town, HOLIDAYS)
        self.faults, self.told, self.happened, self.requests = [], Counter(), Counter(), []
        self._read, self._outage, self._downtime = 0, None, None

    def live(self, days):
        for day in (MONDAY + timedelta(count) for count in range(days)):
            before = len(self.town.requests)
            self._step(at(day - timedelta(1), 19))
            self._morning(day)
            if day.weekday() < 5:
                self._afternoon(day)
                self.requests.append(Counter(each.path.rpartition("/")[2] for each in self.town.requests[before:]))
        return self

    def _morning(self, day):
        is_free = day.weekday() > 4 or HOLIDAYS[0] <= day <= HOLIDAYS[1]
        if is_free or self.random.random() < 0.05:
            self._step(at(day, 5))
            if not is_free:
                self.satchel.fall_ill()
            self.happened["free days" if is_free else "days ill"] += 1
            for minutes in (*range(60, 120, 15), *range(120, 150, 3)):
                self._step(at(day, 5) + minutes * MINUTE)
            return
        self._step(at(day, 5))
        first = at(day, 8)
        if self.random.random() < 0.2:  # entered when the way has long been planned
            first = at(day, 8, 50)
            self.satchel.cancel_first_lesson(day)
            self.happened["first lessons cancelled"] += 1
        self._step(at(day, 5, 30))
        self._travel(Traveller(self.town, usual_way(first - 5 * MINUTE), first - 5 * MINUTE))

    def _afternoon(self, day):
        self._step(at(day, 15, self.random.randrange(60)))
        rides = [run for run, _ in rides_in(self.satchel.watch_a_connection(), day)]
        self.satchel.work()
        self._travel(Traveller(self.town, rides))

    def _travel(self, traveller):
        self._arrange_trouble(traveller)
        while not traveller.is_done:
            is_far = self.town.now < traveller.leave - 35 * MINUTE
            self._step(self.town.now + (5 if is_far else 1) * MINUTE, traveller)
        self._outage = self._downtime = None
        self._step(self.town.now + MINUTE, traveller)
        self.town.on_request = lambda: None
        self.satchel.after_next_send(None)
        for fault in traveller.faults:
            self._note(fault)
        self.told += traveller.told
        self.happened["journeys"] += 1

    def _arrange_trouble(self, traveller):
        chance, between = self.random.random, self.random.randint
        for run in (run for line, due in traveller.rides for run in runs(line, due - 10 * MINUTE, 4)):
            since = max(run[1] - between(1, 40) * MINUTE, self.town.now + MINUTE)
            if since >= run[1]:
                continue
            if chance() < 0.12:
                self.town.change(run, since, cancelled=True)
            elif chance() < 0.3:  # a delay that grows, shrinks and comes back, until the planned time
                while since < run[1]:
                    self.town.change(run, since, delay=self.random.choice([0, 1, 2, 4, 9, 14]))
                    since += between(2, 12) * MINUTE
            if chance() < 0.15:
                self.town.change(run, run[1] - between(1, 20) * MINUTE, platform=str(between(3, 5)))

        def span(name):
            self.happened[name] += 1
            start = traveller.leave + between(-40, 20) * MINUTE
            return start, start + between(2, 45) * MINUTE

        self._outage = span("outages") if chance() < 0.2 else None
        self._downtime = span("downtimes") if chance() < 0.2 else None
        if chance() < 0.3:
            fatal = len(self.town.requests) + between(1, 30)
            self.town.on_request = lambda: len(self.town.requests) == fatal and self._kill("kills during a look")
        if chance() < 0.2:  # the message has arrived, and Satchel never learns it
            self.satchel.after_next_send(lambda: self._kill("kills during a send"))

    def _note(self, fault):
        self.faults.append(fault)
        print(fault, end="\n\n", flush=True)

    def _kill(self, name):
        self.happened[name] += 1
        self.satchel.kill()

    def _step(self, moment, traveller=None):
        is_off = bool(self._downtime and self._downtime[0] <= moment < self._downtime[1])
        if is_off:
            self.satchel.kill()
        self.town.down = bool(self._outage and self._outage[0] <= moment < self._outage[1])
        self.clock.set(moment)
        if not is_off:
            self.satchel.work()
        for text in self.satchel.texts()[self._read :]:
            if "--chat" in sys.argv:
                print(f"--- {moment:%a %H:%M}\n{text}")
            if is_from_a_watch(text) and traveller:
                traveller.read(text)
            elif is_from_a_watch(text):
                self._note(f"{moment} no journey is due\n{text}")
        self._read = len(self.satchel.texts())
        if traveller:
            traveller.wait(running=not is_off)


def main():
    numbers = [int(argument) for argument in sys.argv[1:] if argument.isdigit()]
    days, seed = numbers + [91, 1][len(numbers) :]
    with ExitStack() as stack:
        term = Term(stack, seed, Process if "--process" in sys.argv else Parts).live(days)
        model_calls = term.satchel.model_calls
    print(f"Happened: {dict(term.happened)}\nTold: {dict(term.told)}")
    totals, routings = [day.total() for day in term.requests], [day["plan"] for day in term.requests]
    print(f"Requests a weekday, his own included: mean {mean(totals):.0f}, most {max(totals)}")
    print(f"Routings among them: mean {mean(routings):.1f}, most {max(routings)}")
    print(f"Faults: {len(term.faults)} (target: 0). Requests to the model: {model_calls} (target: 0).")
    sys.exit(bool(term.faults or model_calls))


if __name__ == "__main__":
    main()
