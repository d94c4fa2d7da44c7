"""Each part of an avatar or banner: the row that it starts on, and its rows of pixels.

Skin is s, S (shade) and z (light); hair h, H, i; cloth c, C, d. Other letters are fixed colours.
"""

Layer = tuple[int, str]

HEAD: Layer = (
    4,
    """..ssssss.. .ssssssss. .ssssssss. .ssssssss. SssssssssS .ssssssss. .ssssssss.
    ..SssssS.. ....SS....""",
)
FACES: dict[str, Layer] = {
    "Smile": (7, ".wk..kw. .wk..kw. .S....S. ..SSSS.."),
    "Grin": (7, ".wk..kw. .wk..kw. .S....S. ..wwww.."),
    "Stern": (7, "HHH..HHH .wk..kw. ........ ..SSSS.."),
    "Wink": (7, ".wk..... .wk..kk. ......S. ...SSS.."),
    "Beard": (7, ".wk..kw. .wk..kw. h.hhhh.h hhhSShhh hhhhhhhh .HhhhhH. ...HH..."),
    "Glasses": (7, "kkkkkkkk mwkssmwk .kk..kk. ...SS..."),
    "Eyepatch": (6, "...kk... .wk..kkk .wk..kk. ........ ...SSS.."),
    "Shades": (7, "kkkkkkkk kMk..kMk .kk..kk. ...www.."),
    "Warpaint": (7, "cwkccwkc cwkccwkc .c....c. ..SSSS.."),
    "Moustache": (7, ".wk..kw. .wk..kw. h.hhhh.h .hH..Hh."),
    "Eyeblack": (7, ".wk..kw. .wk..kw. .kk..kk. ...SS..."),
}
HAIR: dict[str, Layer] = {
    "Short": (2, "..hhhhhh.. .hiiihhhh. hhhhhhhhhh hhHH.HHhhh hH......Hh H........H"),
    "Long": (
        2,
        """...hhhhhh... ..hiiihhhh.. .hhhhhhhhhh. .hhhH..Hhhh. hhH......Hhh hh........hh
        hh........hh hH........Hh hH........Hh hHH......HHh hH........Hh .H........H.""",
    ),
    "Spiky": (
        1,
        """..h..h..h... ..hh.hh.hh.h hhihhihhhhh. .hhhhhhhhhh. hhhH.hH.Hhhh .H........H.""",
    ),
    "Curly": (
        1,
        """...hh..hh... .hhihhhihhh. .hihhHhhhHh. hhhhhhhHhhhh hihH.HH.Hhhh hhH......Hhh
        .hH......Hh.""",
    ),
    "Braids": (
        2,
        """...hhhhhh... ..hiihHhhh.. .hhhhHHhhhh. .hhhH..Hhhh. .hH......Hh. .h........h.
        hH........Hh Hh........hH hH........Hh Hh........hH .r........r. hh........hh""",
    ),
    "Bun": (0, "....hh.... ...hihh... ...rrrr... .hhhhhhhh. hhiihhhhhh hhH....Hhh H........H"),
    "Bald": (4, ".zz... z....."),
}
HATS: dict[str, Layer] = {
    "None": (0, ""),
    "Band": (5, ".cddcccccccC ...........C"),
    "Hood": (
        1,
        """.....cc..... ...cddccc... ..cdcccccC.. .cdccccccCC. .ccCCCCCCcC. ccC......CcC
        cC........CC cC........CC cC........CC ccC......CcC .ccC....CcC. ..cccCCccC..""",
    ),
    "Ranger": (
        0,
        """...........r.. ......ff..rr.. ....fffffrr... ...fffffrfF... ..BBBBBBBBBB..
        ffffffffffFFFF""",
    ),
    "Helmet": (
        0,
        """....cc.... ....dccC.. ..mmmmmM.. .mwwmmmmM. mmwmmmmmMM MMMMmmMMMM mM..mM..MM
        m...mM...M m........M mM......MM""",
    ),
    "Wizard": (
        0,
        """.......ccC.... ......dcC..... .....dcgcC.... ....dccccCC... ...gggggggGG..
        ddcccccccccCCC""",
    ),
    "Horns": (
        0,
        """b............b b............b bb...mmmm...bb .bb.mwmmmM.bb. ..bmmwmmmMMb..
        ..GgGgGGgGgG..""",
    ),
    "Crown": (1, "g..g..g..g gg.gggg.gg grggrrggrg GGGGGGGGGG"),
    "Halo": (0, ".gbbgggG. g.......G .ggggGGG."),
    "Plume": (
        0,
        """....rrrr.... ...rrwrrrr.. ...ggggG.rr. ..gbggggG.r. .gbggggggG.. .GGGGGGGGGG.
        .g........G. .g........G. .gg......GG.""",
    ),
    "Straw": (1, ".....gggg..... ....gbgggG.... ....rrrrrr.... .ggbgggbgggGG. gGg.gGg.gGg.GG"),
    "Facemask": (
        1,
        """...ccwwcc... ..cdcwwccC.. .cdccwwcccC. .ccccwwcccC. ccCCCCCCCCcC cc........CC
        cc........CC cw........wC .mmmmmmmmmm. ..m..mm..m.. ...mmmmmm...""",
    ),
}
HIDES_ROWS = {
    "Hood": 6,
    "Ranger": 5,
    "Helmet": 6,
    "Wizard": 5,
    "Horns": 5,
    "Crown": 3,
    "Plume": 6,
    "Straw": 5,
    "Facemask": 6,
}
"""How much of the hair a hat leaves no room for."""
OUTFITS: dict[str, Layer] = {
    "Tunic": (12, "...cc..cc... .dcccSScccC. dcccccccccCC dcCcccgccCCC"),
    "Scarf": (12, "..cddddccC.. .BBccccccBB. BBBBBBBcCBBB BBBBBBBcCBBB"),
    "Robe": (11, ".d........C. .ddg....gcC. .dccg..gccC. dccccggcccCC dcCccggccCCC"),
    "Armour": (12, "..wm.M..M.mM.. .wmmMmmmmMmmM. .MMMmmccmMMMM. ..ccmmccmMCC.."),
    "Scales": (12, ".b..rr..rr..b. .brrgrrrrgrrb. rrgrrrgrrrrgrr grrrgrrrgrrrgr"),
    "Ermine": (12, "..wwww..wwww.. .wkwwwggwwwkw. rwwwkwccwkwwwr rrrwwwccwwwrrr"),
    "Cosmic": (12, "...vv..vv... .vwvvSSvvgv. vvvvgvvvwvvv vgvvvvwvvvvw"),
    "Tabard": (12, "..mMcc..ccMm.. .mMmccggccmMm. .MmMcggggcMmM. .mMmccggccmMm."),
    "Overalls": (12, "...bc..cb... .rbrcSScrbr. rbrbgccgbrbr brbccccccbrb"),
    "Jersey": (11, ".ddc......cCC. dcccww..wwcccC wwcccwwcwcccww ccccccwcwccCCC ..ccccwcwcCC.."),
}
EMBLEMS: dict[str, Layer] = {
    "Tower": (3, "w.ww.w wwwwww .wwwm. .wkwm. .wwwm. .wwwm. wwkkwm wwkkmm"),
    "Dragon": (
        2,
        """g..g...... .gg.g..... ..wwwww..w .wwwkrwwww gwwwwwwwww .wwwwkbkb. gwwwwrr...
        .wwwmwwww. gwwm...... .wwm......""",
    ),
    "Sword": (2, "..wm.. ..wm.. ..wm.. ..wm.. ..wm.. ..wm.. ggggGG ..BB.. ..BB.. ..gG.."),
    "Star": (3, "...ww... ...ww... wwwwwwww .wwwwww. ..wwww.. .wwwwww. .ww..ww. .w....w."),
    "Flame": (
        2,
        "...w.... ...ww... ..www..w .wwwww.w .wwgwwww wwggwwww wwgggwww wwggggww .wggggw.",
    ),
    "Crown": (4, "w..ww..w ww.ww.ww wwwwwwww wrwrrwrw wwwwwwww mmmmmmmm"),
    "Ballista": (
        2,
        """....ww.... ...wwww... ....ww.... .wwwwwwww. ww..ww..ww wm..ww..mw ..mmwwmm..
        ....ww.... ...gwwg...""",
    ),
    "Comet": (
        2,
        """.......g.g .....g.gg. ....ggggg. ..wwggg... .wwwwgggg. wwwwwwg... wwwwwm....
        .wwwm..... ..mm......""",
    ),
    "Shield": (3, "wwwwwwwm wwwrrwwm wrrrrrrm wrrrrrrm wwwrrwwm .wwrrwm. ..wwwm.. ...wm..."),
    "Cabin": (
        3,
        """....ww.m.. ...wwwwm.. ..wwwwww.. .wwwwwwww. wwwwwwwwww .BBBBBBBB. .BggBkkBB.
        .BBBBkkBB.""",
    ),
    "Football": (
        3,
        """...BBBB... .BBBBBBBB. BwBBBBBBwB BwBwwwwBwB BwBBwwBBwB .BBBBBBBB. ...BBBB...""",
    ),
}
ICONS = {
    "coin": ".gggg. gbgggG gbgGgG gggGgG gggggG .GGGG.",
    "lock": ".mmmm. .m..M. gggggG ggkkgG gggggG GGGGGG",
    "chest": """.gBBBBBBBBg. BgBBBBBBBBgB BgBBBBBBBBgB GgGGGggGGGgG kGkkkggkkkGk BgBBBkgBBBgB
        BgBBBGGBBBgB BgBBBBBBBBgB GGGGGGGGGGGG""",
    "open chest": """.gBBBBBBBBg. BgkkkkkkkkgB BgkkkkkkkkgB .GkkkkkkkkG. GgGGGGGGGGgG BgBBBggBBBgB
        BgBBBGGBBBgB BgBBBBBBBBgB GGGGGGGGGGGG""",
}
