"""Chronicles to make books of."""

import io
import itertools
import zipfile
from xml.etree import ElementTree

from PIL import Image

_keys = itertools.count()


def play(games, night, *entries):
    """Each entry is its kind and text, and perhaps its speaker and path."""
    for kind, text, *rest in entries:
        key, more = f"entry:{next(_keys)}", dict(zip(["speaker", "path"], rest, strict=False))
        games.chronicle.add(night, key, "narration" if kind == "skipped" else kind, text, **more)
        if kind == "skipped":
            games.chronicle.skip(key)


def picture(games, campaign, name, image="teal"):
    path = games.campaigns.folder(campaign) / f"{name}.png"
    (Image.new("RGB", (60, 40), image) if isinstance(image, str) else image).save(path, compress_level=0)
    return str(path.relative_to(games.runtime.home))


def files_in(data):
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def page(epub, name):
    return ElementTree.fromstring(files_in(epub)[f"book/{name}.xhtml"]).find("{*}body")


def words(element):
    """As a browser shows them."""
    inner = "".join(("\n" if child.tag.endswith("br") else words(child)) + (child.tail or "") for child in element)
    return (element.text or "") + inner


def tags(element):
    return {child.tag.rpartition("}")[2] for child in element.iter()}
