"""What passes between a campaign's chat and its page, so that each side sees the other's moves and every scene."""

from satchel.bot.channels.channel import Incoming, Outgoing, topic_key
from satchel.bot.chat.access import PAGE
from satchel.bot.core import Core
from satchel.common.tools.cards import Card
from satchel.toolservers.game.campaigns import Campaign, Campaigns
from satchel.toolservers.game.seats.feed import Choice, Content, Feed
from satchel.toolservers.game.seats.invitations import Invitation, Invitations

KEY = "seat:"  # begins the inbox's key of all that is sent at the page
TELEGRAMS_OWN = ("anonymous:", "too_fast:")  # keys of notices that concern the group alone


def is_from_page(message: Incoming) -> bool:
    return message.key.startswith(KEY)


def said_key(key: str) -> str:
    """Of a player's words. Their answer has the message's own key."""
    return f"{key}:said"


class Relay:
    def __init__(self, core: Core) -> None:
        runtime = self._runtime = core.runtime
        self._core, self._feed = core, Feed(runtime)
        self._campaigns, self._invitations = Campaigns(runtime), Invitations(runtime)

    def copy_card(self, chat: int, card: Card, queued: Outgoing) -> None:
        """One of `Outbox.readers`, so the page has it however long Telegram takes."""
        if invitation := self._invitations.in_chat(chat):
            campaign, reader = invitation.campaign, invitation.user
        elif (played := self._campaigns.in_chat(chat)) and self._is_followed(played) and _is_for_all(card, queued):
            campaign, reader = played.id, None
        else:
            return
        buttons = [
            [
                Choice(label=label, target=target, tool=button.tool, only_for=button.only_for)
                for button, (label, target) in zip(row, kept, strict=True)
            ]
            for row, kept in zip(card.buttons, queued.buttons, strict=True)
        ]
        content = Content(text=queued.text, buttons=buttons, file=queued.file, urgent=queued.urgent)
        if queued.standing and not self._feed.has(_standing_key(queued)):
            self._feed.add(campaign, _standing_key(queued), content, reader=reader)
        else:
            self._feed.add(campaign, queued.key, content, reader=reader, replaces=self._replaced(chat, queued))

    def copy_move(self, campaign: Campaign, message: Incoming) -> None:
        """From the Telegram group, whose other talk is never stored."""
        if self._is_followed(campaign):
            content = Content(text=message.text, author=message.user, name=message.name)
            self._feed.add(campaign.id, said_key(message.key), content)

    def pass_on(self, message: Incoming) -> None:
        """A player's words at the page, to the Telegram group. The feed has them under this key, and takes no copy."""
        if self._runtime.chats.channel(message.chat) != PAGE:
            text = self._runtime.texts(__file__)("said", name=message.name, words=message.text)
            self._core.outbox.queue(said_key(message.key), message.chat, Card(text=text))

    def message_at_table(self, invitation: Invitation, campaign: Campaign, key: str) -> Incoming:
        """Still without words. A campaign that has no group which Satchel can reach is played on the page alone."""
        chat = campaign.chat
        if chat is None or not self._core.channel.serves(chat):
            chat = self._invitations.play_on_page_alone(campaign)
            if campaign.chat and self._campaigns.tonight(campaign):  # with the buttons of the night
                self._core.outbox.move(campaign.chat, chat)
        in_group = {"chat": chat, "private": False, "addressed": True, "topic": self._runtime.db.get(topic_key(chat))}
        return self.message_in_private(invitation, key).model_copy(update=in_group)

    def message_in_private(self, invitation: Invitation, key: str) -> Incoming:
        now = self._runtime.clock.timestamp()
        return Incoming(key=key, chat=invitation.chat, user=invitation.user, name=invitation.name, at=now)

    def _is_followed(self, campaign: Campaign) -> bool:
        return any(not each.revoked for each in self._invitations.to(campaign.id))

    def _replaced(self, chat: int, queued: Outgoing) -> str:
        """The key of the card whose place it takes. One that was pressed at the page may not be in Telegram yet."""
        if queued.standing:
            return _standing_key(queued)
        if queued.replaces is None:
            return ""
        if (press := self._core.inbox.get(queued.key)) and press.button:
            return self._core.outbox.holding(chat, press.button)[0]
        return self._core.outbox.key_of(chat, queued.replaces)


def _standing_key(queued: Outgoing) -> str:
    """Of its first version."""
    return f"standing:{queued.standing}"


def _is_for_all(card: Card, queued: Outgoing) -> bool:
    """The page has the turn order on its board. Helplines, which name a topic, stay where the words can be read."""
    is_care_in_group = queued.topic is not None and not queued.key.startswith(KEY)
    was_missed = any(button.tool == "resend" for row in card.buttons for button in row)
    return not (card.pinned is not None or is_care_in_group or was_missed or queued.key.startswith(TELEGRAMS_OWN))
