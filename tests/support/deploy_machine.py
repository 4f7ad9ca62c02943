"""A machine under a scratch prefix, for the real deploy scripts. The commands that need root are stand-ins."""

import compileall
import os
import shutil
import subprocess
import sys
from pathlib import Path

import yaml

REPOSITORY = Path(__file__).parents[2]
COMMANDS = {
    "systemctl": f'exec {sys.executable} -IS {REPOSITORY}/tests/support/standins/systemctl.py "$@"',
    "python3": f'exec {sys.executable} "$@"',
    "runuser": 'id "$2" && shift 3 && exec "$@"',
    "useradd": 'for user; do :; done; echo "$user" >> "$PREFIX/users"',
    "id": 'grep -qsx "$1" "$PREFIX/users"',
    "apt-get": 'echo "$@" >> "$PREFIX/apt"',
    "dpkg-query": 'test -e "$PREFIX/apt" && echo install ok installed',
    "chown": "",
    "sync": "",
}
# Instead of minutes of pip: the checkout's own code, with the libraries of the tests.
QUICK_BUILD = f"""#!/bin/sh
set -eu
mkdir -p "$1/bin"
cp -a "$(dirname "$0")/../src" "$1"
printf '#!/bin/sh\\nPYTHONPATH=%s exec {sys.executable} -P "$@"\\n' "$1/src" > "$1/bin/python"
printf '#!/bin/sh\\nexec %s -m satchel "$@"\\n' "$1/bin/python" > "$1/bin/satchel"
chmod +x "$1"/bin/*
"""


class Machine:
    def __init__(self, folder):
        self.root, self.checkout, commands = folder / "root", folder / "checkout", folder / "commands"
        self.root.mkdir()
        commands.mkdir()
        for name, script in COMMANDS.items():
            (commands / name).write_text(f"#!/bin/sh\n{script}\n")
            (commands / name).chmod(0o755)
        self.environment = os.environ | {"PREFIX": str(self.root), "PATH": f"{commands}:{os.environ['PATH']}"}
        for name in ("src", "deploy"):
            shutil.copytree(REPOSITORY / name, self.checkout / name)
        for name in ("pyproject.toml", "constraints.txt", "README.md", "LICENSE"):
            shutil.copy(REPOSITORY / name, self.checkout)
        compileall.compile_dir(self.checkout / "src", quiet=1)
        (self.checkout / "deploy/build.sh").write_text(QUICK_BUILD)

    def begin(self, *command):
        pipe = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        return subprocess.Popen(command, env=self.environment, text=True, cwd=self.checkout, **pipe)

    def run(self, *command):
        with self.begin(*command) as process:
            output = process.communicate()[0]
        return process.returncode, output

    def satchel(self, name, *arguments):
        code, output = self.run(self.root / f"usr/local/bin/satchel-{name}", *arguments)
        assert code == 0, output
        return output

    def home(self, name):
        return self.root / "var/lib/satchel" / name

    def add(self, name, satchel):
        """Installed with the settings of the `satchel` fixture, and running if they have a token."""
        self.home(name).mkdir(parents=True)
        (self.home(name) / "config.yaml").write_text(yaml.safe_dump(as_config(satchel.environment)))
        code, output = self.run("deploy/install.sh", name)
        assert code == 0, output

    def edit(self, file, old, new):
        """Makes the checkout another release."""
        text = (path := self.checkout / "src/satchel" / file).read_text()
        assert old in text
        path.write_text(text.replace(old, new, 1))

    @property
    def release(self):
        return (self.root / "opt/satchel/current").resolve()

    def runs(self, name):
        return self.run("systemctl", "is-active", f"satchel@{name}")[0] == 0

    def close(self):
        for file in self.root.glob("systemd/*.pid"):
            self.run("systemctl", "stop", file.stem)


def as_config(environment):
    config = {}
    for variable, value in environment.items():
        if variable.startswith("SATCHEL_") and variable != "SATCHEL_HOME":
            *sections, key = variable.lower().split("_", 1)[1].split("__")
            place = config
            for section in sections:
                place = place.setdefault(section, {})
            place[key] = [] if value == "[]" else value
    return config
