"""One turn of the game master, from the players' actions to a scene in the chat and in the chronicle."""

import asyncio
from collections.abc import Sequence

from satchel.bot.agent.journal import Turn
from satchel.bot.agent.loop import Loop
from satchel.bot.agent.prompt import PromptBuilder, read_persona
from satchel.bot.agent.skills import Skills
from satchel.bot.channels.channel import Incoming
from satchel.bot.chat.replies import MAX_STARTS, NoReply, Replies, reason_for
from satchel.bot.chat.typing_and_drafts import TypingAndDrafts
from satchel.common.models.usage import GAME
from satchel.common.text.markdown import Markdown, paragraphs, quoted
from satchel.common.tools.calls import TABLE
from satchel.common.tools.cards import Button, Card
from satchel.toolservers.game.campaigns import Campaign, Night
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.party import fight
from satchel.toolservers.game.settings import GameSettings

SKILL = "game-master"
CHANGES = {f"game_{name}" for name in ("update", "use_item", "give_item", "move", "door", "travel", "start_fight")}
JOIN_SECONDS = 12  # so long after a turn's first action, later ones still start it again; then they get the next


class GameMaster:
    def __init__(self, replies: Replies, games: Games) -> None:
        self._parts, self._games, self._runtime = replies, games, replies.runtime
        self._say, self._persona = self._runtime.texts(__file__), read_persona(self._runtime.home, "table-persona.md")
        # A positive list: not even the names of his other skills exist here.
        self._skills = Skills(self._runtime, {SKILL: replies.skills.all[SKILL]})

    async def answer(self, turn: Turn) -> None:
        campaign, night = self._games.campaigns.in_chat(turn.chat), self._playing(turn)
        if not campaign or not night or not self._parts.model.names:
            self._close(turn)
            return
        try:
            if turn.starts > MAX_STARTS:
                raise NoReply("broke")
            messages = self._parts.inbox.of_turn(turn.id)
            await self._gather(turn, messages)
            async with (
                TypingAndDrafts(self._parts.channel, turn.chat, draft_id=turn.id).shown(),
                asyncio.timeout(self._runtime.settings.limits.turn_seconds),
            ):
                words = await self._narrate(turn, messages, campaign, night)
            with self._runtime.db.transaction():
                self._close(turn, self._scene(turn, words, campaign, night) if words and self._playing(turn) else None)
        except Exception as error:
            self._apologise(turn, reason_for(error))

    def _playing(self, turn: Turn) -> Night | None:
        night = self._games.campaigns.tonight_in(turn.chat)
        return night if night and not night.paused else None

    async def _gather(self, turn: Turn, messages: Sequence[Incoming]) -> None:
        """Until the turn is committed, another action starts it again with both."""
        waited = self._runtime.clock.timestamp() - messages[0].at
        if waited > JOIN_SECONDS:
            self._parts.journal.commit(turn)
        if not turn.committed:
            await asyncio.sleep(self._runtime.settings.of(GameSettings).gather_seconds)

    async def _narrate(self, turn: Turn, messages: Sequence[Incoming], campaign: Campaign, night: Night) -> str:
        await self._parts.toolbox.ready()
        if "game" in self._parts.toolbox.down:
            raise NoReply("broke")
        from satchel.toolservers.game.table.scene import (
            Scene,  # the game server has loaded its parts, off the event loop
        )

        scene = Scene(self._games, campaign, night, turn, messages)
        scene.enter_actions()
        tools = self._parts.toolbox.for_model(TABLE)
        loop = Loop(
            turn=turn,
            caller=scene.caller,
            prompts=PromptBuilder(
                self._persona, self._runtime.settings.language, self._skills.all, {SKILL}, tools, scene.talk()
            ),
            model=self._parts.model,
            toolbox=self._parts.toolbox,
            skills=self._skills,
            journal=self._parts.journal,
            show=lambda card: self._show(turn, card),
            draft=lambda words: None,  # one wrong word would matter
            purpose=GAME,
            hint=scene.hint,
        )
        await loop.run(self._runtime.settings.limits.steps)
        if not (words := scene.narration(tools)) and not turn.held and not any(each.shown for each in turn.results):
            if not scene.was_banter:
                raise NoReply("no_words")
            scene.strike_actions()
        if words and CHANGES.intersection(turn.left_invalid):  # the story may go on as if it had happened
            self._show(turn, Card(text=self._say("not_changed")))
        return words

    def _show(self, turn: Turn, card: Card) -> None:
        with self._runtime.db.transaction():
            turn.committed = True
            if card.at_once:
                self._parts.outbox.queue(f"turn:{turn.id}:card:{card.digest}", turn.chat, card)
            elif card not in turn.held:
                turn.held.append(card)
            self._parts.journal.save(turn)

    def _scene(self, turn: Turn, words: str, campaign: Campaign, night: Night) -> Card:
        self._games.chronicle.add(night, key := f"turn:{turn.id}:narration", "narration", words)
        self._games.campaigns.touch(campaign.id)
        stop = Button(label=self._say.plain("stop"), tool="game_stop_scene", reusable=True)
        skip = Button(label=self._say.plain("skip"), tool="game_skip_scene", arguments={"scene": key}, reusable=True)
        return Card(text=paragraphs(Markdown(words), self._break(campaign, night)), buttons=[[stop, skip]])

    def _break(self, campaign: Campaign, night: Night) -> str:
        """Suggested when it is due, but never in a fight."""
        db, now, key = self._runtime.db, self._runtime.clock.timestamp(), f"break:{campaign.id}"
        minutes = self._runtime.settings.limits.break_minutes
        if not minutes or self._runtime.clock.is_recent(max(night.opened, db.get(key, 0)), 60 * minutes):
            return ""
        if fight.current(self._games, campaign):
            return ""
        db.put(key, now)
        return self._say("take_a_break")

    def _apologise(self, turn: Turn, reason: str) -> None:
        """Without the details of his set-up, which are none of the group's business."""
        retry = Button(label=self._say.plain("retry"), tool="retry", arguments={"turn": turn.id})
        if reason == "model_budget":
            card = Card(text=self._say("budget"))
        else:
            card = Card(text=self._say("no_answer" if reason.startswith("model_") else "lost"), buttons=[[retry]])
        self._close(turn, card, failed=True)

    def _close(self, turn: Turn, card: Card | None = None, *, failed: bool = False) -> None:
        """Receipts head the message, since what they say has happened in any case. Cards that ask follow it."""
        questions = {_question(held): held for held in turn.held if held.buttons or held.file}
        receipts = [held for held in turn.held if held not in questions.values()]
        card = card or Card(text="")
        card.text = paragraphs(quoted(*(Markdown(receipt.text) for receipt in receipts)), Markdown(card.text))
        with self._runtime.db.transaction():
            for number, each in enumerate([card, *questions.values()]):
                if each.text:
                    self._parts.outbox.queue(f"turn:{turn.id}:{turn.retries}:{number}", turn.chat, each)
            self._parts.journal.save(turn.model_copy(update={"held": []}), "failed" if failed else "done")


def _question(card: Card) -> object:
    """Of two cards that ask the same person the same, such as whose turn it is, only the later still asks."""
    return (card.buttons[0][0].tool, card.buttons[0][0].only_for) if card.buttons else card.file and card.file.path
