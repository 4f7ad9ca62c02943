"""The game master's private answer to a whisper."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from satchel.bot.agent.prompt import PromptBuilder, alternating, data
from satchel.bot.agent.skills import Skills, read_skill
from satchel.bot.chat.journal import Turn
from satchel.bot.conversation.policy import Ending, NoReply, Responder
from satchel.bot.conversation.typing_and_drafts import TypingAndDrafts
from satchel.bot.core import Core
from satchel.common.models.messages import ModelError, Said
from satchel.common.text.markdown import Markdown, paragraphs, shorten
from satchel.common.tools.calls import GUEST, Caller
from satchel.common.tools.cards import Button, Card
from satchel.toolservers.game.campaigns import Campaign, Night
from satchel.toolservers.game.chronicle import without_skipped
from satchel.toolservers.game.dice import protocol
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.manifest import PURPOSE
from satchel.toolservers.game.maps import text as maps
from satchel.toolservers.game.narration.review import Review, review_whisper
from satchel.toolservers.game.party import brief as party
from satchel.toolservers.game.story import brief as story
from satchel.toolservers.game.whisper.seat import Seat, seat_of
from satchel.toolservers.game.whisper.server import HiddenRollCard
from satchel.toolservers.game.whisper.store import Whisper, Whispers

MAX_STEPS = 4
MAX_ENTRIES, MAX_ENTRY_CHARS = 10, 600  # of what was played in the open
MAX_EARLIER = 5  # whispers


class WhisperAnswer(Responder):
    """Its prompt holds one campaign and this player's whispers, and nobody else's."""

    def __init__(self, core: Core, turn: Turn, persona: str) -> None:
        super().__init__(core, turn)
        self._games, self._whispers = Games(self.runtime), Whispers(self.runtime)
        self._say, self._persona = self.runtime.texts(__file__), persona
        self._user = self.messages[0].user

    async def think(self, presence: TypingAndDrafts) -> str:
        core, turn = self.core, self.turn
        await core.toolbox.ready("whisper", "care")
        seat = seat_of(self._games, self._user, turn.chat)
        if not seat or not seat.night or seat.obstacle:
            return self._say(seat.obstacle if seat else "no_hero")
        if (whisper := self._begin(seat.night)).campaign != seat.campaign.id:  # tried again on another night
            return self._say("no_night")
        skill, tools = read_skill(Path(__file__).with_name("SKILL.md")), core.toolbox.for_model(GUEST)
        skills, talk = Skills(self.runtime, {skill.name: skill}), self._talk(seat, whisper)
        prompts = PromptBuilder(self._persona, self.runtime.settings.language, skills.all, {skill.name}, tools, talk)
        caller = Caller(audience=GUEST, chat=turn.chat, user=self._user, is_owner=False, via="model")
        loop = replace(self.loop(caller, prompts), skills=skills, purpose=PURPOSE, is_answered=self._is_answered)
        await loop.run(MAX_STEPS)
        if (review := self._review(seat.campaign, seat.night, tools)).objection:
            turn.steps[-1].objection = review.objection
            with suppress(ModelError):  # then the first answer goes out, with its correction
                await loop.run(MAX_STEPS)
                review = second if (second := self._review(seat.campaign, seat.night, tools)).words else review
        if not review.words and not self._was_in_earnest:
            raise NoReply("no_words")
        return paragraphs(Markdown(review.words), Markdown(review.correction))

    def show(self, card: Card) -> None:
        """The group learns that a roll has this number, or its own rolls would seem to skip one."""
        with self.runtime.db.transaction():
            super().show(card)
            whisper, number = self._whispers.of_turn(self.turn.id), HiddenRollCard.of(card).number
            campaign = self._games.campaigns.get(whisper.campaign) if whisper else None
            if number and campaign and campaign.chat:
                notice = Card(text=self._say("rolled_in_secret", number=number))
                self.core.outbox.queue(f"hidden-roll:{self.turn.id}", campaign.chat, notice)

    def finish(self, words: str) -> None:
        if whisper := self._whispers.of_turn(self.turn.id):
            nothing = {"words": "", "fact": ""}  # it was no move, and enters no later prompt
            self._whispers.save(whisper.model_copy(update=nothing if self._was_in_earnest else {"answer": words}))
        if words:
            # His plain words go to the usual reply, so he must know which of the two is speaking.
            is_his = self.runtime.chats.is_his(self.turn.chat)
            self._send(Card(text=paragraphs(Markdown(words), self._say("go_on_as_owner") if is_his else "")))

    def fail(self, reason: str) -> Ending:
        """Without the details of the host's set-up."""
        retry = Button(label=self._say.plain("retry"), tool="retry", arguments={"turn": self.turn.id})
        if reason == "model_budget":
            self._send(Card(text=self._say("budget")))
        else:
            self._send(Card(text=self._say("no_answer"), buttons=[[retry]]))
        return "failed"

    @property
    def _was_in_earnest(self) -> bool:
        return any(call.name == "care_helplines" for call in self.turn.calls)

    def _review(self, campaign: Campaign, night: Night, tools: Collection[str]) -> Review:
        rolls = protocol.rolls(self._games, night, with_hidden=True)
        own = [roll for roll in rolls if roll.salt and roll.user == self._user][-1:]
        return review_whisper(self._games, campaign, self.turn, own, tools)

    def _is_answered(self) -> bool:
        """Words that came with a note need no second call. Those that came with a roll did not know its result."""
        step = self.turn.steps[-1]
        only_notes = all(call.name == "whisper_note" and result.status == "ok" for call, result in step.outcomes)
        return only_notes and bool(step.reply.text.strip())

    def _begin(self, night: Night) -> Whisper:
        """A turn that starts again may have more words, and keeps its roll."""
        words, turn = "\n".join(message.text for message in self.messages), self.turn
        whisper = self._whispers.of_turn(turn.id) or Whisper(
            turn=turn.id,
            campaign=night.campaign,
            night=night.id,
            chat=turn.chat,
            user=self._user,
            at=self.messages[0].at,
            words="",
        )
        whisper.words = words
        self._whispers.save(whisper)
        return whisper

    def _talk(self, seat: Seat, whisper: Whisper) -> list[Said]:
        games, campaign, hero = self._games, seat.campaign, seat.hero.name
        said = [Said("user", "[The game so far.]")]
        for each in self._whispers.latest(campaign.id, self._user, MAX_EARLIER + 1):
            if each.turn != whisper.turn and each.answer:
                said += [Said("user", _speech(hero, each.words)), Said("assistant", each.answer)]
        entries = without_skipped(games.chronicle.latest(campaign.id, 4 * MAX_ENTRIES))
        played = [
            shorten(
                f"{entry.speaker}: {entry.text}" if entry.kind in ("action", "line") else entry.text, MAX_ENTRY_CHARS
            )
            for entry in entries
            if entry.text and entry.kind not in ("map", "picture")
        ][-MAX_ENTRIES:]
        standing = [
            story.brief(games, campaign, "\n".join([whisper.words, *played[-1:]])),
            party.brief(games, campaign),
            maps.brief(games, campaign),
        ]
        now = [
            data("table", "\n".join(filter(None, standing))),
            data("event", "\n".join(["Lately, in the open:", *played])) if played else "",
            _speech(hero, whisper.words),
        ]
        return alternating([*said, Said("user", "\n".join(filter(None, now)))])

    def _send(self, card: Card) -> None:
        self.core.outbox.queue(f"turn:{self.turn.id}:{self.turn.retries}:whisper", self.turn.chat, card)


def _speech(hero: str, words: str) -> str:
    return data("player", f"{hero}, in secret: {' '.join(words.replace('<', '‹').split())}")
