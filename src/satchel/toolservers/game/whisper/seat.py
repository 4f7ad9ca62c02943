"""Which campaign somebody reaches in private. Only a hero leads to one."""

from dataclasses import dataclass

from satchel.toolservers.game.campaigns import Campaign, Night
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.party.sheets import Sheet, of_user
from satchel.toolservers.game.seats.invitations import Invitations


@dataclass(frozen=True)
class Seat:
    campaign: Campaign
    hero: Sheet
    night: Night | None

    @property
    def obstacle(self) -> str:
        """The key of the text that says why there is no whispering just now."""
        if not self.night:
            return "no_night"
        return "sitting_out" if self.hero.away else "paused" if self.night.paused else ""


def seat_of(games: Games, user: int, chat: int | None = None) -> Seat | None:
    """Of several, the one that is being played; of two such, the one whose night began last.

    The private chat of an invitation to the page leads to that campaign alone.
    """
    invitation = Invitations(games.runtime).in_chat(chat)
    seats = [
        Seat(campaign, hero, games.campaigns.tonight(campaign))
        for campaign in games.campaigns.all()
        if (not invitation or invitation.campaign == campaign.id) and (hero := of_user(games, campaign, user))
    ]
    return max(seats, key=lambda seat: (not seat.hero.away, seat.night.id) if seat.night else (False, 0), default=None)
