"""The five scoreboards. They are a record of a shoe, and predict nothing."""
