#include "widgets/logo.h"

#include "canvas/pen.h"

#define SPACED_NAME "S H A D E C H A S E"

enum { LOGO_ROWS = 4, LOGO_WIDTH = 59, LOGO_HEIGHT = 6, FIRST_WORD_WIDTH = 30 };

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

int logo_draw(struct canvas *canvas, int room)
{
    if (room < LOGO_ROWS || canvas->columns <= LOGO_WIDTH) {
        text_centre(canvas, 0, &noon, SPACED_NAME);
        return 1;
    }
    if (canvas->look.ascii) {
        text_centre(canvas, 1, &noon, SPACED_NAME);
        text_centre(canvas, 2, &dusk, " \\ \\ \\ \\ \\ \\ \\ \\ \\");
    } else {
        draw_letters(canvas, 1);
        draw_letters(canvas, 0);
    }
    return LOGO_ROWS;
}
