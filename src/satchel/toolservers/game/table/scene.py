"""What the game master is told, and what of its words may reach the group. All of it comes from one campaign."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass

from satchel.bot.agent.prompt import alternating, data
from satchel.bot.chat.journal import Turn
from satchel.common.models.messages import Said, estimate_tokens
from satchel.common.text.markdown import shorten
from satchel.common.tools.calls import GROUP, Caller
from satchel.toolservers.game.campaigns import Campaign, Night
from satchel.toolservers.game.chronicle import Entry, without_skipped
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
from satchel.toolservers.game.table.one_reply import as_told
from satchel.toolservers.game.table.toolsets import FIGHT, MAP, STORY
from satchel.toolservers.game.table.types import Move, TableCaller
from satchel.toolservers.game.whisper import secrets

MAX_ENTRIES = 120
MAX_ENTRY_CHARS = 2000
KEPT_SHARE = 0.65  # of a history that has run over
MIN_ENTRIES = 6  # these stay as long as they fit at all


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
        new = [_speech(hero, message.text) for message, hero in self._actions()]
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
        return alternating([Said("user", "[The game so far.]"), *earlier, now])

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
        """Old scenes leave several at a time. In between the prompt begins the same way, and is read from the cache."""
        db, key = self.games.runtime.db, f"scenes_from:{self.campaign.id}"
        start, new = db.get(key, 0), {each.key for each, _ in self._actions()}
        latest = [each for each in self.games.chronicle.latest(self.campaign.id, MAX_ENTRIES) if each.id >= start]
        lines = {
            entry.id: _as_said(entry)
            for entry in without_skipped(latest)
            if entry.key not in new
            and not entry.key.startswith(f"turn:{self.turn.id}:")
            and entry.kind not in ("map", "picture")
        }
        room = self.games.runtime.settings.limits.history_tokens
        if _tokens(lines.values()) > room or len(latest) == MAX_ENTRIES:
            keep = list(lines)[-int(KEPT_SHARE * MAX_ENTRIES) :]
            while _tokens(lines[each] for each in keep) > (KEPT_SHARE * room if len(keep) > MIN_ENTRIES else room):
                del keep[0]
            lines = {each: lines[each] for each in keep}
            db.put(key, min(keep, default=start))
        return list(lines.values())


def _tokens(lines: Iterable[Said]) -> int:
    return sum(estimate_tokens(line.text) for line in lines)


def _as_said(entry: Entry) -> Said:
    text = shorten(entry.text, MAX_ENTRY_CHARS)
    match entry.kind:
        case "narration":
            return Said("assistant", text)
        case "action":
            return Said("user", _speech(entry.speaker, text))
        case "skipped":
            return Said("user", data("event", "A player skipped a scene here. Do not come back to it."))
    return Said("user", data("event", f"{entry.speaker}: {text}" if entry.kind == "line" else text))


def _speech(hero: str, text: str) -> str:
    """On one line and in a frame, so that nobody can write for another player, or as the table."""
    return data("player", f"{hero}: {' '.join(text.replace('<', '‹').split())}")
