# "The Bell of Mistfen". Only the game master reads the notes, so they are in English alone.
world: {en: Around Mistfen, de: Rund um Nebelmoor}
places:
  - name: {en: Mistfen, de: Nebelmoor}
    kind: village
    x: 22
    y: 72
    known: yes
    visited: yes
    note: The village whose bell was stolen.
  - name: {en: Old Mill, de: Alte Mühle}
    kind: mill
    x: 34
    y: 40
    known: yes
    roads: [{en: Mistfen, de: Nebelmoor}]
  - name: {en: Sunken Tower, de: Versunkener Turm}
    kind: tower
    x: 68
    y: 58
    known: yes
    visited: yes
    roads: [{en: Mistfen, de: Nebelmoor}, {en: Old Mill, de: Alte Mühle}]
  - name: {en: Witch's Hut, de: Hexenhütte}
    kind: hut
    x: 70
    y: 24
    roads: [{en: Old Mill, de: Alte Mühle}]
  - name: {en: Crow Pass, de: Krähenpass}
    kind: mountain
    x: 36
    y: 6
    roads: [{en: Witch's Hut, de: Hexenhütte}]
grid:
  name: {en: Sunken Tower, de: Versunkener Turm}
  rows:
    - "###################"
    - "######~~...^^######"
    - "######~o...o.######"
    - "#...##.......######"
    - "#...##.o...o.######"
    - "#...##.......######"
    - "###S#####L#########"
    - "#BB.BB#.....#x...x#"
    - "#~~~..#o...o#...n.#"
    - "#~BB~.+.....+.....#"
    - "#~~~~.#.....#....*#"
    - "#B~~BB#o...o#x....#"
    - "#######^...^#######"
    - "T,;;~~###+###^,T,,T"
    - ",;~~~~;,*:*,,,,,,T,"
    - ";~~ww~;,,:,,T,;;,,,"
    - ";~www~;,,:,,,;;~;,T"
    - ",;~w~~~~~=~~;;~~~;,"
    - "T,;~~;;~~=~~~~~ww~;"
    - ",,,;;,,,;:;;;~~ww~;"
    - ",T,,,T,,,:,,,;;~~;,"
    - "T,,T,,,,,@,,,T,;;,T"
    - ",T,,,,,,,:,,,,,T,T,"
  rooms:
    - name: {en: Yard, de: Vorhof}
      area: A15:S23
      note: Marsh, a plank bridge, and two fires that someone keeps burning. The tower's door is not locked.
    - name: {en: Entrance Hall, de: Eingangshalle}
      area: H8:L13
      note: Pillars and fallen stones. The library lies west, the guard room east, and the locked bell chamber north.
    - name: {en: Flooded Library, de: Überflutete Bibliothek}
      area: B8:F12
      note: Knee-deep water. A gap between the northern shelves hides a secret door at D7, for those who search.
    - name: {en: Guard Room, de: Wachstube}
      area: N8:R12
      note: Two goblins are meant to be keeping watch here.
    - name: {en: Bell Chamber, de: Glockenkammer}
      area: G2:M6
      note: The bog troll Morra is here, with the stolen bell.
    - name: {en: Treasury, de: Schatzkammer}
      area: B4:D6
      note: Small, dry and long forgotten.
  tokens:
    - {name: Snik, at: P9, note: A goblin guard.}
    - {name: Grub, at: Q11, note: A goblin guard.}
    - {name: Morra, at: J4, note: The bog troll.}
    - {name: {en: Bell, de: Glocke}, at: J2, kind: thing, note: The stolen bell of the village.}
    - {name: {en: Chest, de: Truhe}, at: B4, kind: thing}
