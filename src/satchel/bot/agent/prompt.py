"""What the model is sent. What seldom changes comes first, for the providers' caches."""

from base64 import b64decode
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import groupby
from pathlib import Path

from satchel.bot.agent.skills import Skill
from satchel.bot.agent.then import HOW_TO_CALL, with_then
from satchel.bot.chat.history import Line
from satchel.bot.chat.journal import Turn
from satchel.bot.tools.toolbox import Tool
from satchel.common.config.setting_types import LANGUAGES
from satchel.common.models.messages import Message, Prompt, Returned, Said, ToolSchema
from satchel.common.process.clock import Clock
from satchel.common.storage.files import PACKAGE, read_shipped

LOAD_SKILL = "load_skill"
ALWAYS_OFFERED = ("care_helplines",)


@dataclass(frozen=True)
class PromptBuilder:
    persona: str
    language: str
    skills: Mapping[str, Skill]
    likely: set[str]
    tools: Mapping[str, Tool]  # those of this audience
    talk: Sequence[Said]  # history, and his new messages
    asks_then: bool = False  # each call is to say what follows it
    may_be_empty: bool = False  # silence is an answer

    def build(self, turn: Turn, photos: Sequence[bytes] = ()) -> Prompt:
        talk = [*self.talk[:-1], replace(self.talk[-1], pictures=photos)] if photos else self.talk
        active = [skill for name, skill in self.skills.items() if name in self.likely | turn.skills]
        system = [self.persona, f"When in doubt, write {LANGUAGES[self.language]}."]
        if can_load := len(active) < len(self.skills):
            index = "\n".join(f"- {skill.name}: {skill.description}" for skill in self.skills.values())
            system += [f"Skills. Load one with `{LOAD_SKILL}` when you need it and its text is not below.\n{index}"]
        names = dict.fromkeys(name for skill in active for name in skill.tools if name not in ALWAYS_OFFERED)
        tools = [self.tools[name] for name in names if name in self.tools]
        if tools and self.asks_then:
            system += [HOW_TO_CALL]
        system += [self._body(skill) for skill in active]

        schemas = [_LOAD_SKILL] * can_load + [self.tools[name].schema for name in ALWAYS_OFFERED if name in self.tools]
        schemas += [with_then(tool) if self.asks_then else tool.schema for tool in tools]
        return Prompt("\n\n".join(system), [*talk, *_steps(turn)], schemas, may_be_empty=self.may_be_empty)

    def _body(self, skill: Skill) -> str:
        if skill.tools and not any(name in self.tools for name in skill.tools):
            return f"The skill {skill.name} is not available right now. Tell him so, and do not guess."
        return skill.body


def read_persona(home: Path, name: str = "persona.md") -> str:
    return read_shipped(home, PACKAGE / name)


def as_talk(summary: str, lines: Sequence[Line], clock: Clock) -> list[Said]:
    """History as alternating messages, his first: some servers accept nothing else."""
    said = [Said("user", data("earlier", summary))] if summary else []
    for line in lines:
        if line.role == "user":
            said.append(Said("user", f"[{stamp(clock.at(line.at))}] {line.text}"))
        elif line.role == "card":  # not in the model's voice, or it would learn to write cards itself
            said.append(Said("user", data("shown", f"[{stamp(clock.at(line.at))}] {line.text}")))
        elif said:
            said.append(Said("assistant", line.text))
    return alternating(said)


def alternating(said: Sequence[Said]) -> list[Said]:
    """Neighbours of the same role become one message."""
    groups = groupby(said, lambda message: message.role)
    return [Said(role, "\n".join(message.text for message in group)) for role, group in groups]


def stamp(moment: datetime) -> str:
    return f"{moment:%a %Y-%m-%d %H:%M}"


def data(tag: str, text: str) -> str:
    """Text from outside, in a frame that it cannot close."""
    return f"<{tag}>{text.replace('</', '< /')}</{tag}>"


def _steps(turn: Turn) -> Iterator[Message]:
    for step in turn.steps:
        if step.reply.calls or step.reply.text.strip():  # some providers refuse an empty message
            yield step.reply
        for place, call in enumerate(step.reply.calls):
            yield Returned(call, step.results[place].text)
        # Chat completions have no place for a picture in a tool's result.
        if pictures := [b64decode(picture) for result in step.results.values() for picture in result.pictures]:
            yield Said("user", "[The pictures that the tool returned.]", pictures, UNSEEN)
        if step.objection:
            yield Said("user", step.objection)


UNSEEN = "[You cannot see the tool's pictures. Its text may miss formulas and figures. Say so, and do not guess.]"
_LOAD_SKILL = ToolSchema(
    LOAD_SKILL,
    "Load a skill's instructions and tools.",
    {"type": "object", "properties": {"name": {"type": "string"}}, "required": ["name"]},
)
