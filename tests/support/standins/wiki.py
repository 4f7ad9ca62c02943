"""MediaWiki's Action API with TextExtracts, as Wikipedia and, below /dictionary, as Wiktionary. And a SearXNG."""

from tests.support.standins.server import StandIn

ARTICLES = {
    "Vulkan": "Ein Vulkan ist ein Berg, aus dem Magma austritt.\n\n\n== Arten ==\nEs gibt Schildvulkane.",
    "Ätna": "Der Ätna ist ein Vulkan auf Sizilien. Er ist etwa 3400 Meter hoch.",
}
WORDS = {
    "Ranzen": "\n== Ranzen (Deutsch) ==\n\n\n=== Substantiv, m ===\n\nWorttrennung:\nRan·zen, Plural: Ran·zen\n"
    "Aussprache:\nIPA: [ˈʁant͡sn̩]\nBedeutungen:\n[1] Tasche für die Schule\nsalopp:\n[2] dicker Bauch\n"
    "Beispiele:\n[1] Der Ranzen ist schwer.\n\n\n==== Übersetzungen ====\n",
    "satchel": "\n== English ==\n\n\n=== Etymology ===\nOld French.\n\n\n=== Noun ===\nsatchel (plural satchels)\n\n"
    "A bag with a strap, for books.\nSynonym: schoolbag\n\n\n==== Translations ====\n",
}


class Wiki(StandIn):
    def __init__(self):
        super().__init__()
        self.articles, self.hits, self.override = dict(ARTICLES), [], None

    def answer(self, request):
        query = request.query
        if self.override:
            return self.override
        if request.path == "/search":
            return 200, {"query": query["q"], "results": self.hits, "unresponsive_engines": []}
        is_dictionary = request.path.startswith("/dictionary")
        pages = WORDS if is_dictionary else self.articles
        if query.get("list") == "search":
            words = query["srsearch"].lower().split()
            titles = [title for title, text in pages.items() if all(word in text.lower() for word in words)]
            return 200, {"batchcomplete": True, "query": {"search": [{"ns": 0, "title": each} for each in titles]}}
        title = query["titles"] if is_dictionary else query["titles"][0].upper() + query["titles"][1:]
        page = {"extract": pages[title]} if title in pages else {"missing": True}
        return 200, {"batchcomplete": True, "query": {"pages": [{"ns": 0, "title": title, **page}]}}
