/* How fast plays run without a screen. FIGURES gives the method and the figures. */
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "app/games.h"
#include "base/geometry.h"
#include "bench/probe.h"
#include "core/notation.h"
#include "core/score.h"
#include "support/levels.h"

#define SECONDS_A_LEVEL 0.3
#define WANDER "right+up*7 right+run*26 down*9 left*12 wait*5 rewind\n"

enum { MAX_LEVELS = 256, HOUR = 3600 * TICKS_PER_SECOND, WANDER_TICKS = 60, RUNS = 5 };

static double ticks_a_second(struct level_id id)
{
    struct replay replay;
    struct error error;
    if (!level_load(&library, id, LOAD_WITH_PLAY, &replay, &error, NULL))
        pty_fail("%s: %s", level_id_entry(id)->name, error.message);
    double start = seconds_now();
    double score = 0;
    long ticks = 0;
    for (; seconds_now() < start + SECONDS_A_LEVEL; ticks += replay.play.length) {
        if (!replay_score(&replay, &score, NULL) || score == NO_SCORE)
            pty_fail("%s is not won", level_id_entry(id)->name);
    }
    replay_free(&replay);
    return (double)ticks / (seconds_now() - start);
}

static void measure_levels(void)
{
    double rates[MAX_LEVELS];
    double slowest = DBL_MAX;
    int count = 0;
    for (const struct game *const *game = library.games; *game; game++) {
        struct level_id id = level_id_in_pack(library_pack_of_game(&library, *game), 0);
        for (; (*game)->real_time && id.pack && count < MAX_LEVELS;
             id = level_id_next(id), count++) {
            rates[count] = ticks_a_second(id);
            slowest = min_double(slowest, rates[count]);
            say("%-12s %5.2f million ticks a second\n", level_id_entry(id)->name,
                rates[count] / 1e6);
        }
    }
    double middle = median(rates, count);
    say("median %.2f million (target 1), slowest %.2f million (target 0.25): %s\n", middle / 1e6,
        slowest / 1e6, middle >= 1e6 && slowest >= 0.25e6 ? "met" : "MISSED");
}

/* Reads and replays a garden of so many hours, as continuing a game does. */
static void resume(int hours)
{
    const char *garden = level_id_entry(find_level("shade/04"))->text;
    struct buffer text = {0};
    buffer_format(&text, "%.*splay:\n", (int)(strstr(garden, "play:") - garden), garden);
    for (int i = 0; i < hours * HOUR / WANDER_TICKS; i++)
        buffer_add_text(&text, WANDER);
    struct replay replay;
    struct error error;
    double score = 0;
    if (text.failed ||
        !replay_read(&replay, library.games, text.bytes, text.length, &error, NULL) ||
        !replay_score(&replay, &score, NULL))
        pty_fail("cannot replay %d hours", hours);
    replay_free(&replay);
    buffer_free(&text);
}

/* Each run has a process of its own, so that its peak memory is its own. */
static void measure_resume(int hours, double *seconds, double *kilobytes)
{
    double times[RUNS];
    double peaks[RUNS];
    for (int i = 0; i < RUNS; i++) {
        struct rusage usage;
        int status = 0;
        pid_t child = fork();
        if (child == 0) {
            resume(hours);
            _exit(EXIT_SUCCESS);
        }
        if (child < 0 || wait4(child, &status, 0, &usage) < 0 || status != 0)
            pty_fail("cannot measure %d hours", hours);
        times[i] = (double)(usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) +
                   (double)(usage.ru_utime.tv_usec + usage.ru_stime.tv_usec) / 1e6;
        peaks[i] = (double)usage.ru_maxrss;
    }
    *seconds = median(times, RUNS);
    *kilobytes = median(peaks, RUNS);
    say("resuming %2d h of shade: %.3f s, and %.0f kB at the peak\n", hours, *seconds, *kilobytes);
}

int main(void)
{
    double seconds[2];
    double kilobytes[2];
    measure_levels();
    measure_resume(1, &seconds[0], &kilobytes[0]);
    measure_resume(10, &seconds[1], &kilobytes[1]);
    say("ten times the play takes %.1f times the time and %.1f times the memory\n\n",
        seconds[1] / seconds[0], kilobytes[1] / kilobytes[0]);
    return EXIT_SUCCESS;
}
