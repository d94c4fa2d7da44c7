"""Pixel Gridiron on screen: the stadium, the HUD over it, and what each event sounds like."""

from collections.abc import Iterator, Sequence

from games.core.sim.rules import Action, Event
from games.kit.audio.player import pan_at
from games.kit.draw2d.boxes import Box
from games.kit.rects import Point
from games.kit.screen import Context, Screen
from games.kit.stage import StageSize
from games.pixel_gridiron.art.figures import POSES, SKINS, figure
from games.pixel_gridiron.art.teams import BOARS, MUTED, VISITORS
from games.pixel_gridiron.controls import Input
from games.pixel_gridiron.hud.control_panel import ControlPanel
from games.pixel_gridiron.hud.draft_panel import draw_draft
from games.pixel_gridiron.hud.final_panel import draw_final
from games.pixel_gridiron.hud.instructions import THROWS
from games.pixel_gridiron.hud.messages import Messages
from games.pixel_gridiron.hud.scoreboard import Scoreboard
from games.pixel_gridiron.hud.season_panel import SeasonPanel, ends_classic_season
from games.pixel_gridiron.hud.wording import Message, name_of
from games.pixel_gridiron.rules import events as e
from games.pixel_gridiron.rules.league.standings import Career
from games.pixel_gridiron.rules.plays import coach
from games.pixel_gridiron.rules.state import BREAKS, Game, Outcome, Phase, Side
from games.pixel_gridiron.rules.tuning import WIDTH
from games.pixel_gridiron.view.layout import lay_out
from games.pixel_gridiron.view.scene import Scene, good_news_for, home_cheers
from games.pixel_gridiron.view.stands import Stands, ball_x

_SOUNDS: dict[type[Event], str] = {
    e.Snapped: "hut",
    e.Blocked: "block",
    e.Juked: "juke",
    e.Dived: "dive",
    e.NotReady: "not ready",
    e.Thrown: "throw",
    e.Caught: "catch",
    e.Tackled: "tackle",
    e.Kicked: "kick",
    e.SeasonToggled: "panel",
    e.DefenseCalled: "call",
    e.Switched: "switch",
    e.BrokeTackle: "block",
    e.Fumbled: "alert",
    e.ReturnBegan: "catch",
    e.TimeoutCalled: "whistle",
    e.Drafted: "good",
}
_OFF_THE_FIELD = e.SeasonToggled, e.DefenseCalled, e.TimeoutCalled, e.Drafted
_BIG_SCREEN_FRAME = Box(radius=0, border=MUTED, border_width=3)


def preload_steps(game: Game, size: StageSize) -> Iterator[object]:
    yield None  # Importing this module was the first step.
    for team in BOARS, VISITORS[game.opponent.name]:
        yield [figure(rows, team, skin) for rows in POSES.values() for skin in range(len(SKINS))]


class GridironScreen(Screen[Game]):
    def __init__(self, context: Context[Career], game: Game) -> None:
        self._context = context
        self._layout = layout = lay_out(context.stage.area, watching=context.watching)
        self.scene = Scene(context.stage, layout, context.settings, game)
        self._input = Input(context.hud, layout, self.scene)
        self._scoreboard = Scoreboard(context.hud, layout)
        self._panel = ControlPanel(context.hud, layout)
        self._messages = Messages(context.hud, layout)
        self._season = SeasonPanel(context.hud, layout, context.memory)
        self._stands = Stands(context.speaker)
        self._blend = 0.0
        self.pause_button = layout.pause
        self.toast_top = layout.toast_top

    def poll(self, state: Game) -> Sequence[Action]:
        if state.season_open:
            self._season.poll()
        return self._input.poll(state)

    def react(self, state: Game, events: Sequence[Event]) -> None:
        speaker, rumble = self._context.speaker, self._context.controls.hardware.rumble
        for event in events:
            self.scene.react(event)
            self._stands.react(state, event)
            match event:
                case e.Called(side=Side.HOME):
                    speaker.play(
                        "alert" if state.play.scheme in coach.COUNTERS.values() else "call"
                    )
                case e.Snapped() if state.play.guessed_right:
                    speaker.play("good call")
                case e.TimeoutCalled(side):
                    self._messages.notify(Message(f"TIMEOUT {name_of(state, side).upper()}"))
                case e.Announced() | e.DriveSimulated() if state.result:
                    speaker.play(_sound_of(state, state.result.outcome))
                case e.GameEnded():
                    speaker.play("horn")
                case e.Tackled():
                    rumble(0.5, 0.1)
            if sound := _SOUNDS.get(type(event)):
                pan = 0 if isinstance(event, _OFF_THE_FIELD) else pan_at(ball_x(state), WIDTH)
                speaker.play(sound, pan=pan)

    def draw(self, state: Game, blend: float, dt: float) -> None:
        keys = [_tag(self._context.controls.prompt(name)) for name in THROWS]
        self.scene.draw(state, blend, dt, keys)
        self._blend = blend
        self._stands.follow(state, dt)

    def draw_hud(self, state: Game) -> None:
        hud, layout = self._context.hud, self._layout
        if layout.close_up:
            hud.box(layout.close_up.inset(-2), _BIG_SCREEN_FRAME)
        self._scoreboard.draw(state)
        if hud.controls.hardware.on_screen_controls or not self._context.watching:
            self._panel.draw(state, self._input.latched)
        # Over a panel, toasts move up to where they hide only the scoreboard.
        has_panel = state.season_open or state.phase in (Phase.DRAFT, Phase.FINAL)
        self.toast_top = 2 if has_panel else layout.toast_top
        if state.season_open or ends_classic_season(state):
            self._season.draw(state)
        elif state.is_over:
            draw_final(hud, layout, state)
        elif state.phase is Phase.DRAFT and state.league:
            draw_draft(hud, layout, state.league)
        else:
            self._messages.draw(state, self._blend, replaying=self.scene.replaying)

    def locate(self, state: Game, x: float, y: float) -> Point:
        """From the logical 960x540 screen, in the view that shows the whole field."""
        return self.scene.whole.to_points(x, y)


def _tag(key: str) -> str:
    """In two letters at most: Left Shift is LS."""
    words = key.upper().split()
    return ("".join(word[0] for word in words) if words[1:] else key.upper())[:2]


def _sound_of(game: Game, outcome: Outcome) -> str:
    if outcome in BREAKS:
        return "horn"
    if home_cheers(game):
        return {Outcome.TOUCHDOWN: "touchdown", Outcome.FIRST_DOWN: "first down"}.get(
            outcome, "good"
        )
    if good_news_for(game) is Side.AWAY and outcome is not Outcome.FIRST_DOWN:
        return "bad"
    return "miss" if outcome is Outcome.INCOMPLETE else "whistle"
