"""Reading monsters, a party or house rules from a file."""
