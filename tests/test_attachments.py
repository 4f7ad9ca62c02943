"""The folders of files that came in and go out."""

import os
from concurrent.futures import ThreadPoolExecutor

from satchel.common.attachments import RECEIVED, keep_received


def test_an_album_is_kept_whole_when_the_folder_is_full(tmp_path, monkeypatch):
    (folder := tmp_path / RECEIVED).mkdir()
    for number in range(300):
        (old := folder / f"old-{number}").write_bytes(b"o")
        os.utime(old, (0, 0))
    monkeypatch.setattr("satchel.common.attachments.MAX_FOLDER_BYTES", 300)
    names = [f"page-{number}.jpg" for number in range(10)]

    with ThreadPoolExecutor(len(names)) as threads:
        list(threads.map(lambda name: keep_received(tmp_path, name, bytes(25)), names))

    kept = {path.name: path.stat().st_size for path in folder.iterdir()}
    assert kept.keys() >= set(names) and sum(kept.values()) == 300


def test_another_file_of_the_same_name_does_not_replace_the_first(tmp_path):
    names = [keep_received(tmp_path, "Blatt.pdf", data) for data in (b"maths", b"biology", b"maths", b"art")]
    assert names == ["Blatt.pdf", "Blatt (2).pdf", "Blatt.pdf", "Blatt (3).pdf"]
    assert (tmp_path / RECEIVED / "Blatt.pdf").read_bytes() == b"maths"
