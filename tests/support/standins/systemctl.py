"""A `systemctl` that really starts and stops Satchel, from the unit file under $PREFIX. It applies no sandbox."""

import contextlib
import os
import signal
import socket
import subprocess
import sys
import time
import uuid
from pathlib import Path

PREFIX = Path(os.environ["PREFIX"])
STATE = PREFIX / "systemd"


def values(unit, key):
    text = (PREFIX / "etc/systemd/system/satchel@.service").read_text().replace("%i", unit.partition("@")[2])
    for folder in ("/opt/", "/var/", "/run/"):
        text = text.replace(folder, f"{PREFIX}{folder}")
    return [line.partition("=")[2] for line in text.splitlines() if line.startswith(f"{key}=")]


def pid(unit):
    with contextlib.suppress(OSError):
        number = int((STATE / f"{unit}.pid").read_text())
        if str(PREFIX).encode() in Path(f"/proc/{number}/environ").read_bytes():
            return number
    return None


def start(unit):
    conditions = values(unit, "ConditionPathExists")
    if pid(unit) or not any(Path(each.lstrip("|!")).exists() != ("!" in each) for each in conditions):
        return True
    variables = values(unit, "Environment")[0].split()
    if (file := Path(values(unit, "EnvironmentFile")[0].lstrip("-"))).exists():
        variables += file.read_text().split()
    with socket.socket(socket.AF_UNIX, socket.SOCK_DGRAM) as line, (STATE / f"{unit}.log").open("a") as log:
        line.bind(f"\0{(name := uuid.uuid4().hex)}")
        line.settimeout(0.1)
        environment = dict(each.split("=", 1) for each in variables) | {"NOTIFY_SOCKET": f"@{name}"}
        command = values(unit, "ExecStart")[0].split()
        process = subprocess.Popen(
            command, env=environment, stdin=subprocess.DEVNULL, stdout=log, stderr=log, start_new_session=True
        )
        (STATE / f"{unit}.pid").write_text(str(process.pid))
        deadline = time.monotonic() + min(int(values(unit, "TimeoutStartSec")[0]), 120)  # a test waits it out
        while process.poll() is None and time.monotonic() < deadline:
            with contextlib.suppress(TimeoutError):
                if line.recv(1000) == b"READY=1":
                    return True
        process.kill()
        return False


def stop(unit):
    if number := pid(unit):
        os.kill(number, signal.SIGTERM)
    while pid(unit):
        time.sleep(0.05)
    return True


def enable(now, unit):
    assert now == "--now"
    (STATE / f"{unit}.enabled").touch()
    return start(unit) if "@" in unit else (PREFIX / "etc/systemd/system" / unit).exists()


if __name__ == "__main__":
    STATE.mkdir(exist_ok=True)
    verbs = {"start": start, "stop": stop, "enable": enable, "is-active": pid, "daemon-reload": lambda: True}
    verbs["is-enabled"] = lambda unit: (STATE / f"{unit}.enabled").exists()
    sys.exit(not verbs[sys.argv[1]](*sys.argv[2:]))
