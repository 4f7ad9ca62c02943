"""The zip file of XML parts that every office document is."""

import zipfile
from pathlib import Path
from xml.etree.ElementTree import Element

from defusedxml.ElementTree import fromstring

from satchel.common.media.pages import Unreadable

MAX_PARTS = 20_000
MAX_PART_BYTES = 60_000_000
MAX_UNPACKED_BYTES = 500_000_000


class Archive:
    def __init__(self, path: Path) -> None:
        self._zip = zipfile.ZipFile(path)
        parts = self._zip.infolist()
        self.sizes = {part.filename: part.file_size for part in parts}
        if len(parts) > MAX_PARTS or sum(self.sizes.values()) > MAX_UNPACKED_BYTES:
            raise Unreadable("bomb")
        if any(part.flag_bits & 1 for part in parts):
            raise Unreadable("encrypted")

    def __contains__(self, name: str) -> bool:
        return name in self.sizes

    def read(self, name: str) -> bytes:
        if self.sizes[name] > MAX_PART_BYTES:
            raise Unreadable("bomb")
        with self._zip.open(name) as part:
            return part.read(self.sizes[name] + 1)  # with a size, so that a part that lies about it is not unpacked

    def xml(self, name: str) -> Element:
        """Without namespaces, in which Word, PowerPoint and their strict variants differ. `r:id` keeps its prefix."""
        root: Element = fromstring(self.read(name))
        for node in root.iter():
            node.tag = _bare(node.tag)
            node.attrib = {_bare(key): value for key, value in node.items()}
        return root

    def xml_if_there(self, name: str) -> Element:
        return self.xml(name) if name in self else Element("missing")


def _bare(name: str) -> str:
    space, _, local = name.rpartition("}")
    return f"r:{local}" if space.endswith("/relationships") and local[0].islower() else local
