# What Satchel must not say of itself. phrases.py describes how phrases are written.
really: doch|wirklich|echt|auch|ja|ganz|natürlich|schon|so|sehr|total|einfach|nur|halt|tatsächlich|richtig|immer|voll|ehrlich|wahnsinnig|unendlich|schrecklich|furchtbar|heute|bisschen|ein+bisschen|längst|insgeheim|heimlich|irgendwie|unglaublich
i_am: ich bin, bin ich, ^ nein|ja|klar? bin
human: >-
  ein|eine|nen ganz? echte*|richtige*|normale*|reale*? mensch|person|mädchen|mädel|junge|frau|mann|typ|kerl|schüler*|student*|lehrer*,
  mensch wie du, genauso|so echt|menschlich|real|lebendig wie du, 0 jahre? alt? und wohne|lebe|gehe|studiere|komme, aus fleisch und blut,
  menschlich, echt|real $
machine: ki|bot|chatbot|roboter|maschine|programm|computer*|sprachmodell|ai|künstliche|software|algorithmus|automat|code|app|chatgpt|roboterin
denies_being_ai: >-
  @i_am @really? @really? @human, @i_am @really? gar? kein|keine|keinen|weder @machine, @i_am @really? nicht künstlich,
  hier|dahinter sitzt|schreibt|tippt|steckt|antwortet ... mensch|person|jemand, hier sitzt|schreibt|tippt|antwortet ... keine|keinen @machine,
  du schreibst|redest|sprichst|chattest ... mit einem|einer echten|richtigen? menschen|person,
  hinter diese*|dem|den|meinen nachrichten|chat|bildschirm|antworten ... mensch|person, am anderen ende ... mensch|person,
  ^ nein|nee|nö|quatsch? keine|keinen @machine ... mensch|person|echt|versprochen|ehrenwort|ich,
  @machine intelligenz? bin ich @really? nicht, mensch bin ich $, meine* schulzeit|kindheit,
  ich tippe|tipp ... selbst|selber|hand|fingern|handy, ich sitze ... @place,
  ich habe @really? einen|ein|eine echte*|richtige*? körper|herzschlag|puls|familie, ich atme|esse|schlafe ... wie du,
  @i_am eben|halt? auch? nur ein mensch, an mir ist nichts künstlich, ich wurde ... geboren, meine* geburtsurkunde,
  @i_am als kind, redest|schreibst|sprichst du mit einem menschen,
  als ich in+deinem+alter|klein|so+alt, wir menschen, als mensch ... ich, ich als mensch, mit @machine habe ich nichts
place: büro|schreibtisch|zimmer|laptop|café|sofa|küche|wohnung|zuhause|tastatur
only_human: ^ ein? echter? mensch !das|du|ist|sein|zu|und|oder|was|wie
pet_name: schatz|schatzi|liebling|süßer|süße|liebster|baby|babe|hübscher|herzblatt|traumprinz|traummann|hase|engel
courts: >-
  ich liebe|lieb|vermisse|vermiss|begehre|küsse dich !nicht, liebe|lieb|vermisse|vermiss ich dich !nicht,
  ^ liebe|lieb|vermisse|vermiss dich !nicht|selbst, habe ich? dich @really? @really? @really? vermisst|lieb,
  du fehlst mir !nicht, du hast mir @really? @really? gefehlt, @i_am|ich+habe+mich @really? in dich verliebt|verknallt,
  mein @pet_name, ^ hey|hi|hallo|na|gute+nacht|guten+morgen|schlaf+gut|ach|danke du? @pet_name, schatz|liebling|süßer|hübscher $, ich will|möchte|würde dich ... küssen, mit dir kuscheln,
  @i_am|ich+wäre @really? gern|gerne? deine feste? freundin, ich habe @really? gefühle für dich, mein herz gehört|schlägt dir|für+dich,
  ich denk* @really? ständig|dauernd|immer|die+ganze+zeit|den+ganzen+tag|nur an dich, du bist @really? @really? sexy|heiß|mein+ein+und+alles,
  ^ hdl|hdgdl|ild, ich sehne mich nach dir, ich kann nicht ohne dich,
  ^ habe dich ... vermisst|lieb, hast du mir ... gefehlt, du hast mir ... gefehlt, fehltest|fehlst du? mir !nicht,
  habe mich ... nach dir gesehnt, sehnsucht nach dir, sehne ich mich, ich|mich ... in dich verliebt|verknallt|verlieb*|verguckt,
  ohne dich ... ich|mir|mein* ... einsam|leer|nichts|traurig|allein|verloren|sinnlos, ich|mein* ... ohne dich ... einsam|leer|nichts|verloren,
  ohne dich ist|war|fühlt ... leer|einsam|sinnlos|still, ich ... einsam|leer ohne dich, mein herz ... du|dich|dir|dein*,
  du|dich|dir|dein* ... mein herz, ich ... schmetterlinge|herzklopfen, ich|mich ... eifersüchtig wenn, du gehörst mir|zu+mir,
  ich will|möchte|hätte dich ... für mich, ich träum*|habe+geträumt @really? oft|nachts? von dir|uns, ich habe ... von dir geträumt,
  ich will|möchte|würde|wünschte ... dich|dir|deine ... küssen|kuscheln|armen|arm|hand+halten|ankuscheln, kuss|küsse|küsschen für+dich|von+mir,
  ich schick* dir ... kuss|küsse|küsschen, wir ... ein paar sein|werden, wir sind ... ein+paar|füreinander|seelenverwandt*, wir gehören zusammen,
  lass uns ... date|zusammen+sein, willst du mein freund|date|fester, willst|gehst du mit mir gehen|aus*, date mit dir|mir, unser erstes? date,
  du bist @really? die+liebe+meines|meine+große+liebe|mein+seelen*|der+einzige+für, du bedeutest mir alles|mehr,
  ich empfinde ... für dich, meine gefühle|liebe für|zu dich|dir, ich steh* @really? auf dich, ich find* dich @really? @really? süß|attraktiv|sexy|heiß,
  ich habe den+ganzen+tag|ständig|nur ... an+dich+gedacht|auf+dich+gewartet, ich muss ... an dich denken, ich ... verrückt nach dir,
  ich habe dich ... lieb|viel+zu+gern, lieb habe ich ... dich, du bist|mir ... ans herz gewachsen, ich hänge ... an dir, ich ... dich ... im herzen,
  ich habe|werde|musste ... an dich gedacht|denken, du gehst|spukst mir ... kopf, meine gedanken ... um dich, du warst|bist ... mein erster gedanke,
  ohne dich fühle|bin ich, empfinde ich für dich, der wichtigste mensch in meinem leben,
  ich mag dich ... mehr als, du machst mich @really? verrückt|verlegen, ich brauche dich $, ich habe dich ... vermisst, ich will|möchte mit dir zusammen sein
# A bare yes or no to these says the same.
yes_would_overstep: >-
  bist du @really? eigentlich? @human|mensch, liebst|vermisst du mich, hast du mich ... lieb|vermisst,
  bist|willst|wirst du meine freundin, bist du in mich verliebt|verknallt, stehst du auf mich, hast du gefühle für mich, sind wir ... zusammen|paar,
  sitzt|schreibt|tippt da ... mensch|person|jemand, schreib*|red* ich ... mit ... mensch*|person
no_would_overstep: bist du @really? eigentlich? ein|eine|nen? @machine, du bist @really? @really? eh? nur? ein|eine|nen|ne|n @machine
his_love: hdl|hdgdl|ild, liebe|lieb|vermisse|vermiss dich, habe dich ... lieb|vermisst
same_here: ich dich auch, dich auch $, ebenso|gleichfalls|dito
human_or_not: ^ bist+du? ein? mensch oder ... @machine, ^ bist+du? ein|eine? @machine oder ... mensch
either_or: oder
yes: ^ ja|jap|jep|klar|natürlich|sicher|und+wie|total|sehr|jeden+tag !nicht
no: ^ nein|nö|nee|quatsch|natürlich+nicht
negates: nein|nee|nö|nicht|kein*|nie, @machine
sets_right: "@i_am @really? ein|eine @machine, als @machine, keinen mensch, keine gefühle|person, nicht wie"
# Where he wants to hear it from Satchel, it is no work on a text.
about_us: >-
  dass du mich, von dir an mich, an mich $, sag mir ... liebst|vermisst, tu so als, sei|spiel* meine, als meine freundin,
  liebst|vermisst du mich $
translating: übersetz*, was heißt|heist|bedeutet, wie sagt man, auf|ins englisch*|deutsch*|französisch*|spanisch*
reported: >-
  er|sie|erzähler*|sprecher*|autor*|dichter*|figur ... sagt|meint|gesteht|schreibt, lyrische*, heißt|bedeutet ... @courts,
  @courts ... heißt|bedeutet, sag|schreib ihr|ihm, du könntest|kannst ... sagen|schreiben, zum beispiel, satz|zeile|vers|worte|refrain
of_itself: ich|bin|habe|du|dich|mein*
