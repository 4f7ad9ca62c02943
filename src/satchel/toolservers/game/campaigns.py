"""Campaigns, the groups that they are played in, and their nights."""

import secrets
from pathlib import Path

from pydantic import BaseModel

from satchel.common.runtime import Runtime

CHOSEN = "game.chosen"
LAST_NIGHT = "game.last_night"  # a deleted night's id is not given again, since messages are keyed by it


class Campaign(BaseModel):
    id: int
    name: str
    link: str  # the secret in its page's address
    chat: int | None  # the group in which it is being played
    version: int  # grows with every change, so that the page can follow


class Night(BaseModel):
    id: int
    campaign: int
    number: int  # from 1, within its campaign
    opened: float
    ended: float | None
    paused: bool  # a player has stopped the scene


class Campaigns:
    def __init__(self, runtime: Runtime) -> None:
        self._db, self._clock, self._home = runtime.db, runtime.clock, runtime.home

    def all(self) -> list[Campaign]:
        return self._campaigns("1")

    def get(self, number: int) -> Campaign | None:
        return next(iter(self._campaigns("id = ?", number)), None)

    def in_chat(self, chat: int | None) -> Campaign | None:
        return next(iter(self._campaigns("chat = ?", chat)), None)

    def by_link(self, link: str) -> Campaign | None:
        return next((each for each in self.all() if secrets.compare_digest(each.link.encode(), link.encode())), None)

    def chosen(self) -> Campaign | None:
        """The one that he means in private: the last that he made, picked or played."""
        return self.get(self._db.get(CHOSEN, 0))

    def choose(self, campaign: Campaign) -> None:
        self._db.put(CHOSEN, campaign.id)

    def create(self, name: str) -> Campaign:
        row = self._db.row("INSERT INTO campaigns (name, link) VALUES (?, ?) RETURNING *", name, _new_link())
        self.choose(campaign := Campaign(**dict(row or {})))
        return campaign

    def rename(self, campaign: Campaign, name: str) -> None:
        self._db.run("UPDATE campaigns SET name = ? WHERE id = ?", name, campaign.id)
        self.touch(campaign.id)

    def remove(self, campaign: Campaign) -> None:
        """With its nights. All else of it is for `deletion`."""
        self._db.put(LAST_NIGHT, self._last_night())
        self._db.run("DELETE FROM nights WHERE campaign = ?", campaign.id)
        self._db.run("DELETE FROM campaigns WHERE id = ?", campaign.id)
        if not self.chosen() and (others := self.all()):
            self.choose(others[-1])

    def renew_link(self, campaign: Campaign) -> Campaign:
        self._db.run("UPDATE campaigns SET link = ? WHERE id = ?", link := _new_link(), campaign.id)
        return campaign.model_copy(update={"link": link})

    def bring_to(self, campaign: Campaign, chat: int) -> None:
        """A group plays one campaign at a time, and a campaign is played in one group."""
        self._db.run("UPDATE campaigns SET chat = NULL WHERE chat = ?", chat)
        self.move(campaign, chat)
        self.choose(campaign)

    def move(self, campaign: Campaign, free_chat: int) -> None:
        self._db.run("UPDATE campaigns SET chat = ? WHERE id = ?", free_chat, campaign.id)

    def follow(self, old_chat: int, new_chat: int) -> None:
        """The group has been given a new id."""
        self._db.run("UPDATE OR IGNORE campaigns SET chat = ? WHERE chat = ?", new_chat, old_chat)

    def folder(self, campaign: Campaign) -> Path:
        """For its lore, pictures and voices."""
        (folder := self.path(campaign.id)).mkdir(parents=True, exist_ok=True)
        return folder

    def path(self, campaign: int) -> Path:
        return self._home / "campaigns" / str(campaign)

    def touch(self, campaign: int) -> None:
        """Something that its page shows has changed."""
        self._db.run("UPDATE campaigns SET version = version + 1 WHERE id = ?", campaign)

    def nights(self, campaign: Campaign) -> list[Night]:
        return self._nights("campaign = ?", campaign.id)

    def tonight(self, campaign: Campaign) -> Night | None:
        return next(iter(self._nights("campaign = ? AND ended IS NULL", campaign.id)), None)

    def tonight_in(self, chat: int) -> Night | None:
        campaign = self.in_chat(chat)
        return self.tonight(campaign) if campaign else None

    def open_night(self, campaign: Campaign) -> Night:
        row = self._db.row(
            "INSERT INTO nights (id, campaign, number, opened) VALUES (?, ?, ?, ?) RETURNING *",
            *(self._last_night() + 1, campaign.id, len(self.nights(campaign)) + 1, self._clock.timestamp()),
        )
        self.touch(campaign.id)
        return Night(**dict(row or {}))

    def pause(self, night: Night, paused: bool) -> None:
        self._db.run("UPDATE nights SET paused = ? WHERE id = ?", paused, night.id)
        self.touch(night.campaign)

    def end_night(self, night: Night) -> None:
        self._db.run("UPDATE nights SET ended = ? WHERE id = ?", self._clock.timestamp(), night.id)
        self.touch(night.campaign)

    def _last_night(self) -> int:
        return int(max(self._db.value("SELECT max(id) FROM nights") or 0, self._db.get(LAST_NIGHT, 0)))

    def _campaigns(self, condition: str, *values: object) -> list[Campaign]:
        rows = self._db.rows(f"SELECT * FROM campaigns WHERE {condition} ORDER BY id", *values)
        return [Campaign(**dict(row)) for row in rows]

    def _nights(self, condition: str, *values: object) -> list[Night]:
        return [
            Night(**dict(row)) for row in self._db.rows(f"SELECT * FROM nights WHERE {condition} ORDER BY id", *values)
        ]


def _new_link() -> str:
    return secrets.token_urlsafe(24)
