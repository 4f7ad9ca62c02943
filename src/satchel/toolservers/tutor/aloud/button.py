"""The button under an instruction."""

from satchel.common.models.speech import Speech
from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown, escape
from satchel.common.tools.cards import Button


def aloud(runtime: Runtime, text: str) -> list[Button]:
    """A row for a card, which is empty without speech. A text that is not `Markdown` is read as it stands."""
    if not Speech(runtime).ready or not any(char.isalnum() for char in text):
        return []
    spoken = text if isinstance(text, Markdown) else "\n".join(map(escape, text.splitlines()))
    label = runtime.texts(__file__).plain("read_aloud")
    return [Button(label=label, tool="tutor_read_aloud", arguments={"text": spoken})]
