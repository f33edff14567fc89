"""Caption metrics, claim scores and timing."""
