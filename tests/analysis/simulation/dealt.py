"""The kernels' shoes as the game's own, to replay."""

from dataclasses import replace

from baccarat import Money, Rules
from baccarat.analysis.simulation.kernel_tables import shoes_in
from baccarat.analysis.simulation.kernels.blocks import ROWS, new_block
from baccarat.analysis.simulation.kernels.chance import stream_of
from baccarat.analysis.simulation.kernels.dealing import fill
from baccarat.game.rules.files import PUNTO_BANCO_PRESETS
from tests.samples import NO_COMMISSION, PUNTO_BANCO

DEALERS = ["vector", "shuffle"]
RULE_SETS = {name: Rules.load(name) for name in PUNTO_BANCO_PRESETS} | {
    "one deck, no burn": replace(NO_COMMISSION, decks=1, burn=False, cut_card=11),
    "the deepest cut": replace(NO_COMMISSION, decks=1, cut_card=41),
    "24 decks, paid in chips": replace(PUNTO_BANCO, decks=24, pay_unit=Money(1)),
    "a shuffle a coup": replace(NO_COMMISSION, shuffle_every_coup=True),
    "ties redealt": replace(PUNTO_BANCO, decks=2, on_tie="redeal"),
}


def blocks(coding, seed):
    """Each fill of a seed's first stream."""
    stream, block = stream_of(seed.key, 0), new_block(coding.dealer, ROWS)
    while True:
        fill(stream, coding.dealer, block)
        yield block


def coded_shoes(rules, coding, seed):
    """Each shoe of that stream, with the codes that were dealt from it."""
    for block in blocks(coding, seed):
        for cards, codes, coups in zip(block.cards, block.codes.tolist(), block.coups, strict=True):
            own = [[code] for code in codes] if rules.shuffle_every_coup else [codes[:coups]]
            yield from zip(shoes_in(rules, cards), own, strict=True)
