"""Words. Where the form is tested, every letter counts; where the meaning is, an article or a plain typo does not."""

import re
from difflib import SequenceMatcher

from satchel.common.language.answers import spelling
from satchel.common.language.answers.fillers import differ_in_gender, is_talk, listed, pattern
from satchel.common.language.answers.key import Key, Verdict, best, worst
from satchel.common.language.answers.phrases import (
    GAP,
    belies_itself,
    his_phrases,
    offers_a_choice,
    right_phrases,
    words_of,
)

LONG_WORD = 8  # letters; a shorter word with a typo is too often another word, as dessert and desert are
CONTEXT_WORDS = 12  # on either side of a gap

Words = list[str]

# What a question must speak of for these to count.
_CAPITALS = re.compile(r"(?i)gro(?:ß|ss)-? ?(?:und|oder|/) ?klein|(?:groß|klein)(?:ge)?schr|capital(?:i[sz]| letter)")
_SHARP_S = re.compile(r"(?i)(?<!\w)(?:ß|ss)(?!\w)|s-laut|s-schreibung")
_COMMAS = re.compile(r"(?i)\b[ck]omma|punctuat|zeichensetzung")
_TRANSLATION = re.compile(r"(?i)übersetz|translat|engli(?:sc|s)h|infinitiv|heißt|spell")
_SHORT_OR_LONG = re.compile(r"(?i)(?:short|long|full) form|kurzform|langform|contract|apostroph")
_SHORT_FORMS = {"won't": "will not", "can't": "can not", "cannot": "can not", "n't": " not", "'ve": " have"}
_SHORT_FORMS |= {"'ll": " will", "'re": " are", "'m": " am"}
_GROAN = re.compile(r"[😐-😖😞-😷🙁🙄🙈🤔🤦🤯🤷🥲🥱🥴🥺🫠💀☹]|:'?-?\(")
_NUMERALS = {"i": "1", "eins": "1", "one": "1", "ii": "2", "zwei": "2", "two": "2", "iii": "3", "drei": "3"}


def judge(key: Key, typed: str) -> Verdict:
    texts, answers = his_phrases(key, typed), right_phrases(key)
    if belies_itself(texts[0]) and not belies_itself(key.answer):
        return "unreadable"
    verdict = best(
        _against(key, answer, text) for text in texts if not _lost_a_verb(key, texts[0], text) for answer in answers
    )
    if verdict != "wrong":
        return verdict
    steps = re.split(r" ?(?:[-=]+>|[→➡:,]| [-–] ) ?", texts[0].lower())
    if len(steps) > 1 and key.answer.lower() in steps:
        return "unreadable"
    verdict = _miss(key, answers, texts[-1])
    return "no_answer" if verdict == "wrong" and _may_be_a_remark(key, answers, typed, texts[-1]) else verdict


def _may_be_a_remark(key: Key, answers: list[str], typed: str, text: str) -> bool:
    """Nothing in it is like the answer or a choice that was offered, and it groans, or names the question's topic."""
    his, asked = words_of(text.lower()), set(words_of(key.question.lower()))
    if _resembles(his, [words_of(answer.lower()) for answer in answers]) or asked.issuperset(his):
        return False
    topics = tuple(word for word in asked if len(word) >= LONG_WORD and key.tests == "meaning")
    return bool(_GROAN.search(typed)) or any(word not in asked and word.startswith(topics) for word in his)


def _lost_a_verb(key: Key, whole: str, text: str) -> bool:
    """For "It ___ (rain)", the "it is" of "it is rained" is no filler."""
    before, taken = words_of(GAP.split(key.question)[0].lower())[-1:], words_of(whole[: whole.find(text)].lower())
    return bool(GAP.search(key.question)) and len(taken) > 1 and taken[-2:-1] == before


def _against(key: Key, answer: str, text: str) -> Verdict:
    if not words_of(answer):  # a punctuation mark
        return "right" if text == answer.strip() else "wrong"
    if re.search(r"[\d+=^]", answer) and _signs(text) != _signs(answer):
        return "wrong"
    if _COMMAS.search(key.question) and _commas(text) != _commas(answer) and "," in text + answer:
        return "wrong"
    if _SHARP_S.search(key.question) and text.count("ß") < answer.count("ß"):
        return "wrong"
    if verb := re.match(r"(?:is|has|had|would)\b", answer):
        text = re.sub(rf"(?i)^(i|you|s?he|it|we|they)'{verb[0][-1]}\b", rf"\1 {verb[0]}", text)
    his, right = _as_compared(key, text), _as_compared(key, answer)
    verdict = best(spelling.compare(his, each) for each in _in_context(key, right) if len(each) == len(his))
    verdict = verdict if verdict in ("right", "almost") else "wrong"
    return best([verdict, _by_meaning(key, his, right)]) if key.tests == "meaning" else verdict


def _as_compared(key: Key, text: str) -> Words:
    """Without capitals and short forms, unless they are the point."""
    text = text.replace("’", "'") if _CAPITALS.search(key.question) else text.replace("’", "'").lower()
    if not _SHORT_OR_LONG.search(key.question):
        text = re.sub("|".join(_SHORT_FORMS), lambda short: _SHORT_FORMS[short[0]], text)
    return words_of(text)


def _signs(text: str) -> list[str]:
    """The words alone would make "x - 1" the same as "x + 1"."""
    return re.findall(r"[+*/^<>=|()]|(?<![^\W\d]{2})-", text.replace("−", "-"))


def _commas(text: str) -> list[int]:
    return [len(words_of(part)) for part in text.split(",")]


def _in_context(key: Key, right: Words) -> list[Words]:
    """The answer alone, after its subject, and with as much of the question's sentence as he cares to type."""
    pieces = [_as_compared(key, piece) for piece in GAP.split(re.sub(r"\([^()]*\)", " ", key.question))]
    if len(pieces) == 1:
        named = listed("pronouns") & set(words_of(key.question.lower())) or {"i", "ich", "je", "j'"}
        return [
            right,
            *(
                [opener, *right]
                for opener in {*named, "the", *(["to"] if _TRANSLATION.search(key.question) else [])}
                if right[0] not in listed("articles")
            ),
        ]
    before, after, fillings = pieces[0][-CONTEXT_WORDS:], pieces[-1][:CONTEXT_WORDS], [right]
    if len(pieces) == 3:
        fillings += [[*right[:cut], *pieces[1], *right[cut:]] for cut in range(1, len(right))]
    openings = [before[start:] for start in range(len(before) + 1)]
    if listed("pronouns").isdisjoint([*before[-3:], right[0]]) and re.search(r"__ ?\(", key.question):
        openings += [[pronoun] for pronoun in listed("third_person")]  # "he goes" for "My brother ___ (go)"
    return [
        [*opening, *filling, *after[:end]]
        for opening in openings
        for filling in fillings
        for end in range(len(after) + 1)
    ]


def _by_meaning(key: Key, his: Words, right: Words) -> Verdict:
    if his and len(right) > 1 and differ_in_gender(his[0], right[0]):
        return "wrong"
    idle = listed("articles") | listed("before_nouns")
    right = [word for word in right if word not in listed("articles")] or right
    asked = set(words_of(key.question.lower())) - listed("denials")
    asked |= {"zum", "zur"} if "zu" in asked else set()
    if asked.issuperset(right):  # the question offers a choice, so its words are answers
        asked = set()
    ways = ([word for word in his if word in right or word not in spare] for spare in (idle, idle | asked))
    return best(_roughly(way, right) for way in ways)


def _roughly(his: Words, right: Words) -> Verdict:
    if len(his) != len(right):
        return "right" if spelling.compare(his, right) == "typo" else "wrong"  # in one word or two
    return worst(map(_rough_word, his, right))


def _rough_word(his: str, right: str) -> Verdict:
    """A changed letter is never ticked, since it makes absorption adsorption."""
    verdict = spelling.compare(*([_NUMERALS.get(word, word).replace("ph", "f")] for word in (his, right)))
    if verdict == "typo" and len(right) >= LONG_WORD and (len(his) != len(right) or sorted(his) == sorted(right)):
        return "right"
    is_close = right.isalpha() and len(right) > 4 and SequenceMatcher(None, his, right).ratio() >= 0.8
    return "typo" if verdict == "wrong" and is_close and his[:2] == right[:2] else verdict


def _miss(key: Key, answers: list[str], text: str) -> Verdict:
    """It is none of the answers. That makes it wrong only if it is a try at one."""
    his, rights = words_of(text.lower()), [words_of(answer.lower()) for answer in answers]
    asked, longest = set(words_of(key.question.lower())), max(map(len, rights))
    known = asked.union(*rights)
    if (key.tests != "meaning" or _resembles(his, rights)) and len(his) <= longest + 1:
        known |= listed("grammar")
    own = [word for word in his if word not in known]
    if is_talk(" ".join(own)) or (own and re.search(pattern("no_idea"), text)) or len(own) > longest + 1:
        return "no_answer"
    text = text.rstrip("?! ") if _is_a_guess(key, his, rights, asked) else text
    if not re.fullmatch(r"-?[^\W_][\w '/,;.…-]*[.!]*", text) or "_" in text:
        return "no_answer" if text.endswith("?") or not his else "unreadable"
    if len(own) > longest and len(own) == len(his) and key.tests != "meaning" and not _resembles(his, rights):
        return "no_answer"
    return "unreadable" if any(_may_be_meant(key, his, right, asked) for right in rights) else "wrong"


def _is_a_guess(key: Key, his: Words, rights: list[Words], asked: set[str]) -> bool:
    """Before a question mark. With a word of the question, he may be asking what it means."""
    his = [word for word in his if word not in listed("articles")] or his
    if not his or len(his) > max(map(len, rights)):
        return False
    if asked.issuperset(his):
        return offers_a_choice(key) and bool(
            re.search(rf"(?i)(?:oder|or|ou) \W?{his[0]}\b|\b{his[-1]}\W? (?:oder|or|ou) ", key.question)
        )
    return not is_talk(" ".join(his)) and (key.tests == "meaning" or _resembles(his, rights))


def _resembles(his: Words, rights: list[Words]) -> bool:
    return any(one[:3] == other[:3] for one in his for right in rights for other in right)


def _may_be_meant(key: Key, his: Words, right: Words, asked: set[str]) -> bool:
    """The answer stands among words that may or may not spoil it, or lacks only words of the question."""
    if key.tests == "meaning":
        right = [word for word in right if word not in listed("articles")] or right
        if len(his) > 1 and differ_in_gender(his[0], key.answer.lower().split()[0]):
            return False
        if len(his) == 1 and len(his[0]) > 4 and right[:1] != his and "".join(right).startswith(his[0]):
            return True  # cut short
    if len(his) < len(right):
        return his == right[: len(his)] and asked.issuperset(right[len(his) :])
    starts = [start for start in range(len(his)) if his[start : start + len(right)] == right]
    is_a_longer_form = key.tests != "meaning" and len(his) == len(right) + 1 and starts == [1]  # "a mangé" for "mangé"
    return bool(starts) and len(his) > len(right) and not (is_a_longer_form and his[0] in listed("form_words"))
