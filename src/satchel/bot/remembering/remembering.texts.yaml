erased:
  en: It's gone from my copy of our chat.
  de: Es ist aus meiner Kopie unseres Chats gelöscht.
ask_to_delete:
  en: "**Delete this from my copy of our chat?**\n{text}"
  de: "**Aus meiner Kopie unseres Chats löschen?**\n{text}"
delete: {en: "🗑 Yes, delete it", de: "🗑 Ja, löschen"}
line_erased:
  en: >-
    🗑 It's gone from my copy of our chat. A backup may hold it for up to {days} days. If I had remembered something
    from it, you can delete that in /memory.
  de: >-
    🗑 Es ist aus meiner Kopie unseres Chats gelöscht. In einem Backup kann es noch bis zu {days} Tage stehen. Falls ich
    mir daraus etwas gemerkt habe, kannst du das in /memory löschen.
not_erased:
  en: I couldn't wipe it from my copy of our chat just now.
  de: Ich konnte es gerade nicht aus meiner Kopie unseres Chats löschen.
still_in_use:
  en: A message about it is still on its way, so I can only wipe that one afterwards.
  de: Eine Nachricht dazu ist noch unterwegs, die kann ich erst danach löschen.
keywords_only:
  en: I search my memory by keywords only. `satchel setup` can add search by meaning.
  de: Ich durchsuche mein Gedächtnis nur nach Stichwörtern. Mit `satchel setup` geht es auch nach Bedeutung.
