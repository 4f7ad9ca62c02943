graph: {en: "📈 {shown}", de: "📈 {shown}"}
no_room:
  en: The disk is too full for the picture.
  de: Für das Bild ist die Festplatte zu voll.
