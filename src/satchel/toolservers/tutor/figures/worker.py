"""The drawing process: `worker.py FONT` turns the SVG on its input into a PNG. It imports little, to start fast."""

import sys
from contextlib import suppress

from resvg_py import svg_to_bytes

WIDTH = 1080
FAMILY = "DejaVu Sans"
MAX_CPU_SECONDS = 3
MAX_MEMORY_BYTES = 512 * 2**20


def draw(svg: str, font: str, width: int) -> bytes:
    return svg_to_bytes(
        svg,
        width=width,
        dpi=96,
        background="white",
        skip_system_fonts=True,
        font_files=[font],
        font_family=FAMILY,
    )


def main(font: str) -> None:
    with suppress(ImportError, ValueError):  # not every system has these limits
        import resource

        for kind, limit in (("CORE", 0), ("CPU", MAX_CPU_SECONDS), ("AS", MAX_MEMORY_BYTES)):
            resource.setrlimit(getattr(resource, f"RLIMIT_{kind}"), (limit, limit))
    svg = sys.stdin.buffer.read().decode()
    empty = svg[: svg.index(">") + 1] + "</svg>"
    if draw(svg, font, WIDTH // 4) == draw(empty, font, WIDTH // 4):
        sys.exit("nothing shows on white paper within its viewBox")
    sys.stdout.buffer.write(draw(svg, font, WIDTH))


if __name__ == "__main__":
    main(sys.argv[1])
