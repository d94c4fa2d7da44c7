"""Tells when the app has been left alone, so that it can spare the battery."""

_DOZE_AFTER = 0.6
"""Seconds with nothing to show, after which frames are skipped until there is input."""
_HANDS_OFF_AFTER, _AWAY_AFTER = 0.25, 20


class IdleTimer:
    def __init__(self) -> None:
        self._since_change = self._since_input = 0.0

    @property
    def may_doze(self) -> bool:
        return self._since_change > _DOZE_AFTER

    @property
    def hands_off(self) -> bool:
        """Whether there has been no input for a moment, so that a HUD at rest will stay so."""
        return self._since_input > _HANDS_OFF_AFTER

    @property
    def away(self) -> bool:
        """Whether there has been none for so long that nobody is watching a preview."""
        return self._since_input >= _AWAY_AFTER

    def advance(self, dt: float) -> None:
        self._since_change += dt
        self._since_input += dt

    def note_change(self) -> None:
        """The picture has a reason to change."""
        self._since_change = 0

    def note_input(self) -> None:
        self._since_change = self._since_input = 0
