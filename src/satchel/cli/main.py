"""The command line. Each command imports what it needs, so that none pays for another's libraries."""

import asyncio
import contextlib
import gc
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from satchel import __version__
from satchel.bot.maintenance.disk_alarm import Alarm
from satchel.cli.eval.command import evaluate
from satchel.cli.printable import printable
from satchel.common.config import CONFIG, data_folder, load_settings
from satchel.common.feature import DATA, INSIGHT, OTHERS, parts
from satchel.common.process.errors import SetupError
from satchel.common.process.running import only_instance, with_runtime
from satchel.common.runtime import Runtime
from satchel.common.storage.database_file import DATABASE, CannotWrite, Damaged, examine, set_aside

CHECKED_AT_START_BYTES = 20_000_000  # a larger database would hold up the start; each backup checks it instead

# A pretty traceback would print local variables, and with them the secrets.
app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)
timers = typer.Typer(help="See what runs unasked, and what came of it.", no_args_is_help=True)


Version = Annotated[bool, typer.Option("--version", help="Print the version.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print one JSON array.")]


def main() -> None:
    # At the defaults, a sixth of the start goes into looking through what imports have just made.
    gc.set_threshold(20_000, 50)
    try:
        app(prog_name="satchel")
    except SetupError as error:
        sys.exit(str(error))


@app.callback(invoke_without_command=True)
def default(context: typer.Context, version: Version = False) -> None:
    """A companion for one teenager. With no command it guides you through the set-up once, and then runs."""
    if version:
        print(__version__)
        raise typer.Exit
    if context.invoked_subcommand:
        return
    home = data_folder()
    if sys.stdin.isatty() and not (home / CONFIG).exists() and not load_settings(home).telegram.token:
        from satchel.cli.setup import set_up

        set_up(home, then_runs=True)
    if load_settings(home).telegram.token:
        run()
    else:
        from satchel.cli.terminal import chat_beside_app

        with _as_the_one_bot(home, alarm=False):
            with_runtime(chat_beside_app)


@app.command()
def run() -> None:
    """Run in Telegram and in the app, or with no bot token in the app alone. Asks nothing."""
    from satchel.bot.channels.combined import Channels
    from satchel.bot.companion import Companion

    async def work(runtime: Runtime) -> None:
        if not runtime.settings.telegram.token:  # no link here: what this prints goes to a journal
            print(runtime.texts(__file__).plain("app_alone"), file=sys.stderr)
        await Companion(runtime, Channels(runtime)).run()

    with _as_the_one_bot(data_folder(), alarm=True):
        with_runtime(work, log_to_console=True, until_stopped=True)


@app.command()
def chat() -> None:
    """Chat in the terminal. Also reads lines from a pipe."""
    from satchel.cli.terminal import chat_in_terminal

    with _as_the_one_bot(data_folder(), alarm=False):
        with_runtime(chat_in_terminal)


@app.command("app")
def app_link() -> None:
    """Print a link and a QR code that sign one device in to the app, also while Satchel runs."""
    from satchel.cli.sign_in import checked_invitation

    print(with_runtime(checked_invitation))


@app.command()
def setup() -> None:
    """Change the set-up, step by step."""
    from satchel.cli.setup import set_up

    set_up(data_folder())


@app.command()
def doctor() -> None:
    """Check every part by using it. Exits with 1 on a fault."""
    from satchel.cli import doctor

    raise typer.Exit(0 if with_runtime(doctor.examine) else 1)


@app.command(rich_help_panel=DATA)
def backup() -> None:
    """Make a backup now, also while Satchel runs, and print its path."""
    from satchel.bot.maintenance.backup import back_up

    print(with_runtime(back_up))


@app.command(rich_help_panel=DATA)
def restore(
    file: Path, yes: Annotated[bool, typer.Option("--yes", help="Replace what is there without asking.")] = False
) -> None:
    """Bring back a backup. What it replaces is kept."""
    from satchel.cli.restore import Restore

    def confirm(what: str) -> None:
        if yes:
            return
        if not sys.stdin.isatty():
            raise SetupError(f"This would replace {what}. Nothing was changed. With --yes it goes ahead.")
        if not typer.confirm(f"Replace {what}? A copy is kept."):
            raise SetupError("Nothing was changed.")

    os.umask(0o077)
    with only_instance(home := data_folder()):
        asyncio.run(Restore(home, file, confirm, print).run())


@app.command(rich_help_panel=INSIGHT)
def trace(
    turn: Annotated[int | None, typer.Argument(min=1, max=2**62, help="Its number. Left out: the latest.")] = None,
    list_them: Annotated[bool, typer.Option("--list", help="The latest turns, a line each.")] = False,
    full: Annotated[bool, typer.Option("--full", help="Do not shorten long texts.")] = False,
) -> None:
    """Show what happened in a turn: the message, skills, model calls, tools, and what was sent."""
    from satchel.cli.turn_report import Turns

    async def work(runtime: Runtime) -> str:
        turns = Turns(runtime, full=full)
        return "\n".join(turns.latest() if list_them else turns.story(turn))

    print(printable(with_runtime(work)))


@app.command(rich_help_panel=INSIGHT)
def explain(as_json: Annotated[bool, typer.Option("--json", help="Print a JSON object for each.")] = False) -> None:
    """Read messages from standard input, one a line, and show how each is heard. Stores nothing, calls no model."""
    from satchel.cli.explain import explain_input

    explain_input(as_json=as_json)


# Here, since `--help` lists the commands in the order in which they are added.
app.command("eval", rich_help_panel=INSIGHT)(evaluate)
app.add_typer(timers, name="timers", rich_help_panel=INSIGHT)
for commands in parts("cli"):
    commands.add_to(app)


@app.command(rich_help_panel=OTHERS)
def serve(name: str) -> None:
    """Run one tool server over stdio, for any MCP client."""
    from satchel.bot.tools.servers import build_server, declared, needed_by, running

    async def work(runtime: Runtime) -> None:
        async with running(runtime, *needed_by(name)) as tools:
            await (await build_server(runtime, name, tools)).serve_alone()

    if name not in declared():
        raise SetupError(f"There is no tool server called {name}. Expected one of: {', '.join(declared())}")
    with_runtime(work, log_to_console=True, until_stopped=True)


@timers.command("list")
def timers_list(as_json: AsJson = False) -> None:
    """Each timer and when it runs next."""
    from satchel.cli.timers import list_timers, show

    show(with_runtime(list_timers), as_json=as_json)


@timers.command("log")
def timers_log(as_json: AsJson = False, limit: int = 200) -> None:
    """The latest runs, oldest first."""
    from satchel.cli.timers import list_runs, show

    show(with_runtime(lambda runtime: list_runs(runtime, limit)), as_json=as_json)


@timers.command("run")
def timers_run(name: str) -> None:
    """Run a timer now. Exits with 1 if it failed, or its message was not confirmed."""
    from satchel.cli.timers import run_timer, show, succeeded

    show([row := with_runtime(lambda runtime: run_timer(runtime, name))], as_json=False)
    raise typer.Exit(0 if succeeded(row) else 1)


@contextlib.contextmanager
def _as_the_one_bot(home: Path, *, alarm: bool) -> Iterator[None]:
    """For the one process that talks with him. It takes no message into a database that it knows to be damaged."""
    with only_instance(home):
        try:
            path = home / DATABASE
            examine(path, every_page=path.exists() and path.stat().st_size <= CHECKED_AT_START_BYTES)
            yield
        except (CannotWrite, Damaged) as error:
            fault = set_aside(home / DATABASE, error) if isinstance(error, Damaged) else error
            if alarm:
                with contextlib.suppress(SetupError):  # the settings may be damaged too
                    asyncio.run(Alarm(home, load_settings(home)).sound(fault))
            raise fault from None
