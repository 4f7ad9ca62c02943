settings:
  tool: settings_show
  wordings:
    de: |
      einstellungen
      einstellungen bitte
      meine einstellungen
      zeig einstellungen
      zeig mal die einstellungen
      zeig mir meine einstellungen
      öffne die einstellungen
      einstellungen öffnen
      einstellungen ändern
      ich will die einstellungen ändern
      wo sind die einstellungen
      wo finde ich deine einstellungen
      gibts einstellungen
      hast du einstellungen
      was kann ich einstellen
      was kann ich bei dir alles einstellen
      was kann man hier einstellen
      wie sind meine einstellungen
      mach mal die einstellungen auf
      zeig mal settings
    en: |
      settings
      settings please
      my settings
      show settings
      show me my settings
      show me the settings
      open settings
      open the settings menu
      change settings
      i want to change my settings
      where are the settings
      where do i find your settings
      do you have settings
      are there any settings
      what are my settings
      what settings can i change
      what settings are there
      preferences
      show my preferences
