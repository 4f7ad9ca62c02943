"""Who reads a chat is stored, and what the released format holds of chats still works."""

import json
import sqlite3
from contextlib import closing

import pytest

from satchel.bot.tables import TABLES
from satchel.common.storage.chats import HIS_CHATS, Chats
from satchel.common.storage.database import Database
from satchel.common.storage.tables import TABLES as SHARED
from satchel.common.tools.cards import Button
from tests.support.standins.telegram import OWNER


def released_database(path, rows):
    """With the chat's tables as format 39 had them."""
    with closing(sqlite3.connect(path)) as db:
        db.execute("CREATE TABLE migrations (part TEXT, number INTEGER, PRIMARY KEY (part, number))")
        for part, count in {"common": 2, "journal": 1, "history": 1, "inbox": 1, "outbox": 2}.items():
            for number, script in enumerate((SHARED | TABLES)[part][:count], 1):
                db.executescript(f"{script}; INSERT INTO migrations VALUES ('{part}', {number});")
        db.executescript(rows)


def test_the_chats_of_the_released_format_get_their_audience(tmp_path):
    released_database(
        path := tmp_path / "old.db",
        """
        INSERT INTO inbox VALUES (1, 'a', 11, '{}', 'done', NULL), (2, 'b', -12, '{}', 'done', NULL);
        INSERT INTO history VALUES (1, 'c', 13, 0, 'user', 'hi'), (2, 'out:timer:1', 14, 0, 'card', 'Morning'),
            (3, 'out:stranger:15', 15, 0, 'card', 'Sorry'), (4, 'out:stranger:11', 11, 0, 'card', 'Sorry');
        INSERT INTO buttons VALUES ('d', -16, 0, '{}', 0);
        INSERT INTO state VALUES ('telegram.owner', '17'), ('telegram.trusted', '[18, "Mum"]');
        """,
    )
    with closing(Database(path)) as db:
        chats, known = Chats(db), {"owner": [0, 11, 13, 14, 17], "group": [-12, -16], "guest": [15, 18], None: [19]}
        assert all(chats.audience(chat) == audience for audience, ids in known.items() for chat in ids)
        assert [chats.channel(chat) for chat in (0, 11, -12)] == ["terminal", "telegram", "telegram"]


async def test_only_a_chat_that_is_listed_as_his_is_his(runtime):
    chats = runtime.chats
    for chat, audience in {-7: "owner", 8: "group", 9: "guest"}.items():
        chats.add(chat, "other", audience)
    rows = runtime.db.rows(f"SELECT value AS chat FROM json_each('[-7, 8, 9, 10]') WHERE {HIS_CHATS}")
    assert [row[0] for row in rows] == [-7] == [chat for chat in (-7, 8, 9, 10) if chats.is_his(chat)]


async def test_a_guest_can_become_him_and_a_group_cannot(runtime):
    chats = runtime.chats
    for chat, audiences in {7: ["guest", "owner", "guest"], 8: ["group", "owner"]}.items():
        for audience in audiences:
            chats.add(chat, "other", audience)
    assert chats.is_his(7) and chats.is_group(8)


async def test_each_channel_without_numbers_gets_one_chat_of_its_own(runtime):
    web, watch, again = map(runtime.chats.his_in, ["web", "watch", "web"])
    assert web == again != watch and runtime.chats.is_his(watch)


@pytest.mark.slow
def test_what_the_released_version_queued_is_sent_once_with_its_buttons(satchel, telegram, model, clock):
    bold = {"type": "bold", "offset": 0, "length": 5}
    rows = [
        ("cut", 0, "sending", {"part": {"text": "May have arrived"}}),
        ("long", 0, "delivered", {"part": {"text": "Has arrived"}}),
        ("long", 1, "queued", {"part": {"text": "Train *at* 8", "entities": [bold]}, "buttons": [[["More", "id"]]]}),
        ("long:rest", 0, "held", {"part": {"text": "The rest"}}),
        ("music", 0, "queued", {"part": {"text": "From Spotify"}, "for_model": "A list"}),
    ]
    more = Button(label="More", tool="resend", arguments={"ids": [4]}).model_dump_json()
    script = f"INSERT INTO buttons VALUES ('id', {OWNER}, {clock()}, '{more}', 0);" + "".join(
        f"INSERT INTO outbox (key, part, chat, at, message, state) "
        f"VALUES ('{key}', {part}, {OWNER}, {clock()}, '{json.dumps(message)}', '{state}');"
        for key, part, state, message in rows
    )
    satchel.home.mkdir()
    released_database(satchel.home / "satchel.db", script)
    satchel.start().settle()
    assert telegram.texts() == ["Train *at* 8", "From Spotify"] and telegram.messages[0].entities == [bold]
    telegram.press(telegram.messages[0], "More")
    telegram.expect("The rest")
    satchel.ask("what is this?", reply_to_message=telegram.envelope(text="From Spotify"))
    assert "From Spotify" not in model.asked[-1] and "A list" in model.asked[-1]
    assert [telegram.count(words) for words in ("arrived", "Train", "The rest")] == [0, 1, 1]
