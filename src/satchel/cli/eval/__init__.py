"""`satchel eval`: scenarios, a scratch Satchel to play them in, and the code that scores them."""
