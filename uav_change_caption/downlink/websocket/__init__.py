"""Whole records and pictures over a WebSocket, for an IP link."""
