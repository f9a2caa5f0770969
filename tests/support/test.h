/* Declaring a test is enough to have it run: support/main.c gives each to Check. */
#ifndef SUPPORT_TEST_H
#define SUPPORT_TEST_H

#include <check.h>
#include <stdbool.h>
#include <string.h>
#include <time.h>

#include "base/array.h"
#include "base/buffer.h"

/* Runs the body `count` times, each in a process of its own, with `turn` counting from 0. */
#define TEST_EACH(name, count)                                                                     \
    static void name##_body(int turn);                                                             \
    START_TEST(name)                                                                               \
    {                                                                                              \
        name##_body(_i);                                                                           \
    }                                                                                              \
    END_TEST                                                                                       \
    __attribute__((constructor)) static void name##_register(void)                                 \
    {                                                                                              \
        test_register(name, (int)(count));                                                         \
    }                                                                                              \
    static void name##_body(__attribute__((unused)) int turn)

/* Declares a test that runs once. */
#define TEST(name) TEST_EACH(name, 1)

/*
 * How many of `count` variants to run, where they differ only in how the picture is drawn.
 * ThreadSanitizer makes drawing ten times slower, and such variants start no other threads.
 */
#ifdef __SANITIZE_THREAD__
#define DRAWING_VARIANTS(count) 1
#else
#define DRAWING_VARIANTS(count) ((int)(count))
#endif

/* Check's own assertions report each success to the runner, which is too slow for a long loop. */
#define REQUIRE(condition, ...)                                                                    \
    do {                                                                                           \
        if (!(condition))                                                                          \
            ck_abort_msg(__VA_ARGS__);                                                             \
    } while (0)

/*
 * Fails, and shows both, unless the texts are equal. Unlike ck_assert_str_eq it keeps no pointer,
 * so `text` may be a member of a struct that a function returns.
 */
#define ASSERT_EQUALS(text, expected)                                                              \
    REQUIRE(strcmp(text, expected) == 0, "'%s' is not '%s'", text, expected)

/* Fails, and shows the text, unless `part` is in it. */
#define ASSERT_HOLDS(text, part) REQUIRE(strstr(text, part), "no '%s' in:\n%.3000s", part, text)

/* Fails, and shows the text, if `part` is in it. */
#define ASSERT_LACKS(text, part) REQUIRE(!strstr(text, part), "'%s' in:\n%.3000s", part, text)

/* Where the program keeps the player's files, relative to the home folder. */
#define STATE ".local/state/shadechase/"
#define SETTINGS ".config/shadechase/settings"
#define OWN_LEVELS ".local/share/shadechase/levels/"

/* Adds a test with `count` turns to the program. TEST_EACH calls it. */
void test_register(const TTest *test, int count);

/* Skips the whole program. Call it from a constructor. */
void test_skip_all(const char *reason);

/* Runs more tests at once than there are processors. Call it from a constructor. */
void test_overlap_waits(void);

/* A folder of the running test's own, which is also its home, and is removed afterwards. */
const char *test_folder(void);

/* Returns the path of `name` in the test's folder. It lasts until eight more paths are made. */
const char *test_path(const char *name);

/* Returns the path of `name` in tests/data. It lasts until eight more paths are made. */
const char *test_data_path(const char *name);

/* Writes a file in the test's folder, making the folders above it, and returns its path. */
const char *test_write_file(const char *name, const char *text);

/* Returns the contents of a file, which the caller frees. */
struct buffer test_read_file(const char *path);

/* Fails unless the file at `path` holds exactly `text`. */
void test_assert_file(const char *path, const char *text);

/* Sets when the file or folder at `path` was last changed, in seconds since 1970. */
void test_set_time(const char *path, time_t seconds);

/* Copies a file or a folder of tests/data to `name`. */
void test_copy_data(const char *data, const char *name);

/* How many of the test's own files match a pattern; `first`, unless NULL, gets the first's path. */
int test_count_files(const char *pattern, const char **first);

/* Starts a sequence of random numbers that is the same on every machine. */
void random_seed(int seed);

/* Returns a random number from 0 to `limit` - 1. */
int random_below(int limit);

/* Returns a random number that is at least `low` and less than `high`. */
double random_between(double low, double high);

#endif
