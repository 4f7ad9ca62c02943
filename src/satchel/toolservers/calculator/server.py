"""Its two tools. A result is for the model alone, since homework help gives hints first."""

import asyncio
import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Literal

from pydantic import BaseModel

from satchel.common.language.maths.algebra import TooHard
from satchel.common.language.maths.notation import MAX_CHARS
from satchel.common.language.maths.parser import Reading
from satchel.common.language.maths.tree import NotMaths, TooLarge, value_of
from satchel.common.runtime import Runtime
from satchel.common.storage.attachments import NoRoom, attach
from satchel.common.text.markdown import shorten
from satchel.common.tools.calls import Answer, BadArgument, Failure
from satchel.common.tools.cards import Card
from satchel.common.tools.server import ToolServer
from satchel.toolservers.calculator.lines import read_chain, read_equations, without_name
from satchel.toolservers.calculator.verdicts import is_wrong
from satchel.toolservers.calculator.working import SECONDS, check

MAX_LINES = 30
MAX_EQUATIONS = 4
MAX_CAPTION = 900

_NEXT_LINE = re.compile(r"[\r\n]|(?<=[\w)²]) ?(?:<?[=-]>|[⇔⇒→])")

Job = Literal["simplify", "expand", "factorise", "differentiate", "solve", "check_equations", "check_terms"]


class Result(BaseModel):
    exact: str = ""
    rounded: str = ""
    note: str = ""
    first_wrong: str = ""
    lines: list[str] = []  # the verdicts


class Drawn(BaseModel):
    window: str


def build(runtime: Runtime) -> ToolServer:
    return Calculator(runtime).server()


class Calculator:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime

    def server(self) -> ToolServer:
        server = ToolServer("calculator")
        server.offer(self.calculate)
        server.offer(self.plot)
        return server

    async def calculate(self, lines: list[str], do: Job = "simplify", letter: str = "") -> Answer[Result]:
        """Exact maths, without words or units. simplify also works out a sum. solve takes an equation, an inequality
        or a system. The checks find the first wrong line of his working: the task, then his lines as he wrote them.
        """
        lines = [line for each in lines for line in _NEXT_LINE.split(each) if line.strip()]
        if not 0 < len(lines) <= MAX_LINES:
            raise BadArgument(f"Give 1 to {MAX_LINES} lines.")
        with _explaining_refusals():
            if do.startswith("check"):
                return Answer(await self._check(do, lines))
            self._refuse_unclear_numbers(lines)
            return Answer(await (self._solve(lines, letter) if do == "solve" else self._transform(do, lines, letter)))

    async def plot(
        self,
        functions: Sequence[str] = (),
        points: Sequence[str] = (),
        x_range: Sequence[float] = (),
        x_label: str = "",
        y_label: str = "",
    ) -> Answer[Drawn]:
        """Show him a graph of "f(x)=x^2-4" or "A(2|3)". Without x_range [from, to], a good window is chosen."""
        if len(x_range) not in (0, 2):
            raise BadArgument("x_range takes two numbers.")
        across = (x_range[0], x_range[1]) if x_range else None
        with _explaining_refusals():
            self._refuse_unclear_numbers([*functions, *points])
            return await asyncio.to_thread(self._plot, functions, points, across, (x_label, y_label))

    def _plot(
        self, functions: Sequence[str], points: Sequence[str], across: tuple[float, float] | None, axes: Sequence[str]
    ) -> Answer[Drawn]:
        from satchel.toolservers.calculator.graph import make_graph

        graph, say = make_graph(functions, points, across, axes, self._language), self._runtime.texts(__file__)
        try:
            picture = attach(self._runtime.home, "graph.png", graph.png, "picture")
        except NoRoom:
            raise Failure(say("no_room")) from None
        window = "x from {:.3g} to {:.3g}, y from {:.3g} to {:.3g}".format(*graph.window.x, *graph.window.y)
        caption = say("graph", shown=shorten("; ".join(graph.shown), MAX_CAPTION))
        return Answer(Drawn(window=window), Card(text=caption, file=picture))

    async def _check(self, do: str, lines: list[str]) -> Result:
        verdicts = await check(do, lines, self._language, self._runtime.algebra)
        told = [f"{line.strip()} → {verdict}" for line, verdict in zip(lines, verdicts, strict=False)]
        return Result(first_wrong=told.pop() if is_wrong(verdicts[-1]) else "", lines=told)

    async def _transform(self, do: str, lines: list[str], letter: str) -> Result:
        term, *others = read_chain(without_name(lines[0])[1].rstrip("=? "), Reading(self._language)).sides
        if others or lines[1:]:
            raise BadArgument(f"{do} takes one term.")
        if do == "simplify" and all(
            node.op in ("number", "+", "neg", "*") and "." not in node.text for node in term.walk()
        ):
            return Result(exact=str(value_of(term)))  # without waiting for SymPy to start
        return await self._run("transform", do, term, _chosen(letter, term.letters) if do == "differentiate" else "")

    async def _solve(self, lines: list[str], letter: str) -> Result:
        read = [read_equations(part, Reading(self._language)) for line in lines for part in line.split(";") if part]
        chains = [chain for cases in read for chain in cases]
        letters = {each for chain in chains for each in chain.letters}
        if len(read) == 1 and (len(chains) == 1 or len(letters) == 1):
            return await self._run("solve", chains, _chosen(letter, letters))
        if not 0 < len(chains) <= MAX_EQUATIONS or any(chain.signs != "=" for chain in chains):
            raise BadArgument(f"A system takes up to {MAX_EQUATIONS} equations, and no inequality.")
        return await self._run("solve_system", chains)

    async def _run(self, job: str, *args: object) -> Result:
        return Result(**await self._runtime.algebra.run(f"{__package__}.calculating:{job}", *args, seconds=SECONDS))

    def _refuse_unclear_numbers(self, texts: Sequence[str]) -> None:
        """In a German chat the model may have copied his 1.500, or have written a decimal of its own."""
        unclear = (re.search(r"(?<![\d.,])[1-9]\d{0,2}\.\d{3}(?![\d.,])", text[:MAX_CHARS]) for text in texts)
        if self._language == "de" and (found := next(filter(None, unclear), None)):
            raise BadArgument(
                f"{found[0]} is unclear. Write {found[0].replace('.', '')} or {found[0].replace('.', ',')}."
            )

    @property
    def _language(self) -> str:
        return self._runtime.settings.language


def _chosen(letter: str, letters: set[str]) -> str:
    if letter in letters or (not letter and len(letters) == 1):
        return letter or min(letters)
    if letters and (letter or "x" not in letters):
        raise BadArgument(f"Give letter as one of {', '.join(sorted(letters))}.")
    return "x"


@contextmanager
def _explaining_refusals() -> Iterator[None]:
    try:
        yield
    except NotMaths as cause:
        raise BadArgument(f"Not readable: {cause}.") from None
    except (TooLarge, OverflowError):
        raise BadArgument(f"Too large: up to {MAX_CHARS} characters, 20 levels, degree 100 and 600 digits.") from None
    except TooHard as cause:
        reason = shorten(str(cause).removeprefix("Unsolved: "), 120)
        raise BadArgument(f"Not worked out ({reason}). Tell him that your own result is unchecked.") from None
