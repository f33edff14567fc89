"""The ground's side: its state, its server and its page."""
