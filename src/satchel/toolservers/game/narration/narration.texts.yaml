true_hp:
  en: "📋 On the sheet, {name} has {hp}/{max} HP."
  de: "📋 Laut Bogen hat {name} {hp}/{max} LP."
true_items:
  en: "📋 On the sheet, {name} has: {items}."
  de: "📋 Laut Bogen hat {name}: {items}."
nothing: {en: nothing, de: nichts}
true_failure:
  en: "🎲 {name} failed the roll ({purpose})."
  de: "🎲 {name} hat den Wurf nicht geschafft ({purpose})."
true_roll:
  en: 🎲 Only the numbered rolls count.
  de: 🎲 Es zählen nur die Würfe mit Nummer.
true_speaks:
  en: What your characters say and decide is up to you.
  de: Was eure Figuren sagen und beschließen, bestimmt ihr selbst.
