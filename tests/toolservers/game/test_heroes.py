"""Heroes of their own: callings, abilities, levels and item bonuses, through the real tools."""

import contextlib
import json
import random
from typing import get_args

import pytest

from satchel.common.text.rendering import MAX_PART
from satchel.toolservers.game.dice import protocol
from satchel.toolservers.game.dice.notation import parse
from satchel.toolservers.game.party import bounds, growth
from satchel.toolservers.game.party.callings import CALLINGS
from satchel.toolservers.game.party.rules import LEVELS, TRAITS
from satchel.toolservers.game.party.sheets import Choice, Party, Sheet
from tests.support.game_fight import arena
from tests.support.game_tools import BEN, EVA, TIM, master, player
from tests.support.tool_calls import calling
from tests.toolservers.game.test_party import table

RIDER = {"calling": "drachenreiter", "best": "heart", "knack": "reiten", "ability": "Feueratem", "does": "blast"}
MONK = {"name": "Monk", "traits": {"agility": 3}, "knack": "climbing", "ability": "Palm", "does": "dazed"}


@contextlib.asynccontextmanager
async def playing(runtime, **users):
    """Mira is a warrior, and Knut a scout."""
    async with table(runtime, **(users or {"Mira": EVA, "Knut": BEN})) as t:
        protocol.seal(t.games, t.night)
        yield t


async def finish(t, quest):
    await t.call("file_quest", master(), title=quest, status="open")
    return await t.call("file_quest", master(), title=quest, status="done")


async def play_a_night(t, rolls=6):
    await t.call("open_night", player(TIM))
    for _ in range(rolls):
        await t.call("roll", player(EVA), words="d20 luck")
    return await t.call("end_night", player(TIM))


def labels(shown):
    return {button.label: button.only_for for row in shown.outcome.card.buttons for button in row}


async def test_a_players_own_calling_holds_once_he_presses_and_nobody_can_wish_for_another(runtime):
    async with playing(runtime) as t:
        before = t.hero(EVA)
        assert (await t.call("propose_hero", master(BEN), hero="Mira", **RIDER)).status == "invalid"
        assert (await t.call("propose_hero", master(EVA), hero="Mira", calling="Ninja")).status == "invalid"
        card = await t.call("propose_hero", master(EVA), hero="Mira", look="rote *Schuppen*", **RIDER)
        assert "Feueratem (1× a fight): attack with Heart, 1d6 damage to up to 3 foes" in card.text
        assert (t.hero(EVA), list(labels(card).values())) == (before, [EVA])
        await t.press(card, "That’s me", EVA)
        sheet = (await t.call("sheet", player(BEN), name="Mira")).text
        assert "Mira · Drachenreiter · Level 1" in sheet and "Rote *Schuppen*" in sheet and "Heart +3" in sheet


async def test_a_new_hero_starts_with_the_weapon_of_his_wish_and_one_in_the_story_gets_none(runtime):
    async with playing(runtime) as t:
        card = await t.call("propose_hero", master(EVA), hero="Mira", weapon="Crossbow +2", **RIDER)
        await t.press(card, "That’s me", EVA)
        assert list(t.hero(EVA).items) == ["Healing potion", "Crossbow", "Lantern"]
        await t.update("Mira", hp=-1)
        assert (await t.call("propose_hero", master(EVA), hero="Mira", weapon="Axe")).status == "invalid"


async def test_a_hero_in_the_story_changes_once_a_level_and_keeps_wounds_items_and_spent_uses(runtime):
    async with playing(runtime) as t:
        await t.update("Mira", hp=-5, item="Gold", count=7)
        await t.call("use_item", master(EVA), hero="Mira", item="Whirlwind")
        first = await t.call("propose_hero", master(EVA), hero="Mira", **RIDER)
        second = await t.call("propose_hero", master(EVA), hero="Mira", calling="Mage")
        await t.press(first, "That’s me", EVA)
        assert "once on this level" in (await t.press(second, "That’s me", EVA)).text
        await t.press(await t.call("propose_hero", master(EVA), hero="Mira", look="a hat"), "That’s me", EVA)
        mira = t.hero(EVA)
        assert (mira.calling, mira.look, mira.hp, mira.max_hp) == ("Drachenreiter", "A hat", 7, 12)
        assert (mira.items["Gold"], mira.abilities[0].left) == (7, 0)


async def test_a_worlds_calling_is_bounded_in_the_open_and_offered_first(runtime):
    async with table(runtime) as t, calling(runtime, "world") as world:
        wish = {"traits": {"might": 7}, "hp": 50, "does": "damage", "dice": 10, "gear": ["Axe +5"]}
        text = (await world("write_calling", **MONK | wish)).text
        for said in ("Not possible: Might +7", "Not possible: 50 HP", "had to change Palm", "gear has no bonus"):
            assert said in text
        card = await t.call("join", player(EVA), name="Mira")
        mira = t.hero(EVA)
        assert (mira.calling, mira.traits["might"], mira.max_hp, mira.abilities[0].dice) == ("Monk", 3, 14, "2d6")
        assert list(mira.items) == ["Healing potion", "Axe"] and "✓ Monk" in labels(card)

        assert "⚠️" not in (await world("write_calling", **MONK)).text
        await world("drop_calling", name="monk")
        assert "Monk" not in (await t.call("rules", player(EVA))).text and t.hero(EVA) == mira


def test_any_wish_ends_within_the_bounds_and_no_change_is_silent(runtime):
    say, chance = runtime.texts(bounds.__file__), random.Random(3)
    for _ in range(500):
        within = bounds.Bounds(say)
        wished = {trait: chance.randint(-1, 5) for trait in chance.sample(TRAITS, chance.randint(0, 4))}
        hp, dice, uses = chance.randint(6, 16), chance.randint(0, 4), chance.randint(0, 3)
        does, per = chance.choice(get_args(bounds.Does)), chance.choice(["fight", "rest"])
        traits, given_hp, ability = (
            within.traits(wished),
            within.hp(hp),
            within.ability("X", "wits", does, per, dice, uses),
        )
        assert sum(traits.values()) <= 6 and set(traits.values()) <= {0, 1, 2, 3} and 8 <= given_hp <= 14
        assert parse(ability.dice).pools[0].count + ability.uses <= (4 if per == "rest" else 3)
        as_wished = (traits | wished, hp, f"{dice}d6", uses) == (traits, given_hp, ability.dice, ability.uses)
        assert as_wished != bool(within.changes)


def test_the_built_in_callings_keep_the_same_bounds(runtime):
    within = bounds.Bounds(runtime.texts(bounds.__file__))
    for each in CALLINGS.values():
        own = each.ability
        made = within.ability("X", own.trait, own.condition or own.effect, own.per)
        assert (within.traits(each.traits), within.hp(each.hp)) == (each.traits, each.hp)
        assert made == own.model_copy(update={"name": "X"})


async def test_outside_a_fight_an_ability_heals_on_the_record_or_helps_and_a_rest_brings_it_back(runtime):
    async with playing(runtime) as t:
        await t.call("shape_hero", player(BEN, "button"), calling="healer")
        sheet = await t.call("sheet", player(BEN))
        assert "Nobody needs" in (await t.press(sheet, "Healing hands", BEN)).text
        await t.update("Mira", hp=-13)
        await t.update("Knut", hp=-1)
        await t.press(await t.press(sheet, "Healing hands", BEN), "Mira", BEN)
        [roll] = protocol.rolls(t.games, t.night)
        assert (roll.dice, roll.purpose, t.hero(EVA).hp) == ("2d6", "Healing hands", 1 + roll.total)
        assert (await t.call("undo", player(BEN))).status == "failed"  # or he would roll until he likes it
        assert "used up" in (await t.call("use_item", master(BEN), hero="Knut", item="healing hands", to="Knut")).text

        await t.call("use_item", master(EVA), hero="Mira", item="Whirlwind")
        asked = await t.call("ask_roll", master(EVA), who="Mira", purpose="door", trait="might", target=12)
        assert "advantage" in asked.text
        await t.call("rest", master())
        assert [t.hero(user).abilities[0].left for user in (EVA, BEN)] == [1, 1]


async def test_two_nights_bring_two_levels_also_to_the_absent_and_the_late(runtime, clock):
    async with playing(runtime) as t:
        await t.call("leave", player(BEN))
        assert "XP" not in (await play_a_night(t, rolls=1)).text
        assert labels(await play_a_night(t)) == {"⭐ Mira: level up": EVA}
        assert "No more XP" in (await play_a_night(t)).text
        clock.skip(days=7)
        assert "Level 3!" in (await play_a_night(t)).text
        await t.seat(Late=TIM)
        heroes = [t.hero(user) for user in (EVA, BEN, TIM)]
        assert [(each.level, each.open_choices, each.hp) for each in heroes] == [(3, 2, 18), (3, 2, 16), (3, 2, 16)]


async def test_experience_is_not_gained_by_repeating_or_undoing(runtime):
    async with playing(runtime) as t:
        await finish(t, "Find the bell")
        await t.call("undo", player(EVA))
        assert t.hero(EVA).experience == 0
        await finish(t, "Find the bell")
        await finish(t, "find the bell")
        assert t.hero(EVA).experience == 10
        card = await finish(t, "Feed the goat")
        await t.press(await t.press(card, "Mira", EVA), "+4 HP", EVA)
        assert (await t.call("undo", player(EVA))).status == "failed"
        await finish(t, "Count frogs")
        assert (t.hero(EVA).experience, t.hero(EVA).max_hp) == (20, 20)


async def test_choices_wait_on_the_sheet_and_a_double_tap_makes_one(runtime, clock):
    async with playing(runtime) as t:
        await finish(t, "Bell")
        await finish(t, "Goat")
        await finish(t, "Frogs")
        await play_a_night(t)
        clock.skip(days=1)
        await play_a_night(t)
        sheet = await t.call("sheet", player(EVA))
        assert "choices waiting: 2" in sheet.text
        offer = await t.press(sheet, "level up", EVA)
        assert set(labels(offer).values()) == {EVA}
        second = await t.press(offer, "Stronger", EVA)
        assert "no longer open" in (await t.press(offer, "Stronger", EVA)).text
        done = await t.press(await t.press(second, "New ability", EVA), "Fireball", EVA)
        assert [each.dice for each in t.hero(EVA).abilities] == ["1d6+2", "2d6+2"]
        assert "waiting" not in done.text and t.hero(BEN).open_choices == 2


def test_every_way_to_the_top_level_has_a_choice_at_each_step_and_stays_bounded():
    chance = random.Random(5)
    for start in [*CALLINGS.values()] * 20:
        sheet = Sheet(user=1, name="A", calling=start.name, traits=start.traits, hp=1, max_hp=1, experience=LEVELS[-1])
        while sheet.open_choices:
            gain = chance.choice(growth.on_offer(sheet))
            growth.choose(sheet, Choice(gain=gain, ability=start.ability if gain == "learn" else None))
        assert (len(sheet.choices), growth.on_offer(sheet)) == (7, [])
        assert max(sheet.traits.values()) <= 5 and len(sheet.abilities) <= 2
        assert Sheet.model_validate_json(sheet.model_dump_json(exclude_defaults=True)) == sheet


async def test_an_items_bonus_counts_and_travels_with_it(runtime):
    async with playing(runtime) as t:
        await t.update("Mira", item="Elven boots", boosts="agility", by=2)
        await t.update("Mira", item="Elven boots", boosts="agility")
        await t.update("Mira", item="Sword +1", boosts="damage")
        await t.update("Mira", item="Ring", boosts="guard")
        await t.update("Mira", item="Lens", boosts="attack")
        await t.call("roll", player(EVA), words="agility jump")
        assert protocol.rolls(t.games, t.night)[-1].dice == "1d20+3"
        assert (
            "1d20+3"
            in (await t.call("ask_roll", master(EVA), who="Mira", purpose="run", trait="agility", target=8)).text
        )
        sheet = (await t.call("sheet", player(EVA))).text
        assert "Attack +4 · Damage 1d6+1 · Guard 14" in sheet and "Elven boots (+2 Agility)" in sheet

        await t.call("give_item", master(EVA), hero="Mira", item="Sword", to="Knut")
        assert (t.hero(EVA).damage, t.hero(BEN).damage) == ("1d6+1", "1d6")
        await t.call("give_item", master(EVA), hero="Mira", item="Sword", to="Knut")
        assert (t.hero(EVA).damage, t.hero(BEN).damage) == ("1d6", "1d6+1")
        await t.update("Mira", item="Elven boots (+2 Agility)", count=-1)
        assert t.hero(EVA).bonus("agility") == 2
        assert (await t.update("Mira", item="Axe", boosts="damage", by=7)).status == "invalid"
        assert (await t.update("Mira", item="Axe +3")).status == "invalid"


async def test_an_own_ability_and_a_bonus_count_in_a_fight_and_only_three_wins_a_sitting_give_experience(
    runtime, monkeypatch
):
    async with arena(runtime, {"Mira": EVA}) as a:
        a.load_dice(monkeypatch)
        await a.do("propose_hero", master(EVA), hero="Mira", **RIDER)
        await a.press("That’s me", EVA)
        await a.update("Mira", item="Lens", boosts="attack", by=2)
        for _ in range(4):
            await a.start([{"name": "Rat", "hp": 1}, {"name": "Bat", "hp": 1}])
            await a.press("Ability", EVA)
            won = await a.press("Feueratem", EVA, 7)
            assert not a.fight.running
        assert (a.rolls[0].dice, a.party.sheets[EVA].experience, "No more XP" in won.text) == ("1d20+5", 15, True)


async def test_a_sheet_as_the_first_release_stored_it_plays_on_and_grows(runtime):
    traits = {"might": 0, "agility": 3, "wits": 1, "heart": 2}
    stored = {"name": "Mira", "hp": 7, "max_hp": 10, "user": EVA, "calling": "mage", "traits": traits, "played": True}
    stored["items"] = {"Staff +1": 1}
    async with table(runtime) as t:
        runtime.db.run(
            "INSERT INTO game_state VALUES (?, 'party', ?)", t.campaign.id, json.dumps({"sheets": {EVA: stored}})
        )
        assert "Fireball (1× a rest): attack with Agility" in (await t.call("sheet", player(EVA))).text
        await finish(t, "Bell")
        await t.press(await t.press(await finish(t, "Goat"), "Mira", EVA), "Heart +1", EVA)
        mira = t.games.state.read(t.campaign, Party).sheets[EVA]
        assert (mira.hp, mira.max_hp, mira.traits, mira.items) == (9, 12, traits | {"heart": 3}, {"Staff +1": 1})


@pytest.mark.parametrize(
    ("rule", "instead"),
    [
        ("in meiner welt würfelt man mit 2w6", "always d20"),
        ("magier haben mana", "no mana"),
        ("bei 0 hp ist man tot", "don’t die"),
        ("Orcs get +7 might", "bonus only counts"),
        ("The mayor manages the mill", None),
        ("wer ne 1 hat fällt in lava", None),
        ("Wer die Probe verpatzt, nimmt 1W6 Schaden", None),
    ],
)
async def test_a_rule_in_lore_or_a_ruling_is_never_taken_without_saying_what_holds(runtime, rule, instead):
    async with playing(runtime) as t, calling(runtime, "world") as world:
        (runtime.home / "received").mkdir(exist_ok=True)
        (runtime.home / "received/mine.md").write_text(f"# Test\n\n## Laws\n\n{rule}\n")
        for shown in (
            await world("take_lore", path="received/mine.md"),
            await world("write_lore", topic="Rules", text=rule),
            await world("new_campaign", name="Other", premise=rule),
            await t.call("file_ruling", master(), text=rule, keywords="rule"),
        ):
            assert "changes no dice" in shown.text
            assert instead in shown.text if instead else "⚠️" not in shown.text
        assert ("(only story)" in (await t.call("rulings", player(EVA))).text) == bool(instead)


@pytest.mark.parametrize("language", ["en", "de"])
async def test_the_rules_fit_one_message_with_the_fullest_world_and_rulebook(runtime, language):
    runtime.settings = runtime.settings.model_copy(update={"language": language})
    async with playing(runtime) as t, calling(runtime, "world") as world:
        for number in range(7):
            longest = {"name": f"{number}" * 24, "knack": "k" * bounds.MAX_KNACK, "ability": "a" * 24}
            assert (await world("write_calling", **MONK | longest)).status == ("ok" if number < 6 else "failed")
            await t.call("file_ruling", master(), text=f"{number}" * 240, keywords="rule")
        text = (await t.call("rules", player(EVA))).text
    assert "/rulings" in text and "5" * 24 in text and len(text.encode("utf-16-le")) // 2 <= MAX_PART
