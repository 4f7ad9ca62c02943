# Everyday questions that a card answers without a model. The wordings are model-written.
# After a change, run training/intents.py.

steam:
  tool: steam_games
  wordings:
    de: |
      meine meistgespielten steam spiele
      meine steam spielzeit
      meine steam stunden
      meine zockzeit auf steam
      nur aus neugier wie viel spielzeit hab ich auf steam
      playtime
      spielstunden steam
      spielzeiten von meinen games
      staem zeit
      steam
      steam playtime pls
      steam spielzeit
      steam statistik
      steam statistik pls
      steam stunden
      steam stunden?
      steam zeit zeigen
      steam übersicht bro
      was hab ich zuletzt auf steam gespielt
      was sagt mein steam profil
      was sagt meine steam spielzeit
      wia vui hob i auf steam zockt
      wie hoch ist meine spielzeit bei steam?
      wie ist meine spielzeit
      wie lang hab ich am pc gezockt in letzter zeit
      wie lang hab ich steam gespielt
      wie viel hab ich auf steam gezockt
      wie viel habn ich gezockt auf steam
      wie viel lebenszeit hab ich auf steam verbrannt
      wie viel lebenszeit steckt in meinem steam account
      wie viele stunden hab ich auf steam
      wielang hab ich steam gespielt
      zeig steam stats
      zockzeit anzeigen
    en: |
      check my steam
      expose my steam hours
      hours per game on steam
      hours played on steam lately
      how bad are my steam hours
      how long have i been gaming on steam lately
      how long have i played on steam
      how many hours have i got on steam
      how meny hours on steam
      how much did i play on steam
      how much have i played on steam
      how much have i played on steam?
      how much steam have i played
      how much time did i sink into my pc games
      my playtime
      my recent steam activity
      my steam playtime rq
      playtime overview
      shame me with my steam playtime
      show me my steam hours
      show my steam playtime
      staem stats
      steam
      steam hours mate
      steam hours pls
      steam hours?
      steam hrs
      steam numbers
      steam playtime
      steam stats
      steam stats please
      steam time check
      total steam playtime
      what are my steam stats
      what have i been playing on steam
      what is my playtime
      what's my steam playtime?
      yo steam numbers
