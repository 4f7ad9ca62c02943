# Words that mean much the same to the classifiers of guesses.py. A * stands for the rest of a word.
# After a change, train them again.
stored:
  de: >-
    gespeichert abgespeichert eingetragen notiert gemerkt vermerkt vorgemerkt hinterlegt abgehakt aufgeschrieben abgelegt
    festgehalten aufgenommen angelegt eingeplant eingerichtet hinzugefügt ergänzt abonniert geblockt reserviert markiert
    verwahrt reingeschrieben draufgepackt gelandet übernommen erstellt gebucht aktiviert gestellt gesichert erfasst haken
  en: >-
    saved stored noted logged recorded added adding booked scheduled filed pinned listed pencilled popped jotted marked
    ticked checked blocked reserved tucked created following set locked slotted queued lined subscribed tracking
changed:
  de: >-
    geändert angepasst aktualisiert korrigiert verschoben verlegt umgelegt umbenannt getauscht umgestellt ersetzt
    vorgezogen pausiert ausgeschaltet abgestellt ausgesetzt verlängert berichtigt
  en: >-
    changed updated fixed corrected moved shifted pushed bumped renamed swapped switched rescheduled paused reopened
    replaced snoozed muted adjusted amended edited extended
removed:
  de: gelöscht entfernt gestrichen rausgenommen rausgeworfen genommen aufgeräumt entfolgt ausgetragen geflogen geleert storniert
  en: deleted removed cleared dropped binned erased wiped scrapped crossed struck cancelled unfollowed forgotten taken
in_or_out:
  de: drin drauf dabei raus weg runter rein dran steht stehen läuft erledigt
  en: gone off down sorted done
from_now:
  de: jetzt sofort nun wieder künftig zukünftig statt ab
  en: now instead anymore longer again onwards
store:
  de: >-
    liste kalender orte orten künstler* artists vokabel* kasten notiz* gedächtnis erinnerung* termin* eintrag hausaufgaben
    hausi* wecker timer briefing prüfungen frist fällig karten stundenplan planer todo* reminder* adresse zuhause haltestelle
  en: >-
    list calendar diary places artists vocab deck notes memory reminder* event appointment entry homework hw alarm timer
    briefing deadline due cards timetable planner address default
notify:
  de: erinner* eriner* errinner* bescheid meld* ping* stups* weck* nachricht anschreib* klingel* warn* vorwarn* hörst klopf*
  en: remind* ping* nudge* poke prod shout buzz notif* message msg alert warn* heads hear lmk hmu wake expect
store_it:
  de: >-
    trag trags eintragen speicher* notier* merk merken pack packs lösch* streich* nimm verschieb schieb änder* hak tausch
    räum leg halt behalt* vergiss vergessen folg folgen entfolg* pausier* block setz füg dazu
  en: >-
    add put stick save keep note remember forget delete remove bin drop clear move bump push swap rename change tick
    untick follow unfollow pause cancel book log scrap undo
mine:
  de: mein meine meinen meiner meinem mich mir wir uns unser*
  en: my me we our us
yours:
  de: dein deine deinen deiner deinem dich dir
  en: your youre youll youve
myself:
  de: ich hab habe habs
  en: i ive ill im
okay:
  de: klar okay ok alles gut super perfekt gern verstanden passt
  en: sure okay ok alright got great right understood yep
day:
  de: >-
    heute heut morgen übermorgen nachher gleich montag* dienstag* mittwoch* donnerstag* freitag* samstag* sonntag* mo di
    mi fr sa wochenende woche abend* nachmittag* mittag* früh grad gerade aktuell
  en: >-
    today tonight tomorrow tmrw tmr tomoz later monday* tuesday* wednesday* thursday* friday* saturday* sunday* mon tues
    weds wed thurs fri sat weekend week evening morning afternoon lunch rn currently
clock:
  de: uhr halb viertel minuten min stunde gegen
  en: pm oclock half quarter minutes mins min hour noon midnight
subject:
  de: mathe* deutsch englisch franz* latein spanisch bio* chemie physik geschi* erdkunde geo info* reli* ethik kunst musik sport politik
  en: maths math english german french spanish latin bio* chem* physics history geog* science art music pe ict computing drama
weather:
  de: >-
    wetter* regen* regn* schauer* schnee* schnei* gewitter* sonne sonnig wolke* bewölkt trocken nass wind* böen sturm stürm*
    frost glatt nebel* mild kühl* frisch warm wärmer kalt kälter heiß hitze* niesel* klart wechselhaft
  en: >-
    weather forecast rain* shower* snow* storm* thunder* sun sunny sunshine cloud* dry wet wind* gust* breez* frost* icy fog*
    mild chilly cool* warm* cold* hot drizzl* overcast bright skies highs freezing soaked
degrees:
  de: grad celsius
  en: degrees c
clothes:
  de: jacke regenjacke pulli hoodie hose shirt tshirt schirm regenschirm mütze handschuhe anzieh* sonnencreme
  en: coat jacket jumper hoodie shorts tshirt umbrella brolly wear gloves sunscreen
vehicle:
  de: bus busse nachtbus bahn sbahn ubahn tram zug züge ice rb regio linie gleis verbindung* direktverbindung hbf bahnhof hauptbahnhof strecke ersatzverkehr
  en: bus buses train trains tram trams tube line platform station service connection stop
travel:
  de: fährt fahren abfahrt umsteigen verspätung pünktlich nächste* letzte* direkt* störung streik los ankunft ausgefallen planmäßig
  en: leave leaves leaving depart* arrive* next last late delay* running runs direct strike disruption catch earlier
lessons:
  de: >-
    stunde stunden doppelstunde freistunde erste* zweite* dritte* vierte* fünfte* sechste* raum vertret* vertritt entf* fällt
    schluss unterricht pause fächer frei herr frau danach
  en: period* lesson* first second third fourth fifth double room sub cover* supply teacher free finish* break mr mrs ms miss
asking:
  de: was wie wann wo wer wen welche* wieviel* warum wieso wofür woher ob
  en: what whats wat how hows when whens where wheres who whos which why
language:
  de: >-
    übersetz* heißt heist bedeut* satz sätze grammatik perfekt präteritum futur passiv partizip form verbesser* korrigier
    rechtschreib* formulier* mail text brief entschuldigung absage antwort dialog gedicht wort synonym
  en: >-
    translat* mean means meaning sentence* gramm* tense passive participle spell* reword* rephrase email text letter reply
    essay poem word paragraph draft
letter:
  de: liebe lieber geehrte* hallo grüße guten
  en: dear hi hello regards sincerely
sums:
  de: >-
    x y rechne* aufgabe textaufgabe gleichung formel km kmh prozent wahrscheinlichkeit seiten geteilt ergibt plus minus
    mittelwert parabel achse bruch also
  en: x y solve equation formula km kmh mph percent prob* sides divide* equals plus minus average axis fraction since takes
general:
  de: >-
    meist meistens oft normalerweise allgemein man weil etwa beispiel energie daten jahr* jahrhundert erde welt theoretisch
    könnte würde wurde wurden war fuhr
  en: usually often typically generally because example energy data year* century earth world could would if was were ever
advice:
  de: versuch* probier* schau fang öffne tipp* kannst solltest hilft viel spaß glückwunsch verständlich nervt klingt
  en: try check start open tap should can helps sounds congrat* understandable annoying hope maybe
by_himself:
  de: selbst selber versehen schon gestern lol haha omg
  en: myself own accident* already yesterday lol haha omg lmao
thanks:
  de: danke* thx top nice cool sicher genau
  en: thanks thx cheers ty nice cool exactly
negation:
  de: nicht nich nichts nix kein* nein nee ne
  en: not no nah dont wont havent cant nothing didnt
