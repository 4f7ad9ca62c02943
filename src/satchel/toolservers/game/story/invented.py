"""What the game master has added to the lore in play. The lore is a file, so this is how a skipped scene finds it."""

import logging

from pydantic import BaseModel, Field

from satchel.common.tools.calls import Failure
from satchel.toolservers.game.campaigns import Campaign
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.state import Document
from satchel.toolservers.game.story.lore import Lore
from satchel.toolservers.game.story.topics import without_text

log = logging.getLogger(__name__)


class Addition(BaseModel):
    id: str
    topic: str
    text: str


class Invented(Document):
    stored_as = "invented"

    additions: list[Addition] = Field(default_factory=list)


def add_to_lore(games: Games, campaign: Campaign, addition: Addition) -> None:
    if Lore(games, campaign).extend(addition.topic, addition.text):
        invented = games.state.read(campaign, Invented)
        invented.additions.append(addition)
        games.state.write(campaign, invented)


def strike_from_lore(games: Games, campaign: Campaign, before: Invented) -> None:
    """The additions that were taken back since `before`. One that he has reworded is his, and stays."""
    left, lore = games.state.read(campaign, Invented).additions, Lore(games, campaign)
    try:
        for addition in before.additions:
            if addition not in left:
                lore.save(without_text(lore.source(), addition.topic, addition.text))
    except Failure as failure:  # a damaged file must not keep a player from skipping
        log.warning("A skipped scene's lore stays: %s", failure.text)
