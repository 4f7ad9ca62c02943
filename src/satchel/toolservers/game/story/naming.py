"""Campaigns by their names."""

from satchel.common.language.words import fold
from satchel.common.text.markdown import join
from satchel.common.tools.calls import Failure
from satchel.toolservers.game.campaigns import Campaign
from satchel.toolservers.game.games import Games

MAX_NAME = 40
MAX_CAMPAIGNS = 30


def find(games: Games, name: str) -> Campaign:
    """By its name, or by a part of it that fits no other. Raises `Failure` with the names that there are."""
    campaigns, wanted = games.campaigns.all(), fold(name)
    exact = [each for each in campaigns if fold(each.name) == wanted]
    found = exact or [each for each in campaigns if wanted in fold(each.name)]
    if len(found) == 1:
        return found[0]
    names = join(", ", (each.name for each in found or campaigns))
    raise Failure(games.runtime.texts(__file__)("which_campaign" if campaigns else "no_campaigns", names=names))


def is_taken(games: Games, name: str) -> bool:
    return any(fold(each.name) == fold(name) for each in games.campaigns.all())


def checked(games: Games, name: str, bearer: Campaign | None = None) -> str:
    """As it is stored. Raises `Failure` for one that will not do, or that a campaign other than `bearer` has."""
    say, name = games.runtime.texts(__file__), " ".join(name.split())
    if len(name) > MAX_NAME or not name.isprintable() or not any(char.isalnum() for char in name):
        raise Failure(say("bad_name", limit=MAX_NAME))
    if is_taken(games, name) and not (bearer and fold(bearer.name) == fold(name)):
        raise Failure(say("name_taken", name=name))
    return name


def create(games: Games, name: str) -> Campaign:
    name = checked(games, name)
    if len(games.campaigns.all()) >= MAX_CAMPAIGNS:
        raise Failure(games.runtime.texts(__file__)("too_many_campaigns", limit=MAX_CAMPAIGNS))
    return games.campaigns.create(name)
