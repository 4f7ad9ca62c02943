"""His own wording, written for an earlier release."""

from collections import Counter
from pathlib import Path
from zipfile import ZipFile

import pytest
import yaml

from satchel.common.storage.files import PACKAGE, read_yaml
from satchel.common.text import texts
from satchel.common.text.texts import Texts, placeholders

RELEASES = sorted((Path(__file__).parents[1] / "frozen").glob("*.texts.zip"))


@pytest.mark.parametrize("release", RELEASES, ids=lambda release: release.name)
def test_every_text_of_a_release_can_still_be_overridden_under_its_name(tmp_path, release):
    with ZipFile(release) as archive:
        archive.extractall(tmp_path)
    his = set()
    for path in tmp_path.iterdir():
        own = {key: f"{path.name} {key} {both['en']}" for key, both in read_yaml(path).items()}
        path.write_text(yaml.safe_dump({key: {"en": text} for key, text in own.items()}))
        his |= {(path.name, key) for key in own}

    in_use = set()
    for shipped in PACKAGE.rglob("*.texts.yaml"):
        say = Texts(shipped, "en", tmp_path)
        for key, both in read_yaml(shipped).items():
            in_use.add(tuple(say.plain(key, **dict.fromkeys(placeholders(both["en"]))).split()[:2]))
    assert his and not his - in_use


def test_his_wording_for_many_moved_texts_does_not_have_the_shipped_files_read_for_each(tmp_path, monkeypatch):
    keys = ("privacy_steam", "privacy_music", "privacy_transit", "privacy_weather")
    (tmp_path / "bot.texts.yaml").write_text(yaml.safe_dump({key: {"en": "Somebody"} for key in keys}))
    reads = Counter()
    monkeypatch.setattr(texts, "read_yaml", lambda path: reads.update([path]) or read_yaml(path))
    for _ in range(2):
        Texts(shipped := PACKAGE / "bot/bot.texts.yaml", "en", tmp_path)
    assert all(count == 1 for path, count in reads.items() if path not in (shipped, tmp_path / shipped.name))
