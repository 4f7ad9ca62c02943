running:
  en: Satchel is running as @{name}. Ctrl-C stops it.
  de: Satchel läuft als @{name}. Strg-C beendet es.
pair:
  en: |
    Satchel is running as @{name}, and has no owner yet.
    Open this link on the teenager's phone and press Start. It works once, for a day:
    {link}
  de: |
    Satchel läuft als @{name} und gehört noch niemandem.
    Diesen Link auf dem Handy des Jugendlichen öffnen und auf Start tippen. Er gilt einmal, einen Tag lang:
    {link}
bad_token:
  en: Telegram does not accept the bot token (telegram.token). Get it again from @BotFather and run `satchel setup`.
  de: Telegram nimmt das Bot-Token (telegram.token) nicht an. Bitte bei @BotFather neu holen und `satchel setup` ausführen.
deaf:
  en: I'm having trouble fetching your messages from Telegram, and keep trying.
  de: Ich kann deine Nachrichten gerade schlecht von Telegram abholen und versuche es weiter.
rival:
  en: Another program is using my Telegram login, so I may miss some of your messages. Whoever set me up needs to stop it.
  de: Ein anderes Programm benutzt meinen Telegram-Zugang, deshalb verpasse ich vielleicht Nachrichten von dir. Wer mich eingerichtet hat, muss es beenden.
rival_gone:
  en: I'm getting all your messages again.
  de: Ich bekomme wieder alle deine Nachrichten.
