"""Asking the model in one role, such as the setter or the marker, with nothing of any conversation."""

import contextlib
import json
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import TypeVar
from weakref import WeakKeyDictionary

from pydantic import BaseModel, ValidationError
from pydantic_core import from_json

from satchel.common.config.setting_types import LANGUAGES
from satchel.common.models.chat import ChatModel
from satchel.common.models.messages import Listener, ModelError, Prompt, Said
from satchel.common.runtime import Runtime
from satchel.common.storage.files import read_shipped

Form = TypeVar("Form", bound=BaseModel)

MAX_STARTS = 50  # places in a reply at which an object is looked for
_MODELS: WeakKeyDictionary[Runtime, ChatModel] = WeakKeyDictionary()  # each has its own connections
_REASONING = re.compile(r"\A.*(?:</(?:think|thinking|thought|reasoning)>|\[/THINK\])", re.DOTALL)
_STILL_REASONING = re.compile(r"\s*(?:<(?:think|thinking|thought|reasoning)>|\[THINK\])")
_BACKSLASH = re.compile(r'(\\(?:["\\/bfnrt]|u[0-9a-fA-F]{4}))|\\')
_OBJECT = re.compile(r'\{\s*"')


class Unusable(ModelError):
    """The model answered, but not in the form that it was asked for."""

    def __init__(self, detail: str) -> None:
        super().__init__("refused", detail)


def model_of(runtime: Runtime) -> ChatModel:
    return _MODELS.get(runtime) or _MODELS.setdefault(runtime, ChatModel(runtime))


async def ask(
    runtime: Runtime,
    role: Path,
    material: Mapping[str, object],
    form: type[Form],
    *,
    pictures: Sequence[bytes] = (),
    listener: Listener | None = None,
    salvage: bool = False,
) -> Form:
    """`role` is a shipped Markdown prompt; a file of its name in the data folder takes precedence.

    The material goes as JSON, with his `language`. With `salvage`, a reply that ran into the cap on output is read as
    far as it goes. Raises `ModelError`.
    """
    model = model_of(runtime)
    if not model.names:
        raise ModelError("unknown_model", "no model is set up")
    told = json.dumps({"language": LANGUAGES[runtime.settings.language], **material}, ensure_ascii=False, default=str)
    prompt = Prompt(
        read_shipped(runtime.home, role), [Said("user", told, pictures)], answer_tokens=model.room_for_answer
    )
    reply = await model.ask(prompt, role.stem, listener=listener)
    return read_form(reply.text, form, cut=salvage and reply.cut)


def read_form(text: str, form: type[Form], *, cut: bool = False) -> Form:
    """The first JSON object that fits, whatever reasoning, prose or fences surround it."""
    text = _REASONING.sub("", text)
    text = _BACKSLASH.sub(lambda found: found[1] or r"\\", text)  # LaTeX's \sqrt, which JSON would refuse
    faults, place = [], len(text) if _STILL_REASONING.match(text) else 0
    for _ in range(MAX_STARTS):
        if not (start := _OBJECT.search(text, place)):
            break
        found, place = None, start.end()
        try:
            found, place = json.JSONDecoder(strict=False).raw_decode(text, start.start())
        except (ValueError, RecursionError):
            with contextlib.suppress(ValueError):
                found = from_json(text[start.start() :], allow_partial=True) if cut else None
        try:
            if found and found.keys() & form.model_fields.keys():
                return form.model_validate(found)
        except ValidationError as error:
            faults.append(describe(error))
    raise Unusable(faults[0] if faults else "the reply holds no JSON object of the form asked for")


def describe(error: ValidationError) -> str:
    """Without the values, which may be his."""
    return "; ".join(f"{'.'.join(map(str, each['loc']))}: {each['msg']}" for each in error.errors()[:3])
