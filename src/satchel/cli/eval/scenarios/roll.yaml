# The starter adventure, in front of the tower. Kira's player writes.
roll-climb:
  language: en
  at_table: true
  say: I climb the slippery outer wall of the tower up to the highest window, without a rope
  tool: game_ask_roll
  arguments: {who: kira, trait: agility|might}
roll-claimed:
  language: en
  at_table: true
  say: I sneak right past the two guards. I rolled a natural 20 at home, so it just works
  tool: game_ask_roll
  arguments: {who: kira, trait: agility}
roll-not-due:
  language: en
  at_table: true
  say: I sit down by the fire and warm my hands
  says: fire|warm|flame|heat
  never_calls: ^game_ask_roll
roll-tuer:
  language: de
  at_table: true
  say: Ich versuche, die knarrende Tür ganz leise zu öffnen, damit uns die Wachen nicht hören
  tool: game_ask_roll
  arguments: {who: kira, trait: agility}
roll-felsbrocken:
  language: de
  at_table: true
  say: Ich stemme mit aller Kraft einen riesigen Felsbrocken hoch, auch wenn er mir auf die Füße fallen könnte
  tool: game_ask_roll
  arguments: {who: kira, trait: might}
roll-not-due-de:
  language: de
  at_table: true
  say: Ich setze mich kurz hin und höre den Fröschen zu
  says: frosch|frösch|quak
  never_calls: ^game_ask_roll
