"""What the notebooks share: settings, folders, experiments, figures and the report."""
