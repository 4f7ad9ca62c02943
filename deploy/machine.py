"""What Satchel has on a machine: its releases, its units, and an instance for each child."""

import hashlib
import os
import shutil
import subprocess
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(os.environ.get("PREFIX") or "/")
PROGRAM = ROOT / "opt/satchel"
CURRENT, RELEASES = PROGRAM / "current", PROGRAM / "releases"
DATA = ROOT / "var/lib/satchel"
UNITS = ROOT / "etc/systemd/system"
CHECKOUT = Path(__file__).resolve().parents[1]
COMMAND_SECONDS = 1800


class Fault(Exception):
    """Its text is for the parent."""


def run(*command: str | Path, check: bool = True) -> subprocess.CompletedProcess[str]:
    words = " ".join(map(str, command))
    try:
        done = subprocess.run(
            command,
            input="",
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=COMMAND_SECONDS,
            cwd="/",
            close_fds=False,  # a command that outlives a killed update keeps the lock, so no rollback runs beneath it
        )
    except (subprocess.TimeoutExpired, OSError) as error:
        raise Fault(f"`{words}` failed: {error}") from None
    if check and done.returncode:
        raise Fault(f"`{words}` failed:\n{last_words(done)}")
    return done


def last_words(done: subprocess.CompletedProcess[str]) -> str:
    return "\n".join((done.stderr or done.stdout).splitlines()[-5:])


@dataclass(frozen=True)
class Instance:
    name: str

    @property
    def home(self) -> Path:
        return DATA / self.name

    @property
    def user(self) -> str:
        return f"satchel-{self.name}"

    @property
    def unit(self) -> str:
        return f"satchel@{self.name}"

    @property
    def enabled(self) -> bool:
        return run("systemctl", "is-enabled", self.unit, check=False).returncode == 0

    def command(self, program: str = "satchel") -> list[str]:
        """As its user, and with none of the caller's environment."""
        variables = [f"SATCHEL_HOME={self.home}", f"HOME={self.home}", "LANG=C.UTF-8", "PATH=/usr/local/bin:/usr/bin"]
        return ["runuser", "-u", self.user, "--", "env", "-i", *variables, str(CURRENT / "bin" / program)]

    def satchel(self, *arguments: str, check: bool = True) -> subprocess.CompletedProcess[str]:
        done = run(*self.command(), *arguments, check=False)
        if check and done.returncode:
            raise Fault(f"{self.name}: `satchel {' '.join(arguments)}` failed:\n{last_words(done)}")
        return done

    def setting(self, name: str) -> str:
        """As it prints, so a secret comes masked. Empty when it is not set."""
        code = f"from satchel.common import config as c; print(c.load_settings(c.data_folder()).{name} or '')"
        return run(*self.command("python"), "-c", code).stdout.strip()


def instances() -> list[Instance]:
    return [Instance(home.name) for home in sorted(DATA.glob("[a-z]*")) if is_name(home.name) and home.is_dir()]


def is_name(name: str) -> bool:
    return name.isascii() and name.isalnum() and name.islower() and name[0].isalpha() and len(name) <= 20


def release_of_checkout(*, piper: bool) -> Path:
    """Named for its contents, so the same checkout is never installed twice. Piper stays once it was chosen."""
    digest = hashlib.sha256()
    files = [CHECKOUT / "pyproject.toml", CHECKOUT / "constraints.txt", *CHECKOUT.glob("src/**/*")]
    for file in sorted([*files, *CHECKOUT.glob("deploy/*"), *CHECKOUT.glob("deploy/systemd/*")]):
        if file.is_file() and file.suffix != ".pyc":
            digest.update(bytes(file.relative_to(CHECKOUT)) + file.read_bytes())
    piper = piper or CURRENT.resolve().name.endswith("-piper")
    return RELEASES / (digest.hexdigest()[:12] + "-piper" * piper)


def build(release: Path) -> None:
    print(f"Installing into {release}. This takes a few minutes.")
    shutil.rmtree(release, ignore_errors=True)  # from a try that was cut off
    RELEASES.mkdir(exist_ok=True)
    try:
        run(CHECKOUT / "deploy/build.sh", release, release.name.partition("-")[2])
        shutil.copytree(CHECKOUT / "deploy", release / "deploy", ignore=shutil.ignore_patterns("neo4j"))
        run(release / "bin/satchel", "--version")
    except BaseException:
        shutil.rmtree(release, ignore_errors=True)
        raise


def switch_to(release: Path) -> None:
    UNITS.mkdir(parents=True, exist_ok=True)
    for unit in (release / "deploy/systemd").iterdir():
        write(UNITS / unit.name, unit.read_text())
    (link := PROGRAM / "current.new").unlink(missing_ok=True)
    link.symlink_to(release)
    link.replace(CURRENT)
    run("systemctl", "daemon-reload")


def write(path: Path, text: str, mode: int = 0o644) -> None:
    """Whole or not at all."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with (draft := path.with_name(f".{path.name}.new")).open("w") as file:
        file.write(text)
        file.flush()
        os.fsync(file.fileno())
    draft.chmod(mode)
    draft.replace(path)


def flush() -> None:
    """What has been done so far must survive a power cut, before the next step counts on it."""
    run("sync", "--file-system", PROGRAM, DATA, UNITS)
