"""The ground's end of each link."""
