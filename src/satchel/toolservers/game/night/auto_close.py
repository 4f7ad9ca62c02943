"""The end of a night: at the host's word, or when everyone has long gone."""

import asyncio

from satchel.common.text.markdown import Markdown, lines, paragraphs
from satchel.common.tools.cards import Card
from satchel.toolservers.game.campaigns import Campaign, Night
from satchel.toolservers.game.dice import protocol, withdrawal
from satchel.toolservers.game.dice.cards import Cards
from satchel.toolservers.game.games import Games, Send
from satchel.toolservers.game.party.experience import award_night
from satchel.toolservers.game.story.achieved import achieved

SILENT_SECONDS = 3 * 3600
LOOK_SECONDS = 60
LOOKS = 10  # in a row, since a clock that is briefly ahead must not end a night that is being played


def end(games: Games, campaign: Campaign, night: Night) -> Card:
    say = games.runtime.texts(__file__)
    lapsed = withdrawal.lapse(games, night)
    earned = award_night(games, campaign, night)  # within the night, so that its level is among its deeds
    games.campaigns.end_night(night)
    summary = protocol.reveal(games, games.campaigns.nights(campaign)[-1])
    hidden, done = Cards(games).uncovered(night), achieved(games, night, "achieved_tonight")
    heading = lines(say("ended", number=night.number), Markdown(earned.text))
    summary.text = paragraphs(heading, done, hidden, lapsed, Markdown(summary.text), say("afterwards"))
    summary.buttons += earned.buttons
    return summary


def end_forgotten_nights(games: Games, send: Send, silent_looks: dict[int, int]) -> None:
    """Or the game master would go on answering the group's everyday talk, and the seed would stay secret."""
    for campaign in games.campaigns.all():
        if campaign.chat and (night := games.campaigns.tonight(campaign)):
            last_sign = max([night.opened, *(entry.at for entry in games.chronicle.latest(campaign.id, 1))])
            is_silent = games.runtime.clock.timestamp() - last_sign > SILENT_SECONDS
            silent_looks[night.id] = silent_looks.get(night.id, LOOKS) + 1 if is_silent else 0
            if silent_looks[night.id] >= LOOKS:
                with games.runtime.db.transaction():
                    send(f"night:{night.id}:ended", campaign.chat, end(games, campaign, night))


async def run(games: Games, send: Send) -> None:
    silent_looks: dict[int, int] = {}  # by night; one that a start finds silent is over at once
    while True:
        end_forgotten_nights(games, send, silent_looks)
        await asyncio.sleep(LOOK_SECONDS)
