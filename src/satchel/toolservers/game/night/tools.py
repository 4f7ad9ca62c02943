"""Opening and ending a night, and the players' way out of a scene."""

from pydantic import BaseModel

from satchel.bot.chat.queries import turn_of
from satchel.common.text.markdown import Markdown, lines, paragraphs, shorten
from satchel.common.tools.calls import Answer, Caller, Command, Failure
from satchel.common.tools.cards import Button, Card
from satchel.common.tools.server import ToolServer
from satchel.toolservers.game.campaigns import Campaign, Night
from satchel.toolservers.game.dice import awaited, protocol
from satchel.toolservers.game.fight.battle import Battle
from satchel.toolservers.game.fight.cards import turn_buttons, turn_text
from satchel.toolservers.game.games import Games, Tools, once
from satchel.toolservers.game.maps.showing import keep_for_book
from satchel.toolservers.game.maps.starter import lay_out
from satchel.toolservers.game.night.auto_close import end
from satchel.toolservers.game.night.skipping import call_off, take_back_scene
from satchel.toolservers.game.seats.feed import Feed
from satchel.toolservers.game.story import naming, starter
from satchel.toolservers.game.story.recap import recap
from satchel.toolservers.game.table.types import TableCard

SKIPPED = "A player skipped the scene. Cut to what comes after it, and do not describe it or ask why."
RESUMED = "The players have taken a break and are back. Say in one sentence where they stand."


class Tonight(BaseModel):
    number: int


def offer(server: ToolServer, games: Games) -> None:
    tools, say = NightTools(games), games.runtime.texts(__file__).plain
    for name, tool, argument in (("game", tools.open_night, "campaign"), ("end", tools.end_night, None)):
        command = Command(name=name, about=say(f"about_{name}"), argument=argument)
        server.offer(tool, writes=True, only_by=["command"], command=command)
    for button in (tools.stop_scene, tools.skip_scene, tools.resume_scene):
        server.offer(button, writes=True, only_by=["button"])


class NightTools(Tools):
    @once
    def open_night(self, caller: Caller, campaign: str = "") -> Answer[Tonight]:
        if not caller.is_owner or caller.chat is None:
            raise Failure(self._say("host_only"))
        chosen = self._pick(caller.chat, campaign)
        if running := self._games.campaigns.tonight_in(caller.chat):
            if running.campaign != chosen.id:
                raise Failure(self._say("end_first"))
            self._games.campaigns.pause(running, False)
            return Answer(Tonight(number=running.number), self._welcome(self._say("running", name=chosen.name)))
        if self._games.campaigns.tonight(chosen):
            raise Failure(self._say("elsewhere"))
        self._games.campaigns.bring_to(chosen, caller.chat)
        story = recap(self._games, chosen)
        night = self._games.campaigns.open_night(chosen)
        title = self._say("title", name=chosen.name, number=night.number)
        text = paragraphs(title, story, self._say("how_to_play"), protocol.seal(self._games, night))
        return Answer(Tonight(number=night.number), self._welcome(text))

    async def end_night(self, caller: Caller) -> Answer[Tonight]:
        def write() -> Answer[Tonight]:
            night = self._games.night(caller)
            return Answer(Tonight(number=night.number), end(self._games, campaign, night))

        if not caller.is_owner:
            raise Failure(self._say("host_only"))
        await keep_for_book(self._games, campaign := self._games.campaign(caller))
        return self._games.once(caller, Tonight, write)

    @once
    def stop_scene(self, caller: Caller) -> Answer[Tonight]:
        """Nobody is named, and nobody is asked why."""
        self._games.campaigns.pause(night := self._games.night(caller), True)
        go_on = self._button("go_on", "resume_scene")
        skip = self._button("skip_it", "skip_scene", scene=self._last_scene(night))
        return Answer(Tonight(number=night.number), Card(text=self._say("stopped"), buttons=[[go_on, skip]]))

    @once
    def skip_scene(self, caller: Caller, scene: str) -> Answer[Tonight]:
        campaign, night, chronicle = self._games.campaign(caller), self._games.night(caller), self._games.chronicle
        is_now = night.paused or scene == self._last_scene(night)  # else the story has moved on by itself
        if night.paused and scene == self._last_scene(night):
            # What came after it goes too: they may have stopped an action that has no answer yet.
            chronicle.remove(scene)
            chronicle.add(night, scene := scene or caller.key, "skipped", "")
            taken_back = take_back_scene(self._games, campaign, scene)
        elif scene and chronicle.night_of(scene) not in {each.id for each in self._games.campaigns.nights(campaign)}:
            raise Failure(self._say("other_campaign"))
        elif chronicle.skip(scene):
            taken_back = take_back_scene(self._games, campaign, scene)
        elif night.paused:
            taken_back = Markdown()
        else:
            raise Failure(self._say("already_skipped"))
        if turn := turn_of(scene):
            Feed(self._games.runtime).remove_turn(turn)
        dropped = call_off(self._games, night, awaited.calls(self._games, night) if is_now else [])
        self._games.campaigns.pause(night, False)
        card = TableCard(text=lines(self._say("skipped"), taken_back, dropped), cue=SKIPPED if is_now else "")
        return Answer(Tonight(number=night.number), self._with_turn(caller, card))

    @once
    def resume_scene(self, caller: Caller) -> Answer[Tonight]:
        self._games.campaigns.pause(night := self._games.night(caller), False)
        card = TableCard(text=self._say("resumed"), cue=RESUMED if night.paused else "")
        return Answer(Tonight(number=night.number), self._with_turn(caller, card))

    def _with_turn(self, caller: Caller, card: Card) -> Card:
        """A fight may have gone back to another turn."""
        battle = Battle(self._games, self._games.campaign(caller), caller)
        if battle.fight.running:
            card.text, card.buttons = paragraphs(Markdown(card.text), turn_text(battle)), turn_buttons(battle)
        return card

    def _last_scene(self, night: Night) -> str:
        return next((each.key for each in self._games.chronicle.of_night(night)[::-1] if each.kind == "narration"), "")

    def _pick(self, chat: int, name: str) -> Campaign:
        """The one that he names; else this group's; else one that he has prepared; else the starter."""
        if name:
            try:
                return naming.find(self._games, name)
            except Failure:  # whose words list all his campaigns
                raise Failure(self._say("which_campaign", name=shorten(name, 40))) from None
        if campaign := self._games.campaigns.in_chat(chat):
            return campaign
        if (prepared := self._games.campaigns.chosen()) and not self._games.campaigns.nights(prepared):
            return prepared
        lay_out(self._games, campaign := starter.begin(self._games))
        return campaign

    def _welcome(self, text: Markdown) -> Card:
        return Card(text=text, buttons=[[self._button("join", "join_table"), self._button("map", "map")]])

    def _button(self, label: str, tool: str, **arguments: str) -> Button:
        return Button(label=self._say.plain(label), tool=f"game_{tool}", arguments=arguments, reusable=True)
