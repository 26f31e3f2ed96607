"""The solver, the review and practice."""
