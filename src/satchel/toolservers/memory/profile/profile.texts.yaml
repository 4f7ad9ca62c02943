about_profile: {en: "Your name, class, school and courses", de: "Dein Name, deine Klasse, Schule und Kurse"}

ask_name:
  en: "👋 Three quick questions, if you like. First, tap the name that I should call you."
  de: "👋 Drei kurze Fragen, wenn du magst. Tipp zuerst an, wie ich dich nennen soll."
ask_unknown_name:
  en: "👋 Three quick questions, if you like. First: what should I call you?"
  de: "👋 Drei kurze Fragen, wenn du magst. Zuerst: Wie soll ich dich nennen?"
ask_class: {en: "Which year are you in at school?", de: "In welche Klasse gehst du?"}
ask_school: {en: "Which school do you go to?", de: "Auf welche Schule gehst du?"}
new_year:
  en: "🎒 A new school year! Which year are you in after the summer holidays?"
  de: "🎒 Neues Schuljahr! In welcher Klasse bist du nach den Sommerferien?"
kinds_of_school:
  en: Gymnasium, Comprehensive, High school, Middle school
  de: Gymnasium, Gesamtschule, Realschule, Haupt-/Mittelschule
other: {en: Something else, de: Anders}
skip: {en: Skip, de: Überspringen}
next: {en: Next ›, de: Weiter ›}
back: {en: ‹ Back, de: ‹ Zurück}
type_name:
  en: "Send me `/profile name` with your name after it."
  de: "Schick mir `/profile name` und dahinter deinen Namen."
type_class:
  en: "Send me `/profile class` with your year or class after it."
  de: "Schick mir `/profile klasse` und dahinter deine Klasse."
type_school:
  en: "Send me `/profile school` with your school after it."
  de: "Schick mir `/profile schule` und dahinter deine Schule."
usage:
  en: "Send `/profile name`, `/profile class` or `/profile school` with the answer after it, in up to {limit} characters."
  de: "Schick `/profile name`, `/profile klasse` oder `/profile schule` und dahinter die Antwort, mit höchstens {limit} Zeichen."

fact_name: {en: "My name is {value}", de: "Ich heiße {value}"}
fact_class: {en: "I'm in year {value}", de: "Ich bin in Klasse {value}"}
fact_school: {en: "My school: {value}", de: "Meine Schule: {value}"}

finished: {en: "🧠 Thanks, I'll keep this in mind:", de: "🧠 Danke, das merke ich mir:"}
later: {en: You can change it with /profile., de: Ändern kannst du es mit /profile.}
skipped:
  en: No problem. If you'd like to tell me later, send /profile.
  de: Alles klar. Wenn du es mir später sagen magst, schick /profile.
title: {en: "🎒 **Your profile**", de: "🎒 **Dein Profil**"}
stale: {en: (from an earlier school year), de: (aus einem früheren Schuljahr)}
courses: {en: "• My courses: {names}", de: "• Meine Kurse: {names}"}
how_to_change:
  en: The buttons change it. To have something forgotten, go to /memory.
  de: Mit den Knöpfen änderst du es. Löschen geht in /memory.
empty:
  en: 🎒 Your profile is empty. Tap what you'd like to tell me.
  de: 🎒 Dein Profil ist leer. Tipp an, was du mir sagen magst.
change_name: {en: Name, de: Name}
change_class: {en: Year, de: Klasse}
change_school: {en: School, de: Schule}
change_courses: {en: Courses, de: Kurse}
