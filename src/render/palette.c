/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "render/palette.h"

#include "rules/pieces.h"

const HxPalette *hx_palette_get(HxStyle style)
{
    // clang-format off
    static const HxPalette palettes[] = {
        [HX_STYLE_LIGHT] = {
            .water = 0x2b83b5, .shallows = 0x74d6dc, .foam = 0xffffff, .sand = 0xf4e2b4, .cliff = 0xc9a168,
            .paper = 0xfff8e6, .ink = 0x38271f, .red_ink = 0xc4201d, .glow = 0xffe03d, .grid_alpha = 0.3,
        },
        [HX_STYLE_DARK] = {
            .water = 0x11304d, .shallows = 0x2b7f96, .foam = 0xb4dde8, .sand = 0xc4b28c, .cliff = 0x85694a,
            .paper = 0xf3ead3, .ink = 0x2c1e18, .red_ink = 0xb81c1a, .glow = 0xffe03d, .grid_alpha = 0.22,
            .dusk = 0.17,
        },
        [HX_STYLE_HIGH_CONTRAST] = {
            .water = 0x0f548c, .shallows = 0x2a7cb4, .foam = 0xffffff, .sand = 0xfffbee, .cliff = 0x000000,
            .paper = 0xffffff, .ink = 0x000000, .red_ink = 0xb00000, .glow = 0xffff00, .grid_alpha = 0.7,
            .outline = 0.035,
        },
        [HX_STYLE_HIGH_CONTRAST | HX_STYLE_DARK] = {
            .water = 0x04121f, .shallows = 0x123c5c, .foam = 0xffffff, .sand = 0xe8e2d0, .cliff = 0x000000,
            .paper = 0xffffff, .ink = 0x000000, .red_ink = 0xb00000, .glow = 0xffff00, .grid_alpha = 0.6,
            .dusk = 0.12, .outline = 0.035,
        },
    };
    // clang-format on

    return &palettes[style & (HX_STYLE_HIGH_CONTRAST | HX_STYLE_DARK)];
}

const HxClanPalette *hx_palette_get_clan(guint colour)
{
    static const HxClanPalette clans[] = {
        [HX_RED] = {0xcf3430, 0xee6a58, 0x932220, 0xfffaf0},
        [HX_BLUE] = {0x2c66d6, 0x6397f2, 0x1c4399, 0xfffaf0},
        [HX_ORANGE] = {0xffa41f, 0xffc966, 0xd47a0c, 0x38271f},
        [HX_WHITE] = {0xf5f2e9, 0xffffff, 0xc6c1b4, 0x38271f},
        [HX_GREEN] = {0x2eb48a, 0x6fd8b0, 0x1c8062, 0x38271f},
        [HX_BROWN] = {0x593622, 0x80553a, 0x3a2114, 0xfffaf0},
        [HX_N_COLOURS] = {0xb9a78f, 0xd9cbb6, 0x8c7b66, 0x38271f},
    };

    return &clans[MIN(colour, HX_N_COLOURS)];
}

HxRgb hx_palette_get_resource(guint resource)
{
    static const HxRgb resources[] = {0xcf683c, 0x37804b, 0xa5d464, 0xf4d15c, 0x7d8aa6, 0xf5b92a};

    return resources[MIN(resource, HX_ANY)];
}

void hx_set_source(cairo_t *cr, HxRgb rgb, double alpha)
{
    cairo_set_source_rgba(cr, (rgb >> 16 & 0xff) / 255.0, (rgb >> 8 & 0xff) / 255.0, (rgb & 0xff) / 255.0,
                          alpha);
}
