/* Stands in for the tests that read a screen, where libvterm is absent. */
#include "support/test.h"

__attribute__((constructor)) static void skip(void)
{
    test_skip_all("libvterm is not installed");
}
