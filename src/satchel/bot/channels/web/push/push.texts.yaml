# On a lock screen
new_message: {en: New message, de: Neue Nachricht}
test: {en: Notifications work on this device., de: Benachrichtigungen funktionieren auf diesem Gerät.}

# Alerts
stopped:
  en: "Notifications on this device have stopped: {name}. If you want them back, turn them on there, under Devices."
  de: "Auf diesem Gerät kommen keine Benachrichtigungen mehr an: {name}. Wenn du sie wieder willst, schalte sie dort unter Geräte ein."
failing:
  en: "I can't get notifications through to this device: {name}. My messages are still in the app. If it stays like this, turn them off and on again under Devices."
  de: "Ich bekomme keine Benachrichtigungen zu diesem Gerät durch: {name}. Meine Nachrichten stehen trotzdem in der App. Wenn das so bleibt, schalte sie unter Geräte aus und wieder ein."
working_again:
  en: "Notifications are going out again: {name}."
  de: "Benachrichtigungen gehen wieder raus: {name}."
