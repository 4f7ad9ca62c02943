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
  en: I don't know where you are. Send me your location (📎 → Location), or name a stop.
  de: Ich weiß nicht, wo du bist. Schick mir deinen Standort (📎 → Standort) oder nenn eine Haltestelle.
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
  en: "• The train and bus planner ({host}): the places and times you ask about, your home and the locations you send among them."
  de: "• Die Fahrplanauskunft ({host}): die Orte und Zeiten, nach denen du fragst, auch dein Zuhause und deine Standorte."
  override_in: bot
