"""His settings in the real process."""

import re

from satchel.common.storage.files import PACKAGE, read_yaml
from tests.support.process import ticking
from tests.support.standins import brawlstars
from tests.support.standins.model import Call
from tests.support.standins.news import NewsSite
from tests.support.standins.server import eventually


def choose(satchel, telegram, *labels):
    """Presses these in turn, on one message."""
    satchel.ask("/settings")
    count = len(telegram.messages)
    for label in labels:
        telegram.press(telegram.messages[-1], label)
        satchel.settle()
    assert len(telegram.messages) == count
    return telegram.messages[-1]


def only_in(language):
    """The pieces of shipped texts that the other language does not have."""
    texts = [both for path in PACKAGE.rglob("*.texts.yaml") for both in read_yaml(path).values()]
    other = "\n".join(str(both["de" if language == "en" else "en"]) for both in texts)
    pieces = {piece.strip() for both in texts for piece in re.split(r"\{\w+\}|[*`\n]", str(both[language]))}
    return {piece for piece in pieces if len(piece) > 9 and " " in piece and piece not in other}


def his_menu(telegram):
    return [str(call["commands"]) for call in telegram.called("setMyCommands") if "chat_id" in str(call.get("scope"))]


def test_after_a_switch_every_command_menu_timer_and_prompt_is_in_the_new_language(satchel, telegram, model, motis):
    satchel.start(ticking).ask("/start")
    commands = re.findall(r"""command["']: ["'](\w+)""", eventually(lambda: his_menu(telegram))[-1])
    assert len(commands) > 25

    def walk(without=()):
        return "\n".join(text for name in commands if name not in without for text in satchel.ask(f"/{name}"))

    english = only_in("en")
    before = walk(without=("invite", "maths"))  # a campaign and a problem keep the language they began in
    assert sum(piece in before for piece in english) > 30
    satchel.ask("/help")
    old_help = telegram.messages[-1]

    assert "Sprache: Deutsch" in choose(satchel, telegram, "Language", "Deutsch").text
    seen = len(telegram.messages)
    assert "Do., 26. Nov." in walk()
    telegram.press(old_help, "School")
    satchel.settle()
    motis.override["geocode"] = lambda request: (500, {})
    satchel.ask("/train Hauptbahnhof")
    model.will("Servus")
    satchel.ask("na du")
    assert "write German" in model.asked[-1]
    told = telegram.count("Morgen-Überblick")
    satchel.clock.skip(days=3)
    telegram.expect("Morgen-Überblick", nth=told + 1)
    eventually(lambda: len(his_menu(telegram)) == 2)
    [edited] = [each for each in telegram.messages if each.id == old_help.id]
    assert "/homework –" in edited.text
    shown = [(each.text, *each.buttons) for each in (edited, *telegram.messages[seen:])]
    after = f"{shown} {[call['commands'] for call in telegram.called('setMyCommands')[-3:]]}"
    assert {piece for piece in english if piece in after} <= {"The Bell of Mistfen"}  # a campaign keeps its name
    assert "Traceback" not in satchel.output


def test_by_saying_so_the_briefing_loses_its_news_and_a_game_comes_alive(satchel, telegram, model, clock):
    with NewsSite(clock) as site, brawlstars.BrawlStars() as brawl:
        satchel.configure(news__feeds=f'["{site.feed}"]', brawlstars__base_url=brawl.url)
        satchel.configure(brawlstars__api_key=brawlstars.KEY).start().ask("/start")
        assert "📰" in satchel.ask("/today")[0] and "/settings" in satchel.ask("/brawl")[0]
        model.will(Call("settings_change", {"setting": "briefing.parts", "remove": ["news"]}).then("stop"))
        [receipt] = satchel.ask("keine nachrichten mehr im briefing")
        assert "Calendar" in receipt and "News" not in receipt
        fetched = len(site.requests)
        assert "📰" not in satchel.ask("/today")[0] and len(site.requests) == fetched
        assert "1." in satchel.ask("/news")[0]
        choose(satchel, telegram, "News sources", "parents")
        assert "/settings" in satchel.ask("/news")[0]

        model.will(Call("settings_change", {"setting": "brawlstars.tag", "to": f"#{brawlstars.TAG}"}).then("stop"))
        assert brawl.player["name"] in satchel.ask(f"mein brawl tag is #{brawlstars.TAG}")[0]
        assert "8,420" in satchel.ask("/brawl")[0] and "Brawl" in satchel.ask("/privacy")[0]
        eventually(lambda: "brawl" in his_menu(telegram)[-1])


def test_his_choices_outlive_a_kill_and_a_restore_until_the_parent_changes_that_setting(satchel, telegram):
    config = satchel.write("config.yaml", written := "# by hand\nquiet_hours:\n  start: '22:30'  # school nights\n")
    satchel.start().ask("/start")
    choose(satchel, telegram, "Quiet from", "21:00", "‹", "Language", "Deutsch")
    satchel.kill()
    assert config.read_text() == written
    assert 'quiet_hours.start: "21:00:00" (configured: "22:30:00")' in satchel.command("doctor")[1]
    assert satchel.command("backup")[0] == 0
    [backup] = (satchel.home / "backups").glob("satchel*")
    satchel.home = satchel.folder / "new"
    satchel.configure(home=satchel.home)
    code, output = satchel.command("restore", str(backup))
    assert code == 0, output
    assert "Ruhe ab: 21:00" in satchel.start().ask("/settings")[-1]

    satchel.stop()
    satchel.configure(quiet_hours__start="20:00").start()
    telegram.expect("„Ruhe ab“ wurde in meiner Einrichtung geändert und ist jetzt: 20:00")
    satchel.stop()
    assert "Ruhe ab: 22:30" in satchel.configure(quiet_hours__start=None).start().ask("/settings")[-1]
    assert telegram.count("Einrichtung geändert") == 1
