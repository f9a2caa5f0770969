#include "core/replay.h"

#include <string.h>

#include "core/notation.h"

/* The name that stored files give to the note with the save id. */
#define SAVE_ID_NOTE "sitting"

#define SAVE_ID_CHARACTERS "0123456789-"

/* The lives of endless play. A board has more, since a slip of the finger can cost one. */
enum { ENDLESS_ACTION_LIVES = 3, ENDLESS_BOARD_LIVES = 5 };

int notes_full_lives(const struct notes *notes, const struct game *game)
{
    if (notes->round)
        return game->real_time ? ENDLESS_ACTION_LIVES : ENDLESS_BOARD_LIVES;
    return notes->arcade ? game->arcade_lives : 0;
}

/* The values of the note "ledger". */
static const char *const ledger_notes[] = {
    [LEDGER_COUNTED] = "counted", [LEDGER_UNCHECKED] = "unchecked"};

/* Returns the value of the note called `name`, or an empty span if the plan has none. */
static struct span note_value(const struct plan *plan, const char *name)
{
    char full[64];
    text_format(full, sizeof full, PLAN_NOTE_PREFIX "%s", name);
    const struct plan_setting *setting = plan_find(plan, full);
    return setting ? setting->value : span_of("");
}

/* Stores a note's number in `*value` if it is from `low` to `high`. Returns whether it did. */
static bool read_number_note(const struct plan *plan, const char *name, int low, int high,
                             int *value)
{
    double number = 0;
    if (!span_to_number(note_value(plan, name), &number) || number < low || number > high)
        return false;
    *value = (int)number;
    return true;
}

/* Endless play had no lives in releases 1.0 and 1.1, so their saves go on with all of them. */
static void read_run(struct notes *notes, const struct level *level)
{
    const struct game *game = level->game;
    if (read_number_note(&level->plan, "round", 1, INT32_MAX - 1, &notes->round)) {
        notes->lives = notes_full_lives(notes, game);
        read_number_note(&level->plan, "lives", 0, notes->lives, &notes->lives);
    } else if (game->arcade_lives) {
        notes->arcade =
            read_number_note(&level->plan, "lives", 0, game->arcade_lives, &notes->lives);
    }
}

static void read_notes(struct notes *notes, const struct level *level)
{
    const struct plan *plan = &level->plan;
    int speed = FULL_SPEED;
    read_number_note(plan, "speed", 1, FULL_SPEED, &speed);
    notes->slowed = FULL_SPEED - speed;
    read_number_note(plan, "pauses", 0, INT32_MAX / 2, &notes->pauses);
    if (level->game->real_time)
        read_number_note(plan, "paused-ticks", 0, INT32_MAX, &notes->paused_ticks);
    notes->assistance = (span_is(note_value(plan, "hint"), "used") ? ASSISTED_BY_HINT : 0U) |
                        (span_is(note_value(plan, "demo"), "used") ? ASSISTED_BY_DEMO : 0U);
    read_run(notes, level);

    /* A file is named after this, so only the characters that we write are taken. */
    struct span id = note_value(plan, SAVE_ID_NOTE);
    id = span_take_while(&id, SAVE_ID_CHARACTERS);
    text_format(notes->save_id, sizeof notes->save_id, "%.*s", SPAN_QUOTE(id));

    struct span level_id = note_value(plan, "level");
    text_format(notes->level_id, sizeof notes->level_id, "%.*s", (int)span_length(level_id),
                level_id.start);

    struct span pack = note_value(plan, "pack");
    text_format(notes->pack, sizeof notes->pack, "%.*s", (int)span_length(pack), pack.start);
    notes->expires = span_is(note_value(plan, "backup"), "expires");
    for (enum ledger_note note = LEDGER_COUNTED; note <= LEDGER_UNCHECKED; note++) {
        if (span_is(note_value(plan, "ledger"), ledger_notes[note]))
            notes->ledger = note;
    }
    notes->on_the_day = span_is(note_value(plan, "daily"), "on time");
    struct span restarts = note_value(plan, "restarts");
    buffer_add(&notes->restarts, restarts.start, span_length(restarts));
}

bool replay_read_play(struct replay *replay, struct error *error, struct progress *progress)
{
    if (!play_read(&replay->play, replay->level, error, progress)) {
        play_free(&replay->play);
        return false;
    }
    read_notes(&replay->notes, replay->level);
    return !replay->notes.restarts.failed || FAIL_MEMORY(error);
}

bool replay_read(struct replay *replay, const struct game *const *games, const char *bytes,
                 size_t size, struct error *error, struct progress *progress)
{
    *replay = (struct replay){.level = level_read(games, bytes, size, error)};
    if (replay->level && replay_read_play(replay, error, progress))
        return true;
    replay_free(replay);
    return false;
}

bool replay_copy(struct replay *copy, const struct replay *replay)
{
    const struct buffer *restarts = &replay->notes.restarts;
    *copy = (struct replay){level_share(replay->level), .notes = replay->notes};
    copy->notes.restarts = (struct buffer){0};
    buffer_add(&copy->notes.restarts, restarts->bytes, restarts->length);
    if (!copy->notes.restarts.failed && play_copy(&copy->play, &replay->play))
        return true;
    replay_free(copy);
    return false;
}

void replay_free(struct replay *replay)
{
    level_free(replay->level);
    play_free(&replay->play);
    buffer_free(&replay->notes.restarts);
    *replay = (struct replay){0};
}

void replay_write_head(const struct level *level, const struct notes *notes, struct buffer *text)
{
    plan_write_settings(&level->plan, level->game->id, text);
    if (level->name[0] && !level_has_own_name(level))
        buffer_format(text, PLAN_DEFAULT_NAME_NOTE ": %s\n", level->name);
    if (notes->assistance & ASSISTED_BY_HINT)
        buffer_add_text(text, PLAN_NOTE_PREFIX "hint: used\n");
    if (notes->assistance & ASSISTED_BY_DEMO)
        buffer_add_text(text, PLAN_NOTE_PREFIX "demo: used\n");
    if (notes->slowed)
        buffer_format(text, PLAN_NOTE_PREFIX "speed: %d\n", FULL_SPEED - notes->slowed);
    if (notes->pauses)
        buffer_format(text, PLAN_NOTE_PREFIX "pauses: %d\n", notes->pauses);
    if (notes->paused_ticks)
        buffer_format(text, PLAN_NOTE_PREFIX "paused-ticks: %d\n", notes->paused_ticks);
    if (notes->arcade || notes->round)
        buffer_format(text, PLAN_NOTE_PREFIX "lives: %d\n", notes->lives);
    if (notes->round)
        buffer_format(text, PLAN_NOTE_PREFIX "round: %d\n", notes->round);
    if (notes->save_id[0])
        buffer_format(text, PLAN_NOTE_PREFIX SAVE_ID_NOTE ": %s\n", notes->save_id);
    if (notes->level_id[0])
        buffer_format(text, PLAN_NOTE_PREFIX "level: %s\n", notes->level_id);
    if (notes->pack[0])
        buffer_format(text, PLAN_NOTE_PREFIX "pack: %s\n", notes->pack);
    if (notes->ledger)
        buffer_format(text, PLAN_NOTE_PREFIX "ledger: %s\n", ledger_notes[notes->ledger]);
    if (notes->on_the_day)
        buffer_add_text(text, PLAN_NOTE_PREFIX "daily: on time\n");
    if (notes->expires)
        buffer_add_text(text, EXPIRY_NOTE "\n");
    if (notes->restarts.length)
        buffer_format(text, PLAN_NOTE_PREFIX "restarts: %s\n", notes->restarts.bytes);
    map_write(&level->map, text);
}

/* Appends a comma to a list that has items already. */
static void start_item(char *text, size_t size)
{
    text_append(text, size, "%s", text[0] ? C_("list", ", ") : "");
}

void notes_describe(const struct notes *notes, char *text, size_t size)
{
    text_format(text, size, "%s", notes->assistance & ASSISTED_BY_HINT ? _("hint") : "");
    if (notes->assistance & ASSISTED_BY_DEMO) {
        start_item(text, size);
        text_append(text, size, "%s", _("demo"));
    }
    if (notes->slowed) {
        start_item(text, size);
        text_append(text, size, _("%d%% speed"), FULL_SPEED - notes->slowed);
    }
    if (notes->pauses > FREE_PAUSES) {
        start_item(text, size);
        text_append(text, size, ngettext("%d pause", "%d pauses", (unsigned long)notes->pauses),
                    notes->pauses);
    }
    if (notes->paused_ticks) {
        start_item(text, size);
        text_append(text, size, _("%.2f s paused"), (double)notes->paused_ticks / TICKS_PER_SECOND);
    }
}
