about_chapter: {en: Write about a chapter of your book, de: Über ein Kapitel aus deinem Buch schreiben}

do_again: {en: Try again, de: Noch mal versuchen}
do_move_on: {en: Move on, de: Weiter}
do_write: {en: That's all the pages, de: Das sind alle Seiten}
do_drills: {en: On to the drills, de: Zu den Übungen}
do_stop: {en: Drop this chapter, de: Kapitel verwerfen}
do_talk: {en: Just answer it, de: Einfach darauf antworten}

marking: {en: "Got it. I'm reading your work now.", de: Ist da. Ich lese es mir jetzt durch.}
all_met: {en: "✅ **Everything that matters is there.**", de: "✅ **Alles Wichtige ist drin.**"}
some_met: {en: "**Points covered: {met} of {count}**", de: "**Erfüllte Punkte: {met} von {count}**"}
none_met: {en: "**Not there yet**", de: "**Da fehlt noch etwas**"}
note: {en: "• {note}", de: "• {note}"}
mismatches: {en: "**The chapter tells it differently**", de: "**Im Kapitel steht es anders**"}
mismatch:
  en: "• You: {wrote} The chapter: “{chapter}”"
  de: "• Du: {wrote} Das Kapitel: „{chapter}“"
mechanics: {en: "**Spelling, grammar and punctuation**", de: "**Rechtschreibung, Grammatik und Zeichensetzung**"}
correction: {en: "• {wrote} → **{better}**", de: "• {wrote} → **{better}**"}
correction_why: {en: "• {wrote} → **{better}** ({rule})", de: "• {wrote} → **{better}** ({rule})"}
revise:
  en: Want another go? Just send what you want to add or change. The rest still counts.
  de: Magst du noch mal ran? Schick einfach, was du ergänzen oder ändern willst. Der Rest zählt weiter.
enough:
  en: You stuck with it. Let's leave this one here.
  de: Du bist drangeblieben. Dabei belassen wir es für diese Aufgabe.
past: {en: We're past that step already., de: Über diesen Schritt sind wir schon hinaus.}

# Work that is not marked
unreadable:
  en: I can't read that photo well enough, so it doesn't count. Take another from straight above in good light, or type it.
  de: Das Foto kann ich nicht gut genug lesen, es zählt also nicht. Mach ein neues, gerade von oben und mit viel Licht, oder tipp es ab.
one_unreadable:
  en: I can't read all of these photos well enough, so they don't count. Retake the unclear ones in good light, and send me every page again.
  de: Ich kann nicht alle Fotos gut genug lesen, sie zählen also nicht. Mach die unscharfen mit viel Licht neu und schick mir noch mal alle Seiten.
unrelated:
  en: That doesn't seem to belong to this task, so I haven't marked it. Shall I just answer it?
  de: Das gehört wohl nicht zu dieser Aufgabe, darum habe ich es nicht bewertet. Soll ich einfach darauf antworten?
cannot_open:
  en: I can't open that file, so it doesn't count. Please send your pages again as ordinary photos.
  de: Die Datei kann ich nicht öffnen, sie zählt also nicht. Schick deine Seiten bitte noch mal als normale Fotos.
gone:
  en: I no longer have that photo. Please send it again.
  de: Das Foto habe ich nicht mehr. Schick es bitte noch mal.
too_many:
  en: That's more than I can take. I manage 10 pages of your own work and 30 of a chapter.
  de: Das ist mehr, als ich schaffe. Es gehen 10 Seiten von dir und 30 aus einem Kapitel.
blind:
  en: My language model can't see photos. Type or paste the text, and I'll work with that. Your phone can probably copy it out of the photo.
  de: Mein Sprachmodell kann keine Fotos sehen. Tipp den Text ab oder füg ihn ein, dann nehme ich den. Dein Handy kann ihn vermutlich aus dem Foto kopieren.
no_marker:
  en: I can't go through it right now, and that's not down to you. I've kept it, so there's no need to send it again.
  de: Ich kann es gerade nicht durchgehen, an dir liegt das nicht. Ich habe es aufgehoben, du musst es nicht noch mal schicken.
no_budget:
  en: Today's budget for my language model is used up. I've kept what you sent, so try again tomorrow.
  de: Das Budget für mein Sprachmodell ist für heute aufgebraucht. Ich habe alles aufgehoben, versuch es morgen noch mal.
put_aside:
  en: You've left that lesson for now, so I've kept your work. Tap the button when you want it marked.
  de: Du hast die Lektion erst mal verlassen, darum habe ich deine Arbeit aufgehoben. Tipp auf den Knopf, wenn ich sie bewerten soll.

# A chapter
needs_model:
  en: I need a model to go through what you write, and none is set up. `satchel setup` on my computer adds one.
  de: Um deinen Text durchzugehen, brauche ich ein Modell, und es ist keins eingerichtet. Das geht mit `satchel setup` auf meinem Rechner.
send_pages:
  en: Photograph the chapter that you've read, page by page and in order. You can send them all at once.
  de: Fotografier das Kapitel, das du gelesen hast, Seite für Seite und der Reihe nach. Du kannst alle auf einmal schicken.
reading: {en: "Got it. I'm reading the pages now.", de: Ist da. Ich lese jetzt die Seiten.}
still_reading: {en: "I'm still reading, and will tell you when I'm through.", de: "Ich lese noch und melde mich, wenn ich durch bin."}
pages_read:
  en: "Pages read: {pages}, with {words} words. Are there more?"
  de: "Gelesene Seiten: {pages}, mit {words} Wörtern. Kommen noch welche?"
page_unread:
  en: "I couldn't read everything. Please take these again, from straight above in good light: photo {which}."
  de: "Ich konnte nicht alles lesen. Bitte noch mal aufnehmen, gerade von oben und mit viel Licht: Foto {which}."
write:
  en: Now write about the chapter by hand, in your own words. What happens, what do you think of it, and why? Half a page is plenty. Then send me a photo.
  de: Schreib jetzt von Hand und in deinen Worten über das Kapitel. Was passiert, wie findest du das, und warum? Eine halbe Seite reicht. Schick mir dann ein Foto.
skill_summary: {en: finding the main events, de: das Wichtigste finden}
skill_accuracy: {en: reading closely, de: genau lesen}
skill_wording: {en: using your own words, de: eigene Worte finden}
skill_opinion: {en: giving reasons for an opinion, de: eine Meinung begründen}
stopped: {en: "All right, I've dropped that chapter.", de: "Alles klar, das Kapitel ist verworfen."}
