"""The Daily, its archive and its reminder."""
