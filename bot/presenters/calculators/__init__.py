"""`/seigo`, `/classic`, `/convert` and `/yaku`."""
