"""The maths tools. Their docstrings and signatures are what the model reads."""

from collections.abc import Callable
from datetime import timedelta
from random import Random

from pydantic import BaseModel

from satchel.common.language.answers.judge import judge_at_once
from satchel.common.language.wishes import wishes_for
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Answer, BadArgument, Caller, Command, Failure, Tools
from satchel.common.tools.cards import Card
from satchel.common.tools.gaming_types import GameFigures
from satchel.common.tools.server import ToolServer
from satchel.toolservers.study.maths import hearing, library
from satchel.toolservers.study.maths.cards import Cards
from satchel.toolservers.study.maths.choosing import Chooser, level_after
from satchel.toolservers.study.maths.facts import Facts
from satchel.toolservers.study.maths.store import Store
from satchel.toolservers.study.maths.types import Attempt, Problem, Standing, Weekly

LISTENER = "study_hear_maths"
MODEL_TURN = "maths.model_turn"
STILL_FRESH = timedelta(days=3)  # the timer does not take away a problem that he has had for less
NOTES = {
    "wrong": "different",
    "rough": "rough",
    "other_form": "rough",
    "too_large": "too_large",
    "too_many": "too_many",
    "unfinished": "unfinished",
}


class Step(BaseModel):
    """Kept under the call's key, so that a repeat after a crash shows the same and counts nothing twice."""

    standing: Standing
    card: Card


def offer(server: ToolServer, runtime: Runtime, tools: Tools) -> None:
    maths = Maths(runtime, GameFigures(tools))
    command = Command(name="maths", about=runtime.texts(__file__).plain("about"), argument="words")
    for tool in (maths.maths_problem, maths.maths_hint, maths.maths_answer, maths.maths_solution):
        server.offer(tool, writes=True)
    server.offer(maths.maths, writes=True, only_by=["command", "button"], command=command)
    server.offer(maths.hear_maths, writes=True, receipt=False, only_by=["command"])
    server.offer(maths.weekly_maths, writes=True, receipt=False, only_by=["code"])
    server.add_check(maths.check)


class Maths:
    def __init__(self, runtime: Runtime, games: GameFigures) -> None:
        self._db, self._clock, self._questions = runtime.db, runtime.clock, runtime.questions
        self._language, self._say = runtime.settings.language, runtime.texts(__file__)
        self._store, self._cards, self._chooser = Store(runtime.db), Cards(runtime), Chooser(runtime, games)

    async def maths_problem(self, caller: Caller, new: bool = False) -> Answer[Standing]:
        """Show his maths problem, or pose one if none is open. `new` only if he wants to swap the open one."""
        before = self._store.get()
        keep = before and before.state == "open" and not new
        problem = None if keep else await self._chooser.next(self._store.all())

        def pose() -> Step:
            latest = self._store.get()
            # Another call may have posed one while this one waited for a game's server.
            if problem and (latest and latest.id) == (before and before.id):
                return self._pose(problem, latest)
            attempt = self._open()
            return self._step(attempt, self._cards.problem(attempt))

        return self._once(caller, pose)

    async def maths_hint(self, caller: Caller, id: int | None = None) -> Answer[Standing]:
        """Show him the next hint for the open problem. Leave out `id`."""

        def hint() -> Step:
            attempt = self._open(id)
            self._one_per_turn(caller, "hint")
            if attempt.hints == len(attempt.problem.hints):
                return self._step(attempt, self._cards.note(attempt, "no_more_hints"))
            attempt.hints += 1
            return self._step(attempt, self._cards.hint(attempt))

        return self._once(caller, hint)

    async def maths_answer(self, caller: Caller, answer: str) -> Answer[Standing]:
        """Have his answer judged: only the number or expression, as he wrote it. Never a guess of yours."""
        return self._once(caller, lambda: self._judge(caller, answer))

    async def maths_solution(self, caller: Caller, id: int | None = None) -> Answer[Standing]:
        """When he asks for the solution. He gets a button that shows it. Leave out `id`."""

        def reveal() -> Step:
            if not (attempt := self._store.get(id)):
                raise Failure(self._say("none_open"))
            if attempt.state == "open" and caller.via == "model":  # it is his to give up, by his own press or word
                return self._step(attempt, self._cards.note(attempt, "sure"))
            if attempt.state == "open":
                attempt.state = "shown"
            return self._step(attempt, self._cards.solution(attempt, "the_answer"))

        return self._once(caller, reveal)

    async def maths(self, caller: Caller, words: str = "") -> Answer[Standing]:
        """The command: alone it shows the problem; or with hint, solution, new, or an answer."""
        if wishes_for(words, "hint"):
            return await self.maths_hint(caller)
        if wishes_for(words, "solution"):
            return await self.maths_solution(caller)
        if wishes_for(words, "another"):  # an old button must not take away a newer problem
            return await self.maths_problem(caller, new=caller.via == "command")
        return await (self.maths_answer(caller, words) if words.strip() else self.maths_problem(caller))

    async def hear_maths(self, caller: Caller, text: str) -> Answer[Standing]:
        """A plain message while a problem is open."""
        if step := self._db.written(caller.key, Step):
            return Answer(step.standing, step.card)
        if (attempt := self._store.get()) and attempt.state == "open":
            in_front = self._questions.is_newest(LISTENER) or attempt.problem.title in caller.follows
            on_topic = attempt.shown_at >= self._questions.talked_at
            if on_topic and in_front and wishes_for(text, "hint", "solution"):
                return await self.maths(caller, text)
            if hearing.is_answer(text, attempt.problem, self._language, on_topic=on_topic, in_front=in_front):
                return await self.maths_answer(caller, text)
        return Answer(Standing())

    async def weekly_maths(self, caller: Caller) -> Answer[Weekly]:
        """For the timer. Run again after a crash, it gives the same problem."""
        latest = self._store.get()
        stale = latest and not self._clock.is_recent(latest.posed_at, STILL_FRESH.total_seconds())
        card = (await self.maths_problem(caller, new=bool(stale))).card
        return Answer(Weekly(card=card))

    async def check(self) -> str:
        """Builds every problem, and has its own answer judged."""
        wordings, attempts = library.family_wordings(self._language), self._store.all()
        classics = library.classics(self._language)
        games = [self._chooser.from_family(name, each, Facts({}), Random()) for name, each in wordings.items()]
        for problem in (*classics, *games):
            if judge_at_once(problem.key, problem.answer, self._language) != "right":
                raise Failure(self._say("damaged", title=problem.title))
        left = {problem.name for problem in classics} - {attempt.problem.name for attempt in attempts}
        return self._say.plain("works", classics=len(left), families=len(games), level=level_after(attempts))

    def _pose(self, problem: Problem, latest: Attempt | None) -> Step:
        if passed := latest if latest and latest.state == "open" else None:
            self._store.put(passed.model_copy(update={"state": "passed"}))
        attempt = self._store.add(problem, self._clock.timestamp())
        return self._step(attempt, self._cards.problem(attempt, passed=passed))

    def _judge(self, caller: Caller, text: str) -> Step:
        attempt = self._open()
        verdict = judge_at_once(attempt.problem.key, text, self._language)
        if verdict in ("unreadable", "no_answer") and caller.via == "model":
            raise BadArgument("Pass only his number or expression, such as 3/8 or sqrt(2).")
        self._one_per_turn(caller, "answer")
        if verdict == "right":
            attempt.state = "solved"
            return self._step(attempt, self._cards.solution(attempt, "right"))
        if verdict == "wrong" and hearing.has_other_unit(text, attempt.problem, self._language):
            return self._step(attempt, self._cards.note(attempt, "other_unit"))
        attempt.wrong += verdict == "wrong"
        return self._step(attempt, self._cards.note(attempt, NOTES.get(verdict, "no_number")))

    def _open(self, id: int | None = None) -> Attempt:
        if not (attempt := self._store.get(id)) or attempt.state != "open":
            raise Failure(self._say("over" if id else "none_open"))
        return attempt

    def _one_per_turn(self, caller: Caller, deed: str) -> None:
        """Or the model could run through all the hints, or try answers until one fits."""
        if caller.via == "model" and caller.asked_at:
            if self._db.get(key := f"{MODEL_TURN}.{deed}") == caller.asked_at:
                raise BadArgument(f"Only one {deed} for each message of his. Wait for him.")
            self._db.put(key, caller.asked_at)

    def _step(self, attempt: Attempt, card: Card) -> Step:
        attempt.shown_at = self._clock.timestamp()
        self._store.put(attempt)
        if attempt.state == "open":
            self._questions.open(LISTENER)
        elif (latest := self._store.get()) and latest.state != "open":
            self._questions.close(LISTENER)
        standing = Standing(state=attempt.state, hints_left=len(attempt.problem.hints) - attempt.hints)
        return Step(standing=standing, card=card)

    def _once(self, caller: Caller, write: Callable[[], Step]) -> Answer[Standing]:
        step = self._db.once(caller.key, Step, write)
        return Answer(step.standing, step.card)
