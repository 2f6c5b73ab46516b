"""The swarm's data, training and experiments."""
