"""`satchel setup`: the guided set-up. Each answer is tried at once, and kept only if it works."""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import Any, TypeVar

import typer
from pydantic import ValidationError

from satchel.bot import door
from satchel.bot.console.doctor import Check, attempt, check_model, check_token, check_voice
from satchel.bot.process import is_running, start_logging
from satchel.common.config import CONFIG, expectation, load_settings, read_config, write_config
from satchel.common.runtime import Runtime
from satchel.common.settings import Settings
from satchel.common.texts import Texts
from satchel.toolservers.transit.home import find_homes

Result = TypeVar("Result")

# What is shown, the provider, and the address to suggest. None: the library knows it.
PROVIDERS = [
    ("Ollama", "compatible", "http://127.0.0.1:11434/v1"),
    ("OpenRouter", "openrouter", None),
    ("OpenAI", "openai", None),
    ("Anthropic", "anthropic", None),
    ("Mistral", "compatible", "https://api.mistral.ai/v1"),
    ("DeepSeek", "deepseek", None),
    ("", "compatible", ""),
]


def guide(home: Path) -> None:
    start_logging(home, load_settings(home), to_console=False)
    setup = Setup(home)
    for step in (setup.language, setup.town, setup.telegram, setup.model, setup.voice):
        while not step():
            pass
        print()
    setup.finish()


class Setup:
    """Each step returns whether it is over: done or skipped."""

    def __init__(self, home: Path) -> None:
        self._home, self._values = home, read_config(home)

    def language(self) -> bool:
        print("Satchel\n\n1. Language / Sprache")
        choice = self._choose(["English", "Deutsch"], default=1 + (self._settings().language == "de"))
        self._keep({"language": ("en", "de")[choice or 0]})
        print(self._say("how_to_skip"))
        return True

    def town(self) -> bool:
        print(self._say("step_town"))
        if not (text := self._ask("ask_town", now=self._settings().place.name)):
            return True
        homes: dict[str, dict[str, Any]] = {}

        async def search(runtime: Runtime) -> str | None:
            homes.update(await find_homes(runtime, text))
            return None

        if not self._works({}, search) or (choice := self._choose(list(homes), default=1)) is None:
            return False
        self._keep(list(homes.values())[choice])
        print(f"✓ {list(homes)[choice]} ({self._settings().timezone})")
        return True

    def telegram(self) -> bool:
        print(self._say("step_telegram"))
        if token := self._ask("ask_token", secret=True, now=self._settings().telegram.token and "…"):
            change = {"telegram": self._values.get("telegram", {}) | {"token": token}}
            if not self._works(change, check_token):
                return False
            self._keep(change)
        if self._settings().telegram.token:
            self._pair()
        return True

    def model(self) -> bool:
        print(self._say("step_model"))
        choice = self._choose([name or self._say("other_server") for name, _, _ in PROVIDERS], default=None)
        if choice is None:
            return True
        _, provider, url = PROVIDERS[choice]
        if url is not None and not (url := self._ask("ask_url", now=url) or url):
            return True
        key = self._ask("ask_key", secret=True)
        if not (name := self._ask("ask_model")):
            return True
        change = {"model": {"provider": provider, "base_url": url, "api_key": key or None, "name": name}}
        print(self._say("trying"))
        if not self._works(change, lambda runtime: check_model(runtime, runtime.settings.model)):
            return False
        self._keep(change)
        return True

    def voice(self) -> bool:
        settings = self._settings()
        if not settings.model.name or not settings.telegram.token:
            return True
        print(self._say("step_voice"))
        if not (name := self._ask("ask_model", now=settings.transcription.name)):
            return True
        url = self._ask("ask_url", now=settings.model.base_url)
        key = self._ask("ask_key", secret=True) if url else ""
        change = {"transcription": {"name": name, "base_url": url or None, "api_key": key or None}}
        if not self._works(change, check_voice):
            return False
        self._keep(change)
        return True

    def finish(self) -> None:
        print(self._say("saved_restart" if is_running(self._home) else "saved", path=self._home / CONFIG), end="\n\n")

    def _pair(self) -> None:
        async def paired(runtime: Runtime) -> bool:
            return bool(door.owner(runtime))

        async def invite(runtime: Runtime) -> str:
            await check_token(runtime)
            return self._say("open_link", link=door.invitation(runtime, "owner"))

        if self._settings().telegram.owner_id:
            return
        if not self._use({}, paired) or self._ask("ask_pair_again").lower().startswith(("y", "j")):
            self._works({}, invite)

    def _works(self, change: dict[str, Any], check: Check) -> bool:
        try:
            worked, finding = self._use(change, lambda runtime: attempt(runtime, check))
        except ValidationError as error:
            worked, finding = False, expectation(error.errors()[0])
        if finding:
            print(f"{'✓' if worked else '✗'} {finding}")
        if not worked:
            print(self._say("again"), end="\n\n")
        return worked

    def _use(self, change: dict[str, Any], work: Callable[[Runtime], Awaitable[Result]]) -> Result:
        settings = self._settings(change)
        start_logging(self._home, settings, to_console=False)  # with the new secrets among those to hide

        async def use() -> Result:
            async with Runtime(self._home, settings) as runtime:
                return await work(runtime)

        return asyncio.run(use())

    def _keep(self, change: dict[str, Any]) -> None:
        """Saved after each step, so that giving up halfway loses nothing."""
        self._values |= change
        write_config(self._home, self._values)

    def _settings(self, change: dict[str, Any] | None = None) -> Settings:
        return Settings(**self._values | (change or {}))

    def _ask(self, question: str, *, secret: bool = False, now: object = None) -> str:
        prompt = self._say(question) + (f" [{now}]" if now else "")
        return str(typer.prompt(prompt, "", hide_input=secret and sys.stdin.isatty(), show_default=False)).strip()

    def _choose(self, options: list[str], *, default: int | None) -> int | None:
        """The index of the chosen option."""
        for number, option in enumerate(options, 1):
            print(f"  [{number}] {option}")
        while answer := self._ask("ask_number", now=default) or str(default or ""):
            for number, option in enumerate(options, 1):
                if answer.lower() in (str(number), option.lower()):
                    return number - 1
        return None

    def _say(self, key: str, **values: object) -> str:
        texts = Texts(Path(__file__).with_name("console.texts.yaml"), self._settings().language, self._home)
        return texts.plain(key, **values)
