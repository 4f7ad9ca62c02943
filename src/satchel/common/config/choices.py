"""The settings that he may change himself. Those that a feature's `choices.py` lists are the only ones."""

import hashlib
import json
import logging
from collections.abc import Awaitable, Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, reduce
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel, ValidationError
from pydantic_core import to_jsonable_python

from satchel.common.config.settings import Settings
from satchel.common.feature import parts
from satchel.common.storage.database import Database

if TYPE_CHECKING:
    from satchel.common.runtime import Runtime

log = logging.getLogger(__name__)

CHOSEN = "settings.chosen"  # in the database's state


@dataclass(frozen=True)
class Choice:
    """Without `options` or `typed`, it is on or off. docs/development/features.md names the texts that it needs."""

    key: str  # as in config.yaml, with dots; it is stored, so it never changes
    options: Sequence[str] = ()  # a button each
    several: bool = False  # the setting is a list of options
    offered: Callable[[Settings], Sequence[str]] | None = None  # where not all of the options always apply
    typed: str = ""  # he may type a value: a pattern whose first group finds it in his message
    needs: str = ""  # the key of a setting that the parent must have made first
    yields_to: Sequence[str] = ()  # other keys whose change by the parent overrules it too
    shown: Callable[[Settings], Any] | None = None  # the value in effect, where the setting alone does not say it
    # Tries the settings as they would be. Returns the value to keep and words for the receipt, or raises `Failure`.
    verify: Callable[["Runtime", Settings], Awaitable[tuple[Any, str]]] | None = None

    @property
    def is_switch(self) -> bool:
        return not (self.options or self.typed)

    def value_in(self, settings: Settings) -> Any:
        return self.shown(settings) if self.shown else value_of(settings, self.key)

    def options_in(self, settings: Settings) -> Sequence[str]:
        return self.offered(settings) if self.offered else self.options

    def is_fixed(self, settings: Settings) -> bool:
        """Whether one option is all that is left to choose from."""
        return len(self.options_in(settings)) == 1 and not (self.several or self.typed)


@cache
def declared_choices() -> dict[str, tuple[Choice, str]]:
    """By key: each choice, and the file beside which its texts lie."""
    return {choice.key: (choice, str(module.__file__)) for module in parts("choices") for choice in module.CHOICES}


def value_of(settings: Settings, key: str) -> Any:
    """As JSON has it."""
    return to_jsonable_python(reduce(getattr, key.split("."), settings))


def changed(settings: Settings, key: str, value: Any) -> Settings:
    """A copy, checked as config.yaml is. Raises `ValidationError`."""
    copy = settings.model_copy()
    name, _, below = key.partition(".")
    copy.__pydantic_validator__.validate_assignment(copy, name, _replaced(getattr(settings, name), below, value))
    return copy


def _replaced(section: BaseModel, key: str, value: Any) -> Any:
    name, _, below = key.partition(".")
    return vars(section) | {name: _replaced(getattr(section, name), below, value)} if key else value


class Chosen:
    """His choices, which lie over what the parent has configured. The later word wins.

    Each is stored with a digest of the parent's value of that time, and holds only while that value stays the same.
    """

    def __init__(self, db: Database, configured: Settings) -> None:
        self._db, self.configured = db, configured

    def values(self) -> dict[str, Any]:
        """Those that hold."""
        return {key: each["value"] for key, each in self._stored().items() if self._holds(key, each)}

    def overruled(self) -> list[str]:
        return [key for key, each in self._stored().items() if not self._holds(key, each)]

    def settings(self) -> Settings:
        settings = self.configured
        for key, value in self.values().items():
            settings = changed(settings, key, value)
        return settings

    def keep(self, values: Mapping[str, Any]) -> None:
        """Choosing what the parent has set is no choice of his own any more."""
        stored = self._stored()
        for key, value in values.items():
            if key not in declared_choices():
                raise KeyError(f"{key} is not his to change")
            stored[key] = {"value": value_of(changed(self.configured, key, value), key), "over": self._parents(key)}
            if stored[key]["value"] == value_of(self.configured, key):
                del stored[key]
        self._db.put(CHOSEN, stored)

    def drop_overruled(self) -> None:
        """So that none returns if the parent goes back to the old value."""
        self._db.put(CHOSEN, {key: each for key, each in self._stored().items() if self._holds(key, each)})

    def _stored(self) -> dict[str, dict[str, Any]]:
        return dict(self._db.get(CHOSEN, {}))

    def _parents(self, key: str) -> str:
        """A digest, since an address may hold a key."""
        values = [value_of(self.configured, each) for each in (key, *declared_choices()[key][0].yields_to)]
        return hashlib.sha256(json.dumps(values).encode()).hexdigest()[:16]

    def _holds(self, key: str, stored: dict[str, Any]) -> bool:
        if key not in declared_choices() or stored["over"] != self._parents(key):
            return False
        try:
            changed(self.configured, key, stored["value"])
        except ValidationError:
            log.warning("His choice of %s no longer fits the other settings", key)
            return False
        return True
