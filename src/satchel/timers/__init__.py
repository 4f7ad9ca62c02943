"""What runs unasked: the schedule, the ledger that holds the truth about each run, and the jobs."""
