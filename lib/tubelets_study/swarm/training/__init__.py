"""The fitting of each model that the swarm uses. Needs the `study` extra."""
