"""The pages and tables that `grade` and `report` write."""
