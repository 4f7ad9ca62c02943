"""New releases by the artists that he follows, from Deezer. Spotify can tell who they are."""
