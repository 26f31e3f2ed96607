"""Friends in the Mini App."""
