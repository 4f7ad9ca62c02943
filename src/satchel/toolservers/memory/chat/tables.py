"""What several of its queries share."""

DRAWN = "chat.drawn"  # in the database's state: how far facts have been drawn from the history
NO_GROUP = "+chat >= 0"  # a group's id is negative. The plus keeps SQLite off the index by chat.
