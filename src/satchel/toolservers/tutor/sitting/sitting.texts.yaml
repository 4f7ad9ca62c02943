subjects: {en: All subjects, de: Alle Fächer}
heading: {en: "**{title}** · {place}/{count}", de: "**{title}** · {place}/{count}"}
heading_smaller: {en: "**{title}** · one small step first", de: "**{title}** · erst ein kleiner Schritt"}
heading_twin: {en: "**{title}** · one more like it", de: "**{title}** · noch so eine"}
time_left: {en: "⏱ {minutes} min left", de: "⏱ noch {minutes} Min."}
hint: {en: "💡 {hint}", de: "💡 {hint}"}
how_number: {en: _Type the number._, de: _Schreib die Zahl._}
how_term: {en: _Type the expression._, de: _Schreib den Term._}
how_equation: {en: _Type the equation._, de: _Schreib die Gleichung._}
how_solutions: {en: _Type all solutions._, de: _Schreib alle Lösungen._}
how_point: {en: _Type the point._, de: _Schreib den Punkt._}
how_interval: {en: _Type an inequality or an interval._, de: _Schreib eine Ungleichung oder ein Intervall._}
how_word: {en: _Type your answer._, de: _Schreib deine Antwort._}
how_written: {en: _Write it by hand and send me a photo._, de: _Schreib es mit der Hand und schick mir ein Foto._}
no_applet:
  en: _I can't open this exercise any more, since my web address is gone. Just skip it._
  de: _Diese Übung kann ich nicht mehr öffnen, weil meine Web-Adresse fehlt. Überspring sie einfach._
show_figure: {en: Show the figure, de: Bild zeigen}
do_hint: {en: Hint, de: Tipp}
do_skip: {en: Skip, de: Überspringen}
do_stop: {en: Stop, de: Pause}
lesson_over:
  en: "**{title}** is done: {right} of {count} solved."
  de: "**{title}** ist geschafft: {right} von {count} gelöst."
lesson_was_hard:
  en: "**{title}** is done. That was a hard one, and you stayed with it."
  de: "**{title}** ist geschafft. Das war schwer, und du bist drangeblieben."
made_up:
  en: "Solved at the second go, with a new question: {count}."
  de: "Im zweiten Anlauf mit neuer Aufgabe gelöst: {count}."
right: {en: ✅ Right., de: ✅ Richtig.}
not_yet: {en: Not quite., de: Noch nicht ganz.}
not_right: {en: "That's not it, I'm afraid.", de: Leider nicht.}
incomplete: {en: "What you have is right, but it isn't all yet.", de: "Was du hast, stimmt, aber es fehlt noch etwas."}
once_more: {en: "{reply} Have another go.", de: "{reply} Versuch es noch mal."}
tried_that: {en: You've tried that one already., de: Das hattest du schon probiert.}
rough: {en: Close. Can you give it more exactly?, de: Nah dran. Geht es noch genauer?}
unfinished: {en: What does that come to?, de: Und was kommt da heraus?}
other_form: {en: "Same value, but not yet in the form that's asked for.", de: "Gleicher Wert, aber noch nicht die gefragte Form."}
form_reduced: {en: Reduce it as far as it goes., de: "Kürze, so weit es geht."}
form_fraction: {en: Write it as a fraction., de: Schreib es als Bruch.}
form_decimal: {en: Write it as a decimal., de: Schreib es als Dezimalzahl.}
form_percent: {en: Write it in per cent., de: Schreib es in Prozent.}
form_exact: {en: "Give it exactly, without rounding.", de: "Gib es exakt an, ohne zu runden."}
form_factorised: {en: "Write it as a product, factorised as far as it goes.", de: "Schreib es als Produkt, so weit zerlegt wie möglich."}
form_expanded: {en: Multiply out and collect like terms., de: Multipliziere aus und fasse zusammen.}
form_vertex: {en: "Vertex form looks like a(x-h)²+k.", de: "Die Scheitelform sieht so aus: a(x-d)²+e."}
two_solutions: {en: "That's two numbers. Send just the one that's asked for.", de: "Das sind zwei Zahlen. Schick nur die, nach der gefragt ist."}
almost: {en: Almost! Check the accents and umlauts., de: Fast! Schau noch mal auf Akzente und Umlaute.}
typo: {en: That may be a typo. Check the spelling and send it again., de: Vielleicht vertippt? Prüf die Schreibweise und schick es noch mal.}
too_large:
  en: That's too big for me to work out, so it doesn't count. Send just your result.
  de: Das ist mir zu groß zum Ausrechnen und zählt nicht. Schick nur dein Ergebnis.
unreadable:
  en: "I can't read that for sure, so it doesn't count. {how}"
  de: "Das kann ich nicht sicher lesen, es zählt also nicht. {how}"
still_unreadable:
  en: Sorry, I can't read that either, and it doesn't count as a mistake. Skip shows the answer, so you can compare.
  de: Sorry, das kann ich auch nicht lesen, und es zählt nicht als Fehler. Mit Überspringen siehst du die Antwort und kannst vergleichen.
still_unreadable_unmarked:
  en: Sorry, I can't read that either. Write it another way, or skip this one.
  de: Sorry, das kann ich auch nicht lesen. Schreib es anders, oder überspring die Aufgabe.
type_choice: {en: "Tap an answer, or type its letter.", de: Tipp auf eine Antwort oder schreib ihren Buchstaben.}
type_word: {en: Send just the words that are asked for., de: "Schick nur die Wörter, nach denen gefragt ist."}
type_number: {en: "Type it like `{a}.5`, `{a}/{b}` or `sqrt({b})`.", de: "Schreib es wie `{a},5`, `{a}/{b}` oder `wurzel({b})`."}
type_term: {en: "Type it like `{a}x^2 - {b}/(2x)`.", de: "Schreib es wie `{a}x^2 - {b}/(2x)`."}
type_equation: {en: "Type it like `y = {a}x^2 - {b}/(2x)`.", de: "Schreib es wie `y = {a}x^2 - {b}/(2x)`."}
type_solutions: {en: "Type them like `{a}; -{b}`, or `none`.", de: "Schreib sie wie `{a}; -{b}`, oder `keine`."}
type_point: {en: "Type it like `({a}, -{b})`.", de: "Schreib ihn wie `({a}|-{b})`."}
type_interval: {en: "Type it like `x > {a}` or `{a} <= x < {b}`.", de: "Schreib es wie `x > {a}` oder `{a} <= x < {b}`."}
missed: {en: "The answer is: {answer}", de: "Die Antwort ist: {answer}"}
skipped: {en: Skipped., de: Übersprungen.}
skipped_closed: {en: "Skipped. The answer is: {answer}", de: "Übersprungen. Die Antwort ist: {answer}"}
stopped: {en: I've kept your place., de: "Ich merke mir, wo du warst."}
stale: {en: That question is already behind you., de: Die Frage hast du schon hinter dir.}
go_on: {en: Go on, de: Weitermachen}
look_again: {en: Look again, de: Noch mal schauen}
all_done: {en: You've finished all of these lessons., de: Diese Lektionen hast du alle geschafft.}
not_ready:
  en: "**{title}** is still being built. Look again in a minute."
  de: "**{title}** wird noch gebaut. Schau in einer Minute noch mal."
building_again:
  en: "**{title}** didn't come out right, so I'm building it again. Look again in a minute."
  de: "**{title}** ist mir nicht gelungen, ich baue die Lektion neu. Schau in einer Minute noch mal."
next_lesson: {en: "Next: {title}", de: "Weiter: {title}"}
meant_for:
  en: The next one is meant for {day}, but you can start any time.
  de: Die nächste ist für {day} gedacht, du kannst aber jederzeit anfangen.

placement_intro:
  en: A few quick questions first, to see where to start. They get harder, and there are no marks. Skip what you haven't met yet.
  de: Zuerst ein paar kurze Fragen, damit ich weiß, wo wir anfangen. Sie werden schwerer, Noten gibt es keine. Überspring, was du noch nicht kennst.
can_you: {en: "Can you do this? {level}", de: "Kannst du das? {level}"}
can: {en: "Yes", de: Ja}
cannot: {en: Not yet, de: Noch nicht}
placed:
  en: "Thanks! We'll start at level {level} of {count}: {rung}"
  de: "Danke! Wir starten auf Stufe {level} von {count}: {rung}"

analysis: {en: "**How it went**", de: "**So lief es**"}
secure: {en: "✅ **{skill}**: you've got this ({counts})", de: "✅ **{skill}**: das sitzt ({counts})"}
growing: {en: "🌱 **{skill}**: getting there ({counts})", de: "🌱 **{skill}**: das wird ({counts})"}
to_practise: {en: "🔁 **{skill}**: worth another look ({counts})", de: "🔁 **{skill}**: lohnt noch einen Blick ({counts})"}
count_hit: {en: "{count} straight away", de: "{count} auf Anhieb"}
count_helped: {en: "{count} with help", de: "{count} mit Hilfe"}
count_missed: {en: "{count} not yet", de: "{count} noch nicht"}
count_skipped: {en: "{count} skipped", de: "{count} übersprungen"}
level_up: {en: "You're up to level {level}: {rung}", de: "Du bist jetzt auf Stufe {level}: {rung}"}
level_down:
  en: "I pitched these too high. Let's firm this up first: {rung}"
  de: "Da habe ich zu hoch angesetzt. Wir festigen erst das hier: {rung}"
next_three:
  en: I'm planning the next three lessons from this. You'll find them under /learn.
  de: Daraus plane ich die nächsten drei Lektionen. Du findest sie unter /learn.

about: {en: Lessons and your progress, de: Lektionen und dein Fortschritt}
overview: {en: What would you like to learn?, de: Was möchtest du lernen?}
needs_model:
  en: I need a model to write new lessons, and none is set up. `satchel setup` on my computer adds one. Finished lessons still work.
  de: Für neue Lektionen brauche ich ein Modell, und es ist keins eingerichtet. Das geht mit `satchel setup` auf meinem Rechner. Fertige Lektionen gehen weiter.
chapter: {en: 📖 Write about a chapter, de: 📖 Über ein Kapitel schreiben}
drills: {en: Practice for your chapter, de: Übungen zu deinem Kapitel}
pick_strand:
  en: "Pick a topic, or name your own: /learn {subject} …"
  de: "Such dir ein Thema aus, oder nenn dein eigenes: /learn {subject} …"
name_topic: {en: "Name a topic: /learn {subject} …", de: "Nenn mir ein Thema: /learn {subject} …"}
which_subject:
  en: "Which subject does “{topic}” belong to? For a school subject, name it first: /learn biology cells"
  de: "Zu welchem Fach gehört „{topic}“? Ein Schulfach nennst du zuerst: /learn Bio Zellen"
progress: {en: Progress, de: Fortschritt}
no_progress: {en: The chart starts with your first lesson., de: Das Diagramm beginnt mit deiner ersten Lektion.}
with_level: {en: "{name} · level {level} of {count}", de: "{name} · Stufe {level} von {count}"}
chart_title: {en: Your progress, de: Dein Fortschritt}
chart_subtitle: {en: Recent questions that you solved, de: Zuletzt gelöste Aufgaben}
own_file_broken:
  en: "I can't read the file with your own subjects: {cause}"
  de: "Die Datei mit deinen eigenen Fächern kann ich nicht lesen: {cause}"
checked: {en: "{count} subjects.", de: "{count} Fächer."}
a_lesson: {en: "🎓 Lesson, with its whole topic", de: "🎓 Lektion, samt ganzem Thema", override_in: remembering}
