about_profile: {en: "Your name, class, school and courses", de: "Dein Name, deine Klasse, Schule und Kurse"}

first_name:
  en: "👋 Three quick taps, if you like: what shall I call you?"
  de: "👋 Dreimal tippen, wenn du magst: Wie soll ich dich nennen?"
first_class:
  en: "👋 Two quick questions, if you like: which year are you in at school?"
  de: "👋 Zwei kurze Fragen, wenn du magst: In welche Klasse gehst du?"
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
  en: "Send me your name like this: `/profile name Sam`"
  de: "Schick mir deinen Namen so: `/profile name Sam`"
type_class:
  en: "Send me your year or class like this: `/profile class 9b`"
  de: "Schick mir deine Klasse so: `/profile klasse 9b`"
type_school:
  en: "Send me your school like this: `/profile school Park School`"
  de: "Schick mir deine Schule so: `/profile schule Schule am Park`"
usage:
  en: "Send it like this, in up to {limit} characters: `/profile name Sam`, `/profile class 9b` or `/profile school Park School`"
  de: "Schick es so, mit höchstens {limit} Zeichen: `/profile name Sam`, `/profile klasse 9b` oder `/profile schule Schule am Park`"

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
