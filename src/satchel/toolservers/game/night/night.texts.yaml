about_game:
  en: Open a game night (host)
  de: Spielabend eröffnen (Gastgeber)
about_end:
  en: End the night (host)
  de: Spielabend beenden (Gastgeber)
title:
  en: 🏰 **{name}** · night {number}
  de: 🏰 **{name}** · Abend {number}
how_to_play:
  en: I'm your game master, an AI. Tap Join or send /join and a name, then write what your character does. /table gives a link for watching the map and dice live, and /help has the rest.
  de: Ich bin eure Spielleitung, eine KI. Tippt auf Mitspielen oder schickt /join und einen Namen, und schreibt dann, was eure Figur tut. Mit /table gibt es Karte und Würfel live zum Zuschauen, /help zeigt den Rest.
join:
  en: 🙋 Join
  de: 🙋 Mitspielen
map:
  en: 🗺 Map
  de: 🗺 Karte
running:
  en: We're playing **{name}**. Just write what your character does.
  de: Wir spielen gerade **{name}**. Schreibt einfach, was eure Figur tut.
host_only:
  en: Only the host can open or end a night. Anyone can stop a scene with the button below it.
  de: Nur der Gastgeber kann einen Abend eröffnen oder beenden. Eine Szene können alle mit dem Knopf darunter stoppen.
end_first:
  en: Another campaign is running here. End its night with /end first.
  de: Hier läuft gerade eine andere Kampagne. Beende den Abend zuerst mit /end.
elsewhere:
  en: That campaign is being played in another group. End the night there with /end first.
  de: Die Kampagne läuft gerade in einer anderen Gruppe. Beende den Abend dort zuerst mit /end.
which_campaign:
  en: I can't tell which campaign “{name}” is. /game in our private chat lists yours.
  de: Ich weiß nicht, welche Kampagne „{name}“ ist. /game in unserem privaten Chat zeigt deine.
stopped:
  en: ⏸ Scene stopped. No reason needed. I'll stay quiet until someone taps a button.
  de: ⏸ Szene gestoppt. Ein Grund ist nicht nötig. Ich bin still, bis jemand einen Knopf drückt.
go_on:
  en: ▶️ Go on
  de: ▶️ Weiter
skip_it:
  en: ⏭ Skip it
  de: ⏭ Überspringen
skipped:
  en: ⏭ Scene skipped. It won't be in the book either.
  de: ⏭ Szene übersprungen. Sie kommt auch nicht ins Buch.
taken_back:
  en: "Taken back with it: {parts}. Rolls stand."
  de: "Mit zurückgenommen: {parts}. Würfe bleiben gültig."
kept:
  en: "What you have built on since stays as it is now: {parts}."
  de: "Womit ihr inzwischen weitergespielt habt, bleibt, wie es jetzt ist: {parts}."
too_old:
  en: It was played before my last update, so its changes to sheets, map and rulings stay.
  de: Sie wurde vor meinem letzten Update gespielt, darum bleiben ihre Änderungen an Bögen, Karte und Regeln.
cut_off:
  en: The unfinished scene doesn't count.
  de: Die angefangene Szene zählt nicht.
part_party:
  en: changes to the sheets
  de: Änderungen an den Bögen
part_fight:
  en: moves in the fight
  de: Kampfzüge
part_maps:
  en: changes to the map
  de: Änderungen an der Karte
part_quests:
  en: quests
  de: Quests
part_rulings:
  en: rulings
  de: Regelentscheidungen
part_settled:
  en: bargains
  de: Abmachungen
part_invented:
  en: my notes
  de: meine Notizen
part_stage:
  en: waiting pictures and voices
  de: bestellte Bilder und Stimmen
other_campaign:
  en: That scene isn't part of this campaign.
  de: Die Szene gehört nicht zu dieser Kampagne.
already_skipped:
  en: That scene is already skipped.
  de: Die Szene ist schon übersprungen.
resumed:
  en: ▶️ On we go.
  de: ▶️ Weiter geht's.
ended:
  en: 🌙 **That was night {number}.**
  de: 🌙 **Das war Abend {number}.**
afterwards:
  en: /book has the story so far.
  de: Mit /book bekommt ihr die Geschichte bis hierher.
