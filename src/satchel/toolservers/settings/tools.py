"""The settings tools. Their docstrings and signatures are what the model reads."""

import re
from collections.abc import Sequence
from typing import Annotated, Any

from pydantic import BaseModel, StringConstraints

from satchel.common.config.choices import declared_choices, value_of
from satchel.common.config.settings import all_settings
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Answer, BadArgument, Caller, Failure
from satchel.toolservers.settings import cards
from satchel.toolservers.settings.entries import Entry, entries

Words = Annotated[str, StringConstraints(max_length=300, strip_whitespace=True)]

PARENTS = "parents"  # the model's name for any key, limit or rule of safety
LISTENER = "settings_hear"
ASKED = "settings.asked"  # in the database's state: the setting whose page he has open, and since when
LISTENS_SECONDS = 600


class Values(BaseModel):
    values: dict[str, Any] = {}


class Change(BaseModel):
    setting: str
    before: Any
    now: Any
    finding: str = ""


class HisSettings:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime, self._db, self._say = runtime, runtime.db, runtime.texts(__file__)

    async def show(self) -> Answer[Values]:
        """His settings, with buttons to change them."""
        self._stop_listening()
        values = {key: entry.value for key, entry in entries(self._runtime).items()}
        return Answer(Values(values=values), cards.menu(self._runtime))

    async def change(
        self, caller: Caller, setting: Words, to: Words = "", add: Sequence[Words] = (), remove: Sequence[Words] = ()
    ) -> Answer[Change]:
        """Change one setting. A list takes `add` and `remove`, or in `to` all of its items with commas, or `none`."""
        entry = self._entry(setting)
        return self._receipt(entry, await self._set(caller, entry, _wanted(entry, to, add, remove)))

    async def page(self, setting: str) -> Answer[Values]:
        """One setting with its buttons. If its value can be typed, his next message may be that."""
        entry = self._entry(setting)
        if entry.choice.typed and entry.is_available:
            with self._db.transaction():
                self._db.put(ASKED, (setting, self._runtime.clock.timestamp()))
                self._runtime.questions.open(LISTENER)
        return Answer(Values(values={setting: entry.value}), cards.page(entry))

    async def pick(
        self, caller: Caller, setting: str, to: str = "", add: Sequence[str] = (), remove: Sequence[str] = ()
    ) -> Answer[Change]:
        """A press on a page."""
        entry = self._entry(setting)
        change = await self._set(caller, entry, _wanted(entry, to, add, remove))
        return Answer(change, cards.page(entry, change.finding))

    async def undo(self, caller: Caller, setting: str, value: Any = None) -> Answer[Change]:
        """Back to the value before a change, which needs no new proof."""
        entry = self._entry(setting)
        if not entry.is_available:
            raise Failure(entry.text("needs"))
        return self._receipt(entry, self._keep(caller, entry, value))

    async def hear(self, caller: Caller, text: str) -> Answer[Values]:
        """A value typed below its page. Anything else is left to the others, and ends the listening."""
        setting, since = self._db.get(ASKED) or ("", 0)
        entry, runtime = entries(self._runtime).get(setting), self._runtime
        is_open = runtime.clock.is_recent(since, LISTENS_SECONDS) and runtime.questions.is_newest(LISTENER)
        if not (entry and is_open and (found := re.search(entry.choice.typed, text.strip()[:300], re.IGNORECASE))):
            self._stop_listening()
            return Answer(Values())
        try:
            change = await self._set(caller, entry, found[1])
        except Failure as failure:  # he may try again
            return Answer(Values(), cards.page(entry, failure.text))
        return Answer(Values(values={setting: change.now}), self._receipt(entry, change).card)

    def _entry(self, setting: str) -> Entry:
        if entry := entries(self._runtime).get(setting):
            return entry
        is_mistyped = any(key.startswith(f"{setting}.") for key in declared_choices())
        if setting == PARENTS or (setting.partition(".")[0] in all_settings().model_fields and not is_mistyped):
            raise Failure(self._say("parents_only"))
        raise BadArgument(f"There is no such setting. {describe_choices(self._runtime)}")

    async def _set(self, caller: Caller, entry: Entry, value: Any) -> Change:
        return self._db.written(caller.key, Change) or self._keep(caller, entry, *await entry.verified(value))

    def _keep(self, caller: Caller, entry: Entry, value: Any, finding: str = "") -> Change:
        def write() -> Change:
            before = value_of(self._runtime.settings, entry.key)
            self._runtime.chosen.keep({entry.key: value})
            self._stop_listening()
            now = value_of(self._runtime.chosen.settings(), entry.key)
            return Change(setting=entry.key, before=before, now=now, finding=finding)

        change = self._db.once(caller.key, Change, write)
        self._runtime.apply_choices()  # only once it is on disk
        return change

    def _receipt(self, entry: Entry, change: Change) -> Answer[Change]:
        return Answer(change, cards.receipt(entry, change.finding, change.before, is_new=change.now != change.before))

    def _stop_listening(self) -> None:
        self._runtime.questions.close(LISTENER)


def describe_choices(runtime: Runtime) -> str:
    """For the model."""

    def values(entry: Entry) -> str:
        named = (each if each == entry.name_of(each) else f"{each}={entry.name_of(each)}" for each in entry.options)
        if entry.choice.typed:
            return f"such as {entry.options[0]}" if entry.options else "exactly as he gives it, or none"
        return "on, off" if entry.choice.is_switch else "list of " * entry.choice.several + ", ".join(named)

    listed = "; ".join(f"{key} ({entry.label}: {values(entry)})" for key, entry in entries(runtime).items())
    return f"`setting` is one of: {listed}; or {PARENTS} (any key, limit or rule of safety)."


def _wanted(entry: Entry, to: str, add: Sequence[str], remove: Sequence[str]) -> Any:
    if entry.choice.several and (add or remove):
        return entry.toggled(entry.read(to) if to else entry.value, list(add), list(remove))
    if not to:
        raise BadArgument("Give the new value in `to`.")
    return entry.read(to)
