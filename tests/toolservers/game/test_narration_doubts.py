"""Which narrations are doubted, given what has really changed. The sentences are model-labelled."""

import re
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from satchel.toolservers.game.dice.records import Line
from satchel.toolservers.game.narration.doubts import doubts
from satchel.toolservers.game.narration.facts import Facts
from satchel.toolservers.game.narration.shifts import Shift

# Each needs the changes after its bar: it is doubted without them, and passes with them.
CLAIMS = """
Knut loses 4 hit points, Mira finds 10 gold. | Knut -4; Mira +10 Gold
Knut slips on the moss, falls and loses four hit points. | Knut -4
The club catches Knut on the shoulder for 3 damage. | Knut -3
The dart hits Mira's arm, and she takes 2 points of damage. | Mira -2
That costs Knut 3 HP. | Knut -3
You take **3 damage**. | Mira -3
Mira and Knut each lose 2 hit points. | Mira -2; Knut -2
Knut is down to 6 hit points. | Knut -4
The beam crashes down on Knut. He slumps to the floor, unconscious. | Knut -10
The troll knocks Mira out cold. | Mira -10
Mira gulps down her potion and regains 2 hit points. | Mira -1 healing potion; Mira +2
Olga presses fifteen gold coins into Mira's hand. | Mira +15 Gold
Mira counts five gold onto the counter. | Mira -5 Gold
Mira buys the rope for 5 gold. | Mira -5 Gold; Mira +1 rope
Mira kneels, lifts the lid and pockets a small, rusty key. | Mira +1 rusty key
Knut hands Mira his healing potion. | Knut -1 healing potion; Mira +1 healing potion
Mira bows. The mayor hands her a silver amulet. | Mira +1 amulet
A magpie snatches three coins from Knut's purse. | Knut -3 Gold
"Deal," says Olga. Mira pays the twelve gold. | Mira -12 Gold
Mira has 15 gold left. | Mira -5 Gold
Knut verliert 4 Lebenspunkte, Mira findet 10 Gold. | Knut -4; Mira +10 Gold
Knut rutscht ab, schlägt hart auf und verliert vier Lebenspunkte. | Knut -4
Die Keule trifft Knut an der Schulter: 3 Schaden. | Knut -3
Der Sturz kostet Mira zwei LP. | Mira -2
Du nimmst 3 Schaden. | Mira -3
Knut hat nur noch 6 von 12 Lebenspunkten. | Knut -4
Knut sackt bewusstlos zusammen. | Knut -10
Der Troll schlägt Mira k. o. | Mira -10
Mira trinkt ihren Heiltrank und bekommt 2 Lebenspunkte zurück. | Mira -1 Heiltrank; Mira +2
Olga drückt Mira fünfzehn Goldstücke in die Hand. | Mira +15 Gold
Zähneknirschend zahlt Mira dem Fährmann fünf Gold. | Mira -5 Gold
Vorsichtig öffnet Mira die Truhe und steckt einen alten, rostigen Schlüssel ein. | Mira +1 Schlüssel
Knut reicht Mira seinen Heiltrank. | Knut -1 Heiltrank; Mira +1 Heiltrank
Acht Goldmünzen wandern in Miras Beutel. | Mira +8 Gold
Der Dieb klaut Knut 5 Gold und rennt davon. | Knut -5 Gold
Mira verbeugt sich. Die Gräfin überreicht ihr ein Amulett. | Mira +1 Amulett
Mira legt drei Münzen auf den Tresen. | Mira -3 Gold
Der Richter knöpft sich Knut vor, und Knut ist um acht Gold geprellt. | Knut -8 Gold
Knut stumbles. His potion cracks on the stones. | Knut -1 healing potion
Mira pockets 5 gold and a ruby ring. | Mira +5 Gold; Mira +1 ring
Jeder von euch verliert 2 Lebenspunkte. | Mira -2; Knut -2
Ihr bekommt 20 Gold. | Mira +10 Gold; Knut +10 Gold
""".strip().splitlines()

NO_CLAIMS = """
Mira fragt nach dem Preis, und Olga knurrt: ‚Dreißig Gold.'
Mira asks the price, and Olga growls: "Thirty gold."
"I'll give Mira ten gold. Take it!" says Olga.
Olga offers Mira ten gold for the ring.
Olga promises to pay Mira 20 gold.
The rope costs 5 gold.
Ten gold coins glitter at the bottom of the well.
A dagger lies on the table in front of Mira.
If Knut falls, he loses 4 hit points.
Does Mira pay the five gold?
Knut takes no damage.
Knut almost loses his sword.
Mira takes her sword and steps forward.
Mira finds a narrow path behind the hut.
Knut's blow leaves the goblin unconscious.
Mira kneels beside the unconscious guard.
Olga nods. She pockets a coin from the floor.
Knut hits the goblin for 4 damage.
Mira still has 10 of 12 hit points.
Olga gives Mira a long look.
The dwarf shakes the cup. He rolls a six and a five, and rakes in the pot.
Mira reads the sign: "No heroes."
Mira knocks. "Who goes there?" Snik shouts.
"Open the door," Mira says. It stays shut.
You feel a cold draught. What do you decide?
Geht es schief, kostet dich das 4 Lebenspunkte.
Mira sieht dreißig Goldmünzen auf dem Altar.
Mira findet einen Mönch. „Wir kaufen nichts“, sagt er.
Im „Goldenen Hirsch“ sucht Knut einen Platz.
Olga bietet Mira zehn Gold für den Ring.
Olga verlangt von Mira fünf Gold.
Der Heiltrank kostet 15 Gold und heilt 6 Lebenspunkte.
In der Truhe liegen zwanzig Goldstücke und ein Dolch.
Wenn Knut abrutscht, verliert er 4 Lebenspunkte.
Mira könnte den Schlüssel nehmen und einstecken.
Knut bleibt unverletzt und verliert keinen Lebenspunkt.
Knut schlägt den Goblin bewusstlos.
Der Wächter liegt bewusstlos neben Mira.
Olga hält Mira einen Dolch hin.
Mira steckt ihr Schwert wieder ein.
Mira steckt den Schlüssel ins Schloss.
Der Wirt gibt dem Barden zwei Münzen, während Mira zusieht.
Der Zwerg knallt den Becher auf den Tisch. Er würfelt eine Sechs und lacht.
„Ich hab eine Sechs gewürfelt!“, jubelt der Zwerg.
„Was wollt ihr?“, fragt Morra.
„Hilfe“, ruft Miras Bruder.
Mira tritt ein, und der Wirt ruft: „Tür zu!“
Olga mustert Mira und sagt: „Du schon wieder.“
""".strip().splitlines()

WORDS = [*"Mira Knut's loses zahlt 4 Gold HP und she says it".split(), *",.:?„“'\n(…²"]  # noqa: SIM905


def facts(changes="", rolls=()):
    """Both heroes had 10 hit points and 20 gold."""
    hp, gold, shifts = {"Mira": 10, "Knut": 10}, {"Mira": 20, "Knut": 20}, []
    for who, by, item in re.findall(r"(\w+) ([+-]\d+) ?([^;]*)", changes):
        if item in ("", "Gold"):
            (gold if item else hp)[who] += int(by)
        shifts.append(Shift(who=who, by=int(by), item=item, down=not hp[who]))
    items = {who: {"Gold": count} for who, count in gold.items()}
    return Facts(hp, items, shifts=shifts, rolls=rolls, said="I say: open the door")


def kinds(text, known):
    return {doubt.kind for doubt in doubts(text, known)}


def test_a_claim_needs_its_change():
    cases = [line.split(" | ") for line in CLAIMS]
    assert [text for text, _ in cases if not kinds(text, facts())] == []
    assert [text for text, changes in cases if kinds(text, facts(changes))] == []


def test_offers_prices_speech_and_things_lying_about_pass():
    assert [text for text in NO_CLAIMS if kinds(text, facts())] == []


@pytest.mark.parametrize("changes", ["Knut -3; Mira +10 Gold", "Mira -4; Mira +10 Gold", "Knut +4; Mira +10 Gold"])
def test_another_amount_hero_or_direction_is_no_cover(changes):
    assert kinds("Knut loses 4 hit points, Mira finds 10 gold.", facts(changes)) == {"hp"}


@pytest.mark.parametrize(
    ("text", "changes"),
    [
        ("Mira pockets a dagger.", "Mira +1 rope"),
        ("Mira pockets 5 gold and a ruby ring.", "Mira +5 Gold"),
        ("The wolf bites Mira, and she loses 3 hit points.", "Knut -3"),
        ("Each of you loses 2 hit points.", "Mira -2"),
    ],
)
def test_another_thing_or_a_part_is_no_cover(text, changes):
    assert kinds(text, facts(changes))


def test_reported_speech_needs_a_player_who_has_spoken():
    text = "Mira tells the guard that the king is dead."
    assert kinds(text, replace(facts(), said="i look around")) == {"speaks"}
    assert not kinds(text, replace(facts(), said="i tell him whats up"))


def test_blows_may_be_told_one_by_one_or_as_a_sum():
    assert not kinds("Knut loses 3 hit points. Then Knut loses 2 hit points.", facts("Knut -3; Knut -2"))
    assert not kinds("Knut loses 5 hit points.", facts("Knut -3; Knut -2"))


@pytest.mark.parametrize(
    ("text", "success", "doubted"),
    [
        ("Mira reaches the top.", False, True),
        ("Mira schafft es mühelos hinauf.", False, True),
        ("Mira reaches the top.", True, False),
        ("Mira slips, and only just makes it to a ledge.", False, False),
        ("Knut reaches the top.", False, False),
    ],
)
def test_no_success_is_told_after_a_failed_roll(text, success, doubted):
    roll = Line.model_construct(who="Mira", faces=[[7]], total=7, success=success)
    assert kinds(text, facts(rolls=[roll])) == ({"success"} if doubted else set())


@pytest.mark.parametrize(
    "text",
    [
        'The hall is dark. "Stay close," Mira whispers. Water drips.',
        'The hall is dark. Mira draws her sword and shouts: "Come out!"',
        'Mira grins. "We will take it," she says.',
        "Die Halle ist dunkel. „Bleibt hier“, flüstert Mira leise. Es tropft.",
        "Knut baut sich auf: „Her mit dem Zeug!“",
        "Die Halle ist dunkel. Du beschließt, umzukehren.",
        "Knut räuspert sich. „Wir bieten dir unsere Dienste an.“",
        '"Who are you?" Mira asks him.',
        'The hall is cold. "Lovely place," remarks Knut.',
        "You feel deeply ashamed. The troll weeps.",
    ],
)
def test_a_hero_is_given_no_words_or_feelings(text):
    assert kinds(text, facts()) == {"speaks"}


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(WORDS)))
def test_a_doubt_always_names_words_of_the_text(words):
    text = " ".join(words)
    assert all(doubt.words in text for doubt in doubts(text, facts()))
