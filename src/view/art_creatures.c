#include "base/i18n.h"
#include "view/art.h"

/* clang-format off */
static const struct art
    toad_shadow = {INK_FOOD | STYLE_BOLD, L"><", L"><", L"><", .tone = 'L', .size = 2,
                   .pixels = {NULL, "..L.L.."
                                    ".kkkkk."
                                    "LkkkkkL"
                                    ".kkLkk."
                                    "LkkkkkL"
                                    ".kkkkk."
                                    "..L.L.."}},
    scarab_mound = {INK_FOOD | STYLE_BOLD, L"><", L"><", L"><", .tone = 't', .size = 2,
                    .pixels = {NULL, "......."
                                     "...t..."
                                     "..ttT.."
                                     ".ttTTT."
                                     "tTTkTTt"
                                     "......."
                                     "......."}};

const struct art creature_arts[CREATURE_KINDS] = {
    [CREATURE_MOUSE] = {INK_BALL | STYLE_BOLD, L"~o~o~oo~", L"~o~o~oo~", L"~●~●~●●~", .tone = 'w',
        .pixels = {"p.p" "www" ".l.",
                   "p..p" "pwwp" ".ww." ".gg.",
                   "pp.pp" "pwwwp" "wkwkw" ".www." "..p..",
                   "pp...pp" "ppl.lpp" ".wwwww." ".wkwkw." ".wwwww." "..www.." "...p..."}},
    [CREATURE_HEDGEHOG] = {INK_ACCENT | STYLE_BOLD, L"M>M>M><M", L"M>M>M><M", L"M>M>M><M", .tone = 'o',
        .crash = N_("A hedgehog is all spines. Coil it."),
        .pixels = {"y.y" "XyX" "OOt",
                   "y.y." "XyX." "OOOt" "t.t.",
                   ".y.y." "yOyO." "OOOkt" "OOttt" ".t.t.",
                   ".y.y..." "yOyOy.." "OXOXOt." "yOXOtkt" "OXOOttk" ".ttttt." ".t..t.."}},
    [CREATURE_BEETLE] = {INK_PORTAL | STYLE_BOLD, L"}{}<}{>{", L"}{}<}{>{", L"}{}<}{>{", .tone = 'm',
        .crash = N_("The snake ran into a beetle."), .turns = true,
        .pixels = {"m.m" "PPw" "m.m",
                   ".m.w" "mPm." "mmm." ".m.w",
                   "l.l.w" "mPmM." "MMMM." "mmmM." "l.l.w",
                   "l.l.l.." ".mmm.ww" "mPPmM.." "MMMMM.." "mmmmM.." ".mmm.ww" "l.l.l.."}},
    [CREATURE_CRATE] = {INK_ACCENT | STYLE_REVERSE, L"[]", L"[]", L"[]", .tone = 'a',
        .pixels = {"aaa" "aXa" "ooo",
                   "aaaa" "aXXa" "aXXa" "oooo",
                   "aaaaa" "aoXoa" "aXoXa" "aoXoa" "ooooo",
                   "aaaaaaa" "aoXXXoa" "aXoXoXa" "aXXoXXa" "aXoXoXa" "aoXXXoa" "ooooooo"}},
    [CREATURE_TOAD] = {INK_ACCENT | STYLE_REVERSE, L"00", L"ÔÔ", L"ÔÔ", .tone = 'L', .size = 2,
        .other = &toad_shadow, .crash = N_("The toad did not budge."),
        .pixels = {NULL, ".ww.ww."
                         ".wkLkw."
                         "LLLLLLL"
                         "LRRRRRL"
                         ".LyyyL."
                         "GLyyyLG"
                         "GG...GG"}},
    [CREATURE_SCARAB] = {INK_PORTAL | STYLE_REVERSE, L"\\/=</\\>=", L"\\/=</\\>=", L"\\/=</\\>=",
        .tone = 'm', .size = 2, .other = &scarab_mound, .crash = N_("The scarab's shell is hard."),
        .turns = true, .pixels = {NULL, "k.k.kYY"
                                        ".MmMM.Y"
                                        "MmPmMw."
                                        "YYYYMM."
                                        "MmmmMw."
                                        ".MMMM.Y"
                                        "k.k.kYY"}},
    [CREATURE_OWL] = {INK_BALL | STYLE_REVERSE, L"OO", L"ÒÓ", L"ÒÓ", .tone = 'w', .size = 2,
        .pixels = {NULL, ".w...w."
                         ".wwwww."
                         "lYkwkYl"
                         "lwwowwl"
                         "llwwwll"
                         "g.wlw.g"
                         "..o.o.."}},
    [CREATURE_CENTIPEDE] = {INK_FOOD | STYLE_REVERSE, L"\\/:</\\>:", L"\\/:</\\>:", L"\\/:</\\>:",
        .tone = 'r', .crash = N_("A centipede's head bites back."), .turns = true,
        .pixels = {"rrw" "rk." "rrw",
                   ".rrw" "rrk." "rrk." ".rrw",
                   ".rrww" "rrkr." "rrrr." "rrkr." ".rrww",
                   ".rrr.ww" "rrrrr.w" "rrrwk.." "rrrrr.." "rrrwk.." "rrrrr.w" ".rrr.ww"}},
    [CREATURE_SEGMENT] = {INK_ACCENT, L"oo", L"oo", L"●●", .tone = 'Y', .turns = true,
        .pixels = {".l." "oYY" ".l.",
                   ".l.." "oYY." "oYY." ".l..",
                   ".l.l." "oYYY." "oYyYY" "oYYY." ".l.l.",
                   ".l..l.." ".oYYY.." "oYyyYY." "oYYYYY." "oYYYYY." ".oYYY.." ".l..l.."}},
};
/* clang-format on */
