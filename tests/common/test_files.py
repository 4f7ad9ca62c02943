"""The files that people edit: config.yaml, skills and texts."""

from datetime import datetime, time

import pytest
from hypothesis import given
from hypothesis import strategies as st

from satchel.bot.agent.skills import read_skill, read_skills
from satchel.common.config import load_settings
from satchel.common.language.times import read_time
from satchel.common.process.errors import SetupError
from satchel.common.storage.database import Database
from satchel.common.storage.files import PACKAGE, read_yaml
from satchel.common.text.texts import Texts, placeholders
from satchel.common.tools.calls import BadArgument
from tests.support.process import START

TYPED = """\
language: Deutsch
timezone: Europe/berlin
telegram:
  token: " 7001:AAsecret-
    part_two​ "
  owner_id: 501
model:
place:
  latitude: 48,37
  longitude: 10.89
  region: de-by
transit:
  base_url: http://127.0.0.1:9/   # ours
  long_distance: no
quiet_hours:
  start: 16:30
  end: 6:45
"""
SKILL = (
    "---\nname: chess\ndescription: Openings, in short\nmetadata:\n  triggers: Läufer, *gambit\n---\nCastle early.\n"
)


def saved(path, text, encoding="utf-8", newline="\n"):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding=encoding, newline=newline)
    return path


@pytest.mark.parametrize("how", [("utf-8", "\n"), ("utf-8-sig", "\r\n")])
def test_config_works_as_people_type_it(tmp_path, how):
    path = saved(tmp_path / "config.yaml", TYPED, *how)
    settings = load_settings(tmp_path)
    assert (settings.language, settings.timezone, settings.place.region) == ("de", "Europe/Berlin", "DE-BY")
    assert settings.telegram.token.get_secret_value() == "7001:AAsecret-part_two"
    assert (settings.quiet_hours.start, settings.quiet_hours.end) == (time(16, 30), time(6, 45))
    assert (settings.place.latitude, settings.transit.long_distance) == (48.37, False)
    assert settings.transit.base_url == "http://127.0.0.1:9"
    assert path.stat().st_mode & 0o777 == 0o600


@pytest.mark.parametrize("typed", ["500000", "500.000", "500,000", "500 000", "500'000", "500_000"])
def test_a_large_number_may_be_grouped(tmp_path, typed):
    saved(tmp_path / "config.yaml", f"limits:\n  daily_tokens: {typed}\ngame:\n  daily_tokens: {typed}")
    settings = load_settings(tmp_path)
    assert settings.limits.daily_tokens == settings.game.daily_tokens == 500_000


def test_the_environment_overrides_single_keys(tmp_path, monkeypatch):
    saved(tmp_path / "config.yaml", TYPED)
    monkeypatch.setenv("SATCHEL_TELEGRAM__OWNER_ID", "7")
    assert (settings := load_settings(tmp_path)).telegram.owner_id == 7 and settings.telegram.token
    monkeypatch.setenv("SATCHEL_TELEGRAM__OWNER_ID", "@tim")
    with pytest.raises(SetupError, match=r"variable SATCHEL_TELEGRAM__OWNER_ID: .* expected a valid integer"):
        load_settings(tmp_path)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("timezone: Berlin/Mitte", "timezone: expected a time zone such as Europe/Berlin"),
        ("timezone: Europe", "timezone: expected a time zone"),
        ("language: fr", "language: expected 'en' or 'de'"),
        ("langauge: de", "langauge: no such setting. Did you mean `language`?"),
        ("_env_file: x", "_env_file: no such setting"),
        ("telegram:\n  tokn: 1:SECRET", "telegram.tokn: no such setting. Did you mean `token`?"),
        ("telegram:\n  token: SECRET", "telegram.token: expected the token from BotFather"),
        ("telegram:\n  token:1:SECRET", "telegram: expected indented `key: value` lines"),
        ('telegram:\n  token: "1:SECRET', "line "),
        ("telegram:\n\ttoken: 1:SECRET", "line 2: indent with spaces, not tabs"),
        ("language: de\nlanguage: en", "line 2: `language` appears twice"),
        ("model:\n  name: m", "model: expected base_url or provider"),
        ("model:\n  name: m\n  base_url: localhost:11434", "model.base_url: expected an address that starts with http"),
        ("place:\n  latitude: 48", "place: expected both latitude and longitude"),
        ("place:\n  latitude: 148\n  longitude: 1", "place.latitude: expected less than or equal to 90"),
        ("quiet_hours:\n  end: 25:00", "quiet_hours.end: expected a time of day"),
        ("- a list", "expected lines like `key: value`"),
        ("a: " + "[" * 30 + "]" * 30, "nested more than 20 levels"),
        ("a: &a [1]\nb: *a", "needs quotation marks"),
        ("#" * 300_000, "larger than 256 kB"),
    ],
    ids=lambda value: value[:30],
)
def test_a_wrong_setting_names_the_file_the_key_and_what_was_expected(tmp_path, text, complaint):
    path = saved(tmp_path / "config.yaml", text)
    with pytest.raises(SetupError) as error:
        load_settings(tmp_path)
    assert str(error.value).startswith(str(path)) and complaint in str(error.value)
    assert "SECRET" not in str(error.value)


@pytest.mark.slow
def test_a_wrong_setting_ends_the_command_without_a_traceback(satchel):
    path = satchel.write("config.yaml", "place:\n  name: Köln".encode("cp1252"))
    assert satchel.command("run") == (1, f"{path}: not UTF-8 text. Save it again with the encoding UTF-8.\n")


def test_the_persona_is_short():
    assert len((PACKAGE / "persona.md").read_text()) < 2500


def test_a_skill_saved_on_windows_is_the_same_skill(tmp_path):
    skill = read_skill(saved(tmp_path / "a/chess/SKILL.md", SKILL))
    assert skill == read_skill(saved(tmp_path / "b/chess/SKILL.md", f"\n{SKILL}", "utf-8-sig", "\r\n"))
    assert skill.body == "Castle early."


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("name: chess", "name: go", "expected the folder's name"),
        ("description", "about", "description: Field required"),
        ("Openings,", "Openings:", "line 3"),
        ("---\nCastle", "Castle", "between two --- lines"),
        ("Castle", "x" * 20_000, "longer than"),
    ],
    ids=lambda value: value[:20],
)
def test_a_broken_skill_is_named_and_the_rest_load(tmp_path, old, new, complaint):
    path = saved(tmp_path / "skills/chess/SKILL.md", SKILL.replace(old, new))
    skills, broken = read_skills(tmp_path)
    assert "transit" in skills and "chess" not in skills
    assert str(path) in broken["chess"] and complaint in broken["chess"]


@pytest.mark.parametrize("path", sorted(PACKAGE.rglob("*.texts.yaml")), ids=lambda path: path.name)
def test_every_text_is_there_in_both_languages(path):
    for key, both in read_yaml(path).items():
        assert both.keys() - {"override_in"} == {"en", "de"}, key
        assert placeholders(both["en"]) == placeholders(both["de"]), key


def test_his_own_wording_takes_precedence_and_is_checked(tmp_path):
    shipped = PACKAGE / "bot/bot.texts.yaml"
    saved(tmp_path / shipped.name, "late:\n  en: Oops, {time}!")
    assert Texts(shipped, "en", tmp_path)("late", time="*8*") == "Oops, &#42;8&#42;!"
    assert Texts(shipped, "de", tmp_path)("retry") == "Noch mal versuchen"
    saved(tmp_path / shipped.name, "late:\n  en: Oops, {clock}!")
    with pytest.raises(SetupError, match=r"late: this text has no \{clock\}"):
        Texts(shipped, "en", tmp_path)


def test_his_wording_still_holds_for_a_text_that_ships_with_its_feature(tmp_path):
    saved(tmp_path / "bot.texts.yaml", "privacy_steam:\n  en: Valve at {host}")
    assert (
        Texts(PACKAGE / "toolservers/steam/steam.texts.yaml", "en", tmp_path)("privacy_steam", host="x") == "Valve at x"
    )
    assert "privacy_steam" not in Texts(PACKAGE / "bot/bot.texts.yaml", "en", tmp_path)
    saved(tmp_path / "bot.texts.yaml", "privacy_stream:\n  en: Oops")
    with pytest.raises(SetupError, match="privacy_stream: no such text"):
        Texts(PACKAGE / "bot/bot.texts.yaml", "en", tmp_path)


def test_opening_a_damaged_database_names_it_and_changes_nothing(tmp_path):
    path = saved(tmp_path / "db", "not a database " * 100)
    with pytest.raises(SetupError, match="db: damaged"):
        Database(path)
    assert path.read_text() == "not a database " * 100


@pytest.mark.parametrize(
    ("asked", "text", "meant"),
    [
        ("2026-11-26T08:00", "9:30", "2026-11-26T09:30+01:00"),
        ("2026-11-26T21:00", "07:45", "2026-11-27T07:45+01:00"),
        ("2026-11-27T00:10", "23:55", "2026-11-26T23:55+01:00"),
        ("2027-03-27T20:00", "09:30", "2027-03-28T09:30+02:00"),
        ("2026-11-26T08:00", "2026-11-28T08:30:00Z", "2026-11-28T09:30+01:00"),
    ],
)
def test_times_are_read_in_his_zone(asked, text, meant):
    assert (
        read_time(text, datetime.fromisoformat(asked).replace(tzinfo=START.tzinfo)).isoformat(timespec="minutes")
        == meant
    )


@given(st.text("0123456789:-.TZ+ ", max_size=22))
def test_any_text_is_a_time_nearby_or_a_bad_argument(text):
    try:
        assert abs(read_time(text, START) - START).days <= 400
    except BadArgument as error:
        assert repr(text) in str(error)
