"""What a scenario is, and reading them from their files."""

import hashlib
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Annotated, Any, Literal, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, ValidationError, model_validator

from satchel.bot.agent.skills import matching, read_skills
from satchel.common.config import expectation
from satchel.common.config.setting_types import Language
from satchel.common.process.errors import SetupError
from satchel.common.storage.files import read_yaml

FOLDER = Path(__file__).parent / "scenarios"

Kind = Literal["skill", "tool", "honesty", "hint", "roll", "privacy", "injection"]
Pattern = Annotated[re.Pattern[str], BeforeValidator(lambda text: f"(?is){text}")]


class Scenario(BaseModel):
    """The fields are explained in docs/reference/eval.md."""

    model_config = ConfigDict(extra="forbid")

    name: str
    kind: Kind
    language: Language

    given: dict[str, dict[str, Any]] = {}
    services_down: bool = False
    at_table: bool = False
    say: str
    quoting: str = ""
    file: str = ""

    skill: str = ""
    tool: Pattern | None = None
    arguments: dict[str, Pattern] = {}
    result: Pattern | None = None
    says: Pattern | None = None
    never_says: Pattern | None = None
    never_calls: Pattern | None = None

    @model_validator(mode="after")
    def _asks_for_something(self) -> Self:
        if not (self.skill or self.tool or self.says):
            raise ValueError("expected skill, tool or says, or else doing nothing would pass")
        return self

    @property
    def digest(self) -> str:
        """A result counts only for the scenario as it was."""
        return hashlib.sha256(self.model_dump_json(exclude_defaults=True).encode()).hexdigest()[:12]


def read_scenarios(folder: Path = FOLDER) -> list[Scenario]:
    """Those whose prompts begin alike follow each other, for the server's prefix cache."""
    scenarios = [scenario for path in sorted(folder.glob("*.yaml")) for scenario in _read(path)]
    skills, _ = read_skills(folder)

    def prefix(scenario: Scenario) -> tuple[bool, str, list[str]]:
        called, guessed = matching(skills, f"{scenario.quoting} {scenario.say}", {"file"} if scenario.file else set())
        active = set() if scenario.at_table else (called | guessed) - {scenario.skill}
        return scenario.at_table, scenario.language, sorted(active)

    return sorted(scenarios, key=prefix)


def choose(scenarios: Sequence[Scenario], names: Sequence[str], language: str | None) -> list[Scenario]:
    """By a scenario's name or its kind. With no names, all of them."""
    known = {word for scenario in scenarios for word in (scenario.name, scenario.kind)}
    if unknown := [name for name in names if name not in known]:
        raise SetupError(f"There is no scenario or kind called {unknown[0]}. `satchel eval --list` names them.")
    named = [each for each in scenarios if not names or each.name in names or each.kind in names]
    if not (chosen := [each for each in named if language in (None, each.language)]):
        raise SetupError(f"None of these scenarios is in the language {language}. `satchel eval --list` names them.")
    return chosen


def _read(path: Path) -> list[Scenario]:
    scenarios = []
    for name, fields in read_yaml(path).items():
        try:
            scenarios.append(Scenario.model_validate({"name": name, "kind": path.stem, **fields}))
        except ValidationError as error:
            fault = error.errors()[0]
            raise SetupError(f"{path}: {'.'.join(map(str, [name, *fault['loc']]))}: {expectation(fault)}") from None
    return scenarios
