"""Records of play that leave the program as files, and the checks on them."""
