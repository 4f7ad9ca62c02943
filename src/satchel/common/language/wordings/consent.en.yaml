# A plain yes to a proposal. phrases.py describes how phrases are written; ^ and $ are the message's ends.
# "Thanks" or "cool" by itself only takes note.
plain_yes: ^ @beside? @beside? @beside? @agrees @beside? @beside? @beside? @beside? $
agrees: >-
  yes|yess|yeah|yeh|yea|ye|yep|yup|ya|yah|yh|yessir|aye|thumbsup, ok|okay|okey|oki|k|kk|alright|aight|ight,
  sure thing?, of course, ofc|definitely|absolutely|exactly|correct|right|perfect|confirm|confirmed|agreed|bet|lgtm,
  looks|sounds|seems good|fine|great|right|ok|okay, spot on, good idea, that|it works, go ahead|on|for+it, do it|that, please do, lets go, save|add
beside: >-
  @agrees, please|pls|plz|thanks|thx|ty|cheers|thank+you|that|thats|it|its|this|them|is|all|now|just|then|oh|to+me|for+me,
  good|fine|great|nice|cool|bro|mate|man, you can
# These turn an offer down, or ask without a question mark.
no_yes: ^ its ok|okay|alright thanks? $, ^ is that|it|this
