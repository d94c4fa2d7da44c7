"""Stars: what has earned them, and what they are spent on."""

from games.stick_tap.rules import economy
from games.stick_tap.rules.perks import PERKS, is_reachable
from games.stick_tap.rules.state import Run
from games.stick_tap.rules.tuning import (
    CROWN_STARS,
    LANDMARKS,
    SPARE_CROWNS_A_STAR,
    TOP_LEVEL,
    TRILLION_CROWN,
)


def _of_world(index: int, landmarks: int) -> int:
    """A star for each landmark after the first world, and more for a Crown."""
    crown = CROWN_STARS if landmarks == LANDMARKS else 0
    return crown + (min(landmarks, LANDMARKS - 1) if index else 0)


def _newest_landmarks(run: Run) -> int:
    if run.world != run.ascensions:
        return run.journey.landmarks
    return max(run.journey.landmarks, LANDMARKS if run.crowned else economy.landmarks(run.levels))


def note_milestones(run: Run) -> None:
    """Keep what this world has reached, so that no restart or new climb takes a star back."""
    journey = run.journey
    journey.landmarks = _newest_landmarks(run)
    spare = min(run.levels[TRILLION_CROWN], TOP_LEVEL) - 1
    if spare > journey.spare_crowns.get(run.world, 0):
        journey.spare_crowns[run.world] = spare


def earned(run: Run) -> int:
    newest = run.ascensions
    earlier = newest and _of_world(0, LANDMARKS) + (newest - 1) * _of_world(1, LANDMARKS)
    spare = sum(run.journey.spare_crowns.values()) // SPARE_CROWNS_A_STAR
    return earlier + _of_world(newest, _newest_landmarks(run)) + spare


def unspent(run: Run) -> int:
    return max(earned(run) - sum(PERKS[key].cost for key in run.journey.perks), 0)


def learnable(run: Run) -> list[str]:
    """The perks that the unspent stars could buy now."""
    learned, stars = run.journey.perks, unspent(run)
    return [
        key
        for key, perk in PERKS.items()
        if perk.cost <= stars and key not in learned and is_reachable(key, learned)
    ]
