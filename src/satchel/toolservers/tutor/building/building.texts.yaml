planning:
  en: ⏳ I'm planning your lessons. I'll write as soon as the first is ready.
  de: ⏳ Ich plane deine Lektionen. Ich melde mich, sobald die erste fertig ist.
preparing:
  en: ⏳ I'm writing your questions. I'll tell you as soon as they are ready.
  de: ⏳ Ich schreibe deine Aufgaben. Ich melde mich, sobald sie fertig sind.
writing:
  en: ⏳ I'm writing “{title}” {bar}
  de: ⏳ Ich schreibe „{title}“ {bar}
checking:
  en: ⏳ I'm double-checking the answers in “{title}”.
  de: ⏳ Ich prüfe noch die Lösungen von „{title}“.
plan: {en: 📚 **Your plan**, de: 📚 **Dein Plan**}
plan_mock: {en: "⏱ Mock exam · {day}", de: "⏱ Probearbeit · {day}"}
single: {en: "📚 **{title}**", de: "📚 **{title}**"}
stopped: {en: 📚 No plan yet., de: 📚 Noch kein Plan.}
title_chapter: {en: Practice for your chapter, de: Übungen zu deinem Kapitel}
title_diagnosis: {en: Quick check, de: Kurzer Check}
diagnosis_intro:
  en: One try each, and no marks. Skip what you can't do yet, and we'll practise just that.
  de: Ein Versuch pro Frage, ohne Note. Überspring, was du noch nicht kannst, genau das üben wir dann.
ready:
  en: "✅ “{title}” is ready: {count} questions."
  de: "✅ „{title}“ ist fertig: {count} Aufgaben."
start: {en: ▶️ Start, de: ▶️ Los}
again: {en: 🔁 Try again, de: 🔁 Noch mal versuchen}
failed_mine:
  en: That lesson didn't come out well enough to give you. Shall I have another go?
  de: Die Lektion ist nicht gut genug geworden, um sie dir zu geben. Soll ich es noch mal versuchen?
failed_away:
  en: I can't reach the model that writes the lessons right now. Try again in a few minutes. Finished lessons still work.
  de: Ich erreiche gerade das Modell nicht, das die Lektionen schreibt. Versuch es in ein paar Minuten noch mal. Fertige Lektionen gehen weiter.
failed_budget:
  en: Today's budget is used up, so I can't write a new lesson before tomorrow. Finished lessons still work.
  de: Das heutige Budget ist aufgebraucht, eine neue Lektion kann ich erst morgen schreiben. Fertige Lektionen gehen weiter.
failed_no_model:
  en: I need a model to write lessons, and none is set up. `satchel setup` on my computer adds one.
  de: Zum Schreiben von Lektionen brauche ich ein Modell, und es ist keins eingerichtet. Das geht mit `satchel setup` auf meinem Rechner.
failed_set_up:
  en: I can't write the lesson, because something is wrong with my set-up. `satchel doctor` on my computer says what.
  de: Ich kann die Lektion nicht schreiben, weil an meiner Einrichtung etwas nicht stimmt. `satchel doctor` auf meinem Rechner sagt, was.
over:
  en: That one is over. Fancy something new?
  de: Das ist schon vorbei. Lust auf etwas Neues?
check:
  en: "Figures can be drawn. Lessons ready: {ready}, failed: {failed}."
  de: "Abbildungen lassen sich zeichnen. Lektionen fertig: {ready}, gescheitert: {failed}."
check_no_applets: {en: No applets without web.public_url., de: Ohne web.public_url keine Applets.}
check_no_model: {en: "Without a model, no lessons are built.", de: Ohne Modell werden keine Lektionen gebaut.}
check_empty:
  en: "{path}: is empty. Delete it to use the shipped prompt."
  de: "{path}: ist leer. Ohne die Datei gilt wieder der mitgelieferte Prompt."
check_cap:
  en: model.max_tokens is {cap}, and a lesson needs {needed} or more.
  de: model.max_tokens ist {cap}, eine Lektion braucht mindestens {needed}.
check_algebra:
  en: Algebra cannot be checked ({why}).
  de: Terme und Gleichungen lassen sich nicht prüfen ({why}).
check_figures:
  en: Figures cannot be drawn ({why}).
  de: Abbildungen lassen sich nicht zeichnen ({why}).
