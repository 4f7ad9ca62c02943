"""Words. Where the form is tested, every letter counts; where the meaning is, an article or a plain typo does not."""

import re
import unicodedata
from collections.abc import Callable

from satchel.common.language.answers.fillers import differ_in_gender, is_talk, listed, pattern, peelings
from satchel.common.language.answers.key import Key, Verdict, best, worst

LONG_WORD = 8  # letters; a shorter word with a typo is too often another word, as dessert and desert are

Words = list[str]

_WORD = re.compile(r"(?i)\b(?:[cdjlmnst]|qu)'(?=\w)|\w+(?:'\w+)*(?:(?<=s)')?")
_GAP = re.compile(r"_{2,}|…|\.{3,}")
_CAPITALS = re.compile(
    r"(?i)gro(?:ß|ss)-? ?(?:und|oder|/) ?klein|(?:groß|klein)(?:ge)?schr|capital(?:i[sz]| letter|s\b)"
)
_SHARP_S = re.compile(r"(?i)(?<!\w)(?:ß|ss)(?!\w)|s-laut|s-schreibung")
_TYPED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "Ä": "Ae", "Ö": "Oe", "Ü": "Ue", "œ": "oe", "æ": "ae"})
_SHORT_FORMS = {"won't": "will not", "can't": "can not", "cannot": "can not", "n't": " not", "'ve": " have"}
_SHORT_FORMS |= {"'ll": " will", "'re": " are", "'m": " am"}


def judge(key: Key, typed: str) -> Verdict:
    texts = peelings(unicodedata.normalize("NFC", typed))
    answers = [key.answer, *key.also_right]
    if key.tests != "meaning":  # "it is" may be his verb, and "doch" his conjunction
        texts = [text for text in texts if not _lost_a_verb(key, texts[0], text)]
    verdict = best(_against(key, answer, text) for answer in answers for text in texts)
    return _miss(key, answers, texts[-1]) if verdict == "wrong" else verdict


def _lost_a_verb(key: Key, whole: str, text: str) -> bool:
    """For "It ___ (rain)", "it is raining" is not "raining"."""
    before, taken = _words(_GAP.split(key.question)[0].lower())[-1:], _words(whole.partition(text)[0].lower())
    return bool(_GAP.search(key.question)) and len(taken) > 1 and taken[-2:-1] == before


def _words(text: str) -> Words:
    return _WORD.findall(re.sub("[’‘´`]", "'", unicodedata.normalize("NFC", text)))


def _against(key: Key, answer: str, text: str) -> Verdict:
    case: Callable[[str], str] = str if _CAPITALS.search(key.question) else str.lower
    if not _words(answer):  # a punctuation mark
        return "right" if text == answer.strip() else "wrong"
    if not re.search(r"(?i)short|kurzform|contract|apostroph|long form|langform", key.question):
        answer, text = _in_full(answer), _in_full(text)
    his, right = _words(case(text)), _words(case(answer))
    if re.search(r"(?i)komma|comma", key.question) and "," in answer and _commas(text) != _commas(answer):
        return "wrong"
    if key.tests == "meaning":
        return best(
            [_by_meaning(key, his, right), *(_by_letter(key, his, each) for each in _in_context(key, right, case))]
        )
    return best(_by_letter(key, his, each) for each in _in_context(key, right, case))


def _in_full(text: str) -> str:
    return re.sub("|".join(_SHORT_FORMS), lambda short: _SHORT_FORMS[short[0]], text.replace("’", "'"))


def _commas(text: str) -> list[int]:
    return [len(_words(part)) for part in text.split(",")]


def _in_context(key: Key, right: Words, case: Callable[[str], str]) -> list[Words]:
    """The answer alone, and with as much of the question's sentence around it as he cares to type."""
    pieces = [_words(case(piece)) for piece in _GAP.split(re.sub(r"\([^()]*\)", " ", key.question))]
    if len(pieces) == 1:
        openers = (listed("pronouns") & {word.lower() for word in pieces[0]}) | {"the", "to"}
        return [right, *([opener, *right] for opener in openers if right[0].lower() not in listed("articles"))]
    before, after, fillings = pieces[0][-12:], pieces[-1][:12], [right]
    if len(pieces) == 3:
        fillings += [[*right[:cut], *pieces[1], *right[cut:]] for cut in range(1, len(right))]
    return [
        [*before[start:], *filling, *after[:end]]
        for filling in fillings
        for start in range(len(before) + 1)
        for end in range(len(after) + 1)
    ]


def _by_letter(key: Key, his: Words, right: Words) -> Verdict:
    if len(his) != len(right):
        return "wrong"
    return worst(_same_word(key, one, other) for one, other in zip(his, right, strict=True))


def _same_word(key: Key, his: str, right: str) -> Verdict:
    """He may type ae for ä and ss for ß, but not the other way round."""
    spellings = {right} if _SHARP_S.search(key.question) else {right, right.replace("ß", "ss")}
    if his in spellings | {each.translate(_TYPED_OUT) for each in spellings}:
        return "right"
    return "almost" if _unaccented(his) in map(_unaccented, spellings) else "wrong"


def _unaccented(word: str) -> str:
    return "".join(char for char in unicodedata.normalize("NFD", word) if not unicodedata.combining(char))


def _by_meaning(key: Key, his: Words, right: Words) -> Verdict:
    if his and len(right) > 1 and differ_in_gender(his[0], right[0]):
        return "wrong"
    idle = listed("articles") | listed("before_nouns")
    right = [word for word in right if word not in listed("articles")] or right
    asked = set(_words(key.question.lower())) - listed("denials")
    if not asked.isdisjoint(right):  # the question offers a choice, so its words are answers
        asked = set()
    his = [word for word in his if word in right or word not in idle]
    return best(
        _spelt(key, "".join(each), "".join(right)) for each in (his, [word for word in his if word not in asked])
    )


def _spelt(key: Key, his: str, right: str) -> Verdict:
    if (verdict := _same_word(key, his, right)) != "wrong":
        return verdict
    if any(map(str.isdigit, right)) or len(right) < 4 or his[:1] != right[:1]:
        return "wrong"
    slips = edits(_unaccented(his), _unaccented(right))
    changes_the_ending = len(his) == len(right) and his[:-3] == right[:-3] and sorted(his) != sorted(right)
    if slips == 1 and len(right) >= LONG_WORD and not changes_the_ending:
        return "right"
    return "typo" if slips <= 1 + (len(right) >= LONG_WORD) else "wrong"


def edits(one: str, other: str) -> int:
    """How many letters must be added, dropped, changed or swapped with their neighbour."""
    rows = [list(range(len(other) + 1))]
    for i, a in enumerate(one, 1):
        row = [i]
        for j, b in enumerate(other, 1):
            row.append(min(rows[-1][j] + 1, row[-1] + 1, rows[-1][j - 1] + (a != b)))
            if i > 1 and j > 1 and (a, one[i - 2]) == (other[j - 2], b):
                row[-1] = min(row[-1], rows[-2][j - 2] + 1)
        rows.append(row)
    return rows[-1][-1]


def _miss(key: Key, answers: list[str], text: str) -> Verdict:
    """It is none of the answers. That makes it wrong only if it is a try at one."""
    his, rights = _words(text.lower()), [_words(answer.lower()) for answer in answers]
    known = {word for words in (*rights, _words(key.question.lower())) for word in words}
    longest = max(map(len, rights))
    if not re.fullmatch(r"[^\W_][\w '/,;.…-]*[.!?]*", text) or "_" in text:
        return "unreadable" if his or "(" in text else "no_answer"
    if key.tests != "meaning" and len(his) <= longest:
        known |= listed("grammar")
    own = [word for word in his if word not in known]
    if is_talk(" ".join(own)) or (own and re.search(pattern("no_idea"), text)) or len(own) > longest + 1:
        return "no_answer"
    for right in rights:
        starts = [start for start in range(len(his)) if his[start : start + len(right)] == right]
        if starts and len(his) > len(right) and (key.tests == "meaning" or len(his) > len(right) + 1 or not starts[0]):
            return "unreadable"  # the answer is in it, among words that may or may not spoil it
    return "wrong"
