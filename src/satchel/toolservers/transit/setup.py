"""The set-up step: from a town or an address to the settings that follow from it."""

from typing import Any

from satchel.common.config.setup_wizard import SetupWizard, Step
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Failure
from satchel.toolservers.transit.client import Client
from satchel.toolservers.transit.motis import Match
from satchel.toolservers.transit.places import Places

# A state is the area of level 4; Berlin and Hamburg are both state and town.
GERMAN_STATES = {
    "BW": ["Baden-Württemberg"],
    "BY": ["Bayern", "Bavaria"],
    "BE": ["Berlin"],
    "BB": ["Brandenburg"],
    "HB": ["Bremen", "Freie Hansestadt Bremen"],
    "HH": ["Hamburg"],
    "HE": ["Hessen", "Hesse"],
    "MV": ["Mecklenburg-Vorpommern", "Mecklenburg-Western Pomerania"],
    "NI": ["Niedersachsen", "Lower Saxony"],
    "NW": ["Nordrhein-Westfalen", "North Rhine-Westphalia"],
    "RP": ["Rheinland-Pfalz", "Rhineland-Palatinate"],
    "SL": ["Saarland"],
    "SN": ["Sachsen", "Saxony"],
    "ST": ["Sachsen-Anhalt", "Saxony-Anhalt"],
    "SH": ["Schleswig-Holstein"],
    "TH": ["Thüringen", "Thuringia"],
}


def home(wizard: SetupWizard) -> bool:
    say = wizard.texts(__file__).plain
    print(say("step_home"))
    if not (text := wizard.ask(say("ask_home"), now=wizard.settings().place.name)):
        return True
    homes: dict[str, dict[str, Any]] = {}

    async def search(runtime: Runtime) -> None:
        homes.update(await _find_homes(runtime, text))

    if not wizard.works({}, search) or (choice := wizard.choose(list(homes), default=1)) is None:
        return False
    wizard.keep(list(homes.values())[choice])
    wizard.use({}, _drop_saved_home)
    print(f"✓ {list(homes)[choice]} ({wizard.settings().timezone})")
    return True


async def _drop_saved_home(runtime: Runtime) -> None:
    """One that he has saved in the chat would outrank the new one."""
    Places(runtime, Client(runtime)).put("home", None)


async def _find_homes(runtime: Runtime, text: str) -> dict[str, dict[str, Any]]:
    """For each hit, its name and its settings."""
    matches = await Client(runtime).search(text)
    if not matches:
        raise Failure(runtime.texts(__file__)("no_such_place", text=text))
    homes: dict[str, dict[str, Any]] = {}
    for match in matches:
        name, region = match.place().name, _region(match)
        place = {"name": name, "latitude": match.lat, "longitude": match.lon, "region": region}
        zone = {"timezone": match.tz} if match.tz else {}
        homes.setdefault(f"{name}, {region}" if region else name, {"place": place} | zone)
    return homes


def _region(match: Match) -> str | None:
    states = {area.name for area in match.areas if area.admin_level == 4}
    codes = (f"DE-{code}" for code, names in GERMAN_STATES.items() if states.intersection(names))
    return next(codes, match.country)


STEPS: list[Step] = []  # `home` is among the first questions, since the core needs its answer too
