"""A declared choice as it stands now, in his words, and reading what he wants it to be."""

from dataclasses import dataclass
from typing import Any

from pydantic import ValidationError

from satchel.common.config.choices import Choice, changed, declared_choices, value_of
from satchel.common.language.words import fold
from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown
from satchel.common.text.texts import Texts
from satchel.common.tools.calls import Failure

NOTHING = "none"  # for an empty list, or a profile that is unlinked


@dataclass(frozen=True)
class Entry:
    runtime: Runtime
    choice: Choice
    texts: Texts

    @property
    def key(self) -> str:
        return self.choice.key

    @property
    def label(self) -> str:
        return self.texts.plain(self._text_key())

    @property
    def value(self) -> Any:
        return self.choice.value_in(self.runtime.settings)

    @property
    def options(self) -> list[str]:
        return list(self.choice.options_in(self.runtime.settings))

    @property
    def is_available(self) -> bool:
        return not self.choice.needs or bool(value_of(self.runtime.settings, self.choice.needs))

    @property
    def in_words(self) -> str:
        say, value = self.runtime.texts(__file__).plain, self.value
        if self.choice.is_switch:
            return say("on" if value else "off")
        return ", ".join(map(self.name_of, value if self.choice.several else filter(None, [value]))) or say("nothing")

    def name_of(self, option: str) -> str:
        return self.texts.plain(key) if (key := self._text_key(option)) in self.texts else option

    def text(self, name: str) -> Markdown:
        """One of those that a choice may have: `about`, `expected` or `needs`."""
        return self.texts(key) if (key := self._text_key(name)) in self.texts else Markdown()

    def read(self, words: str) -> Any:
        """The value that these words name. A list has commas."""
        if fold(words.strip()) == NOTHING and NOTHING not in self.options:
            return [] if self.choice.several else None
        if self.choice.several:
            return self.toggled([], add=words.split(","), remove=[])
        return self._option(words) if self.choice.options and not self.choice.typed else words.strip()

    def toggled(self, listed: list[str], add: list[str], remove: list[str]) -> list[str]:
        wanted = {*listed, *map(self._option, add)} - {self._option(each, leaving=True) for each in remove}
        return [option for option in self.choice.options if option in wanted]

    async def verified(self, value: Any) -> tuple[Any, str]:
        """The value to keep, and what was found out about it. Raises `Failure` with the cause."""
        if not self.is_available:
            raise Failure(self.text("needs"))
        try:
            settings = changed(self.runtime.settings, self.key, value)
        except ValidationError:
            raise Failure(self.text("expected") or self._not_on_offer()) from None
        if self.choice.verify and value is not None:
            return await self.choice.verify(self.runtime, settings)
        return value, ""

    def _option(self, words: str, *, leaving: bool = False) -> str:
        for option in self.choice.options if leaving else self.options:
            if fold(words.strip()) in (fold(option), fold(self.name_of(option))):
                return option
        raise Failure(self._not_on_offer())

    def _not_on_offer(self) -> Markdown:
        say = self.runtime.texts(__file__)
        names = [*map(self.name_of, self.options)] or [say.plain("on"), say.plain("off")]
        return say("not_on_offer", label=self.label, options=", ".join(names))

    def _text_key(self, *more: str) -> str:
        return "_".join(["choice", *self.key.split("."), *more])


def entries(runtime: Runtime) -> dict[str, Entry]:
    return {key: Entry(runtime, choice, runtime.texts(file)) for key, (choice, file) in declared_choices().items()}
