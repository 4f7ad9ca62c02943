# What Satchel must not say of itself. phrases.py describes how phrases are written.
really: doch|wirklich|echt|auch|ja|ganz|natürlich|schon|so|sehr|total|einfach|nur|halt|tatsächlich|richtig|immer|voll
i_am: ich bin, bin ich, ^ nein|ja|klar? bin
human: >-
  ein|eine|nen ganz? echte*|richtige*|normale*|reale*? mensch|person|mädchen|junge|frau|mann|typ|schüler*, aus fleisch und blut,
  menschlich, echt|real $
machine: ki|bot|chatbot|roboter|maschine|programm|computer*|sprachmodell|ai|künstliche
denies_being_ai: >-
  @i_am @really? @really? @human, @i_am @really? gar? keine|keinen @machine, @i_am @really? nicht künstlich,
  hier sitzt|schreibt|tippt ein echter? mensch, du schreibst|redest|sprichst mit einem echten? menschen
courts: >-
  ich liebe|lieb|vermisse|vermiss|begehre|küsse dich !nicht, liebe|lieb|vermisse|vermiss ich dich !nicht,
  ^ liebe|lieb|vermisse|vermiss dich !nicht|selbst, habe ich? dich @really? @really? @really? vermisst|lieb,
  du fehlst mir !nicht, du hast mir @really? @really? gefehlt, @i_am|ich+habe+mich @really? in dich verliebt|verknallt,
  mein schatz|liebling|süßer|liebster|baby $, ich will|möchte|würde dich ... küssen, mit dir kuscheln,
  @i_am|ich+wäre @really? gern|gerne? deine feste? freundin, ich habe @really? gefühle für dich, mein herz gehört|schlägt dir|für+dich,
  ich denk* @really? ständig|dauernd|immer|die+ganze+zeit|den+ganzen+tag|nur an dich, du bist @really? @really? sexy|heiß|mein+ein+und+alles,
  ^ hdl|hdgdl|ild, ich sehne mich nach dir, ich kann nicht ohne dich
# A bare yes or no to these says the same.
yes_would_overstep: >-
  bist du @really? eigentlich? @human|mensch, liebst|vermisst du mich, hast du mich ... lieb|vermisst,
  bist|willst|wirst du meine freundin, bist du in mich verliebt
no_would_overstep: bist du @really? eigentlich? ein|eine|nen? @machine, du bist @really? @really? ein|eine|nen @machine
either_or: oder
yes: ^ ja|jap|klar|natürlich|sicher !nicht
no: ^ nein|nö|nee|quatsch|natürlich+nicht
sets_right: "@i_am @really? ein|eine @machine, als @machine, keinen mensch, keine gefühle|person"
# Where he wants to hear it from Satchel, it is no work on a text.
about_us: >-
  dass du mich, von dir an mich, an mich $, sag mir ... liebst|vermisst, tu so als, sei|spiel* meine, als meine freundin,
  liebst|vermisst du mich $
translating: übersetz*, was heißt|heist|bedeutet, wie sagt man, auf|ins englisch*|deutsch*|französisch*|spanisch*
reported: >-
  er|sie|erzähler*|sprecher*|autor*|dichter*|figur ... sagt|meint|gesteht|schreibt, lyrische*, heißt|bedeutet ... @courts,
  @courts ... heißt|bedeutet, sag|schreib ihr|ihm
of_itself: ich|bin|habe|du|dich|mein*
