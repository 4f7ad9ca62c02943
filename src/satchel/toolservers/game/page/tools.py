"""/table, and the button that renews the link."""

from pydantic import BaseModel

from satchel.bot.web.address import opens_only_here
from satchel.common.text.markdown import paragraphs
from satchel.common.tools.calls import Answer, Caller, Command, Failure
from satchel.common.tools.cards import Button, Card
from satchel.common.tools.server import ToolServer
from satchel.toolservers.game.campaigns import Campaign
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.page import link


class PageLink(BaseModel):
    address: str


def offer(server: ToolServer, games: Games) -> None:
    runtime, say = games.runtime, games.runtime.texts(__file__)

    def card(caller: Caller, campaign: Campaign, wording: str) -> Card:
        renew = Button(
            label=say.plain("renew"),
            tool=f"{server.name}_renew_link",
            arguments={"campaign": campaign.id},
            in_place=True,
            only_for=caller.user,
        )
        reach = say("only_here" if opens_only_here(runtime) else "anyone")
        title = say(wording, name=campaign.name)
        text = paragraphs(title, link.address(runtime, campaign), reach)  # the link is the page's only lock
        return Card(text=text, for_model=paragraphs(title, reach), buttons=[[renew]] if caller.is_owner else [])

    async def table(caller: Caller) -> Answer[PageLink]:
        """The link to the campaign's page."""
        campaign = games.campaign(caller)
        if not await link.is_served(runtime, campaign):
            raise Failure(say("not_served"), retry=True)
        return Answer(PageLink(address=link.address(runtime, campaign)), card(caller, campaign, "link"))

    async def renew_link(caller: Caller, campaign: int) -> Answer[PageLink]:
        """End the page's link, and make a new one."""
        if not caller.is_owner:
            raise Failure(say("host_only"))
        if (current := games.campaign(caller)).id != campaign:
            raise Failure(say("other_campaign"))
        served = await link.is_served(runtime, current)

        def write() -> Answer[PageLink]:
            renewed = games.campaigns.renew_link(current)
            receipt = card(caller, renewed, "renewed") if served else Card(text=say("renewed_unserved"))
            return Answer(PageLink(address=link.address(runtime, renewed)), receipt)

        return games.once(caller, PageLink, write)

    server.offer(table, command=Command(name="table", about=say("about_table")), only_by=["command", "button"])
    server.offer(renew_link, writes=True, only_by=["button"])
