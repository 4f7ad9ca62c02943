"""What he calls the skills and timers. Their names are English, and made for the model."""

from satchel.common.text.texts import Texts


def title(say: Texts, name: str) -> str:
    """A skill of his own keeps the name that he gave it."""
    return say.plain(key) if (key := f"title_{name}") in say else name
