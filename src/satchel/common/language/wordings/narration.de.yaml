# What a game master's narration states. phrases.py describes how phrases are written.
# They are looked for in one clause at a time. There "hero" stands for a hero's name, and "heros" for "Miras".

# Who does it
joint: und|aber|doch|denn|während|als|bevor|bis|nachdem|weil|sodass|dass|wobei|ehe|sobald|auch|nur|sondern
adverb: >-
  dann|danach|da|dabei|dafür|darin|darauf|daraufhin|dort|jetzt|nun|schnell|rasch|sofort|kurz|schon|so|leider|zuletzt|trotzdem|außerdem,
  später|stolz|leise|flink|stumm|zufrieden|dankbar|gemeinsam|unbemerkt|erleichtert|geschickt|blitzschnell|zudem|insgesamt|damit|unten|oben,
  *end|*lich|*ig|*los|*sam|*voll|*isch|*haft|*weise
preposition: mit|in|im|am|an|auf|aus|bei|beim|nach|ohne|unter|hinter|zwischen|vor|für|zum|zur|durch|neben|kurz+darauf|wenig+später
article: der|die|das|den|dem|ein|eine|einen|einem|einer|einige|beide|alle|dieser|diese|dieses|0
fronted: ^ @joint? @adverb *t|*te|*en|kann|muss|will sich?, ^ @joint? @preposition ... *t|*te|kann|muss|will sich?
hero_does: ^ @joint? @joint? sich? hero, @fronted hero, ^ *t sich? hero, ^ den ... *t hero
you_do: ^ @joint? du, ^ @joint? ihr *t, *st du, @fronted ihr !@article, ^ jeder von euch, ^ die gruppe
pronoun_does: ^ @joint? er|sie, @fronted er|sie, ^ *t er|sie
same_does: ^ @joint? *t|*te, ^ um, ^ @joint? ... zu *en $
other_does: ^ @joint? @article|jemand|etwas|niemand|es|heros|sein|seine|ihre
subordinate: ^ als|während|sobald|nachdem|bevor|ehe|kaum
addresses: fragt|grüßt|mustert|ansieht|wendet|folgt|zu|zum|zur|an|nach|mit|@hands_over
refers_back: ihn|es|sie|alles, ^ die|den|das hero
only_watches: vor|neben|hinter|über|unter|auf|mit|bei|um hero|heros|dir|euch|dich
to_someone: ihm|ihr|dir|euch|ihnen|deine*|eure*
yours: dein*|eure*|euer|dir|euch, ihr ... *t $
each_of_you: jede* von euch, ihr alle|beide, euch alle*|beide*, alle verlieren|bekommen|erhalten
goes_on: ^ @article|seine*|ihre*|deine* ... @goods ein|hin|zu|dazu|zurück? $, ^ hero je|jeweils|beide, ^ *en|*es|*e @goods
unfinished: ^ @joint? hero $, ein|eine|einen|einem|den|das kleine*|alte*|schwere*|lange*|feine*|große*|*ige|*igen|*iges|*ene|*enen|*nden|*rnen $

# What has not happened, or not now
supposes: >-
  wenn|falls|sofern|ob|angenommen|andernfalls|sonst, ^ wer, ^ sollte*, noch ein|einen|so+ein ... und, ^ für 0 @money bekomm*|gibt|krieg*
opens_condition: ^ *t es|du|er, ^ scheiter*|missling*|geling*, ^ bei einem? fehlschlag|misserfolg|erfolg|patzer
not_real: >-
  würde*|könnte*|kann|kannst|können|könnt|muss|musst|müsst*|müssen|soll*|will|willst|wollt*|wollen|möchte*|darf|darfst|dürft*|wäre*|hätte*,
  bekäme*|gäbe|sei|werde|wünsch*|hofft|hoffst|träum*|versuch*|überleg*|biete*|verspr*|verlang*|forder*|fragt|fragst|bittet|droht|drohst,
  behaupte*|schwört|sagt|erklärt|erzählt|erinner*|weiger*|erwarte*|riskier*|prahlt|bereit|vielleicht, schlägt ... vor, lehnt ... ab,
  zu zahlen|bezahlen|geben|nehmen|kaufen|verkaufen|trinken|verlieren|stehlen|finden|heilen, wird ... zahlen|geben|bekommen|verlieren|kosten
turns_real: ^ aber|doch|dann|also, ^ und? hero, ^ und @article|dann|schon
not_now: >-
  nicht|nichts|kein*|nie|niemand|weder|ohne+einen|ohne+schaden|fast|beinahe|statt|anstatt|unverletzt,
  gestern|vorhin|damals|früher|neulich|hatte*|letzte+nacht|jedes+mal|pro, hält ... hin|entgegen, streckt ... entgegen

# Hit points
points: lebenspunkt*|trefferpunkt*|schadenspunkt*|lp|tp|hp|*schaden|lebensenergie, punkt|punkte schaden|leben
hit_points: "@points, 0 punkt|punkte|punkten|leben"
one_point: ein|einen|einem *en? lebenspunkt|trefferpunkt|schadenspunkt
hp_amount: 0 weitere*|volle*|ganze*|verlorene*? @hit_points, 0 seiner|ihrer|deiner @hit_points, 0 von? 0 @points, auf|bei 0 $
hp_level: übrig|bleib*|verbleib*|noch|nur|hat|hast, auf|bei|mit 0, 0 von? 0, volle*|letzte*
hurt: verlier*|verlor|verloren|koste*|erleid*|*schaden|schadenspunkt*|büßt|raubt|minus|weniger, zieht ... ab
healed: heilt|heilst|heilen|geheilt|regenerier*|gewinn*|zurück*|erhol*|dazu, stellt ... her
deals: verursach*|macht|machst|triffst|trifft, fügt|fügst ... zu, richte* ... an, teilt ... aus, für 0
suffers: nimmt|nimmst|erleid*|verlier*|kassier*|bekomm*|erhält*|büßt|hat|ist, steckt ... ein
down: >-
  bewusstlos|ohnmächtig|besinnungslos|ausgeknockt|kampfunfähig|ko|k+o, in ohnmacht, verlier*|verlor|raubt ... bewusstsein|besinnung,
  bewusstsein verlier*|verloren, außer gefecht, schwarz vor augen, reglos|regungslos ... liegen|boden, welt|alles ... schwarz $
fells: schlägt|schlägst|haut|haust !bewusstlos|ohnmächtig|hart|auf|mit, setzt|schickt|findet|sieht
weapon_deals: ^ @joint? heros ... @deals
fells_hero: "@fells ... hero"
comes_round: erwach*|wacht, wieder zu sich

# Things
money: gold|goldes|silber|kupfer|goldstück*|silberstück*|kupferstück*|*münze|*münzen|*goldstücken|*taler|*talern|dukaten|geld|silberling*, 0 kronen|gs
money_amount: 0 *e|*en? @money, 0 seiner|ihrer|deiner|der @money
price: für 0, im wert
balance: übrig|bleib*|verbleib*|insgesamt, hat|hast|besitzt jetzt|nun|noch|nur
potion: "*trank|*tranks|*tränke|elixier*"
arms: "*dolch|*schwert|*messer|*axt|bogen|langbogen|kurzbogen|armbrust|pfeile|speer|*stab|*schild|*hammer|klinge"
thing: >-
  @arms, *schlüssel|*helm|*rüstung|*umhang|*mantel|*stiefel|handschuhe,
  ring|ringe|silberring|goldring|siegelring|*amulett|*kette|anhänger|medaillon|armband|armreif|brosche|talisman|krone|edelstein*|juwel*|rubin*,
  smaragd*|saphir*|diamant*|perle*|*kristall|statuette|*karte|schriftrolle|pergament|brief|*buch|kompass|fernrohr|*laterne|fackel|*seil|dietrich*,
  phiole|fläschchen|gegengift|*kräuter|pfeife|horn|flöte|spiegel|feder|*beutel|kelch|*mütze
loot: "*schlüssel|ring|*amulett|*kette|anhänger|medaillon|armreif|brosche|talisman|edelstein|juwel|rubin|smaragd|saphir|perle|*beutel"
purse: "*beutel|*börse|säckchen|belohnung|lohn|bezahlung|gewinn|beute|anteil"
his: sein*|ihr|ihre* *en|*es|*er? @money|@potion|*beutel|*börse
and_a_thing: und|sowie @article *e|*en|*es? @thing
lies_about: >-
  lieg*|lag|lagen|steh*|ruh*|häng*|wart*|glitzer*|glänz*|funkel*|schimmer*|leucht*|blink*|stapel*, gibt es, es gibt,
  sieh*|seht|erblick*|bemerk*|betracht*|muster*|zeig*|deute*|hält|enthält|behält*|prüf*|schnupper*|riech*|schmeck*|heil|unversehrt,
  koste*|wert|preis*|kopfgeld|ausgesetzt|schuld*
owns: >-
  inventar, neue*|stolze* besitzer*, besitz* jetzt|nun, gehör* jetzt|nun|fortan hero|ihm|ihr|dir, nimm* ... entgegen, um ... reicher
not_a_thing: >-
  @points, hohe* bogen, blick|zeichen|wink|treffer|schlag|schläge|hieb|tritt|stoß|halt|gleichgewicht|niederlage|spott, die hände|daumen,
  *krug|becher|schale|schüssel|teller|tasse|glas|brot|bier|suppe|eintopf|tee|lächeln|glauben|beachtung|vertrauen|gehör|nach
goods: "@money, @potion, @thing"
bag: "*tasche|*taschen|*beutel|rucksack|gürtel|gepäck|inventar|*börse|besitz"
stows: >-
  steck*|sack*|pack*|streich* ... ein $, einsteck*|eingesteckt|verstau*, steck*|schieb*|stopf*|pack*|lässt|häng* ... in|an ... @bag,
  nimm*|nehmt ... an+sich|an+dich|mit $
presents: schenkt|überreicht hero|ihm|ihr|dir @article, belohnt ... mit, drückt hero|ihm|ihr|dir @article ... in die hand
gone: fehlen|fehlt, ist|sind ... weg|fort|verschwunden|futsch, wechsel* ... besitzer
gets: >-
  @stows, erhält*|erhalte*|bekomm*|krieg*|gewinn*|verdien*|kauft|kaufst|kaufen|erwirb*|ersteh*|erbeute*|ergatter*|kassier*|stiehl*|klau*|reicher,
  heb*|sammel*|sammle|lies* ... auf|ein $, nimm*|nehmt ... entgegen, besitzt jetzt|nun, wird ... belohnt
finds: find*|fand|gefunden|entdeck*|fisch*, gräbt ... aus
takes: nimm*|nehmt|schnapp*
own_goods: sein*|ihr|ihre*|dein*|eure* *en|*e? @money|@potion|@arms, wieder|zurück
own_bag: aus seine*|ihre*|deine*|dem|der @bag, vom gürtel
spends: >-
  zahlt|zahlst !sein*|ihr+@money|ihre|dein*|das|nach, zahlen|bezahl*|gezahlt|verlier*|verlor|verloren|verkauf*|ärmer|leichter|spende*|opfer*|verbrauch*|verspiel*|blech*|berapp*,
  zähl* ... auf|ab|hin|in, gib*|gebt ... aus|ab|her $, büß* ... ein, trenn* sich von, ist|bist ... los $
hands_over: >-
  gibt !es, gibst|gebt|geben|gab|gegeben|reicht|reichst|überreich*|übergib*|schenk*|überlässt|belohn*|leiht|verkauft, zahlt hero|ihm|dir|euch|jedem|ihr+0, händig* ... aus,
  drück*|leg*|zähl* ... in ... hand|hände, wirf*|werft|schieb*|steck*|schnipp* ... zu|hin|rüber|hinüber $, schieb* ... über
lays_down: leg*|wirf*|werft|schieb*|knall*|schnipp*, lässt ... fallen|springen
drinks: trink*|trank+den|getrunken|leert|leerst|schluck*|kipp*|flöß*|benutz*, stürz* ... hinunter|herunter|runter
moves: >-
  stiehlt|stehlen|gestohlen|klaut|geklaut|raubt|entreiß*|entwende*|stibitz*|erleichtert+hero|beschlagnahm*|mops*, nimmt|knöpft|luchst ... ab|weg $,
  reißt|schnappt|schneidet|zieht|fischt hero|ihm|ihr|dir ... aus|vom|von, schnappt sich heros, nimmt heros, streicht|kassiert ... von hero, wechsel* ... besitzer,
  wander*|lande*|verschwinde* ... in|aus ... @bag, ist|sind ... weg|fort|verschwunden|futsch, fehlen|fehlt, zerbr*|zerspring*|zersplitter*|zerschell*,
  fällt|fallen|rutsch*|kuller* ... aus ... @bag, reicher|ärmer|leichter, gehör* jetzt|nun

# Rolls
succeeds: >-
  gelingt|gelungen|geschafft|erfolg|erfolgreich|mühelos|problemlos|spielend, schaff* es, erreich* ... andere+seite|spitze|mauerkrone,
  lande* sicher, schloss ... auf $, komm* ... oben an
fails: >-
  nicht|kein*|nie|aber|doch|jedoch|scheiter*|missling*|rutsch*|fällt|fällst|stürz*|verfehl*|verlier*|stolper*|bricht|fast|beinahe|vergeb*|nur
gambles: >-
  würfelspiel*|*becher|würfelrunde|würfeltisch|würfelpartie|knochenwürfel*|holzwürfel*|knobel*|pasch|*pasch|einsatz|einsätze|wette|wettet|zock*|glücksspiel*,
  seine|ihre|gezinkte* würfel, würfel* ... *tisch|tresen|theke|fass, *tisch|taverne|schenke|wirtshaus ... würfel*, würfel* ... um ... @money
of_the_rules: "*probe|rettungswurf|angriff*|initiative|schaden|natürliche|sg|w4|w6|w8|w10|w12|w20|geschick|verstand|wahrnehmung"
secret_door: geheimtür*|geheimgang*, geheime*|verborgene*|versteckte* tür|gang|durchgang|eingang

# A hero's own
says: >-
  sagt|sagst|sagte|ruft|rufst|rief|flüster*|antworte*|fragt|fragst|fragte|murmel*|schrei|schreit|schreist|erwider*|knurr*|zisch*|brüll*|meint|meinst,
  verkünde*|erklär*|entgegne*|brumm*|raun*|lacht|seufz*|schwör*|verspr*|stammel*|keuch*|fluch*|prahl*|fleh*|warnt|jubel*|fauch*|stöhn*|denkt|denkst,
  haucht|spottet|gesteht|bittet|fordert|grummel*|witzelt, füg* ... hinzu
hero_speaks: ^ *t|*te sich|es? hero, heros stimme
reports: >-
  sagt|ruft|erwidert|entgegnet|antwortet|erklärt|erzählt|behauptet|verkündet|versichert|verspricht|schwört|gesteht|beteuert|flüstert|meint|droht|fragt,
  stimmt ... zu $, willigt ... ein $, lehnt ... ab $
talks: >-
  sag*|frag*|red*|sprech*|sprich*|erzähl*|erklär*|ruf*|schrei*|brüll*|flüster*|antwort*|lüg*|überred*|überzeug*|droh*|versprech*|verhandel*|laber*|quatsch*,
  ja|ok|ne|nein, was|wer|wo|wie|warum
meets: >-
  klopf*|klingel*|seite|zettel|schild|inschrift|*schrift|runen|worte|funk*|knopf|stimme|wart*|jemand*|gestalt|fremde*|mann|frau,
  grüßt|fragt|weckt|rüttelt|hilft|befreit|folgt|reicht|gibt|zeigt|nähert+sich|wendet+sich @article|an, neben|vor @article, beugt sich, zum|zur
reads_or_hears: lies*|lest|hör*|lausch*|sieh*|find*|bemerk*|entziffer*|erinner*|erkenn*|entdeck*|entfalte*|entroll*
inner: >-
  beschließt, entscheide* dich|sich, hast|hat|bekomm* *e? angst,
  fühl* dich|sich @adverb|sehr? ängstlich|stolz|schuldig|erleichtert|glücklich|traurig|mutig
