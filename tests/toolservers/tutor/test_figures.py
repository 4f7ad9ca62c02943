"""A model's SVG, from its text to the picture."""

import io
import re
from xml.etree.ElementTree import fromstring

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from satchel.toolservers.tutor.figures import clean, render

BOX = '<rect x="100" y="100" width="200" height="100" fill="red"/>'


def svg(inside, view="0 0 400 300"):
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}">{inside}</svg>'


def drawn(figure):
    return Image.open(io.BytesIO(render(figure))).convert("RGB")


def doubling(step):
    return svg(f'<g id="a0">{BOX}</g>' + "".join(step.format(n=n + 1, last=n) for n in range(15)))


@pytest.mark.parametrize(
    "hostile",
    [
        "<script>alert(1)</script>",
        '<h:script xmlns:h="http://www.w3.org/1999/xhtml">alert(1)</h:script>',
        '<g onload="alert(1)"/>',
        '<a href="javascript:alert(1)"><circle r="5"/></a>',
        '<set attributeName="href" to="javascript:alert(1)"/>',
        '<use xlink:href="outside.svg#a"/>',
        '<use href="data:image/svg+xml,outside"/>',
        '<g fill="url(outside.svg#a)"/>',
        '<g fill="URL(outside)" style="stroke: \\75rl(outside); background: url(outside)"/>',
        "<style>@import url(outside.css); @font-face { src: url(outside) } g { fill: url(outside) }</style><g/>",
        '<filter id="f"><feImage href="outside.png"/></filter><g filter="url(#f)"/>',
        '<?xml-stylesheet href="outside.css"?><!-- outside -->',
    ],
)
def test_scripts_and_outside_references_go_and_the_drawing_stays(hostile):
    cleaned = clean(svg(hostile + BOX))
    assert not re.search("alert|outside|script|filter|style", cleaned) and 'fill="red"' in cleaned


REFUSED = {
    "entities": '<!DOCTYPE svg [<!ENTITY a SYSTEM "outside.txt">]>' + svg("<text>&a;</text>"),
    "more than 5000 shapes": doubling('<g id="a{n}"><use href="#a{last}"/><use href="#a{last}"/></g>'),
    "5000 shapes": doubling('<pattern id="a{n}"><rect fill="url(#a{last})" stroke="url(#a{last})"/></pattern>'),
    "refers to itself": svg('<g id="a"><use href="#a"/></g>'),
    "nested": svg("<g>" * 3000 + "</g>" * 3000),
    "longer": svg(BOX * 1000),
    "CSS rules": svg("<style>" + "g{fill:red}" * 200 + "</style>" + BOX),
    "selector": svg("<style>g g g g rect { fill: red }</style>" + BOX),
    "<image>": svg('<image href="outside.png"/>' + BOX),
    "<foreignObject>": svg("<foreignObject><p>x</p></foreignObject>" + BOX),
    "well-formed": svg("<g>"),
    "complete": svg(BOX)[:-9],
    "viewBox": svg(BOX, "0 0 1e999 0"),
    "draws nothing": svg("<g/>"),
    "too small": svg('<g font-size="12"><text>5 cm</text></g>', "0 0 1200 900"),
    "small for a phone": svg('<text transform="scale(0.2)">5 cm</text>'),
    "no '🍎'": svg("<text>3 🍎</text>"),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(cause):
    with pytest.raises(ValueError, match=cause):
        clean(REFUSED[cause])


@pytest.mark.parametrize(
    "written",
    [
        "```svg\n{}\n```",
        '\ufeff<?xml version="1.0"?>\r\n<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd">\r\n{}',
        "Here is the figure: {} I hope it helps.",
    ],
)
def test_what_surrounds_it_makes_no_difference(written):
    assert clean(written.format(svg(BOX))) == clean(svg(BOX))


def test_text_stays_text():
    cleaned = clean(svg("<text>30&deg; & &lt;b&gt; <tspan>x</tspan>&#178; &amp; a < b</text>"))
    assert "".join(fromstring(cleaned).itertext()) == "30° & <b> x² & a < b"


def test_css_becomes_attributes_in_the_order_of_its_weight():
    sheet = "<style>#c { fill: blue } .a { fill: red; font: bold 20px Arial } rect { fill: green }</style>"
    shapes = '<rect fill="grey"/><rect class="a"/><rect class="a" id="c"/><rect id="c" style="fill:pink"/>'
    rects = list(fromstring(clean(svg(sheet + shapes))))
    assert [rect.get("fill") for rect in rects] == ["green", "red", "blue", "pink"]
    assert rects[1].get("font-size") == "20px"


PIECES = [BOX, "<g>", "</g>", '<g id="a">', '<use href="#a"/>', "<text>", "</text>", "<script>", "</script>", "&", "<"]


@settings(max_examples=60)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=6))
def test_anything_is_refused_or_clean_for_good(pieces):
    try:
        cleaned = clean(svg("".join(pieces) + BOX))
    except ValueError:
        return
    assert "<script" not in cleaned and clean(cleaned) == cleaned


def test_the_picture_has_a_shape_that_a_chat_shows_whole():
    picture = drawn(svg('<rect width="400" height="20" fill="red"/>', "0 0 400 20"))
    assert picture.size == (1080, 360)
    assert (picture.getpixel((540, 180)), picture.getpixel((5, 180))) == ((255, 0, 0), (255, 255, 255))


@pytest.mark.slow
def test_text_is_drawn_with_the_shipped_font_whichever_is_asked_for():
    asked = [svg(f'<text y="99" font-family="{font}">{text}</text>') for font, text in [("serif", "π"), ("Nope", "π")]]
    first, second, other = (drawn(each).tobytes() for each in [*asked, svg('<text y="99">√</text>')])
    assert first == second != other


@pytest.mark.slow
@pytest.mark.parametrize("unseen", ['<circle cx="900" r="9"/>', '<circle r="99" fill="white"/>', f"<defs>{BOX}</defs>"])
def test_an_empty_picture_is_refused(unseen):
    with pytest.raises(ValueError, match="nothing shows"):
        render(svg(unseen))


@pytest.mark.slow
def test_a_small_figure_that_would_take_minutes_is_stopped():
    dot = '<circle r="400" opacity="0.5" stroke="red" stroke-dasharray="0.01"/>' * 200
    path = '<path marker-mid="url(#m)" d="M0 0' + "l1 1l-1-1" * 2000 + '"/>'
    with pytest.raises(ValueError, match=r"cannot be drawn|too long"):
        render(svg(f'<marker id="m" overflow="visible">{dot}</marker>{path}'))
