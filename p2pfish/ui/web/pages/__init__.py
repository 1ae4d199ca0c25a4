"""What each kind of page is showing, and what it may ask for."""
