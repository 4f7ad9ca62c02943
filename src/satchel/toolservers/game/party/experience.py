"""Experience, which only code gives: for a fight that is won, a quest that is done and a night that was played."""

from satchel.common.text.markdown import Markdown, join
from satchel.common.tools.cards import Button, Card
from satchel.toolservers.game.campaigns import Campaign, Night
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.party.cards import level_buttons
from satchel.toolservers.game.party.rules import HP_PER_LEVEL
from satchel.toolservers.game.party.sheets import Award, Deed, Party

POINTS: dict[Deed, int] = {"fight": 5, "quest": 10, "night": 25}
# By the clock, since a night can be ended and opened at will.
MOST_IN_A_SITTING: dict[Deed, int] = {"fight": 3, "quest": 2, "night": 1}
SITTING = 6 * 3600  # seconds
SHORTEST_NIGHT = 6  # scenes and rolls


def award(games: Games, party: Party, deed: Deed, which: int | str) -> Markdown:
    """To every hero, present or not, and once for each fight's number, quest or night. Returns what to tell them.

    Save the party together with the deed, so that an undo takes back both.
    """
    say, now = games.runtime.texts(__file__), games.runtime.clock.timestamp()
    alike = [each for each in party.awards if each.deed == deed]
    if not party.sheets or any(each.which == str(which) for each in alike):
        return Markdown()
    if sum(abs(now - each.at) < SITTING for each in alike) >= MOST_IN_A_SITTING[deed]:
        return say("experience_enough")
    party.awards.append(Award(deed=deed, which=str(which), at=now))
    reached = 0
    for sheet in party.sheets.values():
        before = sheet.level
        sheet.experience += POINTS[deed]
        if more_hp := (sheet.level - before) * HP_PER_LEVEL:
            sheet.max_hp += more_hp
            sheet.hp += 0 if sheet.knocked_out else more_hp
            reached = sheet.level
    told = say("experience_gained", points=POINTS[deed])
    return join(" ", [told, reached and say("level_reached", level=reached, hp=HP_PER_LEVEL)])


def award_night(games: Games, campaign: Campaign, night: Night) -> Card:
    """Its text is empty for a night in which next to nothing was played."""
    party = games.state.read(campaign, Party)
    played = games.chronicle.count(night, "narration") + games.chronicle.count(night, "roll")
    if told := award(games, party, "night", night.number) if played >= SHORTEST_NIGHT else Markdown():
        games.state.write(campaign, party)
    return Card(text=told, buttons=choice_buttons(games, party))


def choice_buttons(games: Games, party: Party) -> list[list[Button]]:
    """For the message that tells of an award."""
    return level_buttons(games.runtime.texts(__file__), party.sheets.values())
