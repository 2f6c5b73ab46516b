"""What several of the swarm's notebooks share."""
