"""The rules, the journal, the table service and the views."""
