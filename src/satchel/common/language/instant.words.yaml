# These may stand in any everyday question. None of them may narrow it, negate it or add a second one.
chatter: >-
  hi hey hallo moin servus yo jo ey eh äh ähm hä hm oh ach achso also so ok okay na ne bro digga diggi dicker alter alda
  brudi junge gott man mann satchel guten bitte pls plz danke thx lol kurz kurze frage schnell mal du warte shit
  hiya ugh omg hello oi ayo um uh hmm right wait bruv mate dude please thanks btw quick quickly question
de: >-
  nen nochmal noch schon eigentlich eig eigtl überhaupt denn dann ja halt eben grad gerade jetzt jz alles genau sag zeig
  zeigen gib schick kannst was wat wie wann welche welcher welches ich mir mein meine meinen wir uns hab habe haben ham
  ist is sind es gibt gibts der die das den dem ein eine einen irgendwas iwas irgendwelche
en: >-
  again actually even just exactly rn now still yet all like then can could u you tell show give gimme check me my i im
  ive we our what whats wat when whens which how is are do does have got there the a an any anything it

# "morgen fällt die erste aus", "hw done" and "test tomorrow" tell something. With a word of `telling`, a message needs a
# question mark, a word of `asking`, or one of `opening` as its first.
telling: >-
  ich wir es ist is sind hab habe haben hat muss will fällt fallen entfällt entfall ausfall aus frei fertig erledigt
  gemacht regnet schneit endlich klausur test arbeit klassenarbeit schulaufgabe prüfung termin erinnerung
  i im ive we it its are have has got done finished handed no did cancelled off raining snowing change remind exam mock appointment
asking: >-
  was wat wos wie wia wann wo welche welcher welches welchen wieviel wieviele ob irgendwas iwas irgendwelche nächste
  nächster nächsten what whats wot wots wats when whens wen where wheres which how hows any anything next
opening: >-
  hab habe haben ham hamma hammer hatten ist is sind war gibt gibts steht stehen fällt fallen entfällt kommt fährt muss
  soll solls müssen schreib schreibe schreiben brauch brauche wird wirds regnet regnets schneit kann kannst zeig sag gib bring
  do does did are am have has got will can could should show tell give gimme list get take

# With nothing but these and a day, it is an answer or a follow-up: "morgen", "what about friday".
follow_up: wann when und and mit about what how was wie ist is am für for on ok okay so dann then pls bitte please

# These begin a further condition, or name a place that only he knows. The model can ask, or may remember.
no_place: >-
  um mit ohne aber und oder nicht wenn weil von vom ab bis für nach vor später nachher gleich danach uhr halb zurück
  pünktlich rechtzeitig fuß fahrrad rad auto oma opa mama papa tante onkel freund freundin kumpel arbeit training
  nachhilfe party probe spiel arzt zahnarzt kfo
  with without by before after but and or not if because from to via for later back time foot bike car nan nans gran
  grans grandma grandmas grandpa grandpas mum mums mom moms dad dads aunt aunts uncle uncles friend friends mates house
  place work training practice tutor party match dentist doctor doctors
