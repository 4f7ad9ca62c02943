"""Renaming and deleting a campaign, which he does in private."""

import asyncio
import logging
from typing import Any

from satchel.common.text.markdown import join, lines, paragraphs
from satchel.common.tools.calls import Answer, Caller, Failure
from satchel.common.tools.cards import Button, Card
from satchel.common.tools.server import ToolServer
from satchel.toolservers.game.book.audio import Orders
from satchel.toolservers.game.campaigns import Campaign
from satchel.toolservers.game.deletion import delete_files, delete_rows
from satchel.toolservers.game.games import Games, Tools, once
from satchel.toolservers.game.party.sheets import heroes
from satchel.toolservers.game.story import naming
from satchel.toolservers.game.story.types import Filed

log = logging.getLogger(__name__)


def offer(server: ToolServer, games: Games) -> None:
    tools = Managing(games)
    server.offer(tools.rename_campaign, writes=True)
    server.offer(tools.delete_campaign)
    server.offer(tools.confirm_deletion, writes=True, only_by=["button"])
    server.offer(tools.keep_campaign, only_by=["button"])


class Managing(Tools):
    @once
    def rename_campaign(self, caller: Caller, new_name: str, name: str = "") -> Answer[Filed]:
        """Rename a campaign. With no `name`, the chosen one."""
        campaign = self._meant(caller, name)
        self._games.campaigns.rename(campaign, new_name := naming.checked(self._games, new_name, campaign))
        return Answer(Filed(), Card(text=self._say("campaign_renamed", old=campaign.name, name=new_name)))

    async def delete_campaign(self, caller: Caller, name: str = "") -> Answer[Filed]:
        """Show him what deleting a campaign would remove. Only his press deletes it."""
        self._refuse_if_in_use(campaign := self._meant(caller, name))
        nights = self._games.campaigns.nights(campaign)
        scenes = sum(self._games.chronicle.count(night, "narration") for night in nights)
        names = join(", ", (sheet.name for sheet in heroes(self._games, campaign)))
        goes = lines(
            self._say("delete_question", name=campaign.name),
            nights and self._say("delete_played", nights=len(nights), scenes=scenes),
            names and self._say("delete_heroes", names=names),
            self._say("delete_world"),
        )
        seen: dict[str, Any] = {"campaign": campaign.id, "name": campaign.name, "nights": len(nights)}
        buttons = [
            [self._button("delete_for_good", "confirm_deletion", **seen), self._button("keep", "keep_campaign")],
            [self._button("book_first", "book", in_place=False, campaign=campaign.id)] if scenes else [],
        ]
        text = paragraphs(goes, self._say("delete_is_final"))
        return Answer(Filed(), Card(text=text, buttons=[row for row in buttons if row], asks=True))

    async def confirm_deletion(self, caller: Caller, campaign: int, name: str, nights: int) -> Answer[Filed]:
        """Only what the card has named is deleted."""

        def write() -> Answer[Filed]:
            if not (meant := self._games.campaigns.get(campaign)):
                raise Failure(self._say("deleted_already"))
            self._refuse_if_in_use(meant)
            if (meant.name, len(self._games.campaigns.nights(meant))) != (name, nights):
                raise Failure(self._say("delete_outdated", name=meant.name))
            delete_rows(self._games, meant)
            return Answer(Filed(), Card(text=self._say("campaign_deleted", name=name)))

        answer = self._games.once(caller, Filed, write)
        try:
            await asyncio.to_thread(delete_files, self._games, campaign, name)
        except OSError as error:
            log.warning("Files of a deleted campaign are left: %r", error)
            raise Failure(self._say("files_left", name=name, folder=self._games.campaigns.path(campaign))) from None
        return answer

    async def keep_campaign(self) -> Answer[Filed]:
        """Take the question away."""
        return Answer(Filed(), Card(text=self._say("campaign_kept")))

    def _refuse_if_in_use(self, campaign: Campaign) -> None:
        if self._games.campaigns.tonight(campaign):
            raise Failure(self._say("delete_in_play", name=campaign.name))
        if Orders(self._games.runtime).is_recording(campaign.id):
            raise Failure(self._say("delete_recording", name=campaign.name))

    def _meant(self, caller: Caller, name: str) -> Campaign:
        return naming.find(self._games, name) if name else self._games.campaign(caller)

    def _button(self, label: str, tool: str, *, in_place: bool = True, **arguments: object) -> Button:
        label = self._say.plain(f"button_{label}")
        return Button(label=label, tool=f"world_{tool}", arguments=arguments, in_place=in_place)
