"""The `expert` level. One small network reads the others' asks, and another rates its own."""
