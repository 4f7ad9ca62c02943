# wordings.py says what each list is for.
de:
  noise: (?i)(?<!\w)(?:a?(?:h[aei]){2,}h?|lo+l+|lmf?ao+|rofl|xd+|omg+|wtf|bru+h+|bro+|gg|oof|kek|sheesh|digg(?:a+h?|er|i)|yolo|btw|ngl|fr|lel|ez|afk|brb|^(?:ok(?:ay|e)?|also|ja dann|äh+m?|alter)(?=,? \w))(?![\w'’])
  long:
    nicht: nich net ned nicth nciht
    nichts: nix
    ist: is
    eine: ne
    einen: nen
    einem: nem
    einer: ner
    ein: n
    jetzt: jz jzt jetz
    vielleicht: vllt vlt
    irgendwie: iwie
    irgendwas: iwas
    irgendwo: iwo
    jemand: jmd
    einfach: einf
    gibt's: gibts
    eigentlich: eig eigtl
    gerade: grad grade
    gehen: gehn
    sehen: sehn
    stehen: stehn
    auf dem: aufm
    aus dem: ausm
    mit dem: mitm
    keine Ahnung: ka kp
  or_no: ne n
  mechanics: >-
    lp hp ep xp würfeln würfel würfle gewürfelt w20 d20 undo rückgängig bot spielleiter spielleitung gm
    charakterbogen sheet modifikator bonus lebenspunkte vertippt ooc
  filler: >-
    ok okay oke k jo joa hm hmm äh ähm ah oh oha ach so achso nice geil krass cool alter wild cringe rip re same
    safe wow sorry sry egal
  selves: ich wir
  own: >-
    ich wir uns mich mir mein meine meinen meinem meiner meins unser unsere unseren unserem du dich dir euch dein
    deine
  reflexive: {sich: mich mir}
  verbs: {
    antwortet: antwort antworte, benutzt: benutz benutze, beobachtet: beobacht beobachte,
    bestellt: bestell bestelle, bezahlt: bezahl bezahle, bindet: bind binde, bittet: bitt bitte,
    bleibt: bleib bleibe, blockt: block blocke, boxt: box boxe, bringt: bring bringe, deckt: deck decke,
    dreht: dreh drehe, droht: droh drohe, drückt: drück drücke, duckt: duck ducke, durchsucht: durchsuch durchsuche,
    erklärt: erklär erkläre, erzählt: erzähl erzähle, fliegt: flieg fliege, flüstert: flüster flüstere,
    folgt: folg folge, fragt: frag frage, füttert: fütter füttere, geht: geh gehe, gibt: geb gebe,
    greift: greif greife, gräbt: grab grabe, guckt: guck gucke, haut: hau haue, hebt: heb hebe, heilt: heil heile,
    hilft: helf helfe, holt: hol hole, horcht: horch horche, hält: halt halte, hört: hör höre, isst: ess esse,
    kauft: kauf kaufe, kickt: kick kicke, klettert: kletter klettere, klopft: klopf klopfe, kriecht: kriech krieche,
    kämpft: kämpf kämpfe, lacht: lach lache, lauscht: lausch lausche, legt: leg lege, lehnt: lehn lehne,
    liest: les lese, lässt: lass lasse, läuft: lauf laufe, macht: mach mache, nickt: nick nicke, nimmt: nehm nehme,
    nutzt: nutz nutze, packt: pack packe, probiert: probier probiere, prüft: prüf prüfe, redet: red rede,
    reitet: reit reite, rennt: renn renne, riecht: riech rieche, ruft: ruf rufe, sagt: sag sage,
    schaut: schau schaue, schiebt: schieb schiebe, schießt: schieß schieße, schleicht: schleich schleiche,
    schläft: schlaf schlafe, schlägt: schlag schlage, schnappt: schnapp schnappe, schneidet: schneid schneide,
    schreit: schrei schreie, schubst: schubs schubse, schwimmt: schwimm schwimme, schwingt: schwing schwinge,
    schützt: schütz schütze, setzt: setz setze, sieht: seh sehe, singt: sing singe, spielt: spiel spiele,
    spricht: sprech spreche, springt: spring springe, steckt: steck stecke, steigt: steig steige,
    stellt: stell stelle, sticht: stech steche, stößt: stoß stoße, stürmt: stürm stürme, sucht: such suche,
    trinkt: trink trinke, tritt: tret trete, trägt: trag trage, untersucht: untersuch untersuche,
    versteckt: versteck verstecke, versucht: versuch versuche, verteidigt: verteidig verteidige, wartet: wart warte,
    weicht: weich weiche, will: will, winkt: wink winke, wirft: werf werfe, zaubert: zauber zaubere,
    zeigt: zeig zeige, zieht: zieh ziehe, zielt: ziel ziele, zückt: zück zücke, zündet: zünd zünde,
    öffnet: öffn öffne, überlegt: überleg überlege, kippt: kipp kippe, schmiert: schmier schmiere,
    schließt: schließ schließe, schüttet: schütt schütte, reißt: reiß reiße, schmeißt: schmeiß schmeiße,
    rüttelt: rüttel rüttle, tastet: tast taste, streichelt: streichel streichle, leuchtet: leucht leuchte
  }
  prepositions: an auf aus bei mit nach von vor zu um in durch für gegen ohne über unter hinter neben
  adjectives: >-
    groß klein alt neu dunkl ander erst zweit nächst letzt link recht rot schwarz weiß golden dick schwer komisch
  saying: sag sage ruf rufe schrei schreie flüster flüstere antworte frag frage brüll brülle
  asking: wer wen wem was wo wohin woher wie warum wieso wann welche welcher welches gibt's kann können
  clauses: dass ob weil wenn falls bevor obwohl während sondern
  joining: und oder dann
  subjects: er sie es das der die ich wir du ihr man hier da los
  articles: >-
    den dem des ein eine einen einem einer mein meine meinen meinem meiner dein deine deinen seine seinen seinem
    ihre ihren ihrem unser unsere unseren kein keine keinen zum zur im ins vom beim am ans aufs durchs
  pronouns: der die das
  small: >-
    ich du er sie es wir ihr ihn ihm ihnen mich mir dich dir uns euch sich man der die das den dem des ein eine einen
    einem einer mein meine meinen meinem und oder aber dass ob weil wenn dann da hier dort so auch noch schon mal nur
    nicht nichts doch ja nein an auf aus bei mit nach von vor zu um in im ins am zum zur vom durch für gegen ohne über
    unter hinter neben ab weg rein raus rauf runter ran hin her hoch los zurück weiter ist sind war hat hab habe kann
    will soll muss wird geht macht kostet gibt was wer wo wie alle alles ganz sehr einfach jetzt wieder erst erstmal
    andern besten liebsten bisschen paar anderen andere beiden kaputt lieber bitte selbst selber schnell leise vorsichtig
    als bis nochmal gleich sofort direkt voll echt halt eh wirklich nie immer mehr viel etwas
en:
  noise: (?i)(?<!\w)(?:a?(?:h[aei]){2,}h?|lo+l+|lmf?ao+|rofl|xd+|omg+|wtf|bru+h+|bro+|gg|oof|kek|sheesh|yolo|btw|ngl|fr|tbh|ez|afk|brb|^(?:ok(?:ay)?|so|u+h*m+)(?=,? \w))(?![\w'’])
  long:
    I: i
    I'm: im i'm
    I'll: i'll
    I've: ive i've
    you: u
    your: ur
    don't: dont
    can't: cant
    won't: wont
    doesn't: doesnt
    what's: whats
    that's: thats
    because: cuz coz bc
    please: pls plz
    something: smth
    I don't know: idk
    through: thru
  mechanics: hp xp reroll d20 undo bot gm dm modifier bonus typo ooc
  filler: ok okay k hm hmm uh um ah oh nice cool wild cringe rip re same wow sorry sry nvm
  selves: i we
  own: i i'm i'll i've me my mine myself we us our you your
  reflexive: {}
  verbs: {
    aims: aim, asks: ask, attacks: attack, blocks: block, brings: bring, buys: buy, carries: carry, casts: cast,
    charges: charge, checks: check, climbs: climb, crawls: crawl, cuts: cut, draws: draw, drinks: drink, eats: eat,
    feeds: feed, follows: follow, gives: give, goes: go, grabs: grab, heals: heal, helps: help, hides: hide,
    hits: hit, holds: hold, jumps: jump, kicks: kick, knocks: knock, laughs: laugh, lifts: lift, lights: light,
    listens: listen, looks: look, nods: nod, opens: open, orders: order, pays: pay, picks: pick, plays: play,
    pokes: poke, protects: protect, pulls: pull, punches: punch, pushes: push, puts: put, reads: read, runs: run,
    says: say, searches: search, shoots: shoot, shouts: shout, shows: show, sings: sing, sits: sit, sneaks: sneak,
    stays: stay, swims: swim, swings: swing, takes: take, talks: talk, tells: tell, throws: throw, ties: tie,
    tries: try, turns: turn, uses: use, waits: wait, wakes: wake, walks: walk, wants: want, watches: watch,
    waves: wave, whispers: whisper
  }
  joining: and or then but
  saying: say shout yell whisper answer ask call scream
  asking: who what what's where how why which can is are does
  small: the a an of and or to in on at it he she they we you then up down out into with for
