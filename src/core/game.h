/*
 * The one interface behind which every game stands: a few tables and a few functions. The plan
 * reader's messages, the key bar and the help screen are all made from the tables.
 *
 * Rules know no terminal, clock or file. A level never changes once loaded, and a state is flat:
 * copying its bytes copies the game.
 */
#ifndef CORE_GAME_H
#define CORE_GAME_H

#include "base/event.h"
#include "base/geometry.h"
#include "plan/map.h"

struct generator;
struct level;
struct shown_number;
struct solver;
struct steering;
struct theme;
struct view;

enum { TICKS_PER_SECOND = 30, GAME_MAX_SETTINGS = 12, ACTION_MAX_KEYS = 3 };

/* The actions held for one tick, or one action in a board game. */
typedef uint32_t input_bits;

enum {
    INPUT_LEFT = 1 << 0,
    INPUT_RIGHT = 1 << 1,
    INPUT_UP = 1 << 2,
    INPUT_DOWN = 1 << 3,
    INPUT_FIRST_OWN = 1 << 4, /* a game numbers its other actions from here */
    INPUT_UNDO = 1 << 30,     /* the session acts on this; `step` never sees it */
    INPUT_ACROSS = INPUT_LEFT | INPUT_RIGHT,
    INPUT_UPRIGHT = INPUT_UP | INPUT_DOWN,
};

/* -1, 0 or 1: opposite directions cancel. */
static inline int input_x(input_bits input)
{
    return !!(input & INPUT_RIGHT) - !!(input & INPUT_LEFT);
}

static inline int input_y(input_bits input)
{
    return !!(input & INPUT_DOWN) - !!(input & INPUT_UP);
}

/* How keys drive an action, which matters most where a terminal reports no key release. */
enum action_kind {
    ACTION_DIRECTION, /* held; in a board game, one step */
    ACTION_DIAGONAL,  /* a key for two directions at once */
    ACTION_STOP,      /* ends a direction that no release will end */
    ACTION_TOGGLE,    /* held, or switched on and off */
    ACTION_PULSE,     /* once for each press */
    ACTION_JUMP,      /* held for a few ticks at least, and carries a direction to the landing */
    ACTION_REWIND,    /* a pulse that also works after a loss, and lets go of all else */
    ACTION_UNDO,
    ACTION_REDO,
    ACTION_HINT,
    ACTION_VIEW, /* goes to the view's `act`, not to the rules */
};

struct action {
    const char *name; /* for the kinds that are inputs, its word in a play */
    enum action_kind kind;
    input_bits input;
    key_code keys[ACTION_MAX_KEYS];
    const char *label; /* for the key bar; NULL to leave it out */
    const char *help; /* neighbours with the same help are shown as one, by the first one's label */
};

struct setting {
    const char *name;
    const char *help; /* for the editor */
    double initial, low, high;
    bool whole;
    bool zero_too; /* 0 is allowed although it is below `low` */
};

struct event_name {
    const char *name;
    unsigned bit;
};

enum status { STATUS_PLAYING, STATUS_WON, STATUS_LOST };

/* The first member of every game's state. */
struct state {
    enum status status;
};

/* What one input did. */
struct outcome {
    unsigned events;     /* bits of the game's own, named in its table */
    const char *refusal; /* why nothing happened, or NULL */
    bool illegal;        /* refused so firmly that no play may hold it */
    uint32_t memo;       /* after a move in a board game, what `take_back` needs; otherwise 0 */
};

/* What a ghost shows of a state. The game's view gives both their meaning. */
struct player_pose {
    struct vector position;
    int figure;
};

enum { REPEAT_MAX_INPUTS = 2, WORD_MAX_INPUTS = 700, WORD_SIZE = 64 };

struct game {
    const char *id;
    const char *title;
    const char *summary; /* one short line for the menu */
    const char *goal;    /* a sentence or two for the title card */
    const char *rules;   /* paragraphs for the help screen */
    bool real_time;
    int arcade_lives; /* if not 0, a lost level restarts unasked, and there is an arcade run */
    struct map_syntax map;
    bool takes_bare_maps; /* a file of nothing but rows is a level of this game; true of only one */
    const struct setting *settings; /* this and the next three end with a zeroed entry */
    const struct action *actions;
    const struct event_name *events;          /* in the order in which they can happen in a step */
    const struct shown_number *shown_numbers; /* the most telling first */
    const struct steering *steering;          /* of a real-time game */
    const struct theme *themes;               /* from its art file; they end with a zeroed entry */
    const struct view *view;
    const struct solver *solver;
    const struct generator *generator;

    /*
     * Checks what the tables cannot, sets the level's `state_size`, and may set its `data` to
     * memory from level_allocate.
     */
    bool (*load)(struct level *level, struct error *error);
    /* Fills in a zeroed state. */
    void (*start)(const struct level *level, struct state *state);
    /* Applies one input: the only way in which a state moves forward. */
    struct outcome (*step)(const struct level *level, struct state *state, input_bits input);
    /* Adds the game's own members to an open JSON object. */
    void (*report)(const struct level *level, const struct state *state, struct buffer *json);

    /* The game's own clock in seconds, or else its count of moves. Records keep the least. */
    double (*score)(const struct state *state);

    /* For a ghost: where the player is, and how they are doing. */
    struct player_pose (*player_pose)(const struct state *state);
    /* For a race's running order: how much is left to do, in any unit. */
    double (*remaining)(const struct level *level, const struct state *state);

    /* With ACTION_JUMP: whether the player has yet to land. */
    bool (*airborne)(const struct level *level, const struct state *state);

    /* Optional, with ACTION_REWIND: whether there is anywhere to go back to. If NULL, there is. */
    bool (*has_checkpoint)(const struct state *state);

    /* With ACTION_UNDO: reverses the latest move. */
    void (*take_back)(const struct level *level, struct state *state, uint32_t memo);
    /* With ACTION_REDO: the inputs that make a move again that was just taken back. */
    size_t (*repeat)(const struct state *state, uint32_t memo, input_bits *inputs);

    /* For inputs that are no named action: reads a word into inputs, or returns 0. */
    size_t (*read_word)(struct span word, input_bits inputs[WORD_MAX_INPUTS]);
    void (*write_word)(input_bits input, char word[WORD_SIZE]);
    const char *word_example;
};

/* Whether the action's name is a word of the game's plays. */
bool action_is_input(const struct action *action);

/* The game's first action of a kind, or NULL. */
const struct action *game_action(const struct game *game, enum action_kind kind);

/* Whether the game has ACTION_REWIND, and this state anywhere to go back to. */
bool game_can_rewind(const struct game *game, const struct state *state);

/* Whether a name is its id, or its title however that is spaced. */
bool game_is_called(const struct game *game, struct span name);

/* `games` ends with NULL. Returns NULL for an unknown id. */
const struct game *game_find(const struct game *const *games, struct span id);
const struct game *game_of_bare_maps(const struct game *const *games);
int game_count(const struct game *const *games);
void game_list_ids(const struct game *const *games, char *text, size_t size);

#endif
