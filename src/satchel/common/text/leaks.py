"""Taking out of the model's words what was never meant for him: reasoning, raw tool calls, raw errors."""

import json
import re
from collections.abc import Collection

_TAGS = "think|thinking|thought|reasoning|tool_calls?|tool_response|tool_use|function_calls?|invoke|shown|earlier"
_BLOCKS = re.compile(
    rf"<({_TAGS})\b[^>]{{0,200}}>.*?(?:</\1>|\Z)"
    r"|<function=.*?(?:</function>|\Z)"
    r"|\[THINK\].*?(?:\[/THINK\]|\Z)"
    r"|(?:\[TOOL_CALLS\]|<[|｜]+(?:tool|python_tag|DSML)).*"
    r"|<\|channel\|>(?:analysis|commentary).*?(?:<\|end\|>|<\|call\|>|\Z)"
    r"|(?:<\|start\|>\w+)?<\|channel\|>final|<[|｜][^<>\n]{1,40}[|｜]>",
    re.DOTALL | re.IGNORECASE,
)
_LONE_CLOSE = re.compile(r"\A.*</think(?:ing)?>", re.DOTALL)  # some templates open the tag themselves
_ERROR_LINE = re.compile(r"(?im)^Error code: \d{3}\b.*")
_OUR_NOTES = re.compile(r"\[(?:\w{3} \d{4}-\d\d-\d\d \d\d:\d\d|(?:This is shown in|This failed, and)[^\]]{0,80})\]")
_LEFTOVERS = re.compile(r"```(?:json|tool_\w+|python)?[\s\[\],]*+```|(?m:^[ \t]{0,8}\[[\s,]*+\][ \t]*+$)")
_RAW_JSON = re.compile(
    r"""\{\s*+(?:["'](?:id|type)["']\s*:\s*["'][^"']*["']\s*,\s*)*"""
    r"""(?:["'](?:error|detail|tool_calls?|function|tool|tool_name|arguments)["']\s*:"""
    r"""|"name"\s*:\s*"[^"]*"\s*,\s*"(?:arguments|parameters|args|input)")"""
)
_QUIET = re.compile(r"(?i)[*_`]*\[ ?(?:quiet|silent|silence|still|stille|ruhig|schweigt) ?\][*_`.]*")
_UNDECIDED = re.compile(r"(?:<[/|｜\w]{0,20}|\[[\w :-]{0,30}|`{1,3}\w{0,12}\s*|\b[a-z]+_\w*|\[?\s*\{[^}]*)\Z")
_TAIL = 200  # where `_UNDECIDED` is looked for


def clean(text: str, tools: Collection[str] = ()) -> str:
    """`tools` are the names that give a call away, as against a line of his own program."""
    text = _LONE_CLOSE.sub("", _BLOCKS.sub("", text))
    text = _without_raw_json(_ERROR_LINE.sub("", text))
    if names := "|".join(re.escape(name) for name in tools if name in text):
        text = re.sub(rf"`?\b(?:functions\.)?(?:{names})\b ?[({{](?:[^\n]*[)}}]|[^\n]*)`?", "", text)
    return _OUR_NOTES.sub("", _LEFTOVERS.sub("", text)).strip()


def clean_so_far(text: str, tools: Collection[str] = ()) -> str:
    """For a draft: also hold back an ending that may yet turn out to be one of those."""
    text = clean(text, tools)
    return (text[:-_TAIL] + _UNDECIDED.sub("", text[-_TAIL:])).strip()


def without_quiet(text: str) -> str:
    """A model is asked for `[quiet]` in place of silence. A small one translates or decorates that."""
    return _QUIET.sub("", text)


def json_in(reply: str) -> str:
    """The object that a model was asked for, without the reasoning, prose or fence around it."""
    text = _LONE_CLOSE.sub("", reply)
    return text[text.find("{") : text.rfind("}") + 1]


def _without_raw_json(text: str) -> str:
    while match := _RAW_JSON.search(text):
        try:
            end = json.JSONDecoder().raw_decode(text, match.start())[1]
        except (ValueError, RecursionError):  # cut off, or in Python's quotes: up to its last brace, if it is whole
            whole = text.count("{", match.start()) == text.count("}", match.start())
            end = text.rfind("}") + 1 if whole else len(text)
        text = text[: match.start()] + text[end:]
    return text
