"""Connections and transactions. No repository is here."""
