# Words that mean much the same to the classifiers of guesses.py. A * stands for the rest of a word.
# After a change, train them again.
stored:
  de: >-
    gespeichert abgespeichert eingetragen notiert gemerkt vermerkt vorgemerkt hinterlegt abgehakt aufgeschrieben
    abgelegt festgehalten aufgenommen angelegt eingeplant eingerichtet hinzugefügt ergänzt abonniert geblockt reserviert
    markiert verwahrt reingeschrieben draufgepackt gelandet übernommen erstellt gebucht aktiviert gestellt gesichert
    erfasst haken eingestellt gesetzt eingebaut eingeloggt archiviert angehängt programmiert terminiert verbucht
    gebunkert aufgehoben verewigt eingepflegt geparkt angepinnt gewandert
  en: >-
    saved stored noted logged recorded added adding booked scheduled filed pinned listed pencilled popped jotted marked
    ticked checked blocked reserved tucked created following set locked slotted queued lined subscribed tracking entered
    archived stashed flagged attached copied registered programmed penciled chucked followed tracked captured jot
    written inked armed
changed:
  de: >-
    geändert angepasst aktualisiert korrigiert verschoben verlegt umgelegt umbenannt getauscht umgestellt ersetzt
    vorgezogen pausiert ausgeschaltet abgestellt ausgesetzt verlängert berichtigt aufgeschoben geschoben gerückt rückt
    wandert zurückgesetzt wiederhergestellt stumm* deaktiviert gestoppt beendet ruht ruhen zusammengelegt verkürzt
    umgetragen
  en: >-
    changed updated fixed corrected moved shifted pushed bumped renamed swapped switched rescheduled paused reopened
    replaced snoozed muted adjusted amended edited extended restored resume* unpaused reset merged skipped shelved slid
    flipped postponed delayed silenced silent stopped ended trimmed disabled enabled brought
removed:
  de: >-
    gelöscht entfernt gestrichen rausgenommen rausgeworfen genommen aufgeräumt entfolgt ausgetragen geflogen geleert
    storniert rausgeflogen beseitigt verschwunden abgesagt abbestellt weggeräumt getilgt rausgeschmissen fliegt
    abgeräumt vergessen leer
  en: >-
    deleted removed cleared dropped binned erased wiped scrapped crossed struck cancelled unfollowed forgotten taken
    swept purged ditched axed discarded vanished empty killed
in_or_out:
  de: >-
    drin drauf dabei raus weg runter rein dran steht stehen läuft erledigt eingetrudelt taucht landet liegt wartet offen
    aktiv
  en: gone off down sorted done in among open active live waiting ready place
from_now:
  de: jetzt sofort nun wieder künftig zukünftig statt ab fortan vorerst diesmal zukunft weiterhin mehr
  en: now instead anymore longer again onwards future until till til starting permanent* next
store:
  de: >-
    liste kalender orte orten künstler* artists vokabel* kasten notiz* gedächtnis erinnerung* termin* eintrag
    hausaufgaben hausi* wecker timer briefing prüfungen frist fällig karten stundenplan planer todo* reminder* adresse
    zuhause haltestelle eintrag* einträge aufgaben vokabelliste vokabeltrainer karteikarte* stapel abfrage* drill* quiz*
    morgennachricht* morgeninfo* überblick favoriten profil abgabe* deadline klausur* lieblings* releases updates
    merkliste einkaufsliste hausaufgabenliste künstlerliste erinnerungen plan
  en: >-
    list calendar diary places artists vocab deck notes memory reminder* event appointment entry homework hw alarm timer
    briefing deadline due cards timetable planner address default entries task tasks todo* dos schedule agenda drill*
    quizzes flashcard* card briefings rundown watchlist profile slot slots exams alerts updates releases feed queue
    rotation favourites events appointments series dates collection radar
notify:
  de: >-
    erinner* eriner* errinner* bescheid meld* ping* stups* weck* nachricht anschreib* klingel* warn* vorwarn* hörst
    klopf* anstups* piep* bimmel* signal hinweis benachrichtig* anpingen alarm zuverlässig pünktlich rechtzeitig
    erfährst nerv nerve
  en: >-
    remind* ping* nudge* poke prod shout buzz notif* message msg alert warn* heads hear lmk hmu wake expect prompt yell
    nag* bug flag chase ring beep
store_it:
  de: >-
    trag trags eintragen speicher* notier* merk merken pack packs lösch* streich* nimm verschieb schieb änder* hak
    tausch räum leg halt behalt* vergiss vergessen folg folgen entfolg* pausier* block setz füg dazu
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
  de: >-
    mathe* deutsch englisch franz* latein spanisch bio* chemie physik geschi* erdkunde geo info* reli* ethik kunst musik
    sport politik
  en: >-
    maths math english german french spanish latin bio* chem* physics history geog* science art music pe ict computing
    drama
weather:
  de: >-
    wetter* regen* regn* schauer* schnee* schnei* gewitter* sonne sonnig wolke* bewölkt trocken nass wind* böen sturm
    stürm* frost glatt nebel* mild kühl* frisch warm wärmer kalt kälter heiß hitze* niesel* klart wechselhaft
  en: >-
    weather forecast rain* shower* snow* storm* thunder* sun sunny sunshine cloud* dry wet wind* gust* breez* frost* icy
    fog* mild chilly cool* warm* cold* hot drizzl* overcast bright skies highs freezing soaked
degrees:
  de: grad celsius
  en: degrees c
clothes:
  de: jacke regenjacke pulli hoodie hose shirt tshirt schirm regenschirm mütze handschuhe anzieh* sonnencreme
  en: coat jacket jumper hoodie shorts tshirt umbrella brolly wear gloves sunscreen
vehicle:
  de: >-
    bus busse nachtbus bahn sbahn ubahn tram zug züge ice rb regio linie gleis verbindung* direktverbindung hbf bahnhof
    hauptbahnhof strecke ersatzverkehr
  en: bus buses train trains tram trams tube line platform station service connection stop
travel:
  de: >-
    fährt fahren abfahrt umsteigen verspätung pünktlich nächste* letzte* direkt* störung streik los ankunft ausgefallen
    planmäßig
  en: leave leaves leaving depart* arrive* next last late delay* running runs direct strike disruption catch earlier
lessons:
  de: >-
    stunde stunden doppelstunde freistunde erste* zweite* dritte* vierte* fünfte* sechste* raum vertret* vertritt entf*
    fällt schluss unterricht pause fächer frei herr frau danach
  en: >-
    period* lesson* first second third fourth fifth double room sub cover* supply teacher free finish* break mr mrs ms
    miss
asking:
  de: was wie wann wo wer wen welche* wieviel* warum wieso wofür woher ob
  en: what whats wat how hows when whens where wheres who whos which why
language:
  de: >-
    übersetz* heißt heist bedeut* satz sätze grammatik perfekt präteritum futur passiv partizip form verbesser*
    korrigier rechtschreib* formulier* mail text brief entschuldigung absage antwort dialog gedicht wort synonym komma*
    plural singular artikel präsens vergangenheit konjunktiv adjektiv* verb* nomen dativ akkusativ genitiv apostroph*
    großschreib* schreibt schreibweise geschrieben buchstab* silbe* zeile absatz einleitung überschrift titel reim*
    zitat* betreff formell* höflich* caption anrede fehler umform*
  en: >-
    translat* mean means meaning sentence* gramm* tense passive participle spell* reword* rephrase email text letter
    reply essay poem word paragraph draft comma* plural singular past present adjective* verb* noun* apostrophe*
    capital* accent letters syllable* line intro title rhyme* quote formal polite* caption phrase wording say saying
    typo punctuat*
letter:
  de: liebe lieber geehrte* hallo grüße guten
  en: dear hi hello regards sincerely
sums:
  de: >-
    x y rechne* aufgabe textaufgabe gleichung formel km kmh prozent wahrscheinlichkeit seiten geteilt ergibt plus minus
    mittelwert parabel achse bruch also klammer* dezimal* runde* gerundet kürz* nenner zähler wurzel quadrat* fläche*
    umfang volumen radius winkel dreieck* summe ergebnis vorzeichen einheit* term* zahl* multipli* divid* addier*
    subtrahier* hoch rechnung lösung punkt cm kg liter gramm euro insgesamt übrig steigung
  en: >-
    x y solve equation formula km kmh mph percent prob* sides divide* equals plus minus average axis fraction since
    takes bracket* decimal* round rounded root square* area perimeter volume radius angle* triangle* sum total answer
    unit units number* multipl* subtract* times ratio mean factor* simplif* cm kg litres grams chance many much gradient
    point digit* negative 0x 0g
general:
  de: >-
    meist meistens oft normalerweise allgemein man weil etwa beispiel energie daten jahr* jahrhundert erde welt
    theoretisch könnte würde wurde wurden war fuhr
  en: >-
    usually often typically generally because example energy data year* century earth world could would if was were ever
advice:
  de: versuch* probier* schau fang öffne tipp* kannst solltest hilft viel spaß glückwunsch verständlich nervt klingt
  en: try check start open tap should can helps sounds congrat* understandable annoying hope maybe
by_himself:
  de: selbst selber versehen schon gestern lol haha omg
  en: myself own accident* already yesterday lol haha omg lmao
thanks:
  de: danke* thx top nice cool sicher genau dank merci perfekt ehre* geil nacht
  en: thanks thx cheers ty nice cool exactly thank tysm ta legend lifesaver appreciate* perfect sick night
negation:
  de: nicht nich nichts nix kein* nein nee ne
  en: not no nah dont wont havent cant nothing didnt
repeating:
  de: >-
    jeden jede jedes täglich* wöchentlich* immer montags dienstags mittwochs donnerstags freitags samstags sonntags
    werktags morgens
  en: >-
    every each daily weekly nightly repeat* mondays tuesdays wednesdays thursdays fridays saturdays sundays weekdays
    weekends mornings
month:
  de: januar februar märz april mai juni juli august september oktober november dezember ferien ostern weihnachten
  en: >-
    jan january feb february march april june july aug august sept september oct october nov november dec december
    easter xmas holidays hols 0th 0st 0nd 0rd
hour:
  de: eins zwei drei vier fünf sechs sieben acht neun zehn elf zwölf
  en: two three four five six seven eight nine ten eleven twelve 0pm 0am 0ish
will:
  de: werde wirst wird bekommst kriegst kommt kommen
  en: ill youll itll theyll will wont coming
event:
  de: >-
    zahnarzt* kfo arzt* training* geburtstag* geb party nachhilfe fahrstunde friseur probe klavier* gitarre* referat*
    arbeit test ausflug praktikum turnier schicht elternabend
  en: >-
    dentist ortho* doctor* physio training birthday bday party tutor* haircut rehearsal piano guitar presentation exam
    test mock* trip match shift practice essay worksheet project coursework
finished:
  de: fertig abgegeben geschafft durch gemacht
  en: finished handed complete* submitted
wish:
  de: will möchte brauch* muss soll bitte pls kannst kannste
  en: need needs wanna want gotta must pls please plz could can
enough:
  de: nervt nerven stopp stop aufhören ruhe pause aus
  en: stop quit annoying enough rid mute
tongue:
  de: >-
    englisch* französisch* franz spanisch* latein* italienisch* je tu le la les est et il nous vous el los las está lo
    que por una
  en: english eng french german spanish latin italian español
manner:
  de: >-
    kürzer kurz knapp* länger ausführlich* einfacher langsam* emoji* ton locker* förmlich stichpunkt* schritt* antworte*
    red rede reden ehrlich direkt sachlich* fachwörter labern gelaber duz* siez* tipps klartext
  en: >-
    short* brief simple* simply easier plain slow* emoji* tone casual bullet* step steps answers talk talking honest
    blunt waffle jargon sound calling apolog* words hints
teaching:
  de: >-
    erklär* beispiel* tipp hinweis* zeigen zeig zusammenfass* übungsaufgabe eselsbrücke witz rätsel trick rechenweg
    definier* vorrechn* durchgeh*
  en: >-
    explain* example* hint tip show recap summar* joke riddle trick analogy define walk fact harder working idea ideas
verdict:
  de: richtig stimmt genau korrekt exakt falsch fast
  en: correct exactly spot wrong almost nearly yes marks
feeling:
  de: >-
    glückwunsch stark stolz freut ärgerlich schade mist autsch oje verdient klingt respekt fies bitter gönn* genieß*
    spaß erfolg daumen gute schön* toll* anstrengend peinlich lustig
  en: >-
    congrat* brilliant proud glad shame ouch deserve* earned sounds respect rough tough enjoy fun luck lovely feel*
    happy welcome pleasure classic poor love
story:
  de: hatte hatten war waren hat haben ham heute gestern vorhin letzte* voll mega
  en: had was were got went said did today earlier yesterday so
people:
  de: mama papa mutter vater bruder schwester oma opa kumpel freund* lehrer* trainer hund katze er ihm ihr
  en: mum dad brother sister nan gran* cousin mate* friend* teacher sir coach dog cat he she his her him
mistake:
  de: meinte sorry sry ups oops vertippt verrechnet doch warte
  en: meant ment oops wait actually sorry sry nvm
as_well:
  de: auch ebenfalls zusätzlich außerdem dazu
  en: too also another extra second
twice:
  de: doppelt* zweimal duplikat*
  en: twice duplicate* doubled
