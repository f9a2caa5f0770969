/*
 * The interface that each of the program's games implements: a few tables and a few functions. The
 * key bar, the help screen and the error messages for a plan (the text of a level file) are all
 * made from the tables.
 *
 * A level is a plan that has been loaded, and it never changes. Everything that changes during play
 * is in a state, which holds no pointers to memory of its own, so copying its bytes copies the game
 * in progress. What affects only the display, such as the camera, is in a scene (view/scene.h).
 *
 * Rules use no terminal, clock or file. Saves and records are stored as plays, which are lists of
 * inputs, so the same inputs must lead to exactly the same state on every machine.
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

enum {
    TICKS_PER_SECOND = 30,  /* a real-time game takes one input on each tick */
    GAME_MAX_SETTINGS = 12, /* the most entries in a game's table of settings */
    ACTION_MAX_KEYS = 3,    /* the most keys that one action is bound to */
};

/* One input: the set of actions held for one tick, or a single action in a board game. */
typedef uint32_t input_bits;

/* The bits of an input that mean the same in every game. */
enum {
    INPUT_LEFT = 1 << 0,
    INPUT_RIGHT = 1 << 1,
    INPUT_UP = 1 << 2,
    INPUT_DOWN = 1 << 3,
    INPUT_FIRST_OWN = 1 << 4, /* a game numbers its other actions from here */
    INPUT_UNDO = 1 << 30,     /* session_apply handles this; a game's `step` never sees it */
    INPUT_HORIZONTAL = INPUT_LEFT | INPUT_RIGHT,
    INPUT_VERTICAL = INPUT_UP | INPUT_DOWN,
    INPUT_DIRECTIONS = INPUT_HORIZONTAL | INPUT_VERTICAL,
};

/* Returns -1 if the input holds left, 1 if it holds right, and 0 for both or neither. */
static inline int input_x(input_bits input)
{
    return !!(input & INPUT_RIGHT) - !!(input & INPUT_LEFT);
}

/* Returns -1 if the input holds up, 1 if it holds down, and 0 for both or neither. */
static inline int input_y(input_bits input)
{
    return !!(input & INPUT_DOWN) - !!(input & INPUT_UP);
}

/* How a key drives an action. This matters most on terminals that do not report key releases. */
enum action_kind {
    ACTION_DIRECTION, /* is held; in a board game, makes one step */
    ACTION_DIAGONAL,  /* holds two directions with one key */
    ACTION_STOP,      /* ends a direction, where no key release will */
    ACTION_TOGGLE,    /* is held, or else switched on and off by presses */
    ACTION_PULSE,     /* happens once for each press */
    ACTION_JUMP,      /* is held for a few ticks at least, and keeps the direction until landing */
    ACTION_REWIND,    /* returns to a checkpoint, even after a loss, and releases other actions */
    ACTION_UNDO,      /* reverses the latest move of a board game */
    ACTION_REDO,      /* makes an undone move again */
    ACTION_HINT,      /* asks the solver for a move */
    ACTION_VIEW,      /* goes to the view's `act` hook, not to the rules */
};

/* Something that a player can do with a key. */
struct action {
    const char *name; /* if action_is_input, also the word for it in a written play */
    enum action_kind kind;
    input_bits input;               /* the bits that it stands for, or 0 */
    key_code keys[ACTION_MAX_KEYS]; /* the default keys; unused entries are 0 */
    const char *label;              /* the text in the key bar; NULL leaves the action out */
    /*
     * The text in the help screen. Consecutive actions with equal help are listed as one entry,
     * which takes the label of the first of them.
     */
    const char *help;
};

/* A number that a plan may set, on a line "name: value", to adjust the game's rules. */
struct setting {
    const char *name;
    const char *help; /* shown in the editor */
    double initial;   /* the value if the plan gives none */
    double low, high; /* the allowed range, inclusive */
    bool is_integer;  /* fractions are refused */
    bool allows_zero; /* 0 is allowed although it is below `low` */
    /* Optional: explains it on the title card of the first level that a player meets it in. */
    const char *introduction;
};

/* Names one bit of an outcome's `events`, for JSON and for the panel of numbers. */
struct event_name {
    const char *name;
    unsigned bit;
};

/* Whether an attempt at a level is still going on, or how it ended. */
enum status { STATUS_PLAYING, STATUS_WON, STATUS_LOST };

/* The first member of every game's own state struct, to which a pointer to this is cast. */
struct state {
    enum status status;
};

/* What applying one input did. */
struct outcome {
    unsigned events;     /* what happened, as bits that the game's `events` table names */
    const char *refusal; /* an untranslated message on why nothing happened, or NULL */
    bool illegal;        /* the input was refused, and a play that contains it is invalid */
    uint32_t undo_data;  /* after a move in a board game, what `undo_move` needs; otherwise 0 */
};

/*
 * The part of a state that is needed to draw a ghost, the marker of a rival or of an earlier
 * attempt.
 */
struct player_pose {
    struct vector position; /* in the units that the game's view uses */
    int value;              /* a number of the game's choosing, such as the player's hit points */
};

/*
 * A point in a level at which the times of two plays can be compared, such as the third coin. Two
 * milestones are the same if all their members are. A zeroed one stands for none.
 */
struct milestone {
    const char *name; /* untranslated, such as "coin" */
    int count;        /* how many such things are done; it follows the name if `place` is 0 */
    int place;        /* tells one checkpoint from another, and is 0 for all else */
};

enum {
    REDO_MAX_INPUTS = 2,   /* the most inputs that it takes to redo one move */
    WORD_MAX_INPUTS = 700, /* the most inputs that one word of a written play stands for */
    GAME_MAX_MOVES = 4096, /* the most inputs that `list_moves` stores */
    WORD_SIZE = 64,        /* the bytes that hold such a word when it is written, with the NUL */
};

/*
 * One of the program's games, as opposed to a game in progress (core/session.h). Its texts are
 * untranslated, and each of its tables ends with a zeroed entry.
 */
struct game {
    const char *id;      /* its name in plans, commands and file names */
    const char *title;   /* its name for players */
    const char *summary; /* one short line for the menu */
    const char *goal;    /* a sentence or two for the box shown before play starts */
    const char *rules;   /* paragraphs for the help screen */
    bool real_time;      /* it steps on every tick; otherwise it is a board game, played by moves */
    /*
     * The lives for an arcade run (a series of levels), or 0 if the game has no arcade mode. With
     * lives, a lost level restarts itself.
     */
    int arcade_lives;
    struct map_syntax map;
    /*
     * A file that holds only the rows of a map is a level of this game. Exactly one game sets this.
     */
    bool takes_bare_maps;
    const struct setting *settings;
    const struct action *actions;
    const struct event_name *events;          /* in the order in which they can happen in a step */
    const struct shown_number *shown_numbers; /* the most useful first */
    const struct steering *steering;          /* NULL in a board game */
    const struct theme *themes;               /* its sets of colours, from its art file */
    const struct view *view;
    const struct solver *solver;
    const struct generator *generator;

    /*
     * Finishes loading a level: checks what the tables cannot, sets its `state_size`, and may set
     * its `data` to memory from level_allocate. Returns false, with `error` set, to reject it.
     */
    bool (*load)(struct level *level, struct error *error);

    /*
     * Optional: returns an untranslated phrase about a likely mistake in a level that is valid, for
     * its author. Returns NULL if there is nothing to say.
     */
    const char *(*remark)(const struct level *level);

    /* Turns a zeroed state into the level's starting state. */
    void (*start)(const struct level *level, struct state *state);

    /* Applies one input. Apart from `undo_move`, nothing else changes a state in play. */
    struct outcome (*step)(const struct level *level, struct state *state, input_bits input);

    /* Adds members that describe the state to an open JSON object. */
    void (*report)(const struct level *level, const struct state *state, struct buffer *json);

    /* Adds members for all else that a player sees, which a program needs in order to play. */
    void (*report_world)(const struct level *level, const struct state *state, struct buffer *json);

    /* Returns the seconds on the game's own clock, or its count of moves. Lower is better. */
    double (*score)(const struct state *state);

    /* Returns what is needed to draw the player of this state as a ghost. */
    struct player_pose (*player_pose)(const struct state *state);

    /* Returns how much is left to do, in any unit. A race ranks unfinished players by it. */
    double (*remaining)(const struct level *level, const struct state *state);

    /* Returns the milestone that a tick with these `events` reached. A board game has none. */
    struct milestone (*milestone)(const struct level *level, const struct state *state,
                                  unsigned events);

    /* Returns whether the player has yet to land. Only a game with ACTION_JUMP has this. */
    bool (*airborne)(const struct level *level, const struct state *state);

    /* Returns whether ACTION_REWIND has anywhere to go back to. NULL means that it always has. */
    bool (*has_checkpoint)(const struct state *state);

    /* Reverses the latest move, given its `undo_data`. Only a game with ACTION_UNDO has this. */
    void (*undo_move)(const struct level *level, struct state *state, uint32_t undo_data);

    /*
     * Stores the inputs that would repeat the move that was just undone, and returns how many there
     * are, at most REDO_MAX_INPUTS. Only a game with ACTION_REDO has this.
     */
    size_t (*redo_inputs)(const struct state *state, uint32_t undo_data, input_bits *inputs);

    /*
     * Parses a word of a written play that is not the name of an action. Returns how many inputs it
     * stored, or 0 if the word is invalid. NULL in a game whose inputs are all named actions.
     */
    size_t (*read_word)(struct span word, input_bits inputs[WORD_MAX_INPUTS]);

    /* Spells an input that is not a named action. A game with `read_word` has this. */
    void (*write_word)(input_bits input, char word[WORD_SIZE]);

    /*
     * Stores the legal inputs that are not named actions, and returns their count. A game with
     * `read_word` has this.
     */
    size_t (*list_moves)(const struct level *level, const struct state *state,
                         input_bits moves[GAME_MAX_MOVES]);

    /* An example of what `read_word` accepts, for error messages; or NULL. */
    const char *word_example;
};

/*
 * Returns whether the action is an input to the rules, so that its name can appear in a play. A
 * diagonal is not, since a play names its two directions.
 */
bool action_is_input(const struct action *action);

/* Returns the game's first action of a kind, or NULL if it has none. */
const struct action *game_action(const struct game *game, enum action_kind kind);

/* Adds `events`, a list of the names of these bits of an outcome, to an open JSON object. */
void game_report_events(const struct game *game, unsigned events, struct buffer *json);

/* Returns whether the game has ACTION_REWIND and `state` has a checkpoint to go back to. */
bool game_can_rewind(const struct game *game, const struct state *state);

/*
 * Returns whether `name` is the game's id or its title. In a title, case, spaces, hyphens and
 * underscores are ignored.
 */
bool game_has_name(const struct game *game, struct span name);

/*
 * Returns the game with this id, ignoring ASCII case, in the NULL-terminated list `games`, or NULL.
 */
const struct game *game_find(const struct game *const *games, struct span id);

/* Returns the game in `games` that has `takes_bare_maps` set. There must be one. */
const struct game *game_of_bare_maps(const struct game *const *games);

/* Returns the length of the NULL-terminated list `games`. */
int game_count(const struct game *const *games);

/* Writes the ids of all `games` into `text`, as a list of choices for an error message. */
void game_list_ids(const struct game *const *games, char *text, size_t size);

#endif
