"""Reading dice, and throwing them."""

import hashlib
import hmac

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.dice import chi_square, p_value, tally
from benchmarks.roll_commands import TRAITS, judge
from satchel.toolservers.game.dice import roll_command
from satchel.toolservers.game.dice.notation import BadDice, parse
from satchel.toolservers.game.dice.throwing import MAX_THROWS, face, throw

SEED = "5a" * 32


def understood(words):
    try:
        wish = roll_command.read(words)
        return str(wish.dice(TRAITS.get(wish.trait, 0))), wish.purpose
    except BadDice as error:
        return str(error)


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("1d20+2 climb the wall", ("1d20+2", "climb the wall")),
        ("2W6", ("2d6", "")),
        ("drei w acht", ("3d8", "")),
        ("w20 goblin2", ("1d20", "goblin2")),
        ("jo w8 pls", ("1d8", "")),
        ("w20 vorteill +2 hinterhalt", ("2d20kh1+2", "hinterhalt")),
        ("zwei normale würfel", "unclear"),
        ("percentile dice for wild magic", "unclear"),
        ("W%", ("1d100", "")),
        ("D20 − 1, schleichen", ("1d20-1", "schleichen")),
        ("２d６\N{NO-BREAK SPACE}+ 1d4 +3 -1", ("2d6+1d4+2", "")),
        ("1d20 - 1d4 bane", ("1d20-1d4", "bane")),
        ("d20 - dodge the trap", ("1d20", "dodge the trap")),
        ("4d6dl1", ("4d6kh3", "")),
        ("4d6d1", ("4d6kh3", "")),
        ("4d6dh", ("4d6kl3", "")),
        ("2d20k", ("2d20kh1", "")),
        ("3d6kh2!", ("3d6!kh2", "")),
        ("+3 adv", ("2d20kh1+3", "")),
        ("W20+1 mit Nachteil klettern", ("2d20kl1+1", "klettern")),
        ("sneak with disadvantage", ("2d20kl1", "sneak")),
        ("take advantage of 3 guards", ("1d20", "take advantage of 3 guards")),
        ("sneak advantage", ("2d20kh1", "sneak")),
        ("take advantage", ("1d20", "take advantage")),
        ("1d20 press my advantage", ("1d20", "press my advantage")),
        ("1d20 might as well try", ("1d20", "might as well try")),
        ("(1d20+2) jump", ("1d20+2", "jump")),
        ("disarm the trap", ("1d20", "disarm the trap")),
        ("climb 1d20+2", ("1d20+2", "climb")),
        ("100d1000", ("100d1000", "")),
        ("999999d999999", "too_big"),
        ("60d6+60d6", "too_big"),
        ("d6" + "+d6" * 10, "too_big"),
        ("d6+1001", "too_big"),
        ("0d6", "too_small"),
        ("1d1!", "too_small"),
        ("2d6kh3", "bad_keep"),
        ("2d6dl2", "bad_keep"),
        ("2d6 Vorteil", "edge_needs_one_die"),
        ("9" * 5000, "too_long"),
        ("klettern +2", ("1d20+2", "klettern")),
        ("w20 + 2 mit vorteil", ("2d20kh1+2", "")),
        ("d20 advantage +2", ("2d20kh1+2", "")),
        ("4d6 kh3", ("4d6kh3", "")),
        ("4w6 die besten drei behalten", ("4d6kh3", "")),
        ("4d6 drop lowest stats", ("4d6kh3", "stats")),
        ("2 w6 schaden plus 3", ("2d6+3", "schaden")),
        ("zwei w6 und 1w4 feuer", ("2d6+1d4", "feuer")),
        ("Tür eintreten Stärke +1 vortiel", ("2d20kh1+4", "Tür eintreten")),
        ("kraft w20+3", ("1d20+3", "")),
        ("w20+kraft+3", ("1d20+6", "")),
        ("kraft w20+1", ("1d20+4", "")),
        ("kraft +3", "bonus_twice"),
        ("2d6 1d8", "two_rolls"),
        *((words, ("1d20", words)) for words in ["über die 3 m mauer", "spring nach D4", "angriff auf goblin 2"]),
        *((words, ("1d20", words)) for words in ["geschickt klettern", "2-3 meter springen", "3 wachen ablenken"]),
        *((words, "unclear") for words in ["20", "2d", "1d20+", "d6 * 2", "1d6+1,5", "d6+x", "klettern 2", "3 würfel"]),
        *((words, "unclear") for words in ["hau goblin 2 w20", "adv dis", "kraft geschick", "kh3", "2d6 reroll 1"]),
    ],
)
def test_notation(words, expected):
    assert understood(words) == expected


REFUSALS = {"not_dice", "too_big", "too_small", "too_long", "bad_keep", "edge_needs_one_die"}
REFUSALS |= {"unclear", "two_rolls", "bonus_twice"}
PIECES = st.sampled_from([*"dDwW%!+- 0126٣²", "d6", "2d20", "kh", "dl", "100", "adv", "mit Nachteil", "jump"])


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.text() | st.lists(PIECES, max_size=8).map("".join))
def test_any_text_ends_in_a_result_or_a_known_error(words):
    result = understood(words)
    if isinstance(result, str):
        assert result in REFUSALS
        return
    dice = parse(result[0])
    assert str(dice) == result[0]
    assert sum(throw(dice, SEED, 1).kept) == sum(pool.keep for pool in dice.pools)


PURPOSES = ["klettern", "über die 3 m mauer", "pick the lock", "stab the heart", "keep watch", "angriff auf goblin 2"]


@st.composite
def typed_rolls(draw):
    """The parts of a roll in any order and spelling, with the dice that they mean and the purpose."""

    def one_of(*options):
        return draw(st.sampled_from(options))

    bonus, purpose = one_of(-4, -1, 4, 12), one_of(*PURPOSES)
    sign = one_of("+", "+ ", "plus ", "bonus ") if bonus > 0 else one_of("-", "− ", "minus ", "malus ")
    parts = [purpose, f"{sign}{abs(bonus)}"]
    if draw(st.booleans()):
        kept, dice = one_of("kh3", "kh 3", "dl1", "drop lowest", "behalte die besten drei"), "4d6kh3"
        parts += [one_of("4d6", "4W6", "4 w6", "4 d 6", "vier w6"), kept]
    else:
        edge, dice = one_of(("", "1d20"), ("adv", "2d20kh1"), ("mit Vorteil", "2d20kh1"), ("nachteil", "2d20kl1"))
        trait, adds = one_of(("", 0), ("agility", 1), ("mit Stärke", 3), ("(Geschick)", 1), ("Kraftprobe", 3))
        parts += [one_of("", "d20", "1W20", "w 20"), edge, trait]
        bonus += adds
    words = one_of(" ", "  ", ", ").join(filter(None, draw(st.permutations(parts))))
    return words, str(parse(dice).plus(bonus)), purpose


@settings(max_examples=400, derandomize=True, deadline=None)
@given(typed_rolls())
def test_no_part_is_dropped_wherever_it_stands(roll):
    words, dice, purpose = roll
    assert understood(words) in ((dice, purpose), "unclear")


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.permutations(["d20", "+4", "adv", "agility"]), st.integers(0, 4), st.sampled_from(PURPOSES[:-1]))
def test_the_usual_spellings_need_no_question_in_any_order(parts, place, purpose):
    assert understood(" ".join([*parts[:place], purpose, *parts[place:]])) == ("2d20kh1+5", purpose)


def test_the_benchmark_tells_a_question_from_a_wrong_roll():
    rows = [("jump +2", "1d20+2"), ("jump 2", "1d20+2"), ("jump", "1d20+2"), ("jump", "?")]
    outcomes = [judge({"typed": typed, "dice": dice, "purpose": "yes"})[0] for typed, dice in rows]
    assert outcomes == ["right", "asked back", "silently wrong", "silently wrong"]


def test_faces_are_derived_as_the_manual_says():
    digests = (hmac.new(SEED.encode(), f"7:{draw}".encode(), hashlib.sha256).hexdigest() for draw in range(3))
    assert throw(parse("3d20"), SEED, 7).faces == [[int(digest[:8], 16) % 20 + 1] for digest in digests]


def test_a_draw_that_would_favour_low_faces_is_passed_over():
    assert face(6, iter([2**32 - 1, 2**32 - 4, 2**32 - 5])) == 6


def test_keeping_subtracting_and_exploding():
    longest = 0
    for number in range(300):
        thrown = throw(parse("4d6kh3-2d8kl1+2"), SEED, number)
        values = [die for [die] in thrown.faces]
        assert thrown.total == sum(values[:4]) - min(values[:4]) - min(values[4:]) + 2
        for die in throw(parse("5d2!"), SEED, number).faces:
            assert set(die[:-1]) <= {2} and (die[-1] == 1 or len(die) == MAX_THROWS)
            longest = max(longest, len(die))
    assert longest == MAX_THROWS


def test_the_dice_pass_a_chi_square_test_that_loaded_ones_fail():
    counts, _ = tally(SEED, 6000)
    assert p_value(chi_square(counts), 19) > 0.01
    assert p_value(chi_square([counts[0] + 150, *counts[1:]]), 19) < 0.001
    assert p_value(30.144, 19) == pytest.approx(0.05, abs=1e-4)  # as in the printed tables
