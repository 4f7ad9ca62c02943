"""A formula in LaTeX as a line of text with the same value. What is not understood stays as it was written."""

import re
from collections import deque
from dataclasses import dataclass
from typing import Literal

MAX_CHARS = 2000
MAX_DEPTH = 20


def _table(pairs: str) -> dict[str, str]:
    return {f"\\{pair[:-1]}": pair[-1] for pair in pairs.split()}


_OPERATORS = _table(
    "cdot· times× ast* div÷ colon: pm± mp∓ le≤ leq≤ leqslant≤ ge≥ geq≥ geqslant≥ lt< gt> ne≠ neq≠ ll≪ gg≫ approx≈ "
    "sim∼ cong≅ equiv≡ propto∝ triangleq≜ to→ rightarrow→ longrightarrow→ leftarrow← leftrightarrow↔ mapsto↦ "
    "Rightarrow⇒ Longrightarrow⇒ implies⇒ Leftarrow⇐ Leftrightarrow⇔ Longleftrightarrow⇔ iff⇔ rightleftharpoons⇌ "
    "in∈ notin∉ subset⊂ subseteq⊆ supset⊃ supseteq⊇ cup∪ cap∩ setminus∖ land∧ wedge∧ lor∨ vee∨ mid| nmid∤ "
    "perp⊥ parallel∥"
)
_SYMBOLS = _table(
    "infty∞ circ∘ degree° prime′ sum∑ prod∏ int∫ partial∂ nabla∇ forall∀ exists∃ neg¬ emptyset∅ varnothing∅ angle∠ "
    "measuredangle∡ triangle△ square□ dots… ldots… cdots… ellℓ hbarħ euro€ checkmark✓ uparrow↑ downarrow↓ langle⟨ "
    "rangle⟩ lfloor⌊ rfloor⌋ lceil⌈ rceil⌉ vert| lvert| rvert| Vert‖ |‖ {{ }} lbrace{ rbrace} %% $$ && ## __ "
    "alphaα betaβ gammaγ deltaδ epsilonε varepsilonε zetaζ etaη thetaθ varthetaϑ kappaκ lambdaλ muμ nuν xiξ piπ rhoρ "
    "varrhoϱ sigmaσ tauτ phiφ varphiφ chiχ psiψ omegaω GammaΓ DeltaΔ ThetaΘ LambdaΛ PiΠ SigmaΣ PhiΦ PsiΨ OmegaΩ"
)
_FUNCTION = re.compile(r"\\((?:arc)?(?:sin|cos|tan|cot)h?|log|ln|lg|exp|lim|min|max|gcd|det|b?mod)")
_FONT = re.compile(r"\\(?:math(?:bf|it|sf|rm|cal)|boldsymbol|boxed|underline|operatorname)")
_SPACE = re.compile(r"\s+|~|&|\\[ ,;:>]|\\q?quad")
_INVISIBLE = re.compile(r"\\(?:left|right|[bB]igg?[lr]?|displaystyle|textstyle|limits|!)")
_SETS = dict(zip("NZQRCLDW", "ℕℤℚℝℂ𝕃𝔻𝕎", strict=True))
_SCRIPTS = {
    "^": dict(zip("0123456789+-()n∘°′", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁿ°°′", strict=True)),
    "_": dict(zip("0123456789+-()n,/", "₀₁₂₃₄₅₆₇₈₉₊₋₍₎ₙ,/", strict=True)),
}
_NUMBER = r"\d+(?:[.,]\d+)*"
_TOKEN = re.compile(
    r"\\(?:text(?:bf|it|rm)?|mbox) ?\{[^{}\\]*\}"
    r"|\\(?:begin|end)\{(?:align|aligned|equation|gathered|cases|pmatrix)\*?\}"
    rf"|\\\\\[\d+(?:pt|mm|ex|em)\]|\\(?:left|right)\.|\\[A-Za-z]+|\\.|{_NUMBER}|\s+|.",
    re.DOTALL,
)
_PERIOD = re.compile(r"(\d[.,]\d*)\\(?:overline|bar)\{(\d+)\}")
_ONE_TERM = re.compile(rf"(?:{_NUMBER}|[^\W\d])[⁰¹²³⁴-⁹⁺⁻ⁿ₀-₉ₙ]*")
_PRODUCT = re.compile(rf"(?:{_NUMBER})?[^\W\d]*")
_SIGNS = ("+", "-", "−", "±", "∓")
_DIVISIONS = (":", "/", "÷")


@dataclass(frozen=True)
class _Atom:
    text: str
    kind: Literal["term", "sign", "space", "words", "script", "fraction", "root"] = "term"
    closed: str = ""  # the same with brackets, for where a neighbour would be read into it


class _NotUnderstood(Exception):
    pass


def as_text(latex: str, before: str = "", after: str = "") -> str:
    """`before` and `after` are the text around it, in which the sum may go on."""
    if not (atoms := _atoms(latex)):
        return latex
    left = re.search(r"(?:[\w)/÷^]|(?<![^\W\d]{2}):)[ +−-]*\Z", before)
    goes_on = left and (left[0].isalnum() or left[0] == ")" or left[0][0] in (*_DIVISIONS, "^"))
    right = re.match(r"[\w(^%]| ?[/÷]| :", after)
    return _join([_Atom("")] * bool(goes_on) + atoms + [_Atom("")] * bool(right)) or latex


def is_understood(latex: str) -> bool:
    return bool(_atoms(latex))


def _atoms(latex: str) -> list[_Atom]:
    if len(latex) > MAX_CHARS:
        return []
    try:
        return _read(deque(_TOKEN.findall(_PERIOD.sub(r"\1\2\2\2…", latex.replace("{,}", ",")))), 0)
    except (_NotUnderstood, IndexError):  # the second where it breaks off
        return []


def _read(tokens: deque[str], depth: int) -> list[_Atom]:
    """To the end of the group, or at depth 0 of the formula."""
    atoms: list[_Atom] = []
    while tokens[0] != "}" if depth else tokens:
        new = _next(tokens, depth)
        if len(new) > 1 and tokens and tokens[0] == "^":
            new = [_Atom(_bracketed(_join(new)))]
        atoms += new
    return atoms


def _next(tokens: deque[str], depth: int) -> list[_Atom]:
    token = tokens.popleft()
    if depth > MAX_DEPTH or token == "}":
        raise _NotUnderstood

    def argument() -> str:
        return _join(_argument(tokens, depth + 1))

    match token:
        case "{":
            atoms = _read(tokens, depth + 1)
            tokens.popleft()
            return atoms
        case "^" | "_":
            return [_script(token, tokens, depth + 1)]
        case r"\frac" | r"\dfrac" | r"\tfrac" | r"\cfrac":
            over, under = argument(), argument()
            text = f"{over if _PRODUCT.fullmatch(over) else _bracketed(over)}/{_as_one_term(under)}"
            return [_Atom(text, "fraction", f"({text})")]
        case r"\sqrt":
            return [_root(tokens, depth + 1)]
        case r"\binom" | r"\dbinom":
            return [_Atom(f"C({argument()}; {argument()})")]
        case r"\mathbb":
            return [_Atom(_SETS.get(name := argument(), name))]
        case r"\overline" | r"\bar":  # no combining marks, which a phone sets askew or as boxes
            return [_Atom(f"{_as_one_term(argument())}‾")]
        case r"\vec" | r"\overrightarrow":
            return [_Atom(f"vec({argument()})")]
        case r"\hat" | r"\dot":
            return [_Atom(f"{token[1:]}({argument()})")]
        case r"\begin{pmatrix}":
            return [_matrix(tokens, depth + 1)]
        case _ if _FONT.fullmatch(token):
            return _argument(tokens, depth + 1)
    return _symbol(token)


def _symbol(token: str) -> list[_Atom]:
    space = _Atom(" ", "space")
    if _INVISIBLE.fullmatch(token) or token.startswith((r"\begin{", r"\end{", r"\left.", r"\right.")):
        return []
    if _SPACE.fullmatch(token):
        return [_Atom("\n", "sign")] if "\n" in token else [space]
    if token.startswith("\\\\"):
        return [_Atom("\n", "sign")]
    if token in _OPERATORS:
        return [space, _Atom(_OPERATORS[token], "sign"), space]
    if function := _FUNCTION.fullmatch(token):
        return [space, _Atom(function[1])]
    if token.startswith((r"\text", r"\mbox")) and token.endswith("}"):
        return [_Atom(token[:-1].partition("{")[2], "words")]
    text = _SYMBOLS.get(token, token)
    if text.startswith("\\"):
        raise _NotUnderstood
    return [_Atom(text, "sign" if text in "+-−±·⋅×*=<>≤≥≠≈→⇒⇔,;.|:/÷" else "term")]


def _argument(tokens: deque[str], depth: int) -> list[_Atom]:
    if tokens[0].isspace():
        tokens.popleft()
    if tokens[0][0].isdecimal() and (rest := tokens[0][1:]):  # \frac34
        first, tokens[0] = tokens[0][0], rest
        return [_Atom(first)]
    return _next(tokens, depth)


def _script(mark: str, tokens: deque[str], depth: int) -> _Atom:
    """Unlike TeX, this raises all of the number in x^10 and x^-1, which is what whoever writes that means."""
    if tokens[0].isspace():
        tokens.popleft()
    text = (tokens.popleft() if tokens[0] in _SIGNS and len(tokens) > 1 and tokens[1][0].isalnum() else "") + _join(
        _next(tokens, depth)
    )
    if text and all(char in _SCRIPTS[mark] for char in text):
        return _Atom("".join(_SCRIPTS[mark][char] for char in text), "script")
    bare = text.isalpha() and (mark == "_" or len(text) == 1)
    return _Atom(mark + (text if bare else _bracketed(text)), "script", mark + _bracketed(text))


def _root(tokens: deque[str], depth: int) -> _Atom:
    degree = ""
    if tokens[0] == "[":
        tokens.popleft()
        while (token := tokens.popleft()) != "]":
            degree += token
    under = _join(_argument(tokens, depth))
    if not degree:
        return _Atom(f"√{_as_one_term(under)}", "root", f"√{_bracketed(under)}")
    if not re.fullmatch("[0-9n]+", degree):
        raise _NotUnderstood
    text = "".join(_SCRIPTS["^"][char] for char in degree) + f"√{_as_one_term(under)}"
    return _Atom(text, "fraction", f"({text})")  # after a 2, its degree would pass for a power


def _matrix(tokens: deque[str], depth: int) -> _Atom:
    """A column vector reads (1; 2; 3), and the entries of a row are parted by bars."""
    atoms: list[_Atom] = []
    while (token := tokens[0]) != r"\end{pmatrix}":
        entry = _next(tokens, depth)
        atoms += [_Atom(" | " if token == "&" else "; ", "sign")] if token in ("&", "\\\\") else entry
    tokens.popleft()
    return _Atom(f"({' '.join(_join(atoms).split()).replace(' ;', ';')})")


def _as_one_term(text: str) -> str:
    return text if _ONE_TERM.fullmatch(text) else _bracketed(text)


def _bracketed(text: str) -> str:
    return text if re.fullmatch(r"\([^()]*\)", text) else f"({text})"


def _join(atoms: list[_Atom]) -> str:
    """On one line, 6 : 1/12 is not six divided by a twelfth. So each atom looks at its neighbours."""
    atoms = _with_mixed_numbers(atoms)
    shown = [index for index, atom in enumerate(atoms) if atom.kind != "space"]
    texts = [atom.text for atom in atoms]
    for place, index in enumerate(shown):
        if (atom := atoms[index]).closed:
            left = [atoms[each] for each in shown[:place]]
            right = atoms[shown[place + 1]] if shown[place + 1 :] else None
            spaced = index + 1 < len(atoms) and atoms[index + 1].text.startswith(" ")
            if _binds_on_the_right(atom, right, spaced=spaced) or _binds_on_the_left(atom, left):
                texts[index] = atom.closed
    return re.sub(r" *\n\s*", "\n", re.sub(" +", " ", "".join(texts))).replace("( ", "(").strip()


def _with_mixed_numbers(atoms: list[_Atom]) -> list[_Atom]:
    merged: list[_Atom] = []
    for atom in atoms:
        last = -2 if merged[1:] and merged[-1].kind == "space" else -1
        if merged and merged[last].text.isdecimal() and re.fullmatch(r"\d+/\d+", atom.text):
            text = f"{merged[last].text} {atom.text}"
            merged[last:] = [_Atom(text, "fraction", f"({text})")]
        else:
            merged.append(atom)
    return merged


def _binds_on_the_left(atom: _Atom, left: list[_Atom]) -> bool:
    if atom.kind != "fraction" or not left:
        return False
    if _is_mixed(atom) and left[-1].text in ("·", "⋅", "×", "*"):
        return True
    if left[-1].kind not in ("sign", "words"):
        return left[-1].text not in ("(", "[", "{")
    if left[-1].kind == "words":
        return not left[-1].text.endswith(" ")
    unsigned = next((each for each in reversed(left) if each.text not in _SIGNS), None)
    return unsigned is not None and unsigned.text in (*_DIVISIONS, "")


def _binds_on_the_right(atom: _Atom, right: _Atom | None, *, spaced: bool) -> bool:
    if right is None or right.text in (")", "]", "}"):
        return False
    if right.kind == "words":
        return not spaced
    if right.kind == "sign":
        divides, multiplies = right.text in _DIVISIONS, right.text in ("·", "⋅", "×", "*")
        return (divides and atom.kind == "fraction") or (multiplies and _is_mixed(atom))
    return True


def _is_mixed(atom: _Atom) -> bool:
    return bool(re.fullmatch(r"\d+ \d+/\d+", atom.text))
