"""Deezer's keyless API, with its traps: errors under status 200, and lists that are not in date order."""

import io
import itertools

from tests.support.standins.server import StandIn

PAGE = 25  # whatever limit is asked for
GROUPS = ["album", "ep", "single", "compile"]


def fault(code, message="Quota limit exceeded"):
    return 200, {"error": {"type": "Exception", "message": message, "code": code}}


class Deezer(StandIn):
    """`override` is a reply, or makes one. `broken` holds a reply for one artist's albums."""

    def __init__(self):
        super().__init__()
        self.artists, self.albums, self.broken, self.override = {}, {}, {}, None
        self._ids = itertools.count(1000)
        self.artist("Daft Punk", fans=4_000_000)

    def artist(self, name, fans=5000):
        number = next(self._ids)
        self.artists[number], self.albums[number] = {"id": number, "name": name, "nb_fan": fans}, []
        return number

    def release(self, artist, title, day, kind="single", **fields):
        number = next(self._ids)
        album = {"id": number, "title": title, "release_date": str(day), "record_type": kind}
        self.albums[artist].append(album := album | {"cover_big": f"{self.url}/cover/{number}"} | fields)
        return album

    def answer(self, request):
        if reply := self.override(request) if callable(self.override) else self.override:
            return reply
        match request.path.strip("/").split("/"):
            case ["search", "artist"]:
                words = request.query["q"].casefold()
                hits = [artist for artist in self.artists.values() if words in artist["name"].casefold()]
                return 200, {"data": hits[:PAGE], "total": len(hits)}
            case ["artist", number] if int(number) in self.artists:
                return 200, self.artists[int(number)]
            case ["artist", number, "albums"] if int(number) in self.artists:
                return self.broken.get(int(number)) or self._page(int(number), int(request.query.get("index", 0)))
            case ["cover", number]:
                return 200, _cover(int(number))
        return fault(800, "no data")

    def _page(self, artist, index):
        albums = sorted(self.albums[artist], key=lambda album: GROUPS.index(album["record_type"]))
        page = {"data": albums[index : index + PAGE], "total": len(albums)}
        if index + PAGE < len(albums):
            page["next"] = f"{self.url}/artist/{artist}/albums?index={index + PAGE}"
        return 200, page


def _cover(number):
    from PIL import Image

    Image.new("RGB", (50, 50), f"hsl({number * 47 % 360}, 60%, 50%)").save(jpeg := io.BytesIO(), "JPEG")
    return jpeg.getvalue()
