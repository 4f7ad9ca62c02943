"""Battle grids and the world map. They are data; all that a player gets is made from `view.players_view`."""
