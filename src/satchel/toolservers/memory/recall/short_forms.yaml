# Short forms that no rule of spelling leads back to their word, beside those in common/language/spelling.yaml.
# One counts only while no memory has that very word.
de:
  wie viel: wv wieviel wiviel wievl
  wie viele: wieviele wiviele
  eigentlich: eig eigtl eigl
  irgendwas: iwas
  irgendwo: iwo
  irgendwann: iwann
  was: wat
  wegen: wg
  Geburtstag: geb gebu burzeltag
  Hausaufgaben: hausis
  Nummer: nr
  Stunde: std
  Präsentation: präsi
  Passwort: pw
  "": digga digger diggi dicka alda brudi wallah ey kp bro idk omg wtf
en:
  why: y
  with: w
  what: wat wats wut wot
  the: da
  this: dis
  that: dat
  your: ur
  before: b4
  tomorrow: tmr tmrw
  birthday: bday
  favourite: fav fave
  best friend: bff bestie
  sister: sis
  group chat: gc
  average: avg
  appointment: appt
  people: ppl
  picture: pic
  video: vid
  episode: ep
  personal best: pb
  christmas: xmas
  "": bro bruh bruv dude yo ngl tbh fr lowkey idk btw imo omg wtf lmao pls plz tho
