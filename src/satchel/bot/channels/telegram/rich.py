"""A rich message as plain words, with its links and photos. The library does not know the kind, so this reads JSON."""

from dataclasses import dataclass, field
from typing import Any

_MARKS = {"superscript": "^({})", "subscript": "_({})", "strikethrough": "~~{}~~"}  # these change the meaning
_NOT_OPENED = ("animation", "audio", "video", "voice_note", "location")
_PARTS = ("summary", "text", "caption", "credit")


@dataclass
class RichReader:
    links: list[tuple[str, str]] = field(default_factory=list)
    photos: list[list[dict[str, Any]]] = field(default_factory=list)  # the sizes of each

    def read(self, node: Any) -> str:
        """Goes by the fields and not by the type, so that the words of a type that is new are read as well."""
        if not isinstance(node, dict):
            return "".join(map(self.read, node)) if isinstance(node, list) else str(node or "")
        if "expression" in node:
            return f"${node['expression']}$"
        if "photo" in node:
            self.photos.append(node["photo"])
        lines = [f"[{kind}, not opened]" for kind in _NOT_OPENED if kind in node]
        lines += [self.read(node.get(part)) for part in ("alternative_text", *_PARTS)]
        lines += map(self.read, [*node.get("blocks", []), *node.get("items", [])])
        lines += (" | ".join(map(self.read, row)) for row in node.get("cells", []))
        words = "\n".join(filter(None, lines))
        if "url" in node:
            self.links.append((words, node["url"]))
        box = checkbox(bool(node.get("is_checked"))) if node.get("has_checkbox") else ""
        return " ".join(filter(None, [node.get("label"), box, _MARKS.get(node.get("type", ""), "{}").format(words)]))


def checkbox(ticked: bool) -> str:
    return "[x]" if ticked else "[ ]"
