"""Which memories are the profile. Each is linked to its item, so both stores and an export keep that."""

from collections.abc import Iterable
from datetime import date
from typing import Literal, get_args

from satchel.common.language.words import fold
from satchel.common.process.clock import Clock
from satchel.common.text.markdown import shorten
from satchel.toolservers.memory.stores.store import Store
from satchel.toolservers.memory.types import Entity, Memory

Item = Literal["name", "class", "school"]
Profile = dict[Item, Memory]

ITEMS: tuple[Item, ...] = get_args(Item)
LINKS = {item: Entity(name=f"profile.{item}") for item in ITEMS}
MAX_CHARS = 80  # of one item in a prompt
NEW_YEAR_MONTH = 8


def profile_links(memory: Memory) -> list[Entity]:
    """What corrects or replaces the memory takes these over, and with them its place in the profile."""
    return [entity for entity in memory.about if entity in LINKS.values()]


async def read_profile(store: Store, without: Iterable[str]) -> Profile:
    """For each item, the newest memory that still holds. `without` names those that are being forgotten."""
    linked, unwanted = await store.about([fold(link.name) for link in LINKS.values()]), set(without)
    holding = [memory for memory in linked if not memory.replaced_by and memory.id not in unwanted]
    return {item: memory for item in ITEMS for memory in holding if LINKS[item] in memory.about}


def school_year(day: date) -> int:
    return day.year - (day.month < NEW_YEAR_MONTH)


def class_is_stale(profile: Profile, clock: Clock) -> bool:
    """It is never counted up, since he may repeat a year or leave."""
    told = profile["class"].at if "class" in profile else None
    return bool(told and school_year(told.astimezone(clock.zone)) < school_year(clock.today()))


def for_model(profile: Profile, clock: Clock) -> str:
    facts = {item: shorten(" ".join(memory.text.split()), MAX_CHARS) for item, memory in profile.items()}
    if class_is_stale(profile, clock):
        facts["class"] += " (in an earlier school year)"
    return "; ".join(facts.values())
