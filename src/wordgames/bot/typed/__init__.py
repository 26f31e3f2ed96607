"""Reading what people type, other than words."""
