exam_offer:
  en: 📚 Shall we prepare for the {subject} exam? A quick check first, then short lessons and a mock exam.
  de: 📚 Sollen wir für die Arbeit in {subject} üben? Erst ein kurzer Check, dann kleine Lektionen und eine Probearbeit.
  override_in: building
exam_yes: {en: "📚 Yes, for {subject}", de: "📚 Ja, für {subject}", override_in: building}
exam: {en: "📝 {subject} exam · {day}", de: "📝 Arbeit in {subject} · {day}"}
heading: {en: "📝 **{subject} exam** · {day}", de: "📝 **Arbeit in {subject}** · {day}"}
which_topics:
  en: What is the {subject} exam ({day}) on? Type the topics, or send me the worksheets.
  de: Was kommt in der Arbeit in {subject} ({day}) dran? Schreib mir die Themen oder schick die Arbeitsblätter.
for_exam: {en: "Is “{topic}” for the exam on {day}?", de: "Ist „{topic}“ für die Arbeit am {day}?"}
yes_for_exam: {en: "Yes, for the exam", de: "Ja, für die Arbeit"}
not_for_exam: {en: "No, just because", de: "Nein, einfach so"}
added: {en: I've added that., de: Das nehme ich mit dazu.}
exam_over: {en: That exam is behind you., de: Die Arbeit hast du schon hinter dir.}
exam_gone: {en: That exam is no longer down for that day., de: Die Arbeit steht an dem Tag nicht mehr im Plan.}
exam_off: {en: "That exam is over, or no longer on your list.", de: Die Arbeit ist vorbei oder steht nicht mehr im Plan.}

today: {en: "Today: {steps}", de: "Heute dran: {steps}"}
today_for: {en: "📚 Today for {subject}: {steps}", de: "📚 Heute für {subject}: {steps}"}
exam_lesson:
  en: "📚 Today's lesson for {subject}: {title}"
  de: "📚 Heutige Lektion für {subject}: {title}"
  override_in: building
nothing_due: {en: Nothing is due today., de: Heute steht nichts an.}
go: {en: "▶️ Practise {subject}", de: "▶️ {subject} üben"}
step_diagnosis: {en: the quick check, de: der kurze Check}
step_lessons: {en: your lessons, de: deine Lektionen}
step_lesson: {en: "the lesson “{title}”", de: "Lektion „{title}“"}
step_review: {en: "a review ({skills})", de: "Wiederholung ({skills})"}
step_mock: {en: the mock exam, de: die Probearbeit}
do_review: {en: 🔁 Review, de: 🔁 Wiederholen}
do_mock: {en: ⏱ Mock exam, de: ⏱ Probearbeit}

do_diagnosis: {en: Quick check, de: Kurzer Check}
diagnosis_first:
  en: First a quick check on the exam's topics, so that we only practise what you need.
  de: Zuerst ein kurzer Check zu den Themen der Arbeit, damit wir nur üben, was du brauchst.
diagnosed: {en: "**Check done**", de: "**Check geschafft**"}
secure: {en: "✅ You've got this: {skills}", de: "✅ Das sitzt: {skills}"}
to_work_on: {en: "🎯 We'll work on: {skills}", de: "🎯 Das üben wir: {skills}"}
all_secure: {en: So the lessons will be on the harder questions., de: Dann nehmen wir uns die schwereren Aufgaben vor.}
title_review: {en: Review, de: Wiederholung}

title_mock: {en: Mock exam, de: Probearbeit}
mock_on: {en: "⏱ Mock exam: {day}", de: "⏱ Probearbeit: {day}"}
mock_sat: {en: "⏱ Mock exam: {percent}%, about a {grade} on the German scale", de: "⏱ Probearbeit: {percent} %, geschätzt Note {grade}"}
mock_intro:
  en: "{count} questions in {minutes} minutes, from now. One try each, no hints, and marks at the end. Have pen and paper ready. Stop holds the clock."
  de: "{count} Aufgaben in {minutes} Minuten, ab jetzt. Ein Versuch pro Aufgabe, keine Tipps, Auswertung am Ende. Nimm dir Zettel und Stift. Pause hält die Uhr an."
time_up: {en: "⏱ Time's up. Questions not reached: {left}.", de: "⏱ Die Zeit ist um. Nicht mehr geschafft: {left}."}
no_mark:
  en: ⏱ Time's up. It looks as if something came up, so there's no mark. Start again whenever you like.
  de: ⏱ Die Zeit ist um. Da kam wohl was dazwischen, deshalb gibt es keine Note. Du kannst jederzeit neu anfangen.
mark:
  en: "**Mock exam: {right} of {count}, which is {percent}%**, about a {grade} on the German scale"
  de: "**Probearbeit: {right} von {count} ({percent} %), etwa Note {grade}**"
only_an_estimate:
  en: That's only an estimate. Your teacher sets other questions, and may give marks for your working.
  de: Das ist nur eine Schätzung. In der echten Arbeit kommen andere Aufgaben, und oft gibt es Teilpunkte.
look_again: {en: "🔁 Look at this again: {skills}", de: "🔁 Schau dir noch mal an: {skills}"}
asked: {en: "**Question {place}:** {question}", de: "**Aufgabe {place}:** {question}"}
corrected: {en: "You: {given} · Right: {answer}", de: "Du: {given} · Richtig: {answer}"}
solution: {en: "Right: {answer}", de: "Richtig: {answer}"}
take_heart:
  en: That's what a trial run is for. Pick one or two of these to go over, and then get a good night's sleep.
  de: Genau dafür ist die Probe da. Nimm dir ein, zwei Sachen davon noch mal vor, und dann schlaf dich aus.
good_luck: {en: Good luck in the exam!, de: Viel Erfolg bei der Arbeit!, override_in: sitting}
