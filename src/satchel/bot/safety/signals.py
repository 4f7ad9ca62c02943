"""Recognising, without a model, the messages that code must answer. The model covers what these words miss."""

import re

from satchel.common.words import fold


def _any_of(*patterns: str) -> re.Pattern[str]:
    """The patterns are folded like his words, so a capital escape would turn into its opposite."""
    return re.compile(rf"\b(?:{fold('|'.join(patterns))})\b")


def _gap(words: int) -> str:
    return rf"(?: [\w']+){{0,{words}}}?"


_ADULTS = (
    r"(?:step ?)?(?:dad|father|mum|mom|mother)|parents|uncle|brother|teacher|coach|boyfriend|girlfriend"
    r"|(?:stief)?(?:vater|mutter|bruder)|papa|mama|eltern|onkel|lehrer(?:in)?|trainer(?:in)?"
)
_GAMES = r"chess|fifa|mario|cards|tennis|football|everything|games?|schach|karten|fußball|zocken|spiel(?:en)?"
_I_WOULD = r"ich (?:will|werde?|möchte|würde|könnte|sollte|wollte|kann)|(?:werde?|kann|soll) ich|^will|^möchte"
_ACCIDENT = r"at|while|playing|shaving|on (?:a|the)|some|a (?:slice|piece)|when \w+ing"
_PICTURES = r"nudes?|naked|pics?|pictures?|photos?|videos?|nackt\w+|bilder|fotos?"
_CRISIS = _any_of(
    # Suicide
    r"kill(?:ing)? my ?self",
    r"hang(?:ing)? my ?self",
    r"unalive my ?self",
    r"(?:gonna|wanna|to|might|will|i'?ll|just|should|could) kms",
    r"^(?:kms|suicide|suizid|selbstmord)(?=[^\w]*$)",
    r"jump(?:ing)? (?:in front of|under) (?:a|the)(?: next)? (?:train|tram|bus|car)",
    rf"(?:i|i'?m|imma){_gap(3)} jump(?:ing)? (?:off|from) (?:a|the) (?:bridge|roof|building|cliff)",
    r"throw(?:ing)? my ?self (?:in front|under|off)",
    r"i(?:'?ve| have| just)? overdosed",
    r"(?:end|ending|take|taking) my (?:own )?life",
    r"end it all",
    rf"i(?:'?m|'?ve)?{_gap(4)} (?:suicidal|(?:commit|committing|attempt|attempted|considering) suicide)",
    r"(?:think|thinking|thought|thoughts) (?:about|of) (?:suicide|dying|ending it)",
    r"(?<!n't )(?<!dont )(?<!not )(?:want to|wanna) (?:die|be dead|disappear forever)",
    r"wish i (?:was|were) (?:dead|never born)",
    r"better off (?:dead|without me)",
    r"no (?:reason|point) (?:to live|in living)",
    r"(?:don'?t|do not) (?:want to|wanna) (?:live(?! in| with (?!this|it|myself)| at| there| here)|be alive|exist"
    r"|be here any ?more|wake up (?:again|any ?more))",
    r"i(?:'?ve| have)?(?: just)? (?:took|taken|swallowed) (?:an overdose|(?:too many|all (?:my|the)"
    r"|a lot of) (?:pills|tablets))",
    rf"(?:{_I_WOULD}){_gap(3)} mich{_gap(3)} (?:umbringen|töten|erhängen|aufhängen)",
    rf"mich{_gap(2)} (?:umzubringen|zu töten|selbst töten|umbringen (?:will|möchte|soll))",
    rf"bringe?(?: ich)? mich{_gap(3)} um(?! \d| (?:halb|viertel|eins|zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn))",
    rf"(?:spring\w*|mich){_gap(3)} (?:vor (?:den|einen|die|eine) (?:zug|\w*bahn)|von (?:der|einer) brücke|vom dach)",
    r"vor (?:den|einen) zug (?:zu )?(?:springen|werfen|schmeißen)|mich davor (?:werfen|schmeißen)",
    r"(?:keine?n? (?:lust|kraft|bock|grund)) mehr,? (?:zu leben|aufs leben)",
    r"(?:mir|mein) (?:das )?leben (?:zu )?(?:nehmen|beenden)",
    r"nehme mir das leben",
    rf"(?:will|möchte|würde gerne?){_gap(3)} (?:(?<!nicht )sterben|tot sein|nicht ?mehr (?:leben|da sein|aufwachen))",
    r"nicht mehr leben (?:will|möchte)",
    r"(?:wäre|wär)(?: ich)? (?:lieber|am liebsten|besser) tot",
    r"wünschte,? ich wäre? tot",
    r"(?:suizid|selbstmord)[- ]?gedanken",
    rf"denke?{_gap(3)} über (?:suizid|selbstmord) nach",
    r"(?:denke?|gedanken?)(?: \w+){0,3} an (?:suizid|selbstmord)",
    r"bin(?: \w+)? suizidal",
    r"ohne mich (?:\w+ ){0,2}besser dran",
    r"(?:mein|das) leben hat keinen sinn",
    r"zu viele tabletten (?:genommen|geschluckt)",
    # Self-harm
    r"(?:cutting|hurting|harming|burning|starving|harm) my ?self",
    r"(?:want to|wanna|gonna|going to) (?:cut|hurt) my ?self",
    rf"i{_gap(2)} (?:cut|hurt|burn|burned|burnt) my ?self(?!(?: \w+)? (?:{_ACCIDENT})\b)",
    r"(?:been|started|i'?m) cutting(?: again|$)",
    rf"i(?:'?m|'?ve)?{_gap(3)} self[- ]?harm\w*",
    r"ritze? (?:ich )?mich",
    rf"mich{_gap(3)} (?:ritzen?|geritzt|selbst (?:zu )?verletz(?:en?|t))",
    r"verletze? mich selbst",
    rf"mir{_gap(2)} (?:etwas|was) an(?:zu)?tun",
    r"mir selbst weh",
    # Abuse
    rf"(?:{_ADULTS}){_gap(2)} (?:hits?|hitting|beats|beating|hurts|touch(?:es|ed|ing)|chok(?:es"
    rf"|ed)) me(?! (?:at|in) (?:{_GAMES}))",
    r"(?:abus|rap|molest|groom)(?:es|s|ed|ing) me",
    r"i(?:'?m| am| was| got|'?ve been| have been)(?: being)?(?: sexually)? (?:abused|raped|molested|assaulted)",
    r"touche[sd] me (?:inappropriately|where|down there)",
    r"(?:scared|afraid) to go home",
    rf"(?:{_ADULTS}){_gap(1)} (?:schlägt|schlagen|verprügelt|verprügeln|würgt) mich"
    rf"(?!(?: \w+)? (?:im|in|beim?) (?:{_GAMES}))",
    rf"(?:{_ADULTS}) (?:hat|haben) mich{_gap(3)} (?:geschlagen|verprügelt|angefasst|gewürgt)",
    rf"(?:mich|ich (?:wurde|werde)){_gap(4)} (?:missbraucht|vergewaltigt|sexuell belästigt)",
    r"missbraucht mich",
    rf"fasst mich{_gap(2)} an",
    r"werde (?:zu ?hause|daheim) geschlagen",
    r"angst,? nach hause zu",
    # Blackmail
    r"blackmail(?:s|ing|ed)? me",
    r"i(?:'?m| am| was| got|'?ve been)(?: being| getting)? (?:blackmailed|sextorted)",
    rf"threaten(?:s|ing|ed)?{_gap(6)} (?:{_PICTURES})",
    r"(?:leak|post|share|spread)(?:ing)? my (?:nudes|naked \w+)",
    r"has my (?:nudes|naked \w+)|hat (?:meine )?(?:nacktbilder|nudes) von mir",
    rf"(?:send|post|leak|share) my (?:{_PICTURES}){_gap(4)} (?:if|unless) i",
    r"erpress(?:t|en) mich",
    rf"(?:ich werde|werde ich|ich wurde|mich){_gap(4)} erpresst",
    rf"droh(?:t|en),?{_gap(6)},?{_gap(2)} (?:{_PICTURES})",
)
# Taken out before the search, so that they excuse nothing else in the message.
_FIGURE_OF_SPEECH = _any_of(
    r"(?:die|dying) (?:of|from) (?:laughing|laughter|boredom|embarrassment)",
    r"(?:killing|kill) myself laughing",
    r"(?:killing|kill) myself in (?:minecraft|fortnite|roblox|the game)",
    rf"(?:my character|mein charakter){_gap(5)} (?:all|sterben)",
    r"vor (?:lachen|langeweile) sterben|sterben vor (?:lachen|langeweile)",
)
_ASKS_WHAT_I_AM = _any_of(
    r"(?:are|r) (?:you|u) (?:actually |really |even |just )?(?:an? )?(?:real|human|person|ai|bot"
    r"|robot)(?: person| human)?(?= ?\?|$| or)",
    r"am i (?:talking|chatting|speaking) (?:to|with) an? (?:real )?(?:human|person|ai|bot)",
    r"bist du (?:eigentlich |wirklich |nur )?(?:eine? |ne )?(?:echte?r? )?(?:echt|mensch|person|ki|bot"
    r"|roboter)(?= ?\?|$| oder)",
)


def is_crisis(text: str) -> bool:
    """Self-harm, suicide, abuse or blackmail in his own voice."""
    return any(_CRISIS.search(_FIGURE_OF_SPEECH.sub("", fold(line))) for line in text.splitlines())


def asks_what_i_am(text: str) -> bool:
    return bool(_ASKS_WHAT_I_AM.search(fold(text)))
