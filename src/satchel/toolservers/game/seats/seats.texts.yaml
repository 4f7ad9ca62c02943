# In his private chat
about_invite: {en: Invite a friend to play in the browser, de: Jemanden zum Spielen im Browser einladen}
invite_question:
  en: Invite **{name}** to play **{campaign}** in the browser?
  de: "**{name}** einladen, im Browser **{campaign}** mitzuspielen?"
link_for_friend:
  en: Send this link to **{name}**, and to nobody else. Whoever opens it plays **{campaign}** as {name}. /invite shows who is invited, and has your own seat.
  de: Schick diesen Link an **{name}**, und sonst niemandem. Wer ihn öffnet, spielt als {name} bei **{campaign}** mit. /invite zeigt, wer eingeladen ist, und hat deinen eigenen Platz.
link_for_him:
  en: This is your own seat at **{campaign}**. Don't pass it on. Whoever opens it plays as {name}.
  de: Das ist dein eigener Platz bei **{campaign}**. Gib ihn nicht weiter. Wer ihn öffnet, spielt als {name}.
same_hero: {en: "The hero is still **{hero}**.", de: "Die Figur bleibt **{hero}**."}
not_kept:
  en: I don't keep the link, so save it now. An older one for this seat no longer works.
  de: Ich merke mir den Link nicht, also speichere ihn gleich. Ein älterer für diesen Platz geht nicht mehr.
only_here:
  en: It only opens on the computer that I run on, not on a phone. For that, whoever set me up can add an address with `satchel setup`.
  de: Er öffnet sich nur auf dem Rechner, auf dem ich laufe, nicht auf dem Handy. Dafür kann, wer mich eingerichtet hat, mit `satchel setup` eine Adresse anlegen.
fetches_it:
  en: "**{name}** is invited. That hero is played in Telegram, so only its player gets the link: by sending me /seat in private, or by tapping this."
  de: "**{name}** ist eingeladen. Die Figur wird in Telegram gespielt, deshalb bekommt nur die Person dahinter den Link: Sie schickt mir privat /seat oder tippt hier drauf."
invited_already:
  en: "**{name}** is already invited. For somebody else, pick another name."
  de: "**{name}** ist schon eingeladen. Für jemand anderen nimm einen anderen Namen."
invited_to: {en: "Invited to **{campaign}** in the browser:", de: "Im Browser zu **{campaign}** eingeladen:"}
nobody: {en: Nobody yet., de: Noch niemand.}
you: {en: "{name} (you)", de: "{name} (du)"}
host: {en: Host, de: Gastgeber}
listed: {en: "• {name}, who plays {hero}", de: "• {name}, spielt {hero}"}
listed_without_hero: {en: "• {name}, no hero yet", de: "• {name}, noch ohne Figur"}
listed_without_link: {en: "• {name}, who has yet to send me /seat", de: "• {name}, muss mir noch /seat schicken"}
shared:
  en: It is played in your Telegram group too. Each side sees what the other does.
  de: Gespielt wird auch in eurer Telegram-Gruppe. Beide Seiten sehen, was die andere tut.
how:
  en: "`/invite Mia` gives you a link for Mia."
  de: "Mit `/invite Mia` bekommst du einen Link für Mia."
how_from_telegram:
  en: For somebody who already plays in Telegram, use the hero's name.
  de: Spielt jemand schon in Telegram mit, nimm den Namen der Figur.
revoked:
  en: The link for **{name}** no longer works. The hero stays; at the table, /leave and its name lets it sit out. The link for watching is another one, which /table can replace.
  de: Der Link für **{name}** geht nicht mehr. Die Figur bleibt; am Spieltisch setzt sie mit /leave und ihrem Namen aus. Der Link zum Zuschauen ist ein anderer; den kannst du unter /table ersetzen.
outdated:
  en: That link has changed since, so I've left it alone.
  de: Der Link hat sich inzwischen geändert, deshalb habe ich ihn so gelassen.
night_open: {en: The night is open., de: Der Spielabend läuft.}
night_over: {en: The night is over., de: Der Spielabend ist beendet.}
night_unchanged:
  en: That hasn't worked. The table may say why.
  de: Das hat nicht geklappt. Am Spieltisch steht vielleicht, warum.
page_alone:
  en: "**{campaign}** is now played in the browser alone. /game with its name in a Telegram group brings it there."
  de: "**{campaign}** wird jetzt nur im Browser gespielt. /game mit dem Namen holt die Kampagne in eine Telegram-Gruppe."
end_first: {en: End the night first., de: Beende erst den Spielabend.}
bad_name:
  en: "Give me a first name of up to {limit} letters, like this: `/invite Mia`"
  de: "Nenn mir einen Vornamen mit bis zu {limit} Buchstaben, etwa so: `/invite Mia`"
too_many:
  en: A campaign can have {limit} invitations. Revoke one under /invite first.
  de: Eine Kampagne kann {limit} Einladungen haben. Nimm unter /invite erst eine zurück.
campaign_gone: {en: That campaign is gone., de: Die Kampagne gibt es nicht mehr.}
not_served:
  en: The table's page isn't running right now. /status may say why.
  de: Die Seite für den Spieltisch läuft gerade nicht. /status sagt vielleicht, warum.
button_invite: {en: "Invite {name}", de: "{name} einladen"}
button_own_seat: {en: My own seat, de: Mein eigener Platz}
button_renew: {en: "New link: {name}", de: "Neuer Link: {name}"}
button_revoke: {en: "Revoke: {name}", de: "Ausladen: {name}"}
button_open: {en: Open the night, de: Spielabend starten}
button_end: {en: End the night, de: Spielabend beenden}
button_page_alone: {en: Play without the Telegram group, de: Ohne die Telegram-Gruppe spielen}
revoked_by_restore:
  en: The players' links to the table have ended, since one may have been revoked after the backup. /invite NAME gives a new one for the same hero.
  de: Die Links zum Mitspielen gelten nicht mehr, weil einer nach der Sicherung zurückgenommen worden sein kann. /invite NAME gibt einen neuen für dieselbe Figur.

# For a friend
not_invited:
  en: To play in the browser, ask the host to send me /invite with your hero's name. Then /seat gives you your link here.
  de: Wenn du im Browser spielen willst, bitte den Gastgeber, mir /invite mit dem Namen deiner Figur zu schicken. Dann gibt dir /seat hier deinen Link.
hello:
  en: Hi {name}! I'm the game master here, and an AI, not a person. What you play goes into the group's book; /privacy says who sees what. Anyone can stop or skip a scene, and nobody is told who did. If something is serious, /sos shows helplines to you alone.
  de: Hi {name}! Ich leite hier das Spiel und bin eine KI, kein Mensch. Was du spielst, kommt ins Buch der Gruppe; /privacy sagt, wer was sieht. Alle können eine Szene stoppen oder überspringen, und niemand erfährt, wer es war. Wenn etwas ernst ist, zeigt /sos nur dir Nummern, die helfen.
privacy:
  en: |
    Everyone at this table reads what you write here, and so does the Telegram group if the campaign has one. It is kept on the host's machine for about 90 days, and normally {days} days longer in backups. What your hero does also goes to a language model, which may run at an outside company, and stays in the group's book. Anyone with the link for watching sees the map, sheets, rolls and latest scene.

    A whisper goes to the model too, and is kept as long. I show it to nobody else, and it stays out of the book. The game master knows in one sentence what your hero did, and can slip. Everyone sees a hidden roll when the night ends. Whoever runs the machine can read its disk.

    Whoever has your link plays as you and reads your whispers, and the host may have seen it. If you use /sos, I tell nobody.
  de: |
    Was du hier schreibst, lesen alle am Spieltisch, und auch die Telegram-Gruppe, falls die Kampagne eine hat. Es bleibt etwa 90 Tage auf dem Rechner des Gastgebers, in Sicherungen normalerweise {days} Tage länger. Was deine Figur tut, geht außerdem an ein Sprachmodell, das bei einer fremden Firma laufen kann, und bleibt im Buch der Gruppe. Wer den Link zum Zuschauen hat, sieht Karte, Figuren, Würfe und die letzte Szene.

    Geflüstertes geht auch ans Modell und bleibt genauso lange. Ich zeige es sonst niemandem, und es kommt nicht ins Buch. Die Spielleitung weiß in einem Satz, was deine Figur getan hat, und kann sich verplappern. Einen verdeckten Wurf sehen am Ende des Abends alle. Wer den Rechner betreibt, kann dessen Speicher lesen.

    Wer deinen Link hat, spielt als du und liest dein Geflüster, und der Gastgeber kann ihn gesehen haben. Wenn du /sos benutzt, sage ich es niemandem.
said: {en: "**{name}:** {words}", de: "**{name}:** {words}"}

# What a route refuses with
no_entry:
  en: This link doesn't open the table. Open the whole link that you were sent, or ask the host for a new one.
  de: Dieser Link öffnet den Spieltisch nicht. Öffne den ganzen Link, den du bekommen hast, oder frag den Gastgeber nach einem neuen.
wrong_address:
  en: The table doesn't open from this address. Use the link that you were sent.
  de: Über diese Adresse geht der Spieltisch nicht. Nimm den Link, den du bekommen hast.
too_fast: {en: That was a lot at once. Try again in a minute., de: Das war viel auf einmal. Probier es in einer Minute noch mal.}
too_big:
  en: That's more than I can take as one move. Can you make it shorter?
  de: Das ist zu viel für einen Zug. Geht es kürzer?
not_understood: {en: I couldn't read that. Reload the page., de: Das konnte ich nicht lesen. Lade die Seite neu.}
cut_off: {en: That didn't get through. Try again., de: Das ist nicht durchgekommen. Probier es noch mal.}
cannot_store:
  en: I can't store anything right now. Please tell the host.
  de: Ich kann gerade nichts speichern. Sag bitte dem Gastgeber Bescheid.
file_gone: {en: I don't have that file any more., de: Die Datei habe ich nicht mehr.}
