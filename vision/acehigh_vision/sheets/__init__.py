"""The seat sheets: four pages that tile into a dealing mat with a place for each combatant."""
