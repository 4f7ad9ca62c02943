about_today: {en: Your day at a glance, de: Dein Tag auf einen Blick}
about_tomorrow: {en: What's on tomorrow, de: Was morgen ansteht}
about_timers: {en: Your timers and reminders, de: Deine Timer und Erinnerungen}

# For each timer: its title, when it runs, and its alerts
briefing: {en: Briefing, de: Morgen-Überblick}
briefing_when:
  en: daily at {time}
  de: täglich um {time}
briefing_failed: {en: I couldn't get your briefing to you., de: Dein Morgen-Überblick hat nicht geklappt.}
briefing_back: {en: Your briefing is working again., de: Dein Morgen-Überblick geht wieder.}
evening: {en: Evening note, de: Abend-Nachricht}
evening_when:
  en: at {time} before a school day
  de: um {time} vor Schultagen
evening_failed: {en: I couldn't tell you about tomorrow., de: "Ich konnte dir nicht sagen, was morgen ansteht."}
evening_back: {en: The evening note is working again., de: Die Abend-Nachricht geht wieder.}
catch-up: {en: Self-check, de: Selbsttest}
catch-up_failed: {en: My hourly self-check didn't work., de: Mein stündlicher Selbsttest hat nicht geklappt.}
catch-up_back: {en: My self-check is working again., de: Mein Selbsttest geht wieder.}
reminder:
  en: Reminder “{text}”
  de: Erinnerung „{text}“
reminder_failed:
  en: "This didn't reach you: {title}."
  de: "Das kam nicht bei dir an: {title}."
reminder_back: {en: Your reminders are getting through again., de: Deine Erinnerungen kommen wieder an.}

broke: {en: Something went wrong on my side., de: Bei mir ist etwas schiefgegangen.}
not_delivered: {en: Telegram didn't take the message., de: Telegram hat die Nachricht nicht angenommen.}
again_at:
  en: I'll try again at {time}.
  de: "Nächster Versuch: {time}."
late:
  en: ⏰ Sorry, this is late. It was due at {time}.
  de: "⏰ Sorry, das kommt verspätet. Geplant war: {time}."
missed_one:
  en: "Sorry, I missed this: {what}, due {time}."
  de: "Sorry, das habe ich verpasst: {what}, geplant für {time}."
missed_many:
  en: "Sorry, since {time} I've missed: {what}."
  de: "Sorry, seit {time} habe ich verpasst: {what}."
clock_was_wrong:
  en: My clock was wrong for a while, so please ignore what I said I had missed. Your reminders are still set, and /timers shows them.
  de: Meine Uhr ging eine Weile falsch. Vergiss also, was ich angeblich verpasst habe. Deine Erinnerungen stehen noch, /timers zeigt sie.
clock_not_set:
  en: My computer's clock isn't set, so reminders and timers have to wait. Please tell whoever set me up.
  de: Die Uhr meines Rechners ist nicht gestellt, deshalb müssen Erinnerungen und Timer warten. Sag das bitte der Person, die mich eingerichtet hat.
clock_set: {en: "My clock is set again, and the timers are running.", de: "Meine Uhr ist wieder gestellt, die Timer laufen."}

# Buttons
retry: {en: Try now, de: Jetzt versuchen}
undo: {en: Undo, de: Rückgängig}
ill: {en: 🤒 I'm ill, de: 🤒 Ich bin krank}
well_again: {en: I'm well again, de: Wieder gesund}
skip_tomorrow: {en: Skip tomorrow, de: Morgen auslassen}
skip_day: {en: "Not on {day}", de: "Nicht am {day}"}
pause_week: {en: Pause for a week, de: Eine Woche Pause}
resume: {en: ▶️ Back to normal, de: ▶️ Wieder normal}
free_days_button:
  en: Free days {time}
  de: Freie Tage {time}

# /timers and receipts
on_free_days:
  en: on free days at {time}
  de: an freien Tagen um {time}
next:
  en: "next: {time}"
  de: "als Nächstes: {time}"
paused_until:
  en: paused through {day}
  de: Pause bis einschließlich {day}
ill_until:
  en: off sick through {day}
  de: krank bis einschließlich {day}
not_on:
  en: not on {day}
  de: nicht am {day}
or_tell_me:
  en: For another time or date, just tell me.
  de: Für eine andere Zeit oder ein anderes Datum schreib mir einfach.
get_well:
  en: ✅ No briefing, no vocabulary and no school messages through {day}. Get well soon! Reminders still come.
  de: ✅ Bis einschließlich {day} kommen kein Überblick, keine Vokabeln und keine Schulnachrichten. Gute Besserung! Erinnerungen kommen weiter.
sleeping_in:
  en: ✅ On {day} your briefing comes at {time}. If the lesson is back on, it comes earlier, so leave your phone's sound on.
  de: ✅ Am {day} kommt dein Überblick erst um {time}. Findet die Stunde doch statt, kommt er früher, lass also den Ton am Handy an.
only_that_day: {en: "{time}, just that once", de: "{time}, nur dieses Mal"}
cannot_sleep_in:
  en: That briefing is over or switched off, so I haven't moved anything.
  de: Dieser Überblick ist schon vorbei oder abgestellt, deshalb habe ich nichts verschoben.
starts_earlier:
  en: School no longer starts that late, so I haven't moved your briefing. /tomorrow shows the day.
  de: Die Schule fängt doch nicht so spät an, deshalb habe ich deinen Überblick nicht verschoben. /tomorrow zeigt den Tag.
only_later:
  en: On free days the briefing can only come later than its usual {time}.
  de: An freien Tagen kann der Überblick nur später kommen als sonst ({time}).
changed_since:
  en: That has been changed again since, so I've left it as it is.
  de: Das wurde seitdem noch mal geändert, deshalb lasse ich es, wie es ist.
not_saved:
  en: That didn't stick, so nothing has changed.
  de: Das hat nicht geklappt, es hat sich also nichts geändert.
trying_again: {en: Trying again now., de: Ich versuche es jetzt noch mal.}
still_failing:
  en: It still doesn't work. {cause}
  de: Es geht immer noch nicht. {cause}
nothing_to_retry:
  en: There's nothing to try again just now. /status shows how things stand.
  de: Gerade gibt es nichts zu wiederholen. /status zeigt den Stand.

a_reminder: {en: ⏰ Reminder, de: ⏰ Erinnerung, override_in: remembering}
reminders: {en: "**Reminders**", de: "**Erinnerungen**"}
no_reminders:
  en: No reminders. Try “remind me at 5 to call Grandma”.
  de: Keine Erinnerungen. Probier „Erinner mich um 17 Uhr, Oma anzurufen“.
reminder_set:
  en: "✅ Reminder: {what}"
  de: "✅ Erinnerung: {what}"
reminder_cancelled:
  en: ✅ Cancelled the reminder “{text}”.
  de: ✅ Die Erinnerung „{text}“ ist gelöscht.
reminder_changed: {en: "✅ Reminder changed:", de: "✅ Erinnerung geändert:"}
reminder_stays:
  en: "{time} has already passed, so the reminder stays as it is."
  de: "{time} ist schon vorbei, deshalb bleibt die Erinnerung, wie sie ist."
reminder_changed_since:
  en: That reminder has been changed again since, so I left it alone.
  de: Die Erinnerung wurde inzwischen wieder geändert, deshalb habe ich sie nicht angefasst.
reminder_done:
  en: ☑️ {text}
  de: ☑️ {text}
repeat_daily: {en: every day, de: täglich}
repeat_weekdays: {en: Monday to Friday, de: Montag bis Freitag}
repeat_weekly: {en: every week, de: jede Woche}
repeat_fortnightly: {en: every two weeks, de: alle zwei Wochen}
repeat_monthly: {en: every month, de: jeden Monat}
repeat_yearly: {en: every year, de: jedes Jahr}
already_past:
  en: "{time} has already passed, so I haven't set a reminder."
  de: "{time} ist schon vorbei, deshalb habe ich keine Erinnerung gestellt."
no_such_reminder:
  en: That reminder is over or cancelled already. /timers shows the others.
  de: Die Erinnerung ist schon vorbei oder gelöscht. /timers zeigt die anderen.
too_many_reminders:
  en: That isn't set, because I can keep {count} reminders at most. /timers lets you cancel some.
  de: Nicht gestellt, denn ich kann höchstens {count} Erinnerungen behalten. Unter /timers kannst du welche löschen.

# The health check
health_store:
  en: I can't store things properly, so don't count on anything new being saved. Whoever set me up needs to take a look.
  de: Ich kann gerade nicht richtig speichern, verlass dich also nicht auf Neues. Da muss die Person ran, die mich eingerichtet hat.
health_store_back: {en: Saving works again., de: Das Speichern geht wieder.}
health_disk:
  en: My computer's disk is nearly full. Please tell whoever set me up, or soon I won't be able to save anything.
  de: Die Platte meines Rechners ist fast voll. Sag das bitte der Person, die mich eingerichtet hat, sonst kann ich bald nichts mehr speichern.
health_disk_back: {en: There's room on my disk again., de: Auf meiner Platte ist wieder Platz.}
health_timers:
  en: One of my timers is stuck, so a message may be missing. A restart should help.
  de: Einer meiner Timer hängt, vielleicht fehlt also eine Nachricht. Ein Neustart sollte helfen.
health_timers_back: {en: My timers are running again., de: Meine Timer laufen wieder.}
health_tools:
  en: Not all my parts answered at the last self-check.
  de: Beim letzten Selbsttest haben nicht alle meine Teile geantwortet.
health_polling:
  en: I can't fetch your messages from Telegram at the moment. I'll answer them as soon as I can.
  de: Ich kann deine Nachrichten gerade nicht von Telegram abholen. Ich antworte, sobald es wieder geht.
health_polling_back: {en: I'm getting your messages again., de: Ich bekomme deine Nachrichten wieder.}
health_heartbeat:
  en: I can't reach the service that watches whether I'm running.
  de: Ich erreiche den Dienst nicht, der aufpasst, ob ich laufe.

choice_briefing_parts: {en: In the briefing, de: Im Überblick}
choice_briefing_parts_about:
  en: Tap to put something in or take it out. It goes for /today too.
  de: Tipp an, was rein oder raus soll. Das gilt auch für /today.
choice_briefing_parts_expected:
  en: One thing has to stay in the briefing. You can pause all of it in /timers.
  de: Eine Sache muss im Überblick bleiben. Ganz pausieren kannst du ihn unter /timers.
choice_briefing_parts_weather: {en: Weather, de: Wetter}
choice_briefing_parts_timetable: {en: Timetable, de: Stundenplan}
choice_briefing_parts_way: {en: Way to school, de: Schulweg}
choice_briefing_parts_exams: {en: Exams, de: Prüfungen}
choice_briefing_parts_homework: {en: Homework, de: Hausaufgaben}
choice_briefing_parts_calendar: {en: Calendar, de: Termine}
choice_briefing_parts_news: {en: News, de: Nachrichten}
