"""What a step of the guided set-up works with: asking, trying an answer for real, and keeping it."""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any, TypeVar

import typer
from pydantic import ValidationError

from satchel.common.config import expectation, read_config, write_config
from satchel.common.config.checks import Check, attempt
from satchel.common.config.settings import Settings, all_settings
from satchel.common.process.logs import start_logging
from satchel.common.runtime import Runtime
from satchel.common.text.texts import Texts

Result = TypeVar("Result")
Change = dict[str, Any]  # top-level keys of config.yaml; each replaces what was there

# Returns whether it is over, done or skipped. Otherwise it is run again.
Step = Callable[["SetupWizard"], bool]


class SetupWizard:
    def __init__(self, home: Path) -> None:
        self.home, self.values = home, read_config(home)

    def settings(self, change: Change | None = None) -> Settings:
        return all_settings()(**self.values | (change or {}))

    def texts(self, beside: str) -> Texts:
        return Texts.beside(beside, self.settings().language, self.home)

    def walk(self, *steps: Step) -> None:
        for step in steps:
            print()
            while not step(self):
                pass

    def ask(self, question: str, *, secret: bool = False, now: object = None) -> str:
        """Empty for Enter alone. `now` is only shown."""
        prompt = question + (f" [{now}]" if now else "")
        return str(typer.prompt(prompt, "", hide_input=secret and sys.stdin.isatty(), show_default=False)).strip()

    def agrees(self, question: str) -> bool:
        return self.ask(question).lower().startswith(("y", "j"))

    def choose(self, options: list[str], *, default: int | None = None) -> int | None:
        """The index of the chosen option. `default` is a number as shown, from 1."""
        for number, option in enumerate(options, 1):
            print(f"  [{number}] {option}")
        while answer := self.ask(self.texts(__file__).plain("ask_number"), now=default) or str(default or ""):
            for number, option in enumerate(options, 1):
                if answer.lower() in (str(number), option.lower()):
                    return number - 1
            print(self.texts(__file__).plain("not_a_choice", count=len(options)))
        return None

    def works(self, change: Change, check: Check) -> bool:
        """Run the check as if the change were made, and print what came of it."""
        try:
            worked, finding = self.use(change, lambda runtime: attempt(runtime, check))
        except ValidationError as error:
            worked, finding = False, self.texts(__file__).plain("malformed", why=expectation(error.errors()[0]))
        if finding:
            print(f"{'✓' if worked else '✗'} {finding}")
        if not worked:
            print(self.texts(__file__).plain("again"), end="\n\n")
        return worked

    def keep(self, change: Change) -> None:
        """Saved at once, so that giving up halfway loses nothing."""
        self.values |= change
        write_config(self.home, self.values)

    def keep_if_it_works(self, change: Change, check: Check) -> bool:
        if worked := self.works(change, check):
            self.keep(change)
        return worked

    def use(self, change: Change, work: Callable[[Runtime], Awaitable[Result]]) -> Result:
        settings = self.settings(change)
        start_logging(self.home, settings, to_console=False)  # with the new secrets among those to hide

        async def use() -> Result:
            async with Runtime(self.home, settings) as runtime:
                runtime.settings = settings  # it is the parent's answers that are tried, not his choices
                return await work(runtime)

        return asyncio.run(use())
