"""Questions, mistake diagnosis, lessons and the glossary."""
