# A plain yes to a proposal. phrases.py describes how phrases are written; ^ and $ are the message's ends.
# "Danke" or "cool" by itself only takes note.
plain_yes: ^ @beside? @beside? @beside? @agrees @beside? @beside? @beside? @beside? $
agrees: >-
  ja|jaa|jah|jaja|jo|joo|joa|jou|jop|jep|jap|jup|jupp|japp|jepp|jopp|jau|jawohl|jawoll|yo|yes|yess|yep|yup|yeah|yea|sure|thumbsup,
  ok|okay|oke|okee|oki|okey|okidoki|k|kk, klar|klaro|logo|logisch|safe|sicher|natürlich|unbedingt|gern|gerne|einverstanden,
  passt|past|passd|stimmt|stimt|richtig|korrekt|genau|perfekt|bestätigt|bestätigen|bestätige, in ordnung, auf jeden fall?,
  geht klar, sieht gut|richtig aus, klingt gut, ist|alles gut|richtig so, gute idee, von mir aus, meinetwegen,
  mach|machs|speicher|speichern|speichers|speichere|abspeichern|übernehmen|übernimm|eintragen, trag|trags es|das? ein, leg los, los gehts
beside: >-
  @agrees, bitte|pls|please|danke|dankeschön|dir|thx|so|das|es|alles|ist|schon|doch|mal|dann|einfach|ruhig|ganz|voll|sehr|na|ah|jetzt,
  gut|super|top|nice|cool|prima|digga|bro|bruder, kannst+du|kannste|kannst
# These turn an offer down, or ask without a question mark.
no_yes: ^ danke? passt|ist schon gut|ok|okay? danke? $, ^ stimmt|ist|passt das|es, ^ sicher $
