about_weather:
  en: The weather, or /weather tomorrow Paris
  de: Das Wetter, oder /weather morgen Köln
about_news:
  en: The headlines, or /news and a topic
  de: Die Schlagzeilen, oder /news und ein Thema

weather: {en: "**Weather** · {day}", de: "**Wetter** · {day}"}
weather_at: {en: "**Weather** · {place} · {day}", de: "**Wetter** · {place} · {day}"}
at_home: {en: at home, de: zu Hause}
local_time: {en: Times are local., de: Die Zeiten sind Ortszeit.}
unknown_place: {en: "I can't find a place called “{place}”.", de: "Einen Ort „{place}“ finde ich nicht."}
today: {en: Today, de: Heute}
tomorrow: {en: Tomorrow, de: Morgen}
morning: {en: "{icon} Morning: {weather}", de: "{icon} Vormittags: {weather}"}
afternoon: {en: "{icon} Afternoon: {weather}", de: "{icon} Nachmittags: {weather}"}
evening: {en: "{icon} Evening: {weather}", de: "{icon} Abends: {weather}"}
degrees: {en: "{low} °C", de: "{low} °C"}
range: {en: "{low} to {high} °C", de: "{low} bis {high} °C"}
feels_like: {en: "(feels like {felt})", de: "(gefühlt {felt})"}
spell: {en: "{what} {start}–{end}", de: "{what} {start}–{end}"}
maybe_spell: {en: "maybe {what} {start}–{end}", de: "vielleicht {what} {start}–{end}"}
gusts: {en: "gusts up to {speed} km/h", de: "Böen bis {speed} km/h"}
dry: {en: dry, de: trocken}
rain_unknown: {en: no word on rain, de: keine Angabe zu Regen}
clear: {en: clear, de: klar}
partly_cloudy: {en: some clouds, de: teils bewölkt}
cloudy: {en: cloudy, de: bewölkt}
fog: {en: fog, de: Nebel}
drizzle: {en: drizzle, de: Nieselregen}
rain: {en: rain, de: Regen}
freezing_rain: {en: freezing rain, de: gefrierender Regen}
snow: {en: snow, de: Schnee}
thunder: {en: thunderstorms, de: Gewitter}

wear_winter: {en: Winter coat weather., de: Wetter für die Winterjacke.}
wear_warm: {en: Weather for a warm jacket., de: Wetter für eine warme Jacke.}
wear_jacket: {en: A light jacket will do., de: Eine leichte Jacke reicht.}
wear_hoodie: {en: Hoodie weather., de: Hoodie-Wetter.}
wear_shirt: {en: T-shirt weather., de: T-Shirt-Wetter.}
hood: {en: Something waterproof helps., de: Was gegen Regen lohnt sich.}
slippery: {en: It may be slippery., de: Es kann glatt werden.}
layers: {en: A T-shirt is enough when it warms up., de: "Wenn es warm wird, reicht ein T-Shirt."}
weather_source:
  en: "[Open-Meteo](https://open-meteo.com/)"
  de: "[Open-Meteo](https://open-meteo.com/)"

out_of_range:
  en: The forecast only covers today and the next {days} days.
  de: Die Vorhersage gibt es nur für heute und die nächsten {days} Tage.
not_covered:
  en: The forecast doesn't cover that time.
  de: Für diese Zeit fehlt die Vorhersage.
weather_silent:
  en: The weather service didn't answer.
  de: Der Wetterdienst hat nicht geantwortet.
weather_broken:
  en: The weather service is having trouble.
  de: Der Wetterdienst hat gerade eine Störung.
weather_busy:
  en: The weather service is getting too many requests.
  de: Der Wetterdienst bekommt gerade zu viele Anfragen.
weather_refused:
  en: The weather service turned down my request.
  de: Der Wetterdienst hat meine Anfrage abgelehnt.
weather_unreadable:
  en: The weather service sent something I can't read.
  de: Der Wetterdienst hat etwas geschickt, das ich nicht lesen kann.
weather_works:
  en: "Weather: up to {high} °C today."
  de: "Wetter: heute bis {high} °C."

news: {en: "**News**", de: "**Nachrichten**"}
nothing_about:
  en: Nothing on “{about}” in the headlines I could read.
  de: Zu „{about}“ steht nichts in den Schlagzeilen, die ich lesen konnte.
feed_silent:
  en: A news feed from {host} didn't answer.
  de: Ein Nachrichten-Feed von {host} hat nicht geantwortet.
feed_broken:
  en: A news feed from {host} is having trouble.
  de: Ein Nachrichten-Feed von {host} hat gerade eine Störung.
feed_locked:
  en: A news feed from {host} won't let me in.
  de: Ein Nachrichten-Feed von {host} lässt mich nicht rein.
feed_gone:
  en: A news feed from {host} isn't at its address.
  de: Ein Nachrichten-Feed von {host} ist unter seiner Adresse nicht zu finden.
feed_too_large:
  en: A news feed from {host} is larger than {megabytes} MB.
  de: Ein Nachrichten-Feed von {host} ist größer als {megabytes} MB.
feed_stale:
  en: A news feed from {host} has nothing from the past week, so it's probably broken.
  de: Ein Nachrichten-Feed von {host} hat nichts aus der letzten Woche und ist wohl kaputt.
not_a_feed:
  en: "{host} sent something other than a news feed, maybe a login page."
  de: "{host} hat keinen Nachrichten-Feed geschickt, sondern vielleicht eine Anmeldeseite."
feeds_failed:
  en: ⚠️ I couldn't read some of the news feeds.
  de: ⚠️ Ein paar Nachrichten-Feeds konnte ich nicht lesen.
no_feed_works:
  en: None of the news feeds could be read.
  de: Keiner der Nachrichten-Feeds ließ sich lesen.
news_too_often:
  en: The news sites only let me ask so often in an hour.
  de: Öfter darf ich die Nachrichtenseiten in einer Stunde nicht abfragen.
news_works:
  en: "Recent headlines: {count}."
  de: "Aktuelle Schlagzeilen: {count}."

step_news:
  en: Where should the headlines in the morning briefing come from? Enter keeps things as they are.
  de: Woher sollen die Schlagzeilen am Morgen kommen? Mit Enter bleibt alles, wie es ist.
usual_feeds: {en: BBC Newsround (the default), de: tagesschau Wissen und Inland (Standard)}
own_feeds: {en: My own RSS or Atom feeds, de: Eigene RSS- oder Atom-Feeds}
no_feeds: {en: No news, de: Keine Nachrichten}
ask_feeds:
  en: The feeds' addresses, with spaces between them
  de: Die Adressen der Feeds, mit Leerzeichen dazwischen
privacy_weather:
  en: "• The weather service ({host}): where you live, to about a kilometre."
  de: "• Der Wetterdienst ({host}): wo du wohnst, auf etwa einen Kilometer genau."
  override_in: bot
privacy_geocoder:
  en: "• The weather service's place search ({host}): the other places whose weather you ask for."
  de: "• Die Ortssuche des Wetterdienstes ({host}): die anderen Orte, nach deren Wetter du fragst."
privacy_news:
  en: "• The news sites ({host}): that my computer fetches their headlines, but not what you ask about."
  de: "• Die Nachrichtenseiten ({host}): dass mein Rechner ihre Schlagzeilen abruft, aber nicht, wonach du fragst."

choice_news_sources: {en: News sources, de: Nachrichtenquellen}
choice_news_sources_about:
  en: Tap to turn a source on or off. With none, there is no news at all.
  de: Tipp eine Quelle an oder aus. Ohne Quelle gibt es gar keine Nachrichten.
choice_news_sources_own: {en: Your parents' feeds, de: Feeds deiner Eltern}
choice_news_sources_wissen: {en: tagesschau Wissen, de: tagesschau Wissen}
choice_news_sources_inland: {en: tagesschau Inland, de: tagesschau Inland}
choice_news_sources_ausland: {en: tagesschau Ausland, de: tagesschau Ausland}
choice_news_sources_wirtschaft: {en: tagesschau Wirtschaft, de: tagesschau Wirtschaft}
choice_news_sources_leicht: {en: nachrichtenleicht, de: nachrichtenleicht}
choice_news_sources_newsround: {en: BBC Newsround, de: BBC Newsround}
choice_news_sources_world: {en: BBC World, de: BBC World}
choice_news_sources_science: {en: BBC Science, de: BBC Science}
choice_news_sources_technology: {en: BBC Technology, de: BBC Technology}
