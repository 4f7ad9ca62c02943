"""The web app: his own chat in the browser, below /app/."""
