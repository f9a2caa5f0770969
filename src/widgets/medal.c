#include "widgets/medal.h"

#include "art/common.h"
#include "base/language.h"
#include "canvas/picture.h"

const struct colour *medal_colour(enum medal medal)
{
    static const struct colour colours[] = {
        [MEDAL_NONE] = {.xterm = 247, WHITE},
        [MEDAL_BRONZE] = {.xterm = 173, RED},
        [MEDAL_SILVER] = {.xterm = 253, WHITE},
        [MEDAL_GOLD] = {.xterm = 220, YELLOW, .bold = true},
        [MEDAL_PLATINUM] = {.xterm = 123, CYAN, .bold = true},
    };
    return &colours[medal];
}

const char *medal_mark(enum medal medal)
{
    static const char *const marks[] = {[MEDAL_NONE] = "·",
                                        [MEDAL_BRONZE] = "●",
                                        [MEDAL_SILVER] = "◉",
                                        [MEDAL_GOLD] = "★",
                                        [MEDAL_PLATINUM] = "♦"};
    return marks[medal];
}

void medal_draw(struct canvas *canvas, int column, int row, enum medal medal)
{
    static const struct {
        int theme; /* its place in art/common.art */
        uint32_t stamp;
    } metals[] = {[MEDAL_BRONZE] = {2, '3'},
                  [MEDAL_SILVER] = {1, '2'},
                  [MEDAL_GOLD] = {0, '1'},
                  [MEDAL_PLATINUM] = {3, U'♦'}};
    const struct theme *theme = &common_themes[metals[medal].theme];
    struct canvas place =
        canvas_picture_part(canvas, rectangle_at(column, row, MEDAL_COLUMNS, MEDAL_ROWS));
    struct picture picture = picture_begin(&place, theme, NULL);
    picture_clear(&picture, NO_COLOUR_INDEX);
    picture_sprite(&picture, box_from_sides(0, 0, MEDAL_COLUMNS, 2 * MEDAL_ROWS),
                   (struct sprite_style){COMMON_MEDAL});
    picture_show(&picture);
    canvas_put(&place, MEDAL_COLUMNS / 2, MEDAL_ROWS - 2, metals[medal].stamp, &colour_dark_text,
               &theme->colours[COMMON_METAL]);
}

void medal_write(struct pen *pen, enum medal medal)
{
    pen_format(pen, medal_colour(medal), "%s %s", medal_mark(medal),
               medal == MEDAL_NONE ? C_("result", "won") : translated(medal_names[medal]));
}

void medals_write(struct pen *pen, const int counts[MEDAL_COUNT], bool with_names)
{
    const char *gap = "";
    for (enum medal medal = MEDAL_PLATINUM; medal > MEDAL_NONE; medal--) {
        if (counts[medal] == 0)
            continue;
        pen_format(pen, medal_colour(medal), "%s%s %d%s%s", gap, medal_mark(medal), counts[medal],
                   with_names ? " " : "", with_names ? translated(medal_names[medal]) : "");
        gap = "  ";
    }
}
