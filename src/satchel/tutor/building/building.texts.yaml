planning:
  en: ⏳ I'm planning your lessons. I'll write as soon as the first is ready.
  de: ⏳ Ich plane deine Lektionen. Ich melde mich, sobald die erste fertig ist.
