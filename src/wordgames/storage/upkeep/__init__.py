"""Work on a whole database: migrating, pairing and copying it."""
