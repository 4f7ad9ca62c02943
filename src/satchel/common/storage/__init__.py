"""The database and the files of the data folder."""
