"""What code says, in German and English. Each package keeps its wording in a `NAME.texts.yaml`."""

import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Self

from satchel.common.process.errors import SetupError
from satchel.common.storage.files import PACKAGE, read_yaml
from satchel.common.text.markdown import Markdown, escape

_PLACEHOLDER = re.compile(r"\{(\w+)\}")


class Texts:
    def __init__(self, shipped: Path, language: str | Callable[[], str], home: Path) -> None:
        """Entries of a file of the same name in the data folder take precedence.

        An entry with `override_in: NAME` can also be changed in NAME.texts.yaml, where a release has documented it.
        """
        self._shipped, self._home, self._entries = shipped, home, read_yaml(shipped)
        self._language = language if callable(language) else lambda: language
        self._by_language = {self._language(): self._read(self._language())}

    @property
    def _texts(self) -> dict[str, str]:
        if (language := self._language()) not in self._by_language:
            self._by_language[language] = self._read(language)
        return self._by_language[language]

    def _read(self, language: str) -> dict[str, str]:
        shipped, home, entries = self._shipped, self._home, self._entries
        texts = {key: both[language] for key, both in entries.items()}
        others = {name for both in entries.values() if (name := _other_file(both))}
        for own in filter(Path.exists, (home / name for name in (*others, shipped.name))):
            for key, both in read_yaml(own).items():
                if key in entries and own.name in (shipped.name, _other_file(entries[key])):
                    texts[key] = _override(own, key, both, language, texts[key])
                elif own.name == shipped.name and (own.name, key) not in _moved_texts():
                    raise SetupError(f"{own}: {key}: no such text")
        return texts

    @classmethod
    def beside(cls, module_file: str, language: str | Callable[[], str], home: Path) -> Self:
        """The nearest file, in the module's folder or above it. Its name is his to override, so it never changes."""
        found = (shipped for folder in Path(module_file).parents for shipped in folder.glob("*.texts.yaml"))
        return cls(next(found), language, home)

    def __call__(self, key: str, /, **values: object) -> Markdown:
        """For a card: the values are escaped."""
        return Markdown(self.plain(key, **{name: escape(value) for name, value in values.items()}))

    def __contains__(self, key: str) -> bool:
        return key in self._texts

    def unfilled(self) -> dict[str, str]:
        """All of them, for a page whose script fills in the placeholders."""
        return {key: text.strip() for key, text in self._texts.items()}

    def plain(self, key: str, /, **values: object) -> str:
        """For a button or the console, where nothing is rendered."""
        return _PLACEHOLDER.sub(lambda match: str(values[match[1]]), self._texts[key]).strip()


def placeholders(text: str) -> set[str]:
    return set(_PLACEHOLDER.findall(text))


def _override(own: Path, key: str, both: object, language: str, usual: str) -> str:
    text = both.get(language, usual) if isinstance(both, dict) else None
    if not text or not isinstance(text, str):
        raise SetupError(f"{own}: {key}: expected `en:` and `de:` lines below it")
    if unknown := placeholders(text) - placeholders(usual):
        raise SetupError(f"{own}: {key}: this text has no {{{unknown.pop()}}}")
    return text


def _other_file(entry: dict[str, str]) -> str | None:
    return f"{entry['override_in']}.texts.yaml" if "override_in" in entry else None


@cache
def _moved_texts() -> set[tuple[str, str]]:
    """The file and key under which he can override each text that ships elsewhere. It reads every shipped file."""
    entries = (entry for path in PACKAGE.rglob("*.texts.yaml") for entry in read_yaml(path).items())
    return {(name, key) for key, both in entries if (name := _other_file(both))}
