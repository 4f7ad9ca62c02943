# A source that is down
trouble:
  en: "⚠️ {what}: {cause}"
  de: "⚠️ {what}: {cause}"
as_of:
  en: This is as of {time}.
  de: "Stand: {time}."
too_slow: {en: It didn't answer in time., de: Die Antwort kam nicht rechtzeitig.}
broke: {en: Something went wrong on my side., de: Bei mir ist etwas schiefgegangen.}
weather: {en: Weather, de: Wetter}
timetable: {en: Timetable, de: Stundenplan}
the_way: {en: Way to school, de: Schulweg}
exams: {en: Exams, de: Prüfungen}
homework: {en: Homework, de: Hausaufgaben}
school_homework: {en: Homework from school, de: Hausaufgaben von der Schule}
calendar: {en: Calendar, de: Kalender}
news: {en: News, de: Nachrichten}

# Lessons
school:
  en: 🏫 School **{start}**–{end}
  de: 🏫 Schule **{start}**–{end}
school_later:
  en: "🏫 School starts later: **{start}**–{end}"
  de: "🏫 Schule fängt später an: **{start}**–{end}"
all_cancelled: {en: 🏫 All your lessons are cancelled., de: 🏫 Alle deine Stunden fallen aus.}
day_unknown:
  en: 🏫 The timetable shows nothing for this day, but it isn't a day off as far as I know.
  de: 🏫 Im Stundenplan steht für diesen Tag nichts, aber soweit ich weiß, ist nicht frei.
lesson_cancelled:
  en: ❌ {time} {subject} is cancelled
  de: ❌ {time} {subject} fällt aus
lesson_changed:
  en: 🔁 {time} {subject}
  de: 🔁 {time} {subject}
lesson_normal:
  en: ↩️ {time} {subject} is on as usual after all
  de: ↩️ {time} {subject} findet doch ganz normal statt
more_changes: {en: … and more in /timetable, de: … und mehr unter /timetable}

# The way there
leave:
  en: 🚏 Leave by **{leave}**
  de: 🚏 Spätestens **{leave}** los
leave_too_late:
  en: 🚏 Leave at **{leave}**; you won't be there before {arrive}
  de: 🚏 **{leave}** los; vor {arrive} bist du nicht da
on_foot: {en: on foot, de: zu Fuß}
delay:
  en: ({minutes} min late)
  de: ({minutes} Min. verspätet)
needs_delay: {en: only while it stays late, de: "nur, wenn die Verspätung bleibt"}
not_live: {en: (no live data), de: (keine Live-Daten)}
ride_cancelled:
  en: ❌ {line} at {time} is reported cancelled
  de: ❌ {line} um {time} fällt laut Meldung aus
no_connection:
  en: 🚏 I found no connection that gets you to school in time. Try /to school.
  de: 🚏 Ich finde keine Verbindung, mit der du pünktlich bist. Probier /to Schule.
save_school:
  en: 🚏 For when to leave, send /saveplace school = its address.
  de: 🚏 Wann du losmusst, sage ich dir nach /saveplace Schule = Adresse.
transit_source:
  en: "[Transitous](https://transitous.org/sources/)/[OSM](https://www.openstreetmap.org/copyright)"
  de: "[Transitous](https://transitous.org/sources/)/[OSM](https://www.openstreetmap.org/copyright)"

# What is due
exam_today:
  en: "📝 Exam today: **{subject}**. Good luck!"
  de: "📝 Heute Prüfung: **{subject}**. Viel Erfolg!"
exam_tomorrow:
  en: "📝 Exam tomorrow: **{subject}**"
  de: "📝 Morgen Prüfung: **{subject}**"
exam_in:
  en: 📝 {subject} exam in {days} days ({day})
  de: 📝 Prüfung in {subject} in {days} Tagen ({day})
overdue:
  en: "✏️ Still open: {what}"
  de: "✏️ Noch offen: {what}"
due_today:
  en: "✏️ For today: {what}"
  de: "✏️ Für heute: {what}"
due_tomorrow:
  en: "✏️ For tomorrow: {what}"
  de: "✏️ Für morgen: {what}"
more:
  en: … and {count} more in {command}
  de: … und {count} weitere unter {command}
calendar_unreadable:
  en: ⚠️ I couldn't read every entry in your calendar.
  de: ⚠️ Ich konnte nicht jeden Eintrag in deinem Kalender lesen.
nothing_on:
  en: Nothing on that I know of.
  de: Soweit ich weiß, steht nichts an.

# The evening note
tomorrow:
  en: "**Tomorrow**, {day}"
  de: "**Morgen**, {day}"
no_school: {en: No school., de: Keine Schule.}
no_school_because:
  en: "No school: {holiday}."
  de: "Keine Schule: {holiday}."
no_timetable:
  en: I don't have your timetable yet. /timetable shows how to give it to me.
  de: Deinen Stundenplan kenne ich noch nicht. /timetable zeigt, wie du ihn mir gibst.

# Reminders
reminder:
  en: 🔔 {text}
  de: 🔔 {text}
done: {en: ✓ Done, de: ✓ Erledigt}
snooze_short: {en: In 10 min, de: In 10 Min.}
snooze_long: {en: In an hour, de: In 1 Std.}
nothing_in_his_parts:
  en: Nothing today in the parts that you have chosen in /settings.
  de: Heute gibt es nichts in den Teilen, die du unter /settings gewählt hast.

# Sleeping in
sleep_in: {en: "😴 Briefing at {time}", de: "😴 Überblick erst um {time}"}
briefing_stays_later: {en: "Your briefing comes at {time}.", de: "Dein Überblick kommt um {time}."}
briefing_as_usual:
  en: ⏰ So your briefing comes at {time} after all. Set your alarm back too!
  de: ⏰ Dein Überblick kommt also doch um {time}. Stell auch deinen Wecker zurück!
get_up:
  en: ⏰ Time to get up! School starts at {time} after all.
  de: ⏰ Aufstehen! Die Schule fängt doch um {time} an.
late_start_unchecked:
  en: ⏰ I can't check whether school still starts later, so I'm not waiting any longer.
  de: ⏰ Ich kann nicht prüfen, ob die Schule noch später anfängt, deshalb warte ich nicht länger.
