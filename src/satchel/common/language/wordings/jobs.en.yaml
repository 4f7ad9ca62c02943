# How much of an answer a message needs. phrases.py describes how phrases are written.
filler: hey|yo|ok|okay|yes|yeah|and|so|oh|bro|btw|um|hi|but|wait|please
# It wants a yes, a no, a choice or a reason, which no card gives.
judgement: >-
  ^ @filler? @filler? should|shall|can|could|will|would|must i|we, do i|we need|have+to|have+time|have+enough,
  ^ @filler? @filler? need, worth|enough|whether, or, why, better|best|recommend*|tip|tips, you think|reckon,
  what|which|where|how ... should|wear, explain*
acknowledgement: ^ @nod @nod? @nod? $
nod: >-
  ok|okay|k|kk|yep|yup|alright|good|great|cool|nice|perfect|sick|bet|got+it|gotcha|sounds+good|will+do|i+see,
  thanks|thank+you|thx|ty|cheers|ah|oh|lol|lmao|haha*|hehe*|xd|bro|mate|thumbsup
