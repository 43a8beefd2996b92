"""The table display, the GM console, the seat page and the JSON API."""
