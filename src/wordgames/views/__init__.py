"""State to text and buttons. No view reads the database, and each escapes what people typed."""
