"""One turn of the game master, from the players' actions to a scene in the chat and in the chronicle."""

import asyncio
import logging
from dataclasses import replace
from functools import partial

from satchel.bot.agent.loop import Loop
from satchel.bot.agent.prompt import PromptBuilder
from satchel.bot.agent.skills import Skills
from satchel.bot.chat.journal import Turn
from satchel.bot.conversation.policy import Ending, NoReply, Responder
from satchel.bot.conversation.typing_and_drafts import TypingAndDrafts
from satchel.bot.core import Core
from satchel.common.models.messages import ModelError
from satchel.common.text.markdown import Markdown, paragraphs, quoted
from satchel.common.tools.calls import GROUP
from satchel.common.tools.cards import Button, Card
from satchel.toolservers.game.campaigns import Campaign, Night
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.manifest import PURPOSE
from satchel.toolservers.game.narration.review import Review
from satchel.toolservers.game.night.skipping import take_back_turn
from satchel.toolservers.game.party import fight
from satchel.toolservers.game.settings import GameSettings
from satchel.toolservers.game.table import toolsets
from satchel.toolservers.game.table.one_reply import HOW_TO_REPLY, is_told
from satchel.toolservers.game.table.scene import Scene
from satchel.toolservers.game.table.types import Move, TableCard

log = logging.getLogger(__name__)

SKILL = "game-master"
CHANGES = {f"game_{name}" for name in ("update", "use_item", "give_item", "move", "door", "travel", "start_fight")}
JOIN_SECONDS = 12  # so long after a turn's first action, later ones still start it again; then they get the next


class GameMaster(Responder):
    """Narrates one scene. Most cards of its tools are held in the turn's journal, and go out with the narration."""

    def __init__(self, core: Core, turn: Turn, persona: str) -> None:
        super().__init__(core, turn)
        self._games, self._say, self._persona = Games(self.runtime), self.runtime.texts(__file__), persona
        self._held = [TableCard.model_validate(card) for card in getattr(turn, "held", [])]
        self._scene: Scene | None = None

    async def gather(self) -> None:
        if self.runtime.clock.timestamp() - self.messages[0].at > JOIN_SECONDS:
            self.core.journal.commit(self.turn)
        if not self.turn.committed:
            await asyncio.sleep(self.runtime.settings.of(GameSettings).gather_seconds)

    async def think(self, presence: TypingAndDrafts) -> str:
        """No draft is shown, since one wrong word would matter."""
        core, turn, campaigns = self.core, self.turn, self._games.campaigns
        await core.toolbox.ready("game", "care")
        if "game" in core.toolbox.down:
            raise NoReply("broke")
        if not (campaign := campaigns.in_chat(turn.chat)) or not (night := campaigns.tonight(campaign)):
            return ""
        scene = self._scene = Scene(self._games, campaign, night, turn, [Move.of(each) for each in self.messages])
        scene.enter_actions()
        review = await self._write(scene)
        if review.correction:
            self.show(Card(text=review.correction))
        if not (words := review.words) and not self._held and not any(each.shown for each in turn.results):
            if not scene.was_banter:
                raise NoReply("no_words")
            scene.strike_actions()
        if words and any(call.name in CHANGES for call in turn.left_as("invalid")):  # the story may take it as done
            self.show(Card(text=self._say("not_changed")))
        return words

    def show(self, card: Card) -> None:
        card = TableCard.of(card)
        with self.runtime.db.transaction():
            self.turn.committed = True
            if card.at_once or card.urgent:
                self.core.outbox.queue(f"turn:{self.turn.id}:card:{card.digest}", self.turn.chat, card)
            elif card not in self._held:
                self._held.append(card)
                self._store(self._held)
            self.core.journal.save(self.turn)

    def finish(self, words: str) -> None:
        campaign = self._games.campaigns.in_chat(self.turn.chat)
        if campaign and (night := self._games.campaigns.tonight(campaign)) and night.paused:
            self._held = []
            self._send(Card(text=take_back_turn(self._games, campaign, night, self.turn.id)))
            return
        self._send(
            self._narration(words, self._scene.campaign, self._scene.night) if words and self._scene else Card(text="")
        )

    def fail(self, reason: str) -> Ending:
        """Without the details of his set-up, which are none of the group's business."""
        retry = Button(label=self._say.plain("retry"), tool="retry", arguments={"turn": self.turn.id})
        if all(Move.of(each).optional for each in self.messages):
            self._send(Card(text=""))
        elif reason == "model_budget":
            self._send(Card(text=self._say("budget")))
        else:
            self._send(Card(text=self._say("no_answer" if reason.startswith("model_") else "lost"), buttons=[[retry]]))
        return "failed"

    async def _write(self, scene: Scene) -> Review:
        """If the model fails in its second chance, the group still gets what can be sent of the first."""
        loop, steps = self._loop_for(scene), self.runtime.settings.limits.steps
        await loop.run(steps)
        if not (review := scene.review(loop.prompts.tools)).objection:
            return review
        self.turn.steps[-1].objection = review.objection
        self.core.journal.save(self.turn)
        try:
            await loop.run(steps)
        except ModelError as error:
            log.warning("The second chance came to nothing: %r", error)
            return review
        return second if (second := scene.review(loop.prompts.tools)).words else review

    def _loop_for(self, scene: Scene) -> Loop:
        # A positive list: not even the names of his other skills exist here.
        skills = toolsets.as_skills(self.core.skills.all[SKILL], scene.toolsets())
        tools, persona = toolsets.terse(self.core.toolbox.for_model(GROUP)), f"{self._persona}\n\n{HOW_TO_REPLY}"
        prompts = PromptBuilder(persona, self.runtime.settings.language, skills, {SKILL}, tools, scene.talk())
        loop = replace(self.loop(scene.caller, prompts), skills=Skills(self.runtime, skills), purpose=PURPOSE)
        loop.hint, loop.is_answered = scene.hint, partial(is_told, self.turn, tools)
        writes = {name for name, tool in tools.items() if tool.writes}
        loop.refusal = lambda call, step: scene.refusal(call) if call.name in writes else None
        return loop

    def _narration(self, words: str, campaign: Campaign, night: Night) -> Card:
        self._games.chronicle.add(night, key := f"turn:{self.turn.id}:narration", "narration", words)
        self._games.campaigns.touch(campaign.id)
        stop = Button(label=self._say.plain("stop"), tool="game_stop_scene", reusable=True)
        skip = Button(label=self._say.plain("skip"), tool="game_skip_scene", arguments={"scene": key}, reusable=True)
        return Card(text=paragraphs(Markdown(words), self._break(campaign, night)), buttons=[[stop, skip]])

    def _break(self, campaign: Campaign, night: Night) -> str:
        """Suggested when it is due, but never in a fight."""
        db, now, key = self.runtime.db, self.runtime.clock.timestamp(), f"break:{campaign.id}"
        minutes = self.runtime.settings.limits.break_minutes
        if not minutes or self.runtime.clock.is_recent(max(night.opened, db.get(key, 0)), 60 * minutes):
            return ""
        if fight.current(self._games, campaign):
            return ""
        db.put(key, now)
        return self._say("take_a_break")

    def _send(self, card: Card) -> None:
        """Receipts head the message, since what they say has happened in any case. Cards that ask follow it."""
        questions = {_question(held): held for held in self._held if held.buttons or held.file}
        receipts = [held for held in self._held if held not in questions.values()]
        card.text = paragraphs(quoted(*(Markdown(receipt.text) for receipt in receipts)), Markdown(card.text))
        for number, each in enumerate([card, *questions.values()]):
            if each.text:
                self.core.outbox.queue(f"turn:{self.turn.id}:{self.turn.retries}:{number}", self.turn.chat, each)
        self._store([])

    def _store(self, held: list[TableCard]) -> None:
        setattr(self.turn, "held", [card.model_dump(mode="json") for card in held])  # noqa: B010 (the game's own field)


def _question(card: Card) -> object:
    """Of two cards that ask the same person the same, such as whose turn it is, only the later still asks."""
    return (card.buttons[0][0].tool, card.buttons[0][0].only_for) if card.buttons else card.file and card.file.path
