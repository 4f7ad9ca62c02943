"""Finding rolls that the model made up. Patterns catch the usual wordings, and not every one."""

import re
from collections.abc import Sequence
from dataclasses import replace

from satchel.common.language.number_words import WORD, number_of
from satchel.common.language.words import bare
from satchel.toolservers.game.dice.records import Line
from satchel.toolservers.game.narration.clauses import QUOTE, sentences, whole

MAX_SPELT = 20
MAX_AT_DICE = 18  # in a tavern's game, with three of them

_DIGITS = r"(?<![\w+])\d{1,4}(?!\w|[.,]\d)"
_NUMBER = rf"(?:{_DIGITS}|\b[A-Z]+\b)"  # number words are put in capitals, and nothing else has any
# A rolled number stands alone, where a counted one has its noun after it: "rolls 3 barrels".
_ALONE = (
    r"(?= ?(?:$|[^\w\s'-]|-(?!\w))| (?:and|but|or|so|on|for|to|with|against|vs|versus|plus|minus|total|in|is|was|which"
    r"|that|this|again|hits?|miss(?:es)?|(?:points of )?damage|und|aber|oder|auf|fur|mit|gegen|bei|beim|ist|war"
    r"|reicht|trifft|schaden|ge(?:wurfelt|worfen|rollt)|\w+t (?:du|er|sie|ihr|es))\b)"
)
_VALUE = rf"{_NUMBER}{_ALONE}"
_A = (
    r"(?:(?:an?|another|only|just|total|of|natural|nat|solid|mere|measly|perfect|lucky|mighty|whopping|low|high"
    r"|eine|ne|nur|noch|leider|wieder|insgesamt|(?:naturlich|glatt|stark|satt|mickrig|perfekt)e) ){0,4}"
)
_DIE = r"\b\d*[dw](?:\d+\b|%)(?:k[hl]\d+)?(?: ?[+-] ?\d+)?"
_CLAIM = re.compile(
    "|".join(
        [
            rf"\broll(?:s|ed|ing)?(?: (?:for|on)(?: the)? \w+| (?:the )?dice|(?: an? {_DIE})? and gets?)?"
            rf"[ :.…]+{_A}{_VALUE}",
            rf"\b(?:rolls?|check|save|die|dice|initiative)(?: result| total)?"
            rf"(?: (?:is|was|of|shows?|showed|gives|totals|(?:comes?|came) (?:up|to)|land(?:s|ed)? on) |: ?| = )"
            rf"{_A}{_VALUE}",
            rf"\b(?:ge|er)?w(?:u|ue)rfel(?:e|st|t|te|test|ten|n)\b(?: [a-zA-Z]+){{0,4}}?[ :.…]+{_VALUE}",
            rf"\b(?:\w*wurf|\w*probe|wurfel(?:ergebnis)?)"
            rf"(?: (?:ist|war|von|ergibt|ergab|zeigt|zeigen|(?:fallt|landet) auf) |: ?| = ){_A}{_VALUE}",
            rf"\b(?:gets?|got|scored?) {_A}{_NUMBER}(?= (?:on|for) (?:\w+ ){{1,2}}(?:roll|check|save)\b)",
            rf"\bwurfle (?:[a-zA-Z]+ ){{0,3}}[a-zA-Z]+[:.…]+ {_A}{_VALUE}|\bwurfel fallen[:.…]+ {_A}{_VALUE}",
            rf"^\W*(?:result|ergebnis): {_A}{_VALUE}|\bwurfel bleibt (?:auf|bei) (?:der |einer )?{_NUMBER}(?= liegen)",
            rf"{_NUMBER} gewurfelt|\b(?:wirfst|wirft|rollst|rollt) eine {_VALUE}|\beine {_NUMBER} (?:geworfen|gerollt)",
            rf"\b(?:natural|nat|naturliche[nr]?) ?(?!ONE\b){_VALUE}|\bnat(?:ural)? ?(?:20|1)\b(?![-.,]\w)",
            rf"(?:^\W*|[:–—…] ?|\b(?:with|that's|it's|mit|das ist|leider nur) )(?:an?|einer?) {_A}{_VALUE}",
            rf"🎲\W{{0,5}}{_A}{_DIGITS}|🎲[^:]{{0,40}}: ?{_DIGITS}|{_DIGITS} ?🎲",
            rf"{_DIE}\)?(?: ?(?::|=|→|->) ?| (?:shows|gives|lands on|comes up|zeigt|ergibt) | ?[(\[]){_A}{_VALUE}",
            rf"{_DIGITS} (?:vs\.?|against|gegen) (?:dc|ac|sg|target|zielwert) ?\d",
            rf"{_DIGITS} (?:vs\.?|against|gegen) \d+\W+(?:an? |ein )?(?:hit|miss|success|treffer|daneben|erfolg)",
            rf"\bdice (?:clatter|rattle|tumble|fall)[:.…]+ {_A}{_VALUE}",
        ]
    )
)
_SUM = re.compile(rf"(?:=|→|\btotal(?: of)?|\binsgesamt|\bmacht) ?({_DIGITS})")
# What would have to be rolled is no claim that it was.
_NOT_YET = re.compile(
    r"\b(?:if|unless|needs?|must|ha(?:ve|s) to|wenn|falls|brauchs?t|musst?|benotigs?t)\b[^,;:–—]*$", re.IGNORECASE
)
# Nor is a number on a wall, and a riddle may hang on it.
_INSCRIBED = re.compile(
    r"(?!.*(?:roll|dice|wurf|nat|🎲)).*\b(?:carved|engraved|painted|written|\w*ge(?:ritzt|malt))\b.*\d"
)
_AT_LEAST = re.compile(r" ?\+(?! ?\d)| (?:or|oder) (?:more|higher|better|above|less|lower|mehr|hoher|besser|weniger)")


def made_up_rolls(text: str, rolls: Sequence[Line], said: str = "") -> list[str]:
    """The sentences that name a rolled number which is no face or total of one of these rolls.

    Figures of the story have dice of their own. That they are playing may stand in what the players have `said`.
    """
    faces, totals = {face for roll in rolls for die in roll.faces for face in die}, {roll.total for roll in rolls}
    scene = whole(f"{said}\n{text}")
    in_the_story = set(range(1, MAX_AT_DICE + 1) if scene.has("gambles") else ())

    def is_true(sentence: str) -> bool:
        if replace(scene, text=sentence).has("of_the_rules"):
            return _is_true(sentence, faces, totals)
        return _is_true(QUOTE.sub("", sentence), faces | in_the_story, totals | in_the_story)

    return [sentence for sentence in sentences(text) if not is_true(sentence)]


def _is_true(sentence: str, faces: set[int], totals: set[int]) -> bool:
    words = bare(sentence)
    words = WORD.sub(lambda word: word[0].upper() if 0 < (number_of(word[0]) or 0) <= MAX_SPELT else word[0], words)
    if _INSCRIBED.match(words):
        return True
    claims = [
        claim[0]
        for claim in _CLAIM.finditer(words)
        if not _NOT_YET.search(words[max(0, claim.start() - 60) : claim.start()])
        and not _AT_LEAST.match(words, claim.end())
    ]
    sums = set(map(int, _SUM.findall(words))) if claims else set()
    return sums <= totals and all(_value(claim) in (faces if "nat" in claim else faces | totals) for claim in claims)


def _value(claim: str) -> int:
    numbers = re.findall(r"\d+|[A-Z]+", re.sub(_DIE, "", claim))
    number = numbers[0] if re.match(r"\d", claim) else numbers[-1]
    return number_of(number.lower()) or int(number)
