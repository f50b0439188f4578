"""`mlgrade review`: reading and marking an assignment in the browser."""
