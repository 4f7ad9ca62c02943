"""The program behind install.sh and update.sh. It runs as root, on the system's Python, with no other library."""

import argparse
import fcntl
import os
import signal
import sys

from installing import install
from machine import PROGRAM, Fault
from updating import STOPS, settle, update


def main() -> None:
    parser = argparse.ArgumentParser()
    commands = parser.add_subparsers(dest="command", required=True)
    installing, updating = (commands.add_parser(name, prog=f"{name}.sh") for name in ("install", "update"))
    installing.add_argument("name", help="the child's, in small letters")
    for command in (installing, updating):
        command.add_argument("--piper", action="store_true", help="add local voices (GPL)")
    commands.add_parser("recover")
    arguments = parser.parse_args()

    os.umask(0o022)
    for stop in STOPS:  # a dropped SSH connection is like Ctrl-C
        signal.signal(stop, signal.default_int_handler)
    PROGRAM.mkdir(parents=True, exist_ok=True)
    with (PROGRAM / "lock").open("w") as lock:
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            sys.exit(0 if arguments.command == "recover" else "An install or update is already running.")
        os.set_inheritable(lock.fileno(), True)
        settle()
        if arguments.command == "install":
            install(arguments.name, piper=arguments.piper)
        elif arguments.command == "update":
            update(piper=arguments.piper)


if __name__ == "__main__":
    try:
        main()
    except (Fault, OSError) as fault:
        sys.exit(str(fault))
    except KeyboardInterrupt:
        sys.exit("Interrupted. Running this again is safe.")
