"""What the game master is told, and what of its words may reach the group. All of it comes from one campaign."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from satchel.bot.agent.prompt import alternating, data
from satchel.bot.chat.journal import Turn
from satchel.common.models.messages import Said
from satchel.common.tools.calls import GROUP, Caller
from satchel.toolservers.game.campaigns import Campaign, Night
from satchel.toolservers.game.dice import brief
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.maps import text as maps
from satchel.toolservers.game.maps.types import Atlas
from satchel.toolservers.game.narration.impersonation import is_quiet
from satchel.toolservers.game.narration.review import Review, review
from satchel.toolservers.game.party import brief as party
from satchel.toolservers.game.party import fight
from satchel.toolservers.game.party.sheets import heroes
from satchel.toolservers.game.story import brief as story
from satchel.toolservers.game.table import history
from satchel.toolservers.game.table.one_reply import as_told
from satchel.toolservers.game.table.toolsets import FIGHT, MAP, STORY
from satchel.toolservers.game.table.types import Move, TableCaller
from satchel.toolservers.game.whisper import secrets


@dataclass(frozen=True)
class Scene:
    games: Games
    campaign: Campaign
    night: Night
    turn: Turn
    messages: Sequence[Move]

    @property
    def caller(self) -> Caller:
        """The game master is nobody in particular, and never the owner."""
        speakers = list({message.user for message in self.messages if message.is_move})
        lines = [message.key for message in self.messages]
        return TableCaller(
            audience=GROUP, chat=self.turn.chat, is_owner=False, speakers=speakers, lines=lines, via="model"
        )

    @property
    def was_banter(self) -> bool:
        return is_quiet(as_told(self.turn).steps[-1].reply.text)

    def enter_actions(self) -> None:
        with self.games.runtime.db.transaction():
            for message, hero in self._actions():
                self.games.chronicle.add(self.night, message.key, "action", message.text, speaker=hero)

    def strike_actions(self) -> None:
        for message, _ in self._actions():
            self.games.chronicle.remove(message.key)

    def talk(self) -> list[Said]:
        """The latest scenes, how things stand, and what is new. Its size does not grow with the campaign."""
        earlier = self._earlier()
        new = [history.speech(hero, message.text) for message, hero in self._actions()]
        new += [data("event", message.cue) for message in self.messages if message.cue]
        last_words = next((said.text for said in reversed(earlier) if said.role == "assistant"), "")
        standing = [
            story.brief(self.games, self.campaign, "\n".join([*new, last_words])),
            party.brief(self.games, self.campaign),
            maps.brief(self.games, self.campaign),
            secrets.brief(self.games, self.campaign),
            brief.brief(self.games, self.night, f"turn:{self.turn.id}"),
        ]
        now = Said("user", "\n".join([data("table", "\n".join(filter(None, standing))), *new]))
        return alternating([*earlier, now])

    def toolsets(self) -> set[str]:
        """They change seldom, since the tools stand first in the prompt and so decide what the cache still holds."""
        on_map = {MAP} if self.games.state.read(self.campaign, Atlas).grid else set()
        return on_map | {FIGHT if fight.current(self.games, self.campaign) else STORY}

    def hint(self) -> str:
        return brief.hint(self.games, self.night)

    def review(self, tools: Collection[str]) -> Review:
        found = review(self.games, self.campaign, self.night, as_told(self.turn), self.messages, tools)
        if any(step.objection for step in self.turn.steps):
            return found
        return secrets.guard(self.games, self.campaign, found, {each.user: each.text for each, _ in self._actions()})

    def _actions(self) -> list[tuple[Move, str]]:
        """By user id: first names repeat, and change."""
        names = {hero.user: hero.name for hero in heroes(self.games, self.campaign)}
        return [(each, names[each.user]) for each in self.messages if not each.cue and each.user in names]

    def _earlier(self) -> list[Said]:
        new, own = {each.key for each, _ in self._actions()}, f"turn:{self.turn.id}:"
        return history.earlier(self.games, self.campaign, lambda entry: entry.key in new or entry.key.startswith(own))
