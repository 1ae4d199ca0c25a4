"""HTTP and WebSocket: who may reach which page."""
