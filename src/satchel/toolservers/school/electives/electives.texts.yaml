which:
  en: "📚 These are at the same time in your timetable: {names}. Which do you take? I'll hide the rest."
  de: "📚 Das liegt in deinem Stundenplan zur selben Zeit: {names}. Was davon hast du? Den Rest blende ich aus."
choose: {en: 📚 Choose my courses, de: 📚 Meine Kurse wählen}
both: {en: Both, de: Beides}
all: {en: All of them, de: Alles}
skip: {en: Skip, de: Überspringen}
takes: {en: "✅ You take: {names}", de: "✅ Du hast: {names}"}
hidden: {en: "Hidden from now on: {names}", de: "Ab jetzt ausgeblendet: {names}"}
later: {en: You can choose your courses again with /profile., de: Mit /profile kannst du deine Kurse neu wählen.}
no_choice:
  en: Your timetable has no courses at the same time just now.
  de: In deinem Stundenplan liegen gerade keine Kurse zur selben Zeit.
