"""How campaigns are kept: the database under the journal, backups, exports and the data folder."""
