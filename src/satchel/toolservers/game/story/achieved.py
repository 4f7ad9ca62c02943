"""A night's deeds as a short list, for its end, the next recap and the book."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from satchel.common.text.markdown import Markdown, bold, lines
from satchel.toolservers.game.campaigns import Night
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.party.items import counted
from satchel.toolservers.game.story.deeds import Deed, deeds

LISTED = 8  # of each kind
SIGNS = {"quest": "🏆", "won": "⚔️", "parted": "🤝", "find": "🎒", "place": "🧭", "level": "⭐"}


def achieved(games: Games, night: Night, heading: str) -> Markdown:
    """Empty if there is nothing to show."""
    rows = [f"{SIGNS[kind]} {row}" for kind, row in summary(games, deeds(games, night)).items()]
    return lines(bold(games.runtime.texts(__file__)(heading)), *rows) if rows else Markdown()


def summary(games: Games, done: Sequence[Deed]) -> dict[str, str]:
    """A plain line for each kind of deed that there is."""
    say, finds = games.runtime.texts(__file__).plain, Counter[str]()
    for deed in done:
        if deed.kind == "find":
            finds[deed.names[0]] += deed.count
    named = {
        kind: list(dict.fromkeys(deed.names[0] for deed in done if deed.kind == kind and deed.names)) for kind in SIGNS
    }
    for ending in ("won", "parted"):
        named[ending] = foes(name for deed in done if deed.kind == ending for name in deed.names)
    named["find"], named["level"] = [counted(*each) for each in finds.items()], named["level"][-1:]
    return {
        kind: say(f"deed_{kind}", names=", ".join(names[:LISTED] + ["…"] * (len(names) > LISTED)))
        for kind, names in named.items()
        if names
    }


def foes(names: Iterable[str]) -> list[str]:
    """Goblin 1 and Goblin 2 are counted as two of a kind."""
    return [counted(*each) for each in Counter(re.sub(r" \d+$", "", name) for name in names).items()]
