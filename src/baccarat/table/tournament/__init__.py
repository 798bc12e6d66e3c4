"""A punto banco tournament: seats bet in turn, with chips of its own, to finish first."""
