# Lists that several topics use. phrases.py describes how phrases are written.
other_day: >-
  morgen|übermorgen|wochenende|montag*|dienstag*|mittwoch*|donnerstag*|freitag*|samstag*|sonntag*, nächste* woche
day: "@other_day, heute|nachher|gleich|später|morgn|heutabend|mo|di|mi|fr|sa, am 0"
time: >-
  hhmm, 0 uhr, um|ab|gegen 0|halb|viertel|eins|zwei|drei|vier|fünf|sechs|sieben|acht|neun|zehn|elf|zwölf, halb 0,
  in 0|einer|ner|zwei|fünf|zehn halben? min*|h|std|stunde*|viertelstunde|tagen|woche*
when: "@day, @time, jeden|täglich|abends|morgens|mittags|nachmittags"
thing: >-
  *kalender|erinnerung*|erinerung*|reminder*|*termin|*termine|*wecker|timer|alarm|todo*|merkliste|briefing|planer,
  hausi*|hausaufgabe*|ha|has|stundenplan|morgennachricht*|abendnachricht*|gedächtnis|eintrag|notiz|notizen|klausurplan,
  auf|von|aus|in|zu die|der? *liste !mit|der|von, meine* *liste
subject: >-
  mathe*|deutsch|englisch|franz|französisch|latein|spanisch|bio|biologie|chemie|physik|geschichte|geschi|erdkunde|geo,
  info|informatik|reli|religion|ethik|kunst|musik|sport|politik|sowi|powi|wirtschaft|sozialkunde|philo
weather: >-
  wetter*|weter|*regen|regenjacke|regenschirm|regn*|schnee|schnei*|gewitter*|sonnig|sonne|*schirm|sturm|glatt|glatteis,
  frost|bewölkt|*schauer|niesel*|windig|hagel*|temperatur*
transit: >-
  bus|busse|*bus|*bahn|*bahnen|zug|züge|tram|regio|ice|öffis|verbindung*|haltestelle|gleis|hbf|*bahnhof|anschluss,
  s|u|re|rb|linie 0, s1|s2|s3|s4|s5|s6|s7|s8|u1|u2|u3|u4|u5|u6|u7|u8|re1|re2|re3|re4|re5, 0 er
timetable: >-
  stundenplan|vertretung*|freistunde*|unterricht|schulschluss|doppelstunde|ausfall|entfall|entfällt|fächer|raum,
  0|erste*|zweite*|dritte*|vierte*|fünfte*|sechste*|letzte* stunde*, fällt|fallen ... aus, zur 0|ersten|zweiten|dritten
removed: gelöscht|entfernt|gestrichen|vergessen|abgesagt|raus|weg
unspecific: >-
  hast|haste|sind|noch|schon|auch|echt|wirklich|eigentlich|sicher|oder|richtig|denn|dann|eine*|wegen|fürs|vorhin|eben|alles|beide*,
  bitte|aktiv|eingestellt|geklappt|immer*|safe|digga|sachen|dass|dies*
no_town: >-
  @day, @subject, der|die|das|den|dem|ein*|ne|ner|nem|nen|mein*|dein*|mich|dich|uns|jetzt|zwei|drei|wetter|ordnung|kurze*,
  schule|draußen|hoodie|pulli|shirt|shorts|*jacke|*schuhe*|regen|training
# By these a card is known to hold such facts.
weather_card: degrees, 0 grad, regen|trocken|sonnig|bewölkt
transit_card: "@transit ... hhmm, hhmm ... @transit|los|ab"
timetable_card: "@subject ... hhmm|@timetable, hhmm|@timetable ... @subject, schulfrei|*ferien"
