about_timetable:
  en: Your lessons, or /timetable tomorrow
  de: Dein Stundenplan, oder /timetable morgen
about_exams:
  en: Your coming exams, or /exams next week
  de: Deine nächsten Prüfungen, oder /exams nächste Woche
about_holidays: {en: The coming school holidays, de: Die nächsten Ferien}

lesson: {en: Lesson, de: Unterricht}
holidays: {en: Holidays, de: Ferien}
summer: {en: Summer holidays, de: Sommerferien}
day_off: {en: Day off, de: Freier Tag}
weekend: {en: Weekend, de: Wochenende}
free: {en: "No school · {name}", de: "Schulfrei · {name}"}
unknown_day:
  en: I see no lessons here, but I can't tell if you're off. Better check with school.
  de: Hier sehe ich keine Stunden, weiß aber nicht, ob frei ist. Frag lieber in der Schule nach.
no_timetable:
  en: I don't have your timetable yet. Type it in, or send a photo with the word “timetable”. WebUntis or a calendar link can be added with `satchel setup`.
  de: Deinen Stundenplan habe ich noch nicht. Tipp ihn ein oder schick ein Foto mit dem Wort „Stundenplan“. WebUntis oder ein Kalender-Link geht über `satchel setup`.
no_timetable_or_model:
  en: I don't have your timetable yet. `satchel setup` adds WebUntis or a calendar link, or a language model so that you can type it in.
  de: Deinen Stundenplan habe ich noch nicht. `satchel setup` richtet WebUntis oder einen Kalender-Link ein, oder ein Sprachmodell, damit du ihn eintippen kannst.
cancelled: {en: cancelled, de: fällt aus}
extra: {en: not in the usual plan, de: außer Plan}
instead_of: {en: "instead of {old}", de: "statt {old}"}
other_time: {en: "moved from {old}", de: "verlegt von {old}"}
other_room: {en: "room {new} instead of {old}", de: "Raum {new} statt {old}"}
in_room: {en: "room {new}", de: "Raum {new}"}
no_room: {en: "not in room {old}", de: "nicht in Raum {old}"}
other_teacher: {en: "with {new} instead of {old}", de: "bei {new} statt {old}"}
no_teacher:
  en: "{old} is away and no cover is listed"
  de: "{old} fehlt, keine Vertretung eingetragen"

exams: {en: "**Exams**", de: "**Prüfungen**"}
no_exams:
  en: I know of no coming exams. Tell me when one is announced.
  de: Ich weiß von keiner Prüfung. Sag mir Bescheid, wenn eine angekündigt wird.
no_exams_then: {en: None that I know of., de: Da weiß ich von keiner.}
exams_earlier: {en: "Before that: {count}.", de: "Davor: {count}."}
exams_later: {en: "Later: {count}, starting on {day}.", de: "Später: {count}, ab {day}"}
all_exams: {en: All exams, de: Alle Prüfungen}
not_a_day:
  en: I didn't use “{words}”. After /exams I understand coming days, like friday or next week.
  de: „{words}“ habe ich nicht verwendet. Nach /exams verstehe ich kommende Tage, etwa Freitag oder nächste Woche.
own_exams_only:
  en: "⚠️ The ones from WebUntis are missing here. {cause}"
  de: "⚠️ Die aus WebUntis fehlen hier. {cause}"
today: {en: today, de: heute}
tomorrow: {en: tomorrow, de: morgen}
in_days: {en: "in {count} days", de: "in {count} Tagen"}

holidays_title: {en: "🏖 **Holidays**", de: "🏖 **Ferien**"}
days_off: {en: "Single days off:", de: "Einzelne freie Tage:"}
now: {en: now, de: jetzt}
now_until: {en: "now, until {day}", de: "jetzt, bis {day}"}
from: {en: "from {day}", de: "ab {day}"}
no_holidays:
  en: I don't know when your next holidays are. Tell me the dates, like “holidays from 15 to 19 Feb”, and I'll keep them.
  de: Ich weiß nicht, wann deine nächsten Ferien sind. Sag mir die Tage, etwa „Ferien vom 15. bis 19.2.“, dann merke ich sie mir.
no_holidays_or_model:
  en: I don't know when your next holidays are. WebUntis knows them, and so do some regions; `satchel setup` adds either.
  de: Ich weiß nicht, wann deine nächsten Ferien sind. Über `satchel setup` lässt sich WebUntis oder dein Bundesland eintragen.

mon: {en: Monday, de: Montag}
tue: {en: Tuesday, de: Dienstag}
wed: {en: Wednesday, de: Mittwoch}
thu: {en: Thursday, de: Donnerstag}
fri: {en: Friday, de: Freitag}
sat: {en: Saturday, de: Samstag}
nothing: {en: nothing entered, de: nichts eingetragen}
only_in: {en: "week {letter} only", de: "nur {letter}-Woche"}
this_week:
  en: The week of {monday} is week {letter}.
  de: Die Woche ab {monday} ist eine {letter}-Woche.
is_it_right: {en: Is this your timetable?, de: Stimmt dein Stundenplan so?}
not_yet:
  en: It isn't saved yet. Tap Save, or tell me what's wrong.
  de: Noch ist er nicht gespeichert. Tipp auf Speichern oder sag mir, was nicht stimmt.
save: {en: ✅ Save, de: ✅ Speichern}
undo: {en: Undo, de: Rückgängig}
undone: {en: ✅ Undone., de: ✅ Rückgängig gemacht.}
week_saved:
  en: "✅ Timetable saved (lessons: {count}). See it with /timetable."
  de: "✅ Stundenplan gespeichert (Stunden: {count}). Mit /timetable siehst du ihn."
has_live_source:
  en: Your timetable comes straight from school, so a typed one wouldn't be used. That can be changed with `satchel setup`.
  de: Dein Stundenplan kommt direkt von der Schule, ein getippter würde also nicht benutzt. Ändern lässt sich das mit `satchel setup`.
exam_added: {en: "✅ Exam noted: {exam}", de: "✅ Prüfung eingetragen: {exam}"}
exam_replaced:
  en: "It takes the place of “{title}”: I keep one for each subject and day."
  de: "Sie ersetzt „{title}“: Pro Fach und Tag speichere ich eine."
exam_removed: {en: "✅ Exam removed: {exam}", de: "✅ Prüfung gelöscht: {exam}"}
exam_changed: {en: "✏️ Exam changed: {exam}", de: "✏️ Prüfung geändert: {exam}"}
exam_to_edit: {en: Which exam should I change?, de: Welche Prüfung soll ich ändern?}
exam_to_remove: {en: Which exam should I remove?, de: Welche Prüfung soll ich löschen?}
no_such_exam:
  en: You haven't added a {subject} exam on {day}, so nothing has changed. /exams shows the ones that I know.
  de: Für {day} hast du keine Prüfung in {subject} eingetragen, also habe ich nichts geändert. /exams zeigt, welche ich kenne.
exam_not_found:
  en: I can't find that exam, so nothing has changed. /exams shows the ones that I know.
  de: Die Prüfung finde ich nicht, also habe ich nichts geändert. /exams zeigt, welche ich kenne.
schools_exam:
  en: That exam comes from WebUntis, so only school can change it. I can note one of your own beside it.
  de: Die Prüfung kommt aus WebUntis, ändern kann sie nur die Schule. Ich kann dir aber eine eigene dazu eintragen.
lesson_changed: {en: ✏️ Timetable changed, de: ✏️ Stundenplan geändert}
lesson_to_change: {en: Which lesson do you mean?, de: Welche Stunde meinst du?}
all_lessons: {en: "All {count}", de: "Alle {count}"}
more_choices:
  en: If it isn't here, tell me its day and subject.
  de: Wenn sie nicht dabei ist, sag mir Tag und Fach.
every: {en: "From now on, every {day}", de: "Ab jetzt jeden {day}"}
before: {en: "Before: {old}", de: "Vorher: {old}"}
after: {en: "Now: {new}", de: "Jetzt: {new}"}
day_change_lost:
  en: "What you told me about that lesson for {days} no longer applies."
  de: "Was du mir zu der Stunde für {days} gesagt hast, gilt damit nicht mehr."
dropped: {en: taken out, de: gestrichen}
no_such_lesson:
  en: Your timetable has no {subject} then, so nothing has changed.
  de: Da steht kein {subject} in deinem Stundenplan, also habe ich nichts geändert.
no_lessons_then:
  en: Your timetable has no lessons then, so nothing has changed.
  de: Da hast du laut Stundenplan keinen Unterricht, also habe ich nichts geändert.
unclear_swap:
  en: I can't tell which periods swap, so nothing has changed. Tell me what you have in each of them now.
  de: Ich weiß nicht genau, welche Stunden tauschen, und habe nichts geändert. Sag mir, was du jetzt in welcher hast.
lessons_from_school:
  en: Your timetable comes straight from school, so I can't change it. You'll see the change once school has entered it.
  de: Dein Stundenplan kommt direkt von der Schule, den kann ich nicht ändern. Sobald sie es einträgt, siehst du es hier.
already_so: {en: That's how I have it already., de: So habe ich es schon.}
changed_since:
  en: That has been changed again since, so I've left it. Tell me how it should be.
  de: Das wurde inzwischen noch mal geändert, deshalb lasse ich es so. Sag mir, wie es sein soll.
not_his_course:
  en: That isn't saved, because {subject} is hidden as a course that you don't take. Tell me if you do take it.
  de: Nicht gespeichert, denn {subject} ist ausgeblendet. Sag mir, wenn du das Fach doch hast.
free_added: {en: "✅ No school: {days}", de: "✅ Schulfrei: {days}"}
free_removed: {en: "✅ No longer marked as free by you: {days}", de: "✅ Nicht mehr von dir als frei eingetragen: {days}"}
no_such_free_day:
  en: You haven't marked {days} as free.
  de: "{days} hast du nicht als frei eingetragen."
courses_hidden: {en: "✅ Hidden from now on: {names}", de: "✅ Ab jetzt ausgeblendet: {names}"}
courses_shown: {en: "✅ Shown again: {names}", de: "✅ Wieder dabei: {names}"}
still_hidden: {en: "Still hidden: {names}", de: "Weiter ausgeblendet: {names}"}
no_courses:
  en: I haven't seen any of your lessons yet, so I can't hide a course.
  de: Ich habe noch keine deiner Stunden gesehen und kann deshalb kein Fach ausblenden.
not_saved:
  en: That change didn't stick, so everything is as it was.
  de: Die Änderung hat nicht geklappt, es ist also alles wie vorher.

no_answer: {en: The school's server didn't answer., de: Der Server der Schule hat nicht geantwortet.}
server_fault: {en: The school's server has a fault., de: Der Server der Schule hat eine Störung.}
odd_reply:
  en: The school's server sent something that I can't read.
  de: Der Server der Schule hat etwas geschickt, das ich nicht lesen kann.
wrong_password:
  en: WebUntis refused your login, and I won't risk a lock by trying again until it's re-entered with `satchel setup`.
  de: WebUntis hat deine Anmeldung abgelehnt, und damit nichts gesperrt wird, probiere ich es erst nach `satchel setup` wieder.
locked:
  en: Your WebUntis account is locked, so ask school to unlock it and then run `satchel setup`.
  de: Dein WebUntis-Konto ist gesperrt, also lass es in der Schule entsperren und starte dann `satchel setup`.
second_factor:
  en: WebUntis wants a second factor, so choose the QR code in `satchel setup`.
  de: WebUntis verlangt einen zweiten Faktor, also nimm in `satchel setup` den QR-Code.
bad_secret:
  en: The WebUntis key is incomplete, so copy it again in `satchel setup`.
  de: Der WebUntis-Schlüssel ist unvollständig, also kopier ihn in `satchel setup` noch einmal.
wrong_clock:
  en: WebUntis says that my computer's clock is wrong.
  de: WebUntis sagt, dass die Uhr meines Rechners falsch geht.
unknown_school:
  en: WebUntis doesn't know your school at this address, so search for it again with `satchel setup`.
  de: WebUntis kennt deine Schule unter dieser Adresse nicht, also such sie mit `satchel setup` neu.
no_right:
  en: Your school doesn't let this WebUntis account see the timetable.
  de: Deine Schule lässt dieses WebUntis-Konto den Stundenplan nicht sehen.
not_a_pupil:
  en: This WebUntis account has no timetable of its own, so I need a pupil's login.
  de: Dieses WebUntis-Konto hat keinen eigenen Stundenplan, ich brauche also einen Schüler-Zugang.
feed_login:
  en: The timetable link leads to a login page instead of a calendar, so I need a new one in `satchel setup`.
  de: Der Stundenplan-Link führt zu einer Anmeldeseite statt zu einem Kalender, ich brauche also einen neuen in `satchel setup`.
feed_gone:
  en: The timetable link no longer exists, so I need a new one in `satchel setup`.
  de: Den Stundenplan-Link gibt es nicht mehr, ich brauche also einen neuen in `satchel setup`.
feed_no_calendar: {en: The timetable link didn't give me a calendar., de: Der Stundenplan-Link hat keinen Kalender geliefert.}
feed_damaged: {en: The calendar behind the timetable link is damaged., de: Der Kalender hinter dem Stundenplan-Link ist beschädigt.}
feed_empty:
  en: The calendar behind the timetable link has no lessons for these weeks.
  de: Im Kalender hinter dem Stundenplan-Link stehen für diese Wochen keine Stunden.
feed_too_large:
  en: The calendar behind the timetable link is larger than {limit} MB.
  de: Der Kalender hinter dem Stundenplan-Link ist größer als {limit} MB.
feed_circles: {en: The timetable link keeps redirecting., de: Der Stundenplan-Link leitet immer nur weiter.}

source_feed: {en: Timetable link, de: Stundenplan-Link}
source_typed: {en: Typed timetable, de: Getippter Stundenplan}
checked:
  en: "{source}: {count} lessons in the coming week."
  de: "{source}: {count} Stunden in der kommenden Woche."
checked_nothing:
  en: That is odd, since no holidays are known for it.
  de: Das ist seltsam, denn Ferien sind dafür nicht bekannt.
holidays_end:
  en: "The known school holidays end on {day}: please update Satchel and its `holidays` package."
  de: "Die bekannten Schulferien enden am {day}: bitte Satchel und das Paket `holidays` aktualisieren."
holidays_unknown:
  en: No school holidays are known for place.region; they can be added in the chat.
  de: Für place.region sind keine Schulferien bekannt; sie lassen sich im Chat eintragen.

step_timetable:
  en: |
    Timetable
    WebUntis also brings cover lessons, exams and homework. Enter skips this.
  de: |
    Stundenplan
    WebUntis liefert auch Vertretungen, Prüfungen und Hausaufgaben. Enter überspringt das.
by_password: {en: WebUntis with a password, de: WebUntis mit Passwort}
by_qr: {en: WebUntis with the QR code from the profile, de: WebUntis mit dem QR-Code aus dem Profil}
by_link: {en: A calendar link (ICS), de: Ein Kalender-Link (ICS)}
by_chat: {en: Type or photograph it in the chat later, de: Später im Chat eintippen oder fotografieren}
ask_school: {en: The school's name or town, de: Name oder Ort der Schule}
ask_user: {en: User name, de: Benutzername}
ask_password: {en: Password, de: Passwort}
ask_qr: {en: "Scan the code and paste its link (untis://…)", de: "Code scannen und den Link einfügen (untis://…)"}
ask_link: {en: The subscription link, de: Der Abo-Link}
bad_qr:
  en: That isn't the QR code's link, which holds url, school, user and key.
  de: Das ist nicht der Link aus dem QR-Code, der url, school, user und key enthält.
no_such_school: {en: WebUntis knows no such school., de: So eine Schule kennt WebUntis nicht.}
too_many_schools:
  en: Too many schools match. Give both name and town.
  de: Das passt auf zu viele Schulen. Bitte Name und Ort angeben.
later_in_chat: {en: ✓ /timetable in the chat explains how., de: "✓ /timetable im Chat erklärt, wie es geht."}
