no_campaign:
  en: There's no campaign yet. /game starts one.
  de: Es gibt noch keine Kampagne. Mit /game geht's los.
no_night:
  en: No game is running just now. The host starts one with /game.
  de: Gerade läuft kein Spielabend. Der Gastgeber startet ihn mit /game.
