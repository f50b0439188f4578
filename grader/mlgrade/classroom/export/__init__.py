"""Files for other systems: Canvas, Moodle and spreadsheets."""
