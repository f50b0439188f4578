"""From a folder or an archive to who handed in what."""
