"""Heroes, items, fights and undo, through the real tools."""

import contextlib
from pathlib import Path

import pytest

from satchel.toolservers.game.dice import protocol
from satchel.toolservers.game.games import Games
from satchel.toolservers.game.party import fight, sheets
from satchel.toolservers.game.party.callings import CALLINGS
from satchel.toolservers.game.party.rules import name_of
from tests.support.game_tools import BEN, EVA, OTHER_EVA, TIM, bare_night, master, player
from tests.support.tool_calls import calling

GOBLINS = [{"name": "Goblin", "hp": 4, "agility": 2}, {"name": "Goblin", "hp": 4}]


class Table:
    def __init__(self, runtime, call):
        self.call = call
        self.games, self.campaign, self.night = bare_night(runtime)

    def hero(self, user):
        return sheets.of_user(self.games, self.campaign, user)

    @property
    def fight(self):
        return fight.current(self.games, self.campaign)

    async def seat(self, **users):
        for name, user in users.items():
            await self.call("join", player(user), name=name)

    async def update(self, who, **change):
        return await self.call("update", master(), changes=[{"who": who, **change}])

    async def press(self, shown, label, user):
        return await self.call(**shown.button(label, player(user, "button")))


@contextlib.asynccontextmanager
async def table(runtime, **users):
    async with calling(runtime, "game") as call:
        seated = Table(runtime, call)
        await seated.seat(**users)
        yield seated


async def test_joining_seats_at_once_and_buttons_shape_the_hero_until_play_touches_it(runtime):
    async with table(runtime) as t:
        card = await t.call("join", player(EVA), name="  Mira  ")
        assert "Mira · Warrior" in card.text
        assert {(each.only_for, each.in_place) for row in card.outcome.card.buttons for each in row} == {(EVA, True)}
        card = await t.press(await t.press(card, "Mage", EVA), "Agility", EVA)
        assert t.hero(EVA).traits == {"might": 0, "agility": 3, "wits": 1, "heart": 2}
        assert [entry.text for entry in t.games.chronicle.of_night(t.night)] == ["Mira (Mage) joins the party."]

        await t.update("mira", hp=-3, item="Healing potion", count=-1)
        before = t.hero(EVA)
        assert "already in the story" in (await t.press(card, "Warrior", EVA)).text
        assert "already in" in (await t.call("join", player(EVA))).text
        await t.call("leave", player(EVA))
        assert "Mira is back" in (await t.call("join_table", player(EVA, "button"))).text
        assert t.hero(EVA) == before


async def test_a_check_settles_the_traits_and_a_roll_for_fun_does_not(runtime):
    async with table(runtime) as t:
        protocol.seal(t.games, t.night)
        card = await t.call("join", player(EVA), name="Mira")
        assert (await t.call("roll", player(EVA))).status == "ok"
        assert (await t.press(card, "Wits", EVA)).status == "ok"
        asked = await t.call("ask_roll", master(EVA), who="Mira", purpose="read the runes", trait="wits", target=12)
        await t.press(asked, "Roll for", EVA)
        assert "already in the story" in (await t.press(card, "Might", EVA)).text


async def test_names_are_short_unique_and_stay_text(runtime):
    async with table(runtime, Jörg=TIM) as t:
        for name, cause in [("x" * 4000, "too long"), ("JORG", "already"), ("\u200b ✨", "letter")]:
            refused = await t.call("join", player(BEN), name=name)
            assert (refused.status, cause in refused.text, len(refused.text) < 80) == ("failed", True, True)
        assert t.hero(BEN) is None
        await t.call("join", player(BEN), name="**[a](b)**\n<i>\u202e")
        assert (await t.call("sheet", player(BEN))).text.startswith("**[a](b)** <i> · Scout")
        await t.update("**[a](b)** <i>", hp=-1)
        assert "takes back: **[a](b)** <i> −1 HP" in (await t.call("undo", player(TIM))).text
        assert "There are: Jörg, **" in (await t.call("sheet", player(BEN), name="y" * 4000)).text


async def test_nobody_spends_for_another_whatever_they_are_called(runtime):
    async with table(runtime) as t:
        await t.call("join", player(EVA))
        await t.call("join_table", player(OTHER_EVA, "button"))
        assert (await t.call("give_item", master(OTHER_EVA), hero="Eva", item="Sword", to="Eva 2")).status == "invalid"
        given = await t.call("give_item", master(EVA, OTHER_EVA), hero="Eva", item="sword", to="Eva 2")
        assert given.text == "Eva gives Eva 2: Sword."
        renamed = await t.call("sheet", player(OTHER_EVA).model_copy(update={"name": "Zoe"}))
        assert (renamed.data["name"], "Sword" in renamed.text, "Sword" in t.hero(EVA).items) == ("Eva 2", True, False)
        assert not (await t.call("sheet", player(OTHER_EVA), name="Eva")).outcome.card.buttons


async def test_the_only_potion_is_drunk_once_also_after_a_restart(runtime):
    async with table(runtime, Mira=EVA) as t:
        sheet = await t.call("sheet", player(EVA))
        assert "isn't hurt" in (await t.press(sheet, "Drink", EVA)).text
        await t.update("Mira", hp=-13)
        press = sheet.button("Drink", player(EVA, "button"))
        drunk, repeated = await t.call(**press), await t.call(**press)
        assert drunk.text.startswith("Mira drinks a healing potion. Mira +6 HP (7/14).")
        assert repeated.text == drunk.text
        assert "has drunk" in drunk.outcome.card.cue
    async with calling(runtime, "game") as call:
        again = await call("use_item", master(EVA), hero="Mira", item="Heiltrank")
        assert (again.status, again.text) == ("failed", "Mira has no healing potion left.")
        assert "Sword" in (await call(**sheet.button("Sword", player(EVA, "button")))).outcome.card.cue
    assert (t.hero(EVA).hp, t.hero(EVA).items) == (7, {"Sword": 1, "Shield": 1})


async def test_one_impossible_change_refuses_the_whole_call(runtime):
    async with table(runtime, Mira=EVA) as t:
        await t.update("Mira", item="Gold", count=5)
        before = t.hero(EVA)
        for wrong, cause in [
            ({"who": "Mira", "item": "gold", "count": -6}, "only has 5 × Gold"),
            ({"who": "Mira", "item": "Gold", "count": 10**9}, "can't carry"),
            ({"who": "Mira", "item": "Crown", "count": -1}, "doesn't have that"),
            ({"who": "Mira", "add": "dead"}, "poisoned"),
            ({"who": "Mira", "damage": 3}, "damage"),
            ({"who": "Nobody", "hp": -1}, "['Mira']"),
        ]:
            refused = await t.call("update", master(EVA), changes=[{"who": "Mira", "hp": -2}, wrong])
            assert (cause in refused.outcome.text, t.hero(EVA)) == (True, before)


async def test_undo_is_visible_and_unseats_nobody(runtime):
    async with table(runtime, Mira=EVA) as t:
        await t.update("Mira", hp=-4, add="poisoned")
        assert "/join" in (await t.call("undo", player(BEN))).text
        undone = await t.call("undo", player(EVA))
        assert undone.text == "↩️ Mira takes back: Mira −4 HP (10/14). Mira is poisoned. (Rolls stand.)"
        assert t.games.chronicle.of_night(t.night)[-1].text == undone.text
        await t.update("Mira", hp=-1)
        await t.seat(Zed=BEN)
        assert (await t.call("undo", master())).status == "failed"
        assert (t.hero(EVA).hp, t.hero(BEN).name) == (13, "Zed")


async def test_a_full_table_has_room_again_when_someone_sits_out(runtime):
    async with table(runtime, Mira=EVA) as t:
        for user in range(5):
            await t.call("join", player(BEN).model_copy(update={"user": 600 + user, "name": "🙂"}))
        assert {sheet.calling for sheet in sheets.heroes(t.games, t.campaign)} == set(CALLINGS)
        assert "All 6 seats" in (await t.call("join", player(BEN))).text
        assert "someone else's" in (await t.call("leave", player(EVA), name="Hero 2")).text
        await t.call("leave", player(EVA))
        assert (await t.call("join", player(BEN))).status == "ok"
        assert "All 6 seats" in (await t.call("join", player(EVA))).text


@pytest.mark.parametrize(("language", "check"), [("en", "d20 + a trait"), ("de", "W20 + Eigenschaft")])
async def test_the_rules_and_the_first_rulings_fit_one_message(runtime, language, check):
    runtime.settings = runtime.settings.model_copy(update={"language": language})
    async with table(runtime) as t:
        text = (await t.call("rules", player(EVA))).text
    assert (check in text, "§2" in text, len(text) < 3000) == (True, True, True)


async def test_the_manual_gives_the_callings_as_they_are(runtime):
    games, manual = Games(runtime), (Path(__file__).parents[3] / "docs/reference/rules.md").read_text()
    for each, start in CALLINGS.items():
        cells = [name_of(games, each), str(start.hp), *(f"{bonus:+}" for bonus in start.traits.values())]
        cells.append(name_of(games, start.knack))
        assert " | ".join(cells) in manual


async def test_an_item_is_the_same_in_the_singular_and_a_small_potion_heals(runtime):
    async with table(runtime, Mira=EVA) as t:
        await t.update("Mira", item="Goldmünzen", count=10, hp=-7)
        await t.update("Mira", item="Goldmünze")
        await t.call("use_item", master(EVA), hero="Mira", item="Gold", count=2)
        await t.update("Mira", item="Kleiner Heiltrank")
        await t.call("use_item", master(EVA), hero="Mira", item="Kleiner Heiltrank")
        assert t.hero(EVA).items["Goldmünzen"] == 9 and t.hero(EVA).hp == t.hero(EVA).max_hp - 1
