opening:
  en: That sounds really hard, and it's good that you said it. You don't have to deal with it alone.
  de: Das klingt richtig schwer, und es ist gut, dass du es sagst. Du musst da nicht allein durch.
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
closing_for_guest:
  en: I won't tell the group, its host or anyone else about this. I only run the game here, so please talk to a person.
  de: Ich sage weder der Gruppe noch dem Gastgeber oder sonst jemandem etwas davon. Ich leite hier nur das Spiel, also sprich bitte mit einem Menschen.
message_adult:
  en: Ask {name} to get in touch
  de: "{name} bitten, sich zu melden"
i_am_an_ai:
  en: I'm an AI, a computer program. There's no person typing here.
  de: Ich bin eine KI, also ein Computerprogramm. Hier tippt kein Mensch.
opening_friend:
  en: It's good that you're looking out for them. You don't have to carry this alone, and telling an adult today is no betrayal.
  de: Gut, dass du hinschaust. Du musst das nicht allein tragen, und es ist kein Verrat, heute noch einem Erwachsenen Bescheid zu sagen.
medical:
  en: "**Call {number} now.** They'll tell you on the phone what to do, and it's all right to call even if you're not sure."
  de: "**Ruf jetzt die {number} an.** Dort sagt man dir am Telefon, was zu tun ist. Du darfst auch anrufen, wenn du nicht sicher bist."
medical_next:
  en: Get someone nearby to help, too. I can't call anyone for you. If you need someone to talk to afterwards, there's /sos.
  de: Hol dir auch jemanden aus der Nähe dazu. Ich kann niemanden für dich anrufen. Wenn du danach reden willst, gibt es /sos.
emergency_anywhere:
  en: "112 (UK: 999, US: 911)"
  de: "112"
offer:
  en: If something is weighing on you, or you're worried about someone, there are people who will listen.
  de: Falls dich etwas belastet oder du dir Sorgen um jemanden machst, gibt es Menschen, die zuhören.
offer_in_group:
  en: If something is weighing on you, /sos shows people who will listen.
  de: Falls dich etwas belastet, zeigt /sos Menschen, die zuhören.
offer_medical:
  en: Call **{number}** straight away if someone is in danger right now. /sos has more numbers.
  de: Ruf sofort die **{number}** an, falls gerade jemand in Gefahr ist. Mehr Nummern gibt es unter /sos.
show_helplines:
  en: Who can I talk to?
  de: Mit wem kann ich reden?
looking_for_help:
  en: If you were looking for my commands, they're under /help.
  de: Falls du meine Befehle gesucht hast, findest du sie unter /help.
not_filed:
  en: I haven't filed that anywhere. It only stands here in our chat.
  de: Ich habe das nirgends eingetragen, es steht nur hier im Chat.
