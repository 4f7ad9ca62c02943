# What he asks for. phrases.py describes how phrases are written.
filler: >-
  hey|yo|ey|ok|okay|oki|ja|jo|nein|ne|nee|und|dann|also|ach|ah|achso|oh|bitte|pls|digga|bro|satchel|danke|sag+mal|moin|btw,
  äh|ähm|hm|hi|übrigens|aber
start: ^ @filler? @filler?
could_you: kannst|kannste|könntest|kanst|würdest|magst|sollst|bitte|pls
order: "@start, @could_you, und|dann|also"
not_a_task: "!ma+kurz+wie|ma+wie|mal+kurz+wie|nochmal|noch+mal|kurz+wie|kurz+was|wie|was|warum|wer|wo|welche*|mal+wie|mal+was|mal+kurz|noch|nicht|gar"

# A change that only a tool can make.
change: >-
  @start erinner*|eriner*|errinner*|weck|wecke|ping|stups|nerv mich @not_a_task,
  und|bitte|pls|also erinner*|eriner*|weck mich @not_a_task,
  erinner|erinnere|eriner|errinner|erinnerst+du|weck|wecke|weckst+du|ping|nerv mich ... @when,
  @could_you ... mich ... erinnern|erinern|errinnern|wecken|anpingen|anschreiben|anstupsen,
  sag|gib|schreib|schick|meld mir|dich mal|bitte? @when ... bescheid|wegen|nachricht|dass,
  sag|gib mir ... @time ... bescheid, @could_you ... @when ... bescheid, meld dich ... @when,
  lass mich ... nicht vergessen, merk|merke dir, @could_you ... dir ... merken, behalt* ... im kopf|hinterkopf,
  @start vergiss !es|nicht|das+mal|die+frage|die+aufgabe ... was+ich|dass|wieder|das+mit|alles|mein*,
  @start notier|notiere|speicher|speichere|speichers|notiers|vermerk*, notier|speicher mal|das|dir|bitte|es|mir,
  @could_you ... eintragen|notieren|abspeichern|speichern|abhaken|vormerken|pausieren|entfolgen|austragen|rausnehmen,
  trag|trage|trags|trägst !ich|man ... ein|aus, eintragen|notieren|abhaken|vormerken|austragen bitte|pls? $,
  hak|hake|haks ... ab, @start schreib dir|mal|das|bitte? mal? auf, schreib dir ... auf, schreibs auf|dir,
  @order @change_verb !passiv|aktiv|perfekt|ins+perfekt|ins+präteritum|ins+futur|ins+passiv|meine+haus*|die+haus*|mir+meine|mit|ich|mir+die+haus*|grad|gerade|jetzt|noch ... @thing, @thing ... @to_change !ist|war|hat, @thing ... kann|können weg|raus,
  @start neue*? erinnerung|wecker|timer|reminder für|auf? @when|0, @start neue|neuer|neuen @thing,
  brauch* ... eine|einen erinnerung|wecker|timer|reminder,
  @start pausier*|entfolg*, @start folg|folge mal|bitte, folg|folge ... für mich,
  @start verschieb*|verleg|schieb ... auf|um @when|0, @could_you ... @when ... verschieben,
  keine nachrichten|erinnerungen mehr, schick|schreib mir ... keine|nicht+mehr|nichts+mehr,
  in|auf meine*|den|die? kalender|liste bitte|pls? $, rein damit, nimm ... raus, halt* ... fest, speicher* das|es $, leg|speicher* ... als ort|zuhause|adresse
change_verb: >-
  stell|stelle|stells|setz|setze|pack|packs|tu|mach|machs|leg|füg|füge|nimm|lösch|lösche|löschs|streich|entfern|entferne,
  verschieb|verschiebe|schieb|änder|ändere|pausier|stopp|stop|schalt|erstell|erstelle|cancel|aktualisier*|add,
  schreib ... in+den|in+meinen|auf+die|auf+meine|zu+den
to_change: >-
  stellen|setzen|löschen|verschieben|ändern|hinzufügen|entfernen|anlegen|erstellen|streichen|ausmachen|ausschalten,
  abschalten|pausieren|eintragen|packen|absagen|canceln
# The same verbs belong to schoolwork and to talk, so the reply has to settle it.
perhaps_change: >-
  @start @change_verb|vergiss+das|folg|korrigier|blockier|block|sag+ab|hör+auf|schick, @to_change|aufschreiben|merken|erinnern,
  kann|können weg|raus, raus damit|aus, doppelt, denk ... dran, nicht vergessen, ab jetzt|sofort, bescheid, doch lieber|erst|nicht,
  lieber|doch @when, statt @when|0
# He asks whether one thing is stored, so that a yes needs something behind it.
whether_stored: >-
  @start ist|sind|steht|stehen|läuft|wurde !ein|eine|es+gut|es+okay|es+schlimm ... @state,
  @start steht|stehen|läuft mein*|die|der @thing, @start steht|stehen|ist|sind ... im|in+meinem|auf+der|auf+meiner @thing,
  @start hast|haste ... @state|aufgeschrieben|gemerkt, @thing ist? noch|schon|jetzt? @state oder|ja|richtig $,
  @start habe ich ... erinnerung|wecker|reminder, erinnerst|weckst du mich ... noch|wirklich|auch|sicher, du erinnerst|weckst mich ... oder|ja $
state: gespeichert|eingetragen|notiert|gestellt|drin|gelöscht|verschoben|abgehakt|aktiv|eingestellt
# Without these, it may be about a cell or a file.
of_satchel: "@thing, @when, du|haste|drin|eingetragen|notiert|abgehakt, ist|sind das|es|die jetzt|schon|noch|auch? @state"
# The question is whether something is stored. Saying that it is claims no new deed.
status: >-
  @start ist|sind|steht|stehen|läuft|war|wurde ... @thing|gespeichert|eingetragen|drin|notiert|gestellt,
  hast|haste|hattest !da|noch ... gespeichert|eingetragen|notiert|gemerkt|gestellt|gelöscht|aufgeschrieben|drin|verschoben,
  weißt|weiste du? noch|über|alles|von, erinnerst du dich, dich ... erinnern, wann erinnerst|weckst,
  erinnerst|weckst du mich ... noch|wirklich|auch|dann|sicher, welche* ... @thing, was ... gespeichert|gemerkt,
  was kannst du, wie kann|geht|funktioniert*|stell*|lösch*|speicher*|trag*|mach*|änder*|erstell*, wo ... gespeichert, wo muss|kann ich,
  kannst du dir sachen|dinge|was|etwas merken, hat ... geklappt, @start speicherst|merkst du, @start kannst du eigentlich|eig|überhaupt,
  theoretisch, @start könnte|kann man, nur so|mal gefragt, was passiert wenn, wäre es möglich

# Work on words, which are then not Satchel's own.
text_work: >-
  übersetz*|translate|bedeutung|synonym*|rollenspiel, das doppelte|überflüssige|falsche|letzte wort, was heißt|heist|bedeutet|bedeuten, wie sagt|schreibt|sag|sage|formulier* man|ich, @in_language,
  schreib*|formulier*|verfass*|entwirf|mach|brauch*|hilf ... @text, @text ... schreiben|formulieren|verfassen,
  formulier*|umformulier*|konjugier*|analysier*|interpret*|*analyse|stilmittel|lyrische*|beispielsatz|beispielsätze,
  korrigier* mal|bitte? mein*|den|diesen, ist ... satz|grammatik ... richtig|korrekt, ist das so? richtig|korrekt,
  ins|im passiv|perfekt|präteritum|futur|aktiv|plusquamperfekt|konjunktiv, indirekte* rede, satz mit, zeitform,
  passiv|aktiv|perfekt|präteritum|futur|vergangenheit|plural|frage|konjunktiv draus|daraus,
  @start mail|email|antwort|entschuldigung|absage|tagebuch*, you|i ... deutsch pls|bitte? $,
  gedicht*|strophe|vers|songtext|lyrics|zitat*|monolog|ballade|sonett|roman|drama|szene
text: >-
  *mail|*brief|entschuldigung|text|aufsatz|geschichte|*gedicht|dialog|bewerbung|rede|satz|sätze|einladung|tagebuch*,
  absage|zusage an|für, nachricht an|für, karte an|für, antwort an|auf, einleitung|story|song|rap
in_language: auf|ins|in englisch*|deutsch*|französisch*|franz|spanisch*|latein*|italienisch*|eng
# So plainly that nothing in the reply can be a deed or a live fact.
only_words: >-
  @start übersetz|übersetze|translate|formulier*|verbesser*|konjugier*|analysier*|interpretier*|rechtschreibung,
  @start setz|setze|mach? ins|im perfekt|präteritum|futur|passiv|englische, ^ @in_language, bedeutung $, synonym*,
  passiv|aktiv|perfekt|präteritum|futur|vergangenheit|plural|konjunktiv draus|daraus, partizip|futur 0 von,
  was heißt|heist|bedeutet|bedeuten, korrigier ... satz|text, @start korrigier mal|bitte? ich, wie sagt|schreibt man, @in_language bitte|pls? $, @start schreib|schreibe ... @text,
  @start @text|entschuldigung|absage für|an, perfekt|präteritum|futur|passiv|partizip|zeitform|plusquamperfekt von, ausdenken
ends_in_language: "@in_language bitte|pls? $"
own_thing: mein* @thing, *kalender|hausi*|hausaufgaben*, erinner* mich, merk dir
further_change: und|dann bitte? erinner*|weck|speicher*|merk|trag|trags|pack|packs|notier*
schoolwork: >-
  erklär*|berechne*|rechne|ausrechnen|definier*|definition|textaufgabe|sachaufgabe|gleichung*|*formel|term|bruch|brüche,
  equals|koordinatensystem|*tabelle|graph*|*parabel|funktion|komma|klammer*|dreieck|wahrscheinlichkeit+dass|x|vektor*,
  warum|wieso|weshalb, wie entsteh*|funktionier*, unterschied, in einem satz, was ist|sind ein|eine|einen, km h, kmh,
  ein zug|bus|auto|radfahrer|ice ... fährt|startet|verlässt|braucht|legt, zwei züge|busse, zug a|b,
  aufgabe 0? ein|eine|der, python|excel|java|word|variable|array|code|datei|minecraft|handy|iphone|klima*|durchschnitt*,
  eselsbrücke|merksatz|fahrenheit|kelvin|siede*|kocht|schmilzt|mars|venus|sahara|wüste|antarktis|normalerweise,
  tropen|regenwald|arktis|nordpol|äquator|jahreszeit*|mittelalter|erfunden|gebaut|ofen|lernplan|schach|potter|hogwarts|kam|damals|fuhr

weather_now: >-
  wie ist|wird|wirds|ists|siehts ... wetter|weter|draußen, wetter|weter !ist|war ... @day, @day ... wetter|weter $, @start wetter|wetterbericht|wettervorhersage $,
  was sagt|macht ... wetter*, @start regnet*|regnets|schneit*|gewittert*|friert, regnet|regnets|schneit|schneits es? @day,
  @start wird|wirds|soll|solls|gibt|gibts|kommt|bleibt|bleibts|ist|ists|scheint ... @sky,
  wie warm|kalt|heiß|windig wird|wirds|ist+es|ists, wie+viel|wieviel grad ... @day|draußen|sind+es|sinds|hats|wird*,
  brauch*|muss|soll ich ... *jacke|*schirm|sonnencreme|mütze|handschuhe, wann ... regn*|regen, ob es ... regnet|schneit,
  und regnet|regnets|schneit|schneits
sky: regen|regnen|schnee|schneien|gewitter*|sonnig|sonne|trocken|glatt|frost|sturm, @day warm|kalt|heiß|schön, warm|kalt @day
transit_now: >-
  wann ... fährt|kommt|geht|fahren|ist ... @transit, nächste*|letzte* @transit, wann muss|soll|sollte ich ... los*|raus,
  @start fährt|fahren|kommt|hat|ist|fällt|gibts|gibt+es ... @transit ... @when|noch|verspätung|pünktlich|aus|nach|zum,
  @start fährt|fahren ... @transit, welche* @transit|linie, wie komm* ich ... hbf|*bahnhof|heim|hause|stadt|schule,
  schaff*|krieg*|erwisch* ich ... @transit, @start verbindung*, wo muss ich umsteigen
timetable_now: >-
  was|welche* fach|fächer|stunden? habe|haben|ham ich|wir ... @other_day|heute|jetzt|gleich|stunde|ersten|zweiten|dritten $,
  was|welche* fach|fächer|stunden? habe|haben|ham ich|wir ... @timetable, welche fächer habe|haben|ham,
  @start fällt|entfällt|fallen ... aus|@subject|@day, was fällt ... aus, vertretungsplan, @start stundenplan @day|für,
  wann habe|haben|ham ich|wir ... schluss|aus|schule|frei|@subject !auf|arbeit|test|klausur,
  wann ist|fängt|beginnt|endet ... schule|schluss|schulschluss|unterricht, welche* raum,
  @start habe|haben|ham ich|wir @day ... @subject|@timetable|schule $, @start habe|haben|ham|muss ich|wir ... @timetable,
  wie lang*|viele stunden? habe ich ... schule|@day

question: >-
  @start was|wie|wieso|warum|wer|wo|wann|welche*|wieviel*|woher|wohin|ob|erklär*|übersetz*|zeig|check|guck|schau,
  @start ist|ists|sind|hast|haste|kann|kannst|gibt|gibts|wird|wirds|soll|weißt|stimmt|fährt|kommt|fällt|reicht|lohnt,
  @start habe|haben|ham|muss|brauch*|darf|schaff*|krieg* ich|wir|man, wann|wieviel*|welche*, ja nein, oder nicht $
follow_up: ^ und am|um? @when|danach|0, ^ und der|die danach|nächste
agreement: >-
  ^ ja|jaa|jo|joa|jop|jep|jap|jup|yes|yep|klar|gern|gerne|bitte|ok|okay|oki|okey|passt|mach|machs|genau|safe|jawohl|sicher,
  ^ auf jeden, ^ wäre gut|nice|cool|super|nett, ^ gute idee, ^ thumbsup, ^ von mir aus, ^ warum nicht
refusal: >-
  ^ ach|ok|ja? nein|ne|nee|nö|nope|lass|egal|nicht, doch|lieber|brauch*|musst|weiß ich|du? nicht, passt schon, schon gut,
  vergiss es, keine ahnung, ka|kp, mach* ich selb*, sag* ich dir später|noch
for_him: "erinner*|weck mich, merk dir, @could_you, rückgängig|zurück, noch nicht|gar*, mach halt|mal|es|das|bitte $"
own_deed: ich|habe ... selbst|selber|versehen, ^ habe|habe+es mir, ich trage|trag ein $
thanks: danke*|dank|thx|merci|nacht|tschüss|ciao, ^ ok? top|nice|cool|super|perfekt|geil|stark|gut|ok|okay|passt $

# In Satchel's last message.
offer_of_change: >-
  soll|sollen|willst|möchtest|magst|kann|könnte|darf ... erinner*|eintrag*|speicher*|notier*|wecke*|abhake*|lösche*,
  soll|willst|möchtest|kann ... verschiebe*|pausiere*|aufschreibe*|aufnehme*|einplane*|folge*|bescheid,
  soll|kann|darf ich mir ... merken, dass ich mir ... merke,
  soll|willst|möchtest|kann ... markiere*|vorziehe*|verlege*|streiche*|anstupse*|entfolge*|ausschalte*|rausnehme*,
  soll|willst|möchtest|kann ... @thing ... @to_change|setze|stelle|schreiben, erinnerung dafür|dazu|stellen,
  wann|woran|uhr ... erinner*|wecke*|wecker|eintrag*
offer_to_look: nachschau*|nachseh*|nachguck*|schauen|gucken|checken|raussuch*|suchen|prüfen|schaue|wissen
asking_when: ^ und? um|für|bis|an|ab? wann denn|genau? $, ^ und? um|für|an? wie+viel|wieviel|welche* uhr*|tag denn|genau? $, bis wann
