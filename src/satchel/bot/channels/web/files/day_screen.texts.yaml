# The Today screen
today_today: {en: Today, de: Heute}
today_tomorrow: {en: Tomorrow, de: Morgen}
today_loading: {en: Loading, de: Lädt}
today_offline: {en: I can't be reached right now., de: Ich bin gerade nicht erreichbar.}
today_kept_from:
  en: "Last updated: {day}, {time}."
  de: "Stand: {day}, {time}."

today_lessons: {en: Lessons, de: Unterricht}
today_room: {en: "Room {room}", de: "Raum {room}"}
today_now: {en: now, de: jetzt}
today_cancelled: {en: cancelled, de: fällt aus}
today_changed: {en: changed, de: geändert}
today_all_cancelled: {en: all cancelled, de: alles fällt aus}
today_day_unknown:
  en: The timetable shows nothing for this day, but it isn't a day off as far as I know.
  de: Im Stundenplan steht für diesen Tag nichts, aber soweit ich weiß, ist nicht frei.
today_no_school: {en: No school, de: Keine Schule}
today_free_today: {en: "No school today: {why}", de: "Heute frei: {why}"}
today_weekend: {en: Weekend, de: Wochenende}
today_holidays: {en: Holidays, de: Ferien}

today_way: {en: Way to school, de: Schulweg}
today_leave: {en: Leave by, de: Spätestens los}
today_leave_late: {en: Leave at, de: Los um}
today_arrive: {en: "At school at {time}", de: "Um {time} an der Schule"}
today_arrive_late: {en: "You won't be there before {time}", de: "Vor {time} bist du nicht da"}
today_in_minutes: {en: "in {minutes} min", de: "in {minutes} Min."}
today_ago: {en: "{minutes} min ago", de: "vor {minutes} Min."}
today_as_of: {en: "as of {time}", de: "Stand {time}"}

today_homework: {en: Homework, de: Hausaufgaben}
today_open: {en: "{count} to do", de: "{count} offen"}
today_all_done: {en: all done, de: alles erledigt}
today_overdue: {en: "was due {day}", de: "war fällig: {day}"}
today_no_homework:
  en: Nothing on your list. Tell me in the chat when you get some.
  de: Nichts auf deiner Liste. Schreib mir im Chat, wenn du welche aufbekommst.
today_tick_offline:
  en: I don't know whether that was saved. Tap it again when you're connected.
  de: Ich weiß nicht, ob das gespeichert wurde. Tipp noch mal drauf, wenn du Verbindung hast.

today_exams: {en: Exams, de: Prüfungen}
today_in_days: {en: "in {days} days", de: "in {days} Tagen"}

# Notifications
push_title: {en: Notifications, de: Benachrichtigungen}
push_about:
  en: For messages that you haven't seen yet. The lock screen shows the words only for reminders, journeys and news from school.
  de: Für Nachrichten, die du noch nicht gesehen hast. Den Text zeigt der Sperrbildschirm nur bei Erinnerungen, Fahrten und Neuem aus der Schule.
push_quiet:
  en: From {start} to {end}, only what you set yourself or what can't wait will ring.
  de: Von {start} bis {end} klingelt nur, was du selbst gestellt hast oder was nicht warten kann.
push_timers_elsewhere:
  en: Reminders and the briefing go to Telegram at the moment. You can change that in /settings.
  de: Erinnerungen und das Briefing kommen gerade in Telegram. Das kannst du unter /settings ändern.
push_turn_on: {en: Turn on, de: Einschalten}
push_turn_off: {en: Turn off, de: Ausschalten}
push_is_on: {en: They are on for this device., de: Für dieses Gerät sind sie an.}
push_failing:
  en: They aren't getting through. Try turning them off and on again.
  de: Sie kommen gerade nicht durch. Schalte sie mal aus und wieder ein.
push_test_sent:
  en: I've sent you one as a test. If it doesn't show up, check this device's notification settings.
  de: Ich habe dir eine zum Test geschickt. Wenn sie nicht auftaucht, schau in die Einstellungen deines Geräts.
push_blocked:
  en: This browser blocks them for Satchel. You can allow them in its settings for this site.
  de: Dieser Browser blockiert sie für Satchel. In seinen Einstellungen für diese Seite kannst du sie erlauben.
push_impossible:
  en: They don't work here. They need an https address and a browser outside Telegram. On an iPhone, add the app to your home screen first.
  de: Hier gehen sie nicht. Sie brauchen eine https-Adresse und einen Browser außerhalb von Telegram. Auf dem iPhone muss die App zuerst auf den Home-Bildschirm.
push_browser_failed:
  en: Your browser couldn't set them up. Check your connection, and whether it allows push messages.
  de: Dein Browser konnte sie nicht einrichten. Prüf deine Verbindung und ob er Push-Nachrichten erlaubt.

# Inside Telegram
mini_app_no_cookies:
  en: This browser doesn't let me keep you signed in inside Telegram. Send me /app, and open the link in a tab of its own.
  de: In diesem Browser kann ich dich innerhalb von Telegram nicht angemeldet lassen. Schick mir /app und öffne den Link in einem eigenen Tab.
