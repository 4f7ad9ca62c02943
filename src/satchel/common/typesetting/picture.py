"""Choosing what of a message is typeset, and having the worker draw it."""

import json
import logging
import os
import sys
from collections.abc import Iterable
from itertools import groupby
from subprocess import CalledProcessError
from typing import Any

import anyio

from satchel.common.text.inline import Span
from satchel.common.text.rendering import Part, needs_typesetting

log = logging.getLogger(__name__)

SECONDS = 20

Piece = dict[str, Any]  # `rows` of cells, each a list of pieces; or `latex` or `text`, with its `styles`


async def typeset(part: Part) -> bytes | None:
    """A PNG of its tables, and of the lines that hold a formula. None if they cannot be drawn legibly."""
    lines = [_pieces(line) for line in _lines(part) if any("latex" in each or "rows" in each for each in _styles(line))]
    command = [sys.executable, "-P", "-m", "satchel.common.typesetting.worker"]
    environment = {
        name: value for name, value in os.environ.items() if name.startswith(("PYTHON", "LD_", "SYSTEMROOT"))
    }
    try:
        with anyio.fail_after(SECONDS):
            return (await anyio.run_process(command, input=json.dumps(lines).encode(), env=environment)).stdout
    except CalledProcessError as error:
        log.warning("Not typeset: %s", error.stderr.decode(errors="replace").strip().rpartition("\n")[2][:80])
    except OSError as error:  # a timeout is one
        log.warning("Not typeset: %r", error)
    return None


def _lines(part: Part) -> list[list[Span]]:
    lines: list[list[Span]] = [[]]
    for text, styles in part.spans():
        first, *others = [text] if any(map(needs_typesetting, styles)) else text.split("\n")
        lines[-1].append((first, styles))
        lines += ([(other, styles)] for other in others)
    return lines


def _styles(line: list[Span]) -> list[dict[str, Any]]:
    return [style for _, styles in line for style in styles]


def _pieces(spans: Iterable[Span]) -> list[Piece]:
    """A picture cannot uncover a spoiler."""
    pieces: list[Piece] = []
    for hidden, run in groupby(spans, lambda span: any(style["type"] == "spoiler" for style in span[1])):
        pieces += [{"text": "•••", "styles": []}] if hidden else [_piece(span) for span in run if span[0]]
    return pieces


def _piece(span: Span) -> Piece:
    text, styles = span
    kinds, inner = [style["type"] for style in styles], styles[-1] if styles else {}
    if "rows" in inner:
        return {"rows": [[_pieces(Part(**cell).spans()) for cell in row] for row in inner["rows"]]}
    return {"latex": inner["latex"], "styles": kinds} if "latex" in inner else {"text": text, "styles": kinds}
