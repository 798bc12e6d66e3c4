"""Reads people's own records of shoes, in whatever shape they keep them."""
