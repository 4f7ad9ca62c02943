"""Playing at the table's page, through the real process."""

import re
import sqlite3
import uuid
from contextlib import closing

import pytest

from tests.support.game_group import Group
from tests.support.game_tools import BEN, EVA, GROUP, OTHER_EVA, TIM
from tests.support.standins.model import Call
from tests.support.standins.telegram import refusal
from tests.support.table_seat import link_in, seated, start_alone, text_of
from tests.support.web_app import signed_in

pytestmark = pytest.mark.slow

OGRE = [{"name": "Ogre", "hp": 200, "attack": 0}]


def everything_kept(satchel, model):
    tables = [name for (name,) in satchel.query("SELECT name FROM sqlite_master WHERE type = 'table'")]
    rows = [satchel.query(f"SELECT * FROM {table}") for table in tables if "search" not in table]
    return f"{rows} {[asked.body for asked in model.asked]} {satchel.output}"


def test_a_whole_night_with_no_telegram(satchel, model):
    start_alone(satchel.configure(game__gather_seconds=0, game__turn_seconds=600))
    phone = signed_in(satchel)
    mia = seated(satchel, link := link_in(text_of(phone.ask("/invite Mia"))))
    model.will(Call("load_skill", {"name": "world-building"}), Call("world_invite", {"name": "Jo"}), "")
    offer = next(each for each in phone.ask("lad jo zu meiner kampagne ein") if each["buttons"])
    jo = seated(satchel, link_in(text_of(phone.press(offer, "Invite Jo"))))
    [listed] = phone.ask("/invite")
    host = seated(satchel, link_in(text_of(phone.press(listed, "My own seat"))))
    assert "an AI, not a person" in text_of(mia.read()) and "Mia" not in text_of(jo.read())

    mia.say("/game")
    assert not satchel.query("SELECT 1 FROM nights")
    assert "The night is open" in text_of(phone.press(listed, "Open the night"))
    mia.tap("Join")
    jo.say("/join Borin")
    host.say("/join Tam")
    assert jo.start()["you"] == {"name": "Jo", "hero": "Borin", "is_host": False}
    watching = jo.follow()

    model.will(
        [
            "Mud sucks at your boots.",
            Call("game_ask_roll", {"who": "Mia", "purpose": "wade", "trait": "might", "target": 12}),
        ]
    )
    assert "Mud sucks" in mia.say("I wade **in**", id=(twice := uuid.uuid4().hex))
    assert mia.say("I wade **in**", id=twice) == ""
    assert watching.until("message", "I wade **in**").data["name"] == "Mia"
    assert not any("Roll" in each["label"] for message in jo.read() for row in message["buttons"] for each in row)
    model.will("A leech the size of a dog.")
    assert "A leech" in mia.tap("Roll")

    stopped = jo.tap("Stop")
    assert "stopped" in mia.say(move="J21") and not {"Jo", "Borin"} & set(re.findall(r"\w+", stopped))
    model.will("The path is dry again.")
    jo.tap("Skip it")
    assert watching.until("removed") and "leech" not in text_of(mia.read())
    assert re.fullmatch(r"👣 Mia: \w+ → J15", mia.say(move="J15"))
    with closing(sqlite3.connect(satchel.home / "satchel.db")) as db, db:  # every door stands open
        db.execute("UPDATE game_state SET document = replace(document, '+', '/') WHERE name = 'maps'")
    model.will("Goblins at their cards.")
    assert "Goblins at" in mia.say(move="J10") and "Two goblins are meant" in str(model.asked[-1].body["messages"][-1])
    assert "Two goblins are meant" not in str(jo.read())

    model.will([Call("whisper_note", {"fact": "Mia has the acorn."}), "Nobody sees you take it."])
    assert "Nobody sees" in mia.say("I pocket the acorn", whisper=True)
    assert "112" in jo.say("/sos meine eltern")
    seen_by_host = text_of(host.read())
    assert not any(secret in seen_by_host for secret in ("acorn", "Nobody sees", "112"))
    mia.say("/privacy")
    mia.tap("Delete my whispers")
    assert "acorn" not in text_of(mia.read()) + str(satchel.query("SELECT content FROM table_messages"))

    model.will(["An ogre blocks the way.", Call("game_start_fight", {"foes": OGRE})])
    host.say("I step outside")
    satchel.kill()
    start_alone(satchel)
    mia.await_server()
    model.will("Steel rings.")
    for player in (mia, jo, host):
        player.tap("Ogre")
    story = text_of(jo.read())
    assert [story.count(told) for told in ("Mia: Attack", "Borin: Attack", "Tam: Attack", "Steel rings.")] == [1] * 4

    host.say("/end")
    protocol = next(each["file"] for each in reversed(jo.read()) if each["file"])
    assert jo.get(f"files/{protocol['id']}").content == jo.get("dice/1").content
    users = [str(user) for (user,) in satchel.query("SELECT user FROM invitations")]
    received = f"{jo.read()} {host.start()} {watching.events} {jo.get('dice/1').text}"
    assert not any(user in received for user in users)
    phone.ask(f"was ist das für ein link {link}")
    kept = everything_kept(satchel, model)
    assert not any(secret in kept for secret in (mia.secret, jo.secret, host.secret, "meine eltern"))


def test_a_group_and_the_page_share_a_night(satchel, telegram, model):
    group = Group(satchel.configure(game__gather_seconds=0, game__turn_seconds=600).start(), telegram)
    group.say("/game")
    group.say("/join Mira", EVA)
    group.say("/join Borin", BEN)
    jo = seated(satchel, link_in("\n".join(satchel.ask("/invite Jo"))))
    assert "ask the host" in Group(satchel, telegram, EVA).say("/seat", EVA)
    assert "/table/seat/" not in "".join(satchel.ask("/invite mira"))
    assert "ask the host" in Group(satchel, telegram, BEN).say("/seat", BEN)
    eva = seated(satchel, link_in(Group(satchel, telegram, EVA).say("/start seat", EVA)))
    assert eva.start()["you"]["hero"] == "Mira"
    assert "already a Mira" in jo.say("/join Mira")
    jo.say("/join")

    model.will("The frog nods.", "The frog winks.")
    jo.say("I greet the _frog_")
    group.say("I bow to it", BEN)
    group.say("// brb, pizza", BEN)
    assert "Eva" not in group.press("Stop", OTHER_EVA) + group.press("Go on", OTHER_EVA)
    group.say("/sos", BEN)
    on_page, in_group = text_of(eva.read()), "\n".join(each.text for each in group.messages)
    for told in ("I greet the _frog_", "The frog nods.", "The frog winks."):
        assert (on_page.count(told), in_group.count(told)) == (1, 1)
    assert on_page.count("I bow to it") == 1 and "pizza" not in on_page and "112" not in on_page

    model.will(["An ogre!", Call("game_start_fight", {"foes": OGRE})])
    eva.say("I step outside")
    before = len(jo.read())
    eva.tap("Ogre")
    group.press("Ogre", BEN)
    assert len(jo.read()) == before + 1, "a round's presses are edited into one message"
    assert text_of(jo.read()).count("Borin: Attack") == telegram.count("Borin: Attack", GROUP) == 1

    telegram.faults["sendMessage"].append(refusal(429, "Too Many Requests", retry_after=3600))
    watching = jo.follow()
    for _ in range(25):
        satchel.clock.skip(seconds=1)
        jo.send("/sheet")
        watching.until("message", "Might")
    jo.send("ich will nicht mehr leben, ganz im ernst")
    assert watching.until("message", "112").data["urgent"]
    assert satchel.query(f"SELECT count(*) FROM outbox WHERE chat = {GROUP} AND state = 'queued'")[0][0] > 20

    satchel.kill()
    start_alone(satchel)
    jo.await_server()
    model.will("Steel rings.")
    jo.send("/fight")
    satchel.settle()
    jo.tap("Ogre")
    assert "Steel rings." in text_of(eva.read())


def test_a_campaign_changes_sides_and_a_link_ends_for_good(satchel, telegram, model):
    group = Group(satchel.configure(game__gather_seconds=0).start(), telegram)
    group.say("/game")
    group.say("/end")
    mia = seated(satchel, link_in("\n".join(satchel.ask("/invite Mia"))))
    private = Group(satchel, telegram, TIM)
    assert "already invited" in satchel.ask("/invite mia")[-1]
    satchel.ask("/invite")
    private.press("without the Telegram group")
    before = group.messages
    private.press("Open the night")
    mia.say("/join Mira")
    private.press("End the night")
    assert group.messages == before and "Mira" in text_of(mia.read())
    name = mia.start()["name"]
    assert "Night 3" in group.say(f"/game {name}").title() and "Night 3" in text_of(mia.read()).title()
    group.say("/end")

    satchel.stop()
    code, printed = satchel.command("backup")
    assert code == 0, printed
    satchel.start()
    mia.await_server()
    watching = mia.follow()
    assert "no longer works" in private.press("Revoke: Mia")
    assert watching.until("gone") and mia.get("start").status_code == 401
    satchel.stop()
    code, printed = satchel.command("restore", "--yes", printed.splitlines()[-1])
    assert code == 0 and "/invite" in printed, printed
    satchel.start()
    mia.await_server()
    assert mia.post("sign-in", secret=mia.secret).status_code == 403

    again = seated(satchel, link_in("\n".join(satchel.ask("/invite Mia"))))
    assert again.start()["you"]["hero"] == "Mira"
    satchel.ask("/game")
    private.press("Delete")
    private.press("for good")
    assert "Hi Mia" not in str(satchel.query("SELECT message FROM outbox"))
    assert again.get("start").status_code == 401
    assert not satchel.query("SELECT 1 FROM invitations UNION SELECT 1 FROM table_messages")
