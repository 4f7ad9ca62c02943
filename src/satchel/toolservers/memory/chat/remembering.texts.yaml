erased:
  en: It's gone from my copy of our chat.
  de: Es ist aus meiner Kopie unseres Chats gelöscht.
ask_to_delete:
  en: "**Delete this from my copy of our chat?**\n{text}"
  de: "**Aus meiner Kopie unseres Chats löschen?**\n{text}"
delete: {en: "🗑 Yes, delete it", de: "🗑 Ja, löschen"}
replies_go_too:
  en: "Your other versions of it and replies that quote it go too:"
  de: "Andere Fassungen davon und deine Antworten darauf lösche ich mit:"
drawn_from_it: {en: "From it I remembered:", de: "Daraus habe ich mir gemerkt:"}
go_with_facts:
  en: "If I forget that, these messages go too:"
  de: "Wenn ich das vergesse, lösche ich auch diese Nachrichten:"
delete_both: {en: "🗑 Yes, delete and forget", de: "🗑 Ja, löschen und vergessen"}
delete_line_only: {en: Only the message, de: Nur die Nachricht}
line_erased:
  en: 🗑 It's gone from my copy of our chat. A backup may hold it for up to {days} days.
  de: 🗑 Es ist aus meiner Kopie unseres Chats gelöscht. In einem Backup kann es noch bis zu {days} Tage stehen.
facts_erased: {en: I've also forgotten what I had remembered from it., de: "Was ich mir daraus gemerkt hatte, habe ich auch vergessen."}
said_once_more:
  en: The same words are in one other message, which I've left as it is.
  de: Dieselben Worte stehen noch in einer anderen Nachricht. Die habe ich stehen lassen.
said_elsewhere:
  en: The same words are in {count} other messages, which I've left as they are.
  de: Dieselben Worte stehen noch in {count} anderen Nachrichten. Die habe ich stehen lassen.

still_stands: {en: "The same words are still here:", de: "Dieselben Worte stehen noch hier:"}
a_memory: {en: 🧠 Something else I remember, de: "🧠 Etwas anderes, das ich mir gemerkt habe"}
request_goes_too:
  en: If you delete an entry, my copy of the message that asked for it goes too.
  de: Wenn du einen Eintrag löschst, lösche ich auch meine Kopie der Nachricht, mit der du ihn angelegt hast.
and_more: {en: "… and {count} more", de: "… und {count} weitere"}
delete_too: {en: 🗑 Delete that too, de: 🗑 Das auch löschen}
delete_all: {en: "🗑 Delete all {count}", de: "🗑 Alle {count} löschen"}
records_erased: {en: 🗑 That's deleted too., de: 🗑 Das ist jetzt auch gelöscht.}
memories_unchecked:
  en: I couldn't check what I remember just now. You can look later in /memory.
  de: Was ich mir gemerkt habe, konnte ich gerade nicht prüfen. Schau später in /memory nach.

not_erased:
  en: I couldn't wipe it from my copy of our chat just now.
  de: Ich konnte es gerade nicht aus meiner Kopie unseres Chats löschen.
still_in_use:
  en: A message about it is still on its way, so I can only wipe that one afterwards.
  de: Eine Nachricht dazu ist noch unterwegs, die kann ich erst danach löschen.
keywords_only:
  en: I search my memory by keywords only. `satchel setup` can add search by meaning.
  de: Ich durchsuche mein Gedächtnis nur nach Stichwörtern. Mit `satchel setup` geht es auch nach Bedeutung.
