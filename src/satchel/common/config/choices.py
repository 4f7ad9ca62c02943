"""The settings that he may change himself. Those that a feature's `choices.py` lists are the only ones."""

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
    typed: bool = False  # he may type any value that the setting's type accepts
    shown: Callable[[Settings], Any] | None = None  # the value in effect, where the setting alone does not say it
    # Tries the settings as they would be. Returns the value to keep and words for the receipt, or raises `Failure`.
    verify: Callable[["Runtime", Settings], Awaitable[tuple[Any, str]]] | None = None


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

    Each is stored with the parent's value of that time, and holds only while that value stays the same.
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
            stored[key] = {
                "value": value_of(changed(self.configured, key, value), key),
                "over": value_of(self.configured, key),
            }
        self._db.put(CHOSEN, {key: each for key, each in stored.items() if each["value"] != each["over"]})

    def drop_overruled(self) -> None:
        """So that none returns if the parent goes back to the old value."""
        self._db.put(CHOSEN, {key: each for key, each in self._stored().items() if self._holds(key, each)})

    def _stored(self) -> dict[str, dict[str, Any]]:
        return dict(self._db.get(CHOSEN, {}))

    def _holds(self, key: str, stored: dict[str, Any]) -> bool:
        if key not in declared_choices() or stored["over"] != value_of(self.configured, key):
            return False
        try:
            changed(self.configured, key, stored["value"])
        except ValidationError:
            log.warning("His choice of %s no longer fits the other settings", key)
            return False
        return True
