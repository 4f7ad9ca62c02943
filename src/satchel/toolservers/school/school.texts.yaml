privacy_school:
  en: "• Your school's servers ({host}): that I log in as you, and what I open."
  de: "• Die Server deiner Schule ({host}): dass ich mich als du anmelde und was ich öffne."
  override_in: bot
untis_slow: {en: WebUntis is slow to answer., de: WebUntis antwortet gerade zu langsam.}

# The timer
timetable: {en: Timetable check, de: Stundenplan-Check, override_in: timers}
timetable_when:
  en: weekdays from {time}, hourly
  de: Mo–Fr ab {time}, stündlich
  override_in: timers
timetable_failed: {en: I couldn't bring your timetable up to date., de: Ich konnte deinen Stundenplan nicht aktualisieren., override_in: timers}
timetable_back: {en: Your timetable is up to date again., de: Dein Stundenplan ist wieder aktuell., override_in: timers}
timetable_calendar_failed: {en: I couldn't write your lessons into your calendar., de: Ich konnte deine Stunden nicht in deinen Kalender schreiben., override_in: timers}
timetable_calendar_back: {en: Your lessons are in your calendar again., de: Deine Stunden stehen wieder in deinem Kalender., override_in: timers}
today: {en: today, de: heute, override_in: jobs}
changes:
  en: Timetable change, {when}
  de: Änderung im Stundenplan, {when}
  override_in: jobs
empty_timetable:
  en: It shows no lessons at all, although there should be school.
  de: Er zeigt gar keine Stunden, obwohl Schule sein müsste.
  override_in: jobs
holidays: {en: Holidays, de: Ferien, override_in: jobs}
holidays_until:
  en: 🌴 {name}! School starts again on {day}.
  de: 🌴 {name}! Schule ist wieder am {day}
  override_in: jobs
holidays_open:
  en: 🌴 {name}! No timetable news until school starts again.
  de: 🌴 {name}! Zum Stundenplan melde ich mich wieder, wenn Schule ist.
  override_in: jobs

# The looks in the evening
late_changes: {en: Late changes, de: Späte Änderungen}
late_changes_when:
  en: from {time} until the quiet hours
  de: ab {time} bis zur Ruhezeit
late_changes_failed:
  en: I can't see whether tomorrow's timetable has changed.
  de: Ich sehe gerade nicht, ob sich der Stundenplan für morgen geändert hat.
late_changes_back: {en: I can see late changes to your timetable again., de: Ich sehe späte Änderungen im Stundenplan wieder.}

# New exams and homework
new_work: {en: New from school, de: Neu von der Schule}
new_exam: {en: "📝 Exam on {day} · {what}", de: "📝 Prüfung am {day} · {what}"}
new_homework: {en: "✏️ For {day} · {what}", de: "✏️ Bis {day} · {what}"}
more_work: {en: "… and {count} more: /exams, /homework", de: "… und {count} mehr: /exams, /homework"}
