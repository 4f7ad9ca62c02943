"""Fights by code, through the real tools."""

import contextlib
import json

import pytest

from satchel.toolservers.game.fight import typed
from satchel.toolservers.game.fight.battle import Battle
from satchel.toolservers.game.fight.watch import Watch
from satchel.toolservers.game.maps.types import Atlas, Grid, Token
from satchel.toolservers.game.story.achieved import summary
from satchel.toolservers.game.story.deeds import deeds
from tests.support.game_fight import FOUR, GOBLINS, arena
from tests.support.game_tools import BEN, EVA, OTHER_EVA, TIM, master, player


@pytest.fixture
def fighting(runtime, monkeypatch):
    @contextlib.asynccontextmanager
    async def begin(foes=GOBLINS, heroes=FOUR):
        async with arena(runtime, heroes) as a:
            a.load_dice(monkeypatch)
            if foes:
                await a.start(foes)
            yield a

    return begin


class Watching:
    def __init__(self, a, monkeypatch):
        self.sent, self.now = [], a.games.runtime.clock.timestamp()
        monkeypatch.setattr(a.games.runtime.clock, "timestamp", lambda: self.now)
        self.watch = Watch(a.games, lambda key, chat, card: self.sent.append(card))

    @property
    def cues(self):
        return [cue for card in self.sent if (cue := getattr(card, "cue", ""))]

    def after(self, seconds):
        """The cards that are sent then, apart from the pinned one."""
        self.now, before = self.now + seconds, len(self.sent)
        self.watch.look()
        return "\n".join(card.text for card in self.sent[before:] if card.pinned is None)


async def test_a_round_is_four_presses_in_one_message_and_one_cue(fighting):
    async with fighting() as a:
        assert a.fight.order == ["Mira", "Bo", "Zed", "Snik", "Ivy", "Grub"]
        presses = [
            await a.press("Snik", EVA, 12, 4),
            await a.press("Snik", TIM, 3),
            await a.press("Grub", BEN, 10, 2, 18, 3),
            await a.press("Grub", OTHER_EVA),
        ]
        cards = [each.outcome.card for each in presses]
        assert len({card.standing for card in cards}) == 1
        assert [bool(card.cue) for card in cards] == [False, False, False, True]
        assert all(words in presses[-1].text for words in ("Snik −4 HP (5/9)", "Mira −3 HP (9/12)", "Round 2"))
        assert "Snik −4 HP" in cards[-1].cue and cards[-1].optional
        assert [(roll.who, roll.purpose, roll.dice, roll.target) for roll in a.rolls[:2] + a.rolls[5:7]] == [
            ("Mira", "Attack → Snik", "1d20+3", 12),
            ("Mira", "Damage → Snik", "1d6", None),
            ("Snik", "Attack → Mira", "1d20+2", 13),
            ("Snik", "Damage → Mira", "1d4", None),
        ]
        assert (await a.press("Snik", EVA)).outcome.card.standing != cards[0].standing


async def test_a_critical_hit_adds_the_most_of_its_dice_and_a_fumble_leaves_one_open(fighting):
    async with fighting() as a:
        assert "CRITICAL HIT! Snik −7 HP" in (await a.press("Snik", EVA, 20, 1)).text
        assert "Bo stumbles" in (await a.press("Grub", TIM, 1)).text
        await a.do("act", master(), who="Snik", target="Bo")
        await a.press("Grub", BEN)
        assert (a.rolls[-1].purpose, a.rolls[-1].dice) == ("Attack → Bo", "2d20kh1+2")
        assert not a.party.hero("Bo").exposed


async def test_a_double_tap_acts_once_and_what_was_rolled_cannot_be_undone(fighting):
    async with fighting() as a:
        first = a.card
        await a.update("Grub", hp=-1)
        await a.press("Snik", EVA)
        state = a.party, a.fight, a.rolls
        assert "You've had that turn" in (await a.press("Snik", EVA, on=first)).text
        assert "already over" in (await a.press("Skip", BEN, on=first)).text
        assert "Rolls always stand" in (await a.call("undo", player(EVA))).text
        assert (await a.call("undo", master())).status == "failed"
        assert (a.party, a.fight, a.rolls) == state
        await a.press("Snik", TIM, on=first)  # he has not acted since, so the older button is good for him
        assert a.rolls[-1].who == "Bo"


async def test_an_early_action_is_held_replaced_played_or_dropped(fighting):
    async with fighting() as a:
        assert "Noted for your turn, Bo" in (await a.press("Snik", TIM)).text
        assert "Bo plans: Attack → Grub" in (await a.type("ich hau grub", TIM)).text
        assert "Bo plans: Attack → Grub" in (await a.type("ich lach mich weg", TIM)).text  # a guess only offers
        await a.press("⚔️ Snik", BEN)
        await a.do("act", master(OTHER_EVA), who="Ivy", other="soup at Grub")
        assert "Ivy plans: “soup at Grub”" in a.card.text and not a.rolls
        shown = await a.press("Snik", EVA, 20, 6)
        assert [roll.purpose for roll in a.rolls] == ["Attack → Snik", "Damage → Snik", "Attack → Grub"]
        assert "Zed, your plan no longer works (Attack → Snik)" in shown.text
        assert a.fight.whose_turn == "Zed"


async def test_a_free_action_that_was_held_goes_to_the_game_master_as_its_players(fighting):
    async with fighting() as a:
        assert not (await a.type("ich kipp den suppentopf um", TIM)).outcome.card.cue
        card = (await a.press("Snik", EVA)).outcome.card
        assert (card.speaker, card.is_move, card.optional, a.fight.whose_turn) == (TIM, True, False, "Bo")
        assert a.games.chronicle.of_night(a.night)[-1].text == "ich kipp den suppentopf um"

        await a.type("I sing", BEN)
        await a.do("next_turn", master(TIM), done="Bo")  # the game master cannot cue itself, so Zed gets a button
        due = a.card
        assert (await a.press("I sing", BEN)).outcome.card.speaker == BEN
        assert (await a.press("I sing", BEN, on=due)).status == "failed"
        await a.press("Snik", BEN)  # the game master has not answered, and the fight goes on
        assert not (await a.press("Snik", OTHER_EVA)).outcome.card.cue  # Bo's ruling was this round's narration
        assert a.fight.round == 2


async def test_a_check_or_an_item_was_the_turn(fighting):
    async with fighting() as a:
        await a.call("ask_roll", master(EVA), who="Mira", purpose="trip Snik", trait="agility", target=12)
        await a.call("roll", player(EVA))
        assert "already acted" in (await a.press("Snik", EVA)).text
        assert (len(a.rolls), a.fight.whose_turn) == (1, "Bo")
        assert (await a.call("next_turn", master(EVA), done="Mira")).status == "ok"
        await a.update("Bo", hp=-9)
        assert (await a.call("use_item", master(BEN), hero="Zed", item="potion", to="Bo")).status == "failed"
        assert "Bo +6 HP" in (await a.do("tap_item", player(TIM, "button"), item="Healing potion")).text
        assert a.fight.whose_turn == "Zed"


async def test_a_new_name_is_no_second_go(fighting):
    async with fighting() as a:
        assert "Take your turn first" in (await a.call("join", player(EVA), name="Mia")).text
        assert "is now called" in (await a.call("join", player(TIM), name="Bob")).text
        assert a.fight.order[:2] == ["Mira", "Bob"]


async def test_a_skipped_round_is_played_anew_and_narrated_once(fighting):
    async with fighting(heroes={"Bo": TIM, "Mira": EVA}) as a:
        for scene in ("first", "second"):
            await a.press("Snik", EVA, 12, 2)
            await a.press("Snik", TIM)
            a.games.chronicle.add(a.night, scene, "narration", "Blows fall.")
        await a.do("skip_scene", player(TIM, "button"), scene="second")
        assert (a.fight.round, a.fight.whose_turn, a.fight.foe("Snik").hp) == (2, "Mira", 7)
        presses = [await a.press("Grub", EVA, 12, 3), await a.press("Grub", TIM, 12, 3)]
        assert a.fight.foe("Grub").hp == 3
        assert [bool(each.outcome.card.cue) for each in presses] == [False, True]


async def test_a_fight_that_a_skip_brings_back_has_the_heroes_of_now(fighting):
    async with fighting(foes=[{"name": "Snik", "hp": 1}], heroes={"Bo": TIM}) as a:
        a.games.chronicle.add(a.night, "start", "narration", "A goblin!")
        await a.press("Snik", TIM, 12, 3)
        a.games.chronicle.add(a.night, "end", "narration", "It falls.")
        await a.call("join", player(TIM), name="Bob")
        await a.call("join", player(EVA), name="Mira")
        await a.do("skip_scene", player(TIM, "button"), scene="end")
        assert (a.fight.order, a.fight.whose_turn) == (["Snik", "Bob", "Mira"], "Snik")


async def test_the_same_messages_give_a_lone_hero_one_turn(fighting):
    async with fighting(heroes={"Bo": TIM}, foes=GOBLINS[1:]) as a:
        model = master(TIM).model_copy(update={"lines": ["1", "2"]})
        assert (await a.call("act", master(EVA), who="Bo")).status == "invalid"
        assert (await a.call("act", model, who="Bo")).status == "ok"
        assert (await a.call("act", model.model_copy(update={"key": "b"}), who="Bo")).status == "invalid"
        await a.call("next_turn", model.model_copy(update={"key": "c"}), done="Bo")
        assert ([roll.who for roll in a.rolls], a.fight.round) == (["Bo", "Grub"], 2)


async def test_abilities_are_spent_and_a_blast_hits_whom_its_roll_reaches(fighting):
    async with fighting([GOBLINS[0], GOBLINS[1] | {"guard": 18}]) as a:
        await a.update("Mira", hp=-99)
        await a.press("Ability", TIM)
        await a.press("Whirlwind", TIM, 12, 3)
        assert [foe.hp for foe in a.fight.foes] == [6, 9]
        assert "Whirlwind" not in str((await a.press("Ability", TIM)).outcome.card.buttons)
        assert "knocked out" in (await a.press("Snik", EVA)).text
        await a.type("healing hands on mira", OTHER_EVA)
        await a.press("Skip", BEN, 2, 4)
        assert (a.party.hero("Mira").hp, a.fight.whose_turn) == (8, "Mira")


async def test_foes_follow_their_tactic_leave_the_hidden_alone_and_can_be_overruled(fighting):
    spider = {"name": "Spider", "hp": 9, "agility": 4, "tactic": "weakest", "inflicts": "stuck"}
    async with fighting(foes=None) as a:
        await a.update("Zed", add="hidden")
        await a.update("Mira", hp=-1)
        a.faces += [19, 1]
        assert "Mira −1 HP (10/12). Mira is stuck." in (await a.start([spider, GOBLINS[1]])).text
        assert "Mira is no longer stuck" in (await a.press("Spider", EVA)).text
        assert a.rolls[-1].dice == "2d20kl1+3"
        await a.do("act", master(), who="Spider", target="wait")
        await a.do("act", master(), who="Grub", target="flee")
        await a.press("Spider", TIM)
        assert "Zed is no longer hidden" in (await a.press("Spider", BEN)).text
        assert a.rolls[-1].dice == "2d20kh1+3"
        assert "Spider holds back" in (await a.press("Spider", OTHER_EVA)).text
        assert "Grub" not in a.fight.order


async def test_on_a_grid_fighters_walk_up_and_a_far_foe_needs_a_turn(fighting):
    async with fighting(heroes={"Bo": TIM}, foes=None) as a:
        grid = Grid(name="Hall", rows=["." * 13] * 2, tokens=[Token(name="Snik", at=(12, 0))], heroes={TIM: (0, 0)})
        a.games.state.write(a.campaign, Atlas(grids=[grid], current="Hall"))
        assert "Snik comes closer" in (await a.start([GOBLINS[0] | {"agility": 4}])).text
        await a.press("Snik", TIM)
        assert [(roll.who, roll.dice) for roll in a.rolls] == [("Bo", "1d20+3"), ("Snik", "1d20+2")]
        assert a.games.state.read(a.campaign, Atlas).grid.heroes[TIM][0] == 5
        await a.press("Move", TIM)
        assert "falls back" in (await a.press("Fall back", TIM)).text
        assert (
            "any farther"
            in (await a.call("fight_menu", player(TIM, "button"), fight=1, seen=99, menu="fall_back")).text
        )
        await a.press("Snik", TIM, 20, 6)
        assert a.games.state.read(a.campaign, Atlas).grid.tokens == []


async def test_a_win_gives_everybody_a_share_and_a_flight_gives_none(fighting):
    async with fighting(GOBLINS[:1]) as a:
        await a.call("leave", player(BEN))
        await a.update("Ivy", hp=-99)
        won = await a.press("Snik", EVA, 20, 6)
        assert "Victory! The fight is over. Ivy wakes up with 1 HP." in won.text
        assert (won.outcome.card.buttons, "The fight is over" in won.outcome.card.cue) == ([], True)
        assert (await a.update("Zed", item="Gold", count=5)).status == "ok"
        assert (await a.update("Zed", hp=-1)).status == "invalid"
        await a.start(GOBLINS[1:])
        for user in (EVA, TIM, OTHER_EVA):
            await a.press("Move", user)
            fled = await a.press("Flee", user, 19)
        assert "You retreat" in fled.text
        assert {sheet.experience for sheet in a.party.sheets.values()} == {5}


async def test_an_absent_player_is_skipped_but_an_empty_room_is_not_played_to(fighting, monkeypatch):
    async with fighting() as a:
        time = Watching(a, monkeypatch)
        assert time.after(100) == ""
        await a.press("Ability", EVA)  # she is there, and thinking
        assert time.after(100) == ""
        assert "No word from Mira" in time.after(21)
        for user in (TIM, BEN, OTHER_EVA):
            await a.press("⚔️ Snik", user)
        assert "No word from Mira" in time.after(31)
        assert ["No word" in time.after(121) for _ in range(5)] == [True, True, False, False, False]
        assert (a.fight.round, a.fight.whose_turn) == (2, "Ivy")


async def test_a_round_or_a_fight_that_ends_after_a_skip_is_narrated_at_once(fighting, monkeypatch):
    async with fighting() as a:
        time = Watching(a, monkeypatch)
        for user in (EVA, TIM, BEN):
            await a.press("⚔️ Snik", user)
        assert "No word from Ivy" in time.after(121)
        assert "A round of the fight is over" in time.cues[-1]

        await a.update("Grub", hp=-9)
        await a.press("⚔️ Snik", TIM, 19, 9)
        assert "Victory" in time.after(121)
        assert "The fight is over" in time.cues[-1] and len(time.cues) == 2


async def test_a_turn_ends_once_its_check_has_been_narrated(fighting, monkeypatch):
    async with fighting() as a:
        time = Watching(a, monkeypatch)

        def narrated():
            a.games.chronicle.add(a.night, f"narration:{time.now}", "narration", "So it goes.")
            return time.after(1)

        await a.call("ask_roll", master(EVA), who="Mira", purpose="trip Snik", trait="agility", target=2)
        assert narrated() == ""
        await a.call("roll", player(EVA))
        assert time.after(1) == ""
        await a.call("ask_roll", master(EVA), who="Mira", purpose="damage", dice="1d6")
        assert narrated() == ""
        await a.call("roll", player(EVA))
        assert "**Bo**'s turn" in narrated()
        assert (narrated(), a.fight.whose_turn) == ("", "Bo")


async def test_a_menu_stays_open_while_others_press(fighting):
    async with fighting() as a:
        await a.press("Ability", EVA)
        await a.press("Move", TIM)
        shown = await a.press("⚔️ Snik", BEN)
        mine = {each.label: each.only_for for row in shown.outcome.card.buttons for each in row if each.only_for}
        assert mine == {"Mira: Sure shot → Snik": EVA, "Mira: Sure shot → Grub": EVA, "Bo: Hide": TIM, "Bo: Flee": TIM}
        shown = await a.press("Sure shot → Grub", EVA)
        assert [each.label for row in shown.outcome.card.buttons for each in row if each.only_for] == ["Hide", "Flee"]
        assert "take your pick" not in (await a.press("Hide", TIM)).text


@pytest.mark.parametrize("text", ["fireball auf die beiden", "fireball on snik and grub", "fireball auf grub"])
async def test_a_blast_that_reaches_every_foe_may_name_them(fighting, text):
    async with fighting() as a:
        assert "Zed plans: Fireball" in (await a.type(text, BEN)).text


async def test_a_fight_that_ends_in_peace_counts_as_a_deed(fighting):
    async with fighting() as a:
        await a.call("end_fight", master())
        assert summary(a.games, deeds(a.games, a.night)) == {"parted": "Came through a fight with: Snik, Grub"}


async def test_a_fight_that_the_release_stored_on_a_foes_turn_goes_on(fighting, monkeypatch):
    async with fighting(foes=None, heroes={"Bo": TIM}) as a:
        foe = {"name": "Snik", "hp": 3, "max_hp": 5}
        stored = json.dumps({"number": 2, "foes": [foe], "order": ["Bo", "Snik"], "round": 3, "turn": 1})
        a.games.runtime.db.run("INSERT OR REPLACE INTO game_state VALUES (?, 'fight', ?)", a.campaign.id, stored)
        assert "Round 4" in Watching(a, monkeypatch).after(1)
        assert "Bo passes" in (await a.call("skip_turn", player(TIM, "button"), fight=2, round=4, user=TIM)).text


@pytest.mark.parametrize(
    ("text", "read"),
    [
        ("ich hau den gobbo", "sure: attack Goblin"),
        ("ICH GREIF SNIK AN!!", "sure: attack Snik"),
        ("i hit snik with my sword", "sure: attack Snik"),
        ("angriff auf wolf 2", "sure: attack Wolf 2"),
        ("whirlwind", "sure: ability"),
        ("whirlwind auf alle", "offer: ability"),  # it would leave one of the four out
        ("ich trink nen heiltrank", "sure: potion Bo"),
        ("ich geb mira meinen trank", "sure: potion Mira"),
        ("ich greif an", "offer: attack Goblin, attack Snik, attack Wolf, attack Wolf 2"),
        ("ich hau den wolf", "offer: attack Wolf, attack Wolf 2"),
        ("ich schlag snik den schlüssel aus der hand", "offer: attack Snik"),
        ("ich hau ab", ""),
        ("ich greif zu meinem schwert", ""),
        ("ich hau snik nich", ""),
        ("kann ich snik angreifen", ""),
        ("ich hau mira", ""),
        ("ich geb zed meinen trank", ""),
        ("ich rede mit snik", ""),
    ],
)
async def test_code_acts_on_typed_words_only_if_it_knows_them_all(fighting, text, read):
    async with fighting([{"name": name, "hp": 5} for name in ("Goblin", "Snik", "Wolf", "Wolf")]) as a:
        await a.update("Bo", hp=-2)
        await a.update("Mira", hp=-2)
        battle = Battle(a.games, a.campaign)
        reading = typed.read(battle, battle.party.hero("Bo"), text)
    actions = ", ".join(f"{each.do} {each.target}".strip() for each in reading.actions)
    assert (actions and f"{'sure' if reading.is_sure else 'offer'}: {actions}") == read
