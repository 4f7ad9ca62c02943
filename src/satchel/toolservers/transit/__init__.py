"""Trains, trams and buses, from Transitous or any other MOTIS server."""
