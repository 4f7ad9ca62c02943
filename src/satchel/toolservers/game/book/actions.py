"""The players' actions as sentences of the story. A plain one is told of the hero, and any other is said by him."""

import re
from collections.abc import Sequence
from itertools import groupby

from satchel.common.text.texts import Texts
from satchel.toolservers.game.book.spelling import Spelling
from satchel.toolservers.game.book.wordings import WORD, wordings
from satchel.toolservers.game.chronicle import Entry

_SQUARE = re.compile(r"\b[a-zA-Z]\d{1,2}\b")
_QUOTED = re.compile(r"[\"„“»]([^\"„“”«»]+)[\"“”«]")
_SPEECH = re.compile(rf"(\w+) (\w+)(?::? *{_QUOTED.pattern}\.?|: *(\w.*))")
SAYS = 2  # wordings, which take turns
REMARK = 2  # words; no more than these beside a laugh are a remark on the game


class Actions:
    def __init__(self, say: Texts, language: str, spelling: Spelling) -> None:
        self._say, self._words, self._spelling, self._count = say, wordings(language), spelling, 0

    def told(self, actions: Sequence[Entry]) -> list[str]:
        """Paragraphs. Deeds share one, and each speaker gets his own."""
        paragraphs, has_speech = [""], False
        once = {(action.speaker, action.text.lower()): action for action in actions}  # a fight repeats itself
        for hero, own in groupby(once.values(), lambda action: action.speaker):
            sentences = list(dict.fromkeys(filter(None, (self._tidy(action.text) for action in own))))
            deeds = [self._as_deed(hero, each) for each in sentences]
            speech = " ".join(each for each, deed in zip(sentences, deeds, strict=True) if not deed)
            if sentences:
                paragraphs += [""] * bool(speech or has_speech)
                told = [paragraphs[-1], *deeds, speech and self._as_speech(hero, speech)]
                paragraphs[-1], has_speech = " ".join(filter(None, told)), bool(speech)
        return list(filter(None, paragraphs))

    def _tidy(self, typed: str) -> str:
        """Empty for banter, and for talk about dice, squares, hit points or a choice's letter."""
        text = self._spelling.without_noise(typed)
        words = WORD.findall(text.lower())
        is_remark = (
            len(words) <= REMARK and len(text.split()) < len(typed.split()) and not self._words.selves & {*words}
        )
        if is_remark or self._words.filler.issuperset(words):
            return ""
        if len(text) == 1 or self._words.mechanics.intersection(words) or _SQUARE.search(text):
            return ""
        speech = _SPEECH.fullmatch(text)
        if speech and speech[1].lower() in self._words.selves and speech[2].lower() in self._words.saying:
            text = (speech[3] or speech[4]).strip() or text
        return self._spelling.sentence(text)

    def _as_deed(self, hero: str, sentence: str) -> str:
        """Empty unless every word that would have to change is known."""
        if sentence.startswith(f"{hero} ") and not self._words.own.intersection(WORD.findall(sentence.lower())):
            return sentence
        subject, _, rest = sentence.partition(" ")
        if subject != self._say.plain("first_person") or not re.fullmatch(r"[\w ,'’-]+[.!]", rest):
            return ""
        told, wants_verb, in_clause = [hero], True, False
        for word in rest[:-1].split():
            bare = word.rstrip(",")
            in_clause |= told[-1].endswith(",") and bare not in self._words.verbs
            if wants_verb and not in_clause and (verb := self._words.verbs.get(bare.lower())):
                word = word.replace(bare, verb)
            elif wants_verb and (len(told) == 1 or not (bare in self._words.small or bare.istitle() or in_clause)):
                return ""
            elif (
                told[-1] in self._words.verbs.values()
                and not in_clause
                and (reflexive := self._words.reflexive.get(bare))
            ):
                word = word.replace(bare, reflexive)
            elif bare.lower() in self._words.own or (in_clause and wants_verb and bare in self._words.verbs):
                return ""
            told.append(word)
            wants_verb = bare in self._words.joining or word.endswith(",")
        return " ".join(told) + "."

    def _as_speech(self, hero: str, words: str) -> str:
        self._count += 1
        verb = {"?": "asks", "!": "calls"}.get(words[-1], f"says_{self._count % SAYS + 1}")
        words = _QUOTED.sub(lambda match: self._say.plain("inner_quote", words=match[1]), words)
        return self._say.plain(verb, name=hero, words=re.sub(r"(?<!\.)\.$", "", words))
