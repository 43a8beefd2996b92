"""`acehigh doctor`: finds what is wrong with a kit, and says how to mend it."""
