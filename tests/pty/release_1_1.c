/* A visit to an arcade that release 1.1 wrote, which is copied from data/release-1.1. */
#include "support/arcade.h"
#include "support/pty_test.h"

/* The fourth key is linked to Ada, who has taken one step in club/2 and has won club/1. */
TEST(a_linked_key_continues_a_save_from_1_1_in_a_hosted_pack)
{
    test_copy_data("release-1.1/arcade", ARCADE);
    start_visit(4, "", NULL);
    pty_wait_for(&pty, "Playing as Ada");
    type_until("\r", "Key 3  Moves 1");
    type_until(RIGHT RIGHT RIGHT, "number 1");
    type_until("n", "Friday Club");
    pty_wait_for(&pty, "2 of 2");
}
