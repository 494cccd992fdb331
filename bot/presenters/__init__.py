"""Values drawn as embeds, buttons and pictures."""
