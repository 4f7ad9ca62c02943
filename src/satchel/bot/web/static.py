"""The files that pages share: the look, and the list of messages. A page serves them beside its own."""

from pathlib import Path

from satchel.common.runtime import Runtime
from satchel.common.text.texts import Texts

SHARED = Path(__file__).parent / "files"
MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
}


def words_in(folder: Path, runtime: Runtime) -> dict[str, str]:
    """What scripts say, with the placeholders still in it. A page carries it as JSON in `<body data-words>`."""
    files = (Texts(path, runtime.settings.language, runtime.home) for path in sorted(folder.glob("*.texts.yaml")))
    return {key: text for texts in files for key, text in texts.unfilled().items()}


def shared_words(runtime: Runtime) -> dict[str, str]:
    return words_in(SHARED, runtime)
