might:
  en: Might
  de: Kraft
agility:
  en: Agility
  de: Geschick
wits:
  en: Wits
  de: Verstand
heart:
  en: Heart
  de: Herz
warrior:
  en: Warrior
  de: Krieger:in
scout:
  en: Scout
  de: Scout
mage:
  en: Mage
  de: Magier:in
healer:
  en: Healer
  de: Heiler:in
bard:
  en: Bard
  de: Bard:in
tinkerer:
  en: Tinkerer
  de: Tüftler:in
warrior_knack:
  en: shielding others and breaking things
  de: andere schützen und Dinge zerlegen
scout_knack:
  en: sneaking and tracking
  de: schleichen und Spuren lesen
mage_knack:
  en: sensing and unravelling magic
  de: Magie spüren und entschlüsseln
healer_knack:
  en: first aid and calming creatures
  de: Erste Hilfe und Wesen beruhigen
bard_knack:
  en: persuading and bluffing
  de: überreden und bluffen
tinkerer_knack:
  en: locks, traps and machines
  de: Schlösser, Fallen und Maschinen
poisoned:
  en: poisoned
  de: vergiftet
scared:
  en: scared
  de: verängstigt
stuck:
  en: stuck
  de: festgehalten
dazed:
  en: dazed
  de: benommen
hidden:
  en: hidden
  de: versteckt
inspired:
  en: inspired
  de: beflügelt
knocked_out:
  en: knocked out
  de: k. o.
away:
  en: sitting out
  de: setzt aus
poisoned_effect:
  en: disadvantage on Might
  de: Nachteil auf Kraft
scared_effect:
  en: disadvantage on Heart
  de: Nachteil auf Herz
stuck_effect:
  en: disadvantage on Agility
  de: Nachteil auf Geschick
dazed_effect:
  en: disadvantage on Wits
  de: Nachteil auf Verstand
hidden_effect:
  en: foes can't go for you until you show yourself
  de: Gegner erwischen dich nicht, bis du dich zeigst
inspired_effect:
  en: advantage on your next check
  de: Vorteil auf deine nächste Probe
potion:
  en: Healing potion
  de: Heiltrank
sword:
  en: Sword
  de: Schwert
shield:
  en: Shield
  de: Schild
bow:
  en: Bow
  de: Bogen
rope:
  en: Rope
  de: Seil
staff:
  en: Staff
  de: Zauberstab
spellbook:
  en: Spellbook
  de: Zauberbuch
sling:
  en: Sling
  de: Schleuder
lantern:
  en: Lantern
  de: Laterne
dagger:
  en: Dagger
  de: Dolch
lute:
  en: Lute
  de: Laute
hammer:
  en: Hammer
  de: Hammer
tools:
  en: Toolkit
  de: Werkzeug
rules_checks:
  en: |
    **The rules**
    Say what your hero does. If it's risky, roll **d20 + a trait**: Might, Agility, Wits or Heart. You need {easy} (easy), {tricky} (tricky), {hard} (hard) or {heroic} (heroic). With advantage you roll two d20 and keep the higher, with disadvantage the lower.
  de: |
    **Die Regeln**
    Sag, was deine Figur tut. Ist es riskant, würfelst du **W20 + Eigenschaft**: Kraft, Geschick, Verstand oder Herz. Du brauchst {easy} (leicht), {tricky} (knifflig), {hard} (schwer) oder {heroic} (heldenhaft). Mit Vorteil würfelst du zwei W20 und nimmst den höheren, mit Nachteil den niedrigeren.
rules_fights:
  en: |
    **Fights**
    Highest Agility goes first. On your turn you move and do one thing. An attack or spell is a check, and a hit costs d6 hit points (HP). When a foe attacks, you roll to dodge or block.
  de: |
    **Kämpfe**
    Das höchste Geschick beginnt. In deinem Zug bewegst du dich und tust eine Sache. Angriff oder Zauber ist eine Probe, ein Treffer kostet W6 Lebenspunkte (LP). Greift ein Gegner an, würfelst du aufs Ausweichen oder Blocken.
rules_health:
  en: |
    **Getting back up**
    At 0 HP you're knocked out, never dead. A healing potion gives {heals} HP, also to a friend, and first aid (a Heart check) gives d6. After the fight you wake up with 1 HP. A rest in a safe place heals everything.
  de: |
    **Wieder aufstehen**
    Bei 0 LP bist du k. o., nie tot. Ein Heiltrank gibt {heals} LP, auch anderen, Erste Hilfe (Probe auf Herz) gibt W6. Nach dem Kampf wachst du mit 1 LP auf. Eine Rast an einem sicheren Ort heilt alles.
rules_callings:
  en: "**Callings**, each with a knack that gives advantage"
  de: "**Rollen**, jede mit einem Talent, das Vorteil gibt"
rules_calling:
  en: "• {calling}, {hp} HP: {knack}"
  de: "• {calling}, {hp} LP: {knack}"
rules_conditions:
  en: "**Conditions**"
  de: "**Zustände**"
rules_condition:
  en: "• {condition}: {effect}"
  de: "• {condition}: {effect}"
rules_table:
  en: /sheet shows your hero, and /leave lets you sit out. /undo takes back the last change, but never a roll.
  de: /sheet zeigt deine Figur, mit /leave setzt du aus. /undo nimmt die letzte Änderung zurück, aber nie einen Wurf.
not_seated:
  en: You don't have a hero yet. /join gets you one.
  de: Du hast noch keine Figur. Mit /join bekommst du eine.
not_yours:
  en: "{name} is someone else's hero."
  de: "{name} ist die Figur von jemand anderem."
is_away:
  en: "{name} is sitting out, and comes back with /join."
  de: "{name} setzt gerade aus und kommt mit /join zurück."
is_knocked_out:
  en: "{name} is knocked out and needs help first."
  de: "{name} ist k. o. und braucht erst Hilfe."
not_your_turn:
  en: "One moment, {name}: it's {other}'s turn."
  de: "Moment, {name}: Gerade ist {other} dran."
