"""The words of SmartArt and the numbers of charts, which Word and PowerPoint keep in parts of their own."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from xml.etree.ElementTree import Element

from satchel.common.media import flow


def smartart(data: Element, text: Callable[[Element], str]) -> str:
    """As the outline that its author typed. The file lists the boxes in any order."""
    words = {point.get("modelId"): " ".join(text(point).split()) for point in data.iterfind("ptLst/pt")}
    links = (link for link in data.iterfind("cxnLst/cxn") if link.get("type", "parOf") == "parOf")
    below = defaultdict(list)
    for link in sorted(links, key=lambda link: int(link.get("srcOrd", 0))):
        below[link.get("srcId")].append(link.get("destId"))

    def outline(point: str | None, indent: str) -> Iterator[str]:
        if own := words.pop(point, ""):
            yield f"{indent}- {own}\n"
        for child in below.pop(point, []):
            yield from outline(child, f"{indent}  " if own else indent)

    children = {child for each in below.values() for child in each}
    tops = [point for point in words if point not in children]
    return f"[diagram:\n{''.join(line for top in tops for line in outline(top, ''))}]\n"


def chart(space: Element) -> str:
    """Its titles, and a table of the values that it last showed."""
    titles = ("".join(part.text or "" for part in title.iter("t")) for title in space.iter("title"))
    rows, heading = "", None
    for series in space.iter("ser"):
        places, values = (
            _points(series, "cat") | _points(series, "xVal"),
            _points(series, "val") | _points(series, "yVal"),
        )
        if places and places != heading:
            rows += flow.row(["", *places.values()])
            heading = places
        name = series.findtext("tx//v", "")
        rows += flow.row([name, *(values.get(index, "") for index in places or values)])
    return f"[chart: {', '.join(filter(None, titles))}\n{rows}]\n"


def _points(series: Element, kind: str) -> dict[str | None, str]:
    points: dict[str | None, str] = {}
    for point in series.iterfind(f"{kind}//pt"):  # categories may have several levels
        points[point.get("idx")] = f"{points.get(point.get('idx'), '')} {point.findtext('v', '')}".strip()
    return points
