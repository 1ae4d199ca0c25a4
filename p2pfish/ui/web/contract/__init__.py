"""All that passes between p2pfish and a page, as structs. The page's types come from these."""
