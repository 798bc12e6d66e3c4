"""The compiled loops. Drawing rules and pay lines come to them as tables.

For speed they restate what makes a pair, where a shoe ends and how a win is rounded. The tests
replay their shoes through the game itself, to hold them to it.

Numba cannot type a comparison with a `:=` in it, so none is used here.
"""
