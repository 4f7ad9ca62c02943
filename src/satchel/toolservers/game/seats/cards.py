"""What the owner is shown of a campaign's invitations. No link is made here."""

from satchel.bot.chat.access import PAGE, is_owner
from satchel.common.language.words import bare
from satchel.common.text.markdown import Markdown, lines, paragraphs
from satchel.common.tools.calls import Failure
from satchel.common.tools.cards import Button, Card
from satchel.toolservers.game.campaigns import Campaign
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.maps.starter import lay_out
from satchel.toolservers.game.party import names
from satchel.toolservers.game.party.sheets import heroes, of_user
from satchel.toolservers.game.seats.invitations import Invitation, Invitations
from satchel.toolservers.game.seats.policy import button_tool
from satchel.toolservers.game.story import starter


class Cards:
    def __init__(self, games: Games) -> None:
        self._games, self._runtime, self._say = games, games.runtime, games.runtime.texts(__file__)
        self._invitations = Invitations(games.runtime)

    def chosen(self) -> Campaign:
        """As with a first /game, the starter adventure if he has no campaign."""
        if not (campaign := self._games.campaigns.chosen()):
            lay_out(self._games, campaign := starter.begin(self._games))
        return campaign

    def checked(self, typed: str) -> str:
        if not 0 < len(name := names.tidy(typed)) <= names.MAX_NAME:
            raise Failure(self._say("bad_name", limit=names.MAX_NAME))
        return name

    def friend(self, campaign: Campaign, name: str) -> Invitation | None:
        """By the name under which he was invited, or else by his hero's in Telegram."""
        friends = [each for each in self._invitations.to(campaign.id) if not self.is_own(each)]
        playing = {hero.user for hero in heroes(self._games, campaign) if hero.is_called(name)}
        named = [each for each in friends if bare(each.name) == bare(name)]
        return next(
            iter(named or [each for each in friends if each.comes_from_telegram and each.user in playing]), None
        )

    def is_own(self, invitation: Invitation) -> bool:
        return is_owner(self._runtime, invitation.user)

    def question(self, campaign: Campaign, name: str) -> Card:
        if (known := self.friend(campaign, name)) and not known.revoked:
            return self.invited_already(known)
        invite = self._button("invite", campaign=campaign.id, name=name).model_copy(update={"confirms": True})
        return Card(text=self._say("invite_question", name=name, campaign=campaign.name), buttons=[[invite]], asks=True)

    def invited_already(self, invitation: Invitation) -> Card:
        return Card(text=self._say("invited_already", name=invitation.name), buttons=[self._buttons_for(invitation)])

    def overview(self, campaign: Campaign, news: Markdown | None = None) -> Card:
        say, standing = self._say, [each for each in self._invitations.to(campaign.id) if not each.revoked]
        listed = [self._line(campaign, each) for each in standing]
        is_shared = campaign.chat is not None and self._runtime.chats.channel(campaign.chat) != PAGE
        is_open = bool(self._games.campaigns.tonight(campaign))
        rows = [self._buttons_for(each) for each in standing]
        if not any(map(self.is_own, standing)):
            rows.append([self._button("own_seat", campaign=campaign.id)])
        rows.append([self._button("night", "end" if is_open else "open", campaign=campaign.id, end=is_open)])
        if is_shared and not is_open:
            rows.append([self._button("page_alone", campaign=campaign.id)])
        who = lines(say("invited_to", campaign=campaign.name), *(listed or [say("nobody")]))
        how = lines(say("how"), say("how_from_telegram") if self._runtime.settings.telegram.token else "")
        return Card(text=paragraphs(news or "", who, say("shared") if is_shared else "", how), buttons=rows)

    def _buttons_for(self, invitation: Invitation) -> list[Button]:
        """A friend from Telegram renews his link himself. A button that has renewed one does not do it again."""
        meant = {"invitation": invitation.id, "name": invitation.name}
        renew = self._button("renew", link=link_mark(invitation), **meant)
        may_renew = self.is_own(invitation) or not invitation.comes_from_telegram
        return [*([renew] if may_renew else []), self._button("revoke", **meant)]

    def _button(self, method: str, label: str = "", **arguments: object) -> Button:
        values = {"name": arguments["name"]} if "name" in arguments else {}
        return Button(
            label=self._say.plain(f"button_{label or method}", **values), tool=button_tool(method), arguments=arguments
        )

    def _line(self, campaign: Campaign, invitation: Invitation) -> Markdown:
        hero = of_user(self._games, campaign, invitation.user)
        name = self._say("you", name=invitation.name) if self.is_own(invitation) else invitation.name
        if not invitation.hash:
            return self._say("listed_without_link", name=name)
        return self._say("listed", name=name, hero=hero.name) if hero else self._say("listed_without_hero", name=name)


def link_mark(invitation: Invitation) -> str:
    """Tells one of its links from the next."""
    return (invitation.hash or "")[:8]
