"""Which of its tools the game master is shown. Each is paid for in every call, so most come only with their situation.

The others stay within reach: they are listed as skills, which the model loads as it does in a private chat.
"""

from collections.abc import Mapping, Set
from dataclasses import replace
from typing import Any

from satchel.bot.agent.skills import Skill
from satchel.bot.tools.toolbox import Tool
from satchel.toolservers.game.table.one_reply import NARRATE

ACTIONS, FOES, TURNS, STORY, WALKING, TRAVEL = "actions", "foes", "turns", "story", "walking", "travel"
FIGHT_HEADING = "During a fight"  # of the skill's paragraph that is sent only with TURNS

# What each is for, and its tools. A tool that is in none is always shown.
SETS = {
    ACTIONS: (
        "Rolls, wounds, items, rulings, look-ups, voice, picture.",
        "ask_roll master_roll update use_item look_up file_ruling speak picture",
    ),
    FOES: ("Steer foes, end a fight.", "act end_fight"),
    TURNS: ("End a fight turn.", "next_turn"),
    STORY: ("Bring in foes; file quests, promises, lore.", "start_fight file_quest settle extend_lore"),
    WALKING: ("Walk, doors, show the map.", "move door map"),
    TRAVEL: ("Go to another place or grid.", "travel"),
    "map-making": ("Draw grids, places and tokens; read the map's secrets.", "draw place map_notes"),
    "own-hero": ("A player wants a class, look or ability.", "propose_hero"),
    "rare": ("Hand over an item, rest, withdraw a roll, undo.", "give_item rest withdraw_roll undo"),
}
# The server checks these all the same, and a model hardly ever breaks them.
UNSAID = {"minimum", "minLength", "minItems", "maxItems", "pattern", "default"}


def wanted(*, in_fight: bool, on_grid: bool) -> set[str]:
    """They change seldom, since the tools stand first in the prompt and so decide what the cache still holds."""
    return {ACTIONS, *([FOES, TURNS] if in_fight else [STORY]), WALKING if on_grid else TRAVEL}


def as_skills(skill: Skill, shown: Set[str]) -> dict[str, Skill]:
    """The skill with these sets, then each of the others. None has a tool that the skill does not allow."""
    others = {}
    for name, (about, short_names) in SETS.items():
        tools = tuple(tool for tool in skill.tools if tool.removeprefix("game_") in short_names.split())
        if tools and name not in shown:
            others[name] = replace(skill, name=name, description=about, tools=tools, body="")
    parts = [part for part in skill.body.split("\n\n") if TURNS in shown or not part.startswith(FIGHT_HEADING)]
    tools = tuple(tool for tool in skill.tools if not any(tool in other.tools for other in others.values()))
    return {skill.name: replace(skill, body="\n\n".join(parts), tools=(NARRATE, *tools)), **others}


def terse(tools: Mapping[str, Tool]) -> dict[str, Tool]:
    return {
        name: replace(tool, schema=replace(tool.schema, parameters=_terse(tool.schema.parameters)))
        for name, tool in tools.items()
    }


def _terse(schema: dict[str, Any]) -> dict[str, Any]:
    kept = {key: value for key, value in schema.items() if key not in UNSAID and value is not False}
    for key in kept.keys() & {"properties", "$defs"}:
        kept[key] = {name: _terse(each) for name, each in kept[key].items()}
    if "items" in kept:
        kept["items"] = _terse(kept["items"])
    return kept
