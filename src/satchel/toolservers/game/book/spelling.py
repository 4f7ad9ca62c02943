"""A typed message in book spelling: without noise and asides, with capitals, commas and a full stop."""

import re
from collections.abc import Iterable

from satchel.toolservers.game.book.wordings import WORD, wordings

_WITHIN_A_SENTENCE = re.compile(r"(?:(?<=[^\W\d_] )|(?<=, ))[^\W\d_]+")
_ASIDE = re.compile(r"\(+[^()]*\)+|(?<!\S)//.*|https?://\S+|(?<!\S)@\w+")
_SMILEY = re.compile(r"(?<!\S)(?:[:;]-?[()dDpP3/]+|\^\^|<3)(?!\S)|[\U0001f000-\U0001faff☀-➿\ufe0f\u200d*]")
_STRETCHED = re.compile(r"([^\W\d_])\1{3,}|([aiouäöü])\2\2|([!?])[!?]+", re.IGNORECASE)
_ENDING = re.compile(r"e[mnrs]?$")


class Spelling:
    def __init__(self, language: str, heroes: Iterable[str]) -> None:
        self._words = wordings(language)
        self._fixed = {word.lower(): word for name in heroes for word in WORD.findall(name)}
        self._fixed |= {word: word for word in self._words.small}
        self._known = dict(self._fixed)

    def learn_from(self, narrations: Iterable[str]) -> None:
        """They show which words are nouns and names. One that also comes in lower case is left as typed."""
        for word in (word for text in narrations for word in _WITHIN_A_SENTENCE.findall(text)):
            if word.islower() or (word.istitle() and word.lower() not in self._known):
                self._known[word.lower()] = word
        self._known |= self._fixed

    def without_noise(self, typed: str) -> str:
        text = self._words.noise.sub("", _SMILEY.sub("", _ASIDE.sub("", typed)).strip())
        text = re.sub(r"(?<=\w) *\n+(?=\w)", ". ", _STRETCHED.sub(lambda match: match[0][0], text))
        return re.sub(r" (?=[,.!?])", "", " ".join(text.split())).lstrip(".!?").strip(" ,;:-")

    def sentence(self, text: str) -> str:
        if text.isupper():
            text = text.lower().rstrip(".!") + "!" * (text[-1] != "?")
        text = re.sub(r"(?:^|(?<=[.!?] ))\w", lambda match: match[0].upper(), self._spelt(text))
        if re.search(r"[.!?…]\W?$", text):
            return text
        first = WORD.findall(text.rpartition(". ")[2].lower())[:1]
        return text + ("?" if self._words.asking.intersection(first) else ".")

    def _spelt(self, text: str) -> str:
        text = WORD.sub(self._in_full, text)
        words = list(WORD.finditer(text))
        lower, parts, end = ["", "", "", *(word[0].lower() for word in words), ""], [], 0
        for place, word in enumerate(words):
            *before, own, after = lower[place : place + 5]
            gap, spelt = text[end : word.start()], word[0]
            if spelt.islower():
                spelt = self._known.get(own) or (spelt.title() if self._is_noun(before, own, after) else spelt)
            parts += [", " if gap == " " and self._begins_clause(before[-1], own, after) else gap, spelt]
            end = word.end()
        return "".join(parts) + text[end:]

    def _in_full(self, word: re.Match[str]) -> str:
        short, words = word[0].lower(), self._words
        if short in words.or_no:
            before = WORD.findall(re.split(r"[.,!?:]", word.string[: word.start()])[-1].lower())
            if words.filler.issuperset(before) or not re.match(r" \w", word.string[word.end() :]):
                return word[0]
        return words.long.get(short, word[0])

    def _is_noun(self, before: list[str], word: str, after: str) -> bool:
        """After an article or an adjective, unless it may be an adjective itself."""
        words, (third, second, last) = self._words, before
        has_object = second in words.prepositions or second in words.verbs.values() or third in words.selves
        is_article = last in words.pronouns and has_object
        if last != (stem := _ENDING.sub("", last)) and stem in words.adjectives:
            is_article = True
        may_describe = _ENDING.search(word) and after and after not in words.small
        return (is_article or last in words.articles) and not may_describe

    def _begins_clause(self, before: str, word: str, after: str) -> bool:
        words = self._words
        is_question = word in words.asking and word.startswith("w") and word != "wie" and after in words.subjects
        return bool((word in words.clauses or is_question) and after and before not in words.joining)
