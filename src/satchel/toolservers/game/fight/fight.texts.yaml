fight_starts:
  en: ⚔️ Fight! {order}
  de: ⚔️ Kampf! {order}
  override_in: party
more_foes:
  en: "⚔️ Joining the fight: {names}."
  de: "⚔️ Neu im Kampf: {names}."
  override_in: party
turn:
  en: "Round {round}: it's **{name}**'s turn."
  de: "Runde {round}: **{name}** ist dran."
  override_in: party
turn_done:
  en: "{name} has acted."
  de: "{name} hat gehandelt."
  override_in: party
skip:
  en: Skip {name}'s turn
  de: "{name} überspringen"
  override_in: party
skipped:
  en: "{other} skips {name}'s turn."
  de: "{other} überspringt {name}."
  override_in: party
passes:
  en: "{name} passes."
  de: "{name} passt."
  override_in: party
turn_is_over:
  en: That turn is already over.
  de: Dieser Zug ist schon vorbei.
  override_in: party
fight_over:
  en: The fight is over.
  de: Der Kampf ist vorbei.
  override_in: party
wakes:
  en: "{name} wakes up with 1 HP."
  de: "{name} wacht mit 1 LP auf."
  override_in: party

about: {en: Bring back the buttons of a fight, de: Die Knöpfe für den Kampf zurückholen}
attack: {en: Attack, de: Angriff}
potion: {en: Healing potion, de: Heiltrank}
aid: {en: First aid, de: Erste Hilfe}
hide: {en: Hide, de: Verstecken}
flee: {en: Flee, de: Fliehen}
quoted: {en: "“{words}”", de: "„{words}“"}
menu_abilities: {en: ✨ Ability, de: ✨ Fähigkeit}
menu_moves: {en: 👣 Move, de: 👣 Bewegen}
menu_items: {en: 🎒 Item, de: 🎒 Gegenstand}
menu_else: {en: 💬 Something else, de: 💬 Was anderes}
fall_back: {en: Fall back (keeps your turn), de: Zurückweichen (du bleibst dran)}
never_mind: {en: Drop what I had planned, de: Meinen Plan streichen}
as_written: {en: 💬 Let the game master decide, de: 💬 Die Spielleitung soll entscheiden}
i_use: {en: "I use: {item}", de: "Ich benutze: {item}"}
choose: {en: "{name}, take your pick:", de: "{name}, such dir was aus:"}
which: {en: "{name}, is this what you mean?", de: "{name}, meinst du das so?"}
write_it: {en: "{name}, just write what you do.", de: "{name}, schreib einfach, was du tust."}
no_abilities: {en: "{name} has no ability that would help right now.", de: "{name} hat gerade keine Fähigkeit, die hilft."}
no_items: {en: "{name} has nothing that would help right now.", de: "{name} hat gerade nichts dabei, was hilft."}

for_attack: {en: "{attack} → {target}", de: "{attack} → {target}"}
for_damage: {en: "Damage → {target}", de: "Schaden → {target}"}
for_healing: {en: "Healing → {target}", de: "Heilung → {target}"}
strikes: {en: "**{name}**: {attack} → {target}.", de: "**{name}**: {attack} → {target}."}
rolled: {en: "🎲 {total} against {target},", de: "🎲 {total} gegen {target},"}
rolled_with_advantage: {en: "🎲 {total} against {target} with advantage,", de: "🎲 {total} gegen {target} mit Vorteil,"}
rolled_with_disadvantage: {en: "🎲 {total} against {target} with disadvantage,", de: "🎲 {total} gegen {target} mit Nachteil,"}
hit: {en: a hit!, de: Treffer!}
miss: {en: a miss., de: daneben.}
critical: {en: "**a natural 20: CRITICAL HIT!**", de: "**eine natürliche 20: VOLLTREFFER!**"}
fumble:
  en: "**a natural 1!** {name} stumbles and is wide open."
  de: "**eine natürliche 1!** {name} stolpert und steht ohne Deckung da."
check_passed: {en: "**{name}**: {what}. {outcome} it works!", de: "**{name}**: {what}. {outcome} geschafft!"}
check_failed: {en: "**{name}**: {what}. {outcome} no luck.", de: "**{name}**: {what}. {outcome} klappt nicht."}
goes_for_it: {en: "💬 **{name}**: {action}", de: "💬 **{name}**: {action}"}
falls_back: {en: "👣 **{name}** falls back.", de: "👣 **{name}** weicht zurück."}
flees: {en: "{name} gets away.", de: "{name} entkommt."}
foe_waits: {en: "👹 **{name}** holds back.", de: "👹 **{name}** hält sich zurück."}
foe_searches: {en: "👹 **{name}** can't find anyone.", de: "👹 **{name}** findet niemanden."}
foe_nears: {en: "👹 **{name}** comes closer.", de: "👹 **{name}** kommt näher."}
foe_stuck: {en: "👹 **{name}** can't get at anyone.", de: "👹 **{name}** kommt an niemanden heran."}
foe_turns_on: {en: "👹 **{name}** has it in for {target}.", de: "👹 **{name}** hat es auf {target} abgesehen."}
foe_fights_on: {en: "👹 **{name}** fights on.", de: "👹 **{name}** kämpft weiter."}
victory: {en: 🏆 **Victory!**, de: 🏆 **Sieg!**}
defeat: {en: 💤 **You're all down.**, de: 💤 **Ihr liegt alle am Boden.**}
escaped: {en: 💨 **You retreat.**, de: 💨 **Rückzug!**}

holds: {en: "⏳ {name} plans: {action}", de: "⏳ {name} plant: {action}"}
held:
  en: "Noted for your turn, {name}. A new choice replaces it."
  de: "Für deinen Zug gemerkt, {name}. Eine neue Wahl ersetzt das."
dropped:
  en: "⏳ {name}, your plan no longer works ({action}). Choose again."
  de: "⏳ {name}, dein Plan geht nicht mehr ({action}). Wähl neu."
ran_out:
  en: "⏭ No word from {name}, so the fight goes on."
  de: "⏭ Von {name} kommt gerade nichts, also geht's weiter."
impossible: {en: "That can't be done right now, {name}: {action}.", de: "Das geht gerade nicht, {name}: {action}."}
had_his_go:
  en: "{name} has already acted this turn, so on we go."
  de: "{name} hat in diesem Zug schon gehandelt, also geht's weiter."
old_turn:
  en: "You've had that turn, {name}. The newest buttons count, and /fight brings them back."
  de: "Den Zug hattest du schon, {name}. Es gelten die neuesten Knöpfe, /fight holt sie zurück."
cornered: {en: "{name} can't get any farther away right now.", de: "{name} kommt gerade nicht weiter weg."}
has_fled: {en: "{name} has got away and is out of this fight.", de: "{name} ist entkommen und kämpft nicht mehr mit."}
paused: {en: "The game is paused, and the fight waits.", de: "Das Spiel ist angehalten, der Kampf wartet."}
no_dice:
  en: No more dice can fall tonight. The fight goes on after /end and /game.
  de: Heute können keine Würfel mehr fallen. Nach /end und /game geht der Kampf weiter.
no_fight: {en: There's no fight right now., de: Gerade läuft kein Kampf.}
name_the_foes:
  en: "To start one yourself, name the foes: /fight Wolf, Wolf"
  de: "Wenn du selbst einen anfangen willst, nenn die Gegner: /fight Wolf, Wolf"
start_against:
  en: "There's no fight right now. Start one against: {names}?"
  de: "Gerade läuft kein Kampf. Einen anfangen gegen: {names}?"
start: {en: ⚔️ Start the fight, de: ⚔️ Kampf beginnen}

exposed: {en: wide open, de: ohne Deckung}
fled: {en: got away, de: entkommen}
board_closed: {en: ⚔️ This fight is over., de: ⚔️ Dieser Kampf ist vorbei.}
board_waits: {en: ⚔️ The fight goes on next time., de: ⚔️ Der Kampf geht beim nächsten Mal weiter.}
