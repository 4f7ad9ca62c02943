"""/invite and its buttons, and /seat, by which a player in Telegram fetches a link that the owner never sees."""

import asyncio
import contextlib

from satchel.bot.channels.channel import Incoming
from satchel.bot.channels.web.page_chats import PageChannel
from satchel.bot.chat.access import APP, PAGE, is_owner, owner, owners_name, start_link
from satchel.bot.core import Core
from satchel.bot.web.address import is_served, opens_only_here, public_address
from satchel.common.text.markdown import Markdown, lines, paragraphs
from satchel.common.tools.calls import Failure
from satchel.common.tools.cards import Card
from satchel.toolservers.game.campaigns import Campaign
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.page.link import MOUNT
from satchel.toolservers.game.party.sheets import heroes, of_user
from satchel.toolservers.game.seats.cards import Cards, link_mark
from satchel.toolservers.game.seats.feed import Feed
from satchel.toolservers.game.seats.invitations import BELOW, Invitation, Invitations
from satchel.toolservers.game.seats.policy import FETCH_COMMAND
from satchel.toolservers.game.seats.relay import KEY, Relay

MAX_INVITED = 12
START_SECONDS = 25  # a first campaign starts the server
NIGHT_SECONDS = 30


class Inviting:
    """Each method answers a command or a button, or raises `Failure`."""

    def __init__(self, core: Core) -> None:
        runtime = self._runtime = core.runtime
        self._core, self._games, self._say = core, Games(runtime), runtime.texts(__file__)
        self._invitations, self._cards = Invitations(runtime), Cards(self._games)

    async def command(self, message: Incoming) -> Card:
        campaign = self._cards.chosen()
        return await self.invite(message, campaign.id, message.text) if message.text else self._cards.overview(campaign)

    async def invite(self, message: Incoming, campaign: int, name: str) -> Card:
        name = self._cards.checked(name)
        await self._await_page(meant := self._campaign(campaign))
        with self._runtime.db.transaction():
            others = (each for each in heroes(self._games, meant) if self._runtime.chats.channel(each.user) != PAGE)
            hero = next((each for each in others if each.is_called(name)), None)
            if (known := self._cards.friend(meant, name)) and not known.revoked:
                return self._cards.invited_already(known)
            if not known and hero and is_owner(self._runtime, hero.user):
                return self._own_link(meant)
            if sum(not each.revoked for each in self._invitations.to(campaign)) >= MAX_INVITED:
                raise Failure(self._say("too_many", limit=MAX_INVITED))
            invitation = known or self._invitations.add(meant, name, hero.user if hero else None)
            if not invitation.comes_from_telegram:
                return self._link(invitation, "link_for_friend")
            self._invitations.admit_again(invitation)
        text = self._say("fetches_it", name=invitation.name)
        return Card(text=paragraphs(text, start_link(self._runtime, FETCH_COMMAND)))

    async def own_seat(self, message: Incoming, campaign: int) -> Card:
        await self._await_page(meant := self._campaign(campaign))
        return self._own_link(meant)

    async def renew(self, message: Incoming, invitation: str, name: str, link: str) -> Card:
        await self._await_page(campaign := self._campaign(self._invitation(invitation).campaign))
        if link_mark(meant := self._invitation(invitation)) != link:
            return self._cards.overview(campaign, self._say("outdated"))
        return self._link(meant, "link_for_him" if self._cards.is_own(meant) else "link_for_friend")

    async def revoke(self, message: Incoming, invitation: str, name: str) -> Card:
        self._invitations.revoke(meant := self._invitation(invitation))
        return self._cards.overview(self._campaign(meant.campaign), self._say("revoked", name=name))

    async def night(self, message: Incoming, campaign: int, end: bool) -> Card:
        """As if he had sent /game or /end at the table."""
        meant, channel = self._campaign(campaign), self._core.channel.find(PageChannel)
        if not (channel and channel.receive):
            raise Failure(self._say("not_served"))
        if bool(self._games.campaigns.tonight(meant)) == end:
            with self._runtime.db.transaction():
                order = Relay(self._core).message_at_table(self._own(meant), meant, KEY + message.key)
            order.command = "end" if end else "game"
            channel.receive([order])
            await self._await_answer(order)
        is_open = bool(self._games.campaigns.tonight(meant))
        outcome = "night_unchanged" if is_open == end else "night_open" if is_open else "night_over"
        return self._cards.overview(self._campaign(campaign), self._say(outcome))

    async def page_alone(self, message: Incoming, campaign: int) -> Card:
        if self._games.campaigns.tonight(meant := self._campaign(campaign)):
            raise Failure(self._say("end_first"))
        self._invitations.play_on_page_alone(meant)
        return self._cards.overview(self._campaign(campaign), self._say("page_alone", campaign=meant.name))

    async def fetch(self, message: Incoming) -> Card:
        """Of several, it is the one that has no link yet, or else the latest."""
        invited = self._invitations.of_user(message.user)
        if not (wanted := max(reversed(invited), key=lambda each: not each.hash, default=None)):
            raise Failure(self._say("not_invited"))
        await self._await_page(self._campaign(wanted.campaign))
        if (invitation := self._invitation(wanted.id)).revoked:  # meanwhile
            raise Failure(self._say("not_invited"))
        return self._link(invitation, "link_for_him")

    def _own(self, campaign: Campaign) -> Invitation:
        """Made when it is first needed, and in force only once he has asked for its link."""
        if known := next(filter(self._cards.is_own, self._invitations.to(campaign.id)), None):
            return known
        user = owner(self._runtime) or self._runtime.chats.his_in(APP)
        added = self._invitations.add(campaign, owners_name(self._runtime) or self._say.plain("host"), user)
        self._invitations.revoke(added)
        return added

    def _own_link(self, campaign: Campaign) -> Card:
        own = self._own(campaign)
        return self._cards.invited_already(own) if own.hash else self._link(own, "link_for_him")

    def _link(self, invitation: Invitation, wording: str) -> Card:
        """Whoever gets a friend's link from the owner does not find what that friend has whispered."""
        with self._runtime.db.transaction():
            secret = self._core.outbox.stand_in_for(self._invitations.new_secret(invitation))
            if wording == "link_for_friend":
                Feed(self._runtime).remove_private(invitation)
        hero = of_user(self._games, campaign := self._campaign(invitation.campaign), invitation.user)
        title = self._say(wording, name=invitation.name, campaign=campaign.name)
        title = lines(title, self._say("same_hero", hero=hero.name) if hero else "")
        caveat = self._say("only_here") if opens_only_here(self._runtime) else Markdown()
        link = f"{public_address(self._runtime)}{MOUNT}{BELOW}/{invitation.id}/#{secret}"
        return Card(text=paragraphs(title, link, self._say("not_kept"), caveat), for_model=title)

    async def _await_page(self, campaign: Campaign) -> None:
        is_heard = self._core.channel.find(PageChannel)
        if not (is_heard and await is_served(self._runtime, MOUNT, f"{campaign.link}/", seconds=START_SECONDS)):
            raise Failure(self._say("not_served"))

    async def _await_answer(self, order: Incoming) -> None:
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(NIGHT_SECONDS):
                inbox = self._core.inbox
                while order.key in {each.key for each in inbox.waiting("action") + inbox.waiting("held")}:  # noqa: ASYNC110
                    await asyncio.sleep(0.05)

    def _campaign(self, campaign: int) -> Campaign:
        if not (found := self._games.campaigns.get(campaign)):
            raise Failure(self._say("campaign_gone"))
        return found

    def _invitation(self, invitation: str) -> Invitation:
        if not (found := self._invitations.get(invitation)):
            raise Failure(self._say("campaign_gone"))
        return found
