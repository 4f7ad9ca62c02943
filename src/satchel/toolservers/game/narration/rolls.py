"""Finding rolls that the model made up: a number that counts nothing, beside an article or a word of rolling."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from satchel.common.language.number_words import WORD, number_of
from satchel.common.language.words import bare
from satchel.toolservers.game.dice.records import Line
from satchel.toolservers.game.narration.clauses import QUOTE, sentences, whole

MAX_SPELT = 20
MAX_AT_DICE = 18  # in a tavern's game, with three of them

_DIE = re.compile(r"\b\d*[dw](?:\d+\b|%)(?:k[hl]\d+)?")
_NUMBER = re.compile(r"(?<![\w.])(?<!\d[,:/])\d{1,3}(?!\w|[.,:/]\d)|\b[A-Z]+\b")  # only number words are in capitals
_ROLLING = re.compile(
    r"🎲|\b(?:roll(?:s|ed|ing)?|dice|(?:the|her|his|your) die|check|save|initiative|result|nat|natural|dc|success|a hit"
    r"|a miss|\w*wurfel\w*|wurfle|(?!vorwurf|entwurf)\w*wurf|\w*probe|\w*ergebnis|naturliche\w?|sg|\w*erfolg)\b"
)
_OTHER_AMOUNTS = re.compile(r"\b(?:hit points?|hp|lp|\w+punkt\w*|gold\w*|coins?|\w*munzen?)\b")

# What comes before a number
_ARTICLE = re.compile(
    r"\b(?:an?|einer?|ne|nat) (?:(?:natural|solid|mere|measly|perfect|lucky|mighty|low|high|total of|\w{4,}en?) )?$"
)
_OWN = re.compile(r"\b(?:his|her|your|ihrer?|seiner?|deiner?|\w+'s) $")
_JUST_ROLLED = re.compile(r"\b(?:roll(?:s|ed)?|\w*wurfel\w*) $")
_NO_RESULT = re.compile(  # a bonus, a target, or what would have to be rolled
    r"(?:[+−]|(?<!\w)-|dice ?-|\b(?:plus|minus|bonus(?: of| von)?|against|vs\.?|versus|gegen|dc|ac|sg|ab|mindestens"
    r"|at least|beats?|(?:target|difficulty)(?: of| is)?|(?:ziel|zielwert|schwierigkeit)(?: von| ist)?|round|runde))"
    r"[ :]*(?:(?:an?|the|die|einer?) )?$"
    r"|(?:^|[,;:] )on an? (?:natural )?$"
    r"|\b(?:if|unless|needs?|needed|must|would|ha(?:ve|s) to|wenn|falls|brauchs?t|musst?|benotigs?t)\b[^,;:–—]*$"
)
_ASKS_FOR_ONE = re.compile(
    r"(?:^\W*|[,;:] |\bplease )(?:roll \w|wurfle\b|wurfelt (?:auf|alle|bitte)\b)"
    r"|\b(?:make|give me|macht?) (?:\w+ ){1,4}(?:roll|check|save|\w*probe|\w*wurf)\b"
)

# What comes after it. A rolled number stands alone, where a counted one has its noun: "rolls 3 barrels".
_ALONE = re.compile(
    r" ?(?:$|[^\w\s'%-]|-(?!\w))| (?:and|but|or|so|on|for|to|with|against|vs|versus|plus|minus|total|in|is|isn't|was"
    r"|which|that|this|again|hits|miss(?:es)?|und|aber|oder|auf|fur|mit|gegen|bei|beim|im|ist|war|reicht|genugt|trifft"
    r"|liegen|ge(?:wurfelt|worfen|rollt)|\w+t (?:du|er|sie|ihr|es))\b"
)
_MEASURE = re.compile(
    r"-\w| ?%| (?:\w*met(?:er|re)\w*|c?m|f(?:oo|ee)t|fuss|inch|miles?|meilen|schritte?|hours?|stunden?|minute\w*|days?"
    r"|tage|years?|jahre|pounds?|kilo|gold\w*|coins?|hit points?|hp|lp|\w*punkt\w*|points?|damage|schaden)\b"
)
_DAMAGE = re.compile(r" (?:(?:points of )?damage|schaden)")
# A number on a wall is no roll, and a riddle may hang on it.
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

    told = takewhile(lambda sentence: not _ASKS_FOR_ONE.match(bare(sentence)), sentences(text))  # then come targets
    return [sentence for sentence in told if not is_true(sentence)]


def _is_true(sentence: str, faces: set[int], totals: set[int]) -> bool:
    words = bare(sentence)
    words = WORD.sub(lambda word: word[0].upper() if 0 < (number_of(word[0]) or 0) <= MAX_SPELT else word[0], words)
    if _INSCRIBED.match(words):
        return True
    words = _ASKS_FOR_ONE.split(_DIE.sub("dice", words))[0]
    return all(value in (faces if is_face else faces | totals) for value, is_face in _rolled(words))


def _rolled(words: str) -> Iterator[tuple[int, bool]]:
    """Each with whether it is said to be the bare die's."""
    of_rolling = _ROLLING.search(words) and not _OTHER_AMOUNTS.search(words)
    for number in _NUMBER.finditer(words):
        before, after = words[max(0, number.start() - 60) : number.start()], words[number.end() :]
        if _NO_RESULT.search(before) or _AT_LEAST.match(after):
            continue
        in_digits, alone = number[0].isdecimal(), _ALONE.match(after)
        if number[0] == "ONE" and not before.endswith(" a "):
            continue
        if (
            (alone and (of_rolling or _ARTICLE.search(before) or (in_digits and _OWN.search(before))))
            or (in_digits and _ARTICLE.search(before) and not _MEASURE.match(after))
            or (_JUST_ROLLED.search(before) and (alone or _DAMAGE.match(after)))
        ):
            value = int(number[0]) if in_digits else number_of(number[0].lower()) or 0
            yield value, bool(re.search(r"\bnat\w* $", before))
