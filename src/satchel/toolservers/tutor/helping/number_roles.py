"""What a number is doing in a sentence. As part of a formula or of a step, it is not told as the result.

All texts are as `in_digits` leaves them.
"""

import re
from dataclasses import dataclass

SMALL = 12  # up to here, and for round numbers, it is chance that the answer turns up in a sum

_LETTER = r"(?<![^\W\d])[^\W\d_](?![^\W\d_])"
_SIGN = r"(?:[-+±×*·⋅÷/]|\\(?:cdot|times|pm|div)|\b(?:plus|minus|mal|times|hoch|(?:geteilt )?durch|divided by)\b)"
_FUNCTION = r"(?:sin|cos|tan|log|ln|sqrt|frac)"
_LEFT_OPERAND = rf"(?:[\d)}}°]|{_LETTER})"
_RIGHT_OPERAND = rf"(?:-?[\d({{√]|\\?{_FUNCTION}|{_LETTER}|[a-z]{{2}}(?= ?(?:[-+=)^]|$)))"
_OPERAND_BEFORE = rf"(?:{_LEFT_OPERAND} ?{_SIGN}|[\d)] ?:|{_LETTER} :) ?\(?$"
_OPERAND_AFTER = rf"\)? ?(?:{_SIGN}|:) ?{_RIGHT_OPERAND}|\)?\^|\(|[√π]"
_INNER = rf"(?:[\^_√]|{_FUNCTION} ?|\}}\{{|\b(?:hoch|power of|root of|wurzel aus) )[({{]?$"
_FORMULA = rf"(?:{_SIGN}|[\d ^()√°:{{}}]|(?<=\d)[.,](?=\d)|{_FUNCTION}|{_LETTER})*"

_VERB = (
    r"\b(?:(?:ge)?teil|divid|multipli|addier|add\b|adding|subtra|(?:ab)?zieh|erweiter|k[uü]rz|(?:aus)?klammer|rechne"
    r"|bring|move|tak(?:e|ing) away|cancel|factor(?:ing)? out)\w*"
)
_BEFORE_ITS_NUMBER = rf"(?:{_VERB}|\b(?:durch|by|mit|mal|plus|minus|seiten?)|(?<= )[:·*+])(?: (?:die|the|noch|erst))? $"
_COUNTED = (
    r"l[oö]sung|solution|nullstell|zahl|number|seite|side|schritt|step|klammer|bracket|fa[ck]tor|term|summand|punkt"
    r"|point|gleichung|equation|f[aä]ll|case|m[oö]glichkeit|way|weg|thing|ding|br[uü]ch|fraction|wert|value|dreieck"
    r"|triangle|root|zeile|decimal|nachkomma|stelle"
)
_SORT = r"(?:such|more|different|equal|possible|real|solche|weitere|verschiedene|gleiche|m[oö]gliche|reelle)"
_LABEL = r"\b(?:punkt|point|zeile|line|gleichung|equation|fall|case|aufgabe|tipp|hint|regel|rule|teil|part) $"


@dataclass(frozen=True)
class Place:
    """Where a number stands."""

    form: str
    before: str
    after: str
    question: str

    @property
    def is_on_the_way(self) -> bool:
        return self._is_in_a_formula or self._is_in_a_step or self._is_given or self._counts_or_names

    @property
    def _is_in_a_formula(self) -> bool:
        if re.search(_INNER, self.before) or re.match(r"[a-z]{1,2}\b", self.after):
            return True
        if not (re.search(_OPERAND_BEFORE, self.before) or re.match(_OPERAND_AFTER, self.after)):
            return False
        formula = _ending(_FORMULA, self.before) + _beginning(_FORMULA, self.after)
        if re.search(f"{_LETTER}|{_FUNCTION}", formula):
            return True
        digits = self.form.lstrip("-")
        is_common = digits.isdecimal() and ((len(digits) < 3 and int(digits) <= SMALL) or digits.endswith("0"))
        return is_common and not self._checks_the_answer

    @property
    def _checks_the_answer(self) -> bool:
        """A sum that is worked out, and comes to a number of the question's."""
        result = re.match(rf"{_FORMULA}(?:=|ist|is|ergibt|gives) ?(-?\d+)", self.after)
        return bool(result and result[1] in re.findall(r"-?\d+", self.question))

    @property
    def _is_in_a_step(self) -> bool:
        """As in "teile beide Seiten durch 2" or "die Hälfte von p"."""
        clause = _ending(r"[^.!?,;\n]*", self.before) + _beginning(r"[^.!?,;\n]*", self.after)
        is_a_share = "/" in self.form and re.match(rf" (?:von|of) {_LETTER}", self.after)
        return bool(is_a_share or (re.search(_VERB, clause) and re.search(_BEFORE_ITS_NUMBER, self.before)))

    @property
    def _is_given(self) -> bool:
        """The right side of an equation that is still to be solved, or a coefficient that he can read off."""
        if not (re.search(r"(?<![a-z])x(?![a-z])", self.question) and re.search("[=<>≤≥]", self.question)):
            return False
        if self.form == "0" and re.search(
            r"(?:\b(?:y|[fgh]'*\(x\)) ?=|\b(?:fa[ck]tor|produ[ck]t)(?: \w+){0,2}) ?$", self.before
        ):
            return True
        if not (sign := re.search(r"[=<>≤≥] ?$", self.before)):
            return False
        left = _ending(_FORMULA, self.before[: sign.start()])
        if self.before[: sign.start()].removesuffix(left).endswith("="):
            return False  # the end of a chain
        if (left := left.strip(" :")) in ("a", "b", "c", "p", "q"):
            return not re.search(rf"(?<![a-z]){left}x?(?![a-z])", self.question)
        return "x" in left and not re.fullmatch(r"\(?x\d?|[a-z]\(x\)", left)

    @property
    def _counts_or_names(self) -> bool:
        """As in "zwei Lösungen", "Punkt 2" or "die 2. Formel", unless such things are what he is to count."""
        if re.search(r"\b(?:wie ?viele?|how many|anzahl|number of|welche[rs]?|which)\b", self.question):
            counted = re.match(rf" ({_COUNTED})", self.after)
            return bool(counted and counted[1] not in self.question and self.form in ("1", "2"))
        is_ordinal = re.search(r"\b(?:der|die|das|de[mn]|im|zur) $", self.before) and re.match(r"\. \w", self.after)
        return bool(
            is_ordinal or re.match(rf" (?:{_SORT} )?(?:{_COUNTED})", self.after) or re.search(_LABEL, self.before)
        )


def _ending(pattern: str, text: str) -> str:
    return found[0] if (found := re.search(f"{pattern}$", text)) else ""


def _beginning(pattern: str, text: str) -> str:
    return found[0] if (found := re.match(pattern, text)) else ""
