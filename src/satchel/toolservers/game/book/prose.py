"""Reading a narration. Its emphasis is kept; HTML, links and images are not parsed at all, and so stay text."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from markdown_it import MarkdownIt
from markdown_it.token import Token

_RULES = ["emphasis", "strikethrough", "escape", "entity", "newline", "blockquote", "list", "heading", "hr"]
_PARSER = MarkdownIt("zero", {"maxNesting": 100}).enable(_RULES)
_STAR_IN_A_WORD = re.compile(r"(?<=[\w)])\*(?=[\w(])")  # as in the chat, 2*3*4 holds no italics
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")


@dataclass(frozen=True)
class Paragraph:
    tokens: list[Token]  # text, line breaks, and the starts and ends of em, strong and s
    quoted: bool

    @property
    def words(self) -> str:
        return "".join("\n" if token.tag == "br" else token.content for token in self.tokens)


def printable(text: str) -> str:
    """XML cannot hold a control character and a terminal would obey it, so each becomes its symbol, such as ␛."""
    return _UNPRINTABLE.sub(
        lambda match: chr(0x2400 + ord(match[0])) if match[0] < " " else "\N{REPLACEMENT CHARACTER}",
        re.sub("\r\n?", "\n", text),
    )


def one_line(text: str) -> str:
    return " ".join(printable(text).split())


def paragraphs(narration: str) -> Iterator[Paragraph]:
    """A heading becomes a bold paragraph, and an item of a list one with its bullet or number."""
    quotes, bullet, heading = 0, "", False
    for block in _PARSER.parse(_STAR_IN_A_WORD.sub(r"\\*", printable(narration))):
        if block.tag == "blockquote":
            quotes += block.nesting
        elif block.type == "list_item_open":
            bullet = f"{block.info}{block.markup} " if block.info else "• "
        elif block.type.startswith("heading"):
            heading = block.nesting > 0
        elif tokens := block.children:
            if heading and not any(token.tag == "strong" for token in tokens):
                tokens = [Token("strong_open", "strong", 1), *tokens, Token("strong_close", "strong", -1)]
            yield Paragraph([Token("text", "", 0, content=bullet), *tokens], quoted=quotes > 0)
            bullet = ""
