"""A feature: one folder, and a manifest that tells the core all that it must know of it.

The folder's `manifest.py` holds `FEATURE`, and is cheap to import. What is heavier stands beside it in modules with
fixed names, which are loaded only when they are needed. docs/development/features.md describes them.
"""

from collections.abc import Callable, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, field
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import TYPE_CHECKING, Any, Literal

from satchel.common.tools.calls import OWNER

if TYPE_CHECKING:
    from satchel.common.config.setting_types import Section
    from satchel.common.config.settings import Settings

Part = Literal["choices", "cli", "doctor", "pages", "records", "setup", "timers", "turns", "workers"]
Topic = Literal["day", "school", "learning", "travel", "fun", "game", "memory", "satchel"]
Hosts = Mapping[str, Sequence[str | None]]  # addresses, by the key of the sentence that says what they get to see
DATA, INSIGHT, OTHERS = "Data", "Looking inside", "For other programs"  # the headings of `satchel --help`


@dataclass(frozen=True)
class Server:
    """An MCP server, made by `build(runtime)` in its module. With `needs`, that also gets the toolbox."""

    name: str
    module: str = "server"
    audiences: Set[str] = frozenset({OWNER})  # the positive list: for anyone else its tools do not exist
    needs: Sequence[str] = ()  # the servers whose tools it calls


@dataclass(frozen=True)
class Budget:
    """Tokens for the model calls of one purpose, which then do not count towards `limits.daily_tokens`."""

    daily_tokens: Callable[["Settings"], int]
    cache_prompts: bool = False  # writing a cache costs extra, and pays only where the next call is sure to come soon


@dataclass(frozen=True, kw_only=True)
class Feature:
    package: str
    hosts: Callable[["Settings"], Hosts]  # required, so that /privacy cannot miss one
    settings: Mapping[str, type["Section"]] = field(default_factory=dict)  # by their key in config.yaml
    enabled: Callable[["Settings"], bool] = lambda settings: True  # if not, its servers are never loaded
    tables: Mapping[str, Sequence[str]] = field(default_factory=dict)  # lists of migrations, which only ever grow
    servers: Sequence[Server] = ()
    budgets: Mapping[str, Budget] = field(default_factory=dict)  # by purpose
    commands: Mapping[Topic, Sequence[str]] = field(default_factory=dict)  # where /help lists them
    german_names: Mapping[str, str] = field(default_factory=dict)  # that run its commands in his private chat too

    @property
    def file(self) -> str:
        """For `runtime.texts`."""
        return str(import_module(self.package).__file__)


@cache
def features() -> list[Feature]:
    """By name, as the one look upward: `app.py` lists them, and nothing below it imports one."""
    return [import_module(f"{package}.manifest").FEATURE for package in import_module("satchel.app").FEATURES]


def own_budgets() -> dict[str, Budget]:
    return {purpose: budget for feature in features() for purpose, budget in feature.budgets.items()}


def modules_named(part: Part) -> list[str]:
    """Of the features that have such a module. None is imported yet."""
    return [name for feature in features() if find_spec(name := f"{feature.package}.{part}")]


def parts(part: Part) -> Iterator[ModuleType]:
    return map(import_module, modules_named(part))


def provided(part: Part, name: str) -> list[Any]:
    """What the features' modules of this part hold under that name, where they do."""
    return [getattr(module, name) for module in parts(part) if hasattr(module, name)]
