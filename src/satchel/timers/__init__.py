"""What runs unasked: the engine, its ledger of runs, his reminders, and the briefings."""
