#include "screens/play/view.h"

#include <string.h>

#include "base/language.h"
#include "base/random.h"
#include "core/steering.h"
#include "input/key_names.h"
#include "levels/level_name.h"
#include "match/second_chance.h"
#include "screens/play/lives_text.h"
#include "store/settings.h"
#include "widgets/bars.h"
#include "widgets/card.h"
#include "widgets/game_frame.h"
#include "widgets/level_title.h"
#include "widgets/medal.h"

enum { SCHEME_COLUMNS = 18, LEAST_KEY_COLUMNS = 50 };

/* The rows at the top of a board game's panel, which hold its moves and what it asks for. */
enum { FIGURE_ROWS = 6 };

enum { PHRASE_SIZE = 64, SENTENCE_SIZE = 256, FOOTNOTE_SIZE = 1024 };

static void add_game_keys(const struct play_view *view, struct key_list *keys, bool in_full)
{
    keys->omits_hint = view->match->mode->forbids_assistance;
    key_list_add_game(keys, view->match->level->game, view->match->controls.scheme, in_full);
}

static void add_ending_keys(const struct play_view *view, struct key_list *keys)
{
    const struct match *match = view->match;
    const struct game *game = match->level->game;
    bool won = match_status(match) == STATUS_WON;
    bool has_next = match_has_next(match);
    if (won && (has_next || view->ends_pack))
        key_list_add_command(keys, COMMAND_NEXT, view->ends_pack ? _("totals") : NULL);
    if (!won && match_can_rewind(match))
        key_list_add_action(keys, game, ACTION_REWIND);
    if (can_afford(match, 0))
        key_list_add_action(keys, game, ACTION_UNDO);
    if (!won && !match->mode->forbids_assistance && can_afford(match, hint_cost(match)))
        key_list_add_action(keys, game, ACTION_HINT);
    if (view->offers_leaderboard)
        key_list_add(keys, key_name(binding_letter(view->bindings, 'l')).text, _("leaders"));
    key_list_add_command(keys, COMMAND_RESTART, won ? _("play again") : _("try again"));
    if (!won && has_next && match_may_move_on(match))
        key_list_add_command(keys, COMMAND_NEXT, NULL);
    screen_add_leaving_keys(view->screen, keys);
}

static void add_pause_keys(const struct play_view *view, struct key_list *keys)
{
    const struct match *match = view->match;
    key_list_add_command(keys, COMMAND_PAUSE, _("resume"));
    key_list_add_command(keys, COMMAND_RESTART, NULL);
    key_list_add_command(keys, COMMAND_HELP, NULL);
    if (match->level->game->real_time)
        key_list_add_command(keys, COMMAND_SCHEME, NULL);
    if (view->has_ghost)
        key_list_add_command(keys, COMMAND_GHOST, NULL);
    if (key_list_add_command(keys, COMMAND_NUMBERS, NULL))
        key_list_set_priority(keys, KEY_PRIORITY_LOW);
    screen_add_leaving_keys(view->screen, keys);
}

/* The bar may have no room for its last keys, so a special key for leaving is listed first. */
static void add_playing_keys(const struct play_view *view, struct key_list *keys)
{
    const struct game *game = view->match->level->game;
    bool leaving_first = screen_back_link(view->screen).key != KEY_NONE;
    if (leaving_first)
        screen_add_leaving_keys(view->screen, keys);
    add_game_keys(view, keys, false);
    key_list_add_command(keys, COMMAND_HELP, NULL);
    if (game->real_time)
        key_list_add_command(keys, COMMAND_PAUSE, NULL);
    if (key_list_add_command(keys, COMMAND_RESTART, NULL))
        key_list_set_priority(keys, KEY_PRIORITY_LOW);
    if (!leaving_first)
        screen_add_leaving_keys(view->screen, keys);
}

/* Returns the name of the first key that is bound to one of the game's actions. */
static struct key_name first_key(const struct play_view *view, const struct action *action)
{
    return key_symbol(binding_keys(view->bindings, view->match->level->game, action).codes[0]);
}

/* Writes how a real-time game is played with the current key scheme, and with the mouse. */
static void describe_controls(const struct play_view *view, char *text, size_t size)
{
    const struct game *game = view->match->level->game;
    const struct action *toggle = game_action(game, ACTION_TOGGLE);
    enum scheme scheme = view->match->controls.scheme;
    text_format(text, size, "%s %s", scheme_description(scheme),
                game->steering->shift_input ? _("Hold Shift to run.")
                                            : _("With Shift, a tap is one small step."));
    if (toggle && scheme != SCHEME_HELD)
        /* Translators: a key, and "run" or "fire". */
        text_append(text, size, _(" %s switches \"%s\" on and off."), first_key(view, toggle).text,
                    translated(toggle->label));
    text_append(text, size, "\n%s", translated(game->steering->pointer_help));
}

/*
 * Writes a generated level's day or round, and the id that plays it again unless that is its day.
 * It writes "" for any other level.
 */
static void describe_origin(const struct level *level, char *text, size_t size)
{
    struct level_id id = level_id_to_play_again(level);
    struct shown_name name;
    level_name_translate_parts(level->name, &name);
    text_format(text, size, "%s", name.occasion);
    if (id.tag != LEVEL_SEEDED)
        return;
    text_append(text, size, "%s", text[0] ? "   " : "");
    text_append(text, size, _("Level id: %s"), level_id_text(id).text);
}

static void draw_title_card(const struct play_view *view, struct canvas *canvas, bool covers_field)
{
    const struct match *match = view->match;
    const struct level *level = match->level;
    const struct game *game = level->game;
    struct level_title title = level_title(level, canvas);
    char novelties[FOOTNOTE_SIZE];
    char controls[FOOTNOTE_SIZE];
    char credit[SENTENCE_SIZE];
    describe_origin(level, credit, sizeof credit);
    novelties_describe(view->novelties, game, novelties, sizeof novelties);
    if (level->author[0])
        text_format(credit, sizeof credit, _("By %s"), level->author);
    struct shown_name name;
    bool is_generated = level_name_translate_parts(level->name, &name);
    struct card card =
        card_new(view->bindings, is_generated ? name.title : title.text, game->view->accent);
    card_add(&card, &colour_text, view->novelties.game ? translated(game->goal) : NULL);
    card_add(&card, &colour_strong, novelties);
    card_add(&card, &colour_note, level_open_hint(level));
    card_add(&card, &colour_text, view->title_message);
    card_add(&card, &colour_dim, credit);
    /* A card beside a board has little room, and the key bar is in sight below it. */
    if (game->real_time ? view->novelties.game : covers_field)
        add_game_keys(view, &card.keys, false);
    if (game->real_time || covers_field)
        key_list_add(&card.keys, "Enter", _("see the level"));
    if (match_may_choose_level(match))
        key_list_add(&card.keys, "1-9", C_("key", "level"));
    if (view->novelties.game && game->real_time) {
        describe_controls(view, controls, sizeof controls);
        card.footnote = controls;
    }
    card_draw(&card, canvas, view->scene->focus_row);
}

static void draw_pause_card(const struct play_view *view, struct canvas *canvas)
{
    const struct match *match = view->match;
    const struct game *game = match->level->game;
    struct card card = card_new(view->bindings, _("Paused"), &colour_strong);
    char count[SENTENCE_SIZE] = "";
    if (match->has_uncounted_pause && match->mode->records)
        text_format(count, sizeof count, _("This is pause %d. A record may have up to %d."),
                    match->notes.pauses + 1, FREE_PAUSES);
    card_add(&card, &colour_note, match->pause_reason);
    if (match->mode->times_pauses)
        card_add(&card, &colour_strong, _("The race goes on meanwhile."));
    card_add(&card, &colour_dim, count);
    char origin[SENTENCE_SIZE];
    describe_origin(match->level, origin, sizeof origin);
    card_add(&card, &colour_dim, origin);
    char footnote[FOOTNOTE_SIZE];
    if (game->real_time) {
        describe_controls(view, footnote, sizeof footnote);
        card.footnote = footnote;
    }
    add_game_keys(view, &card.table, true);
    add_pause_keys(view, &card.keys);
    card_draw(&card, canvas, view->scene->focus_row);
}

static void draw_end_card(const struct play_view *view, struct canvas *canvas)
{
    const struct match *match = view->match;
    const struct win_summary *summary = view->summary;
    bool won = match_status(match) == STATUS_WON;
    char description[SENTENCE_SIZE];
    char lives[SENTENCE_SIZE];
    char record[WIN_TEXT_SIZE];
    char next_medal[WIN_TEXT_SIZE];
    match->level->game->view->describe_end(view->scene, description, sizeof description);
    win_summary_describe_record(summary, record, sizeof record);
    win_summary_describe_next_medal(summary, next_medal, sizeof next_medal);
    struct card card = card_new(view->bindings, won ? _("You won!") : _("You lost"),
                                won ? &colour_good : &colour_bad);
    card_add(&card, &colour_text, description);
    if (won) {
        card.medal = summary->medal;
        card_add(&card, summary->medal ? medal_colour(summary->medal) : &colour_strong, record);
        card_add(&card, &colour_text, next_medal);
        card_add(&card, &colour_note, summary->splits_text);
        card_add(&card, &colour_text, summary->run_text);
        card_add(&card, &colour_key, summary->share_text);
        card_add(&card, &colour_strong, translated(match->mode->win_message));
    } else {
        lives_describe_loss(match, lives, sizeof lives);
        card_add(&card, &colour_strong, lives);
    }
    add_ending_keys(view, &card.keys);
    card_draw(&card, canvas, view->scene->focus_row);
}

/* Draws the key scheme and the inputs being held, at the right of the last row. */
static void draw_scheme(const struct play_view *view, struct canvas *canvas)
{
    char held[32];
    held_describe(view->match->level->game, controls_held(&view->match->controls), held,
                  sizeof held);
    struct pen pen = {canvas, canvas->columns - SCHEME_COLUMNS, canvas->rows - 1};
    struct key_list keys = {view->bindings};
    key_list_add_command(&keys, COMMAND_SCHEME,
                         preferences[PREFERENCE_KEYS].choices[view->match->controls.scheme]);
    pen_format(&pen, &colour_key, "%s ", keys.items[0].keys);
    pen_format(&pen, &colour_text, "%-6s", keys.items[0].label);
    pen_write(&pen, &colour_note, held);
}

/* Returns the notice for a game that waits for a move, or NULL. */
static const char *waiting_notice(const struct play_view *view)
{
    const struct match *match = view->match;
    if (match->paused)
        return match->awaiting_move ? _("Paused here: move to go on") : NULL;
    return match->phase == PHASE_READY && !scene_has_message(view->scene)
               ? _("Ready: move, or Enter")
               : NULL;
}

/* Returns whether a message needs the room. A message about the scheme leaves it in view. */
static bool hides_scheme(const struct play_view *view)
{
    return scene_has_message(view->scene) &&
           strcmp(view->scene->message, scheme_description(view->match->controls.scheme)) != 0;
}

static void draw_key_bar(const struct play_view *view, struct canvas *canvas)
{
    const struct match *match = view->match;
    const struct game *game = match->level->game;
    struct key_list keys = {view->bindings};
    if (match->paused) {
        add_pause_keys(view, &keys);
    } else if (match->phase == PHASE_ENDING && game->arcade_lives &&
               match_status(match) == STATUS_LOST) {
        screen_add_leaving_keys(view->screen, &keys);
    } else if (match->phase >= PHASE_ENDING) {
        add_ending_keys(view, &keys);
    } else {
        add_playing_keys(view, &keys);
    }
    const char *notice = waiting_notice(view);
    bool shows_scheme = game->real_time && !match->paused && match->phase < PHASE_ENDING &&
                        !notice && !hides_scheme(view) &&
                        canvas->columns >= LEAST_KEY_COLUMNS + SCHEME_COLUMNS;
    if (notice)
        game_frame_draw_message_bar(&colour_note, notice, &keys, 0, canvas);
    else
        game_frame_draw_bar(view->scene, &keys, shows_scheme ? SCHEME_COLUMNS : 0, canvas);
    if (shows_scheme)
        draw_scheme(view, canvas);
}

/* Caches the key bar while a game runs, since drawing it is a fifth of the cost of a frame. */
static void draw_last_row(const struct play_view *view, struct canvas *canvas)
{
    const struct match *match = view->match;
    bool is_steady = match_wants_ticks(match) && match->phase == PHASE_RUNNING &&
                     !scene_has_message(view->scene);
    uint64_t key = hash_combine(hash_combine(match->level->serial, controls_held(&match->controls)),
                                match->controls.scheme);
    if (is_steady && canvas_restore_row(canvas, canvas->rows - 1, key))
        return;
    draw_key_bar(view, canvas);
    if (is_steady)
        canvas_cache_row(canvas, canvas->rows - 1, key);
}

/* Returns whether cards replace the side panel, which leaves a board free to be studied. */
static bool has_cards_beside(const struct play_view *view, const struct canvas *canvas,
                             struct rectangle field)
{
    return !view->match->level->game->real_time && !view->scene->numbers_session &&
           field.columns < canvas->columns;
}

static void draw_cards(const struct play_view *view, struct canvas *canvas, struct rectangle area)
{
    const struct match *match = view->match;
    struct canvas field =
        canvas_part(canvas, rectangle_at(0, area.row, area.columns, canvas->rows - 2));
    if (match->paused) {
        if (!match->awaiting_move)
            draw_pause_card(view, &field);
        return;
    }
    if (match->phase != PHASE_TITLE && match->phase != PHASE_ENDED)
        return;
    bool beside = has_cards_beside(view, canvas, area);
    if (beside) {
        /* A title card goes to the bottom, and leaves the panel's figures in sight. */
        int kept = match->phase == PHASE_TITLE ? FIGURE_ROWS : 0;
        field = canvas_part(
            canvas, rectangle_at(area.columns, area.row + kept, canvas->columns, area.rows - kept));
        if (match->phase == PHASE_ENDED)
            canvas_clear(&field, &colour_page);
        view->scene->focus_row = match->phase == PHASE_ENDED ? NO_FOCUS : 0;
    }
    if (match->phase == PHASE_TITLE)
        draw_title_card(view, &field, !beside);
    else
        draw_end_card(view, &field);
}

/*
 * Writes the words beside the player's figure: the key to press again for a direction that the game
 * has let go of, and the switch that is on.
 */
static void describe_player(const struct play_view *view, char *text, size_t size)
{
    const struct match *match = view->match;
    const struct controls *controls = &match->controls;
    const struct game *game = match->level->game;
    char keys[PHRASE_SIZE] = "";
    text[0] = '\0';
    if (!match_wants_ticks(match) || match->phase != PHASE_RUNNING)
        return;
    for (const struct action *action = game->actions; action->name; action++) {
        if (action->kind == ACTION_DIRECTION && (controls->glide.dropped & action->input))
            text_append(keys, sizeof keys, "%s", first_key(view, action).text);
    }
    if (keys[0])
        text_format(text, size,
                    controls->glide.was_in_danger ? _("danger! %s goes on") : _("press %s again"),
                    keys);
    const struct action *toggle = game_action(game, ACTION_TOGGLE);
    if (toggle && controls->scheme != SCHEME_HELD && (controls_held(controls) & toggle->input))
        text_append(text, size, "%s%s", text[0] ? " · " : "", translated(toggle->label));
}

struct rectangle play_view_draw(const struct play_view *view, struct canvas *canvas)
{
    char watchers[PHRASE_SIZE] = "";
    if (view->watchers > 0)
        text_format(watchers, sizeof watchers,
                    ngettext("%d watching", "%d watching", (unsigned long)view->watchers),
                    view->watchers);
    describe_player(view, view->scene->player_label, sizeof view->scene->player_label);
    struct canvas frame = view->rivals.draw_ranking ? rivals_room_for_game(canvas) : *canvas;
    struct rectangle field =
        game_frame_draw(view->scene, &view->match->notes, watchers[0] ? watchers : NULL, &frame);
    if (view->rivals.draw_ranking)
        view->rivals.draw_ranking(view->rivals.context, &view->attempt, canvas);
    draw_last_row(view, canvas);
    draw_cards(view, &frame, field);
    bool is_covered = view->match->phase == PHASE_TITLE && !has_cards_beside(view, &frame, field);
    return is_covered ? (struct rectangle){0} : field;
}
