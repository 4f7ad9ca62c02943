"""`satchel doctor`: checks each part by using it."""

import shutil
import uuid
from functools import partial

from mcp import Client
from telegram.error import InvalidToken, TelegramError

from satchel.bot.agent.prompt import read_persona
from satchel.bot.agent.skills import read_skills
from satchel.bot.channels.telegram.api import make_bot
from satchel.bot.channels.web.devices import Devices
from satchel.bot.chat import access
from satchel.bot.maintenance.backup import check_backups
from satchel.bot.tools.servers import build_server, declared, is_set_up, needed_by, running
from satchel.bot.web.pages import check_pages
from satchel.cli.address_check import check_address
from satchel.cli.model_trial import try_long_prompt, try_turn
from satchel.common.config import stray_variables
from satchel.common.config.checks import Check, attempt
from satchel.common.config.settings import ModelSettings
from satchel.common.feature import parts
from satchel.common.models.transcription import Transcriber
from satchel.common.process.errors import SetupError
from satchel.common.process.running import is_running
from satchel.common.runtime import BOT_NAME, Runtime
from satchel.common.text.rendering import plain_text
from satchel.timers.health import MIN_FREE_BYTES


async def examine(runtime: Runtime) -> bool:
    """Print a line for each part, and return whether all is well."""
    runtime.for_parent = True
    say, settings = runtime.texts(__file__).plain, runtime.settings
    checks: dict[str, Check] = {
        say("part_folder"): _check_folder,
        "Backups": check_backups,
        say("part_skills"): _check_skills,
        "Telegram": _check_telegram,
        "App": _check_app,
        f"{say('part_address')} (web.public_url)": check_address,  # deploy/stock.py knows it by the setting
        say("part_model"): partial(_check_model, model=settings.model),
        say("part_fallback"): partial(_check_model, model=settings.fallback),
        say("part_voice"): check_voice,
        **{say("part_server", name=name): partial(_check_server, name=name) for name in declared()},
        **{part: check for doctor in parts("doctor") for part, check in doctor.checks(runtime).items()},
        say("part_process"): _check_process,
    }
    well = True
    for part, check in checks.items():
        worked, finding = await attempt(runtime, check)
        print(f"{'✗' if not worked else '✓' if finding else '–'} {part}: {finding or say('not_set_up')}", flush=True)
        well = well and worked
    has_model = settings.model.name or settings.fallback.name
    print(say("not_well" if not well else "all_well" if has_model else "no_model_yet"))
    return well


async def check_token(runtime: Runtime) -> str:
    """Returns the bot's name."""
    say = runtime.texts(__file__).plain
    try:
        name = (await make_bot(runtime.http, runtime.settings.telegram).get_me()).username
    except InvalidToken:
        raise SetupError(say("token_refused")) from None
    except TelegramError:
        raise SetupError(say("telegram_unreachable")) from None
    runtime.db.put(BOT_NAME, name)
    return f"@{name}"


async def _check_model(runtime: Runtime, model: ModelSettings) -> str | None:
    if not model.name:
        return None
    return f"{await try_turn(runtime, model)} {await try_long_prompt(runtime, model)}"


async def check_voice(runtime: Runtime) -> str | None:
    transcriber = Transcriber(runtime)
    if not transcriber.name:
        return None
    await transcriber.prove()
    return runtime.texts(__file__).plain("voice_works", name=transcriber.name)


async def _check_folder(runtime: Runtime) -> str:
    say, db = runtime.texts(__file__).plain, runtime.db
    if stray := stray_variables():
        raise SetupError(" ".join(stray))
    db.put("doctor", probe := uuid.uuid4().hex)
    if db.get("doctor") != probe or db.value("PRAGMA quick_check") != "ok":
        raise SetupError(say("store_damaged", path=db.path))
    if (free := shutil.disk_usage(runtime.home).free) < MIN_FREE_BYTES:
        raise SetupError(say("disk_full", megabytes=free // 1_000_000))
    return say("folder_works", path=runtime.home, gigabytes=f"{free / 1e9:.1f}")


async def _check_skills(runtime: Runtime) -> str:
    read_persona(runtime.home)
    skills, broken = read_skills(runtime.home)
    if broken:
        raise SetupError("\n  ".join(broken.values()))
    return ", ".join(skills)


async def _check_telegram(runtime: Runtime) -> str | None:
    if not runtime.settings.telegram.token:
        return None
    say, name = runtime.texts(__file__).plain, await check_token(runtime)
    if not (owner := access.owner(runtime)):
        raise SetupError(say("not_paired", name=name, link=access.invitation(runtime, "owner")))
    try:
        await make_bot(runtime.http, runtime.settings.telegram).send_chat_action(owner, "typing")
    except TelegramError:
        raise SetupError(say("owner_unreachable", name=name)) from None
    return say("telegram_works", name=name)


async def _check_app(runtime: Runtime) -> str | None:
    devices = Devices(runtime).all()
    return runtime.texts(__file__).plain("app_in_use", count=len(devices)) if devices else None


async def _check_server(runtime: Runtime, name: str) -> str | None:
    if not is_set_up(runtime, name):
        return None
    async with running(runtime, *needed_by(name)) as others:
        server = await build_server(runtime, name, others)
        async with Client(server) as client:
            tools = (await client.list_tools()).tools
        finding = await server.check() if server.check else None
    return f"{runtime.texts(__file__).plain('server_works', count=len(tools))} {finding or ''}".strip()


async def _check_process(runtime: Runtime) -> str:
    say = runtime.texts(__file__).plain
    if not is_running(runtime.home):
        return say("not_running")
    if problems := runtime.problems.open():
        raise SetupError("\n  ".join(plain_text(problem.card.text) for problem in problems))
    return f"{say('running')} {await check_pages(runtime)}".strip()
