from scorekeeper.plugin import N_, Event, Hand, PlayerEvent


class DiceBid(PlayerEvent):
    says = N_("{player} bids {count} × {face}.")
    kind = "bid"
    count: int
    face: int


class Doubted(PlayerEvent):
    says = N_("{player} doubts it.")


class SaidExact(PlayerEvent):
    says = N_("{player} says that it is exact.")


class Showed(PlayerEvent):
    says = N_("{player} shows {dice}.")
    dice: Hand


class Counted(Event):
    says = N_("The table has {count} × {face}, for a bid of {bid}.")
    count: int
    face: int
    bid: int


class LostDie(PlayerEvent):
    says = N_("{player} loses a die.")


class WonDie(PlayerEvent):
    says = N_("{player} is right, and has {dice:dice}.")
    dice: int


class Palifico(PlayerEvent):
    says = N_("{player} is down to one die: the next round is a palifico.")
