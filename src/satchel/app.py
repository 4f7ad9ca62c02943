"""What Satchel is made of. A new feature is a folder with a manifest, and one line here."""

# In this order their tables are made, the set-up offers them, and /help lists their commands.
FEATURES = [
    "satchel.bot",
    "satchel.timers",
    "satchel.toolservers.transit",
    "satchel.toolservers.school",
    "satchel.toolservers.study",
    "satchel.toolservers.grades",
    "satchel.toolservers.tutor",
    "satchel.toolservers.calculator",
    "satchel.toolservers.calendar",
    "satchel.toolservers.today",
    "satchel.toolservers.lookup",
    "satchel.toolservers.music",
    "satchel.toolservers.brawlstars",
    "satchel.toolservers.steam",
    "satchel.toolservers.memory",
    "satchel.toolservers.review",
    "satchel.toolservers.settings",
    "satchel.toolservers.household",
    "satchel.toolservers.game",
]
