erased:
  en: It's gone from my copy of our chat.
  de: Es ist aus meiner Kopie unseres Chats gelöscht.
not_erased:
  en: I couldn't wipe it from my copy of our chat just now.
  de: Ich konnte es gerade nicht aus meiner Kopie unseres Chats löschen.
still_in_use:
  en: A message about it is still on its way, so I can only wipe that one afterwards.
  de: Eine Nachricht dazu ist noch unterwegs, die kann ich erst danach löschen.
keywords_only:
  en: I search my memory by keywords only. `satchel setup` can add search by meaning.
  de: Ich durchsuche mein Gedächtnis nur nach Stichwörtern. Mit `satchel setup` geht es auch nach Bedeutung.
