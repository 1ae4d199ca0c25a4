"""HTTP and WebSocket, with the limits and checks that both sites share."""
