"""The pictures and sounds that a browser shows by itself, and that cannot hold a script, told by their first bytes."""

import re

HEAD_BYTES = 12
SIGNATURES = {
    "image/jpeg": rb"\xff\xd8\xff",
    "image/png": rb"\x89PNG",
    "image/gif": rb"GIF8",
    "image/webp": rb"RIFF....WEBP",
    "audio/ogg": rb"OggS",
    "audio/webm": rb"\x1a\x45\xdf\xa3",
    "audio/mp4": rb"....ftyp(?!hei|avi|mif)",
    "audio/wav": rb"RIFF....WAVE",
    "audio/mpeg": rb"ID3|\xff[\xf2\xf3\xfa\xfb]",
}


def media_type(data: bytes) -> str | None:
    return next((kind for kind, start in SIGNATURES.items() if re.match(start, data[:HEAD_BYTES], re.DOTALL)), None)
