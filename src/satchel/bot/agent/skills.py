"""Skills in the Agent Skills format, and which of them a chat needs just now."""

import re
from collections.abc import Container, Iterable, Mapping, Set
from dataclasses import dataclass, replace
from datetime import date
from pathlib import Path

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from satchel.bot.agent.triggers import Triggers, is_small_talk, route
from satchel.common.config import expectation
from satchel.common.language.intents import Message, scores
from satchel.common.process.errors import SetupError
from satchel.common.runtime import Runtime
from satchel.common.storage.files import PACKAGE, parse_yaml, read_text

MAX_BODY_CHARS = 20_000
ROUTING = PACKAGE / "skills" / "routing.weights"
MAX_LIKELY = 3
LEAST_SCORE, SCORE_MARGIN = -0.8, 0.6  # a wrong guess costs tokens, and a missed skill costs a model call
LASTS_TURNS = 3
LASTS_SECONDS = 1800
LASTS_QUESTIONS = 4  # in a row, or a model that always asks back would never lose a skill
ANSWER_SECONDS = 6 * 3600  # he may answer after school


class FrontMatter(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)

    name: str = Field(max_length=64, pattern=r"^[a-z0-9]+(-[a-z0-9]+)*$")
    description: str = Field(min_length=1, max_length=1024)
    allowed_tools: str = Field("", alias="allowed-tools")
    metadata: dict[str, str] = {}
    license: str = ""
    compatibility: str = ""


@dataclass(frozen=True)
class Skill:
    name: str
    description: str
    body: str
    tools: tuple[str, ...]
    triggers: Triggers
    live_times: bool  # the times that he asks it for come from its tools alone
    on_sent: frozenset[str]  # what activates it besides words: location, photo, file, or an ending such as .csv
    is_own: bool = False  # from his data folder
    stays: bool = False  # its tools come and go, and he is to be told when they are gone


def read_skill(path: Path) -> Skill:
    parts = re.fullmatch(r"(\s*---[ \t]*\n.*?\n)[ \t]*---[ \t]*(?:\n(.*))?", read_text(path), re.DOTALL)
    if not parts:
        raise SetupError(f"{path}: expected name and description between two --- lines at the top")
    try:
        head = FrontMatter.model_validate(parse_yaml(parts[1], path))
    except ValidationError as error:
        fault = error.errors()[0]
        raise SetupError(f"{path}: {'.'.join(map(str, fault['loc']))}: {expectation(fault)}") from None
    body = (parts[2] or "").strip()
    if head.name != path.parent.name:
        raise SetupError(f"{path}: name: expected the folder's name, {path.parent.name}")
    if len(body) > MAX_BODY_CHARS:
        raise SetupError(f"{path}: longer than {MAX_BODY_CHARS} characters")
    return Skill(
        name=head.name,
        description=" ".join(head.description.split()),
        body=body,
        tools=tuple(head.allowed_tools.replace(",", " ").split()),
        triggers=Triggers(head.metadata.get("triggers", ""), head.metadata.get("weak-triggers", "")),
        live_times=head.metadata.get("live-times") == "true",
        on_sent=frozenset(head.metadata.get("on-sent", "").replace(",", " ").split()),
    )


def read_skills(home: Path) -> tuple[dict[str, Skill], dict[str, str]]:
    """The skills by name, and what is wrong with each that did not load. His own take precedence."""
    skills, broken = {}, {}
    for root in (PACKAGE / "skills", home / "skills"):
        for folder in sorted(root.glob("[!.]*/")):
            try:
                skills[folder.name] = replace(read_skill(folder / "SKILL.md"), is_own=root == home / "skills")
            except SetupError as error:
                broken[folder.name] = str(error)
    return skills, broken


def matching(skills: Mapping[str, Skill], text: str, sent: Set[str] = frozenset()) -> tuple[set[str], set[str]]:
    """Those that a message calls for, and guesses. A guess is for one turn's prompt, and does not count as a use."""
    called, guessed = route(text, {name: skill.triggers for name, skill in skills.items()})
    guessed |= {name for name in _likely(text) - called if name in skills and not skills[name].is_own}
    return called | {name for name, skill in skills.items() if sent & skill.on_sent}, guessed


def _likely(text: str) -> set[str]:
    """Of the built-in skills, by the classifier. Which day he names does not matter to it."""
    if is_small_talk(text):
        return set()
    scored = scores(Message.read(text, date(2000, 1, 1)).words, ROUTING)
    best = sorted(scored, key=scored.__getitem__, reverse=True)[:MAX_LIKELY]
    margin = SCORE_MARGIN / 2 if best[0] == "none" else SCORE_MARGIN
    return {name for name in best if scored[name] > max(LEAST_SCORE, scored[best[0]] - margin)}


class Skills:
    """A skill becomes active by a trigger word, by a card of its tools, or at the model's request. Then it lapses,
    unless Satchel waits for his answer.
    """

    def __init__(self, runtime: Runtime, skills: dict[str, Skill]) -> None:
        self._db, self._clock = runtime.db, runtime.clock
        self._conversation = runtime.chats.conversation
        self.all = skills

    def usable(self, tools: Container[str], down: Container[str]) -> dict[str, Skill]:
        """Without those whose service is not set up. One whose server is down stays, so that he can be told."""
        return {
            name: skill
            for name, skill in self.all.items()
            if skill.stays
            or not skill.tools
            or any(tool in tools or tool.partition("_")[0] in down for tool in skill.tools)
        }

    def lately(self, chat: int) -> set[str]:
        return {*self._uses(chat), *self._awaiting(chat)}

    def owning(self, tool: str) -> set[str]:
        """The skill that names it; for a tool that only a command or button calls, one that names its server."""
        naming = [skill.name for skill in self.all.values() if tool in skill.tools]
        server = tool.partition("_")[0] + "_"
        kin = [skill.name for skill in self.all.values() if any(name.startswith(server) for name in skill.tools)]
        return set(naming[:1] or (kin if len(kin) == 1 else []))

    def note_use(self, chat: int, used: Iterable[str], *, turn_ended: bool = False) -> None:
        lately = {name: (turns - turn_ended, at) for name, (turns, at) in self._uses(chat).items()}
        self._db.put(
            f"skills:{self._conversation(chat)}", lately | dict.fromkeys(used, (LASTS_TURNS, self._clock.timestamp()))
        )

    def keep_for_answer(self, chat: int, names: Iterable[str]) -> None:
        """At a turn's end: the skills of a task about which Satchel has asked him something, and otherwise none."""
        kept = self._awaiting(chat)
        left = {name: kept.get(name, LASTS_QUESTIONS + 1) - 1 for name in names}
        self._db.put(f"skills:{self._conversation(chat)}:asked", (self._clock.timestamp(), left))

    def reset(self, chat: int) -> None:
        self._db.put(f"skills:{self._conversation(chat)}", {})
        self.keep_for_answer(chat, ())

    def _awaiting(self, chat: int) -> dict[str, int]:
        """For each, the questions that it has left."""
        at, kept = self._db.get(f"skills:{self._conversation(chat)}:asked", (0, {}))
        is_open = self._clock.is_recent(at, ANSWER_SECONDS)
        return {name: left for name, left in kept.items() if left and is_open and name in self.all}

    def _uses(self, chat: int) -> dict[str, tuple[int, float]]:
        """For each, the turns that it has left and when it was last used."""
        stored = self._db.get(f"skills:{self._conversation(chat)}", {})
        return {
            name: (turns, at)
            for name, (turns, at) in stored.items()
            if turns and self._clock.is_recent(at, LASTS_SECONDS) and name in self.all
        }
