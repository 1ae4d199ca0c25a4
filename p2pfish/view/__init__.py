"""What one seat, or a watcher, may see and do now: typed data, with no words."""
