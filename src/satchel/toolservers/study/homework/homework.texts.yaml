about_homework:
  en: Your homework, or add some, like /homework maths p. 42 friday
  de: Deine Hausaufgaben, oder neue eintragen, etwa /homework Mathe S. 42 bis Freitag
how_to:
  en: "Add some like this: /homework maths p. 42 no. 3 friday"
  de: "So trägst du etwas ein: /homework Mathe S. 42 Nr. 3 bis Freitag"

title: {en: "📚 **Homework**", de: "📚 **Hausaufgaben**"}
title_by: {en: "📚 **Homework** · by {day}", de: "📚 **Hausaufgaben** · bis {day}"}
none_by_then: {en: Nothing is due by then., de: Bis dahin ist nichts fällig.}
none_of_his_by_then:
  en: None of your own entries are due by then.
  de: Von deinen eigenen Einträgen ist bis dahin nichts fällig.
later: {en: "Due later: {count}.", de: "Später fällig: {count}."}
all: {en: Show all, de: Alle zeigen}
none: {en: Nothing open., de: Nichts offen.}
none_of_his: {en: None of your own entries are open., de: Von deinen eigenen Einträgen ist nichts offen.}
more: {en: "… and {count} more.", de: "… und {count} weitere."}
missing:
  en: "⚠️ What your teachers entered is missing. {cause}"
  de: "⚠️ Die Einträge deiner Lehrkräfte fehlen. {cause}"
partly_missing:
  en: "⚠️ Some of what your teachers entered may be missing. {cause}"
  de: "⚠️ Von deinen Lehrkräften kann etwas fehlen. {cause}"
teacher: {en: from school, de: von der Schule}
no_date: {en: No date, de: Ohne Datum}
overdue: {en: "{day} (overdue)", de: "{day} (überfällig)"}
today: {en: "{day} (today)", de: "{day} (heute)"}
tomorrow: {en: "{day} (tomorrow)", de: "{day} (morgen)"}

undo: {en: Undo, de: Rückgängig}
added: {en: "📝 Noted · {item}", de: "📝 Notiert · {item}"}
removed: {en: "Removed · {item}", de: "Entfernt · {item}"}
ticked: {en: "✅ Done · {item}", de: "✅ Erledigt · {item}"}
reopened: {en: "Open again · {item}", de: "Wieder offen · {item}"}
due: {en: "Due **{day}**", de: "Bis **{day}**"}
edited: {en: "✏️ Changed · {item}", de: "✏️ Geändert · {item}"}
before: {en: "Before: {item}", de: "Vorher: {item}"}
due_instead: {en: "Due **{day}** · before: {old}", de: "Bis **{day}** · vorher: {old}"}
restored: {en: "As before · {item}", de: "Wie vorher · {item}"}
which_is_done: {en: Which one is done?, de: Was davon ist erledigt?}
which_is_open: {en: Which one is open again?, de: Was davon ist wieder offen?}
which_to_edit: {en: Which one should I change?, de: Was davon soll ich ändern?}
next_lesson: {en: That's the next lesson., de: Da ist die nächste Stunde.}
first_lesson: {en: That's the first lesson from next week on., de: Da ist die erste Stunde ab nächster Woche.}
undated: {en: Saved without a date., de: Ohne Datum gespeichert.}
undated_because: {en: "Saved without a date. {cause}", de: "Ohne Datum gespeichert. {cause}"}
no_lesson:
  en: I found no “{subject}” in the next four weeks of your timetable.
  de: In den nächsten vier Wochen finde ich „{subject}“ nicht im Stundenplan.
no_subject:
  en: Without a subject I can't look up the next lesson.
  de: Ohne Fach kann ich die nächste Stunde nicht nachsehen.
no_timetable: {en: I don't have your timetable yet., de: Ich habe deinen Stundenplan noch nicht.}
school_slow:
  en: The school's server didn't answer in time.
  de: Der Server der Schule hat nicht rechtzeitig geantwortet.

gone: {en: That's no longer on the list., de: Das steht nicht mehr auf der Liste.}
not_found:
  en: I can't find that one, so nothing has changed. /homework shows your list.
  de: Das finde ich nicht, also habe ich nichts geändert. /homework zeigt deine Liste.
teachers_entry:
  en: That entry comes from school, so I can't change it. You can tick it off and add one of your own.
  de: Der Eintrag kommt von der Schule, den kann ich nicht ändern. Du kannst ihn abhaken und einen eigenen anlegen.
not_moved: {en: "Nothing has changed. {cause}", de: "Ich habe nichts geändert. {cause}"}
already_so: {en: That's how it is on the list already., de: So steht es schon auf der Liste.}
changed_since:
  en: That has been changed again since, so I've left it. Tell me how it should be.
  de: Das wurde inzwischen noch mal geändert, deshalb lasse ich es so. Sag mir, wie es sein soll.
incomplete: {en: "I need a subject and a task. {how_to}", de: "Ich brauche ein Fach und eine Aufgabe. {how_to}"}
several:
  en: "Not saved: send each subject with a /homework of its own."
  de: "Nicht gespeichert: Schick jedes Fach mit einem eigenen /homework."
bad_date:
  en: "Not saved: I can't tell which day “{date}” is. Write it like 12 Jan or friday."
  de: "Nicht gespeichert: Ich weiß nicht, welcher Tag „{date}“ ist. Schreib es wie 12.1. oder Freitag."
too_long:
  en: "Not saved: an entry can have up to {limit} characters."
  de: "Nicht gespeichert: Ein Eintrag kann bis zu {limit} Zeichen haben."
full:
  en: "Not saved: the list holds {limit} open entries. Ticking some off makes room."
  de: "Nicht gespeichert: Auf die Liste passen {limit} offene Einträge. Abhaken schafft Platz."
works: {en: "Open homework of your own: {count}.", de: "Eigene offene Hausaufgaben: {count}."}
a_homework: {en: 📚 Homework, de: 📚 Hausaufgabe, override_in: remembering}
