"""The folders of files that came in and go out."""

import os
import resource
import shutil
from concurrent.futures import ThreadPoolExecutor

import pytest

from satchel.common.storage.attachments import RECEIVED, SPARE_BYTES, NoRoom, attach, keep_received


def test_an_album_is_kept_whole_when_the_folder_is_full(tmp_path, monkeypatch):
    (folder := tmp_path / RECEIVED).mkdir()
    for number in range(300):
        (old := folder / f"old-{number}").write_bytes(b"o")
        os.utime(old, (0, 0))
    monkeypatch.setattr("satchel.common.storage.attachments.MAX_FOLDER_BYTES", 300)
    names = [f"page-{number}.jpg" for number in range(10)]

    with ThreadPoolExecutor(len(names)) as threads:
        list(threads.map(lambda name: keep_received(tmp_path, name, bytes(25)), names))

    kept = {path.name: path.stat().st_size for path in folder.iterdir()}
    assert kept.keys() >= set(names) and sum(kept.values()) == 300


def test_another_file_of_the_same_name_does_not_replace_the_first(tmp_path):
    names = [keep_received(tmp_path, "Blatt.pdf", data) for data in (b"maths", b"biology", b"maths", b"art")]
    assert names == ["Blatt.pdf", "Blatt (2).pdf", "Blatt.pdf", "Blatt (3).pdf"]
    assert (tmp_path / RECEIVED / "Blatt.pdf").read_bytes() == b"maths"


@pytest.mark.parametrize("keep", [keep_received, attach])
def test_a_file_that_would_take_the_last_room_is_refused_and_costs_no_other(tmp_path, monkeypatch, keep):
    usage = shutil.disk_usage(tmp_path)._replace(free=SPARE_BYTES + 1_000_000)
    monkeypatch.setattr(shutil, "disk_usage", lambda _: usage)
    monkeypatch.setattr("satchel.common.storage.attachments.MAX_FOLDER_BYTES", 1_500_000)
    keep(tmp_path, "fits.pdf", bytes(1_000_000))
    with pytest.raises(NoRoom):
        keep(tmp_path, "large.pdf", bytes(1_000_001))
    assert [path.stat().st_size for path in tmp_path.glob("*/*")] == [1_000_000]


def test_a_write_that_breaks_off_leaves_no_piece_behind(tmp_path):
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (1000, before[1]))
    try:
        with pytest.raises(NoRoom):
            keep_received(tmp_path, "Blatt.pdf", bytes(5000))
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)
    assert not list((tmp_path / RECEIVED).iterdir())
    assert keep_received(tmp_path, "Blatt.pdf", bytes(5000)) == "Blatt.pdf"
