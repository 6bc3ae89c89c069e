"""Tables with no server round them."""

from durak.engine.rules import CLASSIC
from durak.match.match import Match, Setup
from durak.server.friends import rounds, seats
from durak.server.friends.people import Person
from durak.server.friends.shuffle import Shuffle
from durak.server.friends.stored import table_from_text, table_to_text
from durak.server.friends.table import Table


def person(number):
    return Person(f"player {number}", f"Guest {number}")


def seated_table(rules=CLASSIC, length="game", people=None, seed="fixed"):
    table = Table.opened(Setup(length, rules=rules), person(0))
    table.next_shuffle = Shuffle(seed)
    for number in range(people or rules.seats):
        seats.sit(table, person(number))
    return table


def dealt_table(*arguments, **options):
    table = seated_table(*arguments, **options)
    rounds.start(table, "player 0", "easy")
    return table


def table_with(rules, hands, rest=""):
    """Everyone is a person, and seat 0 attacks. Each hand and the rest of the deck are text."""
    table, notation = dealt_table(rules), rules.notation
    first = [notation.card(name) for name in f"{' '.join(hands)} {rest}".split()]
    table.match = Match(table.match.setup)
    table.match.deal([*first, *(card for card in range(rules.pack) if card not in first)], 0)
    return table


def reloaded(table):
    return table_from_text(table_to_text(table))
