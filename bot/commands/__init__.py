"""Slash commands and button handlers: read the options, call a service, send the reply."""
