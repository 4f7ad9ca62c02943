about_steam: {en: Your Steam games and play time, de: Deine Steam-Spiele und Spielzeit}
about_achievements: {en: Your achievements in a Steam game, de: Deine Errungenschaften in einem Steam-Spiel}

library: {en: "🎮 **Your games on Steam** ({count})", de: "🎮 **Deine Spiele auf Steam** ({count})"}
played:
  en: "{time} in all, {recent} in the last two weeks"
  de: "{time} insgesamt, {recent} in den letzten zwei Wochen"
lately: {en: "{time} lately", de: "zuletzt {time}"}
no_play_time:
  en: Steam shows me no play time. It may be set to private.
  de: Steam zeigt mir keine Spielzeit. Vielleicht steht sie auf privat.
no_games: {en: Steam lists no games for you., de: Steam zeigt keine Spiele von dir.}
no_such_game: {en: "I can't find “{title}” among your Steam games.", de: "„{title}“ finde ich nicht unter deinen Steam-Spielen."}
which_game: {en: "Which game do you mean?", de: "Welches Spiel meinst du?"}

progress:
  en: "🏅 **{game}**: {earned} of {total} achievements"
  de: "🏅 **{game}**: {earned} von {total} Errungenschaften"
progress_unknown:
  en: "🏅 **{game}** has {total} achievements. I can't see which are yours: that's private, or the game isn't in your library."
  de: "🏅 **{game}** hat {total} Errungenschaften. Welche du hast, sehe ich nicht: Das ist privat, oder das Spiel ist nicht in deiner Bibliothek."
no_achievements: {en: "Steam lists no achievements for {game}.", de: "Steam kennt keine Errungenschaften für {game}."}
your_rarest: {en: "Your rarest:", de: "Deine seltensten:"}
rarest: {en: "The rarest:", de: "Die seltensten:"}
within_reach: {en: "Common ones still open:", de: "Häufige, die noch offen sind:"}
share: {en: "{percent}% of players", de: "{percent} % der Spieler"}
share_below: {en: "under {percent}% of players", de: "unter {percent} % der Spieler"}
app: {en: "Game no. {number}", de: "Spiel Nr. {number}"}

not_set_up:
  en: Steam isn't linked yet. `satchel setup` does that.
  de: Steam ist noch nicht verknüpft. Das geht mit `satchel setup`.
private:
  en: >-
    Your game details on Steam are private, so I can't see your games. It's fine to leave it that way. Send
    /achievements with a game's store link, and I can still show how rare its achievements are.
  de: >-
    Deine Spieldetails auf Steam sind privat, deshalb sehe ich deine Spiele nicht. Das kann ruhig so bleiben. Schick
    /achievements mit dem Shop-Link eines Spiels, dann zeige ich dir trotzdem, wie selten seine Errungenschaften sind.
down: {en: I can't reach Steam right now., de: Ich erreiche Steam gerade nicht.}
unreadable: {en: Steam sent something I can't read., de: "Steam hat etwas geschickt, das ich nicht lesen kann."}
maintenance:
  en: Steam is down for maintenance, or overloaded. Try again a bit later.
  de: Steam wird gerade gewartet oder ist überlastet. Versuch es etwas später noch mal.
too_fast:
  en: Steam is getting too many requests. Try again in a few minutes.
  de: Steam bekommt gerade zu viele Anfragen. Versuch es in ein paar Minuten noch mal.
bad_key:
  en: Steam doesn't accept my key. Your games are fine; `satchel setup` takes a new key.
  de: Steam nimmt meinen Schlüssel nicht an. Mit deinen Spielen ist alles okay; `satchel setup` nimmt einen neuen.
unknown_profile:
  en: Steam doesn't know this profile. You can link yours in /settings.
  de: Steam kennt dieses Profil nicht. Deins verknüpfst du unter /settings.
unknown_app: {en: Steam has no details on this game., de: Steam hat keine Angaben zu diesem Spiel.}

works: {en: "Games of {name}: {count}.", de: "Spiele von {name}: {count}."}
works_privately:
  en: The game details of {name} are private, so only the rarity of achievements can be shown.
  de: Die Spieldetails von {name} sind privat. Zu sehen ist deshalb nur, wie selten Errungenschaften sind.
step_steam:
  en: Steam. It takes the link to the profile, and a key from steamcommunity.com/dev/apikey. A parent's key will do.
  de: Steam. Dafür braucht es den Link zum Profil und einen Schlüssel von steamcommunity.com/dev/apikey. Der eines Elternteils genügt.
ask_profile: {en: Link to the profile, de: Link zum Profil}
ask_key: {en: Key, de: Schlüssel}
privacy_steam:
  en: "• Steam ({host}): your profile, which I look up every hour, and the games you ask about."
  de: "• Steam ({host}): dein Profil, das ich jede Stunde abfrage, und die Spiele, nach denen du fragst."
  override_in: bot

# The hourly look
game_trouble:
  en: "I can't get your numbers from {game}. {cause} I'll keep trying, and tell you when it works again."
  de: "Ich komme nicht an deine Zahlen aus {game}. {cause} Ich versuche es weiter und sage Bescheid, wenn es wieder geht."
  override_in: timers
game_back: {en: "I can see your numbers from {game} again.", de: "Ich sehe deine Zahlen aus {game} wieder.", override_in: timers}

choice_steam_profile: {en: Steam profile, de: Steam-Profil}
choice_steam_profile_about:
  en: Send me the link to your profile, or its 17 digits.
  de: Schick mir den Link zu deinem Profil oder seine 17 Ziffern.
choice_steam_profile_expected:
  en: That's no Steam profile. Its link starts with steamcommunity.com/id/ or steamcommunity.com/profiles/.
  de: Das ist kein Steam-Profil. Der Link fängt mit steamcommunity.com/id/ oder steamcommunity.com/profiles/ an.
choice_steam_profile_needs:
  en: For Steam I need a key first. Your parents can add it with `satchel setup`.
  de: Für Steam brauche ich erst einen Schlüssel. Den können deine Eltern mit `satchel setup` eintragen.
profile_found: {en: "That's {name}. Try /steam.", de: "Das ist {name}. Probier mal /steam."}
