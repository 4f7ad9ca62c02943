"""A night's chronicle as chapters of a story. The mechanics are left out, and so is what was taken back."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import dropwhile, pairwise
from typing import Literal

from babel.lists import format_list

from satchel.common.text.texts import Texts
from satchel.toolservers.game.book.actions import Actions
from satchel.toolservers.game.chronicle import Entry, scenes, undone, without_skipped
from satchel.toolservers.game.story.deeds import ENDINGS, Deed

PICTURED = ("picture", "map")
SHORTEST, LONGEST = 5, 14  # scenes, after which a chapter may end at a new place, and ends once no fight is on


@dataclass(frozen=True)
class Passage:
    kind: Literal["narration", "told", "line", "picture", "map", "skipped"]
    text: str = ""  # Markdown in a narration, and else plain. What is `told` was put into words by code.
    speaker: str = ""
    path: str = ""


@dataclass
class Chapter:
    number: int = 0  # within the book
    title: str = ""
    passages: list[Passage] = field(default_factory=list)
    deeds: list[Deed] = field(default_factory=list)
    scenes: int = 0


class Chapters:
    """Takes a campaign's nights in order, since no two chapters may have the same title."""

    def __init__(self, say: Texts, language: str, actions: Actions) -> None:
        self._say, self._language, self._actions = say, language, actions
        self._titles: list[str] = []
        self._foes: tuple[str, ...] = ()  # of the fight that is on

    def of_night(self, entries: Sequence[Entry], deeds: Sequence[Deed]) -> list[Chapter]:
        chapters, taken_back, left = [Chapter()], _void(entries), list(deeds)
        for scene in scenes(without_skipped(entries)):
            done = [deed for deed in left if deed.entry < scene[-1].id]
            del left[: len(done)]
            length, arrives = chapters[-1].scenes, any(deed.kind == "place" for deed in done)
            if not self._foes and length >= (SHORTEST if arrives else LONGEST):
                chapters.append(Chapter())
            if passages := list(self._passages(scene, done, taken_back)):
                chapters[-1].passages += passages
                chapters[-1].deeds += done
                chapters[-1].scenes += 1
        if len(chapters) > 1 and chapters[-1].scenes <= 1:
            last = chapters.pop()
            chapters[-1].passages += last.passages
            chapters[-1].deeds += last.deeds
        return [self._headed(chapter) for chapter in chapters if chapter.passages]

    def _passages(self, scene: list[Entry], done: list[Deed], taken_back: dict[int, Entry]) -> Iterator[Passage]:
        if scene[-1].kind == "skipped":
            yield Passage("skipped")
            return
        if _only_makes_a_hero(scene):
            return
        changes = [each for each in scene if each.kind == "change" and taken_back.get(each.id) is not each]
        void = [each for each in changes if each.id in taken_back and taken_back[each.id].id > scene[-1].id]
        if void and len(void) == len(changes):  # all that came of it was undone after it had been told
            return
        narration = scene[-1].text if scene[-1].kind == "narration" else ""
        yield from (Passage("told", each) for each in self._actions.told([e for e in scene if e.kind == "action"]))
        if fight := " ".join(self._fight(done, is_narrated=bool(narration))):
            yield Passage("told", fight)
        yield from (
            Passage("line", each.text, each.speaker) for each in scene if each.kind == "line" and each.text.strip()
        )
        pictures = [
            Passage("map" if each.kind == "map" else "picture", each.text, path=each.path)
            for each in scene
            if each.kind in PICTURED and each.path
        ]
        if (narration := _without(narration, void)).strip():
            yield Passage("narration", narration)
        yield from {each.text: each for each in pictures}.values()

    def _fight(self, done: list[Deed], *, is_narrated: bool) -> Iterator[str]:
        """A narration tells a round. So a fight that began and ended before one came has not been told."""
        is_new = False
        for deed in done:
            if deed.kind == "fight":
                is_new |= not self._foes
                self._foes += deed.names
            elif deed.kind in ENDINGS:
                if is_new or not is_narrated:
                    yield self._say.plain("fight_begins" if is_new else "fight_goes_on", foes=self._listed(deed))
                    yield self._say.plain(f"fight_{deed.kind}")
                self._foes, is_new = (), False
        if is_new and not is_narrated:
            yield self._say.plain("fight_begins", foes=self._listed(done[0]))

    def _listed(self, deed: Deed) -> str:
        return format_list(_kinds(self._foes or deed.names), locale=self._language)

    def _headed(self, chapter: Chapter) -> Chapter:
        def names(*kinds: str) -> list[str]:
            return [name for deed in chapter.deeds if deed.kind in kinds for name in deed.names]

        captions = [each.text for each in chapter.passages if each.kind == "picture"]
        fights = [self._say.plain("fight_title", foe=foe) for foe in _kinds(names("fight", "won"))]
        finds = [deed.names[0] for deed in chapter.deeds if deed.kind == "find" and deed.count == 1]
        speakers = [each.speaker for each in chapter.passages if each.kind == "line"]
        opening = [self._say.plain("first_title")] * (not self._titles)
        titles = (
            each.strip(" .")
            for each in [*names("quest"), *captions, *names("place"), *fights, *opening, *finds, *speakers]
        )
        chapter.title = next((each for each in titles if each and each not in self._titles), "")
        self._titles.append(chapter.title)
        chapter.number = len(self._titles)
        return chapter


def _kinds(foes: Sequence[str]) -> list[str]:
    return list(dict.fromkeys(re.sub(r" \d+$", "", foe) for foe in foes))


def _only_makes_a_hero(scene: Sequence[Entry]) -> bool:
    """Players have said who they want to be, and nothing has come of it but proposals."""
    wishing = {each.speaker for each in scene if each.kind == "proposal"}
    played = [each for each in dropwhile(lambda entry: entry.kind != "action", scene) if each.kind != "narration"]
    return bool(wishing) and all(each.speaker in wishing and each.kind != "roll" for each in played)


def _void(entries: Sequence[Entry]) -> dict[int, Entry]:
    """What was undone, but for what the game master has at once put right: that did happen, with another number."""
    found = undone(entries)
    put_right = {
        entry.id
        for entry, after in pairwise(each for each in entries if each.kind in ("change", "narration"))
        if entry.key.startswith("turn:") and after.kind == "change" and after.id not in found
    }
    return {number: undo for number, undo in found.items() if undo.id == number or undo.id not in put_right}


def _without(narration: str, void: list[Entry]) -> str:
    """Without the sentences that name the item, quest or place of a change that was undone."""
    for name in (
        name for change in void for name in re.findall(r": (?:\d+ × )?([^.\n–]{3,}?)(?: –|\.|\n|$)", change.text)
    ):
        parts = re.split(r"(?<=[.!?] )|(?<=[.!?][“”] )|(?=\n)|(?<=\n)", narration)
        narration = "".join(each for each in parts if name.casefold() not in each.casefold())
    return narration
