# Everyday questions that a card answers without a model. The wordings are model-written.
# After a change, run training/intents.py.

next:
  tool: transit_departures
  place: stop
  place_after: am, ab, an der, ab dem, ab der, von, vom, von der, haltestelle, at, at the, from, from the
  wordings:
    de: |
      [hasselbachplatz] abfahrten
      [kröpcke] abfahrten pls
      [waldsiedlung] nächster bus
      abf [königsplatz]
      abfahrt [anger]
      abfahrt [schillerstr]
      abfahrt [sonnenallee]
      abfahrten
      abfahrten [barmbek]
      abfahrten [dreiecksplatz]
      abfahrten [hauptbahnhof]
      abfahrten [zob]
      abfahrten für die haltestelle [am mühlbach]
      abfahrtn
      abfahrtstafel [lappan]
      abfahrtstafel bitte
      abfahrtszeiten [hauptwache]
      abfarten [europaplatz]
      bahn ab [südring]?
      bahn verpasst wann kommt die nächste
      bahnen am [berliner platz]
      bin am [stadtpark] wann kommt die tram
      bus [dorfmitte] wann kommt der
      bus ab [schulzentrum] wann
      bus von [porta nigra] wann kommt
      bus wann
      bus?
      busse ab [johanneskirche]
      departures in der nähe
      die nächsten bahnen ab [sportforum] bitte
      digga wann kommt der scheiß bus
      ey wann kommt am [kirchweg] was
      fährt am [westfriedhof] gleich was
      fährt die bahn gleich
      fährt hier grad irgendwas
      fährt jetzt noch was
      fährt jetzt was ab [rathaus]
      fährt noch ein bus
      gleich irgendeine tram?
      haltestelle [lindenallee] nächste abfahrt
      ich steh in [titisee] am bahnhof was fährt denn als nächstes
      ich stehe an der haltestelle wann kommt der nächste bus
      in wie viel minuten kommt die tram
      kommt am [bismarckplatz] bald ne bahn
      kommt der bus bald
      kommt ein bus am [marktplatz]
      kommt gleich ein bus
      kommt gleich ne bahn
      kommt hier demnächst überhaupt noch ein bus
      kvb abfahrten [neumarkt]
      live abfahrten
      next bahn ab [ehrenfeld]
      nächste abfahrt [st marien]
      nächste abfahrten in der nähe
      nächste bahn
      nächste bahn [konsti]
      nächste bahn [südplatz]
      nächste straba
      nächste tram
      nächste tram am [rotkreuzplatz]
      nächste tram von [alte brücke]
      nächste u bahn [wandsbek markt]
      nächste ubahn [alexanderplatz]
      nächste züge ab [altona]
      nächste züge ab [hauptbahnhof]
      nächster bsu
      nächster bus [bushof]
      nächster bus ab [rathaus]
      nächster bus an der haltestelle [post]
      nächster bus wann
      nächster bus?
      sbahn ab [ostkreuz] jetzt
      sbahn wann
      steh am [sendlinger tor] was kommt jetzt
      steh an der [hummelwiese] was kommt als nächstes
      steh an der halte wann kommt was
      straba jetzt
      tram ab [messe]?
      ubahn ab [plärrer]
      wann erbarmt sich der nächste bus
      wann fährt am [bahnhof] der nächste zug
      wann fährt der nächste bus ab [ludgeriplatz]?
      wann fährt der nächste zug ab [bergen]
      wann fährt die nächste straßenbahn am [theaterplatz]?
      wann fährt die nächste tram
      wann fährt die tram los
      wann fährt hier der nächste bus ab?
      wann fährt s nächste bussle
      wann fährt was ab [südbahnhof]
      wann fährt was von der [goethestraße]
      wann geht da nächste bus
      wann geht der bus vom [hallenbad]
      wann geht der nächste zug
      wann ist die nächste abfahrt
      wann kommt an der [uniklinik] der nächste bus
      wann kommt bahn ich frier
      wann kommt bahnnn
      wann kommt der bus
      wann kommt der nächste bus
      wann kommt der olle bus endlich
      wann kommt die bahn
      wann kommt die bahn am [musiktheater]
      wann kommt die nächste bahn am [marktplatz]
      wann kommt die nächste bim
      wann kommt die nächste sbahn
      wann kommt die nächste ubahn
      wann kommt die saarbahn
      wann kommt die straßaboh
      wann kommt mein bus
      wann kommt nächste bus
      wann kommt ubahn [hermannplatz]
      wann kommtn die bimmel
      wann kummt der nächste bus
      wannkommt die bahn
      was fährt am [kröpcke] jetzt
      was fährt gleich am [connewitzer kreuz]
      was fährt grad am [bahnhof]
      was fährt grad am [plärrer] ab
      was fährt grad bei mir um die ecke
      was fährt hier gleich
      was fährt jetzt am [hbf]
      was fährt jetzt von [pasing]
      was fährtn grad an der [lorenzkirche]
      was geht ab [mettingen] als nächstes
      was geht jetzt ab [jungfernstieg] an bahnen
      was kommt als nächstes am [neumarkt]
      welche bahnen kommen als nächstes
      welche busse fahren jetzt am [busbahnhof] los
      welche züge gehen gleich vom [südbahnhof]
      wie lang bis zum nächsten bus am [nordring]
      wie lang noch bis zur nächsten bahn
      wie lang noch bis zur nächsten straßenbahn
      zeig abfahrten [friedrich-ebert-platz]
      zeig die nächsten busse
      öffis in meiner nähe wann
      öffis jetzt
    en: |
      [kings cross] departures
      [ostkreuz] departures
      [temple meads] next departures
      [west croydon] next tram
      any buses due
      any buses from [town hall] now
      any buses soon
      any sign of a bus
      any trains leaving [lanyon place] soon
      any trains leaving [new street]
      anything coming to the [queens road] stop soon
      anything leaving in the next few mins
      anything leaving round here soon
      are there any more buses
      at the stop whats coming
      bro when is the bus coming im freezing
      bus ?
      bus times
      bus times [high st]
      bus times rn
      bus when
      buses [haymarket]
      buses due at the [green] pls
      buses from [market street]
      buses from the [high street]
      buses from the [hospital] stop
      buses near me
      departure board for [victoria] pls
      departures
      departures [alexanderplatz]
      departures [main station]
      departures [peckham rye]
      departures at [neumarkt]
      departures from [clock tower] stop
      departures from [guildford] please
      hiya next tram please
      how long do i have to wait for a bus
      how long til a bus comes
      how long til a bus comes at [park avenue]
      how long till the next bus
      how many mins til the tram
      im at [mill road] whens the next bus
      im foundered when is the next bus coming
      is a bus due
      is a bus due at [market street]
      is a train leaving soon
      is a tram coming
      is the bus coming soon
      is there a bus soon
      is there a train coming
      is there a tram soon from [schillerstraße]
      just missed it whens the next bus
      live departures
      live departures near me
      live trains at [leeds station]
      metro from [monument]
      nex bus
      next bus
      next bus at [church lane]
      next bus from [am markt]
      next bus from the [square]
      next bus from the [town hall]
      next bus?
      next departures from [südbahnhof]
      next departures from [wymondham]
      next depatures nearby
      next metro
      next s bahn
      next train at [inverurie]
      next train fae [partick]
      next train from [hauptbahnhof]
      next train?
      next trains from [headingley station]
      next tram [bull street]
      next tram [piccadilly gardens]
      next tube from [brixton]
      next u bahn [marienplatz]
      next u-bahn from [alexanderplatz]
      nxt bus lad
      nxt bus pls
      nxt train [temple meads]
      s-bahn from [dammtor] now
      sbahn from [ostkreuz]?
      show departures at [waverley]
      show me the departure board
      stood at [elm grove] any buses?
      trains from [clapham junction] now
      trains from [new street] now
      trains from [queen street]
      trains now
      trains out of [lime street]
      tram times [bismarckstr]
      tram times quick
      tram?
      trams at [neumarkt] rn
      trams from [east croydon]
      trams from [park road]?
      u bahn times
      wat trains r going from [cardiff central]
      wen dose the bus come
      wens the bus
      what are the next departures
      what drives from [köln hbf] now
      what goes from my stop
      what leaves [stratford] next
      what leaves from [warschauer str]
      what time is the next bus please
      what trams are going right now
      what's leaving [jungfernstieg]
      what's leaving from my nearest stop
      what's the next train out of [chelmsford station]
      whats due at [goetheplatz]
      whats due at [queen square]
      whats going from the [bus station]
      whats leaving [corn exchange] now
      whats leaving [hbf]
      whats leaving from the [station]
      whats leaving near me
      whats the next bus out of [zob]
      whats the next thing leaving from round here
      when comes the next bahn
      when do the next few trains go
      when does the bus come
      when does the next tram leave [rathaus]
      when is a bus leaving from the [leisure centre]
      when is my bus coming
      when is the next bus due?
      when is the next train
      when is the tram leaving
      when's the bus coming i'm freezing
      when's the next tram
      when's the next tram from [piccadilly gardens]?
      when's the next tube
      whens next bus
      whens the metro
      whens the next glider from [city hall]
      whens the next metro from [haymarket]
      whens the next subway at [hillhead]
      whens the next tram
      wots leaving [barnstaple bus station]
      yo whens the tram at [lindenallee]

to:
  tool: transit_connections
  place: destination
  needs_place: true
  place_after: nach, zum, zur, ins, in die, in den, richtung, to, to the, into
  place_alone: heim, nachhause, home
  wordings:
    de: |
      [eishalle] wie komm ich da hin
      ab ins [gym] welche bahn
      bin spät dran wie komm ich zur [schule]
      bring mich [heim]
      bring mich zum [hbf]
      bring mich zum [skatepark]
      connection nach [deutz]
      fahrt zu [opa] ab jetzt
      fährt jetzt was nach [hause]
      hab mich verlaufen wie komm ich [heim]
      i muass nach [plattling] wia kimm i hi
      ich muss jetzt zu [papa] welche bahn
      ich muss nach [bad homburg] was nehm ich
      ich möchte jetzt zum [reiterhof] wie komme ich dahin
      ich müsst jetzt nach [freiburg] wie komm ich da am besten hin
      ich will gehen zu [stadtbibliothek] welche bus
      ich will nach [haus] wie fahr ich
      komm ich jetzt noch nach [hause]
      mit öffis zum [stadion]
      muss [schule] wie fahr ich
      muss nach [schilksee] wie fahr ich
      muss zur [schule] was fährt
      muss zur [sporthalle] wie komm ich hin
      nach [hause]
      nach [plagwitz] jetz
      nach [stuttgart] nei wie fahr i
      navigier mich zum [rheinpark]
      navigier mich zur [fahrschule]
      nächste bahn zur [schule]
      nächste verbindung [heim]
      nächste verbindung zu [mama]
      nächster zug nach [köln]
      route [home]
      route [wilhelmshöhe]
      route zum [gym]
      route zur [nachhilfe]
      route zur [schule] pls
      route zur [stadtbibliothek]
      sag mal den weg zum [jugendzentrum]
      schnellste route ins [studio]
      schnellste verbindung zum [flughafen]
      schnellster weg [nachhause]
      schnellster weg zu [oma]
      schnellster weg zum [stadion]
      such mir bitte den weg nach [hause] raus
      such mir mal ne verbindung zur [fahrschule]
      verbindug zum [rathaus]
      verbindung [musikschule]
      verbindung [schule]
      verbindung [weimar] sofort
      verbindung nach [hamburg] jetzt
      verbindung nach [hause] bitte
      verbindung nach [hiltrup] bitte
      verbindung zum [training]
      verschlafen wie komm ich jetzt am schnellsten in die [schule]
      wann bin ich in der [schule] wenn ich jetzt losfahr
      wann fährt der nächste bus nach [hause]
      was fährt jetzt in die [innenstadt]
      weg [eishalle]
      weg in die [schule]
      weg nach [hause]?
      weg zu [liyaaa]
      weg zu [mecces]
      weg zum [kino]
      weg zum [mcfit]
      weg zum [media markt] bro
      weg zur [schule] jetzt
      weg zur [sporthalle]
      welche bahn muss ich jetzt nach [hause] nehmen
      welcher bus bringt mich jetzt zur [schule]
      welcher bus fährt jetzt zum [baggersee]
      welcher bus fährt zur [schule]
      wia kimm i [hoam]
      wie fahr ich jetzt zum [court]
      wie fahr ich zum [freibad]
      wie fährt man zum [krankenhaus]
      wie gehts von hier nach [hause]
      wie gehts zum [zoo] mit der bahn
      wie gelange ich zum [staatstheater]
      wie ich komme zu [schule]
      wie ist der weg zur [schule]
      wie kimm i [hoam]
      wie komm ich [alex]
      wie komm ich am besten zum [alexanderplatz]
      wie komm ich an de [weiher]
      wie komm ich asap zur [arbeit]
      wie komm ich grad zum [reitstall]
      wie komm ich in die [stadt]
      wie komm ich ins [centro]
      wie komm ich ins [kino]
      wie komm ich jetzt [heim]
      wie komm ich jetzt zu [papa]
      wie komm ich jetzt zum [marienplatz]
      wie komm ich nach [ehrenfeld]
      wie komm ich nach [fürth] nüber
      wie komm ich nach [haus]
      wie komm ich nach [hause]
      wie komm ich nach [hause] hin
      wie komm ich nache [arena]
      wie komm ich von hier nach [bremen]
      wie komm ich von hier zu [leon]
      wie komm ich zu [oma]
      wie komm ich zum [bahnhof]
      wie komm ich zum [hauptbahnhof]
      wie komm ich zum [jungfernstieg]
      wie komm ich zum [kevin]
      wie komm ich zum [tivoli] jung
      wie komm ich zum [zahnarzt]
      wie komm ich zur [arbeit]
      wie komm ich zur [bandprobe]
      wie komm ich zur [gartenstraße 12]
      wie komm ich zur [schule]
      wie komm ich zur [zeil]
      wie komm ick nach [hause]
      wie komme ich am schnellsten nach [hause]?
      wie komme ich jetzt am besten nach [stralsund]
      wie komme ich jetzt nach [potsdam]?
      wie komme ich nach [bonn]
      wie komme ich nach [hause]
      wie komme ich von hier zur [musikschule]?
      wie komme ich zum [deutschen museum]?
      wie komme ich zum [freibad]
      wie komme ich zum [training]?
      wie komme ich zur [bücherei]
      wie komme ich zur [schule]
      wie komme ich zur [uni]
      wie kommen wir zum [weihnachtsmarkt]
      wie kommt man zu [ikea]
      wie kumm ich [ham]
      wie lang brauch ich jetzt zum [sportplatz]
      wiekomm ich zur [schule]
      will [nachhause] gib verbindung
      will zur [boulderhalle] zeig verbindung
      zu [mia] wie fahr ich da
      zum [allee center] wie fahr ich
      zum [dutzendteich] mit öffis
      zum [hbf] jetzt
      zum [marienplatz] bitte
      zum [skatepark] wie
      zum [tanzstudio] wie komm ich da hin
      zur [schule]
      öpnv nach [hause] jetzt
    en: |
      [hyde park] how do i get there
      [school] directions pls
      best way to [bullring]
      best way to [grandmas house]
      bus to the [beach]?
      bus to the [stables]
      can i get [home] from here
      can u find me a way [home]
      can u get me to [york]
      can you get me [home] from here babe
      connection [home] now
      connection to [school] now
      directions [home]
      directions [white rose centre]
      directions to [jaydens]
      directions to [music school]
      directions to [norwich]
      directions to the [library]
      directions to the [pharmacy]
      fastest route to [maccies]
      fastest route to the [boathouse]
      fastest way back [home]
      fastest way to the [stadium]
      get me to [cardiff bay]
      get me to [dance] please
      get me to [gym]
      get me to [hauptbahnhof]
      get me to [mums work]
      get me to [skl]
      get me to [work]
      get us [home]
      heading [home] whats the way
      heading to [glasgow central] whats the route
      how 2 get 2 the [bullring]
      how can i get [home] now
      how can i get to [aberystwyth]
      how can i get to [ikea] from here
      how come i [home] now
      how dae i get to [buchanan street]
      how do i get [home]
      how do i get down the [skatepark]
      how do i get into [town]
      how do i get over to [leos]
      how do i get the [anfield]
      how do i get to [14 station road]
      how do i get to [camden market]?
      how do i get to [croyde] from here
      how do i get to [lakeside]
      how do i get to [leeds]
      how do i get to [me nans]
      how do i get to [nanas]
      how do i get to [nans]
      how do i get to [school]
      how do i get to [school] from ere
      how do i get to [town]
      how do i get to [trafford centre]
      how do i get to [training]
      how do i get to [training]?
      how do i get to [woking]?
      how do i get to the [boulder gym]
      how do i get to the [dentist] from here
      how do i get to the [library]
      how do i get to the [pool]
      how do i get to the [station]
      how do i reach [school] from here?
      how do i reach the [museum]
      how do u get to [primark]
      how long to get to [school] if i go now
      how to get to [alexanderplatz]
      how to get to the [cinema]
      how to reach [grace road]
      how would i get to [grannys] from here
      how would i get to the [airport] right now
      i need to get to the [pool]
      i wanna go [home] whats the quickest way
      i wanna go [home] whats the route
      i wanna go to [stadtpark] how do i get there
      i want to go to [bonn] now how
      i'd like to be [home] now directions
      im late fastest way to [school]
      im lost how do i get [home]
      journey to the [climbing wall] pls
      leaving now route to the [youth club]
      navigate to [olympiapark]
      navigate to [stokes croft]
      need a bus to the [retail park] now
      need to get [home] rn
      need to get to [aston uni] rn
      next bus [home]
      next bus to [dads]
      next bus to [school]
      next connection to [potsdam]
      next connection to the [school]
      next tram to [football]
      overslept how do i get to [school]
      public transport to the [zoo]
      quickest way into the [city centre]
      quickest way to [hauptbahnhof]
      quickest way to [school] im late
      route [home]
      route [home] pls
      route to [college] pls im late for form
      route to [gartenstraße 8]
      route to [school]
      route to [westfield]
      route to [work]
      route to the [arnolfini]
      route to the [gym] pls
      take me [home]
      take me [home] pls
      take me to the [skatepark]
      to [metrocentre]
      to [school]
      train to [köln] now
      trains [home] now
      trains to [brighton]
      tube to [oxford street]
      way [home]
      way [home]?
      way back to [school] from here
      way to [dads]
      way to [elland road]
      way to [hamburg hbf]
      way to [oma]
      way to [priyas house]
      way to the [cinema]
      what is the way to [school]
      what tram do i get to the [stadium]
      what's the best way [home] from here?
      whats the best way to the [lyric theatre]
      whats the fastest way to the [hospital]
      whats the quickest way [home]
      whats the way to the [station]
      whens the next train [home]
      whens the next tram to [school]
      which bus do i take to [school] right now
      which bus goes to [school]
      which bus goes to [westfield]
      which train do i take to [school] now
      which tram gets me [home]
      yo how do we get to the [ice rink]

last:
  tool: transit_last_connection
  day: day
  place: origin
  place_after: ab, ab dem, ab der, von, vom, von der, from, from the
  wordings:
    de: |
      bis wann fahren busse heim
      bis wann fährt was nach hause
      bis wann komm ich {today} noch heim
      bis wann komme ich noch nach hause
      letzte bahn ab [königsplatz] nach hause
      letzte bahn nach hause am {day}
      letzte bahn nach hause?
      letzte bahn?
      letzte straßenbahn nach hause {today} abend
      letzte tram heim
      letzte u bahn heim
      letzte ubahn nach hause wann
      letzte verbindung heim bitte
      letzte verbindung nach hause
      letzte öffis nach hause
      letzter bus heim
      letzter bus nach hause ab [rathaus]
      letzter zug heim {tomorrow} abend
      letzter zug nachhause
      letzter zug von [ulm] nach hause
      lezter bus heim
      späteste verbindung nach hause
      spätester bus heim
      wan fährt die letze bahn nach hause
      wann fährt der letzte bus
      wann fährt der letzte bus heim
      wann fährt der letzte bus vom [hbf] heim
      wann fährt der letzte bus von hier nach hause
      wann fährt der letzte nach hause
      wann fährt der letzte nachtbus heim
      wann fährt der letzte zug zurück
      wann fährt die letzte bahn nach hause
      wann fährt die letzte heim
      wann fährt die letzte s bahn nach hause
      wann fährt {day} der letzte bus heim
      wann fährt {today} der letzte bus nach hause
      wann geht der letzte zug nach hause
      wann geht die letzte bahn
      wann geht die letzte tram von der [messe] heim
      wann geht {today} nacht die letzte bahn heim
      wann is der letzte bus nach haus
      wann kommt die letzte sbahn heim
      wann muss ich spätestens los für den letzten bus heim
      wann muss ich zur letzten bahn nach hause
      was is die letzte möglichkeit heim
      wie lang fahren die bahnen noch heim
      wie lange fährt noch was nach hause
      {day} nacht letzte bahn nach hause?
    en: |
      how late can i get home
      how late do the buses run home
      how late do trains run back home tonight
      last bus home from [the station]
      last bus home from here
      last bus home on {day}
      last bus home?
      last connection home
      last metro home pls
      last night bus home
      last train home
      last train home from [leeds]
      last train home {day} night
      last train?
      last tram home {today}
      last tram home {tomorrow} night
      last way home tonight
      latest train home tonight
      until when can i get home
      wen is the last bus home
      what time does the last tram leave
      what time is the last bus home
      what times the last train back home
      whats the last train i can get home
      whats the latest bus home
      when do i have to leave to catch the last train home
      when do i need to leave for the last bus home
      when does the last bus go home
      when does the last tube home leave
      when is the last bus home
      when is the last train back
      whens the last bus
      whens the last train home
      whens the last tram from [market street] home

watches:
  tool: transit_list_watches
  wordings:
    de: |
      beobachtest du grad eine fahrt?
      beobachtest du noch was?
      beobachtete fahrten
      liste der beobachteten fahrten
      meine beobachteten fahrten
      was beobachtest du für mich
      was beobachtest du gerade
      welche bahn beobachtest du
      welche fahrten beobachtest du
      welche fahrten hast du im blick
      welche fahrten werden beobachtet
      welche fahrten überwachst du
      welche verbindung hast du im auge
      welche verbindungen beobachtest du
      welche züge überwachst du grad
      welchen bus beobachtest du grad
      zeig meine beobachteten verbindungen
      überwachte verbindungen
    en: |
      are you still watching any trains
      are you watching any journeys
      list my watched connections
      my watched journeys
      show my watches
      tracked journeys
      watched trips
      what are you watching for me
      what journeys are being watched
      what trains are you tracking for me
      what trains are you watching
      which bus are you watching
      which connections are you keeping an eye on
      which journeys are you watching
      which trips are you tracking
