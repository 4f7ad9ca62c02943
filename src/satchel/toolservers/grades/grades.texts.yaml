about_grades: {en: Your marks and averages, de: Deine Noten und Schnitte}
a_mark: {en: 📒 Mark, de: 📒 Note}
readable: {en: The grade book can be read., de: Das Notenheft ist lesbar.}

choice_grades_scale: {en: Grade scale, de: Notensystem}
choice_grades_scale_marks: {en: 1 to 6 (1 is best), de: Noten 1 bis 6}
choice_grades_scale_swiss: {en: 6 to 1 (Switzerland), de: 6 bis 1 (Schweiz)}
choice_grades_scale_points: {en: 0 to 15 points, de: 0 bis 15 Punkte}
choice_grades_scale_percent: {en: 0 to 100 per cent, de: 0 bis 100 Prozent}
choice_grades_scale_letters: {en: A to F, de: A bis F}
choice_grades_scale_gcse: {en: 9 to 1 (GCSE), de: 9 bis 1 (GCSE)}
choice_grades_scale_a_level: {en: A* to E (A level), de: A* bis E (A level)}
unit_points: {en: "{mark} pts", de: "{mark} P."}
unit_percent: {en: "{mark} %", de: "{mark} %"}

# The book
title: {en: "📒 **Your marks {year}**", de: "📒 **Deine Noten {year}**"}
empty:
  en: "No marks yet this school year. Add one like this: /grades maths 2"
  de: "In diesem Schuljahr steht noch nichts drin. So trägst du eine Note ein: /noten mathe 2-"
tap_a_subject:
  en: Tap a subject for its weights, its chart and what you need.
  de: Tipp auf ein Fach für Gewichtung, Diagramm und was du brauchst.
overall: {en: "All subjects, each counted once: Ø {average}", de: "Alle Fächer, jedes einfach: Ø {average}"}
earlier: {en: "… and {count} earlier ones", de: "… und {count} frühere"}
written: {en: written, de: schriftlich}
oral: {en: oral, de: mündlich}
average: {en: "Average: **{average}**", de: "Schnitt: **{average}**"}
ratio: {en: "Written to oral counts {written}:{oral}.", de: "Schriftlich zu mündlich zählt {written}:{oral}."}
no_ratio: {en: Written and oral marks count alike., de: Schriftliche und mündliche Noten zählen gleich.}
one_group: {en: So far only one of the two has marks., de: Bisher gibt es nur eins von beiden.}
step: {en: "Plus and minus count {step}.", de: "Plus und Minus zählen {step}."}
no_step: {en: Plus and minus don't count., de: Plus und Minus zählen nicht.}
school_decides:
  en: That's the arithmetic. Your school decides the mark on your report.
  de: Das ist nur gerechnet. Die Zeugnisnote entscheidet deine Schule.
chart: {en: 📈 Chart, de: 📈 Diagramm}
chart_legend: {en: "Dots: your marks · line: your average", de: "Punkte: deine Noten · Linie: dein Schnitt"}
edit: {en: ✏️ Change a mark, de: ✏️ Note ändern}

# What he needs
goal_button: {en: "🎯 {mark}", de: "🎯 {mark}"}
goal: {en: "🎯 **{subject}, goal {mark}**: an average {limit}", de: "🎯 **{subject}, Ziel {mark}**: ein Schnitt {limit}"}
beyond_down: {en: "below {limit}", de: "unter {limit}"}
beyond_up: {en: "above {limit}", de: "über {limit}"}
reach_down: {en: "of {limit} or better", de: "von {limit} oder besser"}
reach_up: {en: "of at least {limit}", de: "von mindestens {limit}"}
next_mark: {en: "Next mark: {answer}", de: "Nächste Note: {answer}"}
next_written: {en: "If the next is written: {answer}", de: "Ist die nächste schriftlich: {answer}"}
next_oral: {en: "If the next is oral: {answer}", de: "Ist die nächste mündlich: {answer}"}
next_counts: {en: "The next mark is counted ×{weight}.", de: "Die nächste Note ist ×{weight} gerechnet."}
enough: {en: "**{mark}** or better (then {average}).", de: "**{mark}** oder besser (dann {average})."}
top: {en: "**{mark}** (then {average}).", de: "**{mark}** (dann {average})."}
safe: {en: "any will do. Even {mark} leaves you at {average}.", de: "jede reicht. Selbst mit {mark} stehst du auf {average}."}
not_with_one:
  en: "one mark can't get you there. {mark} would make it {average}."
  de: "mit einer allein geht es nicht. Mit {mark} stündest du auf {average}."
with_several: {en: "{count} of those would do it.", de: "{count} davon würden reichen."}

# Receipts
added: {en: "✅ Entered: {mark}", de: "✅ Eingetragen: {mark}"}
changed: {en: "✏️ Now: {mark}", de: "✏️ Jetzt: {mark}"}
deleted: {en: "🗑 Deleted: {mark}", de: "🗑 Gelöscht: {mark}"}
in_year: {en: "School year {year}", de: "Schuljahr {year}"}
first_of_scale:
  en: "Scale: {scale}. You choose yours in /settings."
  de: "Notensystem: {scale}. Deins wählst du in /settings."
which_scale:
  en: Which scale does your school use? Tap it, and I'll enter the mark.
  de: Welches Notensystem hat deine Schule? Tipp es an, dann trag ich die Note ein.
kept_apart:
  en: "This average is of the scale {scale} only. Your other marks in this subject keep their own."
  de: "Dieser Schnitt gilt nur für {scale}. Deine anderen Noten in dem Fach behalten ihren eigenen."
undo: {en: ↩️ Undo, de: ↩️ Rückgängig}
delete: {en: 🗑 Delete, de: 🗑 Löschen}
to_oral: {en: Count as oral, de: Zählt mündlich}
to_written: {en: Count as written, de: Zählt schriftlich}
to_weight_2: {en: Count double, de: Zählt doppelt}
to_weight_1: {en: Count once, de: Zählt einfach}
which_mark: {en: Which mark do you mean?, de: Welche Note meinst du?}
how_to_correct:
  en: "For another value, write: /grades {subject} NEW instead of {mark}"
  de: "Für einen anderen Wert schreib: /noten {subject} NEU statt {mark}"
really_erase:
  en: "Erase your marks for good ({subject}, every school year)? The messages with which you entered them go too."
  de: "Deine Noten endgültig löschen ({subject}, alle Schuljahre)? Die Nachrichten, mit denen du sie eingetragen hast, vergesse ich auch."
erase: {en: 🗑 Erase them all, de: 🗑 Alle löschen}

# Weights
weights: {en: ⚖️ Weights, de: ⚖️ Gewichtung}
all_subjects: {en: all subjects, de: alle Fächer}
ask_weights:
  en: |
    ⚖️ **Weights for {subject}**
    {now}

    Pick written to oral, or what a plus or minus counts. For another ratio, write: /grades maths 3:2
  de: |
    ⚖️ **Gewichtung für {subject}**
    {now}

    Wähl schriftlich zu mündlich, oder was Plus und Minus zählen. Ein anderes Verhältnis geht so: /noten mathe 3:2
all_alike: {en: Every mark alike, de: Jede Note gleich}
for_all: {en: For all subjects …, de: Für alle Fächer …}
weighed: {en: "⚖️ Saved for {subject}, from this school year on:", de: "⚖️ Gespeichert für {subject}, ab diesem Schuljahr:"}
own_ratio: {en: "These keep their own ratio: {subjects}", de: "Ihr eigenes Verhältnis behalten: {subjects}"}

# Refusals
no_such_mark:
  en: "“{mark}” isn't on the scale {scale}, so nothing has changed. You choose your scale in /settings."
  de: "„{mark}“ gibt es im System „{scale}“ nicht, also hab ich nichts geändert. Dein Notensystem wählst du in /settings."
other_scale: {en: "Your marks in {subject} are on the scale {scale}. Name the goal in that.", de: "Deine Noten in {subject} stehen im System „{scale}“. Nenn das Ziel auch so."}
no_marks:
  en: "There are no marks in “{subject}” for this school year. /grades shows what is there."
  de: "In „{subject}“ steht für dieses Schuljahr keine Note. /noten zeigt, was drin ist."
not_found: {en: I can't find that mark. /grades shows what is there., de: "Die Note finde ich nicht. /noten zeigt, was drin ist."}
gone: {en: That mark has been deleted or brought back since. /grades shows what is there., de: "Die Note wurde inzwischen gelöscht oder zurückgeholt. /noten zeigt, was drin ist."}
changed_since: {en: "That mark has changed again since, so I've left it.", de: "Die Note wurde seitdem noch mal geändert, also lass ich sie so."}
which_subject: {en: "Nothing entered: the subject is missing. Like this: /grades maths 2", de: "Nichts eingetragen: Das Fach fehlt. So geht's: /noten mathe 2-"}
which_mark_to_add: {en: "Nothing entered: I can't see a mark in that. Like this: /grades maths 2", de: "Nichts eingetragen: Ich sehe da keine Note. So geht's: /noten mathe 2-"}
one_subject: {en: "That's more than one subject, so nothing has changed. Send them one by one.", de: "Das ist mehr als ein Fach, also hab ich nichts geändert. Schick sie einzeln."}
one_mark: {en: "I can't tell which number is the mark, so nothing has changed. Send one at a time.", de: "Ich weiß nicht, welche Zahl die Note ist, also hab ich nichts geändert. Schick eine nach der anderen."}
unsure:
  en: "I'm not sure what you mean, so nothing has changed. To enter a mark: /grades maths 2. To see what you need: /grades maths goal 2"
  de: "Ich bin nicht sicher, was du meinst, also hab ich nichts geändert. Eintragen: /noten mathe 2. Was du brauchst: /noten mathe ziel 2"
how_to_aim: {en: "Name a subject and one goal, like this: /grades maths goal 2", de: "Nenn ein Fach und ein Ziel, etwa so: /noten mathe ziel 2"}
bad_day: {en: "I can't tell which day that is, so nothing has changed. Write it like 3 Dec.", de: "Den Tag kann ich nicht lesen, also hab ich nichts geändert. Schreib ihn wie 3.12."}
future_day: {en: "That day is still to come, so nothing has changed.", de: "Der Tag kommt erst noch, also hab ich nichts geändert."}
bad_weight: {en: "A mark can count from a tenth to {most} times, so nothing has changed.", de: "Eine Note kann ein Zehntel bis {most}-fach zählen, also hab ich nichts geändert."}
bad_ratio:
  en: Each share must be 1 to 100, and a plus or minus 0 to 0.5, so nothing has changed.
  de: Jeder Anteil muss 1 bis 100 sein und ein Plus oder Minus 0 bis 0,5, also hab ich nichts geändert.
too_long: {en: "That's too long for a mark, so nothing has changed. Like this: /grades maths 2", de: "Das ist zu lang für eine Note, also hab ich nichts geändert. So geht's: /noten mathe 2-"}
full: {en: "A school year holds {most} marks at most, so nothing was entered.", de: "In ein Schuljahr passen höchstens {most} Noten, also hab ich nichts eingetragen."}
