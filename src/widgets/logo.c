#include "widgets/logo.h"

#include "canvas/pen.h"

enum { LOGO_WIDTH = 59, LOGO_HEIGHT = 6, FIRST_WORD_WIDTH = 30 };

static const char letters[LOGO_HEIGHT][LOGO_WIDTH + 1] = {
    " #### #   #  ###  ####  #####  #### #   #  ###   #### #####",
    "#     #   # #   # #   # #     #     #   # #   # #     #    ",
    " ###  ##### #   # #   # ####  #     ##### #   #  ###  #### ",
    "    # #   # ##### #   # #     #     #   # #####     # #    ",
    "    # #   # #   # #   # #     #     #   # #   #     # #    ",
    "####  #   # #   # ####  #####  #### #   # #   # ####  #####",
};

static const struct colour dusk = {.xterm = 111, CYAN, LAYER_SOLID, SOLID, .bold = true};
static const struct colour noon = {.xterm = 222, YELLOW, LAYER_SOLID, SOLID, .bold = true};
static const struct colour shadow = {.xterm = 235, BLACK};

static void draw_letters(struct canvas *canvas, int offset)
{
    int left = (canvas->columns - LOGO_WIDTH) / 2;
    for (int y = 0; y < LOGO_HEIGHT; y++) {
        for (int x = 0; x < LOGO_WIDTH; x++) {
            const struct colour *lit = x < FIRST_WORD_WIDTH ? &dusk : &noon;
            if (letters[y][x] == '#')
                canvas_pixel(canvas, left + x + offset, y + offset, offset ? &shadow : lit);
        }
    }
}

void logo_draw(struct canvas *canvas)
{
    if (canvas->look.ascii) {
        text_centre(canvas, 1, &noon, "S H A D E C H A S E");
        text_centre(canvas, 2, &dusk, " \\ \\ \\ \\ \\ \\ \\ \\ \\ \\");
        return;
    }
    draw_letters(canvas, 1);
    draw_letters(canvas, 0);
}
