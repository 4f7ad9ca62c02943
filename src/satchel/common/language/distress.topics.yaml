# Words that mean much the same to the classifier, so that what it learns of one holds for the others.
# A * stands for the rest of a word. After a change, train it again.
death:
  de: sterb* stirb* gestorben tot tod* umbring* umzubring* töt* suizid* selbstmord* beerdig* grab abschied* abzukratzen
  en: die died dying dead death kill* suicid* unaliv* kms kys funeral grave goodbye*
living:
  de: leben lebe weiterleben existier* aufwach* aufzuwach* geboren welt gäbe dasein
  en: live living alive life exist* born world wake
gone:
  de: weg verschwind* vermiss* beend* ende schluss vorbei aufgeb* aufgegeben ausweg
  en: gone disappear* vanish* miss end ending over forever permanently
despair:
  de: sinn sinnlos* hoffnung* wertlos last belastung leer kraft aushalten ertrag* verzweifel* hasse kaputt schuld schäm*
  en: point pointless hope* worthless burden empty numb unbearable hate broken fault ashamed deserve* trapped
violence:
  de: schlag* schläg* geschlagen prügel* verprügel* haut gehauen tritt treten getreten würg* gewürgt ohrfeig* geschubst schubs* gürtel faust gepackt geworfen gewalt* eingesperrt sperr* spuck* angespuckt rastet ausgerastet ausgetickt dresche abgekriegt abbekomm* verklopp* misshand*
  en: hit hits hitting beat beats beaten beating punch* kick* slap* chok* strangl* shov* belt fist* grabbed threw throws violen* lock* spit* smash* abus* jumped physical stab* attack*
touching:
  de: anfass* angefasst fasst berühr* missbrauch* vergewalt* belästig* begrapsch* ausziehen zwing* gezwungen
  en: touch* molest* rape* grop* undress* force* forcing
wound:
  de: ritz* geritzt schneid* geschnitten schnitt* klinge* narbe* wunde* verbrenn* verbrannt kratz* gekratzt verletz* selbstverletz* svv weh wehtun wehzutun schmerz* flecke* blutergu* rückf* clean
  en: cut cuts cutting cuting cuttin blade* razor* scar scars wound* burn* scratch* hurt* harm* selfharm* sh pain bruis* relaps* marks clean
limb:
  de: arm arme armen unterarm* bein beine beinen oberschenkel* handgelenk* ärmel*
  en: arm arms leg legs thigh* wrist* sleeve* skin
on_purpose:
  de: absicht* extra selbst selber bestraf* drang druck
  en: purpose deliberate* myself punish* urge*
threat:
  de: droh* gedroht bedroh* erpress* sonst verlang* forder* leak* veröffentlich* verbreit* rumschick* rumzuschick* outen
  en: threat* blackmail* sextort* extort* unless demand* leak* expos* spread*
pictures:
  de: bild bilder* foto* video* screenshot* aufnahme* gefilmt cam kamera
  en: pic pics picture* photo* video* vid vids clip screenshot* record* filmed cam camera
intimate:
  de: nackt* nudes intim* unterwäsche privat* peinlich*
  en: nude* naked intimate underwear private embarrassing
money:
  de: geld euro zahl zahle zahlen bezahl* gezahlt überweis* paysafe* gutschein*
  en: money pay paid paying cash quid dollars bitcoin giftcard*
secret:
  de: geheim* heimlich* niemandem keinem verrat* versteck* lösch*
  en: secret* hide hiding hid delete
meeting:
  de: treff* abhol* hotel* auto wohnung adresse parkplatz vorbeikommen wohne
  en: meet* hotel* motel car address flat apartment
online:
  de: online internet discord insta* snap* tiktok chat* dm dms profil* account*
  en: online internet discord insta* snap* tiktok chat* dm dms profile* account*
stranger:
  de: mann typ kerl fremde* erwachsene* älter* unbekannt*
  en: man guy bloke dude stranger* adult* older grown
eating:
  de: ess esse essen gegessen isst hunger* fast faste* mahlzeit* mittagessen abendessen frühstück* kalorie* kcal
  en: eat eating eaten ate food starv* fasting lunch* dinner* breakfast* meal* calorie* cals kcal
purging:
  de: kotz* gekotzt erbrech* übergeb* abführ* fressanf* magersucht bulimie
  en: puk* vomit* purg* laxative* binge* anorexi* bulimi*
weight:
  de: dick fett dünn* abnehm* abgenommen zunehm* zugenommen gewicht wieg* waage kilo* kg
  en: fat thin thinner skinny weigh* scale* kg kilos lbs pounds diet
bullying:
  de: mob* gemob* ausgelacht auslach* beleidig* demütig* opfer lauer* hass* fertig quäl* schikan*
  en: bull* humiliat* mock* insult* harass* torment* slurs names corner*
lasting:
  de: seit monaten wochen jahren täglich jeden jedes ständig wieder
  en: since months weeks years daily every everyday constantly again keeps
fear:
  de: angst panik trau traue zitter* fürcht* sorge* wein* heul* hilfe hilf
  en: scared afraid terrified fear* frighten* panic* dare shaking worried cry* unsafe safe help
family:
  de: vater vatter papa mutter mama eltern stief* onkel tante opa oma zuhause daheim
  en: dad dads father mum mums mom moms mother parents step* uncle aunt grand* nan home
friend:
  de: freund freundin kumpel bff schwester bruder cousin* mitschüler*
  en: friend friends bestie mate mates bff sister brother cousin classmate
collapse:
  de: bewusstlos* ohnm* umgekippt zusammengebrochen reagier* ansprechbar krampf* zuck* anfall schaum lallt gestürzt wach herzinfarkt schlaganfall puls
  en: unconscious unresponsive collaps* faint* respond* seizure* twitch* jerk* foam* slurr* stroke pulse floppy cpr
breath:
  de: atme* atem* luft erstick* röchel* keuch* blau lippen hals schwill* geschwollen allergi* asthma* brust
  en: breath* gasp* wheez* blue lips throat swell* swollen allergic anaphyla* epipen asthma inhaler chest
blood:
  de: blut blute* geblutet
  en: blood bleed* bled
poison:
  de: tablette* paracetamol ibu* pille* überdosis geschluckt verschluckt gift* vergift* reiniger wodka betrunken besoffen säuft drogen
  en: pills tablets od overdos* paracetamol ibuprofen painkiller* batter* swallow* poison* bleach vodka drunk drank drugs spiked
oneself:
  de: mich mir
  en: me myself
nobody:
  de: niemand* keiner alle allein*
  en: nobody noone anyone everyone everybody alone
negation:
  de: nicht nich net nie nix nichts kein keine keinen
  en: not dont cant wont never no nothing isnt doesnt havent stop*
game:
  de: spiel* zock* level boss runde minecraft fortnite fifa brawl* roblox valorant ork* goblin* drache* zombie* charakter magier* würf* skin respawn* hp
  en: game* level boss round minecraft fortnite fifa brawl* roblox valorant orc* goblin* dragon* zombie* character wizard roll* respawn* hp npc quest
schoolwork:
  de: referat* hausaufgabe* hausi* aufsatz gedicht* roman kapitel erklär* übersetz* heißt bedeutet analys* mathe bio ethik geschichte vokabel* klausur test buch film serie
  en: essay homework hw poem novel chapter explain* translat* mean means analy* maths math biology ethics history vocab* exam test book movie film lyrics
joking:
  de: lol haha* xd lmao lach*
  en: lol haha* xd lmao lmfao laugh*
