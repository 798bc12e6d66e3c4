"""One function for each question that a user can ask. Each gives a frozen dataclass."""
