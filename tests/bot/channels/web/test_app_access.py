"""Only he gets in."""

import re
import socket
import zipfile
from contextlib import ExitStack, suppress
from pathlib import Path

import httpx2
import pytest

from satchel.bot.channels.web.devices import LINK_SECONDS
from satchel.bot.channels.web.guard import COOKIE
from satchel.bot.channels.web.reading import MAX_STREAMS
from satchel.bot.web.server import MAX_CONNECTIONS
from tests.support.standins.model import Call
from tests.support.standins.server import PATIENCE, eventually
from tests.support.table_seat import link_in, seat_routes, seated, text_of
from tests.support.web_app import Phone, new_link, routes_of, secret_in, signed_in, words

pytestmark = pytest.mark.slow

ENTRANCES = {"sign-in", "mini-app"}  # they ask for a proof of their own in place of a session
PRIVATE = "my-locker-is-4711"
WHISPERED = "I pocket the acorn"
ANOTHER = {"name": "Elsewhere", "premise": "Another world."}
STRANGER, GROUP = 99, -900


def refused(response, *statuses):
    nothing_else = response.request.method == "HEAD" or set(response.json()) == {"error"}
    return response.status_code in statuses and nothing_else and "set-cookie" not in response.headers


async def test_no_route_gives_anything_to_anyone_else(satchel, runtime):
    with signed_in(satchel.start()) as his, signed_in(satchel) as former, Phone(satchel) as stranger:
        his.ask(PRIVATE, file=his.upload("notes.txt", PRIVATE.encode()))
        token = former.token
        former.post("sign-out")
        before, body = his.start(), {"id": "from-outside", "text": "hi", "cursor": 0, "secret": token}
        walked = routes_of(runtime)
        assert PRIVATE in str(before) and len(walked) >= 10
        foreign = [{"Origin": origin} for origin in ("https://example.org", "null", "http://127.0.0.1:1")]
        foreign += [{"Sec-Fetch-Site": "same-site"}, {"Host": "example.org", "Origin": "http://example.org"}]
        for method, path in walked:
            statuses = (400, 401, 403) if path in ENTRANCES else (401,)
            for cookie in ("", f"{COOKIE}=", f"{COOKIE}=guessed", f"{COOKIE}={token}"):
                assert refused(stranger.http.request(method, path, json=body, headers={"Cookie": cookie}), *statuses), (
                    path
                )
            for headers in foreign:
                assert refused(his.http.request(method, path, json=body, headers=headers), 403, 421), (path, headers)
            if method == "POST":
                del (request := his.http.build_request(method, path, json=body)).headers["Origin"]
                assert refused(his.http.send(request), 403), path
        for path in ("", "index.html", "service-worker.js", "..%2F..%2Fsatchel.db", "app.texts.yaml", "uploads"):
            assert PRIVATE not in stranger.get(path).text and stranger.get(path).text == his.get(path).text
        assert his.start() == before


async def test_a_seat_opens_its_own_table_and_nothing_else(satchel, runtime, model):
    with signed_in(satchel.configure(game__gather_seconds=0).start()) as his, ExitStack() as players:

        def invite(name):
            return players.enter_context(seated(satchel, link_in(text_of(his.ask(f"/invite {name}")))))

        his.ask(PRIVATE)
        mia, friend, revoked = invite("Mia"), invite("Jo"), invite("Rex")
        his.press(his.ask("/invite")[-1], "Open the night")
        his.press(his.ask("/invite")[-1], "Revoke: Rex")
        watching = re.search(r"http://\S+/table/[\w-]+/", mia.say("/join") and mia.say("/table"))[0]
        model.will("Only you know.")
        mia.say(WHISPERED, whisper=True)
        mia.say("/map")
        picture = next(each["id"] for each in mia.read() if each["file"])
        model.will(Call("load_skill", {"name": "world-building"}), Call("world_new_campaign", ANOTHER), "Done.")
        his.ask("start a new campaign")
        outsider = invite("Mia")
        assert outsider.start()["name"] == ANOTHER["name"] != mia.start()["name"]
        assert mia.get(f"files/{picture}").is_success and outsider.get(f"files/{picture}").status_code == 404
        assert WHISPERED in str(mia.read()) and WHISPERED not in str([friend.read(), outsider.read()])
        outsider.say(button=mia.button("Join"))
        outsider.say("/game " + mia.start()["name"])

        before, stranger = (his.start(), mia.start()), players.enter_context(Phone(satchel))
        assert "Mia" not in outsider.get("dice/1").text and satchel.query("SELECT count(*) FROM nights") == [(1,)]
        others = [friend.secret, outsider.secret, revoked.secret, watching.split("/")[-2], his.token, ""]

        def tried(method, url, secret):
            body = {"id": "from-outside", "text": "hi", "cursor": 0, "secret": secret}
            return stranger.http.request(method, url, json=body, headers={"Cookie": f"{COOKIE}={secret}"})

        for method, path in routes_of(runtime):
            for secret in (mia.secret, *others[:4]):
                assert refused(tried(method, path, secret), 400, 401, 403, 429), path
        walked = seat_routes(runtime)
        assert len(walked) >= 10
        for method, route in walked:
            path = route.format({"maps/{}": "grid", "files/{}": picture}.get(route, 1))
            for secret in others:
                assert refused(tried(method, f"{mia.http.base_url}{path}", secret), 401, 403), path
            assert refused(tried(method, f"{revoked.http.base_url}{path}", revoked.secret), 401, 403), path
            assert refused(mia.http.request(method, path, json={}, headers={"Origin": "null"}), 403), path
            if route not in ("events", "maps/{}", "dice/{}"):  # which the link for watching has too
                assert tried(method, watching + path, mia.secret).status_code in (404, 405), path
        with stranger.http.stream("GET", watching + "events") as stream:
            assert next(stream.iter_text()).count("event: ") == 1, "the board, and no messages"
        assert stranger.get(str(mia.http.base_url)).text == stranger.get("../table/seat/none/").text
        assert (his.start(), mia.start()) == before


def test_a_link_works_once_and_its_secret_is_kept_nowhere(satchel, telegram, model, clock):
    satchel.start().ask("/start")
    with pytest.raises(ConnectionRefusedError):  # nothing listens until he asks
        socket.create_connection(("127.0.0.1", int(satchel.environment["SATCHEL_WEB__PORT"])))
    telegram.send("/app", chat=GROUP), telegram.send("/app", user=STRANGER)
    [card] = satchel.ask("/app")
    assert "only opens on the computer" in card and "/app/#" not in str(
        telegram.texts(GROUP) + telegram.texts(STRANGER)
    )
    secret = secret_in(card)
    satchel.ask(f"what is {card.splitlines()[1]} for?")
    satchel.ask("and this?", reply_to_message=telegram.envelope(text=card))
    satchel.ask(card, forward_origin={"type": "hidden_user", "sender_user_name": "Satchel", "date": 1})

    with Phone(satchel) as phone, Phone(satchel) as other:
        assert phone.get("").is_success  # as a preview does
        assert [other.post("sign-in", secret=str(guess)).status_code for guess in range(22)][19:] == [403, 429, 429]
        cookie = phone.post("sign-in", secret=secret).headers["set-cookie"]
        assert all(each in cookie for each in ("HttpOnly", "Path=/app/", "SameSite=strict")) and "Secure" not in cookie
        assert not other.post("sign-in", secret=secret).is_success
        told = telegram.expect("has just signed in to the app: iPhone, Safari")

        late = secret_in(satchel.ask("/app")[-1])
        clock.skip(seconds=LINK_SECONDS + 1)
        assert not other.post("sign-in", secret=late).is_success
        way_back = secret_in(words(phone.ask("/app")[-1]))

        backup = Path(satchel.command("backup")[1].splitlines()[-1])
        with zipfile.ZipFile(backup) as archive:
            stored = [archive.read(name) for name in archive.namelist()]
        stored += [path.read_bytes() for path in satchel.folder.rglob("*") if path.is_file()]
        stored += [request.body for request in model.requests]
        assert len(model.asked) == 3
        assert not any(each.encode() in data for each in (secret, late, way_back, phone.token) for data in stored)

        stream = phone.follow()
        telegram.press(told, "Sign out")
        assert stream.until("gone") and stream.ended.wait(PATIENCE)
        assert phone.get("start").status_code == 401 and not other.post("sign-in", secret=way_back).is_success

        satchel.stop()
        code, said = satchel.command("restore", "--yes", str(backup))
        assert code == 0 and "devices are signed out" in said
        new_link(satchel.start())
        assert phone.get("start").status_code == 401


def test_behind_a_proxy_and_within_limits(satchel):
    satchel.configure(web__public_url="https://home.example/satchel").start()
    with signed_in(satchel) as phone, Phone(satchel) as far, ExitStack() as crowd:
        card = words(phone.ask("/app")[-1])
        assert "https://home.example/satchel/app/#" in card and "only opens" not in card and "1. iPhone" in card
        far.http.headers.update({"Host": "home.example", "Origin": "https://home.example"})
        cookie = far.post("sign-in", secret=secret_in(card)).headers["set-cookie"]
        assert "Secure" in cookie and "Path=/satchel/app/" in cookie
        assert sorted(each["current"] for each in phone.get("devices").json()["devices"]) == [False, True]

        assert phone.send("x" * 16_001).status_code == phone.send("x" * 300_000).status_code == 413
        assert phone.http.post("upload", content=iter([bytes(1_000_000)] * 21)).status_code == 413
        assert phone.http.post("upload", content=b"").status_code == phone.send(" ").status_code == 400
        assert phone.send("hi", id="a:b:c:d:e").status_code == phone.send(file="../satchel.db").status_code == 400
        assert phone.send(location={"latitude": 91, "longitude": 0}).status_code == 400
        assert phone.http.post("send", content=b"[" * 100_000).status_code == 400
        assert phone.get("messages", before="9" * 30).status_code == 400
        assert phone.send(file=f"{'0' * 32}-gone.pdf").status_code == 410
        assert 429 in {phone.http.post("upload", content=b"").status_code for _ in range(41)}

        oldest, *others = [phone.follow() for _ in range(MAX_STREAMS + 1)]
        assert oldest.ended.wait(PATIENCE)
        address = "127.0.0.1", phone.http.base_url.port
        for _ in range(MAX_CONNECTIONS):
            crowd.enter_context(socket.create_connection(address)).sendall(b"POST /app/sign-in HTTP/1.1\r\n")

        def gets_in():
            with suppress(httpx2.TransportError):  # a new connection may be closed along with the crowd's
                return phone.get("start").is_success

        eventually(gets_in)
        assert not any(each.ended.is_set() for each in others)
