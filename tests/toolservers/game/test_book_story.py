"""What an evening's play becomes: its summary, the next recap, and a story."""

import pytest

from satchel.toolservers.game.book import actions
from satchel.toolservers.game.book.actions import Actions
from satchel.toolservers.game.book.manuscript import gather
from satchel.toolservers.game.book.markdown import markdown
from satchel.toolservers.game.book.spelling import Spelling
from satchel.toolservers.game.table.history import earlier
from tests.support.chronicles import play
from tests.support.evening import Table, fight, play_evening, update
from tests.support.game_tools import EVA, bare_night
from tests.support.tool_calls import calling


@pytest.fixture
def german(runtime):
    runtime.settings.language = "de"
    return runtime


async def book_of(games, campaign):
    return markdown(await gather(games, campaign), {}, "").decode()


async def test_an_evening_is_summed_up_and_reads_as_a_story(german):
    async with calling(german, "game") as call:
        await (table := Table(german, call)).open()
        await play_evening(table)
        ended, opened = await table.command("end_night"), await table.command("open_night")
    book = await book_of(table.games, table.campaign)
    for text in (ended.text, opened.text, book):
        assert "Erledigt: Das Licht in der Mühle" in text and "Besiegt: 2 × Goblin" in text
        assert "Beute: Rostiger Schlüssel, Silberdolch" in text and "Stufe 2 erreicht" in text
    assert "Knut haut den Gobbo." in book and "Jule zieht die Kapuze über und geht vor." in book
    assert "## Kapitel 1: Das Licht in der Mühle" in book
    assert book.index("Glocke", book.index("Kapitel")) < book.index("Taverne")
    assert not [word for word in ("lol", "😂", "F5", " LP", "↩", "Kasse", "Goldstücke", "Spinnen", "⚔") if word in book]


async def test_a_fight_that_nobody_narrated_is_told_and_a_find_that_was_undone_is_not(runtime):
    async with calling(runtime, "game") as call:
        await (table := Table(runtime, call)).open()
        await table.scene(
            update("Mira", hp=-1), update("Mira", item="Crown"), "Mira falls. There lies a crown! It is dark."
        )
        await table.command("undo", EVA)
        await table.scene("Knut: i wave", update("Knut", hp=-5), "A stone hits Knut.")
        await table.scene(("undo", {}), update("Knut", hp=-2), "It was a small one.")
        await table.scene(fight("Rat", "Bat"), update("Rat", hp=-30), update("Bat", hp=-30))
    book = await book_of(table.games, table.campaign)
    assert "rown" not in book and "Mira falls. It is dark." in book and "A stone hits Knut." in book
    assert "Facing the heroes: Rat and Bat. When the dust settles, the heroes have won." in book


async def test_making_a_hero_is_no_part_of_the_story_unless_more_happens(runtime):
    def look(words):
        return "propose_hero", {"hero": "Mira", "look": words}

    async with calling(runtime, "game") as call:
        await (table := Table(runtime, call)).open()
        await table.scene("Mira: i want a red coat", look("a red coat"), "Gladly, have a look.")
        await table.scene("Mira: make it blue", "Knut: i wave", look("a blue coat"), "Olga waves back.")
    book = await book_of(table.games, table.campaign)
    assert "coat" not in book and "Gladly" not in book and "Olga waves back." in book
    assert "A blue coat" in earlier(table.games, table.campaign, lambda entry: False)[-2].text


async def test_a_chronicle_that_the_release_stored_has_its_deeds_and_chapters(german):
    games, campaign, night = bare_night(german)
    play(games, night, ("action", "ich geh los", "Mira"), *[("narration", "Es regnet.")] * 5)
    play(
        games,
        night,
        ("change", "🧭 Ihr seid angekommen: Alte Mühle"),
        ("change", "👣 Mira: B4 → F5"),
        ("narration", "Da ist sie."),
    )
    play(games, night, ("change", "Mira bekommt: Krone."), ("narration", "Eine Krone!"))
    play(games, night, ("change", "↩️ Mira nimmt zurück: Mira bekommt: Krone. (Würfe bleiben gültig.)"))
    play(games, night, ("change", "⚔️ Kampf! Mira → Ratte"), ("change", "Ratte −4 LP, k. o.! Der Kampf ist vorbei."))
    play(games, night, ("change", "Mira bekommt: 3 × Gold."), ("narration", "Stille."))
    book = await book_of(games, campaign)
    assert "Kapitel 1: Wie alles anfing" in book and "Kapitel 2: Alte Mühle" in book
    assert "Besiegt: Ratte  \nBeute: 3 × Gold  \nBesucht: Alte Mühle" in book
    assert "Krone" not in book and "F5" not in book


@pytest.mark.parametrize(
    ("language", "typed", "told"),
    [
        ("de", "ich will nich in den keller xD", "Mira will nicht in den Keller."),
        ("de", "ich versteck mich und warte", "Mira versteckt sich und wartet."),
        ("de", "ich warte bis der kommt (muss kurz essen)", "Mira wartet bis der kommt."),
        ("de", "ich nehm den großen stein", "Mira nimmt den großen Stein."),
        ("de", "ich zieh mein schwert", "„Ich zieh mein Schwert“, sagt Mira."),
        ("de", "ich geh rein und furze", "„Ich geh rein und furze“, sagt Mira."),
        ("de", "ich guck ob er mich sieht", "„Ich guck, ob er mich sieht“, sagt Mira."),
        ("de", "ich töte olga", "„Ich töte Olga“, sagt Mira."),
        ("de", "wo is olga", "„Wo ist Olga?“, fragt Mira."),
        ("de", "ich ruf: haaaalt!!!", "„Halt!“, ruft Mira."),
        ("de", "ich bitte olga mir zu helfen", "„Ich bitte Olga mir zu helfen“, sagt Mira."),
        ("de", "ne lass mal", "„Ne lass mal“, sagt Mira."),
        ("de", "ach ne doch nich", "„Ach ne doch nicht“, sagt Mira."),
        ("de", "ich nehm ne fackel", "Mira nimmt eine Fackel."),
        ("de", "B", None),
        ("de", "muss ich würfeln", None),
        ("de", "oha krass 💀", None),
        ("de", "digga die suppe 😂", None),
        ("en", "i grab the rope and climb up lol", "Mira grabs the rope and climbs up."),
        ("en", "ok i dont trust olga lmao", "“I don't trust Olga,” Mira says."),
    ],
)
def test_typing_is_tidied(runtime, language, typed, told):
    runtime.settings.language = language
    games, _, night = bare_night(runtime)
    play(games, night, ("action", typed, "Mira"))
    (spelling := Spelling(language, ["Mira"])).learn_from(["Da steht Olga."])
    reader = Actions(runtime.texts(actions.__file__), language, spelling)
    assert reader.told(games.chronicle.of_night(night)) == ([told] if told else [])
