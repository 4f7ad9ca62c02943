about_next:
  en: Next departures, or /next and a stop
  de: Nächste Abfahrten, oder /next und eine Haltestelle
about_to:
  en: The way to a place, like /to school
  de: Der Weg zu einem Ort, zum Beispiel /to Schule
about_places:
  en: Your saved places
  de: Deine gespeicherten Orte
about_save:
  en: Save a place, like /saveplace school = Parkstraße 5
  de: Ort speichern, zum Beispiel /saveplace Schule = Parkstraße 5

home: {en: Home, de: Zuhause}
here: {en: Your location, de: Dein Standort}
refresh: {en: 🔄 Refresh, de: 🔄 Aktualisieren}
later: {en: Later, de: Später}
earlier: {en: Earlier, de: Früher}
way_home: {en: 🏠 Way home, de: 🏠 Heimweg}
undo: {en: Undo, de: Rückgängig}

departures:
  en: "**Departures** · {place}"
  de: "**Abfahrten** · {place}"
no_departures:
  en: The timetable lists nothing here for that time.
  de: Für diese Zeit steht hier nichts im Fahrplan.
leave_by:
  en: "**Leave by {leave}**, arrive {arrive}"
  de: "**Spätestens {leave} los**, an {arrive}"
leave_at:
  en: "**Leave at {leave}**, arrive {arrive}"
  de: "**{leave} los**, an {arrive}"
too_late:
  en: Nothing gets you there by {time} any more. This is the soonest.
  de: Bis {time} klappt es nicht mehr. So bist du am frühesten da.
no_connection:
  en: I found no connection for that time. Try another time, or a stop nearby.
  de: Für diese Zeit finde ich keine Verbindung. Probier eine andere Zeit oder eine Haltestelle in der Nähe.
same_place:
  en: Start and destination are both {place}. Where are you starting from? You can send me your location.
  de: Start und Ziel sind beide {place}. Von wo willst du los? Du kannst mir auch deinen Standort schicken.
others: {en: "Also possible:", de: "Geht auch:"}
walk:
  en: 🚶 {minutes} min walk
  de: 🚶 {minutes} Min. zu Fuß
walk_to:
  en: 🚶 {minutes} min walk to {stop}
  de: 🚶 {minutes} Min. zu Fuß bis {stop}
on_foot: {en: on foot, de: zu Fuß}
stay_seated: {en: (stay seated), de: (sitzen bleiben)}
late:
  en: "{minutes} min late"
  de: "{minutes} Min. verspätet"
early:
  en: "{minutes} min early"
  de: "{minutes} Min. früher"
platform:
  en: platform {platform}
  de: Gleis {platform}
platform_changed:
  en: ⚠️ platform **{platform}** instead of {planned}
  de: ⚠️ Gleis **{platform}** statt {planned}
cancelled: {en: ❌ cancelled, de: ❌ fällt aus}
ride_cancelled:
  en: ❌ {line} at {time} from {stop} is reported cancelled.
  de: ❌ {line} um {time} ab {stop} fällt laut Meldung aus.
no_boarding: {en: no boarding, de: kein Einstieg}
no_leaving: {en: no getting off, de: kein Ausstieg}
not_live:
  en: ° timetable only, no live data
  de: ° nur Fahrplan, keine Live-Daten
as_of:
  en: As of {time}
  de: Stand {time}
sources:
  en: "[Transitous](https://transitous.org/sources/) · [© OpenStreetMap](https://www.openstreetmap.org/copyright)"
  de: "[Transitous](https://transitous.org/sources/) · [© OpenStreetMap](https://www.openstreetmap.org/copyright)"
found:
  en: Here is what I found. Tap one for its departures.
  de: Das habe ich gefunden. Tipp auf einen Ort für die Abfahrten.

saved:
  en: "✅ Saved **{name}**: {place}"
  de: "✅ **{name}** gespeichert: {place}"
forgotten:
  en: ✅ Removed **{name}** from your places.
  de: ✅ **{name}** ist aus deinen Orten gelöscht.
no_places:
  en: No saved places yet.
  de: Noch keine Orte gespeichert.
how_to_save:
  en: "To add one: /saveplace school = Parkstraße 5"
  de: "So kommt einer dazu: /saveplace Schule = Parkstraße 5"
bad_name:
  en: Give the place a name of up to {limit} letters, like /saveplace school = Parkstraße 5
  de: Gib dem Ort einen Namen mit höchstens {limit} Zeichen, zum Beispiel /saveplace Schule = Parkstraße 5
too_many_places:
  en: That isn't saved, because I can keep {count} places at most. Remove one first.
  de: Nicht gespeichert, denn ich kann mir höchstens {count} Orte merken. Lösch zuerst einen.
not_saved:
  en: That change didn't stick, so your places are as they were.
  de: Die Änderung hat nicht geklappt, deine Orte sind also wie vorher.
changed_since:
  en: "{name} has been changed again since then, so I've left it as it is."
  de: "{name} wurde seitdem noch mal geändert, deshalb lasse ich es, wie es ist."
no_saved_place:
  en: You have no saved place called {name}.
  de: Du hast keinen Ort namens {name} gespeichert.
no_home:
  en: I don't know where home is yet. Tell me with /saveplace home = your address or stop.
  de: Ich weiß noch nicht, wo du wohnst. Sag es mir mit /saveplace Zuhause = Adresse oder Haltestelle.
no_school:
  en: I don't know where your school is yet. Tell me with /saveplace school = its address or stop.
  de: Ich weiß noch nicht, wo deine Schule ist. Sag es mir mit /saveplace Schule = Adresse oder Haltestelle.
no_location:
  en: I don't know where you are. Send me your location (📎 or + beside the message field), or name a stop.
  de: Ich weiß nicht, wo du bist. Schick mir deinen Standort (📎 oder + neben dem Textfeld) oder nenn eine Haltestelle.
no_such_place:
  en: I can't find “{text}”. Try it with the town's name.
  de: „{text}“ finde ich nicht. Probier es mit dem Ortsnamen dazu.
no_such_line:
  en: I can't find {line} among the next departures at {place}.
  de: "{line} finde ich nicht unter den nächsten Abfahrten ab {place}."

down:
  en: The timetable service isn't answering properly, so I can't give you times right now.
  de: Die Fahrplanauskunft antwortet gerade nicht richtig, deshalb kann ich dir keine Zeiten sagen.
refused:
  en: The timetable service turned me away, so I can't give you times right now.
  de: Die Fahrplanauskunft lässt mich gerade nicht rein, deshalb kann ich dir keine Zeiten sagen.
too_often:
  en: The timetable service has had too many questions from me. Give it a little while.
  de: Die Fahrplanauskunft hatte zu viele Anfragen von mir. Warte kurz und probier es dann noch mal.
not_understood:
  en: The timetable service couldn't use that question. Try another place, or a day that is closer.
  de: Damit konnte die Fahrplanauskunft nichts anfangen. Probier einen anderen Ort oder einen näheren Tag.
unknown:
  en: The timetable service doesn't know that stop or trip, so I have no times for it.
  de: Die Fahrplanauskunft kennt diese Haltestelle oder Fahrt nicht, deshalb habe ich dafür keine Zeiten.

checked:
  en: "{count} departures near {place}."
  de: "{count} Abfahrten bei {place}."
no_contact:
  en: "Transitous asks for a contact: please set transit.contact."
  de: "Transitous verlangt eine Kontaktadresse: bitte transit.contact setzen."

step_home:
  en: |
    Home
    It gives the time zone, the helplines and the start of each journey.
    With street and number, "when to leave" counts from your door. Transitous looks it up.
  de: |
    Wohnort
    Daraus ergeben sich Zeitzone, Hilfe-Telefone und der Start jeder Fahrt.
    Mit Straße und Hausnummer zählt „wann los“ ab der Haustür. Gesucht wird bei Transitous.
ask_home: {en: Town or address, de: Ort oder Adresse}
privacy_transit:
  en: "• The train and bus planner ({host}): the places and times you ask about or have watched, your home and the locations you send among them."
  de: "• Die Fahrplanauskunft ({host}): die Orte und Zeiten, nach denen du fragst oder die ich beobachte, auch dein Zuhause und deine Standorte."
  override_in: bot

# Delays and tickets
may_catch_up:
  en: "{line} is due at {time} and can still catch up, so go by that time."
  de: "{line} fährt laut Plan um {time} und kann noch aufholen. Richte dich also nach dem Plan."
needs_delay:
  en: ⚠️ {line} is due at {time}. You only catch it if it stays late.
  de: ⚠️ {line} fährt laut Plan um {time}. Das schaffst du nur, wenn die Verspätung bleibt.
if_late: {en: only while it stays late, de: "nur, wenn die Verspätung bleibt"}
local_only:
  en: 🎫 Local transport only. I can't see fares, so check for ferries, special lines and trips abroad.
  de: 🎫 Nur Nahverkehr. Tarife sehe ich nicht, also schau bei Fähren, Sonderlinien und im Ausland selbst nach.
choice_transit_deutschlandticket: {en: Deutschlandticket only, de: Nur Deutschlandticket}
choice_transit_long_distance: {en: "Long-distance trains (ICE, IC)", de: "Fernzüge (ICE, IC)"}
choice_transit_local_trains: {en: Local trains, de: Züge im Nahverkehr}
choice_transit_local_trains_regional: {en: Regional trains, de: Regionalzüge}
choice_transit_local_trains_suburban: {en: S-Bahn, de: S-Bahn}
choice_transit_local_trains_subway: {en: Underground, de: U-Bahn}
choice_transit_watch_school: {en: Watch the way to school, de: Schulweg beobachten}

# The last connection
about_last:
  en: The last way home tonight, like /last Hauptbahnhof
  de: Die letzte Verbindung nach Hause, zum Beispiel /last Hauptbahnhof
last_from_where:
  en: From where? Send me your location (📎 or + beside the message field) and ask again, or name the stop, like /last Hauptbahnhof
  de: Von wo aus? Schick mir deinen Standort (📎 oder + neben dem Textfeld) und frag noch mal, oder nenn die Haltestelle, etwa /last Hauptbahnhof
last_one:
  en: "🌙 **Last connection: leave by {leave}**, arrive {arrive}"
  de: "🌙 **Letzte Verbindung: spätestens {leave} los**, an {arrive}"
runs_all_night:
  en: "🌙 **There are connections into the morning.** For example, leave at {leave}, arrive {arrive}"
  de: "🌙 **Es fährt bis in den Morgen etwas.** Zum Beispiel {leave} los, an {arrive}"
last_gone:
  en: "🌙 **Nothing else gets you there that night.** The next way: leave at {leave}, arrive {arrive}"
  de: "🌙 **In der Nacht kommst du nicht mehr hin.** Die nächste Verbindung: {leave} los, an {arrive}"
none_tonight:
  en: 🌙 I found no connection for that night.
  de: 🌙 Für die Nacht finde ich keine Verbindung.
before_last: {en: "Earlier, to be safe:", de: "Früher, zur Sicherheit:"}
after_last: {en: "The next after that: {time}", de: "Danach wieder: {time}"}
stranded:
  en: If you're stuck, call your parents, however late it is.
  de: Wenn du festsitzt, ruf deine Eltern an, egal wie spät es ist.

# Watches
about_watches:
  en: The journeys I'm watching for you
  de: Die Fahrten, die ich für dich beobachte
watch: {en: Watching your journey, de: Fahrt beobachten}
watch_failed:
  en: ⚠️ Watching your journey isn't working, so keep an eye on the time yourself.
  de: ⚠️ Das Beobachten deiner Fahrt klappt gerade nicht, schau also selbst auf die Uhr.
watch_back: {en: ✅ I'm watching your journey again., de: ✅ Ich beobachte deine Fahrt wieder.}
watch_this: {en: 🔔 Watch this, de: 🔔 Beobachten}
stop_watching: {en: 🔕 Stop watching, de: 🔕 Nicht mehr beobachten}
watching:
  en: 🔔 I'm watching it. I'll tell you just before **{leave}** to leave, and whenever you need to do something else.
  de: 🔔 Ich pass auf. Kurz vor **{leave}** sag ich dir, dass du losmusst, und sonst nur, wenn sich für dich was ändert.
watching_underway:
  en: 🔔 I'm watching it. **It's already time to go.** I'll tell you if you need to do something else.
  de: 🔔 Ich pass auf. **Du musst schon los.** Ich meld mich, wenn sich für dich was ändert.
watches: {en: "**I'm watching**", de: "**Ich beobachte**"}
which_watch: {en: Which one should I stop watching?, de: Welche Fahrt soll ich nicht mehr beobachten?}
no_watches:
  en: I'm not watching a journey right now. Tap 🔔 under a connection, or just tell me.
  de: Gerade beobachte ich keine Fahrt. Tipp unter einer Verbindung auf 🔔 oder sag es mir einfach.
watch_stopped: {en: "✅ No longer watching:", de: "✅ Beobachte ich nicht mehr:"}
school_stopped:
  en: "✅ No longer watching your way to school for this one day:"
  de: "✅ Für diesen einen Tag beobachte ich deinen Schulweg nicht mehr:"
no_such_watch: {en: I'm not watching that journey any more., de: Die Fahrt beobachte ich schon nicht mehr.}
nothing_to_watch:
  en: I found no such connection, so I'm not watching anything. Try another time.
  de: So eine Verbindung finde ich nicht, deshalb beobachte ich nichts. Probier eine andere Zeit.
already_gone:
  en: That connection has already left, so I'm not watching it. Ask me for a new one.
  de: Die Verbindung ist schon weg, deshalb beobachte ich sie nicht. Frag mich nach einer neuen.
too_many_watches:
  en: I can watch {count} journeys at most, so not this one. Stop one in /watches first.
  de: Ich kann höchstens {count} Fahrten beobachten, diese also nicht. Beende zuerst eine unter /watches.
watch_not_saved:
  en: That didn't stick. /watches shows what I'm watching.
  de: Das hat nicht geklappt. /watches zeigt, was ich beobachte.
school_on:
  en: I watch your way to school on every school day, and tell you when to leave for your first lesson.
  de: Deinen Schulweg beobachte ich an jedem Schultag und sag dir, wann du zur ersten Stunde losmusst.
school_off:
  en: I don't watch your daily way to school.
  de: Deinen täglichen Schulweg beobachte ich nicht.
school_switch_on: {en: 🔔 Watch it every school day, de: 🔔 Schulweg immer beobachten}
school_switch_off: {en: 🔕 Switch the daily watch off, de: 🔕 Schulweg ausschalten}
school_unplanned:
  en: ⚠️ I have no plan for your way to school today, so keep an eye on the time yourself. {cause}
  de: ⚠️ Für deinen Schulweg habe ich heute keinen Plan, schau also selbst auf die Uhr. {cause}
lessons_unknown: {en: I don't know your lessons for today., de: Ich kenne deine Stunden für heute nicht.}
no_way_in_time:
  en: I found no connection that gets you there in time. Try /to school.
  de: Ich finde keine Verbindung, mit der du pünktlich bist. Probier /to Schule.
leave_now:
  en: "🏃 **Leave now**, by {leave} at the latest. Arrive {arrive}"
  de: "🏃 **Jetzt los**, spätestens {leave}. An {arrive}"
new_way:
  en: "**New plan: leave by {leave}**, arrive {arrive}"
  de: "**Neuer Plan: spätestens {leave} los**, an {arrive}"
go_on:
  en: "**Go on like this**, arrive {arrive}"
  de: "**So kommst du weiter**, an {arrive}"
stop_left_out:
  en: ❌ {line} at {time} is reported not to stop at {stop}.
  de: ❌ {line} um {time} hält laut Meldung nicht in {stop}.
change_missed:
  en: ⚠️ With the delay, you won't make {line} at {time} from {stop}.
  de: ⚠️ Mit der Verspätung schaffst du {line} um {time} ab {stop} nicht.
too_early:
  en: ⚠️ {line} at {time} leaves {stop} before you can be there.
  de: ⚠️ {line} um {time} fährt ab {stop}, bevor du da sein kannst.
slow:
  en: ⚠️ {line} is {minutes} min late, which gets you there at {arrive}.
  de: ⚠️ {line} hat {minutes} Min. Verspätung, damit bist du erst {arrive} da.
nothing_faster: {en: "Nothing else is faster, so stay with it.", de: "Schneller geht es nicht, bleib also dabei."}
new_platform:
  en: ⚠️ {line} at {time} now leaves {stop} from **platform {platform}**.
  de: ⚠️ {line} um {time} fährt ab {stop} jetzt von **Gleis {platform}**.
works_again: {en: ✅ Your connection works after all., de: ✅ Deine Verbindung klappt doch.}
no_other_way: {en: I found no other way., de: Ich finde keinen anderen Weg.}
seeking:
  en: "{cause} I'll keep looking until {time}. If you're stuck, call your parents."
  de: "{cause} Ich suche bis {time} weiter. Wenn du festsitzt, ruf deine Eltern an."
send_location:
  en: Send me your location when you get off, and I'll find a way on.
  de: Schick mir beim Aussteigen deinen Standort, dann suche ich dir den Weg.
unchecked:
  en: ⚠️ I can't check your journey right now. By the timetable you leave at {leave}, and I'll still tell you then.
  de: ⚠️ Ich kann deine Fahrt gerade nicht prüfen. Laut Plan musst du {leave} los, das sag ich dir dann trotzdem.
unchecked_underway:
  en: ⚠️ I can't check your journey right now, so watch the signs at the stop.
  de: ⚠️ Ich kann deine Fahrt gerade nicht prüfen, achte also auf die Anzeigen.
unchecked_leaving:
  en: ⚠️ That's by the timetable. I can't check for delays or cancellations right now.
  de: ⚠️ Das ist laut Fahrplan. Verspätungen und Ausfälle kann ich gerade nicht prüfen.
ride_not_listed:
  en: The timetable service no longer lists this {line}.
  de: Die Fahrplanauskunft zeigt {line} für diese Zeit nicht mehr an.
watch_requests_used:
  en: I've used up today's automatic questions to the timetable service. You can still ask me yourself.
  de: Meine automatischen Anfragen an die Fahrplanauskunft sind für heute aufgebraucht. Selbst fragen kannst du weiter.
watch_missed:
  en: Sorry, I was offline and couldn't tell you to leave at {leave}. I've stopped watching that journey.
  de: Sorry, ich war offline und konnte dir nicht sagen, dass du {leave} losmusstest. Die Fahrt beobachte ich nicht mehr.
if_still_there:
  en: "If you haven't left yet: **leave by {leave}**, arrive {arrive}"
  de: "Falls du noch nicht los bist: **spätestens {leave} los**, an {arrive}"
