"""The names that only the game master knows so far: of what is under fog, off the known map, or in the secret lore.

A name is out once the heroes see its bearer, or it has been said at the table, if only by a figure of the story.
"""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property

from satchel.bot.chat.journal import Turn
from satchel.common.language.words import fold
from satchel.common.models.messages import ToolCall
from satchel.common.tools.calls import Failure
from satchel.toolservers.game.campaigns import Campaign
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.maps.doors import secret_doors
from satchel.toolservers.game.maps.types import Atlas
from satchel.toolservers.game.maps.view import grid_view, seated
from satchel.toolservers.game.narration.claims import stated
from satchel.toolservers.game.narration.clauses import QUOTE, clauses
from satchel.toolservers.game.story.lore import Lore
from satchel.toolservers.game.story.topics import PREMISE, Topic

# The words of these calls stay with the game master, or reach the table only as the players' view of the map.
UNSEEN_TOOLS = {
    f"game_{name}"
    for name in ("draw", "place", "move", "door", "travel", "map", "map_notes", "look_up", "extend_lore", "narrate")
}
UNSEEN_ARGUMENTS = {"keywords", "scene", "words"}  # the last is what a figure says, who may tell of anything
NOT_MET = "The heroes have not met or heard of {name}."
REFUSAL = (
    "Not run, since the players would read this call. {why} "
    "Bring it into sight first, or leave the name out. If they do learn of it now, send the call again."
)

_ARTICLE = re.compile(r"(?i)^(?:the|der|die|das) | \d+$")  # or the number of "Goblin 2"


class Secrets:
    def __init__(self, games: Games, campaign: Campaign, turn: Turn) -> None:
        self._games, self._campaign, self._turn = games, campaign, turn
        self._atlas = games.state.read(campaign, Atlas)

    def given_away(self, narration: str) -> list[str]:
        """What a figure tells the heroes, they have heard of."""
        return [name for name in self._named(narration) if not _mentions(_quoted(narration), name)]

    def doors_given_away(self, narration: str) -> list[str]:
        """The sentences that tell of a secret door while the heroes stand before one that they have not found."""
        if not self._atlas.grid or not secret_doors(self._atlas.grid):
            return []
        return [each.sentence for each in stated(clauses(narration, [])) if each.has("secret_door")]

    def refusal(self, call: ToolCall) -> str:
        """Why this call should not run. Each name is objected to once in a turn, so that it can be introduced."""
        if call.name in UNSEEN_TOOLS or not call.name.startswith("game_"):
            return ""
        shown = [value for key, value in (call.arguments or {}).items() if key not in UNSEEN_ARGUMENTS]
        earlier, now = self._turn.steps[:-1], self._turn.steps[-1].reply
        warned = " ".join([*(step.objection for step in earlier), *(r.text for s in earlier for _, r in s.outcomes)])
        told = _quoted(" ".join([now.text, *_strings([each.arguments for each in now.calls if each is not call])]))
        names = [name for name in self._named("\n".join(_strings(shown))) if not _mentions(told, name)]
        reasons = [reason for name in names if (reason := NOT_MET.format(name=name)) not in warned]
        return REFUSAL.format(why=" ".join(reasons)) if reasons else ""

    def _named(self, text: str) -> list[str]:
        on_maps = dict.fromkeys(_ARTICLE.sub("", name) for name in self._on_maps())
        in_lore = dict.fromkeys(name for topic in self._secret_topics for name in _names(topic) if name not in on_maps)
        return [
            name
            for name in (*on_maps, *in_lore)
            if _mentions(text, name) and not self._is_out(name) and (name in on_maps or not self._is_at_hand(name))
        ]

    def _on_maps(self) -> Iterator[str]:
        yield from (place.name for place in self._atlas.places)
        for grid in self._atlas.grids:
            is_here = grid is self._atlas.grid  # a chest or a cellar elsewhere is not the one that is meant
            yield from (token.name for token in grid.tokens if is_here or token.kind != "thing")
            yield from (room.name for room in grid.rooms if is_here)

    def _is_out(self, name: str) -> bool:
        return fold(name) in self._in_the_open or self._games.chronicle.mentions(self._campaign.id, name)

    def _is_at_hand(self, name: str) -> bool:
        """Somebody without a token is met where the lore has him. And the model may name whom it has just invented."""
        filed = _strings([call.arguments for call in self._turn.calls if call.name == "game_extend_lore"])
        homes = (topic for topic in self._secret_topics if _mentions(topic.text, name))
        return _mentions("\n".join(filed), name) or any(self._is_out(each) for home in homes for each in _names(home))

    @cached_property
    def _in_the_open(self) -> str:
        atlas, heroes = self._atlas, seated(self._games, self._campaign)
        known = [
            self._campaign.name,
            atlas.current,
            *heroes.values(),
            *(each.name for each in atlas.places if each.known),
        ]
        if atlas.grid:
            view = grid_view(atlas.grid, heroes)
            known += [*(piece.name for piece in view.pieces), *(room.name for room in view.rooms)]
        return fold("\n".join([*known, *(topic.text for topic in self._topics if topic.is_public)]))

    @cached_property
    def _topics(self) -> list[Topic]:
        with suppress(Failure):  # a damaged file is not in the prompt either
            return Lore(self._games, self._campaign).topics()
        return []

    @property
    def _secret_topics(self) -> list[Topic]:
        return [topic for topic in self._topics if not topic.is_public and topic.name not in PREMISE]


def _names(topic: Topic) -> list[str]:
    """Snik and Grub, of "Snik and Grub, the goblins"."""
    names = re.split(r" (?:and|und|&) ", re.split(r"[,:(]| [–-] ", topic.name)[0])
    return [name for each in names if (name := _ARTICLE.sub("", each.strip()))]


def _mentions(text: str, name: str) -> bool:
    """As a name, so a bell is not the Bell, and with German endings: "in der Alten Mühle", "Morras"."""
    first, *rest = name.split() or [name]
    if not first or first[:-2] not in text:
        return False
    head = re.escape(re.sub(r"e[rs]?$", "", first)) + "(?:e[mnrs]?)?" if rest else re.escape(first)
    return bool(re.search(rf"(?<!\w){' '.join([head, *map(re.escape, rest)])}(?:e?s|n)?(?!\w)", text))


def _quoted(text: str) -> str:
    return " ".join(QUOTE.findall(text))


def _strings(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _strings(each)
