"""Spotify's login and the two lists of artists. It checks PKCE, and each code and refresh token works once."""

import hashlib
import itertools
from base64 import urlsafe_b64encode
from urllib.parse import parse_qsl, urlencode, urlsplit

from tests.support.standins.server import StandIn

CLIENT_ID = "0123456789abcdef0123456789abcdef"
INVALID_GRANT = 400, {"error": "invalid_grant"}


class Spotify(StandIn):
    """`override` is a reply to everything, and `listed` whether the app's owner has added him."""

    def __init__(self):
        super().__init__()
        self.top, self.following, self.override, self.listed = [], [], None, True
        self.refresh_token, self._codes, self._ids = None, {}, itertools.count()
        self.settings = {"music__spotify__accounts_url": self.url, "music__spotify__base_url": self.url}

    def agree(self, url):
        """He logs in at this address. Returns the one that he is sent on to."""
        query = dict(parse_qsl(urlsplit(url).query))
        assert url.startswith(f"{self.url}/authorize?") and query["code_challenge_method"] == "S256"
        assert set(query["scope"].split()) == {"user-top-read", "user-follow-read"}
        self._codes[code := f"login-code_{next(self._ids)}"] = query["code_challenge"], query["redirect_uri"]
        return f"{query['redirect_uri']}?{urlencode({'code': code, 'state': query['state']})}"

    def answer(self, request):
        if self.override:
            return self.override
        if request.path == "/api/token":
            return self._token(dict(parse_qsl(request.body.decode())))
        if request.headers.get("authorization") != "Bearer access" or not self.listed:
            return (status := 401 if self.listed else 403), {"error": {"status": status, "message": "Refused"}}
        if (limit := int(request.query["limit"])) > 50:
            return 400, b""
        if request.path == "/v1/me/top/artists":
            return 200, _page(self.top, limit)
        after = request.query.get("after", "").removeprefix("id-")
        return 200, {"artists": _page(self.following[self.following.index(after) + 1 if after else 0 :], limit)}

    def _token(self, form):
        if form["client_id"] != CLIENT_ID:
            return 400, {"error": "invalid_client"}
        if form["grant_type"] == "authorization_code":
            challenge = urlsafe_b64encode(hashlib.sha256(form["code_verifier"].encode()).digest()).decode().rstrip("=")
            if self._codes.pop(form["code"], None) != (challenge, form["redirect_uri"]):
                return INVALID_GRANT
        elif form["refresh_token"] != self.refresh_token:
            return INVALID_GRANT
        self.refresh_token = f"refresh-{next(self._ids)}"
        return 200, {"access_token": "access", "expires_in": 3600, "refresh_token": self.refresh_token}


def _page(names, limit):
    items = [{"id": f"id-{name}", "name": name} for name in names[:limit]]
    return {"items": items, "total": len(names), "next": "more" if len(names) > limit else None}
