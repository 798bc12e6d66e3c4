"""Cards, roads, prompts and the other parts that screens are made of."""
