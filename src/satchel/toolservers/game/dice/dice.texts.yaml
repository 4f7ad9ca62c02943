about_roll: {en: "Roll dice, like /roll 1d20+2 climb the wall", de: "Würfeln, z. B. /roll 1W20+2 die Mauer hoch"}
about_rolls: {en: The latest rolls and the dice protocol, de: Die letzten Würfe und das Würfelprotokoll}
die_letter: {en: d, de: W}
game_master: {en: Game master, de: Spielleitung}
file_name: {en: "dice-night-{night}", de: "wuerfel-abend-{night}"}

# A night
sealed:
  en: |
    🔒 Tonight's dice are sealed. At the end you can check every roll against this seal:
    `{commitment}`
  de: |
    🔒 Die Würfel für heute sind versiegelt. Am Ende könnt ihr jeden Wurf an diesem Siegel prüfen:
    `{commitment}`
revealed:
  en: |
    🔓 **The dice are unsealed.** Rolls: {rolls} · Scenes: {scenes}
    Seed: `{seed}`
    Last hash: `{last}`
    Don't trust me? Check the rolls at /table, or run `satchel dice verify` on this file.
  de: |
    🔓 **Das Siegel der Würfel ist offen.** Würfe: {rolls} · Szenen: {scenes}
    Seed: `{seed}`
    Letzter Hash: `{last}`
    Ihr traut mir nicht? Prüft die Würfe unter /table oder mit `satchel dice verify` und dieser Datei.

# A roll
called: {en: "🎲 **{who}**, your roll: {purpose}", de: "🎲 **{who}**, dein Wurf: {purpose}"}
press: {en: "🎲 Roll for {who}", de: "🎲 Für {who} würfeln"}
decline: {en: Rather not, de: Lieber nicht}
what_for:
  en: "**{who}**, what is the {dice} for? Tell me in a few words, and I'll roll it."
  de: "**{who}**, wofür ist der Wurf mit {dice}? Sag's mir kurz, dann würfle ich."
put_away: {en: "All right, no roll.", de: "Okay, kein Wurf."}
not_as_typed:
  en: "_That was the roll you were asked for, so its dice count, and not your {dice}._"
  de: "_Das war der verlangte Wurf, deshalb zählen seine Würfel und nicht deine {dice}._"
withdrawn_master:
  en: "↩️ The game master withdraws the roll for **{who}**: {purpose}"
  de: "↩️ Die Spielleitung zieht den Wurf für **{who}** zurück: {purpose}"
withdrawn_player:
  en: "↩️ **{who}** doesn't try after all: {purpose}"
  de: "↩️ **{who}** versucht es doch nicht: {purpose}"
withdrawn_skipped:
  en: "↩️ The roll for **{who}** goes with the skipped scene."
  de: "↩️ Der Wurf für **{who}** entfällt mit der übersprungenen Szene."
withdrawn_lapsed:
  en: "↩️ The roll for **{who}** was never made, and has lapsed: {purpose}"
  de: "↩️ Der Wurf für **{who}** ist nie gefallen und verfällt: {purpose}"
needs: {en: "needs {target} or more", de: "braucht mindestens {target}"}
advantage: {en: advantage, de: Vorteil}
disadvantage: {en: disadvantage, de: Nachteil}
success: {en: ✅ Success, de: ✅ Geschafft}
failure: {en: ❌ Failure, de: ❌ Nicht geschafft}
latest: {en: "**Night {night}: the latest rolls**", de: "**Abend {night}: die letzten Würfe**"}
still_hidden: {en: 🔒 hidden until the night's end, de: 🔒 verdeckt bis zum Ende des Abends}
were_hidden: {en: "🤫 **Rolled in secret**", de: "🤫 **Heimlich gewürfelt**"}
all_in_file: {en: The file has all of them., de: In der Datei stehen alle.}
no_rolls: {en: No rolls yet. Try /roll., de: Noch keine Würfe. Probier mal /roll.}

# Refusals
not_dice:
  en: I can't read those dice. Try /roll 1d20+2 climb the wall, /roll 4d6kh3 or /roll agility jump.
  de: Die Würfel verstehe ich nicht. Probier /roll 1W20+2 die Mauer hoch, /roll 4W6kh3 oder /roll Geschick springen.
unclear:
  en: I'm not sure what "{part}" means for the dice, so I haven't rolled. Can you write it like /roll 1d20+2 climb the wall, or leave it out?
  de: Ich bin nicht sicher, was „{part}“ für die Würfel heißt, und habe nicht gewürfelt. Schreibst du es wie /roll 1W20+2 die Mauer hoch, oder lässt es weg?
two_rolls:
  en: Is "{part}" a roll of its own? Then give it its own /roll. To add dice up, write them like /roll 2d6+1d4 damage.
  de: Ist „{part}“ ein eigener Wurf? Dann gib ihm ein eigenes /roll. Zum Zusammenzählen schreib es wie /roll 2W6+1W4 Schaden.
bonus_twice:
  en: That trait gives you {part} by itself. If that's what you mean, leave the number out. If it comes on top, write it like /roll d20+agility{part}.
  de: Die Eigenschaft gibt dir schon von selbst {part}. Wenn du das meinst, lass die Zahl weg. Kommt sie obendrauf, schreib es wie /roll W20+Geschick{part}.
too_big:
  en: That won't fit on the table. I roll up to {dice} dice in {terms} groups, with up to {sides} sides and a bonus of up to {bonus}.
  de: Das passt nicht auf den Tisch. Ich schaffe bis zu {dice} Würfel in {terms} Gruppen, mit bis zu {sides} Seiten und einem Bonus bis {bonus}.
too_small:
  en: It takes at least one die with at least two sides.
  de: Es braucht mindestens einen Würfel mit mindestens zwei Seiten.
too_long:
  en: That's too long for a roll. Keep it to {chars} characters.
  de: Das ist zu lang für einen Wurf. Höchstens {chars} Zeichen, bitte.
bad_keep:
  en: Keep at least one die, and no more than you roll. 4d6kh3 keeps the best three of four.
  de: Behalte mindestens einen Würfel und nicht mehr, als du wirfst. 4W6kh3 behält die besten drei von vier.
edge_needs_one_die:
  en: Advantage and disadvantage work with a single die, like /roll d20 advantage.
  de: Vorteil und Nachteil gehen mit einem einzelnen Würfel, z. B. /roll W20 Vorteil.
not_sealed:
  en: The dice are packed away. The host opens a new night with /game.
  de: Die Würfel sind weggepackt. Der Gastgeber startet mit /game einen neuen Abend.
full:
  en: Tonight's protocol is full at {rolls} rolls. /end and /game start a new one.
  de: Das Protokoll ist mit {rolls} Würfen voll. Mit /end und /game beginnt ein neues.
call_over:
  en: That roll has been made already, or the story has moved on. /rolls shows the latest.
  de: Der Wurf ist schon gefallen, oder die Geschichte ist weiter. /rolls zeigt die letzten Würfe.
not_yours:
  en: That roll is for {who}.
  de: Der Wurf gehört {who}.

# For the game master
cue_success:
  en: '{who} rolled {total} against {target} for "{purpose}" and succeeded.'
  de: '{who} hat für „{purpose}“ {total} gegen {target} gewürfelt und es geschafft.'
cue_failure:
  en: '{who} rolled {total} against {target} for "{purpose}" and failed. The failure stands.'
  de: '{who} hat für „{purpose}“ {total} gegen {target} gewürfelt und es nicht geschafft. Dabei bleibt es.'
cue_total:
  en: '{who} rolled {total} with {dice} for "{purpose}". No target was set.'
  de: '{who} hat für „{purpose}“ {total} gewürfelt ({dice}). Es gab keinen Zielwert.'
cue_too_late:
  en: "It does not count: roll {number} for this has failed, and that stands."
  de: "Das zählt nicht: Wurf {number} dafür ist misslungen, und dabei bleibt es."
cue_declined:
  en: '{who} no longer tries "{purpose}". Nothing was rolled, and it did not happen.'
  de: '{who} versucht „{purpose}“ doch nicht. Es wurde nicht gewürfelt, und es ist nicht passiert.'
awaited:
  en: '{who} has yet to roll for "{purpose}". Leave the outcome open.'
  de: '{who} muss noch für „{purpose}“ würfeln. Lass den Ausgang offen.'
nudge:
  en: No dice have fallen for {scenes} scenes. When a character next tries something risky, call game_ask_roll before you tell how it goes.
  de: Seit {scenes} Szenen ist kein Würfel gefallen. Wenn eine Figur etwas Riskantes versucht, ruf game_ask_roll auf, bevor du den Ausgang erzählst.
hint:
  en: No roll for {scenes} scenes. Risky actions take game_ask_roll.
  de: Seit {scenes} Szenen kein Wurf. Riskantes braucht game_ask_roll.

# satchel dice verify
verified:
  en: "Verified: {rolls} rolls follow from the sealed seed."
  de: "Bestätigt: {rolls} Würfe folgen aus dem versiegelten Seed."
verified_one:
  en: "Verified: 1 roll follows from the sealed seed."
  de: "Bestätigt: 1 Wurf folgt aus dem versiegelten Seed."
verify_version:
  en: "Not checked: this protocol is of another version. Update Satchel."
  de: "Nicht geprüft: Das Protokoll hat eine andere Version. Aktualisiere Satchel."
verify_commitment:
  en: "Not verified: the seed is not the one that was sealed."
  de: "Nicht bestätigt: Der Seed ist nicht der, der versiegelt wurde."
verify_dropped:
  en: "Not verified: roll {at} is missing."
  de: "Nicht bestätigt: Wurf {at} fehlt."
verify_reordered:
  en: "Not verified: roll {at} is not in its place."
  de: "Nicht bestätigt: Wurf {at} steht nicht an seinem Platz."
verify_changed:
  en: "Not verified: roll {at} was changed, or another was put in its place."
  de: "Nicht bestätigt: Wurf {at} wurde verändert oder ausgetauscht."
verify_added:
  en: "Not verified: roll {at} was added after the night had ended."
  de: "Nicht bestätigt: Wurf {at} kam erst nach dem Ende des Abends dazu."
verify_rewritten:
  en: "Not verified: the last hash is not that of these rolls, so a name, purpose or target was rewritten."
  de: "Nicht bestätigt: Der letzte Hash passt nicht zu den Würfen. Ein Name, Zweck oder Zielwert wurde umgeschrieben."
verify_unreadable:
  en: "Not verified: the line where roll {at} or the ending should be is damaged."
  de: "Nicht bestätigt: Die Zeile, in der Wurf {at} oder der Schluss stehen müsste, ist beschädigt."
verify_unrevealed:
  en: "Not yet provable: this file has no seed. Use the one that is posted when the night ends."
  de: "Noch nicht prüfbar: In dieser Datei fehlt der Seed. Nimm die, die am Ende des Abends kommt."
verify_no_protocol:
  en: "{file}: line 1 is not the opening of a dice protocol. Use the file as it was posted."
  de: "{file}: Zeile 1 ist nicht der Anfang eines Würfelprotokolls. Nimm die Datei so, wie sie im Chat stand."
verify_too_large:
  en: "{file}: larger than {limit} MB, which no protocol is"
  de: "{file}: größer als {limit} MB, und das ist kein Protokoll"
verify_encoding:
  en: "{file}: not UTF-8 text. Use the file as it was posted."
  de: "{file}: kein UTF-8-Text. Nimm die Datei so, wie sie im Chat stand."
verify_compare:
  en: |
    It is your night's protocol if these two match the chat:
      Seal, at the opening:  {commitment}
      Last hash, at the end: {last}
  de: |
    Es ist das Protokoll eures Abends, wenn diese beiden zum Chat passen:
      Siegel, am Anfang:     {commitment}
      Letzter Hash, am Ende: {last}
