"""Players at the table: what a seat may know, what it may do, and the token that opens it."""
