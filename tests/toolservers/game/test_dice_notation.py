"""Reading dice, and throwing them."""

import hashlib
import hmac

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from benchmarks.dice import chi_square, p_value, tally
from satchel.toolservers.game.dice import roll_command
from satchel.toolservers.game.dice.notation import D20, BadDice, parse
from satchel.toolservers.game.dice.throwing import MAX_THROWS, face, throw

SEED = "5a" * 32


def understood(words):
    try:
        wish = roll_command.read(words)
        return str((wish.dice or D20).with_edge(wish.edge)), wish.purpose
    except BadDice as error:
        return str(error)


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("1d20+2 climb the wall", ("1d20+2", "climb the wall")),
        ("2W6", ("2d6", "")),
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
        *((words, "not_dice") for words in ["20", "2d", "1d20+", "d6 * 2", "2d6 1d8", "1d6+1,5", "2 d6", "d6+x"]),
    ],
)
def test_notation(words, expected):
    assert understood(words) == expected


PIECES = st.sampled_from([*"dDwW%!+- 0126٣²", "d6", "2d20", "kh", "dl", "100", "adv", "mit Nachteil", "jump"])


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.text() | st.lists(PIECES, max_size=8).map("".join))
def test_any_text_ends_in_a_result_or_a_known_error(words):
    result = understood(words)
    if isinstance(result, str):
        assert result in {"not_dice", "too_big", "too_small", "too_long", "bad_keep", "edge_needs_one_die"}
        return
    dice = parse(result[0])
    assert str(dice) == result[0]
    assert sum(throw(dice, SEED, 1).kept) == sum(pool.keep for pool in dice.pools)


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
