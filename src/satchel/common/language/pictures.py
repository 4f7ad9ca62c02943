"""Whether a message is still about a picture that he has sent. The wordings are in `wordings/pictures.*.yaml`."""

from satchel.common.language.phrases import Words
from satchel.common.language.requests import read_request

MAX_CHARS = 600  # looked at


def points_at_picture(text: str) -> bool:
    """It names the picture, or a task in it. One that he wants noted as homework is none."""
    words = Words(text[:MAX_CHARS])
    return words.has("pictures.names_it") or (words.has("pictures.names_task") and read_request(text).change != "asked")


def goes_on(text: str, *, was_asked: bool, names_other: bool) -> bool:
    """Right after talk about it: an answer, a sum, or a question that leans on what came before.

    With `names_other`, it has words of a subject that this talk has not had.
    """
    words, request = Words(text[:MAX_CHARS]), read_request(text)
    if request.schoolwork or words.has("pictures.leans_on_it"):
        return not request.live
    if names_other or request.live or words.has("pictures.closes"):
        return False
    return was_asked or words.has("pictures.may_lean_on_it", "wishes.hint", "wishes.solution", "wishes.giving_up")
