"""Finding a game by what he calls it."""

import re

from satchel.common.language.words import fold
from satchel.toolservers.steam.replies import Game

NUMERALS = {"ii": "2", "iii": "3", "iv": "4", "v": "5", "vi": "6", "vii": "7", "viii": "8"}


def app_in(link: str) -> int | None:
    """The game's number, from the link to its page in the store."""
    match = re.search(r"(?:^|/)app/(\d{1,10})\b", link)
    return int(match[1]) if match else None


def matching(games: list[Game], typed: str) -> list[Game]:
    """By its link or whole title, or else by the beginnings of its words or by its initials: "civ 5", "cs2"."""
    if app := app_in(typed):
        return [game for game in games if game.appid == app]
    if not (asked := _words(typed)):
        return []
    titles = [(game, _words(game.name)) for game in games]
    if exact := [game for game, words in titles if "".join(words) == "".join(asked)]:
        return exact
    return [game for game, words in titles if _abbreviates(asked, words)]


def _abbreviates(asked: list[str], words: list[str]) -> bool:
    initials = "".join(word if word.isdigit() else word[0] for word in words)
    return "".join(asked) == initials or all(any(word.startswith(part) for word in words) for part in asked)


def _words(title: str) -> list[str]:
    words = re.findall(r"\d+|[^\W\d_]+", fold(title.replace("™", "")).replace("'", ""))
    return [NUMERALS.get(word, word) for word in words]
