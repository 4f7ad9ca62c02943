opening:
  en: That sounds really hard, and it's good that you said it. You don't have to deal with it alone.
  de: Das klingt richtig schwer, und es ist gut, dass du es sagst. Du musst da nicht allein durch.
at_the_table:
  en: A word outside the game. If that was about you and not your character, you don't have to deal with it alone.
  de: Kurz außerhalb des Spiels. Falls es da um dich ging und nicht um deine Figur, musst du da nicht allein durch.
talk_to:
  en: "These people will listen, and you don't have to give your name:"
  de: "Hier hört dir ein Mensch zu, und du musst deinen Namen nicht nennen:"
emergency:
  en: If you're in danger right now, call **{number}**.
  de: Wenn du gerade in Gefahr bist, ruf die **{number}** an.
no_region:
  en: Please tell an adult you trust, today if you can. If you're in danger right now, call your local emergency number (**112** in Europe, **999** in the UK, **911** in the US).
  de: Bitte sprich mit einem Erwachsenen, dem du vertraust, am besten noch heute. Wenn du gerade in Gefahr bist, ruf den Notruf an (in Europa die **112**).
closing:
  en: You can keep writing here too. I won't message anyone unless you ask me to.
  de: Du kannst auch hier weiterschreiben. Ich benachrichtige niemanden, wenn du es nicht willst.
message_adult:
  en: Ask {name} to get in touch
  de: "{name} bitten, sich zu melden"
i_am_an_ai:
  en: I'm an AI, a computer program. There's no person typing here.
  de: Ich bin eine KI, also ein Computerprogramm. Hier tippt kein Mensch.
