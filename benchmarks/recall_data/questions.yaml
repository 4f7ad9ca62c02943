# Model-labelled, and written before the ranking was. Each question gives words found only in the memory that answers it.
plain:
  Wogegen bin ich allergisch?: Haselnüsse
  Wie viel Taschengeld kriege ich?: 35 Euro Taschengeld
  Wo ist der Ersatzschlüssel?: Ersatzschlüssel
  Was wünscht sich Lena?: Sofortbildkamera
  Wann ist die Prüfung in Physik?: Physikprüfung
  Wann hab ich Nachhilfe?: Mathenachhilfe
  Worüber geht mein Referat in Bio?: Bioreferat
  Wie heißt unsere Band?: Kabelsalat
  Wann ist Training?: Handballtraining ist
  Was kostet die Klassenfahrt?: 280 Euro
  Welche Nummer hat mein Spind?: Nummer 214
  Wann heiratet Paula?: heiratet im Juli
  Was habe ich Emil versprochen?: in den Zoo
  When does my passport expire?: passport
  How much does Jonas owe me?: owes me 15
  Who did I lend Zelda to?: Zelda
  What instrument does Mia play?: cello
  Where does the robotics club meet?: room 108
  What was my report card average?: average on
  What's my favourite film?: Interstellar
  Which One Piece episode am I on?: episode 412
  Why did I fight with Luca?: ugly photo
  What tablet does Bruno need?: thyroid
  How many subscribers do I have?: 143 subscribers
  When is mum's birthday?: 21 January
typo:
  wie heisst meine kieferortopädin: Brandl
  welche schugröße hab ich: Schuhgröße
  wann ist der elternsprechtga: Elternsprechtag
  wo mach ich mein praktkum: Tierarztpraxis
  was is mein lieblingsesen: Lasagne
  wann haben meine eltern hochzeistag: Hochzeitstag
  wie steh ich in franzoesich: zwischen Vier und Fünf
  meine trikonummer?: Trikotnummer
  wann ist unser erster auftrit: erster Auftritt
  was ist in meinem aquarim: Garnelen
  wan klingelt mein weker: Wecker
  wer ist klasensprecherin: Klassensprecherin
  was fuer eine gittare hab ich: Pacifica
  whats my midle name: Valentin
  who is my exchnage partner: Bourges
  why did i get detenton: snowball
  wich amplifer do i have: Katana
  when do i get migranes: migraines
  whats my histroy presentaton about: airlift
  what is jonas ferrit called: Nudel
  how much is in my savigns acount: Sparkasse
  my favorit superheor: Miles Morales
  when is the yearbok dedline: yearbook
  what did the physiotherapsit say: calves
  which grafics card did i want: RTX
paraphrase:
  Welches Gemüse mag ich gar nicht?: Rosenkohl
  Was ist der Beruf meiner Mutter?: Hebamme
  Wofür lege ich Geld zurück?: gebrauchten Roller
  Wann muss ich abends daheim sein?: 21 Uhr zu Hause
  Aus welcher Stadt stamme ich?: in Rostock geboren
  Welches Antibiotikum darf ich nicht nehmen?: Penicillin
  Wo lebt meine Großmutter?: Wismar
  Wer unterrichtet uns in Mathematik?: bei Herrn Krüger
  Welches Buch ist gerade Lektüre im Deutschunterricht?: alten Dame
  Auf welcher Position spiele ich?: Rechtsaußen
  Wo haben wir im Sommer Urlaub gemacht?: Korsika
  Welchen Kampfsport habe ich früher gemacht?: Judo
  Was mache ich, wenn es mir schlecht geht?: am Lech spazieren
  Which girl am I in love with?: crush on Mia
  Which insects scare me?: wasps
  What's my weekend job?: deliver newspapers
  Who bullies me?: making fun
  What is my nickname?: Timbo
  What car does my family have?: Skoda
  Can Jonas drink milk?: lactose
  What breed is our pet dog?: beagle
  How long is my commute?: 22 minutes
  What is my D&D character?: halfling
  Which programming language am I learning?: teaching myself Python
  What present do I want for the holidays?: noise-cancelling
other language:
  What is my father's job?: Lokführer
  What does my sister study?: Leipzig
  Which arm did I break?: linken Arm
  What do I usually eat for breakfast?: Haferflocken
  What is my favourite subject?: Lieblingsfach
  Who taught me chess?: Schach beigebracht
  Where is the class trip going?: im Juni nach Berlin
  What am I building in Minecraft?: Kölner Dom
  How tall am I?: 1,76
  Which day do I take out the rubbish?: Müll rauszubringen
  What did I see through my telescope?: Saturnringe
  Which flowers does mum like best?: Pfingstrosen
  Was ist meine Lieblingsfarbe?: dark green
  Wer ist mein bester Freund?: best friend since
  Wie heißt unsere Katze?: Minka
  Wo habe ich meine Regenjacke verloren?: rain jacket
  Wohin zieht Felix um?: Hamburg
  Woher kommt mein Englischlehrer?: Dublin
  Welches Buch mag ich am liebsten?: The Martian
  Wie schnell laufe ich fünf Kilometer?: 24 minutes
  Woher habe ich die Narbe am Kinn?: scar on my chin
  Was will Amira mal werden?: become a pilot
  Welche Eissorte mag ich?: Pistachio
  Wo bewahre ich mein Tagebuch auf?: diary
  Wie hoch ist der Vereinsbeitrag?: 96 euros
