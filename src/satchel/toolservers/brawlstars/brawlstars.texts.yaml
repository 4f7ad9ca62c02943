about_brawl: {en: "Brawl Stars: profile, battles, trophies, events", de: "Brawl Stars: Profil, Kämpfe, Trophäen, Events"}
to_profile: {en: Profile, de: Profil}
to_battles: {en: Battles, de: Kämpfe}
to_trophies: {en: Trophies, de: Trophäen}
to_events: {en: Events, de: Events}

profile:
  en: |
    🏆 **{trophies} trophies** (best: {highest_trophies})
    Victories: {team_victories} in 3v3, {solo_victories} solo, {duo_victories} duo
    Brawlers: {brawler_count}
  de: |
    🏆 **{trophies} Trophäen** (Rekord: {highest_trophies})
    Siege: {team_victories} im 3v3, {solo_victories} solo, {duo_victories} im Duo
    Brawler: {brawler_count}
brawler:
  en: "**{name}** · {trophies} (best: {highest_trophies}) · power {power}"
  de: "**{name}** · {trophies} (Rekord: {highest_trophies}) · Power {power}"
no_such_brawler: {en: "I can't find “{name}” among your brawlers.", de: "„{name}“ finde ich nicht unter deinen Brawlern."}

battles:
  en: "**Your last battles** ({count}) · {change} 🏆"
  de: "**Deine letzten Kämpfe** ({count}) · {change} 🏆"
win_rate:
  en: "Win rate {percent}%: {wins} won, {losses} lost"
  de: "Siegquote {percent} %: {wins} gewonnen, {losses} verloren"
not_counted:
  en: Showdown, draws and friendly battles don't count towards the win rate.
  de: Showdown, Unentschieden und Testspiele zählen nicht zur Siegquote.
no_battles: {en: Brawl Stars lists no recent battles for you., de: Brawl Stars zeigt keine letzten Kämpfe von dir.}
rank: {en: "Rank {rank} in", de: "Platz {rank} in"}
friendly: {en: friendly, de: Testspiel}

trophies: {en: "🏆 **{trophies}** on {day}", de: "🏆 **{trophies}** am {day}"}
change: {en: "{change} since {day}", de: "{change} seit {day}"}
one_day:
  en: I note your trophies every day. With a second day there'll be a chart.
  de: Ich notiere deine Trophäen jeden Tag. Ab dem zweiten gibt es ein Diagramm.
chart: {en: Your trophies in Brawl Stars, de: Deine Trophäen in Brawl Stars}

events: {en: "**Events in Brawl Stars**", de: "**Events in Brawl Stars**"}
no_events: {en: Brawl Stars lists no events right now., de: Brawl Stars zeigt gerade keine Events.}
until: {en: "until {time}", de: "bis {time}"}
from: {en: "from {time}", de: "ab {time}"}
mode_gemGrab: {en: Gem Grab, de: Juwelenjagd}
mode_heist: {en: Heist, de: Tresorraub}
mode_bounty: {en: Bounty, de: Kopfgeldjagd}
mode_hotZone: {en: Hot Zone, de: Heiße Zone}
mode_unknown: {en: Special mode, de: Spezialmodus}

not_set_up:
  en: Brawl Stars isn't linked yet. `satchel setup` does that.
  de: Brawl Stars ist noch nicht verknüpft. Das geht mit `satchel setup`.
down: {en: I can't reach Brawl Stars right now., de: Ich erreiche Brawl Stars gerade nicht.}
unreadable: {en: Brawl Stars sent something I can't read., de: "Brawl Stars hat etwas geschickt, das ich nicht lesen kann."}
maintenance:
  en: Brawl Stars is down for maintenance. Try again a bit later.
  de: Brawl Stars hat gerade Wartungspause. Versuch es etwas später noch mal.
too_fast:
  en: Brawl Stars is getting too many requests. Try again in a minute.
  de: Brawl Stars bekommt gerade zu viele Anfragen. Versuch es in einer Minute noch mal.
bad_key:
  en: Brawl Stars doesn't accept my key. Your account is fine; `satchel setup` takes a new key.
  de: Brawl Stars nimmt meinen Schlüssel nicht an. Mit deinem Account ist alles okay; `satchel setup` nimmt einen neuen.
wrong_address:
  en: >-
    My Brawl Stars key only works from one internet address, and this machine now has another. Your account is fine;
    `satchel doctor` shows how to fix it.
  de: >-
    Mein Brawl-Stars-Schlüssel gilt nur für eine Internetadresse, und dieser Rechner hat jetzt eine andere. Mit deinem
    Account ist alles okay; `satchel doctor` zeigt, was hilft.
address_cure:
  en: >-
    Brawl Stars sees the address {address}. Make a key for it at developer.brawlstars.com and enter that in
    `satchel setup`. If the address keeps changing, enter a proxy there.
  de: >-
    Brawl Stars sieht die Adresse {address}. Dafür auf developer.brawlstars.com einen Schlüssel anlegen und in
    `satchel setup` eingeben. Wechselt die Adresse öfter, dort einen Proxy eintragen.
unknown_tag:
  en: "Brawl Stars knows no player with the tag #{tag}. You can give me yours in /settings."
  de: "Brawl Stars kennt das Spielerkürzel #{tag} nicht. Deins kannst du unter /settings eintragen."

works: {en: "{name} has {trophies} trophies.", de: "{name} hat {trophies} Trophäen."}
step_brawlstars:
  en: Brawl Stars. The player tag is in the game's profile, below the picture. No login is needed.
  de: Brawl Stars. Das Spielerkürzel steht im Profil unter dem Bild. Ein Login ist nicht nötig.
ask_tag: {en: Player tag, de: Spielerkürzel}
about_key:
  en: |
    A key is free at developer.brawlstars.com, and works only from the IP address that you enter there.
    If yours changes, make the key for a proxy such as https://bsproxy.royaleapi.dev, which then sees key and tag.
  de: |
    Einen Schlüssel gibt es kostenlos auf developer.brawlstars.com. Er gilt nur für die dort genannte IP-Adresse.
    Wechselt sie, hilft ein Schlüssel für einen Proxy wie https://bsproxy.royaleapi.dev, der dann Schlüssel und Kürzel sieht.
ask_key: {en: Key, de: Schlüssel}
ask_url: {en: Address of the API or proxy, de: Adresse der API oder des Proxys}
privacy_brawlstars:
  en: "• Brawl Stars ({host}): your player tag, which I look up every hour."
  de: "• Brawl Stars ({host}): dein Spielerkürzel, das ich jede Stunde abfrage."
  override_in: bot

# The hourly look
game_trouble:
  en: "I can't get your numbers from {game}. {cause} I'll keep trying, and tell you when it works again."
  de: "Ich komme nicht an deine Zahlen aus {game}. {cause} Ich versuche es weiter und sage Bescheid, wenn es wieder geht."
  override_in: timers
game_back: {en: "I can see your numbers from {game} again.", de: "Ich sehe deine Zahlen aus {game} wieder.", override_in: timers}

choice_brawlstars_tag: {en: Brawl Stars tag, de: Brawl-Stars-Kürzel}
choice_brawlstars_tag_about:
  en: "Send me your tag. It's in your profile below the picture, and starts with #."
  de: "Schick mir dein Spielerkürzel. Es steht im Profil unter dem Bild und fängt mit # an."
choice_brawlstars_tag_expected:
  en: That can't be a tag. One has 3 to 15 signs, and only 0, 2, 8, 9 and P Y L Q G R J C U V.
  de: Das kann kein Spielerkürzel sein. Eins hat 3 bis 15 Zeichen, und zwar nur 0, 2, 8, 9 und P Y L Q G R J C U V.
choice_brawlstars_tag_needs:
  en: For Brawl Stars I need a key first. Your parents can add it with `satchel setup`.
  de: Für Brawl Stars brauche ich erst einen Schlüssel. Den können deine Eltern mit `satchel setup` eintragen.
