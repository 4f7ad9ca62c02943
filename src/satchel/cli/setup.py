"""`satchel setup`: the guided set-up. Each answer is tried at once, and kept only if it works."""

from functools import partial
from pathlib import Path

import typer
from pydantic import ValidationError

from satchel.bot.chat import access
from satchel.cli.address_step import public_address
from satchel.cli.doctor import check_token, check_voice
from satchel.cli.model_trial import try_long_prompt, try_turn
from satchel.cli.sign_in import invitation
from satchel.common.config import CONFIG, load_settings
from satchel.common.config.checks import attempt
from satchel.common.config.setup_wizard import SetupWizard
from satchel.common.feature import parts
from satchel.common.process.errors import SetupError
from satchel.common.process.logs import start_logging
from satchel.common.process.running import is_running
from satchel.common.runtime import Runtime
from satchel.toolservers.memory.setup import embedding_model
from satchel.toolservers.transit.setup import home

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


def set_up(folder: Path, *, then_runs: bool = False) -> None:
    start_logging(folder, load_settings(folder), to_console=False)
    wizard = SetupWizard(folder)
    address_before = wizard.settings().web.public_url
    try:
        wizard.walk(language, home, telegram, public_address, model, voice, embedding_model)
        if wizard.agrees(wizard.texts(__file__).plain("ask_more")):
            wizard.walk(*(step for setup in parts("setup") for step in setup.STEPS))
    except typer.Abort:
        raise SetupError("\n" + wizard.texts(__file__).plain("stopped")) from None
    say = wizard.texts(__file__).plain
    print(say("saved_restart" if is_running(folder) else "saved", path=folder / CONFIG), end="\n\n")
    # Last, since a link lasts only minutes. A start with no bot token shows one by itself.
    settings = wizard.settings()
    if settings.web.public_url != address_before and (settings.telegram.token or not then_runs):
        print(wizard.use({}, invitation), end="\n\n")
    elif not settings.telegram.token and not then_runs:
        print(say("link_on_request"), end="\n\n")


def language(wizard: SetupWizard) -> bool:
    print("Satchel\n\nLanguage / Sprache")
    choice = wizard.choose(["English", "Deutsch"], default=1 + (wizard.settings().language == "de"))
    wizard.keep({"language": ("en", "de")[choice or 0]})
    print(wizard.texts(__file__).plain("how_to_skip"))
    return True


def telegram(wizard: SetupWizard) -> bool:
    say = wizard.texts(__file__).plain
    print(say("step_telegram"))
    token = wizard.ask(say("ask_token"), secret=True, now=wizard.settings().telegram.token and "…")
    change = {"telegram": wizard.values.get("telegram", {}) | {"token": token}}
    try:
        wizard.settings(change if token else None)
    except ValidationError:
        print(say("bad_token"), end="\n\n")
        return False
    if token and not wizard.keep_if_it_works(change, check_token):
        return False
    if wizard.settings().telegram.token and not wizard.settings().telegram.owner_id:
        _pair(wizard)
    return True


def _pair(wizard: SetupWizard) -> None:
    say = wizard.texts(__file__).plain

    async def paired(runtime: Runtime) -> bool:
        return bool(access.owner(runtime))

    async def invite(runtime: Runtime) -> str:
        await check_token(runtime)
        return say("open_link", link=access.invitation(runtime, "owner"))

    if not wizard.use({}, paired) or wizard.agrees(say("ask_pair_again")):
        wizard.works({}, invite)


def model(wizard: SetupWizard) -> bool:
    say = wizard.texts(__file__).plain
    print(say("step_model"))
    if (choice := wizard.choose([name or say("other_server") for name, _, _ in PROVIDERS])) is None:
        return True
    _, provider, url = PROVIDERS[choice]
    if url is not None and not (url := wizard.ask(say("ask_url"), now=url) or url):
        return True
    if url and not url.startswith(("http://", "https://")):
        print(say("bad_url"), end="\n\n")
        return False
    old = wizard.settings().model
    kept = wizard.values.get("model", {}) if (old.provider, old.base_url) == (provider, url) else {}
    key = wizard.ask(say("ask_key"), secret=True, now=kept.get("api_key") and "…") or kept.get("api_key")
    if not (name := wizard.ask(say("ask_model"), now=kept.get("name")) or kept.get("name")):
        return True
    print(say("trying"))
    answers = {"provider": provider, "base_url": url, "api_key": key or None, "name": name}
    change = {"model": kept | answers}
    if not wizard.keep_if_it_works(change, lambda runtime: try_turn(runtime, runtime.settings.model)):
        return False
    # A short context is mended at the server, so the answers stay.
    print(say("trying_long"))
    check = partial(try_long_prompt, model=wizard.settings().model)
    worked, finding = wizard.use({}, lambda runtime: attempt(runtime, check))
    print(f"{'✓' if worked else '✗'} {finding}")
    return True


def voice(wizard: SetupWizard) -> bool:
    say, settings = wizard.texts(__file__).plain, wizard.settings()
    if not settings.model.name:
        return True
    print(say("step_voice"))
    if not (name := wizard.ask(say("ask_model"), now=settings.transcription.name)):
        return True
    url = wizard.ask(say("ask_url"), now=settings.model.base_url)
    key = wizard.ask(say("ask_key"), secret=True) if url else ""
    change = {"transcription": {"name": name, "base_url": url or None, "api_key": key or None}}
    return wizard.keep_if_it_works(change, check_voice)
