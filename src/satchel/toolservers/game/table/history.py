"""What the game master is told of the scenes before this one: the latest in full, and how those before them began."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby

from satchel.bot.agent.prompt import data
from satchel.common.models.messages import Said, estimate_tokens
from satchel.common.text.markdown import shorten
from satchel.toolservers.game.campaigns import Campaign
from satchel.toolservers.game.chronicle import Entry, without_skipped
from satchel.toolservers.game.games import Games

SHARE = 0.45  # of `limits.history_tokens`, since a scene's prompt also holds the table
KEPT_SHARE = 0.65  # of a history that has run over
MIN_ENTRIES = 6  # these stay as long as they fit at all
READ_ENTRIES = 400  # a round of a fight has some twenty
MAX_ENTRY_CHARS = 2000
MAX_EVENTS = 4  # rolls and changes in a row. More are a fight's, whose outcome is in the table.
OPENINGS, OPENING_CHARS = 4, 90

START = "[The game so far.]"


def earlier(games: Games, campaign: Campaign, is_new: Callable[[Entry], bool]) -> list[Said]:
    """Old scenes leave several at a time. In between the prompt begins the same way, and is read from the cache."""
    db, key = games.runtime.db, f"scenes_from:{campaign.id}"
    entries, start = _entries(games, campaign, is_new), db.get(key, 0)
    lines = {entry.id: _as_said(entry) for entry in entries if entry.id >= start}
    room = SHARE * games.runtime.settings.limits.history_tokens
    if _tokens(lines.values()) > room:
        while _tokens(lines.values()) > (KEPT_SHARE * room if len(lines) > MIN_ENTRIES else room) and len(lines) > 1:
            del lines[min(lines)]
        db.put(key, start := min(lines))
    left = [entry.text for entry in entries if entry.id < start and entry.kind == "narration"][-OPENINGS:]
    openings = "".join(f"\n- {shorten(' '.join(text.split()), OPENING_CHARS)}" for text in left)
    return [Said("user", START + (openings and data("event", f"Earlier scenes began:{openings}"))), *lines.values()]


def last_scenes(games: Games, campaign: Campaign, count: int) -> list[Said]:
    """Their narrations alone, which is enough to go on in the same voice."""
    told = [entry for entry in _entries(games, campaign, lambda entry: False) if entry.kind == "narration"]
    return [Said("user", START), *map(_as_said, told[-count:])]


def speech(hero: str, text: str) -> str:
    """On one line and in a frame, so that nobody can write for another player, or as the table."""
    return data("player", f"{hero}: {' '.join(text.replace('<', '‹').split())}")


def _entries(games: Games, campaign: Campaign, is_new: Callable[[Entry], bool]) -> list[Entry]:
    latest = without_skipped(games.chronicle.latest(campaign.id, READ_ENTRIES))
    return list(_abridged([each for each in latest if not is_new(each) and each.kind not in ("map", "picture")]))


def _abridged(entries: Sequence[Entry]) -> Iterator[Entry]:
    """A long run of events is left to the narration that follows it. Until there is one, its end stays."""
    for is_event, group in groupby(entries, lambda entry: entry.kind in ("roll", "change")):
        run = list(group)
        if not is_event or len(run) <= MAX_EVENTS:
            yield from run
        elif any(entry.kind == "narration" and entry.id > run[-1].id for entry in reversed(entries)):
            yield run[-1].model_copy(update={"text": f"{len(run)} rolls and changes, left out here."})
        else:
            yield from run[-MAX_EVENTS:]


def _tokens(lines: Iterable[Said]) -> int:
    return sum(estimate_tokens(line.text) for line in lines)


def _as_said(entry: Entry) -> Said:
    text = shorten(entry.text, MAX_ENTRY_CHARS)
    match entry.kind:
        case "narration":
            return Said("assistant", text)
        case "action":
            return Said("user", speech(entry.speaker, text))
        case "skipped":
            return Said("user", data("event", "A player skipped a scene here. Do not come back to it."))
    return Said("user", data("event", f"{entry.speaker}: {text}" if entry.kind == "line" else text))
