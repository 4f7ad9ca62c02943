"""Satchel with no bot token: the app beside the terminal, and the app alone."""

import json
import socket

import pytest

from tests.support.process import ticking
from tests.support.screen import Screen
from tests.support.standins.server import eventually
from tests.support.web_app import secret_in, signed_in, words

pytestmark = pytest.mark.slow

LINK = r"http://\S+/app/#\w{40}"


def on_disk(satchel):
    return b"".join(path.read_bytes() for path in satchel.home.rglob("*") if path.is_file())


def test_a_newcomer_skips_every_step_and_is_in_the_app_beside_the_terminal(satchel):
    with Screen(satchel.without("telegram", "model")) as screen:
        while screen.until(r": \Z|Saved in") != "Saved in":
            screen.type("")
        link = screen.until(LINK)
        with signed_in(satchel, link) as phone:
            screen.until("A device has just signed in")
            assert "p. 42" in words(phone.ask("/homework maths p. 42")[-1])
            assert "p. 42" not in screen.text
            screen.type("/homework")
            screen.until(r"p\. 42")
        assert screen.leave() == 0
    assert secret_in(link).encode() not in on_disk(satchel)


def test_with_the_port_in_use_it_says_so_and_the_chat_goes_on(satchel, web_port):
    satchel.without("telegram").write("config.yaml", "language: de\n")
    with socket.create_server(("127.0.0.1", web_port)), Screen(satchel) as screen:
        screen.until(f"✗ Die App geht nicht, weil ein anderes Programm Port {web_port} belegt.*geht trotzdem")
        screen.type("hallo")
        screen.until("All right")
        assert screen.leave() == 0 and "/app/#" not in screen.text


def test_it_runs_with_the_app_alone_and_gives_a_link_only_when_asked(satchel):
    satchel.without("telegram", "model").launch(ticking)
    eventually(lambda: (satchel.folder / "output").exists() and satchel.output, "the start")
    code, printed = satchel.command("app")
    assert code == 0 and "not running" not in printed and "▀" not in printed
    with signed_in(satchel, printed) as phone:
        stream = phone.follow()
        running = satchel._spawn(["timers", "run", "briefing"], "", "timer", None)
        phone.ack(stream.until("message").cursor)

        def briefing():
            phone.read()
            return not running.is_alive()

        eventually(briefing, "the timer")
        assert running.exitcode == 0, (satchel.folder / "timer").read_text()
        runs = json.loads(satchel.command("timers", "log", "--json")[1])
        assert [run["state"] for run in runs if run["name"] == "briefing"] == ["delivered"]
    code, report = satchel.command("doctor")
    assert code == 0 and "– Telegram: not set up" in report and "✓ App: devices signed in: 1" in report
    assert "`satchel app` prints" in satchel.output and "/app/#" not in satchel.output
    assert satchel.stop() == 0 and secret_in(printed).encode() not in on_disk(satchel)


def test_alone_it_offers_nothing_that_needs_telegram(satchel):
    satchel.without("telegram").launch(ticking)
    eventually(lambda: (satchel.folder / "output").exists() and satchel.output, "the start")
    with signed_in(satchel, satchel.command("app")[1]) as phone:
        hello = phone.ask("hi")[0]
        assert "/profile name" in words(hello) and [each["label"] for [each] in hello["buttons"]] == ["Skip"]
        assert "Which year" in words(phone.ask("/profile name Sam")[-1])
        listed = words(phone.ask("/help")[-1])
        assert "/sos" in listed and "/trusted" not in listed
        settings = words(phone.ask("/settings")[-1])
        assert "Language" in settings and "Reminders go to" not in settings
        assert "/sos" in words(phone.ask("/trusted")[-1])
