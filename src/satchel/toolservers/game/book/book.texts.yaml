# In the book
untitled:
  en: Our adventure
  de: Unser Abenteuer
not_begun:
  en: The story has yet to begin
  de: Die Geschichte fängt erst noch an
author:
  en: The party and Satchel
  de: Die Gruppe und Satchel
imprint:
  en: Played by the party. Narrated by Satchel, an AI.
  de: Gespielt von der Gruppe. Erzählt von Satchel, einer KI.
contents:
  en: Contents
  de: Inhalt
cast:
  en: The cast
  de: Die Figuren
hero:
  en: "{calling}, good at {knack}"
  de: "{calling} – {knack}"
others:
  en: Met along the way
  de: Unterwegs getroffen
night:
  en: Night {number}
  de: Abend {number}
quoted:
  en: “{words}”
  de: „{words}“
chapter:
  en: Chapter {number}
  de: Kapitel {number}
first_title:
  en: How it began
  de: Wie alles anfing
fight_title:
  en: "{foe} in the way"
  de: "{foe} im Weg"
appendix:
  en: Deeds and loot
  de: Taten und Beute
says_1:
  en: “{words},” says {name}.
  de: „{words}“, meint {name}.
says_2:
  en: “{words},” {name} says.
  de: „{words}“, sagt {name}.
first_person:
  en: I
  de: Ich
asks:
  en: “{words}” {name} asks.
  de: „{words}“, fragt {name}.
calls:
  en: “{words}” {name} calls.
  de: „{words}“, ruft {name}.
inner_quote:
  en: ‘{words}’
  de: ‚{words}‘
speaks:
  en: "{name} says: {words}"
  de: "{name} sagt: {words}"
fight_begins:
  en: "It comes to a fight. Facing the heroes: {foes}."
  de: "Es kommt zum Kampf. Der Gruppe gegenüber: {foes}."
fight_goes_on:
  en: The fight goes on, blow for blow.
  de: Der Kampf geht weiter, Schlag auf Schlag.
fight_won:
  en: When the dust settles, the heroes have won.
  de: Als sich der Staub legt, ist der Sieg errungen.
fight_lost:
  en: One after another the heroes go down, and it is a while before they come round.
  de: Einer nach dem anderen geht zu Boden, und es dauert, bis die Gruppe wieder zu sich kommt.
fight_fled:
  en: In the end, the heroes run for it.
  de: Am Ende bleibt der Gruppe nur die Flucht.
fight_parted:
  en: In the end, the weapons are lowered.
  de: Am Ende ruhen die Waffen.
skipped:
  en: Here the story skips ahead.
  de: Hier macht die Geschichte einen Sprung.
running:
  en: This night isn't over yet …
  de: Dieser Abend ist noch nicht vorbei …
picture:
  en: A scene
  de: Eine Szene
map:
  en: The map
  de: Die Karte
no_picture:
  en: "A picture is missing here: {caption}"
  de: "Hier fehlt ein Bild: {caption}"

# In the chat
about:
  en: Your adventure as a book
  de: Euer Abenteuer als Buch
blank:
  en: The pages are still blank. Play a scene, and the book starts writing itself.
  de: Die Seiten sind noch leer. Spielt eine Szene, dann schreibt sich das Buch von selbst.
here_is_epub:
  en: 📖 **{title}**, the story so far. It opens in any e-book app.
  de: 📖 **{title}**, die Geschichte bis jetzt. Sie lässt sich mit jeder E-Book-App öffnen.
here_is_md:
  en: 📝 **{title}** as Markdown.
  de: 📝 **{title}** als Markdown.
here_is_zip:
  en: 📝 **{title}** as Markdown, zipped with its pictures.
  de: 📝 **{title}** als Markdown, mit den Bildern in einer ZIP-Datei.
smaller:
  en: I made the pictures smaller so that it fits through Telegram.
  de: Ich habe die Bilder verkleinert, damit es durch Telegram passt.
lost_pictures:
  en: I couldn't open {count} of the pictures. The book marks each gap.
  de: Von den Bildern konnte ich {count} nicht öffnen. Jede Lücke ist im Buch markiert.
too_large:
  en: Even with small pictures, the book is over Telegram's 50 MB. The host can save it with `satchel book` on the computer I run on.
  de: Selbst mit kleinen Bildern ist das Buch größer als Telegrams 50 MB. Der Gastgeber kann es mit `satchel book` auf meinem Rechner speichern.
other_campaign:
  en: That button belongs to another campaign. /book gets you this one.
  de: Der Knopf gehört zu einer anderen Kampagne. Mit /book bekommt ihr die aktuelle.
deleted:
  en: That campaign has been deleted.
  de: Die Kampagne ist gelöscht.
as_markdown:
  en: 📝 Markdown
  de: 📝 Markdown
as_audio:
  en: 🎧 Audiobook
  de: 🎧 Hörbuch
again:
  en: Try again
  de: Noch mal versuchen
host_only:
  en: Only the host can order the audiobook, since recording it can cost money.
  de: Das Hörbuch kann nur der Gastgeber bestellen, weil die Aufnahme Geld kosten kann.
no_speech:
  en: An audiobook needs voices, and none are set up. `satchel setup` adds them.
  de: Für ein Hörbuch brauche ich Stimmen, und es sind keine eingerichtet. Das geht mit `satchel setup`.
ordered:
  en: The audiobook is ordered. It takes a while, and each night arrives here as soon as it's ready.
  de: Das Hörbuch ist bestellt. Das dauert etwas, und jeder Abend kommt hier an, sobald er fertig ist.
ordered_already:
  en: That audiobook is already in the works.
  de: Das Hörbuch ist schon in Arbeit.
recording:
  en: 🎧 Recording {bar} {percent}%
  de: 🎧 Aufnahme {bar} {percent} %
recorded:
  en: 🎧 Recorded ▰▰▰▰▰▰▰▰ 100%
  de: 🎧 Aufgenommen ▰▰▰▰▰▰▰▰ 100 %
stopped:
  en: 🎧 The recording has stopped.
  de: 🎧 Die Aufnahme wurde abgebrochen.
track:
  en: "{title}: {night}"
  de: "{title}: {night}"
track_too_large:
  en: "{night} is recorded, but it's over Telegram's 50 MB. The host can save it with `satchel book --format audio` on the computer I run on."
  de: "{night} ist aufgenommen, aber größer als Telegrams 50 MB. Der Gastgeber kann ihn mit `satchel book --format audio` auf meinem Rechner speichern."
speech_failed:
  en: The voices stopped working, so the audiobook isn't finished. Nights that are done are kept for the next try.
  de: Die Stimmen sind ausgefallen, deshalb ist das Hörbuch nicht fertig. Fertige Abende bleiben für den nächsten Versuch erhalten.
speech_refused:
  en: The speech service turned me down, so the audiobook isn't finished. Its key, credit or model needs a look. Nights that are done are kept.
  de: Der Sprachdienst hat abgelehnt, deshalb ist das Hörbuch nicht fertig. Es liegt am Schlüssel, am Guthaben oder am Modell. Fertige Abende bleiben erhalten.
audio_broke:
  en: Something broke on my side, so the audiobook isn't finished. Nights that are done are kept for the next try.
  de: Bei mir ist etwas schiefgegangen, deshalb ist das Hörbuch nicht fertig. Fertige Abende bleiben für den nächsten Versuch erhalten.
