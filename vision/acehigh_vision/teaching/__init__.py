"""Learning a deck that the models have never seen, from pictures of its cards."""
