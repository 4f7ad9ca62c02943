ask_number: {en: Number, de: Nummer}
again: {en: "Try again, or skip with Enter.", de: Noch einmal versuchen oder mit Enter überspringen.}
fault_busy: {en: It cannot be reached or is failing., de: Es ist nicht erreichbar oder gestört.}
fault_silent: {en: It did not answer in time., de: Es hat nicht rechtzeitig geantwortet.}
fault_key: {en: The key was not accepted., de: Der Schlüssel wurde nicht angenommen.}
fault_credit: {en: The account has no credit left., de: Das Konto hat kein Guthaben mehr.}
fault_unknown_model: {en: The server does not know this model or address., de: Der Server kennt dieses Modell oder diese Adresse nicht.}
fault_refused: {en: It did not do what was asked., de: "Es hat nicht getan, was verlangt war."}
fault_blind: {en: It cannot see pictures., de: Es kann keine Bilder sehen.}
fault_budget: {en: Today's budget is used up., de: Das heutige Budget ist aufgebraucht.}
fault_cap: {en: It thought until no room was left for an answer., de: "Es hat nachgedacht, bis kein Platz für die Antwort blieb."}
not_a_choice:
  en: Please type a number from 1 to {count}.
  de: Bitte eine Zahl von 1 bis {count} eingeben.
malformed:
  en: That does not look right ({why}).
  de: Das sieht nicht richtig aus ({why}).
