about:
  en: Show the map
  de: Die Karte zeigen
title:
  en: "🗺 {name}"
  de: "🗺 {name}"
world:
  en: World map
  de: Weltkarte
to_world:
  en: 🌍 World
  de: 🌍 Welt
to_grid:
  en: 📍 Where we are
  de: 📍 Wo wir sind
as_text:
  en: 🔤 As text
  de: 🔤 Als Text
as_picture:
  en: 🖼 As a picture
  de: 🖼 Als Bild
unveiled:
  en: Without fog, so keep it to yourself.
  de: Ohne Nebel, also behalt sie für dich.
which:
  en: Try /map, /map world or /map text.
  de: Probier /map, /map welt oder /map text.
which_private:
  en: Try /map, /map world or /map text. To look behind the fog, use /map all or the name of a map.
  de: Probier /map, /map welt oder /map text. Hinter den Nebel schaust du mit /map alles oder dem Namen einer Karte.
no_map:
  en: There's no map to show yet. Ask the game master to draw one.
  de: Es gibt noch keine Karte zu sehen. Bitte die Spielleitung, eine zu zeichnen.
no_world:
  en: No place is on the world map yet.
  de: Auf der Weltkarte ist noch kein Ort eingetragen.
saved:
  en: "🗺 Saved: {name}"
  de: "🗺 Gespeichert: {name}"
off_map:
  en: That's not on your map, so {name} stays put.
  de: Das liegt nicht auf eurer Karte, also bleibt {name} stehen.
no_way:
  en: "{name} finds no way to {square}. Something is in between."
  de: "{name} findet keinen Weg nach {square}. Da ist etwas dazwischen."
stays_locked:
  en: 🔒 The door at {square} is locked.
  de: 🔒 Die Tür auf {square} ist abgeschlossen.
in_fight:
  en: You can't travel in the middle of a fight.
  de: Mitten im Kampf könnt ihr nicht weiterreisen.
follow:
  en: "{leader} goes ahead. Coming along, {names}?"
  de: "{leader} geht vor. Wer kommt mit: {names}?"
journey:
  en: "🧭 Next stop: {goal}. Coming along, {names}?"
  de: "🧭 Nächstes Ziel: {goal}. Wer kommt mit: {names}?"
journey_how:
  en: You leave together. If someone stays silent for two minutes, press again to take them along.
  de: Ihr reist gemeinsam. Meldet sich jemand zwei Minuten lang nicht, drückt noch mal, dann nehmt ihr die Figur mit.
come_along: {en: 👣 Come along, de: 👣 Mitkommen}
not_yet: {en: ✋ Not yet, de: ✋ Noch nicht}
ready:
  en: "👣 {name} is ready. Still waiting for: {names}"
  de: "👣 {name} ist bereit. Wir warten noch auf: {names}"
stays:
  en: "✋ {name} isn't ready to leave, so you all stay here. {goal} can wait."
  de: "✋ {name} will noch nicht los, also bleibt ihr hier. {goal} läuft nicht weg."
has_come:
  en: "{name} has already come along."
  de: "{name} ist schon mitgekommen."
cannot_come:
  en: "{name} can't go anywhere just now."
  de: "{name} kann gerade nirgendwohin."
fight_is_on:
  en: The fight is in full swing by now. {name} can catch up on their own turn.
  de: Inzwischen ist der Kampf in vollem Gang. {name} kann im eigenen Zug nachkommen.
too_late:
  en: The story has moved on since then. Just write where you'd like to go.
  de: Die Geschichte ist inzwischen weiter. Schreib einfach, wohin du willst.
changed:
  en: 🗺 The map has changed.
  de: 🗺 Die Karte hat sich geändert.
arrived:
  en: "🧭 You have arrived: {name}"
  de: "🧭 Ihr seid angekommen: {name}"
new_places:
  en: "✨ New on the world map: {names}"
  de: "✨ Neu auf der Weltkarte: {names}"
entered:
  en: "🗺 /map now shows: {name}"
  de: "🗺 /map zeigt jetzt: {name}"
moved:
  en: "👣 {name}: {start} → {end}"
  de: "👣 {name}: {start} → {end}"
door_open:
  en: 🚪 The door at {square} is open.
  de: 🚪 Die Tür auf {square} ist offen.
door_shut:
  en: 🚪 The door at {square} is shut.
  de: 🚪 Die Tür auf {square} ist zu.
door_locked:
  en: 🔒 The door at {square} is now locked.
  de: 🔒 Die Tür auf {square} ist jetzt abgeschlossen.
door_found:
  en: 🚪 There's a hidden door at {square}!
  de: 🚪 Auf {square} ist eine versteckte Tür!
new_rooms:
  en: "✨ Discovered: {names}"
  de: "✨ Entdeckt: {names}"
in_sight:
  en: "👀 In sight: {names}"
  de: "👀 In Sicht: {names}"
out_of_sight:
  en: "🌫 No longer in sight: {names}"
  de: "🌫 Nicht mehr zu sehen: {names}"
doors:
  en: "Doors: {names}"
  de: "Türen: {names}"
rooms:
  en: "Areas: {names}"
  de: "Bereiche: {names}"
place_here:
  en: 📍 {name} (you are here)
  de: 📍 {name} (hier seid ihr)
place_visited:
  en: ▪️ {name}
  de: ▪️ {name}
place_heard_of:
  en: ▫️ {name} (not visited yet)
  de: ▫️ {name} (noch nicht besucht)

# What a square can be.
wall: {en: wall, de: Wand}
floor: {en: floor, de: Boden}
grass: {en: grass, de: Gras}
marsh: {en: marsh, de: Sumpf}
path: {en: path, de: Weg}
shallows: {en: shallow water, de: flaches Wasser}
deep: {en: deep water, de: tiefes Wasser}
bridge: {en: bridge, de: Steg}
tree: {en: tree, de: Baum}
pillar: {en: pillar, de: Säule}
shelf: {en: shelf, de: Regal}
table: {en: table, de: Tisch}
crate: {en: crate, de: Kiste}
fire: {en: fire, de: Feuer}
rubble: {en: rubble, de: Geröll}
stairs: {en: stairs, de: Treppe}
open: {en: open door, de: offene Tür}
shut: {en: shut door, de: geschlossene Tür}
locked: {en: locked door, de: abgeschlossene Tür}
secret: {en: secret door, de: Geheimtür}

# A player moves his own token
walk_paused: {en: "The scene is stopped, so nobody moves.", de: "Die Szene ist gestoppt, also bewegt sich niemand."}
walk_used_up: {en: "{name} has already moved this turn.", de: "{name} hat sich in diesem Zug schon bewegt."}
walk_stuck: {en: "{name} is stuck and can't move.", de: "{name} steckt fest und kann sich nicht bewegen."}
walk_where: {en: "Name a square, like this: `/walk C7`", de: "Nenn ein Feld, etwa so: `/walk C7`"}
walk_no_grid:
  en: There are no squares to walk on here. Write where you want to go.
  de: Hier gibt es keine Felder zum Laufen. Schreib, wohin du willst.
walk_stays: {en: "{name} stays on {square}.", de: "{name} bleibt auf {square}."}
