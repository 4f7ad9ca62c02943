"""Who may play a campaign in the browser, and in which chat. Of a link's secret only the hash is kept."""

import secrets
from dataclasses import dataclass

from satchel.bot.channels.web.devices import hashed, random_secret
from satchel.bot.chat.access import PAGE
from satchel.common.runtime import Runtime
from satchel.toolservers.game.campaigns import Campaign, Campaigns

BELOW = "/seat"  # the page's mount
OWN_CHAT = "table_chat:{}"  # in the database's state, by campaign


@dataclass(frozen=True)
class Invitation:
    """It outlasts its links, so that somebody who is invited again has the same hero."""

    id: str  # in its address, and no secret
    campaign: int
    user: int
    chat: int  # for what he alone reads
    name: str
    hash: str | None  # None while there is no link
    revoked: bool

    @property
    def comes_from_telegram(self) -> bool:
        """A friend who has only ever played here has his chat's id as his own."""
        return self.user != self.chat


class Invitations:
    def __init__(self, runtime: Runtime) -> None:
        self._db, self._chats, self._campaigns = runtime.db, runtime.chats, Campaigns(runtime)

    def get(self, invitation: str) -> Invitation | None:
        return next(iter(self._select("id = ?", invitation)), None)

    def opened_by(self, invitation: str, secret: str) -> Invitation | None:
        return next(iter(self._select("id = ? AND hash = ?", invitation, hashed(secret))), None)

    def in_chat(self, chat: int | None) -> Invitation | None:
        return next(iter(self._select("chat = ?", chat)), None)

    def to(self, campaign: int) -> list[Invitation]:
        return self._select("campaign = ?", campaign)

    def of_user(self, user: int) -> list[Invitation]:
        """Those that stand."""
        return self._select("user = ? AND NOT revoked", user)

    def add(self, campaign: Campaign, name: str, user: int | None = None) -> Invitation:
        """With no link yet. With no `user`, it is for somebody new."""
        chat = self._chats.create(PAGE, "guest")
        added = Invitation(secrets.token_hex(6), campaign.id, user or chat, chat, name, None, False)
        add = "INSERT INTO invitations (id, campaign, user, chat, name) VALUES (?, ?, ?, ?, ?)"
        self._db.run(add, added.id, added.campaign, added.user, added.chat, name)
        return added

    def new_secret(self, invitation: Invitation) -> str:
        """The link before it ends."""
        secret = random_secret()
        self._db.run("UPDATE invitations SET hash = ?, revoked = 0 WHERE id = ?", hashed(secret), invitation.id)
        return secret

    def admit_again(self, invitation: Invitation) -> None:
        self._db.run("UPDATE invitations SET revoked = 0 WHERE id = ?", invitation.id)

    def revoke(self, invitation: Invitation) -> None:
        self._db.run("UPDATE invitations SET hash = NULL, revoked = 1 WHERE id = ?", invitation.id)

    def revoke_all(self) -> int:
        return self._db.run("UPDATE invitations SET hash = NULL, revoked = 1 WHERE NOT revoked").rowcount

    def play_on_page_alone(self, campaign: Campaign) -> int:
        """Brings the campaign to a chat of its own, which is returned."""
        with self._db.transaction():
            if not (chat := self._db.get(OWN_CHAT.format(campaign.id))):
                self._db.put(OWN_CHAT.format(campaign.id), chat := self._chats.create(PAGE, "group"))
            self._campaigns.move(campaign, chat)
        return int(chat)

    def _select(self, condition: str, *values: object) -> list[Invitation]:
        rows = self._db.rows(f"SELECT * FROM invitations WHERE {condition} ORDER BY rowid", *values)
        return [Invitation(**dict(row)) for row in rows]
