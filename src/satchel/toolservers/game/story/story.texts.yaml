starter_name:
  en: The Bell of Mistfen
  de: Die Glocke von Nebelmoor
starter_quest:
  en: Bring back the bell
  de: Die Glocke zurückbringen
starter_reward:
  en: by dawn, for 20 silver from the mayor
  de: bis zum Morgen, für 20 Silber von der Bürgermeisterin
standing_nowhere:
  en: "No characters out of nowhere: whoever turns up has a reason and a way to be there."
  de: "Keine Figuren aus dem Nichts: Wer auftaucht, hat einen Grund und einen Weg dorthin."
standing_knowledge:
  en: A character knows only what it has seen or heard.
  de: Eine Figur weiß nur, was sie gesehen oder gehört hat.

# The lore file
lore_too_large:
  en: The lore file is larger than {limit} kB, so I can't use it. It needs to be shorter.
  de: Die Weltdatei ist größer als {limit} kB, so kann ich sie nicht nutzen. Sie muss kürzer werden.
lore_too_many:
  en: The lore file has more than {limit} headings, so I can't use it. Some need to be merged.
  de: Die Weltdatei hat mehr als {limit} Überschriften, so kann ich sie nicht nutzen. Ein paar müssen zusammengelegt werden.
lore_binary:
  en: The lore file isn't plain text (a Word file or a picture, maybe). It needs to be saved as .md or .txt, in UTF-8.
  de: Die Weltdatei ist kein reiner Text (vielleicht Word oder ein Bild). Sie muss als .md oder .txt gespeichert werden, in UTF-8.
lore_encoding:
  en: The lore file has an encoding that I can't read. It needs to be saved again as UTF-8.
  de: Die Weltdatei hat eine Kodierung, die ich nicht lesen kann. Sie muss noch mal als UTF-8 gespeichert werden.
lore_unreadable:
  en: I can't open the lore file. It may have been moved, or I'm not allowed to read it.
  de: Ich kann die Weltdatei nicht öffnen. Vielleicht wurde sie verschoben, oder ich darf sie nicht lesen.
lore_full:
  en: The lore file is full, so I didn't add that. It needs to be shortened first.
  de: Die Weltdatei ist voll, deshalb habe ich das nicht ergänzt. Sie muss erst gekürzt werden.
lore_not_saved:
  en: I couldn't save the lore file. The disk may be full or write-protected.
  de: Ich konnte die Weltdatei nicht speichern. Vielleicht ist der Speicher voll oder schreibgeschützt.
without_lore:
  en: ⚠️ {cause} Until then we play without it.
  de: ⚠️ {cause} Bis dahin spielen wir ohne sie.

# At the table
last_time:
  en: Where you left off
  de: Wo ihr stehen geblieben seid
achieved_last_time:
  en: What you achieved last time
  de: Das habt ihr letztes Mal geschafft
achieved_tonight:
  en: What you achieved
  de: Das habt ihr geschafft
deed_quest:
  en: "Done: {names}"
  de: "Erledigt: {names}"
deed_won:
  en: "Beaten: {names}"
  de: "Besiegt: {names}"
deed_parted:
  en: "Came through a fight with: {names}"
  de: "Kampf bestanden gegen: {names}"
deed_find:
  en: "Loot: {names}"
  de: "Beute: {names}"
deed_place:
  en: "Been to: {names}"
  de: "Besucht: {names}"
deed_level:
  en: Reached level {names}
  de: Stufe {names} erreicht
settled_last_time:
  en: Settled last time
  de: Beim letzten Mal abgemacht
quests_open:
  en: Open quests
  de: Offene Quests
quests_done:
  en: Done
  de: Geschafft
quests_declined:
  en: Turned down
  de: Abgelehnt
no_quests:
  en: No quests yet. Go and find some trouble.
  de: Noch keine Quests. Sucht euch ein bisschen Ärger.
more:
  en: … and {count} more
  de: … und {count} weitere
quest_open:
  en: "📜 Quest: {quest}"
  de: "📜 Quest: {quest}"
quest_done:
  en: "🏆 Quest done: {quest}"
  de: "🏆 Quest geschafft: {quest}"
quest_declined:
  en: "🚫 Quest turned down: {quest}"
  de: "🚫 Quest abgelehnt: {quest}"
take_up:
  en: "Do it after all: {title}"
  de: "Doch annehmen: {title}"
not_declined:
  en: That quest isn't turned down any more. /quests shows how things stand.
  de: Diese Quest ist nicht mehr abgelehnt. /quests zeigt den Stand.
settled:
  en: "🤝 Settled: {text}"
  de: "🤝 Abgemacht: {text}"
settled_anew:
  en: "🤝 Settled anew: {text} {old}"
  de: "🤝 Neu abgemacht: {text} {old}"
lore_is_story:
  en: "That’s story, and changes no dice, values or fight rules."
  de: "Das ist Erzählung. Würfel, Werte und Kampfregeln ändert es nicht."
ruling_is_story:
  en: That guides the game master. It changes no dice, sheets or fight rules.
  de: Das ist eine Leitlinie für die Spielleitung. Würfel, Bögen und Kampfregeln ändert es nicht.
only_story:
  en: (only story)
  de: (nur Erzählung)
enforced_dice:
  en: "⚠️ The game can’t switch dice: a check is always d20 + a trait."
  de: "⚠️ Andere Würfel kann das Spiel nicht: Eine Probe ist immer W20 + Eigenschaft."
enforced_points:
  en: ⚠️ The game counts no mana or other points. It does count an ability’s uses per fight or rest.
  de: ⚠️ Mana oder andere Punkte zählt das Spiel nicht. Es zählt aber, wie oft eine Fähigkeit pro Kampf oder Rast geht.
enforced_death:
  en: "⚠️ Heroes don’t die in the game: at 0 HP they’re knocked out, and wake up after the fight."
  de: "⚠️ Im Spiel sterben die Figuren nicht: Bei 0 LP sind sie k. o. und wachen nach dem Kampf wieder auf."
enforced_bonus:
  en: "⚠️ A bonus only counts once it’s on a sheet: up to +3 from a calling, and +1 or +2 from an item."
  de: "⚠️ Ein Bonus zählt erst, wenn er auf dem Bogen steht: bis +3 von einer Rolle, +1 oder +2 von einem Gegenstand."
enforced_levels:
  en: "⚠️ XP and levels stay as they are: everyone starts at level 1, and grows by fights, quests and nights."
  de: "⚠️ EP und Stufen bleiben, wie sie sind: Alle starten auf Stufe 1 und wachsen durch Siege, Quests und Abende."
enforced_order:
  en: "⚠️ Turns stay as they are: the highest Agility goes first, and everyone does one thing."
  de: "⚠️ Die Züge bleiben, wie sie sind: Das höchste Geschick beginnt, und alle tun eine Sache."
ruled:
  en: "⚖️ Ruling §{number}: {text}"
  de: "⚖️ Hausregel §{number}: {text}"
amended:
  en: "⚖️ Ruling §{number} now says: {text}"
  de: "⚖️ Hausregel §{number} heißt jetzt: {text}"
rulings:
  en: Rulings
  de: Hausregeln
more_rulings:
  en: There are {count} more. Search them with a word, like /rulings climbing.
  de: Es gibt noch {count} weitere. Such sie mit einem Wort, etwa /rulings klettern.
no_such_ruling:
  en: There's no ruling on that yet. /rulings shows what there is.
  de: Dazu gibt es noch keine Hausregel. /rulings zeigt, was es gibt.
about_rulings:
  en: This campaign's rulings
  de: Die Hausregeln dieser Kampagne
about_quests:
  en: Your quests
  de: Eure Quests

# In private
about_game:
  en: Your pen-and-paper campaigns
  de: Deine Pen-and-Paper-Kampagnen
campaigns:
  en: Your campaigns
  de: Deine Kampagnen
no_campaigns:
  en: You have no campaign yet. Take the starter adventure, or tell me about a world of your own.
  de: Du hast noch keine Kampagne. Nimm das Startabenteuer, oder erzähl mir von deiner eigenen Welt.
how_to_play:
  en: |
    To play in the browser, /invite your friends. In Telegram, add me to a group with them and send /game there.
    `/game NAME` picks a campaign. Worlds are built here, where nobody can peek.
  de: |
    Zum Spielen im Browser lad deine Freunde mit /invite ein. In Telegram hol mich in eine Gruppe mit ihnen und schick dort /game.
    `/game NAME` wählt eine Kampagne. Welten bauen wir hier, wo niemand spickt.
campaign_renamed:
  en: ✏️ {old} is now called **{name}**.
  de: ✏️ {old} heißt jetzt **{name}**.
delete_question:
  en: "🗑 Delete **{name}**? This would go:"
  de: "🗑 **{name}** löschen? Das wäre dann weg:"
delete_played:
  en: "• the story and its book, with all rolls (nights: {nights}, scenes: {scenes})"
  de: "• die Geschichte und ihr Buch, mit allen Würfen (Abende: {nights}, Szenen: {scenes})"
delete_heroes:
  en: "• the heroes: {names}"
  de: "• die Figuren: {names}"
delete_world:
  en: • lore, maps, quests, rulings, pictures, recordings and the link to the table
  de: • Weltdatei, Karten, Quests, Regelentscheidungen, Bilder, Aufnahmen und der Link zum Spieltisch
delete_is_final:
  en: I can't undo that. Messages that were already sent stay, and so do older backups.
  de: Das kann ich nicht rückgängig machen. Schon gesendete Nachrichten bleiben, ältere Backups auch.
delete_in_play:
  en: A night of {name} is open right now. End it with /end where you play, and then ask me again.
  de: Bei {name} läuft gerade ein Abend. Beende ihn mit /end dort, wo ihr spielt, und frag mich dann noch mal.
delete_recording:
  en: The audiobook of {name} is being recorded. Ask me again once it has arrived.
  de: Das Hörbuch zu {name} wird gerade aufgenommen. Frag mich noch mal, wenn es angekommen ist.
delete_outdated:
  en: "{name} has changed since I asked, so I haven't deleted it. Ask me again if you still want that."
  de: "{name} hat sich seit meiner Frage verändert, darum habe ich nichts gelöscht. Frag noch mal, wenn du es noch willst."
deleted_already:
  en: That campaign is already deleted.
  de: Die Kampagne ist schon gelöscht.
campaign_deleted:
  en: 🗑 **{name}** is deleted.
  de: 🗑 **{name}** ist gelöscht.
files_left:
  en: "{name} is deleted, but I couldn't remove all of its files. They are in {folder} on the computer I run on."
  de: "{name} ist gelöscht, aber ich konnte nicht alle Dateien entfernen. Sie liegen auf meinem Rechner in {folder}."
campaign_kept:
  en: All right, I'll leave it.
  de: Alles klar, ich lasse sie in Ruhe.
button_delete:
  en: 🗑 Delete …
  de: 🗑 Löschen …
button_delete_for_good:
  en: 🗑 Delete for good
  de: 🗑 Endgültig löschen
button_keep:
  en: Keep it
  de: Behalten
button_book_first:
  en: 📖 Send me the book first
  de: 📖 Vorher das Buch schicken
button_lore:
  en: 📄 Lore file
  de: 📄 Weltdatei
button_starter:
  en: ✨ New from the starter adventure
  de: ✨ Neu mit dem Startabenteuer
button_take:
  en: I've sent it back
  de: Hab sie zurückgeschickt
button_previous:
  en: Get the previous version
  de: Vorige Fassung holen
which_campaign:
  en: "Which campaign do you mean? I have: {names}"
  de: "Welche Kampagne meinst du? Ich habe: {names}"
bad_name:
  en: A campaign needs a name of up to {limit} characters, with a letter or digit in it.
  de: Eine Kampagne braucht einen Namen mit höchstens {limit} Zeichen, mit Buchstaben oder Ziffern darin.
name_taken:
  en: You already have a campaign called {name}. Pick another name.
  de: Du hast schon eine Kampagne namens {name}. Nimm einen anderen Namen.
too_many_campaigns:
  en: You have {limit} campaigns, which is all that I can keep.
  de: Du hast {limit} Kampagnen, mehr kann ich nicht verwalten.
created:
  en: "🌍 New campaign: **{name}**. To play it, /invite your friends, or send “/game {name}” in your Telegram group."
  de: "🌍 Neue Kampagne: **{name}**. Zum Spielen lad deine Freunde mit /invite ein, oder schick „/game {name}“ in eurer Telegram-Gruppe."
chosen:
  en: 🌍 We're now working on **{name}**.
  de: 🌍 Wir arbeiten jetzt an **{name}**.
lore_added:
  en: "📖 {name}, added to **{topic}**: {text}"
  de: "📖 {name}, ergänzt bei **{topic}**: {text}"
lore_replaced:
  en: "📖 {name}, **{topic}** now says: {text}"
  de: "📖 {name}, bei **{topic}** steht jetzt: {text}"
lore_is_public:
  en: This part is read aloud to everyone on the first night.
  de: Dieser Teil wird am ersten Abend allen vorgelesen.
lore_file:
  en: The lore of **{name}**, spoilers and all. Edit it in any text editor and send it back under the same name.
  de: Die Weltdatei zu **{name}**, mit allen Spoilern. Bearbeite sie in einem Texteditor und schick sie unter demselben Namen zurück.
lore_none:
  en: There's no such lore file. Tell me something about the world, and I'll write it down.
  de: Diese Weltdatei gibt es nicht. Erzähl mir etwas über die Welt, dann schreibe ich es auf.
lore_not_sent:
  en: I have no new lore file from you. Send it here as a file first.
  de: Ich habe keine neue Weltdatei von dir. Schick sie zuerst hier als Datei.
lore_empty:
  en: That file is empty.
  de: Die Datei ist leer.
lore_refused:
  en: "{cause} I've kept the lore as it was."
  de: "{cause} Ich habe die bisherige Fassung behalten."
lore_taken:
  en: "📖 **{name}** now uses your file. Topics: {count}."
  de: "📖 **{name}** nutzt jetzt deine Datei. Themen: {count}."
lore_gone:
  en: "No longer in it: {topics}"
  de: "Nicht mehr drin: {topics}"
