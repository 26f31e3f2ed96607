"""The chat. A handler names what it needs, calls a service, and answers with a view: see `routing`."""
