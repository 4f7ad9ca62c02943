"""Search terms: the stems of the words that say something, in German and English."""

import re
from functools import lru_cache

from Stemmer import Stemmer

from satchel.common.language.words import fold

LONGEST_WORD = 60

_ENGLISH_FILLERS = """
    a about after again all also am an and any anything are aren as at be because been before being both but by can
    cannot could couldn did didn do does doesn doing don done dont during each else ever for from get gets got had has
    hasn have haven having he her here hers herself him himself his how i if im in into is isn it its itself just ll me
    might more most much must my myself no nor not now of off on once only or other our ours out over re really she
    should so some something such than that the their theirs them themselves then there these they this those to too up
    us ve very was wasn we were what whats when where which while who whom whose why will with would you your yours
"""
_GERMAN_FILLERS = """
    aber alle alles als also am an auch auf aus bei beim bin bis bist da dann darf das dass dein deine deinem deinen
    deiner dem den denn der des dich die dies diese diesem diesen dieser dieses dir doch dort du durch eigentlich ein
    eine einem einen einer eines er es etwas euch für ganz gerade gibt hab habe haben halt hast hat hatte hatten hier
    ich ihm ihn ihnen ihr ihre ihrem ihren ihrer im in ins ist jetzt kann kannst kein keine keinen können mal man mehr
    mein meine meinem meinen meiner meines mich mir mit muss nach ne nen nicht nichts noch nochmal nur ob oder schon
    sehr sein seine seinem seinen seiner seit sich sie sind so soll über um und uns unser unsere unserem unseren unserer
    vom von vor wann war waren warum was weil welche welchem welchen welcher welches wem wen wenn wer werde werden wie
    wieder wieso will wir wird wo wofür woher wohin womit woran worauf worüber wovon wovor wurde zu zum zur
"""
_SMALL_TALK = """
    bye cool haha hello hey hi hmm lol oh ok okay please thank thanks thx wow yeah yep yes
    bitte danke hallo ja jo moin na nee nein servus tschüss
"""
FILLERS = {"de": frozenset(fold(_GERMAN_FILLERS).split()), "en": frozenset(fold(_ENGLISH_FILLERS).split())}
_NO_TERMS = frozenset(fold(_SMALL_TALK).split()).union(*FILLERS.values())

# Forms that no stemmer can lead back to their word.
_IRREGULAR = """
    ate:eat became:become began:begin bought:buy broke:break broken:break brought:bring built:build came:come
    caught:catch children:child chose:choose drank:drink drawn:draw drew:draw drove:drive feet:foot felt:feel flew:fly
    forgot:forget fought:fight found:find gave:give given:give goes:go gone:go grew:grow heard:hear kept:keep knew:know
    lent:lend lost:lose made:make met:meet paid:pay ran:run rode:ride said:say sang:sing saw:see seen:see sent:send
    slept:sleep sold:sell spent:spend spoke:speak stole:steal swam:swim taken:take taught:teach teeth:tooth
    thought:think threw:throw told:tell took:take went:go won:win wore:wear written:write wrote:write
    isst:essen gegessen:essen gefunden:finden gegangen:gehen ging:gehen gebrochen:brechen geflogen:fliegen
    geliehen:leihen gelesen:lesen liest:lesen geschrieben:schreiben getroffen:treffen trifft:treffen getrunken:trinken
    gewonnen:gewinnen mag:mögen spricht:sprechen verloren:verlieren versprochen:versprechen
"""
# One person goes by several words.
_FAMILY = """
    mama:mum mami:mum mutter:mum mother:mum mom:mum papa:dad papi:dad vater:dad father:dad schwester:sister
    bruder:brother eltern:parents oma:grandma großmutter:grandma grandmother:grandma opa:grandpa großvater:grandpa
    grandfather:grandpa tante:aunt onkel:uncle
"""
_BASE_FORMS = dict(pair.split(":") for pair in fold(_IRREGULAR + _FAMILY).split())
_BASE_FORMS |= {f"{word}s": _BASE_FORMS[word] for word in re.findall(r"(\w+):", fold(_FAMILY))}


def terms(text: str) -> list[str]:
    """In the order of the text, with repeats. A term holds only letters and digits."""
    words = re.findall(r"[^\W_]+", fold(text))
    return [_stem(word[:LONGEST_WORD]) for word in words if word not in _NO_TERMS and (word[1:] or word.isdigit())]


@lru_cache(maxsize=4096)
def _stem(word: str) -> str:
    """Both stemmers run on every word: he mixes the languages, and a word must have one stem in any sentence."""
    word = _BASE_FORMS.get(word, word)
    for language in ("english", "german"):
        word = Stemmer(language).stemWord(word)  # a new one, since it has state and threads would share it
    return re.sub(r"(?<=....)ung$", "", word)  # Snowball takes it off "Matheprüfung" but not off "Prüfung"
