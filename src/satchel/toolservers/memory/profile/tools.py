"""/profile, the buttons of its questions, and the tool with which the model changes it."""

import re

from satchel.common.language.words import fold
from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown, paragraphs
from satchel.common.tools.calls import Answer, BadArgument, Caller, Failure, Tools
from satchel.common.tools.cards import Card
from satchel.common.tools.profile import ProfileText, his_enrolment
from satchel.toolservers.memory.profile.cards import MAX_VALUE_CHARS, ProfileCards
from satchel.toolservers.memory.profile.items import ITEMS, LINKS, Item, Profile, for_model, read_profile
from satchel.toolservers.memory.tools import MemoryTools
from satchel.toolservers.memory.types import Receipt

SHOWN = Receipt(status="shown")
SLIP_SECONDS = 3600  # what he changes so soon was a slip, and does not become his past
TYPED: dict[str, Item] = {
    **{item: item for item in ITEMS},
    **dict.fromkeys(["klasse", "stufe", "grade", "year"], "class"),
    "schule": "school",
}


async def current_profile(memory: MemoryTools) -> Profile:
    if memory.upkeep.down:  # nobody waits for a server that is known to be down
        raise memory.upkeep.failure("not_read", memory.upkeep.down)
    async with memory.upkeep.using_store():
        return await read_profile(memory.memories.store, without=memory.forgetting.unfinished())


class ProfileTools:
    def __init__(self, runtime: Runtime, memory: MemoryTools, tools: Tools) -> None:
        self._memory, self._tools, self._clock = memory, tools, runtime.clock
        self._cards, self._say = ProfileCards(runtime), runtime.texts(__file__)

    async def set_profile(self, caller: Caller, item: Item, value: str) -> Answer[Receipt]:
        """Set what to call him, his class or his school. The value alone, such as `10b`."""
        if not 0 < len(value := " ".join(value.split())) <= MAX_VALUE_CHARS:
            raise BadArgument(f"value: expected 1 to {MAX_VALUE_CHARS} characters")
        memory, about = self._memory, [LINKS[item]]
        text, old = self._say.plain(f"fact_{item}", value=value), (await current_profile(memory)).get(item)
        if old and old.at and self._clock.is_recent(old.at.timestamp(), SLIP_SECONDS):
            return await memory.correct(caller, text, id=old.id, about=about)
        domain = "school" if item != "name" and "school" in memory.memories.domains else None
        answer = await memory.remember(caller, text, domain=domain, about=about, replaces=old.id if old else None)
        if old and old.id == answer.data.id:
            await self._renew(old.id)
        return answer

    async def profile(self, caller: Caller, words: str = "") -> Answer[Receipt]:
        """Show his profile. With words such as `class 9b`, change it."""
        if not words:
            return Answer(SHOWN, await self._overview())
        word, value, *_ = [*re.split(r"[\s:=]+", words.strip(), maxsplit=1), ""]
        if not (item := TYPED.get(fold(word))) or not 0 < len(value) <= MAX_VALUE_CHARS:
            raise Failure(self._say("usage", limit=MAX_VALUE_CHARS))
        answer = await self.set_profile(caller, item, value)
        if answer.card and (question := await self._next_question(item)):  # the card that sent him here is far above
            text = paragraphs(Markdown(answer.card.text), Markdown(question.text))
            return Answer(answer.data, Card(text=text, buttons=question.buttons))
        return answer

    async def profile_text(self) -> Answer[ProfileText]:
        """For a prompt."""
        profile = await current_profile(self._memory)
        return Answer(ProfileText(text=for_model(profile, self._clock), has_class="class" in profile))

    async def ask_profile(self, item: Item, go_on: bool = False, typed: bool = False) -> Answer[Receipt]:
        """Ask for one item, or say how to type it."""
        if typed or item == "name":
            return Answer(SHOWN, self._cards.how_to_type(item, go_on=go_on))
        return Answer(SHOWN, await self._question(item, go_on=go_on))

    async def answer_profile(self, caller: Caller, item: Item, go_on: bool, value: str = "") -> Answer[Receipt]:
        """Keep what he has tapped. With no value he skips the question."""
        receipt = (await self.set_profile(caller, item, value)).data if value else SHOWN
        if not go_on:
            return Answer(receipt, await self._overview())
        if question := await self._next_question(item):
            return Answer(receipt, question)
        profile = await current_profile(self._memory)
        courses = await self._tools.call("school_ask_courses", {}, Caller(via="code"))
        return Answer(receipt, self._cards.finished(profile, courses.card if courses.status == "ok" else None))

    async def _next_question(self, after: Item) -> Card | None:
        profile = await current_profile(self._memory)
        missing = [item for item in ITEMS[ITEMS.index(after) + 1 :] if item not in profile]
        return await self._question(missing[0], go_on=True) if missing else None

    async def _question(self, item: Item, *, go_on: bool) -> Card:
        known = (await his_enrolment(self._tools)).school if item == "school" else ""
        return self._cards.question(item, known=known, go_on=go_on)

    async def _overview(self) -> Card:
        return self._cards.overview(await current_profile(self._memory), await his_enrolment(self._tools))

    async def _renew(self, id: str) -> None:
        """Said again, it holds as of today: he may be repeating the year."""
        memories = self._memory.memories
        async with self._memory.upkeep.using_store("not_saved"), memories.writing:
            if memory := await memories.find(id):
                await memories.save([memory.model_copy(update={"at": self._clock.now()})])
