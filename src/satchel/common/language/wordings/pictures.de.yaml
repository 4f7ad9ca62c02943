# Talk about a picture that he has sent. phrases.py describes how phrases are written.
names_it: >-
  dem|das|im|aufm|vom|am|mein*|den|beim foto*|bild|bildern|pic|screenshot|blatt|arbeitsblatt|ab|zettel|tafelbild,
  steht|stand da|dort|oben|unten|drauf, oben|unten links|rechts, schau|guck|lies nochmal|noch+mal|genau*
names_task: >-
  aufgabe|aufg|nr|nummer|frage|übung|teil|zeile|satz|absatz 0|a|b|c|d|e|eins|zwei|drei|vier|fünf, 0 a|b|c|d|e|f,
  nächste*|letzte*|erste*|zweite*|dritte*|andere* aufgabe*|zeile|absatz|spalte, ^ und|jetzt|bei die|der? 0|a|b|c|d|e $
leans_on_it: >-
  versteh*|kapier*|check|checke|raff* ... nicht|nichts, stimmt|stimmen ... nicht, falsch|fehlt|übersehen,
  tipp|lösung*|ergebnis|rechenweg|schritt, übersetz*
may_lean_on_it: 0, ^ und|aber|also|hä|häh|wie|weiter|nochmal, da|davon|damit|dabei|daran|hier|rest|richtig|stimmt, das $, heißt|bedeutet
closes: danke*|thx|tschüss|ciao|nacht|egal, ^ nein|nö|nee|eine $, andere frage, was anderes
