"""An MCP server whose tools are plain typed functions that return an `Answer`."""

import functools
import inspect
from base64 import b64encode
from collections.abc import Awaitable, Callable, Sequence
from typing import Annotated, Any, get_args

from mcp.server.mcpserver import Context, MCPServer, Resolve
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import (
    Annotations,
    CallToolResult,
    ContentBlock,
    ImageContent,
    InputRequiredResult,
    TextContent,
    ToolAnnotations,
)

from satchel import __version__
from satchel.common.text.markdown import Markdown
from satchel.common.text.rendering import plain_text
from satchel.common.tools.calls import (
    CALLER,
    CARD,
    COMMAND,
    FROM_WEB,
    ONLY_BY,
    RANDOM,
    RETRY,
    Answer,
    BadArgument,
    Caller,
    Command,
    Failure,
    Via,
)
from satchel.common.tools.cards import Card

ToolFunction = Callable[..., Awaitable[Answer[Any]]]


class ToolServer(MCPServer[None]):
    def __init__(self, name: str, *, check: Callable[[], Awaitable[str | None]] | None = None) -> None:
        """`check` uses the server's outside service once, for the doctor. It returns a finding or raises `Failure`."""
        super().__init__(name, version=__version__, log_level=None)
        self.check = check
        self._parameters: dict[str, set[str]] = {}
        self._restricted: list[str] = []

    def offer(
        self,
        function: ToolFunction,
        *,
        writes: bool = False,
        receipt: bool = True,
        random: bool = False,
        from_web: bool = False,
        command: Command | None = None,
        only_by: Sequence[Via] = (),
        more: str = "",
    ) -> None:
        """Add a tool. Its docstring and signature are what the model sees; a parameter `caller` is filled by code.

        With `only_by=["button"]` it needs his press: for the model and for other clients it does not exist.
        A write must return a card, unless `receipt` is off, as for the game master's secrets.
        The same write happens once in a turn, unless it is `random`, as a roll of the dice is.
        `more` follows the docstring, for what is known only at run time.
        A result that is `from_web` limits what the model may do in the rest of its turn.
        """
        if only_by:
            self._restricted.append(function.__name__)
        meta = {COMMAND: command and command.model_dump(), ONLY_BY: list(only_by), RANDOM: random, FROM_WEB: from_web}
        signature = inspect.signature(function)
        self._parameters[function.__name__] = signature.parameters.keys() - {"caller"}
        self.add_tool(
            _as_mcp_tool(function, signature, needs_receipt=writes and receipt),
            description=" ".join(f"{function.__doc__ or ''} {more}".split()),
            annotations=ToolAnnotations(read_only_hint=not writes),
            meta={key: value for key, value in meta.items() if value} or None,
        )

    def add_check(self, check: Callable[[], Awaitable[str | None]]) -> None:
        """For a server of several parts. Its finding follows those of the others."""
        others = self.check

        async def both() -> str | None:
            findings, faults = [], []
            for each in filter(None, [others, check]):
                try:
                    findings.append(await each())
                except Failure as fault:  # which must not hide the next
                    faults.append(fault)
            if faults[1:]:
                raise Failure(Markdown(" ".join(fault.text for fault in faults)))
            if faults:
                raise faults[0]
            return " ".join(filter(None, findings)) or None

        self.check = both

    async def serve_alone(self) -> None:
        for name in self._restricted:
            self.remove_tool(name)
        await self.run_stdio_async()

    async def call_tool(
        self, name: str, arguments: dict[str, Any], context: Context[None, Any] | None = None
    ) -> CallToolResult | InputRequiredResult:
        # The library drops unknown arguments, and a misspelt `arrive_by` would then give the wrong train.
        known = self._parameters.get(name)
        if known is not None and (unknown := arguments.keys() - known):
            raise ToolError(f"Unknown arguments {sorted(unknown)}; {name} takes {sorted(known)}")
        return await super().call_tool(name, arguments, context)


def _caller(context: Context[None, Any]) -> Caller:
    return Caller.model_validate((context.request_context.meta or {}).get(CALLER, {}))


def _as_mcp_tool(function: ToolFunction, signature: inspect.Signature, needs_receipt: bool) -> Callable[..., Any]:
    @functools.wraps(function)
    async def tool(**arguments: Any) -> CallToolResult:
        try:
            answer = await function(**arguments)
        except BadArgument as error:
            raise ToolError(str(error)) from None
        except Failure as failure:
            meta = {CARD: Card(text=failure.text).model_dump(), RETRY: failure.retry}
            return CallToolResult(content=[TextContent(text=plain_text(failure.text))], is_error=True, meta=meta)
        if needs_receipt and not answer.card:
            raise TypeError(f"{function.__name__} wrote without a receipt")
        return _result(answer)

    # The library derives both schemas from the signature, so show it one in its own terms.
    hints = {name: parameter.annotation for name, parameter in signature.parameters.items()}
    if "caller" in hints:
        hints["caller"] = Annotated[Caller, Resolve(_caller)]
    returns: Any = Annotated[CallToolResult, get_args(signature.return_annotation)[0]]
    parameters = [parameter.replace(annotation=hints[name]) for name, parameter in signature.parameters.items()]
    tool.__annotations__ = hints | {"return": returns}
    vars(tool)["__signature__"] = inspect.Signature(parameters, return_annotation=returns)
    return tool


def _result(answer: Answer[Any]) -> CallToolResult:
    brief = answer.data.model_dump_json(exclude_defaults=True)
    content: list[ContentBlock] = [TextContent(text=brief, annotations=Annotations(audience=["assistant"]))]
    if answer.card:
        content.append(TextContent(text=plain_text(answer.card.text), annotations=Annotations(audience=["user"])))
    content += (ImageContent(data=b64encode(picture).decode(), mime_type="image/jpeg") for picture in answer.pictures)
    meta = {CARD: answer.card.model_dump(mode="json")} if answer.card else None
    return CallToolResult(content=content, structured_content=answer.data.model_dump(mode="json"), meta=meta)
