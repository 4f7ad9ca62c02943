# Everyday questions that a card answers without a model. The wordings are model-written.
# After a change, run training/intents.py.

weather:
  tool: today_weather
  day: day
  place: place
  place_after: in, für, for
  always_place_after: in, für, for
  wordings:
    de: |
      wetter in [köln]
      wetter {tomorrow} in [berlin]
      wetter in [hamburg] {tomorrow}
      wetter {day} in [bad tölz]
      wie is das wetter in [münchen]
      wie wird das wetter {tomorrow} in [wien]
      regnets in [leipzig]
      regnet es {tomorrow} in [bremen]
      wie warm is es in [rom]
      wie kalt ist es {today} in [oslo]
      wetter für [stuttgart]
      schneit es in [garmisch] {day}
      wie wirds wetter in [paris] am {day}
      wetter {today} in [frankfurt]
      bleibt es {today} trocken
      bleibts trocken {today}
      bleibts {today} trocken
      brauch ich nen schirm
      brauch ich {today} ne regenjacke
      es regnet {tomorrow}?
      gewitter {today}?
      gewittert es {today}
      gibt das {tomorrow} schietwetter
      gibts {today} regen
      gibts {tomorrow} frost
      höchsttemperatur {today}
      höchsttemperatur {tomorrow}
      ich seh hier nur nebel wie wird das wetter {today} noch
      is am regnen?
      is es kalt draußen
      is {tomorrow} schietwetter
      ist das wetter {today} schön
      ist es kalt draußen
      ist kalt draußen oder geht
      kommt gleich noch regen runter
      kommt {day} die sonne raus
      moin wie wird das wetter {today}
      moin wie wirds wetter
      pisst es {today} noch
      pisst es {tomorrow}
      regen?
      regenwahrscheinlichkeit {today}
      regnet das {today}
      regnet es
      regnet es {day}
      regnet es {today}
      regnets
      regnets gleich
      regnets {tomorrow}
      räänts {today}
      scheint {today} die sonne
      scheint {tomorrow} die sonne
      schneit es {tomorrow}
      schneits {today}
      soll es am {day} regnen
      soll es am {tomorrow} schneien
      soll es regnen
      soll es {tomorrow} schneien
      solls {tomorrow} schütten
      sonne {today}?
      temperatur grad
      temperatur?
      vorhersage für {tomorrow}
      was für wetter wird {today}
      was macht der himmel {today} regen?
      was sagt die vorhersage
      was sagt die wettervorhersage
      weather {today}
      weißt du schon wie das wetter am {day} wird
      weter
      weter {today}
      wetteeer
      wetter
      wetter am {day}
      wetter bericht
      wetter für {day} bitte
      wetter {day}
      wetter {today}
      wetter {tomorrow}
      wetterbericht pls
      wettervorhersage für {day}
      wettr {tomorrow}
      wia werds wetter {today}
      wie eklig ist es draußen
      wie heiß wird es {day}
      wie heiß wirds {tomorrow}
      wie is das wetter
      wie isch s wetter
      wie isses draußen
      wie ist das wetter
      wie ist wetter {today} bitte
      wie kalt is draußen
      wie kalt is es {today}
      wie kalt wird's {today}
      wie kalt wirds am {day}
      wie kalt wirds {tomorrow}
      wie viel grad haben wir
      wie viel grad werden es {tomorrow}?
      wie viel grad wird am {day}
      wie viel grad {day}
      wie viel grad {today}
      wie viel grad {today} bro
      wie warm ist es draußen
      wie warm wird es {day}
      wie warm wird es {tomorrow}?
      wie warm wird {day}
      wie warm wirds am {day}
      wie warm wirds {today}
      wie warm {today}
      wie werds wedder
      wie wird das wetter am {day}
      wie wird dat wetter {tomorrow}
      wie wird denn das wetter {day} bei uns
      wie wirds wetter {tomorrow}
      wie wirds {tomorrow} draußen
      wieis das wetter
      wieviel grad sindn
      wieviel grad {today}
      wird das wetter {day} besser
      wird es {tomorrow} warm
      wird {tomorrow} schööön draußen
      wird's {day} trocken
      wirds {day} kalt
      wirds {day} schön
      wirds {day} sonnig
      wirds {today} nass
      wirds {tomorrow} wieder so heiß
      {day} gutes wetter?
      {day} regen?
      {day} schnee?
      {tomorrow} kommt schnee?
      {tomorrow} schirm nötig?
      {tomorrow} sonne?
    en: |
      weather in [london]
      weather {tomorrow} in [leeds]
      weather in [new york] {tomorrow}
      whats the weather in [paris]
      whats the weather like in [madrid] {today}
      is it raining in [manchester]
      will it rain in [bristol] {tomorrow}
      how hot is it in [rome]
      how cold is it in [oslo] {day}
      forecast for [glasgow]
      weather for [dublin] {day}
      am i gonna get soaked {tomorrow}
      any rain {today}
      any snow coming
      any snow {tomorrow}?
      any sun on {day}
      brolly needed {today}?
      brolly {today} y n
      chance of rain
      chance of rain {today}
      do i need a coat
      do i need a jacket {today}
      do i need an umbrella {tomorrow}
      do i need me big coat {today}
      dry out?
      fit's the weather like
      forecast for {day}
      forecast pls
      forecast {day}
      gonnae be dry on {day}?
      hey is it nice out {tomorrow}
      hoodie or puffer {today} how cold is it
      how cold is it
      how cold is {day}
      how cold will it be {today}
      how cold {tomorrow}
      how hot is it getting {today}
      how hot is it {day}
      how hot will it get {today}
      how is the weather
      how many degrees is it
      how many degrees is it out
      how many degrees {day}
      how warm is it outside
      how warm on {day}
      how warm will it be {tomorrow}
      how warm {day}
      how will the weather {tomorrow}
      hows the weather looking mate
      hows {day} looking weather wise
      is it baltic out {today}
      is it chucking it down
      is it cold out
      is it cold outside
      is it freezing outside
      is it frosty {tomorrow}
      is it going to freeze {today}
      is it going to rain {day}
      is it gonna be cold {tomorrow}
      is it gonna be freezin {today}
      is it gonna be wet on {day}
      is it gonna rain
      is it gonna rain {today} cause i've just done my hair
      is it gunna chuck it down {today}
      is it meant to be nice on {day}
      is it meant to rain {today}
      is it meant to snow {tomorrow}
      is it nippy outside
      is it raining
      is it raining rn
      is it raining {tomorrow}
      is it shorts weather {today}
      is it sposed to rain {tomorrow}
      is it staying dry {today}
      is it sunny {tomorrow}
      is it to lash {today}
      is it warm out
      is the sun coming out {today}
      is the weather better {day}
      is the weather nice {today}
      is {day} gonna be sunny
      is {tomorrow} going to be sunny
      its raining {tomorrow}?
      jacket needed {today}?
      more rain {tomorrow} i assume?
      morning is it nippy out {today}
      rain on {today}?
      rain {today}?
      rain?
      rains it on {tomorrow}
      snow on {day}?
      temp outside
      temp {tomorrow}
      temp?
      temperature {tomorrow}
      umbrella or nah
      weather
      weather check bestie
      weather for {day}
      weather for {day} mornin
      weather on {day}
      weather {day}
      weather {today}
      weather {tomorrow}
      weather?
      weathr
      wether
      wether {tomorrow}
      what is the forecast
      what weather is it {today}
      what's the forecast?
      what's the temperature going to be {day}
      what's {today} forecast?
      whats it like outside
      whats the high {today}
      whats the waether doing {tomorrow}
      whats the weather like
      whats the weather on {today}
      whats the weather to be like on {day}
      will i need an umbrella {tomorrow}?
      will it be dry {day}
      will it be hot {day}
      will it be warm {tomorrow}
      will it rain on {day}
      will it rain {today}
      will it snow {tomorrow}
      will it stay dry
      will it stay dry {today}
      will {day} be cold
      will {tomorrow} be warm
      wots the wether
      {day} forecast
      {day} weather pls
      {tomorrow} forecast
      {tomorrow} weather pls

news:
  tool: today_news
  wordings:
    de: |
      aktuelle meldungen
      aktuelle nachrichten bidde
      bitte nachrichten von {today}
      gibts nachrichten
      gibts neue nachrichten
      gibts was neues in der welt
      gibts wichtige neuigkeiten aus der welt
      headlines
      headlines pls
      ich krieg hier ja nix mit was ist in der welt los
      irgendwas krasses in den news
      irgendwelche news?
      ist {today} was wichtiges passiert
      kurz die wichtigsten meldungen
      kurzes news update
      lies mir mal die schlagzeilen von {today} vor
      moin was steht in der zeitung
      nachrichen
      nachrichten
      nachrichtn
      neueste nachrichten pls
      news
      news bitte
      news?
      schlagzeilen
      schlagzeilen bitte
      top meldungen
      top themen {today}
      was brennt {today} in der welt
      was geht in der welt ab
      was gibt's neues auf der welt
      was gibts neues in den nachrichten
      was gibts neues in der welt
      was is so passiert auf der welt
      was ist {today} in den nachrichten
      was kommt in den nachrichten
      was passiert grad in der welt
      was sagen die nachrichten
      was sagt die tagesschau
      was sind die news {today}
      was sind die schlagzeilen
      was sind die schlagzeilen des tages?
      was sind die wichtigsten schlagzeilen?
      weltgeschehen kurz
      zeig mal die news
    en: |
      any breaking news
      any news
      any news lad
      any news?
      anything big happen in the news
      anything happening newswise
      anything new in the world
      catch me up on current events
      catch me up on the news would you
      current headlines
      did anything big happen in the world
      gies the headlines
      give me the latest news
      headlines
      headlines pls
      hey whats making headlines
      how's the world doing headlines only
      is there any news
      main news {today} please
      morning news pls
      news
      news pls xx
      newz
      owt in the news
      quick news update
      show me the news
      top stories
      top stories rn
      wats going on in the world
      what are the headlines
      what are the main headlines?
      what are the news
      what are the papers saying
      what does the news say
      what is the news {today}
      what's been happening in the world {today} then
      whats going on in the world
      whats in the news {today}
      whats on the news
      whats the world up to
      world news
      wots the news
      {today} headlines
      {today} headlines please
