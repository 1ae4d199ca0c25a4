"""The keyless log: terms, chain, rounds and proofs. Players and the audit run the same one."""
