"""What the game master is told of the story in each prompt. Its size is fixed, however long the campaign has run."""

from collections.abc import Iterable
from itertools import chain

from satchel.common.language.stems import terms
from satchel.common.tools.calls import Failure
from satchel.toolservers.game.campaigns import Campaign
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.story.lore import Lore
from satchel.toolservers.game.story.matching import Sought, best
from satchel.toolservers.game.story.quests import Quest, quests
from satchel.toolservers.game.story.rulings import Ruling, rulings
from satchel.toolservers.game.story.settled import Fact, facts
from satchel.toolservers.game.story.topics import named

# In bytes, at 3.5 to a token. Each part has a share, and the lore gets what the others leave, up to its own.
BUDGET = 2600
OPEN_QUESTS, SETTLED, STANDING_RULINGS, RULINGS = 260, 620, 620, 340
LORE, PREMISE, TOPIC_NAMES = 1650, 340, 260  # the last two are within the first
SHORTEST_CUT = 40
LATEST = 2  # of what was settled, whether it matches or not

NO_LORE = "The lore file cannot be read, and the host knows. Go on from what was played."


def brief(games: Games, campaign: Campaign, words: str, place: str = "") -> str:
    """`words` are the players' new actions and the last narration, and `place` is where they are."""
    wanted = set(terms(words))
    book, all_quests = rulings(games, campaign), quests(games, campaign)[::-1]
    declined = [each for each in all_quests if each.status == "declined"]
    settled: list[Fact | Quest] = [*facts(games, campaign)[::-1]]
    matching = best([*settled, *(each for each in all_quests if each.status != "open")], wanted)
    # The best two come before the latest, so that an old bargain is never crowded out by news.
    settled = [*matching[:2], *settled[:LATEST], *declined[:1], *matching[2:10]]
    sought = Sought(wanted)
    filed = [each for each in reversed(book) if not each.standing and sought.within(each.keys)]
    open_quests = [each for each in all_quests if each.status == "open"]
    parts = [
        _part("Open quests:", map(line, chain(best(open_quests, wanted), open_quests)), OPEN_QUESTS),
        _part("Settled, and binding:", map(line, settled), SETTLED),
        _part("Standing rulings:", (line(each) for each in book if each.standing), STANDING_RULINGS),
        _part("Rulings on this matter:", map(line, best(filed, wanted)), RULINGS),
    ]
    kept = "\n".join(filter(None, parts))
    return f"{_lore(Lore(games, campaign), wanted, place, min(LORE, BUDGET - _size(kept) - 1))}\n{kept}".strip()


def line(entry: Fact | Quest | Ruling) -> str:
    if isinstance(entry, Quest):
        status = {"open": "", "done": "Quest done: ", "declined": "Quest declined, do not push it again: "}
        return f"- {status[entry.status]}{entry.title}" + (entry.note and f" ({entry.note})")
    return f"{'§' if isinstance(entry, Ruling) else '#'}{entry.number} {entry.text}"


def _lore(lore: Lore, wanted: set[str], place: str, room: int) -> str:
    try:
        everything = lore.topics()
    except Failure:
        return NO_LORE
    premise = named(everything, "Premise") or everything[0]
    topics = [each for each in everything if each is not premise and each.text and not each.is_public]
    matching, here = best(topics, wanted), named(everything, place)
    ranked = [*matching[:1], *(each for each in topics if each is here), *matching[1:10], *topics]
    names = "; ".join(topic.name for topic in topics)
    rows = [
        _cut(" ".join(premise.text.split()), PREMISE),
        names and _cut(f"Topics to look up: {names}", TOPIC_NAMES),
    ]
    texts = (f"[{topic.name}] {' '.join(topic.text.split())}" for topic in ranked)
    return _part("Lore, secret until the players find it out:", chain(rows, texts), room, may_cut=4)


def _part(heading: str, rows: Iterable[str], room: int, *, may_cut: int = 1) -> str:
    """As many rows as fit, each once. Half a bargain would mislead, so only the first `may_cut` are ever cut."""
    kept: list[str] = []
    room -= _size(heading)
    for row in rows:
        if room < SHORTEST_CUT:
            break
        if row and row not in kept and (len(kept) < may_cut or _size(row) < room):
            kept.append(_cut(row, room - 1))
            room -= _size(kept[-1]) + 1
    return "\n".join([heading, *kept]) if kept else ""


def _cut(text: str, size: int) -> str:
    return text if _size(text) <= size else text.encode()[: size - 3].decode(errors="ignore") + "…"


def _size(text: str) -> int:
    return len(text.encode())
