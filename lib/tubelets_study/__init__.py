"""What several of the study's notebooks share. It is no part of the wheel."""
