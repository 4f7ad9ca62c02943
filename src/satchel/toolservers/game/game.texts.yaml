no_campaign:
  en: There's no campaign yet. /game starts one.
  de: Es gibt noch keine Kampagne. Mit /game geht's los.
no_night:
  en: No game is running just now. The host starts one with /game.
  de: Gerade läuft kein Spielabend. Der Gastgeber startet ihn mit /game.
part_speech: {en: Speech, de: Vorlesen, override_in: console}
part_pictures: {en: Pictures, de: Bilder, override_in: console}
