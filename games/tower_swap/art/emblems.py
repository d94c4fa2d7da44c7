"""Small pictures of relics, starts and terrain, in the letters of `icons.IconCanvas`."""

from games.tower_swap.rules.progress import Start
from games.tower_swap.rules.relics import Relic
from games.tower_swap.rules.tiles import Terrain

EMBLEMS: dict[Relic | Start | Terrain, str] = {
    Relic.SQUARE: """
        YYYY.YYYY
        YcYy.YcYy
        YYYy.YYYy
        Yyyy.Yyyy
        .........
        YYYY.YYYY
        YcYy.YcYy
        YYYy.YYYy
        Yyyy.Yyyy
    """,
    Relic.ELBOW: """
        WWSSs....
        .WSs.....
        .WSs.....
        .WSs.....
        .WSs.....
        .WSSSSSS.
        .SSSSSSSW
        ..ssssss.
    """,
    Relic.MASTERWORK: """
        ....Y....
        ...YcY...
        YYYYcYYYY
        .YccWcYy.
        ..YYcYy..
        ..YYYYy..
        .YYy.Yyy.
        .Yy...yy.
    """,
    Relic.SIEVE: """
        ...CC....
        ..CWCb...
        BBBBBBBBB
        BSnSnSnSB
        .BnSnSnB.
        ..BBBBB..
        .........
        ..S.B.Y..
    """,
    Relic.SALVAGE: """
        ...SSS...
        .S.SSs.s.
        ..WSSSs..
        SSSnnnsss
        SSSnnnsss
        SSSnnnssd
        ..Ssssd..
        .s.ssd.d.
        ...sdd...
    """,
    Relic.ECHO: """
        ....y....
        ...YYy...
        W.YcYYy.W
        W.YcYYy.W
        ..YcYYy..
        .YcYYYYy.
        YYYYYYyyy
        ....B....
    """,
    Relic.NET: """
        BBBBBBBBB
        c.c.c.c.c
        .c.c.c.c.
        c.cCCCc.C
        .cCkCCCCC
        ..cCCCc.C
        ...c.c...
        ....c....
    """,
    Relic.KEG: """
        ......Yc.
        .....c...
        ..BBBBB..
        .sSSSsss.
        .BBBBBBB.
        .BBRRRBB.
        .BBRRRBB.
        .sSSSsss.
        ..BBBBB..
    """,
    Relic.HOURGLASS: """
        BBBBBBB
        .CYYYC.
        .CYYYC.
        ..CYC..
        ...Y...
        ..CYC..
        .C.Y.C.
        .YYYYY.
        BBBBBBB
    """,
    Relic.HAMMER: """
        .WWWWWWS.
        .SSSSSSs.
        .sssssss.
        ....B....
        ....B....
        ....B....
        ...BBB...
        ...BBB...
    """,
    Relic.MIMIC: """
        .BBBBBBB.
        BBYkBYkBB
        yyyyyyyyy
        WrWrWrWrW
        rrrrrrrrr
        rWrRRRrWr
        yyyRRRyyy
        BBBBRBBBB
    """,
    Relic.SWIVEL: """
        ....W....
        ...WWW...
        ....B....
        .W..B..W.
        WWBBcBBWW
        .W..B..W.
        ....B....
        ...WWW...
        ....W....
    """,
    Relic.SPYGLASS: """
        .....YC..
        ....YYWC.
        ...BYYYCC
        ..BBBYYy.
        ..BBBBy..
        .YyBBB...
        YYyy.....
        Yyy......
    """,
    Relic.WATCHFIRE: """
        ....R....
        ..R.OR...
        ..ROYOR..
        .ROYcYOR.
        .ROYcYOR.
        sSSSSSsss
        .sSSSsss.
        ...Sss...
        ..SSsss..
    """,
    Relic.FORK: """
        WWW...WWW
        WW.....WW
        W.B...B.W
        ...B.B...
        ....B....
        ....B....
        ...RBR...
        ...R.R...
    """,
    Relic.TURNTABLE: """
        ....O....
        ...OOO...
        .........
        .O.sdd.O.
        OO.Sdn.OO
        .O.dnn.O.
        .........
        ...OOO...
        ....O....
    """,
    Relic.ICICLES: """
        WWWWWWWWW
        WCbWCbWCb
        WCbWCbWCb
        WC.WCb.Cb
        .C.WCb.C.
        .C..Cb.C.
        ....C....
        ....C....
    """,
    Relic.HOARFROST: """
        ....W....
        .C.CWC.C.
        ..C.W.C..
        .C.CWC.C.
        WWWWWWWWW
        .C.CWC.C.
        ..C.W.C..
        .C.CWC.C.
        ....W....
    """,
    Relic.CHISEL: """
        ......BB.
        .....BBBB
        ....SBBB.
        ...WSsB..
        C.WSs....
        .WSs..C..
        CWs.Cb...
        CCCCCCb..
        bCCbbbb..
    """,
    Relic.BRIMSTONE: """
        R...R...R
        .R.ROR.R.
        ..ROYOR..
        .ROYcYOR.
        ROYcWcYOR
        .ROYcYOR.
        ..ROYOR..
        .R.ROR.R.
        R...R...R
    """,
    Relic.BANNER: """
        Y........
        BRRRRRRRR
        BRRYYRRr.
        BRRYYRr..
        BRRRRRrr.
        Brrrrrrrr
        B........
        B........
        B........
    """,
    Relic.HERMIT: """
        ..sss..
        ..s.s..
        .ddddd.
        dYcccYd
        dYcWcYd
        dYcccYd
        dYYYYYd
        .ddddd.
    """,
    Relic.OIL: """
        ..W...W..
        ...W.W...
        sOYOOYOOs
        sssssssss
        .dsddddn.
        .dsddddn.
        ..ddddn..
        .R.ORO.R.
    """,
    Relic.TROWEL: """
        .RR.RR...
        RpRRRRr..
        RRRRRRr.B
        .RRRRr.BB
        ..RRr.sB.
        ...r.Ss..
        ...WSSs..
        ..WSSss..
        .WSss....
    """,
    Start.GARRISON: """
        SS.SS.Ss
        SSSSSSss
        .WSSSss.
        .WSbbss.
        .WSSSss.
        .WSnnss.
        .WSnnss.
        SSSnnsss
    """,
    Start.TREASURY: """
        ..B.B.B..
        ...BBB...
        ...YYY...
        ..BBBBB..
        .BBcYYBB.
        BBBYYyBBB
        BBBYyyBBB
        .BBBBBBB.
    """,
    Start.HEIRLOOM: """
        .Y.....Y.
        .Y.....Y.
        ..Y...Y..
        ...YYY...
        ..YPPPy..
        .YPWPPPy.
        .YPPPPPy.
        ..yPPPy..
        ...yyy...
    """,
    Terrain.HILL: """
        ....Y....
        ...YYY...
        ..Y.Y.Y..
        ....Y....
        ...GGg...
        ..GGGGg..
        .GGGGGgg.
        GGGGGgggg
    """,
    Terrain.DRIFT: """
        ...W...
        .C.W.C.
        ..CWC..
        WWWWWWW
        ..CWC..
        .C.W.C.
        ...W...
    """,
    Terrain.VENT: """
        ...R...
        ..RO.R.
        .ROOROR
        .ROYOOR
        ROYcYOR
        ROYcYOR
        .ROOOR.
    """,
    Start.SMITHY: """
        ..Y...O..
        ....Y....
        WWWWWWWWS
        .SSSSSSSs
        ...sSSs..
        ...SSss..
        ..SSssdd.
    """,
}
