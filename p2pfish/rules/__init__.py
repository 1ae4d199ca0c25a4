"""Both games as pure engines: public state and a move in, new state and claims out."""
