"""The agent loop, and what it needs: prompt, skills, journal and guards."""
