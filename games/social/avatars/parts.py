"""What avatars and clan banners are made of, and what each part takes to get."""

from typing import NamedTuple, TypeVar

from msgspec import Struct, structs


class Part(NamedTuple):
    name: str
    price: int = 0
    earned: bool = False
    """Whether it is the reward of some game's goal."""


def _free(names: str) -> tuple[Part, ...]:
    return tuple(Part(name) for name in names.split())


def _earned(names: str) -> tuple[Part, ...]:
    return tuple(Part(name, earned=True) for name in names.split())


_DYES = _free("Crimson Amber Forest Teal Royal Violet Rose Slate Snow")

PARTS: dict[str, tuple[Part, ...]] = {
    "hair": _free("Short Long Spiky Curly Braids Bun Bald"),
    "face": (
        *_free("Smile Grin Stern Wink Beard"),
        Part("Glasses", 60),
        Part("Eyepatch", 120),
        *_earned("Shades Warpaint Moustache Eyeblack"),
    ),
    "hat": (
        *_free("None Band Hood"),
        Part("Ranger", 100),
        Part("Helmet", 200),
        Part("Wizard", 350),
        *_earned("Horns Crown Halo Plume Straw Facemask"),
    ),
    "outfit": (
        *_free("Tunic Scarf"),
        Part("Robe", 150),
        Part("Armour", 300),
        *_earned("Scales Ermine Cosmic Tabard Overalls Jersey"),
    ),
    "skin": _free("Sand Peach Honey Bronze Umber Ebony Moss"),
    "hair_colour": _free("Brown Black Blond Ginger Silver Blue Pink"),
    "cloth": _DYES,
    "pattern": (
        *_free("Plain Halves Bend Chevron Cross Quarters"),
        *_earned("Waves Rays Lanes Checks Yards"),
    ),
    "emblem": (
        *_free("Tower Dragon Sword Star Flame Crown"),
        *_earned("Ballista Comet Shield Cabin Football"),
    ),
    "field": _DYES,
    "trim": _DYES,
}
"""By the field of Avatar or Banner that it fills."""


class Avatar(Struct, frozen=True):
    hair: str = "Short"
    face: str = "Smile"
    hat: str = "None"
    outfit: str = "Tunic"
    skin: str = "Honey"
    hair_colour: str = "Brown"
    cloth: str = "Royal"


class Banner(Struct, frozen=True):
    emblem: str = "Tower"
    pattern: str = "Chevron"
    field: str = "Crimson"
    trim: str = "Amber"


Look = TypeVar("Look", Avatar, Banner)


def slots(look: Avatar | Banner) -> tuple[str, ...]:
    return look.__struct_fields__


def worn(look: Avatar | Banner, slot: str) -> Part:
    """A part that this version does not know reads as the slot's first."""
    name = getattr(look, slot)
    return next((part for part in PARTS[slot] if part.name == name), PARTS[slot][0])


def wearing(look: Look, slot: str, part: Part) -> Look:
    return structs.replace(look, **{slot: part.name})


def sample_look(reward: str) -> Avatar | Banner:
    """A plain avatar or banner that shows a goal's reward, such as "hat Horns"."""
    slot, name = reward.split()
    look: Avatar | Banner = Avatar() if slot in slots(Avatar()) else Banner()
    return structs.replace(look, **{slot: name})


def starter_avatar(number: int) -> Avatar:
    """Neighbouring numbers look unlike, in parts that cost nothing."""

    def pick(slot: str, stride: int) -> str:
        free = [part.name for part in PARTS[slot] if not (part.price or part.earned)]
        return free[number * stride % len(free)]

    return Avatar(
        hair=pick("hair", 4),
        face=pick("face", 1),
        skin=pick("skin", 3),
        hair_colour=pick("hair_colour", 3),
        cloth=pick("cloth", 2),
    )
