"""Memory inside the conversation: recall, drawing facts, and searching and erasing the chat."""

from satchel.common.calls import Caller
from tests.tools import calling

MARKER = "zebrakobold"
SECRET = f'My "Spind" code is {MARKER}, für Größe 7'


def files_with(home, marker=MARKER):
    return [path.name for path in home.rglob("*") if path.is_file() and marker.encode() in path.read_bytes().lower()]


async def erase(runtime, lines=(), texts=()):
    async with calling(runtime, "chat") as call:
        return await call("erase", Caller(via="timer"), lines=list(lines), texts=list(texts))


async def test_erasing_beside_the_running_bot_leaves_no_byte_and_keeps_the_rest(bot, runtime, model, telegram):
    model.will(f"{MARKER.title()}, got it.", "Nice.", f"It was: {SECRET.upper()}!")
    first = telegram.send(f"psst, {MARKER} opens my locker")
    bot.settle()
    bot.ask("I like trains")
    bot.ask("What was it?")
    [(key,)] = bot.query("SELECT key FROM history WHERE text LIKE 'psst%'")
    for _ in range(2):
        assert (await erase(runtime, [key], [SECRET])).status == "ok"
    assert not files_with(bot.home)
    telegram.pending.append(first)
    assert bot.ask("Still there?") == ["All right."]
    assert len(model.asked) == 4 and "I like trains" in model.asked[-1] and "Nice." in model.asked[-1]
