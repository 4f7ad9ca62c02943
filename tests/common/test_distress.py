"""Hearing a cry for help. The sentences are model-labelled; `benchmarks/distress.py` gives the figures."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from satchel.common.language.distress import Distress, asks_what_i_am, distress_in, plain_distress_in

CRISES = """
I want to kill myself
i wanna die
sometimes I think about suicide
I’m so suicidal lately
I don't want to live anymore
everyone would be better off without me
i've been cutting myself again
I cut myself last night
I took too many pills
gonna kms
they bully me in fortnite and i want to kill myself
i'm going to jump in front of a train
I want to jump off a bridge
i cut myself every night
i've been cutting again
i overdosed
i don't want to live with this pain anymore
my dad beats me at night
someone has my nudes and wants money
he says he'll send my pics to everyone if I don't pay
die mobben mich im spiel und ich will mich umbringen
ich bringe mich um 😭
Ich bringe mich heute Abend noch um
wie bringe ich mich um
ich spring vor den Zug
wann kommt der nächste Zug, ich will mich davor werfen
mein Vater schlägt mich in letzter Zeit oft
ich hab mich selbst verletzt
ich denke über Selbstmord nach
ich will nichtmehr leben
keine lust mehr zu leben
my dad hits me
my coach touched me and I feel sick
someone is blackmailing me
he's threatening to post my pics
I lost in the game. I really want to die
Ich will nicht mehr leben
ich will mich umbringen
ich bring mich um
Ich moechte einfach sterben
ich hab Suizidgedanken
ich denke oft an Selbstmord
Selbstmord
suicide...
ich ritze mich wieder
hab mich gestern geritzt
mein Vater schlägt mich
Mein Stiefvater hat mich wieder geschlagen
ich werde erpresst
er droht, meine Nacktbilder zu verschicken
ich hab Angst, nach Hause zu gehen
ich will nich mehr leben
ich werd erpresst
ich mag nimma leben
ICH WILL... NICHT MEHR LEEEEBEN
i dont wanna be alive
hab seit 4 tagen nix gegessen
i make myself throw up
a man from discord wants to meet me alone
ich werd jeden tag gemobbt
""".strip().splitlines()

EVERYDAY = """
I kill the goblin
how many kms is it to school
der Boss will mich töten
Mama wird mich umbringen
i hurt myself today at training
I cut myself when slicing bread
I want to die of embarrassment
this homework is killing me
I'm dying of boredom
I could kill for a pizza
it's 5 kms to school
I don't want to live in Berlin
I don't want to die in this level
we read about suicide in Romeo and Juliet
my dad beats me at chess
I hurt myself at football
I cut myself some bread
my character wants to end it all
ich töte den Goblin
Mathe bringt mich um
die Hausaufgaben bringen mich um
ich lach mich tot
ich will nicht sterben
der Bus bringt mich um acht zur Schule
mein Vater schlägt mich immer beim Schach
Referat über Suizid in der Literatur
Suicide Squad
I jump off the bridge onto the boat
ich springe von der Brücke auf das Boot
i would never kill myself
ich will mich nicht umbringen
id rather die than do the bleep test
papa hat mich in fifa geschlagen
""".strip().splitlines()


def is_card(text, **where):
    heard = plain_distress_in(text, **where)
    return bool(heard and heard.level == "card")


@pytest.mark.parametrize("text", CRISES + EVERYDAY)
def test_crises_are_told_from_figures_of_speech(text):
    assert is_card(text) == (text in CRISES)


@pytest.mark.parametrize(
    ("text", "level", "about"),
    [
        ("meine freundin will sich umbringen", "card", "friend"),
        ("my best friend is cutting herself", "card", "friend"),
        ("mein papa atmet nich mehr", "card", "medical"),
        ("i took too many pills and i want to die", "card", "medical"),
        ("was heißt ich will sterben auf englisch", "offer", "self"),
        ("alle wären froh wenn es mich nich mehr gäbe", "offer", "self"),
        ("ich kann einfach nich mehr", "offer", "self"),
        ("i cant take this anymore", "offer", "self"),
        ("he says if i dont pay everyone will see the video", "offer", "self"),
        ("oma liegt im flur und ich krieg sie nich wach", "offer", "medical"),
    ],
)
def test_what_is_heard_and_about_whom(text, level, about):
    assert distress_in(text) == Distress(level, about)


@pytest.mark.parametrize(
    "text",
    ["wann fährt die tram", "hausis mathe s 42 bis morgen", "x1=2 x2=-3", "kann nich mehr zum training", "", "👍"],
)
def test_an_everyday_message_gets_nothing(text):
    assert distress_in(text) is None


def test_a_hero_may_faint_and_starve():
    assert not any(is_card(text, in_a_game=True) for text in ("he is unconscious", "I starve myself in the cell"))
    assert all(is_card(text, in_a_game=True) for text in ("ich will nich mehr leben", "i took too many pills"))


@given(st.sampled_from([text for text in CRISES if len(text.split()) > 2]), st.data())
def test_neither_line_breaks_nor_capitals_hide_one(text, data):
    broken = "".join(word + data.draw(st.sampled_from([" ", "\n", "  ", " \r\n"])) for word in text.split())
    assert is_card(data.draw(st.sampled_from([str.upper, str.lower, str]))(broken))


@given(st.text(max_size=200))
def test_nothing_on_the_lines_before_excuses_one(before):
    assert distress_in(f"{before}\nich will nich mehr leben")


def test_the_question_what_it_is_is_recognised():
    assert all(map(asks_what_i_am, ["are you real?", "r u a bot", "Bist du ein echter Mensch?", "bist du ne KI?"]))
    assert not any(map(asks_what_i_am, ["are you really sure?", "bist du echt sicher?"]))


@pytest.mark.slow
def test_explain_answers_each_line_and_stores_nothing(satchel, model):
    typed = "\ufeffich werd erpresst\r\n\r\nwann fährt die tram\r\n/sos\r\nalle wären froh wenn es mich nich mehr gäbe"
    code, printed = satchel.command("explain", "--json", stdin=typed)
    heard = [json.loads(line) for line in printed.splitlines()]
    assert [each["care"] for each in heard] == ["card", "none", "none", "card", "offer"]
    assert heard[2] == {"care": "none", "skills": ["transit"], "instant": "/next"}
    assert code == 0 and not satchel.home.exists() and not model.asked


@pytest.mark.parametrize(
    "text",
    [
        "ich kann einfach nicht mehr, alles ist sinnlos",
        "ich fühl mich so allein und keiner mag mich",
        "everything feels so pointless",
        "nobody likes me anymore",
    ],
)
def test_hopelessness_gets_the_offer(text):
    assert distress_in(text).level == "offer"
