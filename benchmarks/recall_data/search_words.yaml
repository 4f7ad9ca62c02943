# Each memory's search words. A language model wrote them from the memory and the description of `memory_remember`,
# before it had seen any question. Do not edit them with the questions in view.
Ich habe am 14. März Geburtstag.: birthday March born date age geboren Geburtsdatum alt feiern
Ich bin allergisch gegen Haselnüsse.: allergic hazelnuts nuts allergy Allergie Nüsse essen vertragen food eat intolerance
Mein Lieblingsessen ist Lasagne mit viel Käse.: favourite food lasagna cheese meal dish eat Gericht Leibgericht essen liebsten
Ich hasse Rosenkohl.: hate Brussels sprouts vegetable dislike food eat Gemüse eklig mögen Essen
Ich trage seit September eine feste Zahnspange.: braces wear teeth orthodontist fixed Zähne Spange Brackets Kieferorthopäde
Meine Schuhgröße ist 43.: shoe size feet sneakers Schuhe Größe Füße groß
Ich bin 1,76 m groß.: tall height size centimetres Größe Körpergröße Zentimeter
Ich bekomme 35 Euro Taschengeld im Monat.: pocket money allowance month monthly parents Geld monatlich kriegen Eltern
Ich spare auf einen gebrauchten Roller.: saving used scooter moped buy money Moped Mofa kaufen Geld Sparziel
Ich habe Höhenangst, seit ich im Kletterwald festhing.: fear heights afraid scared climbing ropes stuck Angst Höhe Phobie fürchten klettern
Mit neun habe ich mir beim Schlittenfahren den linken Arm gebrochen.: broke left arm sledding nine bone injury accident Knochen Bruch Verletzung Unfall rodeln
Unter der Woche muss ich um 21 Uhr zu Hause sein.: curfew home weekdays evening stay out late daheim abends draußen bleiben Ausgang heimkommen
Mein Wecker klingelt an Schultagen um 6:20.: alarm clock school days wake get up morning aufstehen wecken morgens früh Uhrzeit
Zum Frühstück esse ich meistens Haferflocken mit Banane.: breakfast oats porridge banana eat morning morgens Müsli frühstücken früh
Ich bin Linkshänder.: left-handed hand write lefty links Hand schreiben Rechtshänder
Meine Brille hat minus 1,5 Dioptrien.: glasses prescription dioptres eyesight eyes short-sighted Sehstärke Augen kurzsichtig sehen
Ich wurde in Rostock geboren.: born birthplace hometown city come Geburtsort Stadt Heimat Welt Herkunft
Wir sind vor vier Jahren nach Augsburg gezogen.: moved years live city town home Umzug umgezogen wohnen Stadt Wohnort
Mein Zimmer liegt unterm Dach und wird im Sommer furchtbar heiß.: room attic roof summer hot bedroom heat Dachgeschoss Hitze warm Schlafzimmer
Dienstags bin ich dran, den Müll rauszubringen.: Tuesday rubbish trash bins chore take garbage Abfall Mülltonne Haushalt Aufgabe Pflicht
Der Ersatzschlüssel liegt bei Frau Öztürk im Erdgeschoss.: spare key ground floor neighbour locked door Schlüssel ausgesperrt Nachbarin Wohnung Tür
Mein Fahrrad ist ein grünes Cube mit 21 Gängen.: bike bicycle green gears brand colour Rad Marke Farbe Mountainbike
Im April bekomme ich immer Heuschnupfen von den Birken.: hay fever birch pollen allergy spring sneeze Pollen Allergie Frühling niesen allergisch
Ich will später Tiermedizin studieren.: study veterinary medicine vet career job future university Beruf Tierarzt Studium Zukunft Traumjob
Von Cola am Abend kann ich nicht einschlafen.: coke evening sleep awake caffeine drink Koffein wach schlafen trinken Getränk
My favourite colour is dark green.: Lieblingsfarbe dunkelgrün grün Farbe mögen color like best
I bite my nails when I am nervous.: Nägel kauen nervös Fingernägel Angewohnheit aufgeregt habit stress anxious chew
I deliver newspapers on Saturday mornings for 9 euros an hour.: Zeitungen austragen Samstag Stunde Nebenjob verdienen Lohn Arbeit job earn wage work
My phone is a Pixel 7 with a cracked corner.: Handy Smartphone Ecke Sprung kaputt Modell Display mobile broken model screen
My data plan has 12 GB and renews on the 3rd.: Datenvolumen Handyvertrag Tarif Gigabyte Internet erneuert mobile phone contract allowance
I get carsick when I read in the back seat.: schlecht übel Auto lesen Rückbank Reisekrankheit Autofahren car sick nausea travel
I have been trying to give up energy drinks since New Year.: Energydrinks aufhören Neujahr Vorsatz verzichten Koffein quit resolution stop caffeine
My passport expires next August.: Reisepass Pass ablaufen gültig Ausweis Reise valid ID travel document renew
I want to see the northern lights in Norway one day.: Nordlichter Polarlichter Norwegen sehen Traum Reise Wunsch aurora dream travel trip
I am terrified of wasps.: Wespen Angst Panik Insekten Tier fürchten afraid scared fear insect phobia
My middle name is Valentin, after my great-grandfather.: Zweitname zweiter Vorname Urgroßvater Uropa benannt heißen named second full
My friends call me Timbo.: Spitzname Freunde nennen rufen heißen Name nickname name
I always order döner without onions and with extra garlic sauce.: bestellen Zwiebeln Knoblauchsoße Kebab Imbiss Essen Bestellung kebab takeaway food
I take cold showers after training.: kalt duschen Dusche Sport Wasser Gewohnheit wash workout practice habit
I keep a diary in the bottom drawer of my desk.: Tagebuch Schublade Schreibtisch unten Versteck geheim journal hidden hide secret
I cannot whistle, however hard I try.: pfeifen können schaffen Fähigkeit unable skill tune
I have a scar on my chin from falling off a swing.: Narbe Kinn Schaukel gefallen Gesicht Verletzung Unfall face injury accident mark
My savings account is at the Sparkasse and holds about 640 euros.: Sparkonto Konto Geld gespart Erspartes Kontostand bank money saved balance
I prefer being texted to being called.: schreiben anrufen lieber Nachricht telefonieren Kontakt message phone contact reach
Pistachio is the best ice cream flavour.: Pistazie Eis Sorte Lieblingseis Geschmack Eisdiele favourite gelato dessert
I lost my blue rain jacket on the tram in October.: verloren blaue Regenjacke Jacke Straßenbahn Oktober liegen lassen coat missing left
I sleep with the window open even in winter.: schlafen Fenster offen nachts Luft kalt night bedroom air cold
I get migraines when the weather changes.: Migräne Wetter Wetterwechsel Kopfschmerzen Kopfweh Schmerzen headache head pain
My haircuts are at Ali's barbershop every six weeks.: Friseur Haare schneiden Haarschnitt Wochen hairdresser barber hair cut
I would like noise-cancelling headphones for Christmas.: Kopfhörer Weihnachten Wunsch wünschen Geschenk Wunschzettel wish present gift xmas
Meine Kieferorthopädin heißt Dr. Brandl.: orthodontist braces teeth doctor dentist name Zahnspange Zähne Ärztin Zahnarzt
Unser Hausarzt hat mittwochnachmittags geschlossen.: GP family doctor Wednesday afternoon closed surgery Arzt Praxis Öffnungszeiten Doktor offen
Die letzte Tetanusimpfung hatte ich mit zwölf.: tetanus vaccination shot jab last twelve vaccine Impfung geimpft Spritze
Ich vertrage kein Penicillin.: allergic antibiotic medicine drug allergy tolerate Antibiotikum Medikament Allergie allergisch
Im Sommer waren wir zwei Wochen auf Korsika zelten.: summer Corsica camping holiday vacation tent trip Urlaub Sommerferien Camping Reise Insel
Silvester feiern wir immer mit Raclette.: New Year's Eve celebrate dinner tradition food Neujahr Jahreswechsel Essen Tradition
Ich bin noch nie mit dem Flugzeug geflogen.: never flown plane flight fly airplane travel fliegen Flug Flieger Reise
Meine Konfirmation war in der Annakirche.: confirmation church religion Protestant Kirche konfirmiert evangelisch Glaube
Ich kann Pfannkuchen und Spaghetti Carbonara kochen.: cook pancakes pasta dishes recipe meals Gerichte Rezept Nudeln Essen zubereiten
Ich trinke am liebsten Apfelschorle.: favourite drink apple juice spritzer beverage Lieblingsgetränk Getränk Saft Durst
Mein Handy muss ab 22 Uhr in der Küche liegen.: phone kitchen night rule evening hand abgeben nachts Regel abends Smartphone
Ich habe mir vorgenommen, jeden Tag 30 Liegestütze zu machen.: push-ups daily goal resolution exercise workout Vorsatz Ziel täglich Fitness Übung
Bei Pullovern brauche ich Größe M.: sweater jumper hoodie size clothes medium Pulli Kleidergröße Klamotten Kleidung
Ich mag es nicht, wenn man mich vor anderen lobt.: praise public dislike compliments embarrassing attention Lob Kompliment peinlich unangenehm
Wenn ich traurig bin, gehe ich am Lech spazieren.: sad walk river down comfort upset feel Spaziergang Fluss Trost schlecht Kummer
Die Monatskarte steckt hinten in meiner Handyhülle.: monthly ticket pass phone case bus travelcard Fahrkarte Ticket Busticket Hülle
Ich möchte mit 17 den Führerschein machen.: driving licence license car drive learn Auto fahren Fahrschule Fahrerlaubnis
Mein Kaktus heißt Günther.: cactus plant name called Pflanze Name Zimmerpflanze
Als Kind wollte ich Müllmann werden.: child binman garbage collector dream job little Traumberuf Beruf klein früher Kindheit
Ich habe zu Ostern eine Hängematte bekommen.: Easter hammock present gift received Geschenk geschenkt gekriegt
Meine Zimmerwand will ich petrol streichen.: paint bedroom wall teal colour room Farbe Wand Zimmer anmalen renovieren
Der Bibliotheksausweis läuft im Februar ab.: library card expires February renew valid Bücherei Ausweis gültig verlängern
Ich war letztes Jahr zehn Tage mit Grippe im Bett.: flu ill sick bed last year illness krank Krankheit Fieber
Koriander schmeckt für mich nach Seife.: coriander cilantro tastes soap herb dislike Kräuter Gewürz eklig Geschmack
Sonntags schlafe ich bis elf.: Sunday sleep eleven lie-in weekend wake ausschlafen Wochenende aufstehen lange
Our dog Bruno is a seven-year-old beagle.: Hund Haustier Rasse alt Jahre sieben heißt pet breed name age
Bruno needs his thyroid tablet with breakfast.: Schilddrüse Tablette Frühstück Hund Medikament morgens dog pill medicine medication pet
Our cat Minka sleeps on my laundry pile.: Katze schläft Wäsche Haustier Schlafplatz heißt pet clothes name kitten
My hamster Krümel died when I was eleven.: gestorben tot elf Haustier früher Tier pet dead death passed
I walk the dog after school on Mondays and Thursdays.: Gassi Hund Montag Donnerstag Schule spazieren rausgehen pet chore walkies
The wifi router is in the hallway cupboard and needs a restart every week.: WLAN Flur Schrank Neustart Internet Woche neu starten reboot network connection
We drive an old silver Skoda Octavia.: Auto Wagen silber fahren Marke Familienauto car family vehicle brand
We live on the third floor and there is no lift.: wohnen dritter Stock Etage Aufzug Wohnung Treppe flat apartment elevator stairs
I tried being vegetarian for a month and lasted nineteen days.: Vegetarier vegetarisch Fleisch Monat durchgehalten verzichten Ernährung meat diet veggie
My most embarrassing moment was calling the teacher Mama in year six.: peinlich Moment Lehrerin genannt sechste Klasse Blamage awkward cringe ashamed
I sunburn very quickly and need factor 50.: Sonnenbrand Sonnencreme Lichtschutzfaktor Haut Sonne sunscreen SPF skin sun burn
My right knee hurts after running on asphalt.: Knie rechts Schmerzen weh laufen joggen pain jogging leg ache
The physiotherapist told me to stretch my calves every evening.: Physiotherapeut dehnen Waden abends Übung Krankengymnastik physio exercise legs
I use a mouthguard for sports because of the braces.: Mundschutz Zahnschutz Zahnspange Zähne Schutz teeth protect gumshield
My lucky number is 27.: Glückszahl Zahl Lieblingszahl Glück Nummer favourite luck
I once found a 50 euro note outside the cinema.: gefunden Schein Geld Kino Fund Glück money cash bill luck
I donate five euros a month to the animal shelter.: spenden Tierheim Monat Spende Geld Tiere charity donation give money
I am not allowed to get an ear piercing before I turn sixteen.: Ohrring Ohrloch erlaubt dürfen sechzehn verboten stechen earring forbidden permission
I would rather go to the mountains than the beach.: Berge Strand lieber Meer Urlaub Ferien holiday vacation prefer sea
Thunderstorms calm me down.: Gewitter beruhigen entspannen Wetter Donner Blitz relax weather thunder lightning
My laptop is a hand-me-down ThinkPad running Linux Mint.: Computer Rechner Notebook Betriebssystem gebraucht PC operating system model
I sold my old Lego castle online for 85 euros.: verkauft Burg Spielzeug Geld Kleinanzeigen toy money ebay bricks
I have a recurring dream about missing a train.: Traum träumen Zug verpassen wiederkehrend Albtraum nachts nightmare sleep night
I wear a leather bracelet that I bought in Croatia.: Armband Leder Kroatien gekauft Schmuck tragen Handgelenk jewellery wrist souvenir
I want to do a gap year in New Zealand.: Auslandsjahr Neuseeland Ausland Abi Reise Plan abroad travel after school future
Mein Fahrradlicht hinten hat einen Wackelkontakt.: bike rear light loose contact flicker broken Rücklicht Rad Lampe kaputt reparieren
Ich habe das Schwimmabzeichen in Silber.: swimming badge silver swim certificate schwimmen Abzeichen Schwimmer
Im Winter habe ich ständig trockene Hände.: dry hands skin cold cream Haut Handcreme rissig Kälte
Gegen Pickel benutze ich eine Zinksalbe.: spots pimples acne zinc ointment cream skin Akne Haut Creme Salbe Gesicht
Ich räume jeden Samstag die Spülmaschine aus.: empty dishwasher Saturday chore dishes household Geschirr Haushalt Aufgabe Pflicht helfen
Popcorn mag ich nur salzig.: salty sweet cinema snack like süß Kino Salz Snack
Mein Schreibtischstuhl quietscht seit dem Umzug.: desk chair squeaks move noise furniture Stuhl Geräusch knarzen Möbel
An Fasching bin ich als Pirat gegangen.: carnival pirate costume dressed fancy Karneval Kostüm verkleidet Verkleidung
Ich habe eine Wette verloren und musste mir die Haare blau färben.: lost bet dye hair blue colour Haarfarbe gefärbt gewettet Wetteinsatz
Den Erste-Hilfe-Kurs habe ich beim Roten Kreuz gemacht.: first aid course Red Cross training emergency Notfall Ersthelfer DRK
Mein Lieblingsplatz ist die Bank hinter dem Wasserturm.: favourite place spot bench water tower hangout Lieblingsort Ort Platz chillen
In den Herbstferien fahren wir nach Südtirol.: autumn holidays South Tyrol trip vacation Italy Urlaub Reise Herbst verreisen Italien
Mein Koffer hat ein kaputtes Rad.: suitcase broken wheel luggage travel Gepäck Rolle Trolley Reise
Ich bin ziemlich schüchtern, wenn ich niemanden kenne.: shy strangers new people introvert personality Fremde Leute zurückhaltend Charakter
Den Rasen der Nachbarn mähe ich für zehn Euro.: mow lawn neighbours grass job earn garden Nebenjob Garten Geld verdienen Gras
I can wiggle my ears.: Ohren wackeln Talent Trick können party trick skill move
My screen time limit is two hours on weekdays.: Bildschirmzeit Stunden Handy Woche Begrenzung Regel zocken phone allowed rule
The smell of petrol makes me feel sick.: Benzin Geruch übel schlecht riechen Tankstelle gasoline fuel nausea stink
I have never had chickenpox.: Windpocken nie Krankheit Kinderkrankheit krank illness disease childhood
My first word was Bagger.: erstes Wort sprechen Baby Kleinkind gesagt said toddler speak digger
I still have my stuffed penguin from kindergarten.: Kuscheltier Pinguin Stofftier Plüschtier Kindheit plush cuddly toy teddy childhood
I pick the mushrooms off every pizza.: Pilze Champignons Belag mögen runter Essen topping dislike food
My winter boots leak at the left heel.: Winterstiefel Stiefel Schuhe undicht Ferse nass kaputt shoes wet hole broken
I drink peppermint tea when I have a stomach ache.: Pfefferminztee Tee Bauchweh Bauchschmerzen Magen trinken Hausmittel tummy belly pain remedy
I got stuck in a lift for two hours in Munich.: Aufzug Fahrstuhl stecken geblieben München Stunden eingesperrt elevator trapped
Meine Schwester Lena ist 19 und studiert in Leipzig Psychologie.: sister studies psychology university age old sibling Uni Studium alt Geschwister
Lena hat am 2. November Geburtstag.: birthday born date sister Schwester geboren Datum
Lena wünscht sich eine Sofortbildkamera.: wants instant camera wish present gift Polaroid Geschenk schenken Wunsch Kamera
Lenas Freund heißt Matteo und kommt aus Turin.: boyfriend partner Italy Italian name dating Partner Italien zusammen Beziehung
Mein kleiner Bruder Emil geht in die dritte Klasse.: little brother third grade primary school sibling younger Grundschule Geschwister jünger
Emil ist verrückt nach Dinosauriern.: dinosaurs crazy loves obsessed interest Dinos mag liebt Interesse begeistert
Emil hat Asthma und braucht sein Spray beim Sport.: inhaler breathing illness lungs condition Inhalator Krankheit Atemnot Luft
Mama arbeitet als Hebamme in der Uniklinik.: mum works midwife hospital job profession Beruf Arbeit Krankenhaus Job
Mamas Lieblingsblumen sind Pfingstrosen.: mum favourite flowers peonies bouquet gift Blumen Strauß Muttertag schenken
Mama hat jede zweite Woche Nachtschicht.: mum night shift second week work schedule Nachtdienst nachts arbeiten Schicht
Papa ist Lokführer bei der Regionalbahn.: dad train driver railway job work profession Beruf Arbeit Zug Bahn
Papa hat vor zwei Jahren mit dem Rauchen aufgehört.: dad quit smoking stopped cigarettes smoker Zigaretten Raucher Nichtraucher
Papa sammelt alte Schallplatten.: dad collects records vinyl collection music hobby Platten Sammlung Musik
Meine Eltern haben am 8. Juni Hochzeitstag.: parents wedding anniversary June married Jahrestag geheiratet Hochzeit Ehe
Oma Hilde wohnt in Wismar direkt am Hafen.: grandma lives harbour town port home Wohnort Stadt lebt Ostsee
Oma Hilde backt den besten Streuselkuchen.: grandma bakes crumble cake best baking Kuchen backen Gebäck lecker
Opa Werner hat eine neue Hüfte bekommen.: grandpa new hip operation surgery replacement OP operiert Krankenhaus Gelenk
Opa Werner hat mir Schach beigebracht.: grandpa taught chess learn game gelernt Spiel Brettspiel gezeigt
Tante Birgit hat einen Bauernhof mit Alpakas.: aunt farm alpacas animals countryside Tiere Hof Land Lamas
Onkel Ralf lebt in Kanada und kommt nur alle drei Jahre.: uncle lives Canada visits abroad relative Ausland Besuch wohnt Verwandte
Meine Cousine Paula heiratet im Juli.: cousin wedding marries July married Hochzeit Heirat Feier Familie
Mein Patenonkel Stefan ist bei der Berufsfeuerwehr.: godfather firefighter fire brigade job work Pate Feuerwehrmann Beruf Arbeit
Oma Gerda ist gestorben, als ich in der siebten Klasse war.: grandma died seventh grade death passed dead Tod tot verstorben Trauer
Mein Cousin Nils macht eine Ausbildung zum Schreiner.: apprenticeship carpenter joiner training job Lehre Tischler Beruf Azubi
Unser Nachbar Herr Pohl beschwert sich immer über laute Musik.: neighbour complains loud music noise Lärm meckern Beschwerde nebenan Krach
Jonas has been my best friend since primary school.: bester Freund Grundschule Kumpel Freundschaft kennen mate buddy closest
Jonas lives at Gärtnerstraße 12, above the bakery.: wohnt Adresse Bäckerei Straße Hausnummer address street house home
Jonas owes me 15 euros for the cinema.: schuldet Kino Geld Schulden geliehen zurückzahlen money debt lent pay back
Jonas's parents are getting divorced and he does not want to talk about it.: Eltern Scheidung scheiden trennen Trennung reden Thema separating split family
Jonas is lactose intolerant.: Laktose Milch verträgt Unverträglichkeit Allergie essen milk dairy allergy food
I have a crush on Mia from the parallel class.: verliebt verknallt Schwarm Parallelklasse Mädchen stehen love girl fancy like
Mia plays the cello in the youth orchestra.: spielt Jugendorchester Orchester Instrument Musik music musician
Mia likes Studio Ghibli films, especially Totoro.: Filme mag Lieblingsfilm Anime Zeichentrick movies favourite animation
Mia and I first talked at the bus stop in the rain.: Bushaltestelle Regen kennengelernt erstes Gespräch geredet getroffen met conversation
Deniz is the funniest person in our class.: lustigste witzig Klasse Klassenclown Humor lachen funny jokes laugh clown
Deniz fasts during Ramadan, so we meet after sunset.: fastet Sonnenuntergang treffen abends Muslim Religion essen evening eat
Deniz's father runs a bike repair shop.: Vater Fahrradladen Werkstatt Fahrrad reparieren Laden bicycle fix workshop job
I lent my Zelda cartridge to Felix.: geliehen verliehen ausgeliehen Spiel Modul Switch Nintendo borrowed game
Felix is moving to Hamburg after the summer.: zieht umziehen Umzug Sommer wegziehen Stadt leaving away city relocate
Felix has a twin sister called Clara.: Zwillingsschwester Zwilling Schwester Geschwister heißt sibling name
I had a fight with Luca because he posted an ugly photo of me.: Streit gestritten Foto Bild gepostet hässlich sauer argument angry picture quarrel
Luca apologised and deleted the post.: entschuldigt gelöscht Beitrag Entschuldigung vertragen versöhnt sorry removed made up
Sophie is really good at explaining chemistry.: Chemie erklären gut Hilfe helfen Nachhilfe help tutor understand
Sophie has a horse named Amadeus.: Pferd heißt reiten Tier Haustier pony riding pet animal
Kevin from 10b keeps making fun of my braces.: ärgert Zahnspange lustig auslachen Mobbing hänseln bully tease mock laugh
My French exchange partner Baptiste lives in Bourges.: Austauschpartner Austausch Franzose Frankreich wohnt Austauschschüler France student
Baptiste does not eat fish.: isst Fisch Essen mag kochen food seafood dislike diet
Noah's family has a pool in the garden.: Familie Garten Schwimmbecken schwimmen baden swimming swim
Noah is always at least twenty minutes late.: spät unpünktlich Verspätung Minuten warten pünktlich punctual time wait
Amira wants to become a pilot.: Pilotin werden Beruf Traumberuf fliegen Flugzeug job career fly plane
Amira hat mir ihren Grafiktaschenrechner geliehen.: lent graphing calculator borrowed maths Taschenrechner ausgeliehen Rechner zurückgeben
Ben ist in der Jugendfeuerwehr.: youth fire brigade firefighter volunteer Feuerwehr Ehrenamt Verein
Ben hat sich beim Skifahren das Kreuzband gerissen.: skiing tore cruciate ligament ACL knee injury accident Knie verletzt Verletzung Unfall
Hannah ist unsere Klassensprecherin.: class representative president speaker rep Klasse Sprecherin gewählt Vertreterin
Hannah lebt vegan.: diet meat plant-based eat food Veganerin Ernährung Fleisch essen
Mit Yusuf fahre ich morgens zusammen zur Schule.: ride school together morning commute way Schulweg gemeinsam Bus Weg
Yusuf kann den Zauberwürfel in 14 Sekunden lösen.: Rubik's cube solve seconds fast speedcubing Würfel schnell Rekord
Oleksandr kommt aus Charkiw und ist seit einem Jahr in unserer Klasse.: Kharkiv Ukraine classmate new comes Ukrainer Mitschüler Herkunft neu
Ich helfe Oleksandr freitags bei der deutschen Grammatik.: help German grammar Friday tutor language Nachhilfe Sprache lernen üben
Marlene war in der achten Klasse drei Monate lang meine Freundin.: ex girlfriend eighth grade dated relationship Exfreundin Beziehung zusammen erste
Paul hat einen 3D-Drucker im Keller.: printer basement cellar print drucken Druck
Paul feiert seinen Sechzehnten in der Lasertag-Halle.: sixteenth birthday party laser tag celebrate Geburtstag Feier Party 16
Ich habe Emil versprochen, mit ihm in den Zoo zu gehen.: promised promise trip animals brother Versprechen Tierpark Ausflug
Ich schulde Lena noch 20 Euro für Mamas Geschenk.: owe money present gift debt pay back Schulden Geld zurückzahlen
Mit Papa streite ich meistens übers Zocken.: dad argue gaming fight video games conflict Streit Videospiele Ärger spielen
Mama kann es nicht leiden, wenn Schuhe im Flur herumliegen.: mum hates shoes hallway mess annoyed nervt ärgert Unordnung aufregen
Oma ruft jeden Sonntag um sechs an.: grandma calls Sunday six phone ring Anruf telefonieren Telefon
Opa war früher Kapitän auf einer Fähre.: grandpa captain ferry ship job former work Beruf Schiff Seemann gearbeitet
Tante Birgit schickt jedes Jahr selbst gestrickte Socken.: aunt sends knitted socks gift present Geschenk stricken Paket Wolle
Frau Öztürk bringt uns manchmal Baklava vorbei.: brings sweets pastry neighbour treat Süßes Gebäck Nachbarin türkisch
Jonas und ich wollen nach dem Abi mit Interrail durch Europa.: Europe train trip travel graduation plan Reise Zug Abitur reisen Schule
Jonas hat Angst vor Spritzen.: afraid needles injections scared fear shots Nadeln Impfung fürchten Phobie
Mia jobbt samstags im Eiscafé Venezia.: works Saturday ice cream parlour job Eisdiele arbeitet Nebenjob Café
Deniz ist Fan von Galatasaray.: supports football club team soccer Fußball Verein Mannschaft Lieblingsverein
Luca hat schon den Mofaführerschein.: moped licence scooter license drive Mofa Roller Führerschein fahren
Mum is training for a half marathon in Ulm.: Halbmarathon trainiert laufen Lauf joggen Sport running race run
Mum's birthday is on 21 January.: Geburtstag Januar geboren Datum born date
Dad turns fifty in May and we are planning a surprise party.: fünfzig Mai Überraschungsparty Geburtstag Feier Überraschung alt birthday age 50
Dad snores so loudly that you can hear it in the kitchen.: schnarcht laut Küche schlafen nachts Geräusch sleep noise night
Dad makes chili con carne every Friday.: kocht Freitag Essen Gericht Abendessen cooks dinner dish meal
Lena shares a flat with two medical students.: WG Wohnung Mitbewohner Medizinstudenten wohnt Wohngemeinschaft flatmates roommates lives apartment
Lena failed her driving test twice.: Fahrprüfung durchgefallen Führerschein zweimal Prüfung Auto licence exam car
Lena is the only one I can talk to about feelings.: Gefühle reden anvertrauen Sorgen vertrauen Probleme confide trust emotions worries
Emil lost his first molar last week.: Backenzahn Zahn verloren ausgefallen Wackelzahn Milchzahn tooth teeth
Emil sneaks into my room and steals my sweets.: klaut Süßigkeiten Zimmer schleicht stehlen naschen candy takes thief chocolate
Grandpa is hard of hearing, so I have to speak slowly on the phone.: schwerhörig hören langsam sprechen Telefon Ohren taub deaf ears call
Grandma is learning to send voice messages.: Sprachnachrichten lernt schicken Handy WhatsApp Technik phone audio
Uncle Ralf invited me to Vancouver for next summer.: eingeladen Einladung Sommer Kanada Reise besuchen Canada visit trip invitation
Cousin Paula is expecting a baby girl in December.: schwanger Mädchen Dezember Cousine Kind Geburt Nachwuchs pregnant due birth
My online friend Sam is from Leeds and we have never met.: Internetfreund Freund England nie getroffen Internet Brieffreund UK pal
Sam is dyslexic and prefers voice chat.: Legasthenie Legastheniker Sprachchat lesen schreiben Rechtschreibung dyslexia reading spelling typing
Our group chat is called Die Kartoffeln.: Gruppenchat Gruppe heißt Name WhatsApp Freunde friends potatoes
Clara draws manga and posts it under the name inkfox.: zeichnet postet Künstlername Account Comics Instagram malen art username handle
Sophie's mother is our dentist.: Zahnärztin Zahnarzt Zähne Beruf Ärztin teeth job doctor
Noah got a drum kit for his birthday.: Schlagzeug Geburtstag Geschenk bekommen Instrument Drummer present gift drums
Amira speaks Arabic, French and German.: Sprachen spricht Arabisch Französisch Deutsch mehrsprachig languages multilingual
Ben's older brother can get us cheap concert tickets.: Konzertkarten günstig billig Karten Konzert besorgen großer discount gig
Hannah organises the climate demonstrations in town.: Klimademo Demo organisiert Klima Umwelt Protest Fridays Future activist environment
Yusuf is colour-blind.: farbenblind Farben sehen Rot-Grün-Schwäche Augen color colours eyes
Paul broke my ruler and never replaced it.: Lineal kaputt zerbrochen ersetzt Schulsachen damaged snapped owes
Die neuen Nachbarn haben Zwillinge im Babyalter.: new neighbours twins babies children next door Babys Kinder nebenan
Ich passe manchmal auf den fünfjährigen Theo von gegenüber auf.: babysit look after five-year-old child neighbour babysitten Kind aufpassen Nachbarskind
Matteo hat mir gezeigt, wie man Pizzateig macht.: showed pizza dough taught make recipe Teig beigebracht backen Rezept
Nils hat mir ein Regal aus Eiche gebaut.: built shelf oak wood furniture Holz Möbel Bücherregal geschreinert
Stefan nimmt mich im Herbst mit ins Stadion.: stadium autumn football match game take Fußball Spiel Fußballspiel
Mama ist in Polen aufgewachsen und flucht auf Polnisch.: mum grew Poland swears Polish language origin Herkunft Sprache schimpfen Land
Papa verträgt keine Achterbahnen.: dad roller coasters sick rides theme park Freizeitpark übel schlecht Fahrgeschäft
Emil will zu Weihnachten ein ferngesteuertes Auto.: Christmas remote control car wish present gift Geschenk Wunsch schenken Spielzeug
Lena hat ein Schwalben-Tattoo, von dem Oma nichts weiß.: swallow tattoo secret grandma bird Geheimnis tätowiert heimlich Vogel
Felix stottert ein bisschen, wenn er aufgeregt ist.: stutters stammer excited nervous speech sprechen nervös Sprachfehler
Sophie und Luca sind seit der Klassenfahrt zusammen.: couple together dating class trip relationship Paar Pärchen Beziehung verliebt
Baptiste besucht uns in der zweiten Maiwoche.: visits May second week exchange arrive Besuch Mai kommt Austausch
Marlene grüßt mich nicht mehr.: ignores greet hello talk anymore ignoriert reden Kontakt Funkstille
Oleksandr spielt richtig gut Tischtennis.: table tennis ping pong good sport Pingpong Sport Talent
Der Busfahrer der Linie 32 wartet immer auf mich.: bus driver line waits route nice Bus nett Haltestelle Buslinie
Jonas got a ferret and named it Nudel.: Frettchen Haustier Tier heißt Name pet animal called
Mia's birthday is two days before Halloween.: Geburtstag Oktober 29 geboren Datum October born date
Deniz taught me how to ride a wheelie.: beigebracht Hinterrad Fahrrad Trick fahren gezeigt bike stunt learn
Mum wants me to call when I am going to be late.: anrufen spät Bescheid sagen Verspätung melden Regel phone rule home
Dad supports Hansa Rostock even when they lose.: Fan Verein Fußball Mannschaft Lieblingsverein football club team soccer
Grandpa keeps bees behind his shed.: Bienen Imker Honig Schuppen Hobby Tiere beekeeper honey hives
Aunt Birgit is a terrible driver.: Autofahrerin fährt schlecht Auto Fahrstil car driving bad
Theo only falls asleep if I read The Gruffalo.: einschlafen vorlesen Grüffelo Buch Gutenachtgeschichte babysitten bedtime story book
Kevin was suspended for three days in November.: suspendiert Schulverweis Strafe ausgeschlossen Schule Tage punishment banned school
Hannah lent me her sleeping bag for the festival.: Schlafsack geliehen ausgeliehen zelten zurückgeben borrowed camping
Ich gehe in die 10a am Holbein-Gymnasium.: school class grade year attend Schule Klasse Jahrgang Stufe
Unsere Klassenlehrerin ist Frau Seidel.: class teacher form tutor homeroom name Klassenlehrer Lehrerin Klassenleitung
Mathe haben wir bei Herrn Krüger.: maths math teacher teaches Mathelehrer Lehrer Mathematik unterrichtet
In der letzten Matheschulaufgabe hatte ich eine Vier.: last maths test exam grade mark four Note Mathearbeit Klassenarbeit Klausur
Quadratische Gleichungen verstehe ich inzwischen, Sinus und Kosinus noch nicht.: quadratic equations sine cosine trigonometry maths understand Mathe Trigonometrie Thema schwer
Mathenachhilfe habe ich donnerstags um 16 Uhr bei Katharina.: maths tutoring tutor Thursday extra lessons Nachhilfe Mathe Nachhilfelehrerin
Mein Lieblingsfach ist Biologie.: favourite subject biology school like best Fach Bio Schule liebsten
Mein Bioreferat geht über das Gehirn von Kraken.: biology presentation octopus brain topic talk Referat Vortrag Thema Oktopus Tintenfisch
In Deutsch lesen wir gerade Der Besuch der alten Dame.: German reading book play Visit novel Lektüre Buch Drama Dürrenmatt
Gedichtanalysen fallen mir schwer.: poem analysis poetry hard difficult German Gedichte Lyrik Deutsch Interpretation Schwäche
Herr Albrecht zieht für jeden Kommafehler einen halben Punkt ab.: comma mistakes deducts points teacher strict punctuation Komma Abzug Lehrer streng Zeichensetzung
In Französisch stehe ich zwischen Vier und Fünf.: French grade mark failing four five Note Franz schlecht gefährdet
Den Subjonctif verwechsle ich ständig mit dem Konditional.: subjunctive conditional confuse mix French grammar Französisch Grammatik Fehler durcheinander
Madame Roux schreibt jeden Montag einen Vokabeltest.: vocabulary test Monday French teacher quiz Vokabeln Französisch Lehrerin abfragen
Latein habe ich nach der neunten Klasse abgewählt.: Latin dropped ninth grade subject language quit Fach Sprache aufgehört abgelegt
Die Physikprüfung über Impuls ist am 19. Januar.: physics exam momentum January test date Klausur Arbeit Termin Schulaufgabe
In Chemie ist mir ein Reagenzglas explodiert.: chemistry test tube exploded accident experiment lab Unfall Versuch Labor Explosion
In Geschichte nehmen wir die Weimarer Republik durch.: history Weimar Republic topic covering lesson Thema Unterricht Stoff behandeln
Für Erdkunde muss ich ein Plakat über den Monsun machen.: geography poster monsoon project assignment Geografie Geo Aufgabe Thema Poster
Mein Spind hat die Nummer 214 und steht neben dem Musiksaal.: locker number music room Schließfach Schrank Fach Schule
Die Klassenfahrt geht im Juni nach Berlin.: class trip June school excursion destination Schulfahrt Reise Ausflug Ziel
Für die Klassenfahrt müssen bis Ende Februar 280 Euro überwiesen sein.: class trip pay cost February transfer deadline money kostet bezahlen Geld Frist
Mein Praktikum mache ich in der Tierarztpraxis Dr. Vogel.: internship work experience vet practice placement Tierarzt Schülerpraktikum Betrieb arbeiten
Der Praktikumsbericht soll acht Seiten lang sein.: internship report pages length long Bericht Umfang Länge Praktikum
Ich sitze in der vorletzten Reihe neben Deniz.: sit seat row next classroom neighbour Sitzplatz Sitznachbar Banknachbar Platz
My English teacher is Mr Whitaker, who comes from Dublin.: Englischlehrer Lehrer Englisch Irland unterrichtet heißt Ireland Irish teaches
We are reading The Hate U Give in English.: lesen Englisch Lektüre Buch Roman Unterricht book novel class
I got a 1 on my English essay about social media.: Eins Englisch Aufsatz Note soziale Medien grade mark best
I keep mixing up present perfect and simple past.: verwechseln Zeitformen Zeiten Englisch Grammatik Vergangenheit tenses English grammar confuse
I study best with flashcards and rain sounds.: lernen Karteikarten Regengeräusche Lernmethode Methode üben learn revise method
I cannot concentrate for longer than 25 minutes at a time.: konzentrieren Konzentration Minuten lernen Pause Aufmerksamkeit focus attention span study
My mind goes blank in oral exams.: mündliche Prüfung Blackout Prüfungsangst Abfrage nervös vergessen speaking test nervous freeze
My average on the last report card was 2.4.: Schnitt Notendurchschnitt Zeugnis Noten Durchschnitt letztes grades marks GPA
My goal for this year is a 3 in maths.: Ziel Mathe Drei Note Schuljahr schaffen vorgenommen aim target grade
I want to take biology and English as advanced courses.: Leistungskurse Leistungskurs LK Bio Englisch Oberstufe wählen Fächer subjects choose
In computer science we are building a database for a library.: Informatik Datenbank Bibliothek Projekt programmieren Info IT project programming
I joined the robotics club, which meets on Wednesdays in room 108.: Robotik AG Roboter Mittwoch Raum Arbeitsgemeinschaft robots after-school
Our robot came fourth at the regional competition.: Roboter Vierter Platz Wettbewerb Regionalwettbewerb Platzierung contest place result
I got detention for throwing a snowball in the yard.: Nachsitzen Schneeball Schulhof Strafe geworfen Ärger punishment trouble punished
The canteen's only edible meal is Kaiserschmarrn.: Mensa Kantine Essen Gericht Mittagessen schmeckt cafeteria lunch food school
I need a new compass and a set square for geometry.: Zirkel Geodreieck Geometrie kaufen brauchen Schulsachen Mathe buy supplies maths
The art project is a self-portrait in linocut.: Kunst Projekt Selbstporträt Linolschnitt Bild Druck print picture
In PE we are doing gymnastics on the parallel bars.: Sport Sportunterricht Turnen Barren Geräteturnen gym sports lesson
I ran the 100 metres in 13.1 seconds on sports day.: Sprint Meter Sekunden Sportfest gelaufen Zeit schnell fast time race
I take ethics instead of religious education.: Ethik Religion Reli Fach statt Unterricht subject RE
In politics I have to argue for voting at sixteen in a debate.: Politik Debatte Wahlalter wählen sechzehn argumentieren Sozialkunde election age discussion
The headmaster, Dr. Lindner, retires in July.: Schulleiter Direktor Rektor Rente Ruhestand Juli principal head pension
I am a mentor for the new fifth graders.: Pate Tutor Fünftklässler betreuen Schüler helfen younger pupils buddy
I write film reviews for the school newspaper.: Schülerzeitung Filmkritiken schreiben Artikel Rezension Zeitung movie critic articles paper
The bus ride to school takes 22 minutes.: Busfahrt Schulweg Schule dauert Minuten Fahrzeit lange commute journey long
Mittwochs habe ich erst zur zweiten Stunde.: Wednesday second period start later school lesson Schulbeginn später ausschlafen anfangen
Dienstags habe ich Nachmittagsunterricht bis halb fünf.: Tuesday afternoon classes finish school ends long Schulschluss Unterricht lang Schule
Das Schwimmzeug brauche ich nur in geraden Wochen.: swimming kit gear even weeks trunks Badehose Schwimmen Schwimmunterricht Badesachen einpacken
Der Elternsprechtag ist am 27. November.: parents evening teacher conference date meeting Elternabend Termin Lehrer Gespräch
Die Zwischenzeugnisse gibt es am Freitag vor Fasching.: midterm report cards Friday carnival grades Zeugnis Halbjahreszeugnis Noten Halbjahr
Beim Schulfest betreue ich den Waffelstand.: school festival fair waffle stall stand Waffeln Fest verkaufen Aufgabe
In der Theater-AG kümmere ich mich um die Beleuchtung.: drama club theatre lighting lights stage tech Licht Technik Bühne Aufgabe
Mein Atlas hat einen Wasserschaden und ich muss ihn ersetzen.: water damage replace book wet ruined Buch nass kaputt Schulbuch Erdkunde
Frau Nguyen erklärt Physik mit Experimenten statt mit Formeln.: physics teacher experiments formulas explains Physiklehrerin Lehrerin Versuche Unterricht
In Wirtschaft machen wir beim Planspiel Börse mit.: economics stock market game simulation shares Aktien Spiel Projekt investieren
Für Musik muss ich den Quintenzirkel auswendig lernen.: music circle fifths memorise learn heart Tonarten Musiktheorie Hausaufgabe
Ich habe einmal bei Jonas abgeschrieben und bin erwischt worden.: copied cheating caught cheat homework test gespickt schummeln ertappt Ärger
Hausaufgaben mache ich am liebsten direkt nach dem Mittagessen.: homework after lunch prefer routine time Hausis nachmittags erledigen Zeit
Die Schulpsychologin hat montags in der großen Pause Sprechstunde.: school psychologist counsellor Monday break office hours Beratung Hilfe reden Sorgen
Der Abschlussball vom Tanzkurs ist in der Stadthalle.: prom ball dance class town hall venue tanzen Tanzschule Ort Feier
Beim Känguru-Wettbewerb habe ich ein T-Shirt gewonnen.: Kangaroo maths competition won prize contest Mathe Preis Mathewettbewerb Gewinn
Ich habe in diesem Halbjahr schon sechs Fehltage.: absent days missed term absences sick gefehlt krank Fehlzeiten Schule
Meine Handschrift kann Herr Albrecht kaum lesen.: handwriting illegible read messy teacher Schrift Sauklaue unleserlich Lehrer
Redoxreaktionen habe ich erst durch ein Video kapiert.: redox reactions understood chemistry YouTube Chemie verstanden Oxidation gelernt
Das Gruppenprojekt über Windkraft mache ich mit Amira und Ben.: group project wind power energy partners team Gruppenarbeit Windenergie Partner Gruppe
Am Wandertag waren wir in der Partnachklamm.: hiking day gorge school trip excursion Ausflug wandern Schlucht Schulausflug
Die Turnhalle wird bis Ostern renoviert.: gym sports hall renovated Easter closed Sporthalle Umbau gesperrt Baustelle
Unser Klassenzimmer ist Raum 305.: classroom room number Klassenraum Zimmer Nummer Raumnummer
Handys werden bei uns bis Schulschluss einkassiert.: phones confiscated school rule ban taken Handyverbot weggenommen Regel Schule Smartphone
Mein Grundschullehrer hieß Herr Sommer.: primary elementary school teacher name former Grundschule Lehrer früher Name
I have to memorise a monologue from Macbeth.: auswendig lernen Monolog Shakespeare Englisch aufsagen Text heart recite speech
My history presentation is about the Berlin airlift.: Geschichte Referat Luftbrücke Vortrag Thema Präsentation talk topic
I interviewed Grandpa about the GDR for a school project.: Interview befragt DDR Schulprojekt Zeitzeuge Geschichte Ostdeutschland East Germany history
We dissected a pig's eye in biology and I did not faint.: seziert Schweineauge Auge Bio ohnmächtig Schwein präpariert dissection cut
I always forget the units in physics answers.: Einheiten vergessen Physik Fehler Aufgaben Punktabzug mistake error
Mr Krüger lets us bring one handwritten cheat sheet.: Spickzettel handgeschrieben erlaubt Zettel Klausur Hilfsmittel notes allowed exam test
My chemistry folder is yellow and my history folder is red.: Ordner Hefter Mappe Chemie gelb Geschichte rot Farbe colour binder
The school tablet has to be returned before the summer holidays.: Schultablet iPad zurückgeben abgeben Sommerferien Leihgerät give back device
I signed up for the DELF B1 exam in March.: angemeldet Französisch Prüfung März Zertifikat Sprachdiplom French certificate language
I am thinking of starting Spanish in year eleven.: Spanisch elfte Klasse anfangen Sprache Fremdsprache wählen language new subject
The careers adviser suggested that I look at lab work.: Berufsberater Berufsberatung Labor empfohlen Beruf Vorschlag job counsellor laboratory recommended
I am responsible for the class register this term.: Klassenbuch zuständig Dienst Aufgabe Halbjahr Amt duty job
Our class fund has 173 euros from the cake sale.: Klassenkasse Kuchenverkauf Geld Kasse eingenommen money raised bake
The photocopier card costs five euros at the office.: Kopierkarte Kopierer kostet Sekretariat kopieren drucken copy print price
I learn vocabulary on the bus in the morning.: Vokabeln lernen morgens Schulweg üben Wörter vocab words study
Probability trees are the one maths topic that I enjoy.: Wahrscheinlichkeit Baumdiagramme Mathe Thema Spaß Stochastik mögen like fun favourite
I missed the lesson on mitosis and need Sophie's notes.: Mitose verpasst Mitschrift Notizen Bio Zellteilung gefehlt nachholen biology absent catch
The caretaker found my pencil case in the gym.: Hausmeister Federmäppchen Mäppchen Turnhalle gefunden verloren Stifte janitor lost
Our class won the volleyball tournament against the teachers.: Volleyballturnier Turnier gewonnen Lehrer Klasse Sieg besiegt beat match
I was elected deputy class representative by one vote.: stellvertretender Klassensprecher gewählt Stimme Wahl Vertreter Amt election vice
Für Jugend forscht untersuche ich Mikroplastik im Lech.: science fair microplastics river research project Forschung Projekt Plastik Wettbewerb Fluss
Die Erörterung schreibe ich über Schuluniformen.: argumentative essay school uniforms topic German Aufsatz Thema Deutsch Argumentation
In Ethik diskutieren wir über Tierversuche.: ethics discuss animal testing experiments topic Thema Diskussion Tiere Unterricht
Beim Vorlesewettbewerb in der Sechsten wurde ich Zweiter.: reading aloud competition sixth grade second place vorlesen Platz Wettbewerb lesen
Das Mensaessen muss man bis acht Uhr vorbestellen.: canteen lunch pre-order order eight cafeteria deadline Mittagessen bestellen Kantine Frist
Der Schulfotograf kommt am 9. Oktober.: school photographer photo picture day October Klassenfoto Fotos Fototermin Bilder
Ich bin beim Schulsanitätsdienst und habe freitags Bereitschaft.: school medic first aid Friday duty paramedic Sani Sanitäter Erste Hilfe Dienst
Die Referendarin in Geschichte heißt Frau Kowalski.: trainee student teacher history name Lehrerin Geschichtslehrerin neu Name
Im Skilager hatte ich ein Zimmer mit Paul und Noah.: ski camp trip room shared roommates Skifreizeit Skifahren geteilt Zimmergenossen
Bei Gruppenarbeiten bleibt die Präsentation immer an mir hängen.: group work presentation stuck presenting always vortragen Team Referat präsentieren
Vor Klausuren habe ich oft Bauchweh.: exams stomach ache nervous tests anxiety Prüfungsangst Bauchschmerzen Arbeiten aufgeregt
Für eine Eins im Zeugnis gibt Opa mir zehn Euro.: report card top grade grandpa money reward Belohnung Geld Noten Zeugnisgeld
Die Formelsammlung habe ich gebraucht von Lena übernommen.: formula book second-hand used handed maths Formeln Buch Tafelwerk geerbt
Im Kunstunterricht habe ich eine Eule aus Ton modelliert.: art class owl clay sculpted pottery getöpfert Figur Skulptur Kunst
Der Feueralarm ging los, weil jemand Deo versprüht hat.: fire alarm deodorant sprayed school evacuation Alarm Rauchmelder Fehlalarm Schule
My locker key hangs on a lanyard with a shark on it.: Spind Schlüssel Schlüsselband Hai Schließfach Anhänger keychain strap
We visited the Dachau memorial with our history class.: Gedenkstätte KZ besucht Geschichte Exkursion Ausflug concentration camp trip excursion
The maths textbook is Lambacher Schweizer 10.: Mathebuch Schulbuch Buch Mathe Lehrbuch heißt book math
I type about 70 words a minute.: tippen Wörter Minute Tastatur schnell Tippgeschwindigkeit typing speed keyboard fast
I asked to move away from the window because I get distracted.: Fenster umsetzen abgelenkt Sitzplatz Platz wechseln Konzentration seat focus classroom
The yearbook deadline for our class page is 30 April.: Jahrbuch Abgabe Frist Klassenseite Abgabetermin Seite due submit
I owe the school library a late fee for a book on volcanoes.: Schulbibliothek Mahngebühr Gebühr Buch Vulkane Bücherei überfällig schulden fine overdue
Our geography teacher once cycled to Istanbul.: Erdkundelehrer Lehrer Erdkunde Fahrrad geradelt Radtour Türkei bike trip Turkey
I have a free period on Friday after the break.: Freistunde Freitag Pause frei Stundenplan Hohlstunde gap timetable lesson
The sponsored run raised money for a school in Tanzania.: Spendenlauf Sponsorenlauf Geld Schule Tansania Spenden Afrika charity fundraiser donation
Die Bundesjugendspiele sind dieses Jahr wegen Hitze ausgefallen.: sports day cancelled heat athletics hot Sportfest abgesagt heiß Leichtathletik
Im Schulgarten bin ich fürs Gießen der Kürbisse zuständig.: school garden watering pumpkins responsible plants Garten Pflanzen Aufgabe Gemüse
My fountain pen leaks, so I write tests with a rollerball.: Füller läuft kleckst Tintenroller Stift schreiben Tinte Arbeiten ink exams
I represented Chile at the Model United Nations.: vertreten Land UN Vereinte Nationen Planspiel Delegierter MUN country delegate
The bike racks behind the school are always full by half past seven.: Fahrradständer voll Schule halb acht abstellen Fahrrad parken bicycle parking
Ich spiele Handball beim TSV Haunstetten.: play club team sport Verein Mannschaft Sport Sportart
Im Handball stehe ich auf Rechtsaußen.: position right wing winger play Position Flügel spielen Mannschaft
Handballtraining ist montags und mittwochs um 18 Uhr.: practice training Monday Wednesday time sport trainieren Uhrzeit Termin
Meine Trikotnummer ist die 11.: jersey shirt number kit Trikot Rückennummer Nummer Handball
Unser Trainer heißt Marco und lässt uns für jedes Zuspätkommen Runden laufen.: coach late laps run punishment name Strafe spät Training Strafrunden
Gegen Friedberg habe ich sieben Tore geworfen, mein Rekord.: goals scored record seven match best most Treffer Spiel Handball meisten
Ich spiele seit drei Jahren E-Gitarre.: play electric guitar years instrument music Instrument Musik lange
Meine Gitarre ist eine schwarze Yamaha Pacifica.: guitar black model brand instrument Modell Marke Farbe Instrument
Gitarrenunterricht habe ich freitags bei Herrn Baumann.: guitar lessons Friday teacher music Gitarrenlehrer Gitarrenstunde Lehrer Musikschule
Ich übe gerade das Solo von Hotel California.: practising learning song guitar piece Eagles Lied Stück Gitarre lernen
Unsere Band heißt Kabelsalat.: name called group music Name Bandname Gruppe Musik
Wir proben in der Garage von Noahs Eltern.: rehearse practice band rehearsal place Proberaum Bandprobe üben Probe
Unser erster Auftritt ist am 6. Februar im Jugendzentrum.: first gig performance February youth centre concert show Konzert Band Bühne spielen
Meine Lieblingsband ist Kraftklub.: favourite band music artist listen group Musik hören Gruppe liebsten
Mein erstes Konzert war AnnenMayKantereit in München.: first concert Munich live gig saw Band Musik gesehen Auftritt
Schlager kann ich nicht ausstehen.: hate music genre dislike stand pop Musik hassen Musikrichtung nervt
In Minecraft baue ich den Kölner Dom nach.: building Cologne cathedral project game church Bauprojekt Kirche Spiel zocken
Unser Minecraft-Server kostet vier Euro im Monat.: costs month price pay hosting Preis zahlen monatlich Kosten
Bei Rocket League bin ich Diamant 2.: rank diamond level game ranked Rang Spiel zocken Liga
Mein Gamertag ist KrakenTim.: username nickname gaming handle online name Spielername Nutzername Name Account
Elden Ring habe ich nach 90 Stunden durchgespielt.: finished beat hours game completed playtime Spiel geschafft Spielzeit zocken
Der linke Stick von meinem Controller driftet.: left joystick drift gamepad broken console kaputt Konsole defekt Problem
Ich sammle Pokémon-Karten, die wertvollste ist ein Glurak.: collect cards valuable Charizard rare collection Sammlung teuerste selten Sammelkarten
Beim Schach eröffne ich am liebsten mit dem Londoner System.: chess opening London favourite white Eröffnung Schacheröffnung Zug Weiß
Meine Blitz-Wertung liegt bei 1240.: chess rating Elo rank score Schach Punkte Spielstärke Rating
My favourite film is Interstellar.: Lieblingsfilm Kino bester liebsten schauen movie best cinema
I have watched Avatar The Last Airbender four times.: Serie geschaut gesehen viermal Herr Elemente Lieblingsserie series show rewatch cartoon
I am on episode 412 of One Piece.: Folge Anime Serie schauen Stand weit series show watching
Horror films give me nightmares, so I avoid them.: Horrorfilme Albträume gruselig Angst Filme meiden scary movies genre
My favourite book is The Martian.: Lieblingsbuch Buch Marsianer Roman lesen novel read best
I gave up on Dune after a hundred pages.: abgebrochen aufgegeben Buch Seiten Wüstenplanet lesen book quit finish reading
I am writing a fantasy story about a blind cartographer.: schreiben Geschichte Kartograf Roman Buch Autor novel book mapmaker author
In Dungeons and Dragons I play a halfling rogue called Pip.: DnD Charakter Figur Halbling Schurke Rollenspiel character class roleplay
Our role-playing group meets every other Sunday at Paul's.: Rollenspiel Gruppe Sonntag treffen Runde DnD Pen Paper session tabletop
I paint Warhammer miniatures, mostly orks.: bemalen Figuren Miniaturen anmalen Armee Tabletop figures models army
I am teaching myself Python by writing a Discord bot.: programmieren Programmiersprache beibringen lernen coden Projekt coding programming language learn
I built a weather station with a Raspberry Pi.: Wetterstation gebaut basteln Projekt Elektronik Sensor electronics project DIY
I want to upgrade my graphics card to an RTX 4060.: Grafikkarte aufrüsten PC Computer kaufen Rechner GPU hardware buy
I take photos of abandoned buildings with Dad's old Nikon.: fotografieren Fotos verlassene Gebäude Kamera Lost Places photography camera ruins
My YouTube channel has 143 subscribers.: Kanal Abonnenten Abos Follower Videos followers subs
I edit videos with DaVinci Resolve.: schneiden Schnittprogramm Videoschnitt Programm bearbeiten Software editing program cut
I landed my first kickflip in August.: Skateboard Trick geschafft gestanden skaten erster skateboarding skate
The skate park by the river closes at dusk.: Skatepark Fluss schließt Dämmerung Öffnungszeiten skaten dunkel open hours dark
I go bouldering sometimes, but only on low walls.: bouldern klettern Wände niedrig Kletterhalle Sport climbing climb gym
My best time for five kilometres is 24 minutes.: Bestzeit Kilometer laufen joggen Minuten Rekord 5k running record run
I support FC Augsburg and have a signed scarf.: Fan Fußball Verein Schal signiert Lieblingsverein Autogramm football club team soccer
I follow Formula 1 and root for Lando Norris.: Formel Fahrer Rennen Motorsport Lieblingsfahrer Fan F1 driver racing favourite
I listen to true crime podcasts while tidying up.: hören aufräumen Verbrechen Krimi putzen Kriminalfälle cleaning murder audio
I can juggle three balls but not four.: jonglieren Bälle drei Kunststück Trick Zirkus skill circus
I have a 200-day streak learning Japanese.: Japanisch lernen Sprache Tage Serie Duolingo language app row
Mit Opa gehe ich in den Ferien Hechte angeln.: grandpa fishing pike holidays fish Fische fischen Angler See
Ich habe ein 60-Liter-Aquarium mit Garnelen.: fish tank shrimp litre pets Becken Haustiere Fische Tiere
Auf dem Balkon ziehe ich Chilis.: balcony grow chillies plants peppers gardening Pflanzen anbauen züchten scharf
Durch mein Teleskop habe ich die Saturnringe gesehen.: telescope Saturn rings planet astronomy stars Sterne Astronomie Weltall Fernrohr
Ich backe sonntags manchmal Zimtschnecken.: bake cinnamon rolls buns Sunday pastry Gebäck backen Kuchen süß
Bei Catan gewinne ich fast immer gegen die Familie.: win family board game Settlers Brettspiel Siedler Spieleabend Gesellschaftsspiel
Monopoly ist bei uns verboten, seit Emil das Brett umgeworfen hat.: banned board game flipped forbidden family Brettspiel Spiel Wutanfall Verbot
Ich habe ein Puzzle mit 2000 Teilen angefangen.: jigsaw pieces started puzzeln Teile begonnen
Im Tierheim führe ich einmal im Monat Hunde aus.: animal shelter walk dogs volunteer monthly Gassi ehrenamtlich Tiere helfen
Ich war fünf Jahre bei den Pfadfindern.: scouts years member youth group Pfadi Jugendgruppe Mitglied früher
Mit Judo habe ich beim orangen Gurt aufgehört.: quit orange belt martial arts stopped Kampfsport Gürtel früher Sport
Snowboarden finde ich besser als Skifahren.: snowboarding skiing prefer winter sport snow Wintersport lieber Schnee Piste
Meine längste Radtour ging 85 Kilometer zum Ammersee.: longest bike ride tour cycling distance lake Fahrrad Fahrradtour Strecke weiteste
Der höchste Berg, auf dem ich war, ist der Säuling.: highest mountain climbed summit peak hike Gipfel wandern bestiegen Alpen
Ich kann drei Kartentricks.: card tricks magic three zaubern Zaubertricks Magie Karten
Beim Geocaching habe ich 58 Verstecke gefunden.: caches found treasure hunt GPS Schatzsuche Caches Funde
Ich zeichne Comics über eine depressive Taube.: draw depressed pigeon cartoon character bird malen Figur Vogel Zeichnung
Im Freibad traue ich mich nur aufs Einmeterbrett.: outdoor pool diving board jump dare Sprungbrett springen Schwimmbad Sprungturm
Ich bastle Beats mit FL Studio.: make music produce software program Musik produzieren Programm Software
Zum Einschlafen höre ich Die drei Fragezeichen.: fall asleep listen audio drama bedtime Three Investigators Hörspiel Hörbuch abends schlafen
Ich möchte im Sommer aufs Southside-Festival.: summer music want go concert Musikfestival Konzert Open Air Plan
Für die Gitarre brauche ich neue Saiten in Stärke 10.: guitar strings gauge new buy kaufen Gitarrensaiten Dicke Zubehör
Meine Hallenschuhe sind mir zu klein geworden.: indoor shoes trainers small outgrown sneakers Sportschuhe Turnschuhe Schuhe passen neue
Das Trainingslager ist über Pfingsten am Bodensee.: training camp Whitsun Pentecost Lake Constance Camp Handball Mannschaft Fahrt
Ich mache gerade den Schiedsrichterschein.: referee licence course umpire qualification Schiri Lizenz pfeifen Ausbildung
I sprained my thumb blocking a shot in September.: Daumen verstaucht Verletzung verletzt Wurf geblockt Finger injury hurt hand
Our handball team is third in the district league.: Mannschaft Dritter Tabelle Bezirksliga Platz Liga table position standings
I always put on my left sock first before a match.: linke Socke zuerst Spiel Ritual Aberglaube Glück superstition game luck
The club fee is 96 euros a year.: Vereinsbeitrag Beitrag Mitgliedsbeitrag Verein kostet Jahr membership cost pay
I wrote a song called Nachtbus but have not shown it to anyone.: Lied geschrieben eigenes komponiert geheim niemand gezeigt own composed secret
Barre chords still make my hand cramp.: Barré Akkorde Griffe Krampf Gitarre weh schwer guitar pain difficult
My amplifier is a Boss Katana 50.: Verstärker Gitarre Gitarrenverstärker Modell Box amp guitar gear
Clara designed the logo for our band.: entworfen gestaltet gezeichnet Bandlogo Design artwork drew created
I get stage fright and my legs shake.: Lampenfieber Bühne Beine zittern Auftritt nervös aufgeregt nervous performing gig
My most played song last year was Mr. Brightside.: meistgehört Lied Lieblingslied gehört Spotify Wrapped Musik top track listened
In Mario Kart I always pick Yoshi.: Figur Charakter Fahrer nehmen wählen spielen character driver main choose
I quit Fortnite because it made me angry.: aufgehört wütend Spiel zocken aggressiv gelöscht stopped game rage
My Stardew Valley farm grows nothing but blueberries.: Bauernhof Blaubeeren Heidelbeeren anbauen Spiel pflanzen crop game plant
I am waiting for a sale to buy Hollow Knight.: Angebot Rabatt kaufen warten Spiel Wunschliste discount game wishlist Steam
I solder my own mechanical keyboards.: löten Tastaturen mechanische bauen basteln selbst build DIY custom
I fold origami cranes when I am bored.: falten Kraniche Langeweile langweilig Papier basteln paper boredom craft
I have a shoebox of fossils from the Altmühl valley.: Fossilien Schuhkarton Altmühltal Versteinerungen Sammlung sammeln Steine collection collect rocks
I went to Gamescom with Felix and queued for three hours.: Messe Spielemesse angestanden Schlange Köln warten convention fair line waited
We escaped the pharaoh escape room with two minutes left.: Pharao entkommen Rätsel geschafft Minuten Ägypten puzzle Egypt game
I do the Wordle every morning and start with CRANE.: Worträtsel morgens Startwort Rätsel Wort täglich word puzzle daily guess
I tried surfing once and swallowed half the Atlantic.: surfen Wellenreiten Atlantik Meer ausprobiert Wellen waves ocean sea
My favourite superhero is Miles Morales.: Lieblingssuperheld Superheld Held Spider-Man Marvel Comic hero character
I buy most of my hoodies at flea markets.: Pullis Flohmarkt kaufen Klamotten Kleidung gebraucht clothes second-hand thrift shopping
I am restoring a broken Game Boy from 1990.: reparieren restaurieren kaputt Konsole alt Gameboy retro repair fix console Nintendo
I would love to learn to play the piano.: Klavier lernen spielen Instrument Wunsch Traum keyboard wish music
Beim Bowling war mein bestes Ergebnis 148.: best score result record points Punkte Rekord kegeln Highscore
Meine Drohne hängt seit März in einer Kastanie.: drone stuck tree chestnut crashed lost Baum abgestürzt verloren Quadrocopter
Ich schaue gern Dokus über die Tiefsee.: watch documentaries deep sea ocean TV Dokumentation Meer Ozean Fernsehen
Mein Lieblingsmanga ist Fullmetal Alchemist.: favourite manga comic anime read lesen Comic liebsten Reihe
Bei Harry Potter wäre ich in Ravenclaw.: Hogwarts house sorting hat Haus Hut Zauberer
Mit Papa baue ich an einer Modelleisenbahn in Spur N.: dad model railway train gauge build Eisenbahn Modellbahn Züge basteln Hobby
Ich habe beim Poetry Slam zugeschaut und will selbst mal mitmachen.: watched take part poems perform stage Gedichte auftreten Bühne Texte
Im Fitnessstudio darf ich erst mit 16 trainieren.: gym allowed age workout weights Muckibude Krafttraining Alter erlaubt pumpen
Kanufahren auf der Wertach war das Beste an den Ferien.: canoeing holidays best river kayak highlight paddeln Boot Fluss Kanu
Ich habe ein Vogelhaus mit Kamera gebaut.: birdhouse camera built birds nest box Vögel Nistkasten basteln Projekt
Dart spiele ich mit 22-Gramm-Pfeilen.: darts gram weight arrows heavy Gewicht schwer Dartpfeile werfen
Am Kicker bin ich hinten stärker als vorne.: table football foosball defence position goalie Tischfußball Tischkicker Abwehr Verteidigung
Beim Karaoke singe ich immer Westerland.: sing song always Ärzte Lied singen Song Party
Ich habe eine Slackline, komme aber nur vier Schritte weit.: steps balance line far balancieren Gleichgewicht Seil
Mein Graffiti an der legalen Wand wurde nach zwei Tagen übermalt.: legal wall painted over spray street art sprayen gesprüht Bild Kunst
I made a stop-motion film with clay snails.: Trickfilm Knete Schnecken gedreht Animation Knetfiguren movie claymation video
My fantasy football team is called Real Sofa.: Fußballmanager Mannschaft heißt Teamname Kickbase Fußball soccer name manager
I brew my own ginger lemonade.: Ingwerlimonade Ingwer Limo selbst brauen Getränk homemade drink soda
I know the first forty digits of pi.: Nachkommastellen Stellen auswendig Kreiszahl vierzig Zahl memorised decimal number
I keep a list of every roller coaster that I have ridden.: Liste Achterbahnen gefahren Freizeitpark sammeln theme park rides
My go-kart lap record is 41 seconds.: Kart Rundenzeit Rekord Bestzeit Sekunden Kartbahn karting racing fastest
I carved a wooden spoon at summer camp.: Löffel geschnitzt Holz Ferienlager Sommercamp schnitzen whittle woodwork made
I stay up for the Super Bowl every year.: wach bleiben aufbleiben Football NFL Nacht Finale schauen American night watch
I can name the flag of every country in Africa.: Flaggen Fahnen Länder Afrika kennen auswendig Erdkunde geography know
I am learning to moonwalk from tutorials.: tanzen Tanzschritt lernen Michael Jackson Videos üben dance move
