import pytest

from tests.live import FRIEND, Person, here


@pytest.fixture
def person(server):
    """Makes people, and closes their sockets afterwards."""
    made = []

    def make(at=server, secret=None):
        made.append(Person(at, secret))
        return made[-1]

    yield make
    for each in made:
        each.close()


@pytest.fixture
def gather(person, server):
    """Seats Ann, Bo and Cy at a new table of Action the Project!, each on a socket."""

    def seat_three(at=server):
        people = ann, bo, cy = person(at), person(at), person(at)
        table = ann.create([here("Ann"), FRIEND, FRIEND])
        bo.join(table, "Bo")
        cy.join(table, "Cy")
        for seat, each in enumerate(people):
            each.open(table, seat)
        for each in people:
            each.catch_up()
        return table, people

    return seat_three
