open:
  en: ▶️ Open the exercise
  de: ▶️ Übung öffnen
