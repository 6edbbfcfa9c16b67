#include "core/rooms/faults.h"

#include "base/alloc.h"
#include "base/text.h"
#include "core/rooms/seating.h"

static size_t team_at_fault(const struct round *round, const struct round_fault *fault)
{
    return round_entrant(round, fault->player)->team;
}

void faults_add(struct round *round, const struct round_fault *fault)
{
    for (size_t i = 0; i < round->faults.count; i++) {
        struct round_fault *earlier = round->faults.items[i];
        if (earlier->kind == fault->kind &&
            team_at_fault(round, earlier) == team_at_fault(round, fault)) {
            *earlier = *fault;
            return;
        }
    }
    if (round->faults.count < MAX_FAULTS)
        vec_push(&round->faults, alloc_copy(fault, sizeof *fault));
}

static void note(struct room *room, size_t team, const struct seat *seat, struct round_fault *fault)
{
    int entrant = seating_entrant(room, team, seat);
    if (entrant < 0)
        return;
    fault->player = (size_t)entrant;
    faults_add(&room->round, fault);
}

void faults_note_refusal(const struct member *member, const char *move, const char *message)
{
    struct round_fault fault = {.kind = FAULT_REFUSED};
    text_copy_printable(fault.move, sizeof fault.move, move);
    text_copy_printable(fault.message, sizeof fault.message, message);
    size_t index = seating_acting_team(member);
    const struct team *team = &member->room->teams[index];
    note(member->room, index, &team->seats[team_find_member(team, member)], &fault);
}

void faults_note_absences(struct room *room, unsigned teams)
{
    for (size_t index = 0; index < room->team_count; index++) {
        const struct team *team = &room->teams[index];
        if (teams >> index & 1 && seating_away(team, NEVER) >> team->cursor & 1)
            note(room, index, &team->seats[team->cursor],
                 &(struct round_fault){.kind = FAULT_DISCONNECTED,
                                       .message = "The connection was lost."});
    }
}

void faults_clear(struct round *round, size_t team)
{
    for (size_t i = round->faults.count; i-- > 0;)
        if (team_at_fault(round, round->faults.items[i]) == team)
            free(vec_remove(&round->faults, i));
}
