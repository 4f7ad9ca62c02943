"""Which of its tools the game master is shown. Each is paid for in every call, so most come only with their situation.

The others stay within reach: they are listed as skills, which the model loads as it does in a private chat.
"""

from collections.abc import Mapping, Set
from dataclasses import replace
from typing import Any

from satchel.bot.agent.skills import Skill
from satchel.bot.tools.toolbox import Tool
from satchel.toolservers.game.table.one_reply import NARRATE

FIGHT, STORY, MAP = "fight", "story", "map"
FIGHT_HEADING = "During a fight"  # of the skill's paragraph that is sent only then

# What each is for, and its tools. A tool that is in none is always shown.
SETS = {
    FIGHT: ("Steer or end a running fight.", "act next_turn end_fight"),
    STORY: ("File quests, promises and lore; travel.", "file_quest settle extend_lore travel give_item"),
    MAP: ("Walk, doors, show the map.", "move door map"),
    "map-making": ("Draw grids, add places and tokens, read the map's secrets.", "draw place map_notes"),
    "own-hero": ("A player says what class, look or ability his hero should have.", "propose_hero"),
    "rest-undo": ("Let the party rest; undo a mistake.", "rest undo"),
}
# The server checks these all the same, and a model hardly ever breaks them.
UNSAID = {"minLength", "minItems", "maxItems", "pattern", "default"}


def as_skills(skill: Skill, wanted: Set[str]) -> dict[str, Skill]:
    """The skill with the wanted sets, then each of the others. None has a tool that the skill does not allow."""
    others = {}
    for name, (about, short_names) in SETS.items():
        tools = tuple(tool for tool in skill.tools if tool.removeprefix("game_") in short_names.split())
        if tools and name not in wanted:
            others[name] = replace(skill, name=name, description=about, tools=tools, body="")
    parts = skill.body.split("\n\n")
    if FIGHT in others:
        others[FIGHT] = replace(others[FIGHT], body="\n\n".join(filter(_is_on_fights, parts)))
        parts = [part for part in parts if not _is_on_fights(part)]
    tools = tuple(tool for tool in skill.tools if not any(tool in other.tools for other in others.values()))
    return {skill.name: replace(skill, body="\n\n".join(parts), tools=(NARRATE, *tools)), **others}


def terse(tools: Mapping[str, Tool]) -> dict[str, Tool]:
    return {
        name: replace(tool, schema=replace(tool.schema, parameters=_terse(tool.schema.parameters)))
        for name, tool in tools.items()
    }


def _is_on_fights(paragraph: str) -> bool:
    return paragraph.startswith(FIGHT_HEADING)


def _terse(schema: dict[str, Any]) -> dict[str, Any]:
    kept = {key: value for key, value in schema.items() if key not in UNSAID and value is not False}
    for key in kept.keys() & {"properties", "$defs"}:
        kept[key] = {name: _terse(each) for name, each in kept[key].items()}
    if "items" in kept:
        kept["items"] = _terse(kept["items"])
    return kept
