"""The units, and words such as "million" or "half", of school arithmetic, in lower case, German and English."""

import re
from fractions import Fraction

# For each kind: what a unit is worth, and its names.
_KINDS = {
    "length": {
        "1/1000": "mm millimeter millimeters millimetre millimetres",
        "1/100": "cm zentimeter centimeter centimeters centimetre centimetres",
        "1/10": "dm dezimeter",
        "1": "m meter metern meters metre metres",
        "1000": "km kilometer kilometers kilometre kilometres",
    },
    "area": {"1e-6": "mm2", "1e-4": "cm2 qcm", "1e-2": "dm2", "1": "m2 qm", "1e4": "ha hektar hectares", "1e6": "km2"},
    "volume": {
        "1e-6": "mm3",
        "1e-3": "ml cm3 ccm milliliter millilitres",
        "1e-2": "cl",
        "1": "l dm3 liter liters litre litres",
        "1000": "m3",
    },
    "mass": {
        "1e-3": "mg",
        "1": "g gramm gram grams",
        "1000": "kg kilo kilos kilogramm kilogram kilograms",
        "1e6": "t tonne tonnen tonnes",
    },
    "time": {
        "1/1000": "ms",
        "1": "s sec sek second seconds sekunde sekunden",
        "60": "min mins minute minutes minuten",
        "3600": "h hr hrs std hour hours stunde stunden",
        "86400": "day days tag tage tagen",
        "604800": "week weeks woche wochen",
    },
    "speed": {"1": "m/s", "0.44704": "mph", "5/18": "km/h kmh"},
    "acceleration": {"1": "m/s2"},
    "force": {"1": "n newton", "1000": "kn"},
    "energy": {"1": "j joule", "1000": "kj", "3600": "wh", "3600000": "kwh"},
    "power": {"1": "w watt", "1000": "kw"},
    "voltage": {"1": "v volt", "1000": "kv"},
    "frequency": {"1": "hz", "1000": "khz"},
    "angle": {"1": "° grad deg degree degrees"},
    "celsius": {"1": "°c"},
    "fahrenheit": {"1": "°f"},
    "euro": {"1": "€ eur euro euros", "1/100": "ct cent cents"},
    "dollar": {"1": "$ dollar dollars"},
    "pound": {"1": "£ pound pounds quid", "1/100": "p pence"},
    "years": {"1": "year years jahr jahre jahren", "1/12": "month months monat monate monaten"},
    "miles": {"1": "mile miles meilen"},
    "density": {"1": "kg/m3", "1000": "g/cm3"},
    "current": {"1": "ampere", "1/1000": "ma"},
    "resistance": {"1": "ω ohm"},
}
_UNITS = {
    name: (kind, Fraction(worth))
    for kind, units in _KINDS.items()
    for worth, names in units.items()
    for name in names.split()
}
_SCALES = {
    "*10^2": "hundred hundert",
    "*10^3": "thousand tausend",
    "*10^6": "million millionen mio",
    "*10^9": "milliarde milliarden mrd",
    "/2": "half halves halb halbe",
    "/3": "third thirds drittel",
    "/4": "quarter quarters viertel",
    "/5": "fifth fifths fünftel",
    "/6": "sixth sixths sechstel",
    "/7": "seventh sevenths siebtel",
    "/8": "eighth eighths achtel",
    "/9": "ninth ninths neuntel",
    "/10": "tenth tenths zehntel",
    "/100": "hundredth hundredths hundertstel",
    "^2": "squared quadrat",
    "^3": "cubed",
    "?": "billion billionen",  # unreadable on purpose: 10^9 in English, 10^12 in German
}
SCALES = {word: arithmetic for arithmetic, words in _SCALES.items() for word in words.split()}

_METRES = r"(?:(milli|[cz]enti|de[cz]i|kilo)?met(?:er|re)[sn]?|([mcdk]?)m)\b"
_PREFIXES = {"milli": "m", "centi": "c", "zenti": "c", "deci": "d", "dezi": "d", "kilo": "k"}
_PHRASES = {
    rf"(?:square |sq\.? ?|quadrat ?){_METRES}|{_METRES} squared": "m2",
    r"(?:grad|degrees?|°) ?celsius": "°C",
    rf"{_METRES} / ?h\b": "m/h",
    rf"{_METRES} / ?s\b": "m/s",
    rf"(?:cubic |kubik ?){_METRES}|{_METRES} cubed": "m3",
    rf"{_METRES} (?:pro|per|in der|an?) (?:sekunde|second|sec|s)\b": "m/s",
    rf"{_METRES} (?:pro|per|in der|an?) (?:stunde|hour|h)\b|stunden(kilo)meter|(k)ph": "m/h",
}


def with_symbols(text: str) -> str:
    """Has "cm2" for "square centimetres", and "m/s" for "Meter pro Sekunde"."""
    for phrase, symbol in _PHRASES.items():
        if found := re.search(rf"(?i)(?<![a-z])(?:{phrase})", text):
            prefix = "".join(filter(None, found.groups())).lower()
            text = text.replace(found[0], _PREFIXES.get(prefix, prefix) + symbol)
    return text


def is_unit(word: str) -> bool:
    return word in _UNITS


def convert(value: Fraction, unit: str, into: str) -> Fraction | None:
    """None if the two do not measure the same thing."""
    if {unit, into} in ({"°c", degrees} for degrees in ("°", "grad", "degrees")):
        return value
    if unit not in _UNITS or into not in _UNITS:
        return None
    (kind, worth), (other_kind, other_worth) = _UNITS[unit], _UNITS[into]
    return value * worth / other_worth if kind == other_kind else None
