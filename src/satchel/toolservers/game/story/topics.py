"""The text of a lore file as topics, and changes to it that leave all else as he wrote it."""

import re
from dataclasses import dataclass
from functools import lru_cache

from satchel.common.language.words import fold
from satchel.toolservers.game.story.matching import best, same_name, stems

PREMISE = ("Premise", "Prämisse")
PUBLIC = {"read aloud", "zum vorlesen", "vorlesen"}

# Lenient, since a heading that is missed would leave its secrets in the public topic above it.
_HEADING = re.compile(
    r"""^```[^\n]*\n(?s:.*?)^```
      | ^[^\S\n]*(?P<marks>\#++)(?P<marked>[^\n]*)
      | ^[^\S\n]*\*\*(?P<bold>[^*\n]{1,60})\*\*:?[^\S\n]*$
      | ^(?P<underlined>[^\n]+)\n(?P<line>={3,}+|-{3,}+)[^\S\n]*$""",
    re.MULTILINE | re.VERBOSE,
)
_stems = lru_cache(maxsize=1024)(stems)  # a change to one topic leaves the others' as they were


@dataclass(frozen=True)
class Topic:
    name: str
    text: str
    start: int  # of the text, within the file's
    end: int

    @property
    def keys(self) -> str:
        return _stems(self.name)

    @property
    def words(self) -> str:
        return _stems(self.text)

    @property
    def is_public(self) -> bool:
        """Not by its stems, which "Do not read aloud" shares."""
        return " ".join(re.findall(r"\w+", fold(self.name))) in PUBLIC


def parse(source: str) -> list[Topic]:
    """The first is always the premise: what stands above the first topic, below the title if there is one."""
    headings = [match for match in _HEADING.finditer(source) if re.search(r"\w", _name(match))]
    start = 0
    tops = [match for match in headings if match["marks"] == "#" or "=" in (match["line"] or "")]
    if len(tops) == 1 and not source[: tops[0].start()].strip():
        start = headings.pop(0).end()
    names = [PREMISE[0], *map(_name, headings)]
    starts = [start, *(match.end() for match in headings)]
    ends = [*(match.start() for match in headings), len(source)]
    return [
        Topic(name, source[start:end].strip(), start, end) for name, start, end in zip(names, starts, ends, strict=True)
    ]


def named(topics: list[Topic], name: str) -> Topic | None:
    """His own heading "Premise" comes before the text at the top."""
    for topic in topics[1:]:
        if topic.keys == _stems(name) and same_name(topic.name, name):
            return topic
    return topics[0] if any(same_name(name, word) for word in PREMISE) else None


def about(topics: list[Topic], words: str) -> list[Topic]:
    """The topic of that name, and then those that mention it."""
    exact = named(topics, words)
    return [each for each in dict.fromkeys([exact, *best(topics, stems(words).split())]) if each]


def with_text(source: str, name: str, text: str, *, replace: bool = False) -> str:
    """Adds a paragraph to a topic, unless it is there already, or replaces the topic's text."""
    text = as_prose(text)
    topic = named(parse(source), name)
    if not topic:
        return f"{source.rstrip()}\n\n## {' '.join(as_prose(name).split())}\n\n{text}\n".lstrip("\n")
    if not replace and f"\n{text}\n" in f"\n{topic.text}\n":
        return source
    before = source[: topic.start if replace else topic.end].rstrip()
    after = source[topic.end :]
    return f"{before}\n\n{text}\n".lstrip("\n") + (after and f"\n{after}")


def without_text(source: str, name: str, text: str) -> str:
    """Removes a paragraph that `with_text` has added, and the topic's heading if nothing else stood below it."""
    topics, text = parse(source), as_prose(text)
    if not (topic := named(topics, name)):
        return source
    before, own, after = source[: topic.start], source[topic.start : topic.end], source[topic.end :]
    if topic.text == text and topic is not topics[0]:
        before, own = before.rpartition("\n")[0], ""
    rest = before + own.replace(f"\n\n{text}\n", "\n", 1)
    return f"{rest.rstrip()}\n".lstrip("\n") + (after and f"\n{after}")


def as_prose(text: str) -> str:
    """Without what would begin or hide a topic, and without control characters."""
    lines = (re.sub(r"[\x00-\x1f]", " ", line) for line in text.replace("*", "").splitlines())
    return "\n".join(re.sub(r"^(?:[\s#]|`{3,}|[=-]{3,})+", "", line).rstrip() for line in lines).strip()


def _name(match: re.Match[str]) -> str:
    return " ".join((match["marked"] or match["bold"] or match["underlined"] or "").split()).strip("#*_: ")
