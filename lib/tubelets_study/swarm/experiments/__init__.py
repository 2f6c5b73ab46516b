"""The measurements and figures of the swarm study. Needs the `study` extra."""
