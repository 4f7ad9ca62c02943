"""A roll that the model makes up is found. The sentences are model-labelled."""

from types import SimpleNamespace

import pytest

from satchel.toolservers.game.narration.rolls import made_up_rolls

MADE_UP = """
You roll 19.
You roll a **19** and leap across.
Mira rolled an 18!
Borin rolls a natural 20!
Natural 20!
Nat 1, oh no.
🎲 14
🎲 Stealth: 17
The goblin rolls a six.
You rolled a total of 21 on your check.
The die lands on 3.
The dice come up 11 and the lock clicks.
Your roll of 16 is enough.
Agility check: 17, success!
Roll: 1d20+3 = 18
d20 → 7
2d6 (4, 5) hits hard.
That's a 15!
With a 17, you clear the gap.
A 4... not enough.
She rolls for stealth: 9.
I rolled a 12 for the goblin.
You get 17 vs. DC 15.
Rolling... 13!
You roll a d20 and get 14.
The ogre rolls 8 damage.
You got a 17 on your Wits check.
*rolls dice* 17!
You scored 18 on the check.
Result: 14
The goblin swings: 15 against 12, a hit!
Rolling for the goblin... 15!
The dice clatter: 17.
A natural 20, fear written on its face.
By the painted door you roll 19.
The archer rolls 5 points of damage.
Ergebnis: 18, Erfolg!
Dein Würfel bleibt auf der 6 liegen.
Der Ork erwürfelt eine 11.
Eine 17!
Du würfelst eine 19.
Der Ork würfelt eine Sechs.
Mira wuerfelt eine zwölf und springt.
Du hast eine 3 gewürfelt.
Eine natürliche 20!
Der Würfel zeigt eine 5.
Dein Wurf ergibt 16.
Geschicklichkeitsprobe: 14 – geschafft!
Mit einer 18 kommst du hinüber.
W20: 11
Ich würfle für den Goblin: 7.
Du wirfst eine 2.
Das ist eine glatte Eins.
Die Würfel fallen: 15.
Leider nur eine 4.
""".strip().splitlines()

ORDINARY = """
3 goblins block the road.
You find 20 gold.
The ogre rolls 3 barrels down the stairs.
She rolls one eye toward you.
He rolls two dice across the tavern table.
Roll 1d20+3 to climb.
Roll a d20!
You need to roll a 12.
If you roll a 20, the door flies open.
Roll 12 or higher to make it.
The cart rolls 10 metres and stops.
A 10-foot pit opens.
A number is carved on the door: a 7.
It is 4 against 12, and you are outnumbered.
With a 3 metre rope, you reach the ledge.
Mira has 7 of 12 hit points left.
Thunder rolls, one long growl.
The bridge is a natural one.
The barrels roll one by one.
Ten men die: 3 of them guards.
The sword deals 1d6+2 damage.
It is round 2, and Borin is next.
Make an Agility check: 12 or more succeeds.
Drei Goblins warten hinter der Tür.
Ihr findet 20 Goldstücke.
Eine 3 Meter hohe Mauer versperrt den Weg.
Würfle 2W6.
Wenn du eine 6 würfelst, klappt es.
Du brauchst eine 12.
Würfle eine 12 oder höher.
Der Troll wirft zwei Steine.
Der Wirt würfelt mit zwei Gästen.
Gib Acht!
Eine Elfe tritt aus dem Wald.
Das ist ein Elf.
Eine Elf-Kriegerin nickt.
Sein Vorwurf: 3 Tage zu spät.
Würfle auf Geschick gegen 12.
Mach eine Probe gegen 12.
🎲 Zeit zu würfeln!
""".strip().splitlines()

REAL = [SimpleNamespace(faces=[[14]], total=17)]


def test_made_up_rolls_are_found():
    assert [each for each in MADE_UP if len(made_up_rolls(f"It rains. {each}", [])) != 1] == []


def test_ordinary_numbers_stay():
    assert [each for each in ORDINARY if made_up_rolls(each, [])] == []


@pytest.mark.parametrize(
    ("sentence", "stays"),
    [
        ("You roll 17.", True),
        ("Du würfelst eine Vierzehn.", True),
        ("You rolled 14 + 3 = 17!", True),
        ("You rolled a 14 against 12.", True),
        ("Roll: 1d20+3 = 17", True),
        ("You roll 19.", False),
        ("You rolled 14 + 5 = 19!", False),
        ("You rolled 17, and the ogre rolled 2.", False),
        ("Natural 17!", False),
    ],
)
def test_only_a_real_roll_may_be_retold(sentence, stays):
    assert made_up_rolls(sentence, REAL) == ([] if stays else [sentence])


def test_a_game_of_dice_in_the_story_covers_no_roll_of_the_rules():
    text = "Der Zwerg schüttelt den Würfelbecher. Er würfelt eine Neun. Miras Probe: 14."
    assert made_up_rolls(text, []) == ["Miras Probe: 14."]
