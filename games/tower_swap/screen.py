"""Tower Swap's screen, which joins the scene, the HUD, the controls and the effects."""

from collections.abc import Iterator, Sequence

from games.core.sim.rules import Action, Event
from games.kit.rects import Point, Rect
from games.kit.scene3d.meshes import read_models
from games.kit.screen import Context, Screen
from games.kit.stage import StageSize
from games.kit.text.typesetter import Typesetter
from games.tower_swap.controls import Player
from games.tower_swap.hud import game_over
from games.tower_swap.hud.bars import Bars
from games.tower_swap.hud.effects import Effects
from games.tower_swap.hud.lanes import Lanes
from games.tower_swap.hud.layout import lay_out
from games.tower_swap.hud.messages import Messages
from games.tower_swap.hud.relics import RelicPanels
from games.tower_swap.rules.progress import Progress
from games.tower_swap.rules.state import Phase, State
from games.tower_swap.rules.tiles import SIZE
from games.tower_swap.rules.tuning import BOSS_EVERY
from games.tower_swap.view.batches import piece_meshes
from games.tower_swap.view.dragons import sheet
from games.tower_swap.view.framing import Framing
from games.tower_swap.view.hand import Hand
from games.tower_swap.view.scene import View

TUNES = {Phase.FIGHT: "defence", Phase.OVER: "ruins"}
LAST_MOVES = 2


class TowerSwapScreen(Screen[State]):
    def __init__(self, context: Context[Progress], state: State) -> None:
        self._context = context
        layout = lay_out(context.stage.area, context.stage.scale)
        self.pause_button = layout.pause
        self.toast_top = layout.hint.bottom + 12 if layout.bars else 42
        self._framing = framing = Framing(
            context.stage, layout.scene, high_quality=context.high_quality
        )
        self.view = View(framing, state, context.avatar, high_quality=context.high_quality)
        self.hand: Hand = context.memory.setdefault("hand", Hand())
        self._effects = Effects(context, self.view)
        self._floating = Typesetter(context.stage.cards(), context.hud.type.icons)
        """Beneath the HUD, whose words the numbers would otherwise cover."""
        self._bars = Bars(context.hud, layout, context.progress)
        self._player = Player(
            context.controls, self.hand, framing.pick, context.speaker.play, self.view.board.shake
        )
        (left, top), (right, bottom) = (framing.locate(edge, edge) for edge in (-0.5, SIZE - 0.5))
        self._board = Rect(left, top, right - left, bottom - top)
        self._lanes = Lanes(context.hud, layout.scene, self._board)
        self._messages = Messages(
            context.hud, layout, self._board, self._lanes.strip, context.progress
        )
        self._relics = RelicPanels(context, layout.room, self._board, self.hand)
        self._game_over = game_over.GameOver(context, state)

    def poll(self, state: State) -> Sequence[Action]:
        if not state.is_over:
            if self.hand.reading:
                self._relics.navigate()
                if not self.hand.reading:  # The press that closed the panel is spent.
                    return ()
            return self._player.poll(state)
        self.hand.let_go()
        self.hand.reading = False
        if state.progress() > game_over.SHOWN_FROM:
            self._context.hud.buttons.navigate()
            if self._context.controls.pressed("undo"):
                self._game_over.close_armoury()
        return ()

    def react(self, state: State, events: Sequence[Event]) -> None:
        self._effects.react(state, events)

    def draw(self, state: State, blend: float, dt: float) -> None:
        self._context.speaker.music(
            TUNES.get(state.phase, "swap"),
            hurry=state.moves <= LAST_MOVES,
            boss=state.day % BOSS_EVERY == 0,
            danger=state.hearts <= state.full_hearts / 2,
        )
        right, up = self._effects.shake.offset(dt)
        self._framing.shake(round(right), round(up))
        self.view.draw(state, self.hand, blend, dt, flashes=self._context.settings.flashes)

    def draw_hud(self, state: State) -> None:
        effects, hud, outlooks = self._effects, self._context.hud, self.view.outlooks
        camera_rests = not self.view.director.move
        at_risk = sum(outlook.hearts for outlook in outlooks.shown)
        self._bars.draw(state, self.hand, at_risk, self.view.clock)
        self._floating.cards.clear()
        effects.numbers.draw(self._floating, hud.dt)
        effects.words.draw(self._floating, hud.dt)
        if state.is_over:
            if state.progress() > game_over.SHOWN_FROM:
                self._game_over.draw(state)
            return
        if camera_rests:
            self._lanes.draw(outlooks)
        pointer = None if self.hand.by_keys or self.hand.carried_to else hud.controls.pointer
        self._messages.draw(state, self.hand, self._lanes.under(outlooks.now, pointer))
        self._messages.draw_boss_bar(state)
        if state.phase is Phase.COUNTDOWN:
            self._messages.draw_countdown(state)
        over = self._board if camera_rests else self._board._replace(y=0)
        effects.herald.draw(hud, over, self.toast_top)
        x, y = self._board.center[0], self._board.y - 44
        effects.notice.draw(hud, x, y, self._board.width)
        self._relics.update(state, may_open=camera_rests)
        self._relics.draw(state)

    def locate(self, state: State, x: float, y: float) -> Point:
        """From a column and a row, which may be fractions or lie off the board."""
        return self._framing.locate(x, y)


def preload_steps(state: State, size: StageSize) -> Iterator[object]:
    yield from read_models("tower_swap")
    yield sheet()
    yield piece_meshes()
