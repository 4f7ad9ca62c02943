"""Looking something up in one campaign: its lore, what is on file, and the scenes that were played."""

import asyncio
import heapq

from satchel.common.language.stems import terms
from satchel.common.language.words import fold
from satchel.common.text.markdown import shorten
from satchel.common.tools.calls import Failure
from satchel.toolservers.game.campaigns import Campaign
from satchel.toolservers.game.chronicle import Entry, without_skipped
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.story.brief import NO_LORE, line
from satchel.toolservers.game.story.lore import Lore
from satchel.toolservers.game.story.matching import Sought, best, stems
from satchel.toolservers.game.story.quests import Quest, quests
from satchel.toolservers.game.story.rulings import Ruling, rulings
from satchel.toolservers.game.story.settled import Fact, facts
from satchel.toolservers.game.story.topics import Topic, about
from satchel.toolservers.game.story.types import Findings

TOPICS, TOPIC_CHARS = 2, 1500
ON_FILE = 5
SCENES, SCENE_CHARS = 4, 400
SEARCHED_ENTRIES = 10_000
CANDIDATES = 60


async def search(games: Games, campaign: Campaign, words: str) -> Findings:
    wanted, found = set(terms(words)), Findings()
    try:
        found.lore = [_topic(each, wanted) for each in about(Lore(games, campaign).topics(), words)[:TOPICS]]
    except Failure:
        found.note = NO_LORE
    on_file: list[Fact | Quest | Ruling] = [
        *rulings(games, campaign),
        *quests(games, campaign),
        *facts(games, campaign),
    ]
    found.kept = [line(each) for each in best(on_file[::-1], wanted)[:ON_FILE]]
    nights = {night.id: night.number for night in games.campaigns.nights(campaign)}
    scenes = await asyncio.to_thread(_scenes, games.chronicle.latest(campaign.id, SEARCHED_ENTRIES), wanted)
    found.scenes = [
        f"Night {nights[each.night]}, {each.speaker or each.kind}: {_around(each.text, wanted, SCENE_CHARS)}"
        for each in scenes
    ]
    return found if found != Findings() else Findings(note="Nothing is written about that.")


def _topic(topic: Topic, wanted: set[str]) -> str:
    """A long topic grows at its end, so one that is asked for by name keeps both ends."""
    text, half = topic.text, TOPIC_CHARS // 2
    if len(text) > TOPIC_CHARS and wanted <= set(topic.keys.split()):
        return f"[{topic.name}] {text[:half]} … {text[-half:]}"
    return f"[{topic.name}] {_around(text, wanted - set(topic.keys.split()), TOPIC_CHARS)}"


def _scenes(entries: list[Entry], wanted: set[str]) -> list[Entry]:
    """Stemming them all would take seconds, so the beginnings of the words pick the candidates."""

    def rough(entry: Entry) -> tuple[int, int]:
        text = fold(f"{entry.speaker} {entry.text}")
        return sum(term[: max(3, len(term) - 1)] in text for term in wanted), entry.id

    played = (each for each in without_skipped(entries) if each.kind in ("narration", "action", "line"))
    sought = Sought(wanted)
    scored = [
        (sum(sought.within(stems(f"{each.speaker} {each.text}")).values()), each.id, each)
        for each in heapq.nlargest(CANDIDATES, played, key=rough)
    ]
    return sorted((entry for score, _, entry in heapq.nlargest(SCENES, scored) if score), key=lambda each: each.id)


def _around(text: str, wanted: set[str], size: int) -> str:
    """From a little before the first wanted word."""
    words, sought = text.split(), Sought(wanted)
    first = next((place for place, word in enumerate(words) if sought.within(stems(word))), 0)
    start = max(0, first - 15) if len(text) > size else 0
    return shorten(("… " if start else "") + " ".join(words[start:]), size)
