"""The page itself: its HTML, scripts, styles and words. Nothing in it is private, so it needs no session."""

import gzip
import hashlib
import html
import json
from dataclasses import dataclass
from pathlib import Path
from string import Template

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from satchel.bot.channels.telegram import mini_app
from satchel.bot.web.static import MEDIA_TYPES, SHARED, shared_words, words_in
from satchel.common.process.imports import load
from satchel.common.runtime import Runtime

FILES = Path(__file__).parent / "files"
PAGE, WORKER = "index.html", "service-worker.js"
TYPES = MEDIA_TYPES | {".html": "text/html", ".webmanifest": "application/manifest+json"}
PACKED = (".png", ".woff2")  # compressed already, and fetched only when needed
POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; media-src 'self' blob:; "
    "font-src 'self'; connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'"
)


@dataclass(frozen=True)
class File:
    media_type: str
    content: bytes
    zipped: bytes | None


def routes(runtime: Runtime) -> list[Route]:
    """They match any name, so they go last."""
    built: dict[str, dict[str, File]] = {}  # by language
    framed_by = mini_app.WEB_CLIENT if mini_app.mini_app_address(runtime.settings) else "'none'"

    def files_in(language: str) -> dict[str, File]:
        return _files(language, shared_words(runtime) | words_in(FILES, runtime))

    async def serve(request: Request) -> Response:
        if (language := runtime.settings.language) not in built:
            built[language] = await load(files_in, language)
        if not (file := built[language].get(request.path_params.get("name", PAGE))):
            raise HTTPException(404)
        headers = {"Content-Security-Policy": f"{POLICY}; frame-ancestors {framed_by}", "Vary": "Accept-Encoding"}
        if file.zipped and "gzip" in request.headers.get("Accept-Encoding", ""):
            return Response(file.zipped, headers=headers | {"Content-Encoding": "gzip"}, media_type=file.media_type)
        return Response(file.content, headers=headers, media_type=file.media_type)

    return [Route("/", serve), Route("/{name}", serve)]


def _files(language: str, words: dict[str, str]) -> dict[str, File]:
    paths = [path for folder in (SHARED, FILES) for path in sorted(folder.iterdir()) if path.suffix in TYPES]
    contents = {path.name: path.read_bytes() for path in paths}
    contents[PAGE] = _page(contents, language, words)
    contents[WORKER] = _worker(contents)
    return {
        name: File(TYPES[Path(name).suffix], content, None if name.endswith(PACKED) else gzip.compress(content))
        for name, content in contents.items()
    }


def _page(contents: dict[str, bytes], language: str, words: dict[str, str]) -> bytes:
    """It names every module, so that they load side by side and not one import after the other."""
    values = words | {"language": language, "words": json.dumps(words, ensure_ascii=False)}
    modules = [name for name in contents if name.endswith(".js") and not name.endswith("worker.js")]
    links = [f'<link rel="stylesheet" href="{name}">' for name in contents if name.endswith(".css")]
    links += [f'<link rel="modulepreload" href="{name}">' for name in modules]
    escaped = {key: html.escape(value) for key, value in values.items()}
    return Template(contents[PAGE].decode()).substitute(escaped, links="\n  ".join(links)).encode()


def _worker(contents: dict[str, bytes]) -> bytes:
    """It names the version of all files, and a browser renews a service worker as soon as a byte of it differs."""
    names = [name for name in contents if name != PAGE and not name.endswith("worker.js")]
    shell = {
        "version": hashlib.sha256(b"".join(contents.values())).hexdigest()[:16],
        "atOnce": ["./", *(name for name in names if not name.endswith(PACKED))],
        "whenNeeded": [name for name in names if name.endswith(PACKED)],
    }
    return f"const SHELL = {json.dumps(shell)};\n".encode() + contents[WORKER]
