"""Who is missing, and the vote on going on without them."""
