"""Installing the program once, and an instance for a child. Each step leaves alone what is already there."""

import itertools
import shlex
import shutil
import subprocess
import sys

from machine import (
    CURRENT,
    DATA,
    ROOT,
    Fault,
    Instance,
    build,
    instances,
    is_name,
    release_of_checkout,
    run,
    switch_to,
    write,
)

FIRST_PORT = 8642


def install(name: str, *, piper: bool) -> None:
    if not is_name(name):
        raise Fault(f"{name!r} cannot be a name. Use up to 20 of a-z and 0-9, and begin with a letter.")
    release, child = release_of_checkout(piper=piper), Instance(name)
    if not CURRENT.exists():
        build(release)
        switch_to(release)
    elif CURRENT.resolve() != release.resolve():
        print("Another version is installed, and stays. deploy/update.sh changes it.")
    run("systemctl", "daemon-reload")
    run("systemctl", "enable", "--now", "satchel-recover.timer")
    if run("id", child.user, check=False).returncode:
        run("useradd", "--system", "--user-group", "--home-dir", child.home, "--shell", "/usr/sbin/nologin", child.user)
    if not child.home.exists():
        _make_home(child)
    write(ROOT / "usr/local/bin" / child.user, f'#!/bin/sh\nexec {shlex.join(child.command())} "$@"\n', 0o755)

    if sys.stdin.isatty() and not _can_be_reached(child):
        subprocess.run([*child.command(), "setup"], cwd="/", check=False)
    if not _can_be_reached(child):
        print("Installed, but not started: it has neither a bot token nor an address for the app.")
        print(f"Run `sudo {child.user} setup`, then this again.")
        print(f"For the app on this machine alone, run `sudo systemctl enable --now {child.unit}`.")
        return
    run("systemctl", "enable", "--now", child.unit)
    print(f"Satchel runs for {name}, with web port {child.setting('web.port')}. Try `sudo {child.user} doctor`.")
    print(f"`sudo {child.user} app` prints a link that signs a device in to the app.")


def _can_be_reached(child: Instance) -> bool:
    """Until then it stays stopped, so that a backup can be restored into it."""
    return bool(child.setting("telegram.token") or child.setting("web.public_url"))


def _make_home(child: Instance) -> None:
    taken = {int(other.setting("web.port")) for other in instances()}
    port = next(port for port in itertools.count(FIRST_PORT) if port not in taken)
    DATA.mkdir(parents=True, exist_ok=True)
    shutil.rmtree(draft := DATA / f".{child.name}", ignore_errors=True)
    draft.mkdir(mode=0o700)
    write(draft / "config.yaml", f"web:\n  port: {port}\n", 0o600)
    run("chown", "-R", f"{child.user}:", draft)
    draft.rename(child.home)
