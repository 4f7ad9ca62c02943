# The words around a mark, in German and English. Case and umlauts do not matter.

# By the group in which a kind counts: its name on a card, and how he types it. Short tests count with the oral marks,
# as "kleine Leistungsnachweise" and "sonstige Mitarbeit" do. A button on the receipt moves one.
written:
  "": schriftlich* schriftl schrift schr written
  Schulaufgabe: schulaufgabe* schulaufg schulaufi sa schua
  Klassenarbeit: klassenarbeit* arbeit ka schularbeit
  Klausur: klausur* kursarbeit
  Prüfung: prüfung*
  Aufsatz: aufsatz
  Diktat: diktat
  exam: exam exams paper assessment
  mock: mock mocks
  essay: essay coursework
oral:
  "": mündlich* mündl münd mdl oral* spoken speaking sonstige*
  Ex: ex exe exen stegreif* extemporale
  Kurzarbeit: kurzarbeit kurztest hü lzk leistungskontrolle
  Vokabeltest: vokabeltest voktest vokabeln vokabel
  Abfrage: abfrage ausfrage abgefragt ausgefragt
  Referat: referat präsentation präsi vortrag gfs
  Mitarbeit: mitarbeit somi epo epochalnote unterrichtsbeitrag
  quiz: quiz vocab
  presentation: presentation talk
  participation: participation classwork homework
test: test tests  # a short one in a German school, and a big one in an English one

weights:
  "2": doppelt* zweifach double doubled twice
  "3": dreifach triple
  "1/2": halb half
  "1": einfach single once

need: brauch* bräucht* benötig* muss müsst* ziel schaff* reicht erreich* need* goal target aim* reach möglich machbar possible
ask: was wie wo welche* wieviel* kann geht what whats how hows which where can
delete: lösch* entfern* streich* weg rausnehmen rückgängig delete* del remove* erase rid undo
change: änder* korrigier* bearbeit* falsch doch vertippt change edit correct fix wrong actually typo
instead: statt anstatt instead
weigh: gewicht* zählt zählen verhältnis weight* count counts ratio worth
chart: diagramm grafik graph verlauf kurve chart plot
all: alle alles allen all every everything
# With one of these, a mark may be one that he has not got, or one that he wants taken out.
unsure: raus nicht nich ned net kein* wenn falls wäre vielleicht vllt ob hoff* will möchte not didnt dont if maybe would hope want

fillers: >-
  ich hab habe hatte ne nen n eine einen ein in im der die das dem den bei beim für fürn auf zu von vom am an aus und
  mit mein meine meinem meiner note noten bekommen gekriegt geschrieben kassiert zurück neue neu trag eintragen bitte
  noch mal ma rausbekommen rausgekriegt übersicht hilfe help overview back steh stehe ist is war sind schnitt
  durchschnitt stand zeig fächer fach letzte letzten letzter nächste nächsten nächster schreiben um kommen glatte glatt
  damit es lk gk leider ugh lol omg rip uff
  i ive im got get have had a an the my on for to of at and with grade grades mark marks add new please pls
  do doing average avg show subject subjects last next was scored it

# For finding a mark in any text. Beside a subject, a kind or one of these, a number is one.
about_marks: >-
  *note *noten *schnitt zeugnis* sitzen* versetz* durchgefallen bekommen gekriegt kassiert nachhilfe
  grade grades mark marks average report scored fail* resit* retake*
articles: ne nen eine einer ner a an
# A number after the first or before the second counts something else.
counts_after: >-
  klasse jahrgang* seite s kapitel nr nummer aufgabe teil band lektion raum linie gleis um am ab bis vitamin
  year class page p chapter unit lesson part room line platform at from until
counts_before: uhr h stunde* klasse min* tag* woche* mal am pm th st nd rd hour* day* week*
