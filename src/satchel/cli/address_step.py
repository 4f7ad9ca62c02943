"""The set-up's step for a public address. It says what to run as root, and runs none of it."""

import re
import shlex
from pathlib import Path

import httpx2

from satchel.bot.channels.web.devices import MOUNT
from satchel.bot.web.address import local_address
from satchel.cli.address_check import AddressFault, check_new_address
from satchel.common.config.setup_wizard import SetupWizard
from satchel.common.runtime import Runtime

WAYS = ("funnel", "serve", "caddy", "own")
CADDYFILE = "Caddyfile"
IMPORT = "import satchel-*.caddy"
# Otherwise Caddy logs the address of each request that fails or is cut off, and a table's address is its password.
NO_ADDRESSES = "exclude http.handlers.reverse_proxy http.log.error"
# Narrower than a URL may be, since it goes into a Caddyfile and a cookie's path.
ADDRESS = re.compile(r"https?://([a-z0-9-]+(\.[a-z0-9-]+)*|\[[0-9a-f:]+\])(:[1-9]\d{0,4})?(/[\w~-][\w.~-]*)*", re.ASCII)


def public_address(wizard: SetupWizard) -> bool:
    say, now = wizard.texts(__file__).plain, wizard.settings().web.public_url
    print(say("step_address"))
    if now:
        print(say("address_now", address=now))
    if (choice := wizard.choose([say(f"way_{way}") for way in WAYS])) is None:
        return True
    way, local = WAYS[choice], wizard.use({}, _local_address)
    if way in ("funnel", "serve"):
        print(f"\n{say('tailscale_steps', mode=way, local=local)}\n")
    if not (address := _ask_address(wizard, way)):
        return True
    if way == "caddy":
        (file := wizard.home / CADDYFILE).write_text(caddyfile(address, local))
        url, commands = httpx2.URL(address), _caddy_commands(file, wizard.settings().web.port)
        print(f"\n{say('caddy_steps', file=file, name=url.host, outside=url.port or 443, commands=commands)}\n")
        wizard.ask(say("ask_done"))
    is_over = _prove_and_keep(wizard, address)
    if f"after_{way}" in wizard.texts(__file__) and wizard.settings().web.public_url == address:
        print(say(f"after_{way}"))
    return is_over


def read_address(typed: str) -> str | None:
    """As it is typed, or pasted from a browser that shows the app."""
    try:
        url = httpx2.URL(typed if "://" in typed else f"https://{typed}")
    except (httpx2.InvalidURL, UnicodeError):
        return None
    address = str(url.copy_with(fragment=None)).rstrip("/")
    if url.path.rstrip("/").endswith(MOUNT):
        address = address.removesuffix(MOUNT)
    return address if ADDRESS.fullmatch(address) and (url.port or 0) < 2**16 else None


def caddyfile(address: str, local: str) -> str:
    """Caddy passes event streams on at once by itself."""
    url, proxy = httpx2.URL(address), f"reverse_proxy {local.removeprefix('http://')}"
    if path := url.path.rstrip("/"):
        proxy = f"handle_path {path}/* {{\n\t\t{proxy}\n\t}}"
    return f"{url.netloc.decode()} {{\n\t{proxy}\n}}\n"


def _caddy_commands(file: Path, port: int) -> str:
    """They leave Caddy's other sites alone, and may be repeated."""
    options = rf"{{\n\tlog {{\n\t\t{NO_ADDRESSES}\n\t}}\n}}"  # for sed, to go before all sites
    commands = (
        "sudo apt-get install caddy",
        f"sudo install -m 644 {shlex.quote(str(file))} /etc/caddy/satchel-{port}.caddy",
        f"grep -qF '{IMPORT}' /etc/caddy/Caddyfile || printf '\\n{IMPORT}\\n' | sudo tee -a /etc/caddy/Caddyfile",
        f"grep -q '^{{' /etc/caddy/Caddyfile || sudo sed -i '1i {options}' /etc/caddy/Caddyfile",
        "sudo systemctl reload caddy",
    )
    return "\n".join(f"  {command}" for command in commands)


def _ask_address(wizard: SetupWizard, way: str) -> str | None:
    say = wizard.texts(__file__).plain
    while typed := wizard.ask(say("ask_domain" if way == "caddy" else "ask_address")):
        if not (address := read_address(typed)):
            print(say("bad_address"))
        elif way != "own" and address.startswith("http://"):
            print(say("needs_https"))
        else:
            return address
    return None


def _prove_and_keep(wizard: SetupWizard, address: str) -> bool:
    say, change = wizard.texts(__file__).plain, {"web": wizard.values.get("web", {}) | {"public_url": address}}
    while True:
        print(say("trying_address"))
        try:
            print(f"✓ {wizard.use(change, check_new_address)}")
            break
        except AddressFault as fault:
            print(f"✗ {fault}")
            options = ["check_again", "other_address", *(["keep_unproven"] if fault.may_work_for_phones else [])]
        if (choice := wizard.choose([say(option) for option in options])) is None:
            return True
        if options[choice] == "other_address":
            return False
        if options[choice] == "keep_unproven":
            break
    wizard.keep(change)
    return True


async def _local_address(runtime: Runtime) -> str:
    return local_address(runtime)
