about_music: {en: New releases from your artists, de: Neues von deinen Artists}

# Releases
new: {en: 🎧 **New music**, de: 🎧 **Neue Musik**}
lately: {en: 🎧 **Out in the last four weeks**, de: 🎧 **Aus den letzten vier Wochen**}
nothing_new: {en: Nothing new from your artists just now., de: Gerade gibt es nichts Neues von deinen Artists.}
album: {en: Album, de: Album}
ep: {en: EP, de: EP}
single: {en: Single, de: Single}
compile: {en: Compilation, de: Compilation}
more: {en: "… and {count} more", de: "… und noch {count}"}
hidden: {en: "(from Spotify, not shown to the AI)", de: "(von Spotify, für die KI nicht sichtbar)"}
unchecked:
  en: ⚠️ I couldn't check {who}. {cause}
  de: ⚠️ Ich konnte {who} nicht prüfen. {cause}
some: {en: "{count} of your artists", de: "{count} deiner Artists"}
others: {en: "and {count} more", de: "und noch {count}"}

# Following
artists: {en: "🎧 **Your artists ({count})**", de: "🎧 **Deine Artists ({count})**"}
how_to_change:
  en: Tap a name to unfollow. To add someone, send /music and their name.
  de: Tipp auf einen Namen, um zu entfolgen. Jemand Neues kommt mit /music und dem Namen dazu.
nobody_yet:
  en: You don't follow anyone yet. Send /music and an artist's name, and I'll tell you when they release something.
  de: Du folgst noch niemandem. Schick /music und einen Namen, dann sage ich dir, wenn etwas Neues rauskommt.
which: {en: "Who do you mean by “{name}”?", de: "Wen meinst du mit „{name}“?"}
which_to_drop: {en: "Which one do you want to unfollow?", de: "Wem willst du entfolgen?"}
fans: {en: "{count} fans", de: "{count} Fans"}
followed:
  en: ✅ You now follow {name}. I'll tell you once a week if there's something new.
  de: ✅ Du folgst jetzt {name}. Wenn es Neues gibt, sage ich es dir einmal pro Woche.
followed_already: {en: "You already follow {name}.", de: "Du folgst {name} schon."}
unfollowed: {en: "✅ You no longer follow {name}.", de: "✅ Du folgst {name} nicht mehr."}
not_found:
  en: Deezer has no artist called “{name}”. Is it spelt differently?
  de: Deezer kennt niemanden namens „{name}“. Schreibt man das anders?
not_followed: {en: You don't follow anyone by that name., de: Du folgst niemandem mit diesem Namen.}
name_too_long: {en: "A name can have {count} characters at most.", de: "Ein Name darf höchstens {count} Zeichen haben."}
too_many:
  en: I can keep up with {count} artists at most. Unfollow one to make room.
  de: Mehr als {count} Artists schaffe ich nicht. Entfolge jemandem, dann ist wieder Platz.

# Buttons
my_artists: {en: My artists, de: Meine Artists}
show_more: {en: Show more, de: Mehr zeigen}
check_again: {en: Check again, de: Noch mal prüfen}
unfollow: {en: Unfollow, de: Entfolgen}
link_spotify: {en: Log in to Spotify, de: Bei Spotify anmelden}
unlink_spotify: {en: Unlink Spotify, de: Spotify trennen}

# Deezer
deezer_down: {en: Deezer isn't answering properly., de: Deezer antwortet gerade nicht richtig.}
deezer_busy: {en: Deezer is getting too many requests., de: Deezer bekommt gerade zu viele Anfragen.}
deezer_slow: {en: Deezer took too long., de: Deezer hat zu lange gebraucht.}
deezer_garbled: {en: I couldn't make sense of Deezer's answer., de: Mit Deezers Antwort konnte ich nichts anfangen.}
deezer_gone:
  en: Deezer no longer has that page. Unfollowing and following again may find the new one.
  de: Die Seite gibt es bei Deezer nicht mehr. Entfolgen und neu folgen findet vielleicht die neue.

# Spotify
login_steps:
  en: |
    [Log in to Spotify]({url}) and agree.

    You'll land on a page that doesn't load. That's as it should be: copy its address and send it to me here.
  de: |
    [Melde dich bei Spotify an]({url}) und stimme zu.

    Danach landest du auf einer Seite, die nicht lädt. Das soll so sein: Kopier ihre Adresse und schick sie mir hier.
linked:
  en: "✅ Spotify is linked. Artists I now follow from there: {count}."
  de: "✅ Spotify ist verbunden. Artists, denen ich von dort folge: {count}."
linked_nobody:
  en: ✅ Spotify is linked. There's nobody to add from there yet; I'll look again every week.
  de: ✅ Spotify ist verbunden. Von dort kommt noch niemand dazu; ich schaue jede Woche wieder nach.
linked_later:
  en: Spotify is linked, but I couldn't get all your artists yet. I'll try again with the weekly check.
  de: Spotify ist verbunden, aber ich habe noch nicht alle deine Artists. Beim wöchentlichen Check versuche ich es wieder.
unlinked:
  en: ✅ I've forgotten your Spotify login and the artists from there. Those you named yourself stay.
  de: ✅ Ich habe deinen Spotify-Login und die Artists von dort vergessen. Wen du selbst genannt hast, bleibt.
login_stale:
  en: That address is used up or belongs to an older login, so nothing has changed.
  de: Diese Adresse ist schon verbraucht oder gehört zu einer älteren Anmeldung. Es hat sich nichts geändert.
login_declined: {en: "Spotify didn't give me access, so nothing has changed.", de: Spotify hat mir keinen Zugriff gegeben. Es hat sich nichts geändert.}
login_expired:
  en: >-
    Your Spotify login has run out, so I'm not learning new artists from there. I still check the ones I know.
    To sign in again, tap “Log in to Spotify”, here or under /music.
  de: >-
    Dein Spotify-Login ist abgelaufen, deshalb kommen von dort keine neuen Artists dazu. Die bekannten prüfe ich weiter.
    Zum Erneuern tipp auf „Bei Spotify anmelden“, hier oder unter /music.
login_ending:
  en: Your Spotify login runs out around {day}. Log in again and it lasts another six months.
  de: Dein Spotify-Login läuft etwa am {day} ab. Melde dich neu an, dann hält er wieder sechs Monate.
login_back: {en: Spotify is linked again., de: Spotify ist wieder verbunden.}
spotify_down: {en: Spotify isn't answering properly., de: Spotify antwortet gerade nicht richtig.}
spotify_no_app:
  en: Spotify doesn't accept the app's client ID. `satchel setup` changes it.
  de: Spotify nimmt die Client-ID der App nicht an. Mit `satchel setup` lässt sie sich ändern.
spotify_forbidden:
  en: Spotify won't let me in. Whoever owns the Spotify app needs Premium, and has to add you under “User Management”.
  de: Spotify lässt mich nicht rein. Wem die Spotify-App gehört, braucht Premium und muss dich unter „User Management“ eintragen.

# Set-up and doctor
step_music:
  en: |
    Music works without an account: name your artists in the chat.
    Spotify can add those you listen to. For that, someone with Premium creates an app at developer.spotify.com/dashboard
    with the redirect URI {redirect} and adds your account under “User Management”.
  de: |
    Musik geht ohne Konto: Nenn deine Artists einfach im Chat.
    Spotify kann ergänzen, wen du hörst. Dafür legt jemand mit Premium auf developer.spotify.com/dashboard eine App
    mit der Redirect-URI {redirect} an und trägt dein Konto unter „User Management“ ein.
ask_client_id: {en: The app's client ID, de: Client-ID der App}
open_login: {en: "Open this and agree: {url}", de: "Öffne das und stimme zu: {url}"}
ask_address:
  en: The address of the page that then fails to load (Enter to log in later)
  de: Die Adresse der Seite, die danach nicht lädt (Enter für später)
not_the_address: {en: "The address should start with {redirect} and hold a code.", de: "Die Adresse müsste mit {redirect} anfangen und einen Code enthalten."}
link_later:
  en: The client ID is saved, but not tried yet. Log in under /music in the chat.
  de: Die Client-ID ist gespeichert, aber noch nicht geprüft. Melde dich im Chat unter /music an.
deezer_works: {en: "Deezer answers. Artists followed: {count}.", de: "Deezer antwortet. Gefolgte Artists: {count}."}
spotify_works: {en: "Spotify answers. Artists there: {count}.", de: "Spotify antwortet. Artists dort: {count}."}
spotify_not_linked: {en: Spotify is not logged in yet., de: Spotify ist noch nicht angemeldet.}
privacy_music:
  en: "• The music catalogue ({host}): the artists you search for or follow, but not your name."
  de: "• Der Musikkatalog ({host}): die Artists, die du suchst oder denen du folgst, aber nicht deinen Namen."
  override_in: bot
privacy_spotify:
  en: "• Spotify ({host}), once you log in: that I read your artists there. I don't show them to the language model."
  de: "• Spotify ({host}), sobald du dich anmeldest: dass ich dort deine Artists lese. Dem Sprachmodell zeige ich sie nicht."
  override_in: bot

# The timer
music: {en: New music, de: Neue Musik, override_in: timers}
music_when:
  en: Thursdays at {time}
  de: donnerstags um {time}
  override_in: timers
music_failed: {en: Your music update didn't work., de: Dein Musik-Update hat nicht geklappt., override_in: timers}
music_back: {en: The check for new music is working again., de: Der Check auf neue Musik geht wieder., override_in: timers}
music_spotify_failed: {en: I couldn't update your artists from Spotify., de: Ich konnte deine Artists von Spotify nicht aktualisieren., override_in: timers}
music_spotify_back: {en: Your list of artists is in order again., de: Deine Artist-Liste ist wieder in Ordnung., override_in: timers}
