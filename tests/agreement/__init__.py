"""The two verifiers, given the same records. A case is a name, and the records that are audited together."""
