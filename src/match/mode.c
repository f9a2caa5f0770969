#include "match/mode.h"

#include "base/language.h"
#include "match/match.h"

static bool nothing_follows(const struct match *match, struct match_request *request)
{
    (void)match, (void)request;
    return false;
}

/* Requests the pack's next level or, after a seeded level, that of the next seed. */
static bool next_level(const struct match *match, struct match_request *request)
{
    struct level_id id = match->id;
    *request = (struct match_request){&modes[MODE_SINGLE],
                                      id.tag == LEVEL_SEEDED
                                          ? level_id_seeded(id.game, id.difficulty, id.seed + 1)
                                          : level_id_next(id)};
    return request->id.tag != LEVEL_UNKNOWN;
}

static void give_lives(const struct game *game, struct notes *notes)
{
    notes->arcade = true;
    notes->lives = game->arcade_lives;
}

/*
 * Requests the pack's next level or, with no lives left, a new run from its first level. If the
 * match is in no pack, the new run is of the game's shipped pack.
 */
static bool next_in_arcade(const struct match *match, struct match_request *request)
{
    bool goes_on = match->notes.lives > 0;
    struct level_id first = match->id.pack ? level_id_in_pack(match->id.pack, 0)
                                           : level_id_whole_game(match->level->game);
    struct level_id next = goes_on ? level_id_next(match->id) : first;
    *request = (struct match_request){
        .mode = match->mode, .id = next, .continues_run = goes_on, .lives = match->notes.lives};
    return !goes_on || next.pack;
}

static void give_endless_lives(const struct game *game, struct notes *notes)
{
    notes->lives = notes_full_lives(notes, game);
}

/*
 * Requests the next round after a win, and another level of the same round after a loss. With no
 * lives left, it requests a new run.
 */
static bool next_round(const struct match *match, struct match_request *request)
{
    bool goes_on = match->notes.lives > 0;
    int round = goes_on ? match->notes.round + (match_status(match) == STATUS_WON) : 1;
    *request = (struct match_request){.mode = match->mode,
                                      .id = level_id_endless(match->level->game, round),
                                      .continues_run = goes_on,
                                      .lives = match->notes.lives};
    return true;
}

static const char *endless_rules_message(const struct game *game)
{
    return game->real_time ? _("A loss, a restart or a return to a checkpoint costs a life.")
                           : _("A loss, a restart, a hint or a row of undos costs a life.");
}

static int levels_won(const struct match *match)
{
    return match->id.pack ? match->id.index + 1 : 0;
}

static int rounds_won(const struct match *match)
{
    return match->notes.round;
}

static const char *race_start_message(const struct game *game)
{
    return game->real_time ? _("Go! The clock is running.")
                           : _("Go! The fewest moves win, and then the first to finish.");
}

const struct mode modes[MODE_COUNT] = {
    [MODE_SINGLE] = {.next = next_level,
                     .allows_level_choice = true,
                     .poses_questions = true,
                     .saves = true,
                     .records = true,
                     .has_leaderboard = true,
                     .ghost = GHOST_OF_OWN_BEST,
                     .pack_end_message = ""},
    [MODE_ARCADE] = {.next = next_in_arcade,
                     .next_needs_win = true,
                     .start = give_lives,
                     .run_kind = RUN_ARCADE,
                     .count_wins = levels_won,
                     .saves = true,
                     .records = true,
                     .has_leaderboard = true,
                     .ghost = GHOST_OF_OWN_BEST,
                     .pack_end_message = N_("The arcade run is complete!"),
                     .game_over_message = N_("Game over: no lives left. Here is a new run.")},
    [MODE_ENDLESS] = {.next = next_round,
                      .start = give_endless_lives,
                      .charges_second_chances = true,
                      .run_kind = RUN_ENDLESS,
                      .count_wins = rounds_won,
                      .saves = true,
                      .records = true,
                      .ghost = GHOST_OF_OWN_BEST,
                      .rules_message = endless_rules_message,
                      .game_over_message = N_("Here is a new run.")},
    [MODE_TRIAL] = {.next = nothing_follows,
                    .win_message = N_("The editor can keep this as the level's play.")},
    [MODE_LESSON] = {.next = nothing_follows, .is_for_study = true},
    [MODE_CHALLENGE] = {.next = next_level,
                        .saves = true,
                        .records = true,
                        .has_leaderboard = true,
                        .ghost = GHOST_OF_RIVAL,
                        .pack_end_message = ""},
    [MODE_RACE] = {.next = nothing_follows,
                   .next_needs_win = true,
                   .records = true,
                   .has_leaderboard = true,
                   .forbids_assistance = true,
                   .times_pauses = true,
                   .returns_result = true,
                   .ghost = GHOSTS_OF_RACERS,
                   .start_message = race_start_message},
};

void match_request_free(struct match_request *request)
{
    session_free(&request->session);
    replay_free(&request->replay);
    play_free(&request->rival);
}

const struct mode *mode_of_notes(const struct notes *notes)
{
    if (notes->arcade)
        return &modes[MODE_ARCADE];
    return &modes[notes->round > 0 ? MODE_ENDLESS : MODE_SINGLE];
}
