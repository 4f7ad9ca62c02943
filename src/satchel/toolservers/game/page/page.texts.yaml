about_table: {en: "The live page with map, heroes and dice", de: "Die Live-Seite mit Karte, Figuren und Würfeln"}
link:
  en: 🗺 **{name}**, live in your browser
  de: 🗺 **{name}**, live im Browser
anyone:
  en: Anyone with this link can watch, so keep it among yourselves.
  de: Wer den Link hat, kann zuschauen. Also behaltet ihn für euch.
only_here:
  en: This link only opens on the computer I run on. For phones, the host needs to set `web.public_url`.
  de: Der Link geht nur auf dem Rechner, auf dem ich laufe. Für Handys muss der Gastgeber `web.public_url` einrichten.
renew: {en: 🔑 Replace the link, de: 🔑 Link ersetzen}
renewed:
  en: 🔑 The old link to **{name}** no longer works. Here's the new one.
  de: 🔑 Der alte Link zu **{name}** gilt nicht mehr. Hier ist der neue.
renewed_unserved:
  en: 🔑 The old link no longer works. The page is down just now; once it's back, /table has the new link.
  de: 🔑 Der alte Link gilt nicht mehr. Die Seite läuft gerade nicht; sobald sie wieder da ist, gibt's den neuen mit /table.
not_served:
  en: The table page is down just now, so I have no link that works. /map, /sheet and /rolls show the same here in the chat.
  de: Die Spieltisch-Seite läuft gerade nicht, deshalb habe ich keinen Link, der geht. /map, /sheet und /rolls zeigen dasselbe hier im Chat.
host_only: {en: Only the host can replace the link., de: Nur der Gastgeber kann den Link ersetzen.}
other_campaign:
  en: That button belongs to another campaign, so I changed nothing. /table shows the current one.
  de: Der Knopf gehört zu einer anderen Kampagne, also habe ich nichts geändert. /table zeigt die aktuelle.

# On the page itself
page_needs_script: {en: This page needs JavaScript., de: Diese Seite braucht JavaScript.}
page_connecting: {en: Connecting, de: Verbinde}
page_live: {en: Live, de: Live}
page_offline: {en: Offline, de: Offline}
page_notice_offline:
  en: No connection, so this may be out of date. I keep trying.
  de: Keine Verbindung, der Stand kann also alt sein. Ich versuche es weiter.
page_notice_full:
  en: Too many people are watching just now. I'll try again in a moment.
  de: Gerade schauen zu viele zu. Ich versuche es gleich noch mal.
page_notice_gone:
  en: This link has been replaced. /table in the chat has the new one.
  de: Dieser Link wurde ersetzt. Den neuen gibt's mit /table im Chat.
page_gone_title: {en: This link leads nowhere now, de: Dieser Link führt nicht mehr weiter}
page_gone_how:
  en: It may have been replaced, or a piece of it is missing. Send /table in your game's chat to get the current one.
  de: Vielleicht wurde er ersetzt, oder es fehlt ein Stück. Schick /table in euren Spiel-Chat, dann bekommst du den aktuellen.
page_night: {en: "Night {number}", de: "Abend {number}"}
page_no_night: {en: The first night is still to come, de: Der erste Abend kommt noch}
page_paused: {en: paused, de: Pause}
page_ended: {en: over, de: vorbei}

page_map: {en: Map, de: Karte}
page_map_grid: {en: Scene, de: Szene}
page_map_world: {en: World, de: Welt}
page_no_map: {en: Nothing has been mapped yet., de: Noch ist nichts kartiert.}
page_map_failed: {en: The map didn't load. I keep trying., de: Die Karte lädt gerade nicht. Ich versuche es weiter.}
page_zoom_in: {en: Zoom in, de: Vergrößern}
page_zoom_out: {en: Zoom out, de: Verkleinern}
page_follow: {en: "Follow {name}", de: "{name} folgen"}
page_hurt: {en: wounded, de: verletzt}
page_badly_hurt: {en: badly wounded, de: schwer verletzt}
page_down: {en: down, de: am Boden}
page_round: {en: "Fight · round {number}", de: "Kampf · Runde {number}"}

page_party: {en: Heroes, de: Figuren}
page_no_heroes: {en: No heroes yet. /join in the chat gets you one., de: Noch keine Figuren. Mit /join im Chat bekommst du eine.}
page_hp: {en: HP, de: LP}
page_turn: {en: up now, de: ist dran}

page_dice: {en: Dice, de: Würfel}
page_die_letter: {en: d, de: W}
page_no_rolls: {en: No dice have fallen yet., de: Noch ist kein Würfel gefallen.}
page_called: {en: Roll in the chat, de: Würfle im Chat}
page_needs: {en: "needs {target}", de: "braucht {target}"}
page_success: {en: Success, de: Geschafft}
page_failure: {en: Failure, de: Nicht geschafft}
page_hidden_roll: {en: "Hidden until the night's end", de: Verdeckt bis zum Ende des Abends}
page_earlier_rolls: {en: "The download also has the rolls before number {number}.", de: "Im Download stehen auch die Würfe vor Nummer {number}."}
page_seal: {en: "The seal. Is it the same as in the chat?", de: "Das Siegel. Ist es dasselbe wie im Chat?"}
page_verify: {en: Check the rolls, de: Würfe prüfen}
page_download: {en: Download, de: Herunterladen}
page_file_name: {en: "dice-night-{number}.txt", de: "wuerfel-abend-{number}.txt"}
page_verify_file: {en: Check a protocol file from the chat, de: Protokolldatei aus dem Chat prüfen}
page_dice_failed: {en: The rolls didn't load. I keep trying., de: Die Würfe laden gerade nicht. Ich versuche es weiter.}
page_verified: {en: ✓ Every roll checks out, de: ✓ Jeder Wurf stimmt}
page_verified_how:
  en: "Your browser has recomputed them from the sealed seed, and you have compared them with the chat. Rolls: {rolls}."
  de: "Dein Browser hat sie aus dem versiegelten Startwert nachgerechnet, und du hast sie mit dem Chat verglichen. Würfe: {rolls}."
page_withdrawn_master: {en: Withdrawn by the game master, de: Von der Spielleitung zurückgezogen}
page_withdrawn_player: {en: Not tried after all, de: Doch nicht versucht}
page_withdrawn_skipped: {en: Dropped with a skipped scene, de: Mit einer übersprungenen Szene entfallen}
page_withdrawn_lapsed: {en: "Called for, but never made", de: "Verlangt, aber nie gewürfelt"}
page_compare: {en: Now compare with the chat, de: Jetzt mit dem Chat vergleichen}
page_compare_how:
  en: The rolls add up, but so would a list that was rewritten later. The chat has the count and the last hash at the night's end, and the seal at its start. Are they the same?
  de: Die Würfe gehen auf, aber das täte auch eine nachträglich umgeschriebene Liste. Im Chat stehen Anzahl und letzter Hash am Ende des Abends, das Siegel am Anfang. Steht dort dasselbe?
page_count: {en: "Rolls: {rolls}", de: "Würfe: {rolls}"}
page_last_hash: {en: "Last hash:", de: "Letzter Hash:"}
page_opening_seal: {en: "Seal:", de: "Siegel:"}
page_same: {en: All the same, de: Alles gleich}
page_different: {en: Not the same, de: Nicht gleich}
page_fault_not_the_chats:
  en: Then this is not the list that you played. Check the file from the chat, and tell the others.
  de: Dann ist das nicht die Liste, die ihr gespielt habt. Prüf die Datei aus dem Chat und sag den anderen Bescheid.
page_unproven: {en: Not proven yet, de: Noch nicht bewiesen}
page_unproven_how:
  en: The list has no gaps, but the seed isn't in it. Once the night is over, every roll can be recomputed.
  de: Die Liste hat keine Lücken, aber der Startwert steht noch nicht drin. Wenn der Abend vorbei ist, lässt sich jeder Wurf nachrechnen.
page_unchecked: {en: I couldn't check that, de: Das konnte ich nicht prüfen}
page_wrong: {en: ✗ Something's not right, de: ✗ Da stimmt etwas nicht}
page_fault_too_big: {en: That file is too big for a dice protocol., de: Die Datei ist zu groß für ein Würfelprotokoll.}
page_fault_unreadable: {en: That doesn't read as a dice protocol., de: Das lässt sich nicht als Würfelprotokoll lesen.}
page_fault_damaged: {en: "The line for roll {at} is damaged.", de: "Die Zeile von Wurf {at} ist beschädigt."}
page_fault_version: {en: That protocol comes from another version of Satchel., de: Das Protokoll stammt von einer anderen Satchel-Version.}
page_fault_commitment: {en: The seed doesn't match the seal., de: Der Startwert passt nicht zum Siegel.}
page_fault_changed: {en: "Roll {at} has been changed.", de: "Wurf {at} wurde verändert."}
page_fault_dropped: {en: "Roll {at} is missing.", de: "Wurf {at} fehlt."}
page_fault_reordered: {en: "Roll {at} is out of order.", de: "Wurf {at} steht an der falschen Stelle."}
page_fault_added: {en: "Roll {at} was added afterwards.", de: "Wurf {at} wurde nachträglich eingefügt."}
page_fault_rewritten: {en: The list was rewritten after the night., de: Die Liste wurde nach dem Abend umgeschrieben.}
page_fault_differs:
  en: Your file and this page disagree about roll {at}.
  de: Deine Datei und diese Seite sind sich bei Wurf {at} nicht einig.
page_other_seal:
  en: Its seal is not that of night {number} on this page. Compare it with the one in the chat.
  de: Das Siegel ist nicht das von Abend {number} auf dieser Seite. Vergleich es mit dem im Chat.
page_not_compared:
  en: I couldn't compare the file with this page.
  de: Mit dieser Seite konnte ich die Datei nicht vergleichen.

page_story: {en: Story, de: Story}
page_scene: {en: The latest scene, de: Die letzte Szene}
page_no_scene: {en: The story is waiting for you., de: Die Geschichte wartet auf euch.}
page_quests: {en: Open quests, de: Offene Quests}
page_no_quests: {en: No open quests., de: Keine offenen Quests.}

page_rules: {en: Rules, de: Regeln}
page_rulings: {en: Rulings at this table, de: Hausregeln}

# At a player's seat
page_chat: {en: Chat, de: Chat}
page_safety: {en: "Stop, skip and help", de: "Stopp, Überspringen und Hilfe"}
page_is_ai: {en: The game master is an AI, de: Spielleitung ist eine KI}
page_stop: {en: Stop, de: Stopp}
page_skip: {en: Skip, de: Skip}
page_skip_scene: {en: Skip the latest scene, de: "Skip: die letzte Szene überspringen"}
page_sos: {en: "SOS: real help, shown only to you", de: "SOS: echte Hilfe, nur für dich sichtbar"}
page_sos_offline:
  en: No connection, so the helplines can't load yet. If it can't wait, call the emergency number or get someone nearby.
  de: Keine Verbindung, die Hilfe-Nummern laden also noch nicht. Wenn es nicht warten kann, ruf den Notruf an oder hol jemanden in deiner Nähe.
page_for_you: {en: There's a message for you in the chat., de: Im Chat wartet eine Nachricht für dich.}
page_seat_gone_title: {en: This link doesn't open the table, de: Dieser Link öffnet den Tisch nicht}
page_seat_gone_how:
  en: It may have been withdrawn or replaced, or a piece of it is missing. Ask your host for a new one.
  de: Vielleicht wurde er zurückgezogen oder ersetzt, oder es fehlt ein Stück. Frag deinen Gastgeber nach einem neuen.

page_write_hint: {en: What do you do?, de: Was tust du?}
page_write_to_all: {en: What do you do? Everyone reads this., de: Was tust du? Das lesen alle.}
page_send_to_all: {en: Send to everyone, de: An alle senden}
page_too_long:
  en: That's more than {most} characters. Send it in two parts.
  de: Das sind mehr als {most} Zeichen. Schick es in zwei Teilen.
page_whisper: {en: Whisper, de: Flüstern}
page_whisper_hint: {en: "In secret, I …", de: Heimlich …}
page_whisper_on: {en: "Whispering: the others don't see this", de: "Du flüsterst: Die anderen sehen das nicht"}
page_send_whisper: {en: Send as a whisper, de: Geflüstert senden}
page_command_not_secret:
  en: Everyone would see what that command does. Tap the lock to stop whispering first.
  de: Was der Befehl tut, würden alle sehen. Tipp erst aufs Schloss, dann flüsterst du nicht mehr.

page_hand: {en: What to do now, de: Was jetzt dran ist}
page_night_closed: {en: No night is open., de: Gerade läuft kein Abend.}
page_open_night: {en: 🏰 Open the night, de: 🏰 Abend eröffnen}
page_wait_for_host: {en: You can play as soon as the host opens a night., de: "Es geht los, sobald der Gastgeber einen Abend eröffnet."}
page_join_how: {en: Who do you want to be?, de: Wer willst du sein?}
page_hero_name: {en: Your hero's name, de: Name deiner Figur}
page_join: {en: Join, de: Mitspielen}
page_is_stopped: {en: The scene is stopped., de: Die Szene ist gestoppt.}
page_your_roll: {en: "Your roll: {purpose}", de: "Dein Wurf: {purpose}"}
page_your_turn: {en: "Your turn, {name}!", de: "Du bist dran, {name}!"}
page_their_turn: {en: "{name} is up.", de: "{name} ist dran."}
page_plan_ahead: {en: "{name} is up. You can plan ahead.", de: "{name} ist dran. Du kannst schon planen."}
page_fight_buttons: {en: ⚔️ Show the buttons, de: ⚔️ Knöpfe zeigen}
page_own_dice: {en: Roll a die for everyone to see, de: Offen würfeln}
page_roll_for: {en: What are you rolling for?, de: Wofür würfelst du?}
page_roll_die: {en: "Roll a {die}", de: "{die} würfeln"}

page_move: {en: Move your hero, de: Deine Figur bewegen}
page_move_by_keys:
  en: Map. The arrow keys choose a square for your hero, Enter goes there, and Escape cancels.
  de: Karte. Die Pfeiltasten wählen ein Feld für deine Figur, Enter geht hin, Escape bricht ab.
page_move_where: {en: Choose a square, de: Wähl ein Feld}
page_move_to: {en: "To {square}?", de: "Nach {square}?"}
page_move_go: {en: Go, de: Los}
page_move_cancel: {en: Cancel, de: Abbrechen}
