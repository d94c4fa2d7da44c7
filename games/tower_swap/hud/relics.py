"""The two panels that open over the board: an offer of relics, and notes on the run so far."""

from functools import partial

from games.kit.rects import Rect
from games.kit.screen import Context
from games.tower_swap.art import theme
from games.tower_swap.hud.messages import describe_flight
from games.tower_swap.hud.pictures import Subject, draw_picture
from games.tower_swap.rules.actions import TakeRelic
from games.tower_swap.rules.progress import Progress, Start
from games.tower_swap.rules.relics import RELICS
from games.tower_swap.rules.state import Phase, State
from games.tower_swap.rules.tiles import TERRAIN_TEXTS
from games.tower_swap.view.hand import Hand

SLOT = 46
"""The side of a button in the notes."""


class RelicPanels:
    """Neither stops the game: FIGHT works beside them, and an offer keeps."""

    def __init__(self, context: Context[Progress], room: Rect, board: Rect, hand: Hand) -> None:
        self._context, self._room, self._board, self._hand = context, room, board, hand
        self._shown: object = None

    def update(self, state: State, *, may_open: bool) -> None:
        """An offer opens by itself once each day."""
        hand, offer = self._hand, (state.day, state.offer) if state.offer else None
        if hand.offer != offer and (not offer or (may_open and state.phase is Phase.READY)):
            hand.let_go()
            hand.offer, hand.reading = offer, bool(offer)
        if state.is_night and state.offer:
            hand.reading = False

    def navigate(self) -> None:
        """The bars have keys of their own, so the focus stays in the panel."""
        buttons = self._context.hud.buttons
        before = buttons.focus
        buttons.navigate()
        if buttons.focused and not self._room.contains(buttons.focused.area.center):
            buttons.focus = before

    def draw(self, state: State) -> None:
        if not self._hand.reading:
            self._shown = None
            return
        first = self._draw_offer(state) if state.offer else self._draw_notes(state)
        if self._shown != (shown := (state.offer, first)):
            self._shown, self._context.hud.buttons.focus = shown, first

    def _open(self, title: str, height: float, closing: str) -> Rect:
        """Draws the frame, and returns the room in it."""
        hud, room = self._context.hud, self._room
        height = min(height + 104, room.height - 8)
        y = min(
            max(self._board.bottom - height / 2, room.y + height / 2 + 4),
            room.bottom - height / 2 - 4,
        )
        panel = Rect.around(room.center[0], y, min(room.width - 8, 480), height)
        hud.panel(panel)
        head, rest = panel.inset(10, 8).split_y(28 if height > 280 else 18, 4)
        hud.label(title, head, theme.PIXEL.colored(theme.GOLD))
        rest, foot = rest.split_y(-44, 10 if height > 280 else 5)
        close = Rect.around(*foot.center, 220, 44)
        hud.button(closing, close, partial(setattr, self._hand, "reading", False), font=theme.TEXT)
        return rest

    def _draw_offer(self, state: State) -> str:
        hud, send = self._context.hud, self._context.send
        rest = self._open(
            "Choose a relic",
            (100 if self._room.width < 340 else 86) * len(state.offer),
            "Decide later",
        )
        for relic, row in zip(
            state.offer, rest.rows(len(state.offer), 8 if rest.height > 170 else 3), strict=True
        ):
            name, text, _ = RELICS[relic]
            face = hud.button(name, row, partial(send, TakeRelic(relic)), text="")
            picture, words = face.area.inset(6, 5).split_x(44, 6)
            draw_picture(hud, relic, picture.center, min(44, picture.height))
            upper, lower = words.split_y(min(24, words.height / 2))
            hud.label(name, upper, theme.PIXEL.colored(theme.GOLD), align="left")
            hud.label(text, lower, theme.TEXT, align="left", wrap=lower.height > 30)
        return RELICS[state.offer[0]].name

    def _draw_notes(self, state: State) -> str:
        hud = self._context.hud
        breeds = {flight.breed: describe_flight(state, flight) for flight in state.flights}
        notes: dict[Subject, tuple[str, str]] = {relic: RELICS[relic][:2] for relic in state.relics}
        if not state.relics:
            every = f"Every {state.ruleset.relic_days} days, choose one for the rest of the run"
            notes[Start.HEIRLOOM] = "No relics yet", every
        notes |= {terrain: TERRAIN_TEXTS[terrain] for terrain in state.ruleset.terrain.values()}
        notes |= breeds.items()
        across = int((min(self._room.width - 8, 480) - 16) // (SLOT + 4))
        fitting = across * max(1, int((self._room.height - 150) // (SLOT + 4)))
        entries = list(notes.items())[-fitting:]
        grid_height = -(-len(entries) // across) * (SLOT + 4)
        rest = self._open("Relics and dragons", grid_height + 80, "Close")
        grid, caption = rest.split_y(grid_height, 2)
        left = grid.center[0] - (min(across, len(entries)) * (SLOT + 4) - 4) / 2
        for number, (subject, (name, text)) in enumerate(entries):
            row, column = divmod(number, across)
            slot = Rect(left + column * (SLOT + 4), grid.y + row * (SLOT + 4), SLOT, SLOT)
            chosen = hud.buttons.focus == name
            look = theme.ARMED if chosen else theme.BUTTON
            face = hud.button(name, slot, lambda: None, text="", look=look)
            draw_picture(hud, subject, face.area.center, 40)
            if chosen:
                upper, lower = caption.split_y(22)
                hud.label(name, upper, theme.PIXEL)
                hud.label(text, lower, theme.TEXT, wrap=True)
        return entries[0][1][0] if entries else "Close"
