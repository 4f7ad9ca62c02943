"""What code says, in German and English. Each package keeps its wording in a `NAME.texts.yaml`."""

import re
from pathlib import Path
from typing import Self

from satchel.common.process.errors import SetupError
from satchel.common.storage.files import read_yaml
from satchel.common.text.markdown import Markdown, escape

_PLACEHOLDER = re.compile(r"\{(\w+)\}")


class Texts:
    def __init__(self, shipped: Path, language: str, home: Path) -> None:
        """Entries of a file of the same name in the data folder take precedence."""
        self._texts: dict[str, str] = {key: both[language] for key, both in read_yaml(shipped).items()}
        own = home / shipped.name
        for key, both in (read_yaml(own) if own.exists() else {}).items():
            if key not in self._texts:
                raise SetupError(f"{own}: {key}: no such text")
            text = both.get(language, self._texts[key]) if isinstance(both, dict) else None
            if not text or not isinstance(text, str):
                raise SetupError(f"{own}: {key}: expected `en:` and `de:` lines below it")
            if unknown := placeholders(text) - placeholders(self._texts[key]):
                raise SetupError(f"{own}: {key}: this text has no {{{unknown.pop()}}}")
            self._texts[key] = text

    @classmethod
    def beside(cls, module_file: str, language: str, home: Path) -> Self:
        """The nearest file, in the module's folder or above it. Its name is his to override, so it never changes."""
        found = (shipped for folder in Path(module_file).parents for shipped in folder.glob("*.texts.yaml"))
        return cls(next(found), language, home)

    def __call__(self, key: str, /, **values: object) -> Markdown:
        """For a card: the values are escaped."""
        return Markdown(self.plain(key, **{name: escape(value) for name, value in values.items()}))

    def __contains__(self, key: str) -> bool:
        return key in self._texts

    def plain(self, key: str, /, **values: object) -> str:
        """For a button or the console, where nothing is rendered."""
        return _PLACEHOLDER.sub(lambda match: str(values[match[1]]), self._texts[key]).strip()


def placeholders(text: str) -> set[str]:
    return set(_PLACEHOLDER.findall(text))
