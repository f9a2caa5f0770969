#include "support/slow_plans.h"

static void repeat(struct buffer *text, const char *piece, int count)
{
    for (int i = 0; i < count; i++)
        buffer_add_text(text, piece);
}

static void add_movers(struct buffer *text, int rows)
{
    buffer_add_text(text, "game: lava\nmap:\n");
    for (int row = 0; row < rows; row++) {
        repeat(text, "=.", 1000);
        buffer_add_text(text, "\n");
    }
}

#define SAFE_PLACE "#########\n.........\n..@.#...o\n#########\n"

struct buffer plan_of_many_movers(void)
{
    struct buffer text = {0};
    add_movers(&text, 10);
    buffer_add_text(&text, SAFE_PLACE "play: wait*4999999\n");
    return text;
}

struct buffer plan_of_largest_map(void)
{
    struct buffer text = {0};
    add_movers(&text, 10);
    for (int row = 10; row < 496; row++) {
        repeat(&text, ".", 2000);
        buffer_add_text(&text, "\n");
    }
    buffer_add_text(&text, SAFE_PLACE);
    return text;
}

struct buffer plan_of_slow_bullets(void)
{
    struct buffer text = {0};
    buffer_add_text(&text, "game: bullets\nspeed: 0.1\nmap:\n.\n.\n.\n");
    repeat(&text, "vvvvvvvvvvvvvvvvvvvvv\n", 997);
    return text;
}
