"""Which sound, tune or rumble goes with what happens."""

from games.citadel_rush.rules import events
from games.citadel_rush.rules.state import Battle
from games.citadel_rush.rules.tuning import FIELD
from games.core.sim.rules import Event, ticks
from games.kit.audio.player import Speaker, pan_at
from games.kit.input.controls import Hardware

LAST_STAND_BELOW = 30
ALARM_EVERY = ticks(4)
LANE_PITCHES = (1.26, 1.0, 0.84)
OUR_GATE, THEIR_GATE = -0.8, 0.8
"""As pans."""


class Cues:
    def __init__(self, speaker: Speaker, hardware: Hardware) -> None:
        self._speaker = speaker
        self._hardware = hardware
        self._next_alarm = 0

    def react(self, event: Event) -> None:
        play = self._speaker.play
        match event:
            case events.Struck(attacker):
                play(
                    attacker.kind,
                    pitch=0.92 + attacker.id % 5 * 0.04,
                    pan=pan_at(attacker.x, FIELD),
                )
            case events.Fell(fighter):
                play("kill" if fighter.is_enemy else "loss", pan=pan_at(fighter.x, FIELD))
            case events.Paid():
                play("income")
            case events.LaneSelected(lane):
                play("select", pitch=LANE_PITCHES[lane])
            case events.Hired(unit):
                play(f"hire {unit.kind}", pan=OUR_GATE / 2)
            case events.TooPoor() | events.LaneFull() | events.WaveUnderWay():
                play("refuse")
            case events.WaveStarted():
                play("wave", pan=THEIR_GATE)
            case events.WaveCleared():
                play("cleared")
            case events.Ended(outcome):
                play(outcome)
                self._hardware.rumble(1.0, 0.5)

    def follow(self, battle: Battle, blows_on_gates: int) -> None:
        """Each frame: what depends on how things stand, not on an event."""
        besieged = any(lane.gate_under_attack for lane in battle.lanes)
        clash = any(
            lane.units and lane.units[0].doing in ("fight", "siege") for lane in battle.lanes
        )
        self._speaker.music(_tune(battle), clash=clash, danger=besieged)
        if blows_on_gates:
            gate = OUR_GATE if besieged else THEIR_GATE
            self._speaker.play("batter", pitch=0.9 + battle.tick % 5 * 0.05, pan=gate)
        if besieged and battle.tick >= self._next_alarm and not battle.outcome:
            self._next_alarm = battle.tick + ALARM_EVERY
            self._speaker.play("alarm", pan=OUR_GATE)
            self._hardware.rumble(0.5, 0.2)


def _tune(battle: Battle) -> str | None:
    if battle.outcome:
        return None
    if min(battle.citadel, battle.enemy_citadel) < LAST_STAND_BELOW:
        return "last stand"
    return "march" if battle.wave else "muster"
