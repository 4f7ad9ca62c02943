"""What the game master is told, and what of its words may reach the group. All of it comes from one campaign."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from satchel.bot.agent.prompt import alternating, data
from satchel.bot.chat.journal import Turn
from satchel.common.models.messages import Said, ToolCall
from satchel.common.tools.calls import GROUP, Caller, Outcome
from satchel.toolservers.game.campaigns import Campaign, Night
from satchel.toolservers.game.dice import brief
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.maps import text as maps
from satchel.toolservers.game.maps.squares import rectangle
from satchel.toolservers.game.maps.types import Atlas
from satchel.toolservers.game.narration.impersonation import is_quiet
from satchel.toolservers.game.narration.review import Review, review
from satchel.toolservers.game.narration.secrets import Secrets
from satchel.toolservers.game.party import brief as party
from satchel.toolservers.game.party import fight
from satchel.toolservers.game.party.sheets import heroes
from satchel.toolservers.game.story import brief as story
from satchel.toolservers.game.table import history, toolsets
from satchel.toolservers.game.table.one_reply import as_told
from satchel.toolservers.game.table.types import Move, TableCaller
from satchel.toolservers.game.whisper import secrets

SCENES_BEFORE_A_ROUND = 2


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

    @property
    def only_tells_a_round(self) -> bool:
        """Code has played it and the fight goes on, so there is nothing to rule on."""
        return all(message.optional for message in self.messages) and bool(fight.current(self.games, self.campaign))

    def talk(self) -> list[Said]:
        """The latest scenes, how things stand, and what is new. Its size does not grow with the campaign."""
        games, campaign, is_round = self.games, self.campaign, self.only_tells_a_round
        earlier = history.last_scenes(games, campaign, SCENES_BEFORE_A_ROUND) if is_round else self._earlier()
        new = self._news()
        last_words = next((said.text for said in reversed(earlier) if said.role == "assistant"), "")
        standing = [
            story.brief(games, campaign, "\n".join([*new, last_words]), self._whereabouts()),
            party.brief(games, campaign),
            "" if is_round else maps.brief(games, campaign),
            secrets.brief(games, campaign),
            "" if is_round else brief.brief(games, self.night, f"turn:{self.turn.id}"),
        ]
        now = Said("user", "\n".join([data("table", "\n".join(filter(None, standing))), *new]))
        return alternating([*earlier, now])

    def toolsets(self) -> set[str]:
        if self.only_tells_a_round:
            return {toolsets.FOES}
        on_grid = bool(self.games.state.read(self.campaign, Atlas).grid)
        return toolsets.wanted(in_fight=bool(fight.current(self.games, self.campaign)), on_grid=on_grid)

    def hint(self) -> str:
        return brief.hint(self.games, self.night)

    def refusal(self, call: ToolCall) -> Outcome | None:
        """Of a write whose receipt would give a secret away."""
        unmet = Secrets(self.games, self.campaign, self.turn).refusal(call)
        reason = unmet or secrets.refusal(self.games, self.campaign, self.turn, call, self._said())
        return Outcome(status="invalid", text=reason) if reason else None

    def review(self, tools: Collection[str]) -> Review:
        found = review(self.games, self.campaign, self.night, as_told(self.turn), self.messages, tools)
        return secrets.guard(self.games, self.campaign, self.turn, found, self._said())

    def _news(self) -> list[str]:
        """In their order, or a withdrawn roll would seem to take back what the player has written since."""
        heroes = {message.key: hero for message, hero in self._actions()}
        return [
            data("event", each.cue) if each.cue else history.speech(heroes[each.key], each.text)
            for each in self.messages
            if each.cue or each.key in heroes
        ]

    def _said(self) -> dict[int, str]:
        """The players' new words, by user."""
        actions = [each for each, _ in self._actions()]
        return {one.user: " ".join(each.text for each in actions if each.user == one.user) for one in actions}

    def _actions(self) -> list[tuple[Move, str]]:
        """By user id: first names repeat, and change."""
        names = {hero.user: hero.name for hero in heroes(self.games, self.campaign)}
        return [(each, names[each.user]) for each in self.messages if not each.cue and each.user in names]

    def _whereabouts(self) -> str:
        """The room of whoever has acted last, or else the party's place."""
        atlas = self.games.state.read(self.campaign, Atlas)
        if not (grid := atlas.grid):
            return atlas.here
        at = grid.heroes.get(self.messages[-1].user, grid.entrance)
        return next((room.name for room in grid.rooms if at in rectangle(*room.corners)), atlas.here)

    def _earlier(self) -> list[Said]:
        new, own = {each.key for each, _ in self._actions()}, f"turn:{self.turn.id}:"
        return history.earlier(self.games, self.campaign, lambda entry: entry.key in new or entry.key.startswith(own))
