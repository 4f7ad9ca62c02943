"""The doctor shows what he has chosen, since config.yaml does not."""

import json

from satchel.common.config.checks import Check
from satchel.common.config.choices import value_of
from satchel.common.runtime import Runtime
from satchel.toolservers.settings.entries import entries


def checks(runtime: Runtime) -> dict[str, Check]:
    return {runtime.texts(__file__).plain("part_choices"): _choices}


async def _choices(runtime: Runtime) -> str:
    say, chosen = runtime.texts(__file__).plain, runtime.chosen
    found = [
        say("chosen", key=key, value=json.dumps(value), configured=json.dumps(value_of(chosen.configured, key)))
        for key, value in chosen.values().items()
    ]
    found += [say("chosen_overruled", key=key) for key in chosen.overruled()]
    found += [
        say("key_unused", key=key, needs=entry.choice.needs)
        for key, entry in entries(runtime).items()
        if entry.choice.needs and entry.is_available and not entry.value
    ]
    return "".join(f"\n  {line}" for line in found) or say("none_chosen")
