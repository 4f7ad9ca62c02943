# Fillers, which may stand in any everyday question. None of them may narrow it, negate it or add a second one.
de: >-
  hi hey hallo moin servus yo jo ey eh äh ähm hm oh ach achso also so ok okay na ne nen du bro digga diggi dicker alter
  alda brudi junge satchel guten bitte pls plz danke thx lol kurz kurze frage schnell mal nochmal noch schon eigentlich
  eig eigtl überhaupt denn dann ja halt eben grad gerade jetzt jz alles genau eigentl sag zeig zeigen gib kannst
  gott man mann schick was wat wie wann welche welcher welches ich mir mein meine meinen wir uns hab habe haben ham ist is sind es
  gibt gibts der die das den dem ein eine einen irgendwas iwas irgendwelche
en: >-
  hi hiya ugh omg hey hello yo oi ayo um uh hmm oh so ok okay right wait bro bruv mate dude man satchel pls plz please thanks thx
  lol btw quick quickly question again actually even just exactly rn now still yet all like then can could u you tell
  show give gimme check me my i im ive we our what whats wat when whens which how is are do does have got there the a an
  any anything it

# With nothing but these and a day, it is an answer or a follow-up: "morgen", "what about friday".
follow_up: und and mit about what how was wie ist is am für for on ok okay so dann then pls bitte please

# These begin a further condition, or name a place that only he knows. The model can ask, or may remember.
no_place: >-
  um mit ohne aber und oder nicht wenn weil von vom ab bis für nach vor später nachher gleich danach uhr halb zurück
  pünktlich rechtzeitig fuß fahrrad rad auto oma opa mama papa tante onkel freund freundin kumpel arbeit training
  nachhilfe party probe spiel arzt zahnarzt kfo
  with without by before after but and or not if because from to via for later back time foot bike car nan nans gran
  grans grandma grandmas grandpa grandpas mum mums mom moms dad dads aunt aunts uncle uncles friend friends mates house
  place work training practice tutor party match dentist doctor doctors
