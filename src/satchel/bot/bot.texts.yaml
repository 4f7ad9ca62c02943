# First contact
hello:
  en: Hi, I'm Satchel. I'm an AI, not a person, so I can get things wrong. /help shows what I can do, and /privacy who sees what.
  de: Hi, ich bin Satchel. Ich bin eine KI, kein Mensch, und kann mich irren. /help zeigt, was ich kann, und /privacy, wer was sieht.
first_steps:
  en: Try “When do I have to leave to be at the main station by half past nine?”
  de: Probier mal „Wann muss ich los, damit ich um halb zehn am Hauptbahnhof bin?“
stranger:
  en: I'm a private AI helper and can't chat with you. If you came by an invitation link, ask for a new one.
  de: Ich bin ein privater KI-Helfer und kann nicht mit dir schreiben. Falls du einen Einladungslink hattest, frag nach einem neuen.
not_your_button:
  en: "{name}, that button is someone else's."
  de: "{name}, der Knopf gehört jemand anderem."
not_at_the_table:
  en: That command doesn't work in a group. /help lists those that do.
  de: Der Befehl geht in einer Gruppe nicht. /help zeigt, welche gehen.

# The menu
about_new: {en: Start a fresh conversation, de: Neues Gespräch anfangen}
about_status: {en: Is everything working?, de: Läuft alles?}
about_privacy: {en: What is stored and who sees it, de: Was gespeichert wird und wer es sieht}
about_trusted: {en: An adult you trust, de: Deine Vertrauensperson}
about_help: {en: What I can do, de: Was ich kann}
about_sos: {en: "Helplines, if it's serious", de: "Hilfe, wenn es ernst ist"}
about_start: {en: Say hello, de: Hallo sagen}

# /help
help:
  en: "Just write what you need, or send a photo or your location. Or tap a command:"
  de: "Schreib einfach, was du brauchst, oder schick ein Foto oder deinen Standort. Oder tipp auf einen Befehl:"
help_without_model:
  en: "To chat freely I need a language model, which `satchel setup` adds on the computer I run on. Until then, use the commands:"
  de: "Zum freien Schreiben brauche ich ein Sprachmodell, das `satchel setup` auf meinem Rechner einrichtet. Bis dahin gibt es die Befehle:"
help_more: {en: The buttons tell you what each one does., de: "Die Knöpfe erklären, was sie tun."}
help_sos:
  en: If you or someone else is in trouble, /sos shows who can help.
  de: Wenn es dir oder jemand anderem schlecht geht, zeigt /sos, wer hilft.
help_back: {en: ← All commands, de: ← Alle Befehle}
topic_day: {en: ☀️ Your day, de: ☀️ Dein Tag}
topic_school: {en: 🏫 School, de: 🏫 Schule}
topic_learning: {en: 📚 Learning, de: 📚 Lernen}
topic_travel: {en: 🚏 Getting around, de: 🚏 Bus und Bahn}
topic_fun: {en: 🎧 Free time, de: 🎧 Freizeit}
topic_game: {en: 🎲 Role-playing, de: 🎲 Rollenspiel}
topic_memory: {en: 🧠 Memory, de: 🧠 Gedächtnis}
topic_satchel: {en: ⚙️ Satchel, de: ⚙️ Satchel}

# Buttons
ask_model: {en: "💬 I meant something else", de: "💬 Ich meinte was anderes"}
retry: {en: Try again, de: Noch mal versuchen}
send_again: {en: Send it again, de: Noch mal schicken}
show_more: {en: Show more, de: Mehr anzeigen}
remove: {en: Remove, de: Entfernen}

# Commands and buttons
afresh:
  en: Fresh start. I won't look at what we wrote before.
  de: Neuer Anfang. Was wir vorher geschrieben haben, lasse ich außen vor.
unknown_command:
  en: I don't know that command. /help lists them all.
  de: Den Befehl kenne ich nicht. /help zeigt alle.
did_you_mean:
  en: Do you mean /{command}?
  de: Meinst du /{command}?
only_at_the_table:
  en: /{command} is for a game night with your friends. /game shows how to start one.
  de: /{command} ist für den Spielabend mit deinen Freunden. /game zeigt, wie du einen startest.
see_settings:
  en: Look in /settings first. Maybe you can turn it on yourself.
  de: Schau zuerst unter /settings. Vielleicht kannst du es selbst einschalten.
command_needs_setup:
  en: /{command} isn't set up yet. `satchel setup` adds it on the computer I run on.
  de: /{command} ist noch nicht eingerichtet. Das geht mit `satchel setup` auf meinem Rechner.
command_down:
  en: That command isn't available right now. /status shows what isn't working.
  de: Der Befehl geht gerade nicht. /status zeigt, woran es liegt.
usage:
  en: "/{command} needs a few more words.\n{about}"
  de: "Nach /{command} fehlt noch etwas.\n{about}"
bad_words:
  en: I couldn't use what came after the command. Try the command alone, or tell me in a normal message.
  de: Mit dem Text nach dem Befehl konnte ich nichts anfangen. Probier den Befehl allein oder schreib es mir als normale Nachricht.
words_unused:
  en: "_I didn't use the words after /{command}. Tell me that in a normal message._"
  de: "_Den Text nach /{command} habe ich nicht verwendet. Schreib mir das als normale Nachricht._"
old_button:
  en: That button doesn't work any more. Just ask me again.
  de: Der Knopf geht nicht mehr. Frag mich einfach noch mal.
used_button:
  en: You've already used that button, so nothing changed this time.
  de: Den Knopf hast du schon benutzt, diesmal hat sich also nichts geändert.
already_retried:
  en: I've already picked that one up again.
  de: Das habe ich schon wieder aufgenommen.

# Of its own accord
maybe_missed:
  en: I'm not sure that what I sent at {time} reached you.
  de: Ich bin nicht sicher, ob meine Nachricht von {time} bei dir angekommen ist.
late:
  en: Sorry, I was offline and have only just seen what you wrote at {time}.
  de: Sorry, ich war offline und sehe deine Nachricht von {time} erst jetzt.
held_up:
  en: ⏰ Sorry, this is late. It couldn't get through at {time}.
  de: "⏰ Sorry, das kommt verspätet. Es kam nicht durch und ist von {time}."
take_a_break:
  en: We've been at this for {minutes} minutes. A good moment for a short break?
  de: Wir sind jetzt seit {minutes} Minuten dran. Guter Moment für eine kurze Pause?

# What cannot be read
cannot_edit:
  en: That message is too far back, so editing it changes nothing. If something should change, just tell me in a new one.
  de: Die Nachricht liegt zu weit zurück, da ändert Bearbeiten nichts mehr. Wenn sich was ändern soll, schreib es mir einfach neu.
edit_not_marked:
  en: I'd already taken that as your answer, so the edit doesn't count. Send a new message to go on.
  de: Das hatte ich schon als deine Antwort genommen, die Änderung zählt also nicht. Mit einer neuen Nachricht geht es weiter.
edit_needs_model:
  en: I'd already done that, so the edit has changed nothing. Undo the first one if you need to, and send it as a new message.
  de: Das hatte ich schon erledigt, die Änderung bewirkt also nichts. Mach das Erste rückgängig, falls nötig, und schick es neu.
cannot_read_kind:
  en: I can't open that kind of message. Text, photos, documents and locations work.
  de: So eine Nachricht kann ich nicht öffnen. Text, Fotos, Dokumente und Standorte gehen.
cannot_read_size:
  en: That's too big for me to take in. Can you send a smaller piece?
  de: Das ist zu groß für mich. Kannst du ein kleineres Stück schicken?
many_photos:
  en: I can look at {limit} photos at once, so from here on I see the last {limit}. For an earlier one, reply to it with your question.
  de: Ich kann {limit} Fotos auf einmal ansehen, ab hier also die letzten {limit}. Brauchst du ein früheres, antworte darauf mit deiner Frage.
cannot_hear:
  en: Voice notes aren't set up for me yet. Can you type it?
  de: Sprachnachrichten sind bei mir noch nicht eingerichtet. Kannst du es tippen?
voice_failed:
  en: I couldn't listen to your voice note just now. Try again, or type it.
  de: Ich konnte deine Sprachnachricht gerade nicht anhören. Versuch es noch mal oder tipp es.
voice_empty:
  en: I couldn't make out any words in that voice note.
  de: In der Sprachnachricht habe ich keine Wörter verstanden.
no_room:
  en: My disk is too full for what you sent, so I haven't kept it. Please tell whoever set me up.
  de: Meine Platte ist zu voll, deshalb habe ich deine Datei nicht behalten. Sag das bitte der Person, die mich eingerichtet hat.
no_download:
  en: I couldn't fetch what you sent.
  de: Ich konnte deine Datei nicht laden.

# When there is no reply
no_model:
  en: To chat freely I need a language model, which `satchel setup` adds on the computer I run on; until then, the commands in /help work.
  de: Zum freien Schreiben brauche ich ein Sprachmodell, das `satchel setup` auf meinem Rechner einrichtet; bis dahin gehen die Befehle unter /help.
model_busy:
  en: Sorry, my language model isn't answering right now.
  de: Sorry, mein Sprachmodell antwortet gerade nicht.
model_silent:
  en: Sorry, that was taking too long, so I stopped.
  de: Sorry, das hat zu lange gedauert, deshalb habe ich abgebrochen.
model_cap:
  en: Sorry, my language model thought for so long that it had no room left to answer. Try one part at a time.
  de: Sorry, mein Sprachmodell hat so lange nachgedacht, dass kein Platz für die Antwort blieb. Frag am besten Stück für Stück.
model_key:
  en: My language model won't accept my key, so whoever set me up needs to take a look.
  de: Mein Sprachmodell nimmt meinen Schlüssel nicht an, da muss die Person ran, die mich eingerichtet hat.
model_credit:
  en: My language model's credit has run out, so whoever set me up needs to top it up.
  de: Das Guthaben für mein Sprachmodell ist leer, das muss die Person auffüllen, die mich eingerichtet hat.
model_unknown_model:
  en: My language model can't be found, so whoever set me up needs to choose another.
  de: Mein Sprachmodell ist nicht zu finden, die Person, die mich eingerichtet hat, muss ein anderes wählen.
model_refused:
  en: Sorry, my language model couldn't handle that one; other words or /new may help.
  de: Sorry, damit kam mein Sprachmodell nicht klar; anders formuliert oder nach /new klappt es vielleicht.
model_blind:
  en: My language model can't see photos. Can you type what's on it?
  de: Mein Sprachmodell kann keine Fotos sehen. Kannst du abtippen, was drauf ist?
model_budget:
  en: I've used up today's budget for chatting, so until midnight only the commands in /help work.
  de: Mein Budget fürs Schreiben ist für heute aufgebraucht, bis Mitternacht gehen nur die Befehle unter /help.
calm:
  en: Your message has arrived, but I can't give you a proper answer just now. It isn't because of anything you said. With /sos you can reach people who will listen, at any hour.
  de: Deine Nachricht ist angekommen, ich kann dir nur gerade nicht richtig antworten. Das liegt nicht an dir. Unter /sos findest du Menschen, die dir zuhören, zu jeder Uhrzeit.
no_remark:
  en: That's as far as I got before my language model stopped answering.
  de: So weit bin ich gekommen, dann hat mein Sprachmodell nicht mehr geantwortet.
sos_works:
  en: If it's serious, /sos always works.
  de: Wenn es ernst ist, geht /sos immer.
too_many_steps:
  en: Sorry, I was going round in circles, so I stopped.
  de: Sorry, ich habe mich im Kreis gedreht und deshalb aufgehört.
no_words:
  en: Sorry, I didn't come up with a proper answer.
  de: Sorry, ich habe keine brauchbare Antwort hinbekommen.
broke:
  en: Sorry, something went wrong on my side.
  de: Sorry, da ist bei mir etwas schiefgegangen.
no_change_after_web:
  en: Right after reading from the web I change nothing, because a page could be giving the orders. If you want it, tell me now.
  de: Direkt nach dem Lesen im Web ändere ich nichts, weil sonst eine Seite bestimmen könnte. Wenn du es willst, sag es mir jetzt.
nothing_changed:
  en: I haven't saved or changed anything just now.
  de: Ich habe gerade nichts gespeichert oder geändert.
only_receipts:
  en: Only what I confirmed before this message is done.
  de: Erledigt ist nur, was ich vor dieser Nachricht bestätigt habe.
not_looked_up:
  en: I didn't look those times up, so don't plan your day by them.
  de: Diese Zeiten habe ich nicht nachgeschaut, plan also nicht danach.
not_checked:
  en: I didn't look that up, so don't rely on it.
  de: Das habe ich nicht nachgeschaut, verlass dich also nicht darauf.
not_saved:
  en: "⚠️ This didn't go through: {what}"
  de: "⚠️ Das hat nicht geklappt: {what}"
only_an_ai:
  en: I'm an AI, not a person, and I have no feelings for anyone. I can still help or listen.
  de: Ich bin eine KI und kein Mensch, und Gefühle für jemanden habe ich nicht. Helfen oder zuhören kann ich aber.
cut_short:
  en: … (I ran out of room. Say “go on” for the rest.)
  de: … (Mehr hat nicht gepasst. Schreib „weiter“ für den Rest.)

# Tools
tool_broke:
  en: Sorry, looking that up didn't work.
  de: Sorry, das Nachschauen hat nicht geklappt.
write_unknown:
  en: Something went wrong there, and I can't confirm that it was saved. Please don't count on it.
  de: Da ist etwas schiefgegangen, und ich kann nicht bestätigen, dass es gespeichert ist. Verlass dich bitte nicht darauf.
server_down:
  en: My “{server}” part isn't available right now. I'll keep trying, and tell you when it's back.
  de: Mein Teil „{server}“ geht gerade nicht. Ich versuche es weiter und sage Bescheid, wenn er wieder läuft.
server_back:
  en: My “{server}” part is working again.
  de: Mein Teil „{server}“ läuft wieder.
skill_broken:
  en: I can't read the skill “{name}”, so I'm doing without that file. `satchel doctor` shows what is wrong with it.
  de: Den Skill „{name}“ kann ich nicht lesen und lasse die Datei deshalb weg. `satchel doctor` zeigt, was daran nicht stimmt.
skill_mended:
  en: The trouble with the skill “{name}” is over.
  de: Das Problem mit dem Skill „{name}“ ist behoben.

# /status
status_fine: {en: ✅ No problems that I know of., de: ✅ Mir ist kein Problem bekannt.}
status_problem:
  en: ⚠️ {text} (since {time})
  de: ⚠️ {text} (seit {time})
status_checked:
  en: "Last self-check: {time}."
  de: "Letzter Selbsttest: {time}."
status_model_ok:
  en: "Language model: {name}. It answered last time."
  de: "Sprachmodell: {name}. Zuletzt hat es geantwortet."
status_model_untried:
  en: "Language model: {name}. I haven't asked it anything yet."
  de: "Sprachmodell: {name}. Ich habe es noch nichts gefragt."
status_model_failing:
  en: "⚠️ Language model: {name}. It failed last time."
  de: "⚠️ Sprachmodell: {name}. Zuletzt hat es nicht geklappt."
status_no_model:
  en: No language model is set up, so only commands and buttons work.
  de: Es ist kein Sprachmodell eingerichtet, deshalb gehen nur Befehle und Knöpfe.

# /privacy
privacy_stored:
  en: |
    **What I store**
    Our chat (voice notes as text), the locations and files you send, and your places, reminders, homework, marks, timetable and calendar. Your word lists, how your drills and maths problems went, your artists, your trophies day by day, and which replies you marked as wrong. Your lessons, with your answers and levels, and the photos of handwritten work and book pages that you hand in. Also facts about you, which you ask me to remember or which I pick up from your words: /memory shows them, and lets you correct or erase them. /new doesn't delete any of it. It's all on the computer I run on, and whoever runs that computer can read it.

    **Who else sees what**
  de: |
    **Was ich speichere**
    Unseren Chat (Sprachnachrichten als Text), Standorte und Dateien, die du schickst, und deine Orte, Erinnerungen, Hausaufgaben, Noten, deinen Stundenplan und Kalender. Deine Vokabeln, wie Vokabelrunden und Matherätsel gelaufen sind, deine Artists, deine Trophäen Tag für Tag und welche Antworten du als falsch markiert hast. Deine Lektionen mit deinen Antworten und Stufen, und die Fotos von Handschrift und Buchseiten, die du abgibst. Dazu Fakten über dich, die ich mir merken soll oder aus deinen Worten aufschnappe: /memory zeigt sie, und du kannst sie korrigieren oder löschen. /new löscht nichts davon. Alles liegt auf dem Rechner, auf dem ich laufe, und wer ihn betreibt, kann es lesen.

    **Wer sonst was sieht**
privacy_telegram:
  en: "• Telegram: everything in this chat. Chats with bots aren't end-to-end encrypted. Of the photos that you send here, I keep only those that you hand in."
  de: "• Telegram: alles in diesem Chat. Chats mit Bots sind nicht Ende-zu-Ende-verschlüsselt. Von den Fotos, die du hier schickst, behalte ich nur die, die du abgibst."
privacy_app:
  en: "• The app: no messenger sees this chat. Your signed-in devices keep its latest messages. Photos, voice notes and files that you send here stay on my computer for {days} days, so that the chat can show them."
  de: "• Die App: Diesen Chat sieht kein Messenger. Deine angemeldeten Geräte behalten die letzten Nachrichten. Fotos, Sprachnachrichten und Dateien, die du hier schickst, bleiben {days} Tage auf meinem Rechner, damit der Chat sie zeigen kann."
privacy_model:
  en: "• The language model ({host}): your messages and photos, our recent chat, your profile (/profile), memories that fit, and what I look up for you, worksheets and your numbers from games included. For lessons, your level, your latest results and mistakes, and the work that you hand in. Each memory once, to get search words for it. For my weekly review, also the exchanges that you marked as wrong."
  de: "• Das Sprachmodell ({host}): deine Nachrichten und Fotos, unseren letzten Verlauf, dein Profil (/profile), passende Erinnerungen und was ich für dich nachschaue, auch Arbeitsblätter und deine Zahlen aus Spielen. Für Lektionen deine Stufe, deine letzten Ergebnisse und Fehler und was du abgibst. Jeden gemerkten Eintrag einmal, um Suchwörter dafür zu bekommen. Für meinen Wochenrückblick außerdem die Stellen, die du als falsch markiert hast."
privacy_voice:
  en: "• Speech recognition ({host}): your voice notes."
  de: "• Die Spracherkennung ({host}): deine Sprachnachrichten."
privacy_speech:
  en: "• The speech service ({host}): whatever I read aloud, such as questions in a lesson, lines in the game and the whole story for an audiobook."
  de: "• Der Vorlesedienst ({host}): alles, was ich vorlese, etwa Aufgaben einer Lektion, Sätze im Spiel und fürs Hörbuch die ganze Geschichte."
privacy_pictures:
  en: "• The image model ({host}): descriptions of scenes in the game."
  de: "• Das Bildmodell ({host}): Beschreibungen von Szenen im Spiel."
privacy_heartbeat:
  en: "• The service that checks whether I'm running ({host}): only that I am, once an hour."
  de: "• Der Dienst, der prüft, ob ich laufe ({host}): nur das, einmal pro Stunde."
privacy_push:
  en: "• Your browser's service for notifications ({host}): when I send you one, and the app's address. It can't read the text."
  de: "• Der Dienst deines Browsers für Benachrichtigungen ({host}): wann ich dir eine schicke, und die Adresse der App. Den Text kann er nicht lesen."
privacy_backups:
  en: "• Whoever has one of my nightly backups: all that I store. What you have me forget stays in the older ones, which I normally delete after {days} days."
  de: "• Wer eine meiner nächtlichen Sicherungen hat: alles, was ich speichere. Was ich vergessen soll, bleibt in den älteren stehen; die lösche ich normalerweise nach {days} Tagen."
privacy_nobody:
  en: I don't report anything to anyone behind your back.
  de: Ich melde niemandem etwas hinter deinem Rücken.

# /trusted
trusted_invite:
  en: |
    If things ever get bad, I can offer a button that asks an adult you trust to get in touch. Only your press sends it, and they never see our chat.

    To set it up, send them this link. It works once, for a day:
    {link}
  de: |
    Wenn es dir mal richtig schlecht geht, kann ich dir einen Knopf anbieten, der einen Erwachsenen deines Vertrauens bittet, sich zu melden. Nur du löst ihn aus, und die Person sieht unseren Chat nie.

    Schick ihr dafür diesen Link. Er gilt einmal, einen Tag lang:
    {link}
trusted_needs_telegram:
  en: I can only reach a trusted adult through Telegram, and this chat isn't linked with it. If things are bad, call or text that person yourself. /sos shows who else will listen.
  de: Eine Vertrauensperson erreiche ich nur über Telegram, und damit ist dieser Chat nicht verbunden. Wenn es dir schlecht geht, ruf sie selbst an oder schreib ihr. /sos zeigt, wer dir sonst zuhört.
trusted_hello:
  en: Hello, I'm Satchel, an AI helper. You have been named as a trusted adult. I will only write to you if the person who invited you presses a button to ask for you. I can't answer messages here.
  de: Hallo, ich bin Satchel, ein KI-Helfer. Sie wurden als Vertrauensperson eingetragen. Ich schreibe Ihnen nur, wenn die Person, die Sie eingeladen hat, per Knopf darum bittet. Auf Nachrichten kann ich hier nicht antworten.
trusted_added:
  en: ✅ {name} is now your trusted adult. /trusted changes that.
  de: ✅ {name} ist jetzt deine Vertrauensperson. Mit /trusted kannst du das ändern.
trusted_is:
  en: Your trusted adult is {name}. They only hear from me when you press the button for it.
  de: Deine Vertrauensperson ist {name}. Sie hört nur von mir, wenn du den Knopf dafür drückst.
trusted_removed:
  en: ✅ You have no trusted adult set now. /trusted invites a new one.
  de: ✅ Es ist jetzt keine Vertrauensperson mehr eingetragen. Mit /trusted lädst du eine neue ein.
to_adult:
  en: "{name} is having a hard time and asks you to get in touch as soon as you can."
  de: "{name} geht es gerade nicht gut. Bitte melden Sie sich so bald wie möglich."
to_adult_unnamed: {en: The young person who chose you as a trusted adult, de: "Der Person, die Sie als Vertrauensperson gewählt hat,"}
adult_told:
  en: I've asked {name} to get in touch with you, and told them only that you're having a hard time. If it can't wait, call them.
  de: Ich habe {name} gebeten, sich bei dir zu melden, und nur gesagt, dass es dir nicht gut geht. Wenn es eilt, ruf an.
adult_not_reached:
  en: I can't confirm that my message reached {name}. Please call them, or one of the numbers above.
  de: Ich kann nicht bestätigen, dass meine Nachricht bei {name} angekommen ist. Bitte ruf dort an oder bei einer der Nummern oben.
channel_failed:
  en: "{name} won't let me in any more, so I'm only here for now. Whoever set me up can mend that with `satchel setup`."
  de: "{name} lässt mich nicht mehr rein, deshalb bin ich erst mal nur hier. Wer mich eingerichtet hat, kann das mit `satchel setup` beheben."
channel_back: {en: "{name} works again.", de: "{name} geht wieder."}
web_port_taken:
  en: The page for the app, the game table and exercises is down, because another program is using port {port}. The chat still works, and I keep trying. If it stays that way, pick another `web.port` in config.yaml and restart me.
  de: Die Seite für App, Spieltisch und Übungen geht gerade nicht, weil ein anderes Programm Port {port} belegt. Der Chat läuft trotzdem, und ich versuche es weiter. Wenn es so bleibt, trag in config.yaml einen anderen `web.port` ein und starte mich neu.
web_bad_address:
  en: The page for the app, the game table and exercises is down, because this machine won't let me use the address {host} with port {port}. The chat still works, and I keep trying. Check `web.host` and `web.port` in config.yaml.
  de: Die Seite für App, Spieltisch und Übungen geht gerade nicht, weil ich auf diesem Rechner die Adresse {host} mit Port {port} nicht nutzen kann. Der Chat läuft trotzdem, und ich versuche es weiter. Prüf `web.host` und `web.port` in config.yaml.
web_broke:
  en: The page for the app, the game table and exercises didn't start. The chat still works, and I keep trying. The cause is in satchel.log.
  de: Die Seite für App, Spieltisch und Übungen ist nicht gestartet. Der Chat läuft trotzdem, und ich versuche es weiter. Die Ursache steht in satchel.log.
web_back:
  en: The page for the app, the game table and exercises works again.
  de: Die Seite für App, Spieltisch und Übungen geht wieder.
web_works:
  en: The web page opens on this machine.
  de: Die Webseite öffnet sich auf diesem Rechner.
web_silent:
  en: The web page does not answer at {host}, port {port}.
  de: Die Webseite antwortet nicht unter {host}, Port {port}.

choice_language: {en: Language, de: Sprache}
choice_language_de: {en: Deutsch, de: Deutsch}
choice_language_en: {en: English, de: English}
choice_alerts_to: {en: Reminders go to, de: Erinnerungen kommen in}
choice_alerts_to_telegram: {en: Telegram, de: Telegram}
choice_alerts_to_app: {en: App, de: App}
choice_alerts_to_about:
  en: Where you get reminders, the briefing and other things that I send by myself. My replies always go where you wrote.
  de: Wo du Erinnerungen, das Briefing und anderes bekommst, was ich von selbst schicke. Antworten kommen immer da, wo du geschrieben hast.
no_device_yet:
  en: They stay in Telegram until a device is signed in to the app. /app gives you a link.
  de: Sie bleiben in Telegram, bis ein Gerät in der App angemeldet ist. Mit /app bekommst du einen Link.
own_texts_broken:
  en: "I can't switch yet, because one of your own texts has a fault in that language: {fault}"
  de: "Ich kann noch nicht umschalten, weil einer deiner eigenen Texte in der Sprache einen Fehler hat: {fault}"
choice_quiet_hours_start: {en: Quiet from, de: Ruhe ab}
choice_quiet_hours_start_about:
  en: From then on, I hold back what can wait. Your reminders still come. Pick a time, or type one.
  de: Ab dann halte ich zurück, was warten kann. Deine Erinnerungen kommen trotzdem. Wähl eine Zeit oder schreib eine.
choice_quiet_hours_start_expected:
  en: The quiet hours can begin between 17:00 and 03:00, for example at 21:30.
  de: Die Ruhezeit kann zwischen 17:00 und 03:00 anfangen, zum Beispiel um 21:30.
choice_quiet_hours_end: {en: Quiet until, de: Ruhe bis}
choice_quiet_hours_end_about:
  en: Then you get what I held back. The briefing has its own time, in /timers. Pick a time, or type one.
  de: Dann kommt, was ich zurückgehalten habe. Der Morgen-Überblick hat seine eigene Zeit, unter /timers. Wähl eine Zeit oder schreib eine.
choice_quiet_hours_end_expected:
  en: The quiet hours can end between 04:00 and 12:00, for example at 06:30.
  de: Die Ruhezeit kann zwischen 04:00 und 12:00 enden, zum Beispiel um 06:30.
