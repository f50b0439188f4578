"""What an author defines: course.toml, tasks, and the loading of their files."""
