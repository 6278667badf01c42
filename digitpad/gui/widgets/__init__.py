"""Small widgets and painting helpers that several tabs share."""
