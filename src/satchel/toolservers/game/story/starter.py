"""The adventure that comes with Satchel, so that a first night needs no preparing."""

from itertools import count
from pathlib import Path

from satchel.toolservers.game.campaigns import Campaign
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.story import naming
from satchel.toolservers.game.story.lore import Lore
from satchel.toolservers.game.story.quests import Quests


def begin(games: Games) -> Campaign:
    """A new campaign with the starter's lore and first quest. A second one gets a number after its name."""
    say = games.runtime.texts(__file__).plain
    title = say("starter_name")
    names = (title if number == 1 else f"{title} {number}" for number in count(1))
    with games.runtime.db.transaction():
        campaign = naming.create(games, next(name for name in names if not naming.is_taken(games, name)))
        first = Quests()
        first.put(say("starter_quest"), "open", say("starter_reward"))
        games.state.write(campaign, first)
        lore = Lore(games, campaign)
        lore.save(lore.read(Path(__file__).with_name(f"starter.{games.runtime.settings.language}.md")), keep_old=True)
    return campaign
