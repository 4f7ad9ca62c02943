"""All that belongs to one campaign, and how it is removed."""

import contextlib
import re
import shutil

from satchel.bot.chat.erasing import remove_traces
from satchel.bot.chat.traces import Traces
from satchel.common.storage.attachments import OUTGOING, RECEIVED, safe_name
from satchel.toolservers.game.campaigns import Campaign
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.seats.invitations import OWN_CHAT, Invitations
from satchel.toolservers.game.tables import TABLES
from satchel.toolservers.game.whisper.store import Whispers

STATE_KEYS = ("break:{}", "scenes_from:{}", "dice.nudged.{}", "crises:{}", OWN_CHAT)


def delete_rows(games: Games, campaign: Campaign) -> None:
    """Each of the game's tables names the campaign or the night that a row belongs to."""
    db, scripts = games.runtime.db, " ".join(script for part in TABLES.values() for script in part)
    with db.transaction():
        Whispers(games.runtime).erase_campaign(campaign.id)
        _erase_turns(games, campaign)
        _erase_page_chats(games, campaign)
        for table in set(re.findall(r"CREATE TABLE (\w+)", scripts)) - {"campaigns", "nights"}:
            columns = {row["name"] for row in db.rows("SELECT name FROM pragma_table_info(?)", table)}
            own = "campaign = ?" if "campaign" in columns else "night IN (SELECT id FROM nights WHERE campaign = ?)"
            db.run(f"DELETE FROM {table} WHERE {own}", campaign.id)
        for key in STATE_KEYS:
            db.drop(key.format(campaign.id))
        games.campaigns.remove(campaign)


def delete_files(games: Games, number: int, name: str) -> None:
    """With the copies of its book and lore that went through the chat. A link goes, and what it leads to stays."""
    home = games.runtime.home
    copies = [*(home / RECEIVED).glob(f"lore-{number}-*"), *(home / OUTGOING).glob(f"????????-lore-{number}-*")]
    for ending in ("epub", "md", "zip"):
        copies += (home / OUTGOING).glob(f"????????-{safe_name(name)}.{ending}")
    for copy in copies:
        copy.unlink(missing_ok=True)
    if (folder := games.campaigns.path(number)).is_symlink():
        folder.unlink()
    with contextlib.suppress(FileNotFoundError):
        shutil.rmtree(folder)


def _erase_page_chats(games: Games, campaign: Campaign) -> None:
    """All in the chats that only its page has shown, and what was passed on from the page to a Telegram group."""
    db = games.runtime.db
    chats = [db.get(OWN_CHAT.format(campaign.id)), *(each.chat for each in Invitations(games.runtime).to(campaign.id))]

    def keys(table: str) -> set[str]:
        return {key for chat in chats if chat for (key,) in db.rows(f"SELECT key FROM {table} WHERE chat = ?", chat)}

    said = db.rows("SELECT key FROM table_messages WHERE campaign = ? AND key LIKE '%:said'", campaign.id)
    traces = Traces(lines=keys("inbox"), messages=keys("outbox") | {key for (key,) in said})
    remove_traces(db, traces, note=lambda key, at: None)


def _erase_turns(games: Games, campaign: Campaign) -> None:
    """The chat's own tables hold copies of the actions and the scenes."""
    db = games.runtime.db
    keys = {row["key"] for row in db.rows("SELECT key FROM chronicle WHERE campaign = ?", campaign.id)}
    turns = {int(turn[1]) for key in keys if (turn := re.match(r"turn:(\d+):", key))}
    remove_traces(db, Traces(lines=keys, turns=turns), note=lambda key, at: None)
