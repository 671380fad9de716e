"""A round of Action the Project!, from proposal to debriefing."""

from breakroom.engine import Chance, Flow, ask, seal

from . import events
from .auction import hold_auction
from .moves import LeaveIt, Overrule, WorkOvertime
from .payout import divide, votes
from .questions import ChooseAction, ChooseForVictim, Overtime, UsePower, victims
from .state import Action, Debrief, Pack, Player, Purse, Stake, State, World


def setup(players: int, pack: Pack, chance: Chance) -> State:
    deck = pack.deck(players)
    chance.shuffle(deck)
    money = pack.money_per_player * players
    return State(
        chance=chance,
        first=chance.below(players),
        players=[
            Player(Purse(money, players), Purse(money, players), [Purse() for _ in range(players)])
            for _ in range(players)
        ],
        stack=deck[players:],
        boxed=sorted(deck[:players]),
    )


def play_round(world: World) -> Flow[None]:
    state = world.state
    world.emit(events.RoundBegan(state.round, 2 * world.players))
    yield from _propose_project(world)
    leader = yield from _appoint_leader(world)
    actions = yield from _take_actions(world, leader)
    if world.options.fate:
        yield from _tempt_fate(world, leader)
    yield from _debrief(world, leader, actions)
    _clear_table(state)
    if not state.stack:
        _declare_winner(world)
    state.round += 1


def _power_used(world: World, stake: Stake, first: int) -> Flow[bool]:
    """Auction a yes-or-no power, and say whether its winner uses it."""
    winner = yield from hold_auction(world, stake, first)
    if winner is None:
        return False
    used = not isinstance((yield from ask(UsePower(winner, stake))), LeaveIt)
    world.emit(events.PowerUsed(winner, stake, used))
    return used


def _propose_project(world: World) -> Flow[None]:
    state = world.state
    project = _draw_project(world)
    first = state.debriefs[-1].leader if state.debriefs else state.first
    if state.stack and (yield from _power_used(world, "project", first)):
        state.stack.append(project)
        state.returned.append(project)
        world.chance.shuffle(state.stack)
        _draw_project(world)


def _draw_project(world: World) -> int:
    state = world.state
    project = state.project = state.stack.pop()
    if project in state.returned:
        state.returned.remove(project)
    world.emit(events.ProjectDrawn(project, state.carried))
    return project


def _appoint_leader(world: World) -> Flow[int]:
    leader = _draw_leader(world)
    if (yield from _power_used(world, "leader", leader)):
        leader = _draw_leader(world)
    world.state.players[leader].last_led = world.state.round
    return leader


def _draw_leader(world: World) -> int:
    leader = world.state.leader = world.chance.card(world.players)
    world.emit(events.LeaderDrawn(leader))
    return leader


def _take_actions(world: World, leader: int) -> Flow[tuple[Action, ...]]:
    state = world.state
    yield from seal(ChooseAction(tuple(world.clockwise(leader))))
    winner = yield from hold_auction(world, "action", leader)
    if winner is not None:
        yield from _overrule(world, winner)
    state.revealed = True
    actions = tuple(player.action for player in state.players if player.action)
    world.emit(events.Revealed(actions))
    for seat, action in enumerate(actions):
        if action == "politics":
            _pay(state, seat, 0, world.players)
            world.emit(events.PlayedPolitics(seat, world.players))
    return actions


def _overrule(world: World, winner: int) -> Flow[None]:
    move = (yield from ask(UsePower(winner, "action"))) if victims(world, winner) else LeaveIt()
    if isinstance(move, Overrule):
        world.emit(events.Overruled(winner, move.seat))
        yield from seal(ChooseForVictim((winner,), move.seat))
    else:
        world.emit(events.PowerUsed(winner, "action", used=False))


def _tempt_fate(world: World, leader: int) -> Flow[None]:
    _draw_fate(world)
    move = yield from ask(Overtime(leader))
    if isinstance(move, WorkOvertime):
        world.state.forfeit = move.forfeit
        world.emit(events.WorkedOvertime(leader, move.forfeit))
        _draw_fate(world)


def _draw_fate(world: World) -> None:
    cards: list[int] = list(world.pack.fate)
    for shown in world.state.fate:
        cards.remove(shown)
    world.state.fate.append(cards[world.chance.card(len(cards))])
    world.emit(events.FateShown(world.state.fate[-1]))


def _debrief(world: World, leader: int, actions: tuple[Action, ...]) -> Flow[None]:
    state = world.state
    assert state.project is not None
    pile = state.project + state.carried
    support, oppose = votes(actions, state.fate)
    success = support > oppose
    world.emit(events.Voted(support, oppose))
    trial = not success and bool(state.stack) and (yield from _power_used(world, "trial", leader))
    shares = () if trial else divide(pile, leader, actions, success, state.forfeit)
    for share in shares:
        _pay(state, share.seat, share.money, share.prestige)
    state.carried = pile if trial else 0
    debrief = Debrief(
        round=state.round,
        project=state.project,
        pile=pile,
        leader=leader,
        actions=actions,
        overruled=state.overruled,
        fate=tuple(state.fate),
        forfeit=None if trial else state.forfeit,
        support=support,
        oppose=oppose,
        outcome="trial" if trial else "success" if success else "failure",
        shares=shares,
    )
    state.debriefs.append(debrief)
    world.emit(events.Debriefed(debrief))


def _pay(state: State, seat: int, money: int, prestige: int) -> None:
    state.players[seat].purse.add(money, prestige)
    state.players[seat].counted.add(money, prestige)


def _clear_table(state: State) -> None:
    state.project = state.leader = state.overruled = state.overruler = state.forfeit = None
    state.revealed, state.fate = False, []
    for player in state.players:
        player.action = None


def _declare_winner(world: World) -> None:
    ranks = [(p.purse.money, p.purse.prestige, p.last_led) for p in world.state.players]
    best = max(ranks)
    reasons = (
        "the most money",
        "tied on money, with the most prestige",
        "tied on money and prestige, and led most recently",
    )
    winners = tuple(seat for seat, rank in enumerate(ranks) if rank == best)
    for tests, reason in enumerate(reasons, 1):
        if sum(rank[:tests] == best[:tests] for rank in ranks) == 1:
            world.finish(winners, reason)
    world.finish(winners, "tied on money and prestige, and none of them ever led")
