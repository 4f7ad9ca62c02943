"""The Steam Web API, with one player."""

from tests.support.standins.server import StandIn

KEY = "0123456789ABCDEFSTEAMSECRET00000"
ID = "76561190000000042"
NAME = "pixelfuchs"
REFUSED = 403, b"<html><body>Forbidden. Check your key.</body></html>"
PORTAL = 620
# name: title, percent, whether he has it, whether it is secret
ACHIEVEMENTS = {
    "WAKE": ("Awake", 81.25, True, False),
    "MOON": ("To the *Moon*", "4.3", True, True),
    "CAKE": ("Cake", "55.0", False, False),
    "TWIST": ("The Twist", 60, False, True),
    "FAST": ("Very Fast", 0.04, False, False),
}


class Steam(StandIn):
    """`override` holds replies by the method's name, or by `*` for all."""

    def __init__(self):
        super().__init__()
        self.override, self.private = {}, False
        self.games = [
            {"appid": 400, "name": "Portal", "playtime_forever": 45},
            {"appid": PORTAL, "name": "Portal 2", "playtime_forever": 1500, "playtime_2weeks": 90},
            {"appid": 8930, "name": "Sid Meier's Civilization® V", "playtime_forever": 72_000},
        ]
        self.free = [{"appid": 730, "name": "Counter-Strike 2", "playtime_forever": 0}]

    def answer(self, request):
        method, query = request.path.split("/")[2], request.query
        if reply := self.override.get(method, self.override.get("*")):
            return reply
        if method == "GetGlobalAchievementPercentagesForApp":
            shares = [{"name": name, "percent": facts[1]} for name, facts in ACHIEVEMENTS.items()]
            known = query.get("gameid") == str(PORTAL)
            return (200, {"achievementpercentages": {"achievements": shares}}) if known else (403, {})
        if query.get("key") != KEY:
            return REFUSED
        if query.get("steamid", ID) != ID:
            return 500, b"<html>Internal Server Error</html>"
        if method in ("GetSchemaForGame", "GetPlayerAchievements"):
            return self._stats(method, query["appid"] == str(PORTAL))
        return 200, {"response": self._response(method, query)}

    def _response(self, method, query):
        if method == "ResolveVanityURL":
            return {"success": 1, "steamid": ID} if query["vanityurl"] == NAME else {"success": 42}
        if method == "GetPlayerSummaries":
            return {"players": [{"steamid": ID, "personaname": "Pixelfuchs"}] * (query["steamids"] == ID)}
        if self.private:
            return {}
        if method == "GetRecentlyPlayedGames":
            recent = [game for game in self.games if "playtime_2weeks" in game]
            return {"total_count": len(recent)} | ({"games": recent} if recent else {})
        games = self.games + self.free * ("include_played_free_games" in query)
        games = games if "include_appinfo" in query else [{"appid": game["appid"]} for game in games]
        return {"game_count": len(games)} | ({"games": games} if games else {})

    def _stats(self, method, has_stats):
        if method == "GetSchemaForGame":
            listed = [{"name": name, "displayName": a[0], "hidden": int(a[3])} for name, a in ACHIEVEMENTS.items()]
            game = {"gameName": f"ValveTestApp{PORTAL}", "availableGameStats": {"achievements": listed}}
            return 200, {"game": game if has_stats else {}}
        if self.private or not has_stats:
            return 403 if self.private else 400, {"playerstats": {"error": "No", "success": False}}
        unlocks = [{"apiname": name, "achieved": int(facts[2])} for name, facts in ACHIEVEMENTS.items()]
        return 200, {"playerstats": {"achievements": unlocks, "success": True}}
