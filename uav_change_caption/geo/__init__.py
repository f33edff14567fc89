"""From a pixel to a place on the ground. docs/geolocation.md gives the conventions and limits."""
