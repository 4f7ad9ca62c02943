"""The drill's tools. Their docstrings and signatures are what the model reads."""

import asyncio
import random
import uuid
from collections.abc import Callable

from pydantic import BaseModel

from satchel.common.language.wishes import wishes_for
from satchel.common.language.words import bare
from satchel.common.media.charts import MAX_BARS, bar_chart
from satchel.common.runtime import Runtime
from satchel.common.storage.attachments import attach
from satchel.common.text.markdown import shorten
from satchel.common.tools.calls import Answer, Caller, Command, Failure
from satchel.common.tools.cards import Card
from satchel.common.tools.server import ToolServer
from satchel.toolservers.study.vocabulary import hearing
from satchel.toolservers.study.vocabulary.cards import Cards
from satchel.toolservers.study.vocabulary.drill import Drill, build_steps
from satchel.toolservers.study.vocabulary.marking import RIGHT
from satchel.toolservers.study.vocabulary.pool import MAX_UNIT, Pool
from satchel.toolservers.study.vocabulary.progress import Progress
from satchel.toolservers.study.vocabulary.session import Session
from satchel.toolservers.study.vocabulary.types import Daily, Overview, Standing, UnitProgress


class Shown(BaseModel):
    """Kept with the write, so that a call that is repeated after a crash shows the same."""

    card: Card | None


def offer(server: ToolServer, runtime: Runtime) -> None:
    trainer = Trainer(runtime)
    command = Command(name="vocab", about=runtime.texts(__file__).plain("about_vocab"), argument="words")
    server.offer(trainer.drill_vocab, writes=True)
    server.offer(trainer.stop_vocab, writes=True)
    server.offer(trainer.vocab_progress)
    server.offer(trainer.type_vocab, writes=True, only_by=["command"], command=command)
    server.offer(trainer.hear_vocab, writes=True, receipt=False, only_by=["command"])
    server.offer(trainer.pick_vocab, writes=True, only_by=["button"])
    server.offer(trainer.unmark_vocab, writes=True, only_by=["button"])
    server.offer(trainer.daily_vocab, writes=True, receipt=False, only_by=["code"])
    server.add_check(trainer.check)


class Trainer:
    def __init__(self, runtime: Runtime) -> None:
        self._home, self._db, self._clock, self._say = runtime.home, runtime.db, runtime.clock, runtime.texts(__file__)
        self._pool, self._progress, self._cards = Pool(runtime.db), Progress(runtime.db), Cards(runtime)
        self._session = Session(runtime, self._pool, self._progress)

    async def drill_vocab(self, caller: Caller, unit: str = "") -> Answer[Standing]:
        """Start a vocabulary drill, or show the open question again. With `unit`, a new drill of that unit alone."""
        if not len(self._pool):
            return Answer(Standing(), Card(text=self._say("no_words")))
        drill = self._session.drill()
        if unit or not drill or not drill.step or self._idle(drill) > hearing.OPEN_SECONDS:
            drill = await self._build(self._unit(unit) if unit else None)
        elif drill.step.word not in self._pool.words(drill.step.word.unit):  # he has removed its unit
            drill = await self._build(None)
        return self._once(caller, lambda: self._session.show(drill))

    async def stop_vocab(self, caller: Caller, drill: str = "") -> Answer[Standing]:
        """End the running drill. Leave `drill` out."""
        return self._once(caller, lambda: self._session.stop(drill))

    async def vocab_progress(self) -> Answer[Overview]:
        """His vocabulary units and how many words of each he knows, with a chart."""
        if not (units := self._units()):
            return Answer(Overview(units=[]), Card(text=self._say("no_words")))
        png = await asyncio.to_thread(
            bar_chart,
            self._say.plain("chart_title"),
            {unit.unit: unit.known for unit in units[-MAX_BARS:]},
            out_of={unit.unit: unit.words for unit in units},
            subtitle=self._say.plain("chart_newest" if len(units) > MAX_BARS else "chart_subtitle", count=MAX_BARS),
        )
        picture = await asyncio.to_thread(attach, self._home, "vocabulary.png", png, "picture")
        known, due = sum(unit.known for unit in units), sum(unit.due for unit in units)
        text = self._say("overview", known=known, count=len(self._pool), due=due)
        return Answer(Overview(units=units), Card(text=text, file=picture, buttons=[self._cards.onward()[:1]]))

    async def type_vocab(self, caller: Caller, words: str = "") -> Answer[Standing]:
        """The command: alone it drills, and it takes a unit, "progress" or "stop"."""
        if bare(words) in ("progress", "stats", "fortschritt", "statistik"):
            return Answer(Standing(), (await self.vocab_progress()).card)
        if wishes_for(words, "stop"):
            return await self.stop_vocab(caller)
        return await self.drill_vocab(caller, words)

    async def pick_vocab(self, caller: Caller, drill: str, step: int, option: int | None = None) -> Answer[Standing]:
        """Answer by button. With no option, he does not know."""
        return self._once(caller, lambda: self._session.pick(drill, step, option))

    async def unmark_vocab(self, caller: Caller, drill: str, step: int) -> Answer[Standing]:
        """Take back the mark for a message that was no answer."""
        return self._once(caller, lambda: self._session.unmark(drill, step))

    async def hear_vocab(self, caller: Caller, text: str) -> Answer[Standing]:
        """Mark what he has typed, if it is an answer."""
        return self._once(caller, lambda: self._session.hear(text, caller))

    async def daily_vocab(self, insist: bool = False) -> Answer[Daily]:
        """Start the timer's drill, unless he has practised today. `insist` starts one even so."""
        if not len(self._pool):
            return Answer(Daily(card=Card(text=self._say("no_words_yet")), has_words=False))
        new, last = await self._build(None), self._session.drill()
        if last and last.marks and self._clock.at(last.asked_at).date() == self._clock.today() and not insist:
            return Answer(Daily())
        with self._db.transaction():
            return Answer(Daily(card=self._session.show(new)))

    async def check(self) -> str:
        """Builds a drill without starting it."""
        if not (units := self._pool.units()):
            return self._say.plain("check_empty")
        drill = await self._build(None)
        return self._say.plain("check", count=len(self._pool), units=len(units), next=len(drill.steps))

    def _once(self, caller: Caller, act: Callable[[], Card | None]) -> Answer[Standing]:
        shown = self._db.once(caller.key, Shown, lambda: Shown(card=act()))
        marks, steps = (drill.marks, drill.steps) if (drill := self._session.drill()) else ([], [])
        standing = Standing(words=len(steps), answered=len(marks), right=sum(mark in RIGHT for mark in marks))
        return Answer(standing, shown.card)

    async def _build(self, unit: str | None) -> Drill:
        words, memories, now = self._pool.words(unit), self._progress.all(), self._clock.now()
        steps = await asyncio.to_thread(build_steps, words, memories, now.date(), random.Random())
        return Drill(id=uuid.uuid4().hex, steps=steps, asked_at=now.timestamp())

    def _unit(self, name: str) -> str:
        """By its name, or by a part that only one has: "3" finds "Unit 3" and not "Unit 13"."""
        units, wanted = list(self._pool.units()), bare(name)
        same = [unit for unit in units if bare(unit).replace(" ", "") == wanted.replace(" ", "")]
        fitting = same[:1] or [unit for unit in units if f" {wanted} " in f" {bare(unit)} "]
        if len(fitting) != 1:
            choice = ", ".join((fitting or units)[-30:])
            raise Failure(self._say("which_unit", name=shorten(name, MAX_UNIT), units=choice))
        return fitting[0]

    def _units(self) -> list[UnitProgress]:
        memories, today = self._progress.all(), self._clock.today()
        units = {name: UnitProgress(unit=name, words=size, known=0, due=0) for name, size in self._pool.units().items()}
        for word in self._pool.words():
            if memory := memories.get(word.id):
                units[word.unit].known += memory.known
                units[word.unit].due += memory.due <= today
        return list(units.values())

    def _idle(self, drill: Drill) -> float:
        return abs(self._clock.timestamp() - drill.asked_at)  # the clock may have been ahead
