"""Running the review, and his say on what it proposes."""

import asyncio
import logging
from collections.abc import Iterator
from contextlib import contextmanager

from pydantic import BaseModel

from satchel.bot.agent.skills import Skill, read_skills
from satchel.bot.tools.servers import declared
from satchel.common.process.errors import SetupError
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import OWNER, Answer, Failure
from satchel.toolservers.review.amendments import FOLDER, Amendments
from satchel.toolservers.review.cards import Cards
from satchel.toolservers.review.digest import Digest, Week
from satchel.toolservers.review.edits import Edit, Edits, State
from satchel.toolservers.review.proposing import Proposer
from satchel.toolservers.review.timers import Report
from satchel.toolservers.review.vetting import MAX_AMENDMENTS

log = logging.getLogger(__name__)

MAX_LISTED = 20  # the newest edits, in /review


class Decided(BaseModel):
    state: State


class Review:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._say, self._cards = runtime, runtime.texts(__file__), Cards(runtime)
        self._edits, self._amendments, self._proposer = Edits(runtime), Amendments(runtime.home), Proposer(runtime)
        self._running: dict[float, asyncio.Task[Report]] = {}

    async def overview(self) -> Answer[Digest]:
        """The last seven days: what failed, where the tokens went, and edits that he can approve or undo."""
        skills = await self._skills()
        digest = Week(self._runtime, skills, self._runtime.clock.timestamp()).digest()
        edits = [edit for edit in self._edits.all() if edit.state in ("proposed", "approved")]
        return Answer(digest, self._cards.report(digest, skills, edits[-MAX_LISTED:]))

    async def run(self, until: float) -> Answer[Report]:
        """Review the week before this timestamp. A model may need longer than a tool has, so ask again if pending."""
        if until not in self._running:
            self._running[until] = asyncio.create_task(self._review(until))
        task = self._running[until]
        await asyncio.wait([task], timeout=self._runtime.settings.limits.tool_seconds / 2)
        if not task.done():
            return Answer(Report(pending=True))
        self._running.pop(until, None)
        return Answer(task.result())

    async def approve(self, edit: int) -> Answer[Decided]:
        """Put a proposed edit into effect."""
        found = self._find(edit, "proposed", "approved")
        with self._files():
            present = self._amendments.of(found.skill)
            if not found.old and found.new not in present and len(present) >= MAX_AMENDMENTS:
                raise Failure(self._say("full"))
            if found.state == "proposed" and not self._amendments.swap(found.skill, found.old, found.new):
                raise Failure(self._say("changed_since"))
        return self._settle(found, "approved")

    async def reject(self, edit: int) -> Answer[Decided]:
        """Turn a proposed edit down."""
        return self._settle(self._find(edit, "proposed", "rejected"), "rejected")

    async def undo(self, edit: int) -> Answer[Decided]:
        """Take an approved edit back."""
        found = self._find(edit, "approved", "undone")
        with self._files():
            # Its line may live on in other words, and then "undone" would not be true.
            if found.state == "approved" and not (
                self._is_in_place(found) and self._amendments.swap(found.skill, found.new, found.old)
            ):
                raise Failure(self._say("changed_since"))
        return self._settle(found, "undone")

    async def check(self) -> str:
        Week(self._runtime, await self._skills(), self._runtime.clock.timestamp()).digest()
        count = sum(len(self._amendments.of(skill)) for skill in self._amendments.targets())
        return self._say.plain("checked", count=count)

    async def _review(self, until: float) -> Report:
        week = Week(self._runtime, skills := await self._skills(), until)
        with self._files():
            await self._proposer.propose(week, skills)
        digest, outcome = week.digest(), self._proposer.outcome(week)
        edits = [edit for edit in self._edits.all() if edit.week == week.name and edit.state == "proposed"]
        card = None if digest.is_quiet and not edits else self._cards.report(digest, skills, edits, outcome)
        return Report(card=card, outcome=outcome or "")

    async def _skills(self) -> dict[str, Skill]:
        """Without those for a group's tools, whose prompts take no amendments."""
        others = tuple(f"{name}_" for name, (_, server) in declared().items() if OWNER not in server.audiences)
        skills, _ = await asyncio.to_thread(read_skills, self._runtime.home)
        return {name: skill for name, skill in skills.items() if not any(t.startswith(others) for t in skill.tools)}

    def _is_in_place(self, edit: Edit) -> bool:
        """Or else wholly gone already, as after a kill in the middle of an undo."""
        present = self._amendments.of(edit.skill)
        return not edit.new or edit.new in present or edit.old in present or not present

    def _find(self, number: int, *states: State) -> Edit:
        if not (edit := self._edits.get(number)):
            raise Failure(self._say("gone"))
        if edit.state not in states:
            raise Failure(self._say(f"was_{edit.state}", number=number))
        return edit

    def _settle(self, edit: Edit, state: State) -> Answer[Decided]:
        self._edits.settle(edit, state)
        return Answer(Decided(state=state), self._cards.receipt(edit.model_copy(update={"state": state})))

    @contextmanager
    def _files(self) -> Iterator[None]:
        try:
            yield
        except (SetupError, OSError) as error:
            log.warning("%s", error)
            raise Failure(self._say("bad_file", folder=FOLDER)) from None
