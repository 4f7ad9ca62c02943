"""What becomes of a secret once it is stored: in the group's scenes, and when records are deleted."""

import pytest

from satchel.bot.chat.journal import Step, Turn
from satchel.bot.maintenance.pruning import KEEP_NIGHTS, prune
from satchel.common.models.messages import Reply
from satchel.common.text.wording import Wording
from satchel.toolservers.game.deletion import delete_rows
from satchel.toolservers.game.narration.review import Review
from satchel.toolservers.game.party.sheets import Party, Sheet
from satchel.toolservers.game.records import RECORDS
from satchel.toolservers.game.whisper import secrets
from satchel.toolservers.game.whisper.seat import seat_of
from satchel.toolservers.game.whisper.store import Whisper, Whispers
from tests.support.game_tools import BEN, EVA, TIM, bare_night

FACT = "Mira hat Olgas silbernen Schlüssel gestohlen."


def whisper(runtime, night, turn=1, user=EVA, fact=FACT):
    runtime.chats.add(user, "telegram", "owner" if user == TIM else "guest")
    at, where = runtime.clock.timestamp(), {"campaign": night.campaign, "night": night.id, "chat": user}
    Whispers(runtime).save(Whisper(turn=turn, user=user, at=at, words="ich klau den silbernen", fact=fact, **where))


@pytest.fixture
def night(runtime):
    games, campaign, night = bare_night(runtime)
    traits = dict.fromkeys(("might", "agility", "wits", "heart"), 0)
    sheet = Sheet(user=EVA, name="Mira", calling="scout", traits=traits, hp=9, max_hp=9)
    games.state.write(campaign, Party(sheets={EVA: sheet}))
    games.chronicle.add(night, "scene", "narration", "Olga trägt einen Schlüssel am Gürtel.")
    whisper(runtime, night)
    return games, campaign, night


@pytest.mark.parametrize(
    ("sentence", "speakers", "tells"),
    [
        ("Mira hat den Schlüssel gestohlen.", {}, True),
        ("In Miras Tasche blitzt etwas Silbernes.", {}, True),
        ("Olgas Schlüssel drückt in deiner Tasche.", {EVA: "ich setz mich"}, True),
        ("Olga sucht ihren Schlüssel.", {}, False),
        ("Mira setzt sich zu Olga.", {EVA: "ich setz mich"}, False),
        ("Mira legt den silbernen Schlüssel auf den Tisch.", {EVA: "ich zeig den silbernen schlüssel"}, False),
        ("Ja, Mira hat den Schlüssel gestohlen.", {BEN: "hat mira den schlüssel gestohlen??"}, True),
    ],
)
def test_only_its_own_player_gives_a_secret_away(night, sentence, speakers, tells):
    games, campaign, _ = night
    scene = f"Es regnet. {sentence}"
    review = secrets.guard(games, campaign, Turn(id=1, chat=1), Review(scene), speakers)
    assert (sentence in review.objection, review.words) == (tells, "Es regnet." if tells else scene)


def test_a_second_version_may_tell_it_only_after_the_warning(night):
    games, campaign, _ = night
    told = Review(f"Es regnet. {FACT}")
    warning = secrets.guard(games, campaign, Turn(id=1, chat=1), told, {}).objection
    for objection, words in [(warning, told.words), ("Another matter.", "Es regnet.")]:
        turn = Turn(id=1, chat=1, steps=[Step(reply=Reply(text=""), objection=objection)])
        assert secrets.guard(games, campaign, turn, told, {}) == Review(words)


def test_whispers_and_the_seat_go_with_their_campaign(runtime, night):
    games, campaign, _ = night
    assert seat_of(games, EVA)
    delete_rows(games, campaign)
    assert not seat_of(games, EVA) and not Whispers(runtime).of_turn(1)


def test_the_brief_does_not_grow_with_the_secrets(runtime, night):
    games, campaign, night = night
    for turn in range(2, 60):
        whisper(runtime, night, turn, fact=f"Secret {turn} " + "x" * 150)
    brief = secrets.brief(games, campaign)
    assert "Secret 59" in brief and "klau" not in brief and len(brief) < 1.2 * secrets.MAX_BRIEF_CHARS


def test_his_forgetting_takes_his_own_whispers_and_leaves_a_friends(runtime, night):
    whisper(runtime, night[2], turn=2, user=TIM)
    RECORDS.forget(runtime, [Wording("ich klau den silbernen")], set(), set())
    assert Whispers(runtime).of_turn(1) and not Whispers(runtime).of_turn(2)


async def test_whispers_are_pruned(runtime, night):
    for day in range(1, KEEP_NIGHTS + 3):
        assert Whispers(runtime).of_turn(1) or day > KEEP_NIGHTS
        await prune(runtime, runtime.clock.timestamp() + day * 86_400)
    assert not Whispers(runtime).of_turn(1)
