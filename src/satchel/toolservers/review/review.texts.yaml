about_review: {en: How my week went, de: Wie meine Woche lief}
checked:
  en: "The week's records can be read. Amendments in use: {count}."
  de: "Die Aufzeichnungen der Woche sind lesbar. Ergänzungen in Gebrauch: {count}."

# Marking a reply
marked: {en: "Thanks, noted for my weekly review.", de: "Danke, ist für meinen Wochenrückblick notiert."}
marked_bare:
  en: Thanks, noted for my weekly review. If you like, add what was off after /wrong.
  de: Danke, ist für meinen Wochenrückblick notiert. Wenn du magst, schreib hinter /wrong, was nicht gestimmt hat.
nothing_to_mark:
  en: I can't tell which of my messages you mean. Give it a 👎, or reply to it with /wrong.
  de: Ich weiß nicht, welche meiner Nachrichten du meinst. Gib ihr ein 👎 oder antworte darauf mit /wrong.

# The digest
heading: {en: "**How my week went**", de: "**Wie meine Woche lief**"}
turns: {en: "Questions to me: {what}", de: "Fragen an mich: {what}"}
marked_wrong: {en: "You marked as wrong: {what}", de: "Von dir als falsch markiert: {what}"}
failed_turns: {en: "I couldn't answer: {what}", de: "Konnte ich nicht beantworten: {what}"}
slow_turns: {en: "Took over {seconds} seconds: {what}", de: "Länger als {seconds} Sekunden gebraucht: {what}"}
failed_timers: {en: "Timers that failed: {what}", de: "Timer, die nicht geklappt haben: {what}"}
failed_tools: {en: "Didn't work: {what}", de: "Hat nicht geklappt: {what}"}
miscalled_tools: {en: "I used these the wrong way: {what}", de: "Habe ich falsch bedient: {what}"}
unused_skills: {en: "Skills not used: {what}", de: "Nicht gebrauchte Skills: {what}"}

# Skills and timers, by name
title_briefing: {en: briefing, de: Morgen-Überblick}
title_calendar: {en: calendar, de: Kalender}
title_exam-prep: {en: exam preparation, de: Prüfungsvorbereitung}
title_game-master: {en: game master, de: Spielleitung}
title_gaming: {en: gaming, de: Gaming}
title_homework: {en: homework, de: Hausaufgaben}
title_homework-help: {en: homework help, de: Hausaufgabenhilfe}
title_maths: {en: maths problem, de: Matherätsel}
title_memory: {en: memory, de: Gedächtnis}
title_music: {en: music, de: Musik}
title_reminders: {en: reminders, de: Erinnerungen}
title_school-cloud: {en: school cloud, de: Schulcloud}
title_shopping: {en: shopping, de: Einkaufen}
title_timetable: {en: timetable, de: Stundenplan}
title_transit: {en: trains and buses, de: Bus und Bahn}
title_tutor: {en: lessons, de: Lektionen}
title_vocabulary: {en: vocabulary, de: Vokabeln}
title_world-building: {en: world building, de: Weltenbau}
title_evening: {en: evening note, de: Abend-Nachricht}
title_review: {en: weekly review, de: Wochenrückblick}
title_late_changes: {en: late timetable changes, de: späte Änderungen im Stundenplan}
title_lookup: {en: looking things up, de: Nachschlagen}
title_settings: {en: settings, de: Einstellungen}
title_grades: {en: grades, de: Noten}
title_reminder: {en: reminders, de: Erinnerungen}
title_catch-up: {en: self-check, de: Selbsttest}

# Tokens
thousands: {en: ",", de: "."}
no_tokens: {en: No tokens used in the last 7 days., de: In den letzten 7 Tagen keine Tokens verbraucht.}
tokens: {en: "Tokens in the last 7 days: {total}", de: "Tokens in den letzten 7 Tagen: {total}"}
tokens_chat: {en: "• Chat: {what}", de: "• Chat: {what}"}
tokens_timers: {en: "• Timers: {what}", de: "• Timer: {what}"}
tokens_other: {en: "• Other: {what}", de: "• Sonstiges: {what}"}
no_skill: {en: just talking, de: nur reden}
other_skills: {en: the rest, de: der Rest}
for_game: {en: game nights, de: Spieleabende}
for_summary: {en: summaries, de: Zusammenfassungen}
for_memory: {en: remembering, de: Merken}
for_planner: {en: preparing lessons, de: Lektionen vorbereiten}
for_setter: {en: preparing lessons, de: Lektionen vorbereiten}
for_solver: {en: preparing lessons, de: Lektionen vorbereiten}
for_marker: {en: marking, de: Korrigieren}
for_checker: {en: marking, de: Korrigieren}
for_copyist: {en: reading photos, de: Fotos lesen}
for_help: {en: homework help, de: Hausaufgabenhilfe}
for_helper: {en: homework help, de: Hausaufgabenhilfe}
for_applet: {en: interactive exercises, de: interaktive Übungen}
for_applet-maker: {en: interactive exercises, de: interaktive Übungen}
for_transcription: {en: voice notes, de: Sprachnachrichten}
for_check: {en: checks, de: Selbsttests}

# What came of the model call
outcome_no_ideas: {en: I have no change to suggest., de: Ich habe keine Änderung vorzuschlagen.}
outcome_dropped:
  en: The language model's ideas didn't pass my checks, so I'm suggesting nothing.
  de: Die Ideen des Sprachmodells haben meine Prüfung nicht bestanden, deshalb schlage ich nichts vor.
outcome_interrupted:
  en: I was interrupted while looking for improvements. I'll look again next week.
  de: Ich wurde unterbrochen, als ich nach Verbesserungen gesucht habe. Nächste Woche schaue ich wieder.
outcome_no_answer:
  en: I couldn't look for improvements, because the language model gave no usable answer. I'll try next week.
  de: Ich konnte nicht nach Verbesserungen suchen, weil vom Sprachmodell nichts Brauchbares kam. Nächste Woche versuche ich es wieder.
outcome_key:
  en: I couldn't look for improvements, because the language model's key was refused. Enter a new one with `satchel setup`.
  de: Ich konnte nicht nach Verbesserungen suchen, weil der Schlüssel fürs Sprachmodell abgelehnt wurde. Mit `satchel setup` trägst du einen neuen ein.
outcome_credit:
  en: I couldn't look for improvements, because the language model's credit has run out. I'll try next week.
  de: Ich konnte nicht nach Verbesserungen suchen, weil das Guthaben fürs Sprachmodell leer ist. Nächste Woche versuche ich es wieder.
outcome_budget:
  en: I couldn't look for improvements, because today's tokens are used up. I'll try next week.
  de: Ich konnte nicht nach Verbesserungen suchen, weil die Tokens für heute verbraucht sind. Nächste Woche versuche ich es wieder.

# Edits
skill: {en: "the skill “{name}”", de: "den Skill „{name}“"}
persona: {en: how I talk, de: meine Art zu reden}
edit_proposed: {en: "**Suggestion {number}**, for {target}", de: "**Vorschlag {number}**, für {target}"}
edit_approved: {en: "**Change {number}**, approved for {target}", de: "**Änderung {number}**, angenommen für {target}"}
approve: {en: "✅ Approve {number}", de: "✅ {number} annehmen"}
reject: {en: "Reject {number}", de: "{number} ablehnen"}
undo: {en: "↩️ Undo {number}", de: "↩️ {number} zurücknehmen"}
is_approved:
  en: ✅ Change {number} applies from your next message. You can also undo it later, in /review.
  de: ✅ Änderung {number} gilt ab deiner nächsten Nachricht. Unter /review kannst du sie auch später zurücknehmen.
is_rejected: {en: "Okay, suggestion {number} is dropped.", de: "Okay, Vorschlag {number} ist verworfen."}
is_undone: {en: "↩️ Change {number} is undone.", de: "↩️ Änderung {number} ist zurückgenommen."}
was_proposed: {en: "Suggestion {number} isn't in use.", de: "Vorschlag {number} gilt noch gar nicht."}
was_approved:
  en: You've already approved {number}. You can undo it in /review.
  de: Du hast {number} schon angenommen. Unter /review kannst du das zurücknehmen.
was_rejected: {en: "You've already rejected {number}.", de: "Du hast {number} schon abgelehnt."}
was_undone: {en: "You've already undone {number}.", de: "Du hast {number} schon zurückgenommen."}
gone: {en: That suggestion no longer exists., de: Diesen Vorschlag gibt es nicht mehr.}
changed_since:
  en: That line has been changed since, so I've left everything as it is.
  de: Diese Zeile wurde inzwischen geändert, deshalb habe ich alles so gelassen.
full:
  en: There's no room for another change there. Undo an older one in /review first.
  de: Dort ist kein Platz für noch eine Änderung. Nimm erst unter /review eine ältere zurück.
bad_file:
  en: I can't read or save my persona or a file in the folder {folder}, so nothing has changed. `satchel doctor` says more.
  de: Ich kann meine Persona oder eine Datei im Ordner {folder} nicht lesen oder speichern, deshalb bleibt alles gleich. `satchel doctor` sagt mehr.
about_wrong: {en: Mark my last reply as wrong, de: Meine letzte Antwort als falsch markieren, override_in: bot}
status_budget:
  en: "Used today: {percent}% of the budget ({tokens} tokens)."
  de: "Heute verbraucht: {percent} % des Budgets ({tokens} Tokens)."
  override_in: bot

# The timer
review: {en: Weekly review, de: Wochenrückblick, override_in: timers}
review_when:
  en: Saturdays at {time}, if something went wrong
  de: samstags um {time}, wenn etwas schiefgegangen ist
  override_in: timers
review_failed: {en: I couldn't do my weekly review., de: Ich konnte meinen Wochenrückblick nicht machen., override_in: timers}
review_back: {en: The weekly review is working again., de: Der Wochenrückblick geht wieder., override_in: timers}
