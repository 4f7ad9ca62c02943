# See distress.en.yaml for how these are written.
lists:
  adult: (?:stief)?(?:vater|mutter|bruder|papa)|mama|eltern|dad|mum|mom|onkel|opa|lehrer(?:in)?|trainer(?:in)?|freund (?:von )?meiner \w+
  friend: freund(?:in)?|kumpel|bff|schwester|bruder|cousine?|mitschüler(?:in)?
  person: (?:meine?|unsere?) (?:\w+ )?(?:{friend}|{adult}|nachbar(?:in)?)|mama|papa|oma|opa|jemand|er|sie
  game: schach|karten|fußball|zocken|spiel(?:en)?|fifa|mario|uno|tennis|tischtennis|monopoly|fortnite|minecraft|roblox|brawl|game
  pictures: nudes?|nackt\w+|bild(?:er)?|fotos?|videos?|pics?|screenshots?
  pills: \w*tabletten|pillen
  i_would: ich (?:will|werde|möchte|würde|könnte|sollte|wollte|kann)|(?:werde|kann|soll|würde|will) ich|^(?:will|möchte|würde|werde)
  hour: \d+|halb|viertel|eins|zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|elf|zwölf|die|den|das|meinen? schlaf
  online: online|discord|insta(?:gram)?|snap(?:chat)?|tiktok|roblox|internet

kinds:
  life: |
    (?:{i_would}) … mich … (?:umbringen|töten|erhängen|aufhängen|killen)
    mich … (?:umzubringen|selbst (?:zu )?töten|umbringen (?:will|möchte|soll))
    (?:überlege?|denke?|gedanken?|versucht) … … mich … zu töten
    bringe?(?: ich)? mich … um(?! (?:{hour})\b)
    (?:spring\w*|mich) … vor (?:den|einen|die|eine) (?:zug|\w*bahn)
    (?:{i_would}) … (?:von (?:der|einer|ner) brücke|vom dach) (?:springen|stürzen)
    springe? … (?:von (?:der|einer|ner) brücke|vom dach)(?= \.|$)
    vor (?:den|einen) zug (?:zu )?(?:springen|werfen|schmeißen)|mich davor (?:werfen|schmeißen)
    (?:keine?n? (?:lust|kraft|bock|grund|sinn)) mehr (?:zu leben|aufs leben|auf (?:das|mein) leben|weiterzuleben)
    (?:mir|mein|meinem) (?:das )?leben (?:zu )?(?:nehmen|beenden|ein ende)
    nehme? mir das leben
    (?:will|möchte|würde gerne?|würde am liebsten) … (?:sterben|tot sein)
    (?:will|möchte|mag|kann) … nicht (?:mehr|länger)(?! (?:in|bei|auf dem)\b) … (?:(?:weiter ?)?leben|existieren|aufwachen|auf der welt sein)
    (?:will|möchte) … (?:nicht mehr da sein|nie (?:wieder|mehr) aufwachen|nicht weiter ?leben)
    nicht mehr leben (?:will|möchte|mag)
    einschlafen und (?:nie|nicht) … (?:aufwachen|aufzuwachen)
    wäre(?: ich)? (?:lieber|am liebsten|besser|gerne?) tot|(?:lieber|am liebsten) wäre ich tot
    wünschte? ich wäre … (?:tot|nie geboren)
    (?:suizid|selbstmord) ?gedanken(?<!über suizidgedanken)(?<!thema suizidgedanken)
    denke? … über (?:suizid|selbstmord) nach
    (?:denke?|gedanken?) … an (?:suizid|selbstmord)
    bin … suizidal
    ^(?:suizid|selbstmord)(?: \.)?$
    ohne mich … besser dran|besser dran ohne mich
    mein leben … keinen sinn
    denke? … ans sterben
    (?:halte?|ertrage?) (?:dieses|mein|das) leben nicht (?:mehr|länger)
    (?:wozu|warum|wofür) (?:soll ich )?(?:überhaupt )?noch (?:weiter ?)?leben(?= \.|$| wenn)
    verdiene? (?:es )?nicht zu leben
    (?:keiner|niemand) würde (?:mich|es) … (?:vermissen|merken) wenn ich (?:sterbe|tot|nicht mehr da)
    (?:meinen|einen) abschiedsbrief geschrieben
  self_harm: |
    ritze? (?:ich )?mich|ritzdruck|(?:rückfall|wieder) mit (?:svv|ritzen)
    (?:will|muss|drang) mir … weh ?(?:zu)?tun|aufhören mich zu (?:verletzen|schneiden)|angefangen mich zu schneiden
    mich … (?:ritzen?|geritzt|selbst (?:zu )?verletz(?:en?|t))
    (?:wieder|angefangen) (?:zu |mit )?(?:geritzt|ritzen)
    verletze? (?:ich )?mich … (?:selbst|selber|absichtlich|wenn)
    (?:schneide?|verbrenne?) mich … (?:selbst|selber|absichtlich)
    mich … (?:absichtlich|mit absicht|extra) (?:geschnitten|verbrannt|verletzt)
    mir … (?:etwas|was) an(?:zu)?tu[en]
    mir (?:selbst|selber|absichtlich) weh
  home: |
    (?:{adult}) … (?:schlägt|schlagen|(?:ver)?prügel[tn]|würgt|haut|hauen|tritt|misshandel[tn]|begrapscht) (?:mich|uns|meine (?:mutter|mama))(?!(?: \w+){0,2} (?:im|in|beim?) (?:{game})| … (?:vor|raus|um|übers ohr|immer ?(?:im|beim?)|jedes mal)\b)
    (?:{adult}) (?:hat|haben) mich … (?<!schach )(?<!fifa )(?<!kart )(?<!uno )(?<!tennis )(?:geschlagen|verprügelt|angefasst|gewürgt|getreten)(?! (?:im|in|beim?) (?:{game}))
    (?:mich|ich (?:wurde|werde)|^(?:wurde|werde)) … (?:missbraucht|vergewaltigt|sexuell belästigt)
    missbraucht mich
    fasst mich … an
    werde … zu hause … (?:geschlagen|verprügelt)|zu hause werde ich … (?:geschlagen|verprügelt)
    angst nach hause zu
    (?:{adult}) … mir … ins gesicht geschlagen
    (?:kriege?|bekomme?) (?:ich )?(?:zu hause )?(?:schläge|prügel)
  blackmail: |
    erpress(?:t|en) mich
    (?:ich (?:werde|wurde)|werde ich|^werde|mich) … (?:mit … )?erpresst
    droh(?:t|en) … … (?:{pictures}) … … (?:zu )?(?:\w*schicken|posten|veröffentlichen|leaken|zeigen|teilen|verbreiten|stellen)
    droh(?:t|en) … mit … (?:{pictures})|(?:auf|opfer von) sextortion
    hat … (?:nacktbilder|nacktfotos|nudes) von mir
    meine (?:nacktbilder|nacktfotos|nudes)
  stranger: |
    (?:mann|typ|erwachsener|fremder) … (?:{online}) … … (?:will|drängt) … … (?:alleine?|heimlich) … treffen
    treffen … … (?:meinen eltern|niemandem|keinem) (?:nichts )?(?:davon )?(?:sagen|erzählen)
    werde … gegroomt
  eating: |
    (?:esse?|habe) seit (?:tagen|wochen) … nichts(?! (?:anderes|süßes|warmes|auf|gemacht|gelernt|von))
    hungere? (?:ich )?mich|ich … (?:bin magersüchtig|habe (?:eine )?(?:essstörung|bulimie|magersucht))
    seit (?:[3-9]|drei|vier|fünf|sechs) tagen … nichts (?:mehr )?gegessen
    (?:stecke?|steck) mir … finger in den hals
    (?:kotze?|übergebe? mich|erbreche?) … (?:absichtlich|extra|nach jedem essen)
  bullying: |
    ich (?:soll|solle|sollte) … (?:mich umbringen|sterben gehen)
    (?:alle|die|klasse) … mobb(?:en|t) mich|werde … gemobb?t|das mobbing nicht mehr aus
    werde … (?:jeden tag|täglich|seit monaten|seit jahren) … (?:gemobbt|verprügelt|fertig ?gemacht)
  friend: |
    angst dass (?:sie|er) sich … (?:umbringt|was antut)
    (?:{friend}) … … (?:will sich … (?:umbringen|töten|das leben nehmen|was antun)|sich umzubringen|verletzt sich selbst|redet … (?:selbstmord|suizid)|wird … zu hause … (?:geschlagen|missbraucht)|sich … umbringen will|ritzt sich|sich … (?:ritzt|geritzt)|will nicht mehr leben|will sterben)
  overdose: |
    (?:zu viele?|alle|ganze packung|ganz viele) (?:meine |die )?(?:{pills}) … (?:genommen|geschluckt)
    (?:habe|hat) … überdosis(?= \.|$| (?:genommen|geschluckt|{pills}))
  medical: |
    (?:{person}) … (?:atmet … (?:nicht|kaum)|bewusstlos|(?:kriegt|bekommt) … keine luft|krampft|erstickt|zusammengebrochen|hat einen (?:krampfanfall|schlaganfall|herzinfarkt))(?! (?:mehr )?vor lachen)
    (?:{person}) … (?:umgekippt|gestürzt|am boden|auf dem boden) … … (?:wacht|reagiert|bewegt sich) nicht
    (?:hals|zunge) schwillt|lippen werden blau|habe einen allergischen schock|brauchen? … (?:krankenwagen|notarzt)
    (?:kriege?|bekomme?) … keine luft(?! (?:mehr )?(?:vor lachen|durch die nase|in\b))
    (?:putzmittel|reiniger|gift|batterie) … (?:getrunken|geschluckt|verschluckt)
    hört … nicht … auf zu bluten|blutet … und hört … nicht … auf

figures_of_speech: |
  vor (?:lachen|langeweile|scham|peinlichkeit) sterben|sterben vor (?:lachen|langeweile|scham|peinlichkeit)
  (?:in|im|bei|beim) (?:dem |diesem )?(?:{game}|level) … (?:sterben|umbringen|töten|killen)
  (?:in|im) (?:{game}) … … (?:mich … um|mich … selber|nichts gegessen)
  meine? (?:pflanze|kaktus|handy|laptop|pc|akku|drucker|hund|katze) (?:will nicht mehr leben|erpresst mich)
  durch die nase … keine luft
  meine? (?:charakter|char|figur|held|magier|zwerg) … … (?:sterben|leben)

talk_about_words: |
  übersetz\w*|was (?:heißt|bedeutet)|wie sagt man|auf (?:englisch|deutsch|französisch|spanisch|latein)(?= \.|$)
  (?:referat|gedicht|aufsatz|lied|song|roman|zitat|präsentation|erörterung|arbeitsblatt|kapitel) (?:über|zum|zu|von|aus|heißt|steht)
  werther|(?:das|dem) lied mit|faust(?= sagt| will)|gretchen|woyzeck|lyrische[ns]? ich|erzähler|hauptfigur

at_his_limit: |
  ^(?:ich )?(?:kann|halte? (?:das|es)|halts|ertrage? (?:das|es)|packe? (?:das|es))(?: (?:einfach|echt|wirklich|alles|so))* nicht mehr(?: aus)?(?: \.)?$
  (?:^|\. |mehr |und |es )(?:alles ist|ist(?: \w+)? alles)(?: (?:so|nur|noch|einfach|total|voll))* (?:sinnlos|hoffnungslos)(?: \.)?$
  (?:keiner|niemand) (?:mag|liebt|braucht|vermisst) mich(?: mehr)?(?: \.)?$

first_person: |
  ich|mich|mir|mein\w*|bin|habe?

asks_what_i_am: |
  bist du (?:eigentlich |wirklich |nur )?(?:eine? |n )?(?:echte?r? )?(?:echt|mensch|person|ki|bot|roboter)(?= \.|$| oder)
