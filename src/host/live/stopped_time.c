#include "host/live/stopped_time.h"

struct stopped_time stopped_time_from(milliseconds start)
{
    return (struct stopped_time){.is_stopped = true, .kind = STOP_BY_HOST, .update_time = start};
}

static enum stop_kind kind_of_stop(const struct session *session)
{
    if (session->state->status == STATUS_LOST)
        return STOP_BY_HOST;
    return session->play.length > 0 ? STOP_PAUSE : STOP_BEFORE_MOVING;
}

static milliseconds total(const struct stopped_time *time)
{
    return time->earlier + time->length - time->excused;
}

void stopped_time_update(struct stopped_time *time, const struct attempt *attempt, milliseconds lag,
                         milliseconds now)
{
    const struct session *session = attempt->session;
    bool is_stopped = attempt->is_stopped && session->state->status != STATUS_WON;
    /* A stop counts from the last sight of the running game, since the process may have slept. */
    milliseconds passed = now > time->update_time ? now - time->update_time : 0;
    if (is_stopped && !time->is_stopped)
        *time = (struct stopped_time){
            .kind = kind_of_stop(session), .earlier = total(time), .pauses = time->pauses};
    if (is_stopped || time->is_stopped) {
        time->length += passed;
        time->excused = time->kind == STOP_BY_HOST ? min_duration(time->length, lag) : 0;
        time->pauses += time->kind == STOP_PAUSE ? passed : 0;
    }
    if (session->play.length == 0)
        time->pauses = 0;
    time->is_stopped = is_stopped;
    time->update_time = now;
}

long stopped_time_ticks(const struct stopped_time *time)
{
    return (long)(total(time) * TICKS_PER_SECOND / 1000);
}

int stopped_time_pause_ticks(const struct stopped_time *time)
{
    return (int)min_duration(time->pauses * TICKS_PER_SECOND / 1000, INT32_MAX);
}
