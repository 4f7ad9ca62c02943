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
whirlwind:
  en: Whirlwind
  de: Wirbelschlag
sure_shot:
  en: Sure shot
  de: Meisterschuss
fireball:
  en: Fireball
  de: Feuerball
healing_hands:
  en: Healing hands
  de: Heilende Hände
rallying_song:
  en: Rallying song
  de: Mutlied
snare:
  en: Snare
  de: Fangnetz
experience_gained:
  en: ⭐ +{points} XP for everyone.
  de: ⭐ +{points} EP für alle.
level_reached:
  en: "**Level {level}!** +{hp} HP, and a choice waits on your /sheet."
  de: "**Stufe {level}!** +{hp} LP, und auf deinem /sheet wartet eine Wahl."
experience_enough:
  en: ⭐ No more XP for that today.
  de: ⭐ Dafür gibt es heute keine EP mehr.
level:
  en: Level {level} ({points}/{next} XP)
  de: Stufe {level} ({points}/{next} EP)
top_level:
  en: Level {level}
  de: Stufe {level}
sheet_choices:
  en: "⭐ Level choices waiting: {count}"
  de: "⭐ Offene Stufenwahl: {count}"
to_choice:
  en: "⭐ {name}: level up"
  de: "⭐ {name}: aufsteigen"
choose_gain:
  en: What does {name} gain for level {level}?
  de: Was bekommt {name} für Stufe {level}?
gain_tougher:
  en: "+{hp} HP"
  de: "+{hp} LP"
gain_stronger:
  en: ✨ Stronger (+{more})
  de: ✨ Stärker (+{more})
gain_oftener:
  en: ✨ One more use
  de: ✨ Einmal öfter
gain_learn:
  en: ✨ New ability
  de: ✨ Neue Fähigkeit
learn_which:
  en: Which ability does {name} learn?
  de: Welche Fähigkeit lernt {name}?
go_back:
  en: Back
  de: Zurück
has_chosen:
  en: "⭐ {name}, level {level}: {gain}."
  de: "⭐ {name}, Stufe {level}: {gain}."
no_choice:
  en: "{name} has chosen everything. The next choice comes with the next level."
  de: "{name} hat alles gewählt. Die nächste Wahl kommt mit der nächsten Stufe."
choice_is_made:
  en: That choice is no longer open. /sheet shows where you stand.
  de: Diese Wahl ist nicht mehr offen. /sheet zeigt, wo du stehst.
attack:
  en: attack
  de: Angriff
damage:
  en: damage
  de: Schaden
guard:
  en: guard
  de: Abwehr
die:
  en: d
  de: W
sheet_fighting:
  en: Attack {attack} · Damage {damage} · Guard {guard}
  de: Angriff {attack} · Schaden {damage} · Abwehr {guard}
sheet_ability:
  en: "✨ **{name}** ({uses}): {effect}"
  de: "✨ **{name}** ({uses}): {effect}"
per_fight:
  en: "{uses}× a fight"
  de: "{uses}× pro Kampf"
per_rest:
  en: "{uses}× a rest"
  de: "{uses}× pro Rast"
uses_left:
  en: "{left} left"
  de: noch {left}
does_damage:
  en: attack with {trait}, {dice} damage
  de: Angriff mit {trait}, {dice} Schaden
does_blast:
  en: attack with {trait}, {dice} damage to up to {hits} foes
  de: Angriff mit {trait}, {dice} Schaden an bis zu {hits} Gegnern
does_heal:
  en: heals {dice} HP
  de: heilt {dice} LP
does_hinder:
  en: attack with {trait}, {dice} damage, and the foe is {condition}
  de: Angriff mit {trait}, {dice} Schaden, und der Gegner ist {condition}
does_help:
  en: a friend gets advantage and {dice} HP back
  de: jemand anderes bekommt Vorteil und {dice} LP zurück
uses_ability:
  en: ✨ {name} uses {ability}.
  de: ✨ {name} setzt {ability} ein.
has_advantage:
  en: "{name} has advantage on the next check."
  de: "{name} hat Vorteil auf die nächste Probe."
for_whom:
  en: "✨ {ability}: for whom?"
  de: "✨ {ability}: für wen?"
ability_in_fight:
  en: In a fight, your abilities are among the buttons of your turn.
  de: Im Kampf findest du deine Fähigkeiten bei den Knöpfen für deinen Zug.
spent_until_fight:
  en: "{ability} is used up. It comes back with the next fight or rest."
  de: "{ability} ist verbraucht und kommt mit dem nächsten Kampf oder einer Rast wieder."
spent_until_rest:
  en: "{ability} is used up. It comes back with the next rest."
  de: "{ability} ist verbraucht und kommt mit der nächsten Rast wieder."
nobody_needs_it:
  en: Nobody needs {ability} right now, so you keep it.
  de: "{ability} braucht gerade niemand, du behältst den Einsatz also."
inspired_already:
  en: "{name} has advantage on the next check already, and saves {ability} for later."
  de: "{name} hat schon Vorteil auf die nächste Probe und hebt sich {ability} auf."
sheet_is_old:
  en: Your hero has changed since then. /sheet shows the new buttons.
  de: Deine Figur hat sich seitdem verändert. /sheet zeigt die neuen Knöpfe.
or_your_own:
  en: Or just write who you want to be and what you look like.
  de: Oder schreib einfach, wer du sein willst und wie du aussiehst.
proposed:
  en: How about this, {name}? Tap if it fits, or say what should be different.
  de: Wie wär’s so, {name}? Tipp drauf, wenn es passt, oder sag, was anders sein soll.
only_the_sheet_counts:
  en: What stands here counts in the game. Everything else is story.
  de: Im Spiel zählt, was hier steht. Alles andere ist Erzählung.
on_offer:
  en: "Proposed:"
  de: "Vorgeschlagen:"
accept_hero:
  en: ✓ That’s me
  de: ✓ Das bin ich
accepted:
  en: Done, {name}!
  de: Abgemacht, {name}!
has_calling:
  en: "{name} is now: {calling}, with {ability}."
  de: "{name} ist jetzt: {calling}, mit {ability}."
has_look:
  en: "{name} looks like this: {look}"
  de: "So sieht {name} aus: {look}"
not_in_a_fight:
  en: Calling and ability can only change after the fight.
  de: Rolle und Fähigkeit kannst du erst nach dem Kampf ändern.
reshaped_already:
  en: "{name} has changed once on this level already, and can again on the next. The look can change at any time."
  de: "{name} hat sich auf dieser Stufe schon einmal verändert, auf der nächsten geht es wieder. Das Aussehen geht immer."
calling_head:
  en: "**{calling}** · {hp} HP"
  de: "**{calling}** · {hp} LP"
calling_written:
  en: "🎭 In {name}, /join now offers:"
  de: "🎭 In {name} gibt es bei /join jetzt:"
calling_dropped:
  en: 🎭 In {name}, /join no longer offers this. Whoever has it keeps it.
  de: 🎭 In {name} gibt es das bei /join nicht mehr. Wer es schon hat, behält es.
only_this_counts:
  en: The game enforces these values. Anything else about the calling is only story.
  de: Diese Werte setzt das Spiel durch. Alles andere an der Rolle ist nur Erzählung.
too_many_callings:
  en: A world has up to {limit} callings of its own. Tell me which one should go.
  de: Eine Welt hat höchstens {limit} eigene Rollen. Sag mir, welche wegfallen soll.
beyond_traits:
  en: "⚠️ Not possible: {asked}. A trait starts at 0 to +{most}, and all four add up to at most {points}."
  de: "⚠️ Das geht nicht: {asked}. Eine Eigenschaft startet bei 0 bis +{most}, alle vier zusammen bei höchstens {points}."
beyond_hp:
  en: "⚠️ Not possible: {asked} HP. A calling starts with {least} to {most}."
  de: "⚠️ Das geht nicht: {asked} LP. Eine Rolle startet mit {least} bis {most}."
beyond_ability:
  en: ⚠️ I had to change {name}. Such an ability has up to {dice}d6 once a fight, or else {more}d6 once or {dice}d6 twice a rest.
  de: ⚠️ {name} musste ich anpassen. So eine Fähigkeit hat bis zu {dice}W6 einmal pro Kampf, oder pro Rast einmal {more}W6 oder zweimal {dice}W6.
beyond_gear:
  en: ⚠️ Starting gear has no bonus. Items with +1 or +2 are found in play.
  de: ⚠️ Startausrüstung hat keinen Bonus. Gegenstände mit +1 oder +2 findet man im Spiel.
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
    Highest Agility goes first. On your turn, tap a button or write one thing that you do; earlier, it waits for your turn. An attack is d20 + your best trait against the guard, and a hit costs d6 hit points (HP). A natural 20 adds the most your dice can do, a 1 leaves you wide open. Foes go for the nearest, weakest or strongest hero.
  de: |
    **Kämpfe**
    Das höchste Geschick beginnt. Pro Zug tust du eine Sache, per Knopf oder Text. Wählst du früher, merke ich sie mir. Ein Angriff ist W20 + beste Eigenschaft gegen die Abwehr, ein Treffer kostet W6 Lebenspunkte (LP). Eine natürliche 20 gibt den Höchstwert der Würfel dazu, bei 1 bist du ohne Deckung. Gegner gehen auf die nächste, schwächste oder stärkste Figur.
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
rules_abilities:
  en: Or say who you want to be. Outside a fight, an ability (✨) heals, or gives advantage on the next check.
  de: Oder sag, wer du sein willst. Außerhalb des Kampfs heilt eine Fähigkeit (✨) oder gibt Vorteil auf die nächste Probe.
rules_growth:
  en: "**Growing**\nEveryone gets XP: {fight} for a fight won, {quest} for a quest, {night} for a night. Each level gives {hp} HP and a choice. Some items give +1 or +2; of two for the same thing, the better counts."
  de: "**Aufsteigen**\nEP gibt es für alle: {fight} pro Sieg, {quest} pro Quest, {night} pro Abend. Jede Stufe bringt {hp} LP und eine Wahl. Manche Gegenstände geben +1 oder +2; von zweien fürs Gleiche zählt der bessere."
rules_more:
  en: /rulings shows your own rulings.
  de: /rulings zeigt eure Hausregeln.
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
about_join:
  en: "Join the game: /join Mira"
  de: "Mitspielen: /join Mira"
about_sheet:
  en: Your hero's sheet
  de: Der Bogen deiner Figur
about_rules:
  en: The rules on one page
  de: Die Regeln auf einer Seite
about_undo:
  en: Take back the last change
  de: Die letzte Änderung zurücknehmen
about_leave:
  en: Sit out for now
  de: Erst mal aussetzen
sheet_head:
  en: "**{name}** · {calling}"
  de: "**{name}** · {calling}"
sheet_hp:
  en: ❤️ {hp}/{max} HP
  de: ❤️ {hp}/{max} LP
sheet_knack:
  en: "Knack: {knack}"
  de: "Talent: {knack}"
sheet_items:
  en: "Bag: {items}"
  de: "Gepäck: {items}"
nothing:
  en: empty
  de: leer
choose:
  en: You're ready to play. If you like, tap another calling and then your best trait. For a new name, send /join and the name.
  de: Du kannst sofort loslegen. Wenn du magst, tipp auf eine andere Rolle und dann auf deine beste Eigenschaft. Für einen neuen Namen schick /join und den Namen.
drink:
  en: Drink a potion
  de: Heiltrank trinken
use:
  en: "Use: {item}"
  de: "Benutzen: {item}"
nameless:
  en: Hero
  de: Held
welcome:
  en: Welcome to the table, {name}!
  de: Willkommen am Tisch, {name}!
joined:
  en: "{name} ({calling}) joins the party."
  de: "{name} ({calling}) schließt sich der Gruppe an."
seated_already:
  en: You're already in.
  de: Du bist schon dabei.
rename_after_turn:
  en: Take your turn first. Then you can change the name.
  de: Mach erst deinen Zug. Danach kannst du den Namen ändern.
renamed:
  en: "{old} is now called {name}."
  de: "{old} heißt jetzt {name}."
back:
  en: "{name} is back."
  de: "{name} ist wieder dabei."
left:
  en: "{name} sits out. The sheet is kept, and /join brings it back."
  de: "{name} setzt aus. Der Bogen bleibt, mit /join geht's weiter."
settled:
  en: "{name} is already in the story, so calling and traits stay as they are."
  de: "{name} steckt schon mitten in der Geschichte, darum bleiben Rolle und Eigenschaften jetzt so."
anonymous:
  en: I can't see who you are. Send /join from your own account.
  de: Ich sehe nicht, wer du bist. Schick /join von deinem eigenen Konto.
table_full:
  en: All {limit} seats are taken. One frees up when someone sends /leave.
  de: Alle {limit} Plätze sind besetzt. Sobald jemand /leave schickt, wird einer frei.
campaign_full:
  en: This campaign already has {limit} heroes, and that's all it can hold. A new campaign has room.
  de: Diese Kampagne hat schon {limit} Figuren, mehr passen nicht hinein. In einer neuen ist wieder Platz.
name_too_long:
  en: That name is too long. Pick one with up to {limit} characters.
  de: Der Name ist zu lang. Nimm einen mit höchstens {limit} Zeichen.
name_unreadable:
  en: A name needs at least one letter or digit.
  de: Ein Name braucht mindestens einen Buchstaben oder eine Ziffer.
name_taken:
  en: There's already a {name} here. Pick another name.
  de: "{name} gibt es hier schon. Nimm einen anderen Namen."
no_such_hero:
  en: "I don't know that hero. There are: {names}."
  de: "Die Figur kenne ich nicht. Es gibt: {names}."
no_potion:
  en: "{name} has no healing potion left."
  de: "{name} hat keinen Heiltrank mehr."
no_item:
  en: "{name} doesn't have that: {item}."
  de: "Das hat {name} nicht dabei: {item}."
too_few:
  en: "{name} only has {item}."
  de: "{name} hat nur {item}."
bag_full:
  en: "{name} can't carry any more. Something has to go first."
  de: "{name} kann nicht mehr tragen. Erst muss etwas raus."
unhurt:
  en: "{name} isn't hurt, so the potion stays in the bag."
  de: "{name} ist unverletzt, der Trank bleibt also im Gepäck."
one_thing:
  en: One thing per turn, {name}. That has to wait for the next round.
  de: Eine Sache pro Zug, {name}. Das muss bis zur nächsten Runde warten.
no_rest:
  en: No resting in the middle of a fight.
  de: Mitten im Kampf gibt es keine Rast.
hurt:
  en: "{name} −{by} HP ({hp}/{max})."
  de: "{name} −{by} LP ({hp}/{max})."
healed:
  en: "{name} +{by} HP ({hp}/{max})."
  de: "{name} +{by} LP ({hp}/{max})."
goes_down:
  en: "{name} −{by} HP, knocked out!"
  de: "{name} −{by} LP, k. o.!"
is_now:
  en: "{name} is {condition}."
  de: "{name} ist {condition}."
is_no_longer:
  en: "{name} is no longer {condition}."
  de: "{name} ist nicht mehr {condition}."
gains:
  en: "{name} gets: {item}."
  de: "{name} bekommt: {item}."
loses:
  en: "{name} loses: {item}."
  de: "{name} verliert: {item}."
gives:
  en: "{name} gives {other}: {item}."
  de: "{name} gibt {other}: {item}."
uses_up:
  en: "{name} spends: {item}."
  de: "{name} setzt ein: {item}."
reaches_for:
  en: "{name} reaches for: {item}."
  de: "{name} greift zu: {item}."
drinks:
  en: "{name} drinks a healing potion."
  de: "{name} trinkt einen Heiltrank."
pours:
  en: "{name} helps {other} drink a healing potion."
  de: "{name} flößt {other} einen Heiltrank ein."
rested:
  en: The party rests. Everyone is fit again.
  de: Die Gruppe rastet. Alle sind wieder fit.
game_master:
  en: The game master
  de: Die Spielleitung
undone:
  en: "↩️ {who} takes back: {change} (Rolls stand.)"
  de: "↩️ {who} nimmt zurück: {change} (Würfe bleiben gültig.)"
nothing_to_undo:
  en: There's nothing that I can take back. Rolls always stand, and so does what happened before someone joined or left.
  de: Da ist nichts, was ich zurücknehmen kann. Würfe gelten immer, und auch alles, was war, bevor jemand kam oder ging.
