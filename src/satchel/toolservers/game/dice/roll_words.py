"""The words of a /roll, in German and English, as parts of patterns. They match regardless of case."""

from satchel.toolservers.game.dice.notation import Edge
from satchel.toolservers.game.party.rules import Trait

EDGES: dict[Edge, str] = {
    "advantage": "advantage|advant|adv|vorteil",
    "disadvantage": "disadvantage|disadv|disad|dis|nachteil",
}
TRAITS: dict[Trait, str] = {
    "might": "might|strength|str|kraft|stärke|staerke|starke",
    "agility": "agility|agi|dexterity|dex|geschicklichkeit|geschick",
    "wits": "wits|intelligence|intelligenz|int|verstand",
    "heart": "heart|herz",
}
CHECK = "s?[ -]?(?:probe|wurf|check|test|bonus)"  # as in "Stärkeprobe"
ALSO_EVERYDAY = "might|heart|herz|starke|dis"
LEADS_IN = "with|w/|using|on|for|at|and|mit|auf|für|im|und"

# Around a trait or an advantage, these make it a part of the sentence: "stab the heart", "take advantage of".
PROSE_BEFORE = (
    r"the|my|your|his|her|its|our|their|\w+'s|take|takes|taking|gain|press|no|without|full|i|it"
    r"|d(?:er|ie|as|en|em)|ins|ans|zum|(?:mein|dein|sein|ihr|unser|kein)(?:e[mnrs]?)?|ohne|aller|voller|ganzer|letzter"
)
USES_OWN = r"(?:with|using|use|add|mit|nutze?) (?:my|the|meine?[mnr]?|de[mnr])"
PROSE_AFTER = "of|as well|des|verschaffen|nutzen|ausnutzen"
INDEFINITE = "an?|ein(?:en?)?|nen?"  # "hab nen Vorteil" claims one, and "such nen Vorteil" does not

BONUS, PENALTY = "bonus|modifier|modifikator|mod", "malus|abzug|penalty"
BEFORE_SQUARE = "to|onto|square|nach|feld"  # of the map, such as D4
BEFORE_NUMBER = r"against|vs\.?|dc|ac|sg|gegen|über|over|nr\.?|nummer|number"
BEFORE_NOUN = "at|on|to|the|hit|attack|auf|an|zu|in|gegen|de[mnr]"
UNITS = r"[ck]?m|meters?|metern|metres?|ft|feet|foot|fuß|kg|kilos?|grad|degrees?|felder|squares?|uhr|min|minuten|gold"

KEEP = r"keep(?:ing)?|take|behalten?|nimm|nehmen?|nur|only|zähl(?:t|en)|counts?"
DROP = r"drop(?:ping|ped)?|without|remove|ohne|streichen?|weg(?:lassen)?|raus"
HIGH = r"high(?:est|er)?|best|better|top|(?:höchst|hoechst|höher|best|besser)e[nrs]?"
LOW = r"low(?:est|er)?|worst|worse|smallest|(?:niedrig(?:st|er)|schlechte(?:st|r)|kleinst|tiefst)e[nrs]?"
OF_DICE = f"{HIGH}|{LOW}|{BONUS}|{PENALTY}"  # a number beside one of these is no part of the purpose
EXPLODING = r"explod(?:e|es|ing)|explodier\w+"

# They say something about the dice that the notation cannot.
UNSUPPORTED = r"re-?roll\w*|\w*seitig\w*|\w*seiter|sided|twice|zweimal|doppelt\w*|doubled?|halbiert|halved"
# With no dice in the notation, these speak of others than the usual d20. "ich würfel" is only the verb.
OTHER_DICE = r"percentile|prozentw\w*|münzwurf|coin ?(?:flip|toss)|^[dw]$|(?!ich |at |play )\w+ (?:würfel|dice)"
# These name no purpose.
FILLERS = rf"{LEADS_IN}|{INDEFINITE}|to|zum|i|ich|roll|würfeln?|wurf|dice|die|mal|nochmal|again|bitte|pls|please|lol"
FILLERS += "|nein|nee?|no|nix|nichts|nothing|egal|nvm|idk|ka"
FILLERS += "|[jy]o+|ja|ok(?:ay)?|so|also|aber|jetzt|diesmal|echt|einfach|halt|los|komm|danke|digg?a|bro|alter"
FILLERS += "|lemme|let|lets|me|just|now|this|time|go|c'?mon|come|plz|ty|thx|thanks|nat"
