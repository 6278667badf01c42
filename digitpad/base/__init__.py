"""What any part may need: errors, files, threads, and long work as steps."""
