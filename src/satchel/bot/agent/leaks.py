"""Taking out of the model's words what was never meant for him: reasoning, raw tool calls, raw errors."""

import json
import re

_TAGS = "think|thinking|thought|reasoning|tool_calls?|tool_response|tool_use|function_calls?|invoke|shown|earlier"
_BLOCKS = re.compile(
    rf"<({_TAGS})\b[^>]*>.*?(?:</\1>|\Z)"
    r"|<function=.*?(?:</function>|\Z)"
    r"|\[THINK\].*?(?:\[/THINK\]|\Z)"
    r"|(?:\[TOOL_CALLS\]|<[|｜]+(?:tool|python_tag|DSML)).*"
    r"|<\|channel\|>(?:analysis|commentary).*?(?:<\|end\|>|<\|call\|>|\Z)"
    r"|(?:<\|start\|>\w+)?<\|channel\|>final|<[|｜][^<>\n]{1,40}[|｜]>",
    re.DOTALL | re.IGNORECASE,
)
_LONE_CLOSE = re.compile(r"\A.*</think(?:ing)?>", re.DOTALL)  # some templates open the tag themselves
_WRITTEN_CALL = re.compile(r"(?m)^[ \t`\[]*(?:functions\.)?[a-z]+_[a-z_]+\((?:\{.*|\w+=.*)?\)?[`\]; ]*$")
_ERROR_LINE = re.compile(r"(?ims)^(?:Error code: \d{3}\b[^\n]*|Traceback \(most recent call last\):.*)")
_STAMP = re.compile(r"\A\s*\[\w{3} \d{4}-\d\d-\d\d \d\d:\d\d\]")
_LEFTOVERS = re.compile(r"```(?:json|tool_\w+)?[\s\[\],]*```|(?m:^[ \t]*\[[\s,]*\][ \t]*$)")
_RAW_JSON = re.compile(
    r'\{\s*(?:"(?:id|type)"\s*:\s*"[^"]*"\s*,\s*)*'
    r'(?:"(?:error|tool_calls?|function|tool|tool_name|arguments)"\s*:'
    r'|"name"\s*:\s*"[^"]*"\s*,\s*"(?:arguments|parameters|args|input)")'
)
_UNDECIDED = re.compile(r"(?:<[/|｜\w]{0,20}|\[\w{0,12}|`{1,3}\w{0,12}\s*|^[a-z]+_\w*)\Z|\[?\s*\{[^}]*\Z", re.MULTILINE)


def clean(text: str) -> str:
    text = _LONE_CLOSE.sub("", _BLOCKS.sub("", text))
    text = _without_raw_json(_ERROR_LINE.sub("", text))
    if "```py" not in text:  # in a programming answer a call is the point
        text = _WRITTEN_CALL.sub("", text)
    return _STAMP.sub("", _LEFTOVERS.sub("", text)).strip()


def clean_so_far(text: str) -> str:
    """For a draft: also hold back an ending that may yet turn out to be one of those."""
    return _UNDECIDED.sub("", clean(text)).strip()


def _without_raw_json(text: str) -> str:
    while match := _RAW_JSON.search(text):
        try:
            end = json.JSONDecoder().raw_decode(text, match.start())[1]
        except (ValueError, RecursionError):
            end = len(text)
        text = text[: match.start()] + text[end:]
    return text
