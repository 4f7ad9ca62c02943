about_calendar: {en: "Your next seven days, or the day you name", de: "Deine nächsten sieben Tage oder ein bestimmter Tag"}

earlier: {en: Earlier, de: Früher}
later: {en: Later, de: Später}
undo: {en: Undo, de: Rückgängig}
delete: {en: 🗑 Delete, de: 🗑 Löschen}
delete_this: {en: 🗑 Only this one, de: 🗑 Nur diesen}
delete_series: {en: 🗑 Whole series, de: 🗑 Ganze Serie}
keep: {en: Keep it, de: Behalten}
keep_all: {en: None of them, de: Keinen davon}

school: {en: School, de: Schule}
all_day: {en: all day, de: ganztägig}
nothing: {en: No appointments., de: Keine Termine.}
more: {en: "… and {count} more.", de: "… und {count} weitere."}
unreadable:
  en: "⚠️ Something may be missing, because I couldn't read this: {names}"
  de: "⚠️ Vielleicht fehlt etwas, denn das hier konnte ich nicht lesen: {names}"
entry_in: {en: "an entry in {calendar}", de: "ein Eintrag in {calendar}"}
free: {en: "🕒 **Free for at least {minutes} min**", de: "🕒 **Mindestens {minutes} Min. frei**"}
no_slot: {en: nothing free, de: nichts frei}
also_on: {en: "All day: {titles}", de: "Ganztägig: {titles}"}
lessons_unknown:
  en: Not counting school, as I don't have that day's lessons yet.
  de: Ohne Schule gerechnet, die Stunden für den Tag habe ich noch nicht.

added: {en: "✅ In your calendar: **{title}**", de: "✅ Eingetragen: **{title}**"}
moved: {en: "✅ Moved: **{title}**", de: "✅ Verschoben: **{title}**"}
deleted: {en: "🗑 Deleted: **{title}**", de: "🗑 Gelöscht: **{title}**"}
removed: {en: "↩️ Taken out again: **{title}**", de: "↩️ Wieder ausgetragen: **{title}**"}
restored: {en: "↩️ Back as it was: **{title}**", de: "↩️ Wieder wie vorher: **{title}**"}
daily: {en: every day, de: jeden Tag}
weekdays: {en: Monday to Friday, de: Montag bis Freitag}
weekly: {en: every week, de: jede Woche}
fortnightly: {en: every two weeks, de: alle zwei Wochen}
monthly: {en: every month, de: jeden Monat}
yearly: {en: every year, de: jedes Jahr}
until: {en: "until {day}", de: "bis {day}"}
whole_series: {en: the whole series, de: die ganze Serie}
only_this: {en: only this one, de: nur dieser Termin}
in_the_past: {en: ⚠️ That's in the past., de: ⚠️ Das liegt in der Vergangenheit.}
ask_delete: {en: "Delete **{title}**?", de: "**{title}** löschen?"}
ask_which: {en: "Which one do you want to delete?", de: "Welchen Termin willst du löschen?"}
kept: {en: "Okay, nothing deleted.", de: "Okay, nichts gelöscht."}

lesson_normal: {en: "{subject}", de: "{subject}"}
lesson_changed: {en: "{subject} (changed)", de: "{subject} (geändert)"}
lesson_cancelled: {en: "❌ Cancelled: {subject}", de: "❌ Entfällt: {subject}"}
synced:
  en: "Lessons in your calendar: {written} written, {removed} removed, {unchanged} unchanged."
  de: "Stunden im Kalender: {written} eingetragen, {removed} entfernt, {unchanged} unverändert."

changed_meanwhile:
  en: That appointment has changed in the meantime, so I left it alone.
  de: Der Termin hat sich inzwischen geändert, deshalb habe ich ihn nicht angefasst.
too_intricate:
  en: I can't make that change to this series, so it stays as it is.
  de: Diese Serie kann ich so nicht ändern, sie bleibt, wie sie ist.
too_old: {en: I can't undo that any more., de: Das kann ich nicht mehr rückgängig machen.}
damaged:
  en: That entry in your calendar is damaged, so I left it alone.
  de: Der Eintrag in deinem Kalender ist beschädigt, deshalb habe ich ihn nicht angefasst.
not_kept:
  en: Your calendar didn't keep what I wrote.
  de: Dein Kalender hat nicht gespeichert, was ich geschrieben habe.
unsure:
  en: Check /calendar to see whether the change went through.
  de: Schau mit /calendar nach, ob die Änderung angekommen ist.
cannot_open:
  en: I couldn't open your calendar's folder ({cause}).
  de: Ich konnte den Ordner deines Kalenders nicht öffnen ({cause}).
cannot_save:
  en: I couldn't save to your calendar's folder ({cause}).
  de: Ich konnte im Ordner deines Kalenders nicht speichern ({cause}).
wrong_password:
  en: Your calendar didn't accept the password, so I won't try again until it's entered in `satchel setup`.
  de: Dein Kalender hat das Passwort abgelehnt, und ich versuche es erst wieder, wenn es in `satchel setup` neu eingegeben ist.
server_silent: {en: Your calendar's server didn't answer., de: Der Server deines Kalenders hat nicht geantwortet.}
server_slow: {en: Your calendar's server was too slow., de: Der Server deines Kalenders war zu langsam.}
server_trouble: {en: Your calendar's server is having trouble., de: Der Server deines Kalenders hat eine Störung.}
server_full: {en: Your calendar's server has no space left., de: Auf dem Server deines Kalenders ist kein Platz mehr.}
server_refused: {en: Your calendar's server didn't allow that., de: Der Server deines Kalenders hat das nicht erlaubt.}
not_caldav:
  en: Your calendar's address answered with something that isn't a calendar.
  de: Unter der Adresse deines Kalenders kam etwas zurück, das kein Kalender ist.
other_host:
  en: Your calendar's address leads to another server, and I won't send your password there.
  de: Die Adresse deines Kalenders führt zu einem anderen Server, und dorthin schicke ich dein Passwort nicht.

probe: {en: Satchel test, de: Satchel-Test}
in_folder: {en: in the data folder, de: im Datenordner}
on_server: {en: on the server, de: auf dem Server}
checked:
  en: "A test event was written, read back and removed {place}. Events in the next seven days: {count}."
  de: "Ein Testtermin wurde {place} eingetragen, gelesen und entfernt. Termine in den nächsten sieben Tagen: {count}."
step_calendar:
  en: |
    Calendar. Satchel has one of its own. To see lessons and appointments on your phone too, connect an account:
    type icloud, or an address such as https://cloud.example.org/remote.php/dav for Nextcloud. Enter skips this.
  de: |
    Kalender. Satchel hat einen eigenen. Damit Stunden und Termine auch auf dem Handy stehen, verbinde ein Konto:
    Tippe icloud oder eine Adresse wie https://cloud.example.org/remote.php/dav für Nextcloud. Enter überspringt das.
ask_url: {en: CalDAV address, de: CalDAV-Adresse}
ask_user: {en: User name, de: Benutzername}
ask_password: {en: App password, de: App-Passwort}
left_behind:
  en: The appointments in the calendar at {url} stay there. To have them here, export and import them in a calendar app.
  de: Die Termine im Kalender unter {url} bleiben dort. Mit einer Kalender-App lassen sie sich exportieren und hier importieren.
copied:
  en: "Appointments brought along from Satchel's own calendar: {count}."
  de: "Aus Satchels eigenem Kalender übernommene Termine: {count}."
privacy_calendar:
  en: "• Your calendar ({host}): your appointments and lessons."
  de: "• Dein Kalender ({host}): deine Termine und Stunden."
  override_in: bot
a_appointment: {en: "📅 Appointment, with any repeats", de: "📅 Termin, samt Wiederholungen", override_in: remembering}
calendar_unchecked:
  en: I couldn't check your calendar for these words just now.
  de: In deinem Kalender konnte ich gerade nicht nach diesen Worten schauen.
  override_in: remembering
