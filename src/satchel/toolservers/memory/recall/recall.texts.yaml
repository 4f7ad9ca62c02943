by_keywords:
  en: Recall runs on keywords alone. `satchel setup` can add search by meaning.
  de: Ich suche nur nach Stichwörtern. Mit `satchel setup` kommt die Suche nach Bedeutung dazu.
