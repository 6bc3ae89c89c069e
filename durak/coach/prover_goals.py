"""The questions that the prover asks of a position, and how one number keeps all the answers.

Each is put for the attacker: can they win, or can they avoid losing? Most wins need only cheap
leads, and seldom a `take`. So a short search holds one side, the hopeful, to such play, while
the other tries everything. If the hopeful still wins, that is a proof. If not, nothing is proved,
but little was spent.
"""

from durak.bots.solver import DRAW, WIN

# What is proved about the attacker. The bits above these say which short searches have failed.
WINS, CANNOT_LOSE, CANNOT_WIN, LOSES = 1, 2, 4, 8
LEADS = (2, 3, 4)  # how many the hopeful tries, by how often they may still take


class Goal:
    """A table's entry answers yes if it has a bit of `yes`, and no if it has a bit of `no`."""

    __slots__ = ("after_take", "leads", "need", "no", "on_no", "on_yes", "swapped", "yes")
    swapped: "Goal"  # the opposite question, for when the other seat attacks

    def __init__(self, need: int) -> None:
        self.need = need
        self.leads: int | None = None  # how many the attacker tries, if not all
        self.after_take: Goal | None = self  # None if the defender may not take
        if need == WIN:
            self.yes, self.on_yes = WINS, WINS | CANNOT_LOSE
            self.no = self.on_no = CANNOT_WIN
        else:
            self.yes = self.on_yes = CANNOT_LOSE
            self.no, self.on_no = LOSES, LOSES | CANNOT_WIN


def _to_win() -> Goal:
    attack, defence = Goal(WIN), Goal(DRAW)
    attack.swapped, defence.swapped = defence, attack
    return attack


def _short_searches() -> list[Goal]:
    goals: list[Goal] = []
    for takes, leads in enumerate(LEADS):
        attack = _to_win()
        attack.leads, attack.on_no = leads, 16 << 2 * takes
        attack.no |= attack.on_no
        defence = attack.swapped
        defence.after_take, defence.on_yes = goals[-1].swapped if goals else None, 32 << 2 * takes
        defence.yes |= defence.on_yes
        goals.append(attack)
    return goals


FULL_SEARCH = _to_win()
SHORT_SEARCHES = _short_searches()  # with the attacker as the hopeful, shortest first
