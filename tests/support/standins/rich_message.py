"""The HTML of a rich message, read as the Bot API 10.1 describes it. What it leaves open is refused."""

import json
import re
from xml.etree import ElementTree

FIELDS = {
    "sendRichMessage": {"chat_id", "rich_message", "message_thread_id", "disable_notification", "reply_markup"},
    "editMessageText": {"chat_id", "rich_message", "message_id", "reply_markup"},
}
MAX_CHARS, MAX_BLOCKS, MAX_LEVELS, MAX_COLUMNS = 32768, 500, 16, 20
# Only the tags that Satchel has a use for, so that any medium, map or mention fails a test.
BLOCKS = {"p": "paragraph", "blockquote": "blockquote", "pre": "pre"}
INLINE = {"b": "bold", "i": "italic", "s": "strikethrough", "code": "code", "tg-spoiler": "spoiler", "a": "url"}


class Malformed(Exception):
    pass


def read_rich(method, parameters):
    """Its words, with each formula between dollar signs, and its blocks as a reply to it would quote them."""
    message = json.loads(parameters.get("rich_message", "{}"))
    _check(parameters.keys() <= FIELDS[method], f"fields {list(parameters)}")
    _check(message.keys() - {"is_rtl", "skip_entity_detection"} == {"html"}, "no html")
    xml = message["html"].replace("<br>", "<br/>").replace("&nbsp;", "\xa0").replace("<table bordered>", "<table>")
    try:
        root = ElementTree.fromstring(f"<message>{xml}</message>")
    except ElementTree.ParseError as error:
        raise Malformed(error) from None
    _check(not root.text and not any(each.tail for each in root), "text outside a block")
    _check(len(root) + len(root.findall(".//tr")) <= MAX_BLOCKS, "too many blocks")
    blocks = [_block(element) for element in root]
    _check(len(words := "\n".join(map(_words, blocks))) <= MAX_CHARS, "too long")
    return words, blocks


def _block(element):
    _check(not element.attrib, "an attribute")
    if element.tag == "tg-math-block":
        return _formula(element)
    if element.tag == "table":
        _check(all(row.tag == "tr" and len(row) <= MAX_COLUMNS for row in element), "too many columns")
        _check(all(cell.tag in ("th", "td") for row in element for cell in row), "no cell")
        return {"type": "table", "cells": [[{"text": _text(cell, 2)} for cell in row] for row in element]}
    _check(element.tag in BLOCKS, f"tag {element.tag}")
    return {"type": BLOCKS[element.tag], "text": element.text if element.tag == "pre" else _text(element, 1)}


def _text(element, level):
    """As in a browser, a line break in the source is a mere space."""
    _check(level <= MAX_LEVELS, "too deep")
    pieces = [_collapsed(element.text)]
    for child in element:
        pieces += [_inline(child, level + 1), _collapsed(child.tail)]
    return [piece for piece in pieces if piece]


def _inline(element, level):
    _check(list(element.attrib) == ["href"] * (element.tag == "a"), "an attribute")
    if element.tag == "br":
        return "\n"
    if element.tag == "tg-math":
        return _formula(element)
    _check(element.tag in INLINE, f"tag {element.tag}")
    link = {"url": element.get("href")} if element.attrib else {}
    return {"type": INLINE[element.tag], "text": _text(element, level)} | link


def _formula(element):
    _check(element.text and not len(element), "no formula")
    return {"type": "mathematical_expression", "expression": element.text}


def _collapsed(text):
    return re.sub(r"[ \n]+", " ", text or "")


def _words(node):
    match node:
        case {"expression": latex}:
            return f"${latex}$"
        case {"cells": rows}:
            return "\n".join(" | ".join(map(_words, row)) for row in rows)
        case {"text": text}:
            return _words(text)
    return node if isinstance(node, str) else "".join(map(_words, node))


def _check(holds, fault):
    if not holds:
        raise Malformed(fault)
