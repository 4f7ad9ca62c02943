"""What a skipped scene has put on file must not come back in a prompt or a recap."""

from satchel.toolservers.game.campaigns import Campaign, Night
from satchel.toolservers.game.chronicle import without_skipped
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.story.quests import Quests
from satchel.toolservers.game.story.settled import Settled


def withdraw_skipped(games: Games, campaign: Campaign, night: Night) -> None:
    entries = games.chronicle.of_night(night)
    skipped = {each.key for each in entries} - {each.key for each in without_skipped(entries)}
    settled, log = games.state.read(campaign, Settled), games.state.read(campaign, Quests)
    facts = [fact for fact in settled.entries if fact.holds and fact.entry in skipped]
    quests = [quest for quest in log.entries if quest.entry not in skipped]
    if facts or quests != log.entries:
        for fact in facts:
            fact.holds = False
        games.state.write(campaign, settled, Quests(entries=quests))
