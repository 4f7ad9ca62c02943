"""Dice at the table, through the real tools."""

import contextlib
import json

import pytest

from satchel.common.text.rendering import plain_text
from satchel.toolservers.game.dice import audit, awaited, brief, checks, protocol, unexplained
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.night.auto_close import end
from satchel.toolservers.game.party.fight import Fight
from satchel.toolservers.game.party.sheets import Party, Sheet
from tests.support.game_tools import BEN, EVA, OTHER_EVA, TIM, bare_night, master, player
from tests.support.tool_calls import calling

SEED = "5a" * 32
NEVER = 99  # a target that no d20 reaches


class Table:
    def __init__(self, runtime, call):
        self.games, self.campaign, self.night = bare_night(runtime)
        self.call, self.sealed, self._scenes = call, protocol.seal(self.games, self.night), 0
        self.seat()

    def seat(self, conditions=()):
        traits = {"might": 1, "agility": 3, "wits": 2, "heart": 0}
        same = {"hp": 9, "max_hp": 9, "calling": "scout", "traits": traits, "conditions": list(conditions)}
        heroes = {user: Sheet(name=name, user=user, **same) for user, name in [(EVA, "Mira"), (TIM, "Borin")]}
        self.games.state.write(self.campaign, Party(sheets=heroes))

    def fight(self, round, turn=0):
        self.games.state.write(self.campaign, Fight(number=1, order=["Mira", "Borin"], round=round, turn=turn))

    def narrate(self, scenes):
        with self.games.runtime.db.transaction():
            for _ in range(scenes):
                self._scenes += 1
                self.games.chronicle.add(self.night, f"scene {self._scenes}", "narration", "It rains.")

    @property
    def rolls(self):
        return protocol.rolls(self.games, self.night)

    async def roll(self, words="", user=EVA):
        return await self.call("roll", player(user), words=words)

    async def ask(self, purpose="climb the wall", **others):
        arguments = {"who": "Mira", "purpose": purpose, "trait": "agility", "target": 12} | others
        return await self.call("ask_roll", master(EVA, TIM), **arguments)

    async def press(self, asked, user=EVA):
        return await self.call(**asked.button("🎲", player(user, "button")))


@pytest.fixture
def table(runtime, monkeypatch):
    monkeypatch.setattr(protocol.secrets, "token_hex", lambda size: SEED)

    @contextlib.asynccontextmanager
    async def opened():
        async with calling(runtime, "game") as call:
            yield Table(runtime, call)

    return opened


async def test_a_called_roll_is_announced_rolled_once_by_its_player_and_cues_the_game_master(table):
    async with table() as t:
        asked = await t.ask()
        assert asked.text == "🎲 Mira, your roll: climb the wall\nAgility · 1d20+3 · needs 12 or more"
        assert asked.outcome.card.buttons[0][0].only_for == EVA
        assert "has yet to roll" in (await t.ask("juggle")).outcome.text
        assert "Mira has yet to roll" in brief.brief(t.games, t.night, "turn")
        assert (await t.press(asked, OTHER_EVA)).text == "That roll is for Mira."
        assert t.rolls == []

        version = t.games.campaigns.get(t.campaign.id).version
        shown = await t.press(asked)
        assert "made already" in (await t.press(asked)).text
        [roll] = t.rolls
        assert (roll.user, roll.target, roll.total) == (EVA, 12, roll.faces[0][0] + 3)
        assert f"[{roll.faces[0][0]}] + 3 = {roll.total} {'✅' if roll.total >= 12 else '❌'}" in shown.text
        assert f'Mira rolled {roll.total} against 12 for "climb the wall"' in shown.outcome.card.cue
        assert [entry.kind for entry in t.games.chronicle.of_night(t.night)] == ["roll"]
        assert t.games.campaigns.get(t.campaign.id).version > version
        assert brief.brief(t.games, t.night, "next turn") == ""


async def test_what_a_player_types(table):
    async with table() as t:
        for words, user, expected in [
            ("luck", BEN, ("Ben", "1d20", "luck")),
            ("1d20+2 climb the wall", OTHER_EVA, ("Eva", "1d20+2", "climb the wall")),
            ("agility jump", EVA, ("Mira", "1d20+3", "jump")),
            ("Stärke+2 mit Vorteil Tür eintreten", TIM, ("Borin", "2d20kh1+3", "Tür eintreten")),
            ("1d20+agility", EVA, ("Mira", "1d20+3", "Agility")),
            ("W20 Geschick, klettern", EVA, ("Mira", "1d20+3", "klettern")),
            ("auf Verstand", EVA, ("Mira", "1d20+2", "Wits")),
            ("agility 1d20+3", EVA, ("Mira", "1d20+3", "Agility")),
            ("stab the heart", EVA, ("Mira", "1d20", "stab the heart")),
            ("2W6 **<b>[x](y)", EVA, ("Mira", "2d6", "**<b>[x](y)")),
        ]:
            shown, roll = await t.roll(words, user), t.rolls[-1]
            assert (roll.who, roll.dice, roll.purpose, roll.user) == (*expected, user)
            assert roll.purpose in shown.text
            assert roll.purpose in shown.outcome.card.cue
        assert "~~" in (await t.roll("4d6kh3 stats")).outcome.card.text

        for words, answer in [("999999d999999", "up to 100 dice"), ("x" * 4000, "too long"), ("wits", "/join")]:
            shown = await t.roll(words, BEN)
            assert shown.status == "failed" and answer in shown.text
        assert len(t.rolls) == len(t.games.chronicle.of_night(t.night)) == 11


async def test_roll_answers_the_open_call_with_its_announced_dice(table):
    async with table() as t:
        for words in ["", "d20", "agility", "1d20+19 advantage climbing walls", "geschick hoch", "d20+3 go up"]:
            await t.ask(target=1)
            await t.roll("1d6 luck")
            await t.roll(f"{words} too", TIM)
            await t.roll(words)
            assert [roll.target for roll in t.rolls[-3:]] == [None, None, 1]
            assert t.rolls[-1].dice == "1d20+3"


async def test_the_same_update_rolls_once(table):
    async with table() as t:
        caller = player(EVA)
        first, again = [await t.call("roll", caller, words="10d20 luck") for _ in range(2)]
        assert first.outcome.card == again.outcome.card
        assert len(t.rolls) == 1


async def test_a_failure_stands(table):
    async with table() as t:
        await t.press(await t.ask(target=NEVER))
        for again in [
            await t.ask(),
            await t.ask("try climbing that wall again", trait="might", reaction=True),
            await t.ask("scale the wall"),
            await t.ask(trait=None, target=None, dice="1d20"),
        ]:
            assert again.status == "invalid" and "that stands" in again.outcome.text
        for_her = await t.call("master_roll", master(), who="mira", purpose="climb", dice="1d20", target=5)
        assert "rolled by the player" in for_her.outcome.text
        assert (await t.call("roll", master(EVA))).status == "invalid"
        assert "does not count" in (await t.roll("climb the wall")).outcome.card.cue
        assert (await t.ask(who="Borin")).status == "ok"
        assert (await t.press(await t.ask("find another way in", target=1))).status == "ok"
        t.narrate(checks.STANDS_FOR)
        assert (await t.ask()).status == "invalid"
        t.narrate(1)
        assert (await t.ask()).status == "ok"


async def test_the_game_master_rolls_in_the_open_and_not_twice(table):
    async with table() as t:
        sneak = {"who": "Goblin", "purpose": "sneak up", "dice": "1W20 + 1", "target": NEVER}
        shown = await t.call("master_roll", master(), **sneak)
        assert shown.text.startswith("🎲 #1 Goblin · sneak up\n1d20+1 · needs 99 or more\n")
        assert shown.data == {"number": 1, "total": t.rolls[0].total, "success": False}
        assert (await t.call("master_roll", master(), **sneak)).status == "invalid"
        assert (await t.call("master_roll", master(), purpose="rain", dice="lots")).status == "invalid"
        assert len(t.rolls) == 1


async def test_a_fight_gives_one_check_a_turn_and_a_new_chance_each_round(table):
    async with table() as t:
        t.fight(round=1)
        assert (await t.ask("hit the goblin", who="Borin")).status == "failed"
        await t.press(await t.ask("hit the goblin", target=NEVER))
        assert "this turn's check" in (await t.ask("kick over a barrel")).outcome.text
        assert (await t.ask("dodge", who="Borin", reaction=True)).status == "ok"
        t.fight(round=2)
        assert (skipped := await t.ask("hit the goblin")).status == "ok"
        t.fight(round=3)
        assert (await t.ask("hit the goblin")).status == "ok"
        assert (await t.press(skipped)).status == "failed"


async def test_conditions_change_the_dice(table):
    async with table() as t:
        for conditions, edge, dice in [
            (["stuck"], None, "2d20kl1+3"),
            (["stuck"], "advantage", "1d20+3"),
            (["dazed"], None, "1d20+3"),
            (["inspired"], None, "2d20kh1+3"),
        ]:
            t.seat(conditions)
            await t.press(await t.ask(target=1, edge=edge))
            assert t.rolls[-1].dice == dice
        assert t.games.state.read(t.campaign, Party).sheets[EVA].conditions == []


async def test_a_call_lapses_when_the_story_has_moved_on(table):
    async with table() as t:
        old = await t.ask()
        t.narrate(awaited.PATIENCE + 1)
        new = await t.ask("swim")
        assert (await t.press(old)).status == "failed"
        assert (await t.press(new)).status == "ok"


async def test_the_seed_is_secret_until_the_end_and_then_proves_the_night(table, runtime):
    async with table() as t:
        asked = await t.ask('Tür "öffnen" \\ 🐉', target=NEVER)
        shown = [asked, await t.press(asked), await t.roll("3d6! fire"), listed := await t.call("rolls", player(BEN))]
        early = (runtime.home / listed.outcome.card.file.path).read_text()
        assert "❌" in listed.text and "#2 Mira, fire: 3d6!" in listed.text
        assert SEED not in t.sealed + early + "".join(each.outcome.model_dump_json() for each in shown)
        assert '"user"' not in early
        assert audit.verify(early).fault == "unrevealed"
        assert protocol.seal(Games(runtime), t.night) == t.sealed

        t.narrate(3)
        card = protocol.reveal(t.games, t.night)
        text = (runtime.home / card.file.path).read_text()
        verdict = audit.verify(text)
        assert (verdict.fault, verdict.rolls) == (None, 2)
        assert verdict.commitment in t.sealed and verdict.last in card.text
        assert json.loads(text.splitlines()[-1])["seed"] == SEED
        assert "Rolls: 2 · Scenes: 3" in plain_text(card.text)

        assert "packed away" in (await t.roll()).text
        t.games.campaigns.end_night(t.night)
        assert "No game is running" in (await t.roll()).text
        assert (runtime.home / (await t.call("rolls", player(BEN))).outcome.card.file.path).read_text() == text


def test_each_night_has_its_own_seed(runtime):
    games, campaign, first = bare_night(runtime)
    assert protocol.seal(games, first) != protocol.seal(games, games.campaigns.open_night(campaign))


async def test_a_long_stretch_gets_one_nudge_which_rests_for_three_days(table, clock):
    async with table() as t:
        t.narrate(brief.LONG_STRETCH - 1)
        assert brief.brief(t.games, t.night, "a") == brief.hint(t.games, t.night) == ""
        t.narrate(1)
        assert "10 scenes" in brief.brief(t.games, t.night, "b")
        assert "10 scenes" in brief.brief(t.games, t.night, "b")
        clock.skip(hours=71)
        assert brief.brief(t.games, t.night, "c") == ""
        assert "10 scenes" in brief.hint(t.games, t.night)
        clock.skip(hours=2)
        assert "10 scenes" in brief.brief(t.games, t.night, "d")
        await t.roll("luck")
        assert brief.hint(t.games, t.night) == ""


async def test_dice_without_a_purpose_wait_for_it(table, clock):
    async with table() as t:
        assert "what is the 1d17+2 for?" in (await t.roll("1d17 +2")).text
        assert "what is the 1d17+2 for?" in (await t.roll()).text
        await t.roll("swim", TIM)
        assert "not sure" in (await t.roll("jump 2")).text
        await t.roll("jump")
        await t.roll("sing")
        await t.call(**(await t.roll("2d6")).button("Rather not", player(EVA, "button")))
        await t.roll("dance")
        await t.roll("3d6")
        clock.skip(seconds=unexplained.WAIT_SECONDS + 1)
        await t.roll("hide")
        assert [roll.purpose for roll in t.rolls] == ["swim", "jump", "sing", "dance", "hide"]
        assert [roll.dice for roll in t.rolls] == ["1d20", "1d17+2", "1d20", "1d20", "1d20"]


async def test_he_is_told_when_the_called_dice_count_and_not_his(table):
    async with table() as t:
        for words, told in [("", False), ("d20", False), ("d20 +3", False), ("adv", True), ("climb the wall +5", True)]:
            await t.ask(target=1)
            assert ("and not your" in (await t.roll(words)).text) == told


async def test_a_called_roll_is_only_ever_dropped_on_the_record(table, runtime):
    async with table() as t:
        t.seat(["inspired"])
        asked = await t.ask()
        assert "is for Mira" in (await t.call(**asked.button("Rather not", player(TIM, "button")))).text
        shown = [await t.call(**asked.button("Rather not", player(EVA, "button")))]
        assert "no longer tries" in shown[0].outcome.card.cue and (await t.press(asked)).status == "failed"
        assert t.games.state.read(t.campaign, Party).sheets[EVA].conditions == ["inspired"]
        await t.ask("swim")
        shown.append(await t.call("withdraw_roll", master(), who="Mira"))
        await t.ask("sing")
        t.narrate(awaited.PATIENCE + 1)
        shown.append(await t.ask("dance"))
        await t.press(shown[-1])
        assert (await t.call("withdraw_roll", master(), who="Mira")).status == "invalid"
        assert len((await t.ask("dodge", reaction=True)).outcome.card.buttons[0]) == 1
        ended = end(t.games, t.campaign, t.night)

        purposes = ["climb the wall", "swim", "sing", "dodge"]
        in_chat = [*(each.text for each in shown), plain_text(ended.text)]
        in_chronicle = [entry.text for entry in t.games.chronicle.of_night(t.night) if "↩" in entry.text]
        for purpose, *told in zip(purposes, in_chat, in_chronicle, strict=True):
            assert all("↩" in each and purpose in each for each in told)
        text = protocol.export(t.games, t.night)
        by = [json.loads(line).get("withdrawn") for line in text.splitlines()[1:-1]]
        assert by == ["player", "master", "lapsed", None, "lapsed"] and audit.verify(text).fault is None
        assert audit.verify(text.replace('"master"', '"player"')).at == 2
        assert "#2 ↩️ The game master withdraws" in (await t.call("rolls", player(BEN))).text


async def test_a_night_opened_with_the_first_format_still_verifies_after_a_withdrawal(table, runtime):
    async with table() as t:
        runtime.db.run("UPDATE dice_nights SET opening = json_set(opening, '$.version', 1)")
        await t.ask()
        assert "withdraws" in (await t.call("withdraw_roll", master(), who="Mira")).text
        await t.roll("luck")
        protocol.reveal(t.games, t.night)
        assert audit.verify(protocol.export(t.games, t.night)).fault is None
