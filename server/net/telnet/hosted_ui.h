/* Hosts the player's interface for someone at a terminal, with no I/O. Towards the core it is a
 * client like any other: JSON lines come out of it and go into it. */
#ifndef NET_TELNET_HOSTED_UI_H
#define NET_TELNET_HOSTED_UI_H

#include "proto/framer.h"

enum person_status {
    PERSON_PRESENT,
    PERSON_DONE,     /* close, once their requests are answered */
    PERSON_TOO_LONG, /* a line or a telnet subnegotiation has passed its limit */
    PERSON_HTTP,     /* a web client, and no person */
};

struct person;

/* On a `crowded` server only a corner of a large window is used. */
struct person *person_new(bool encrypted, bool crowded);
void person_free(struct person *person);
enum person_status person_status(const struct person *person);

/* Bytes from the terminal, cut anywhere. They wait for person_type. */
bool person_wants_input(const struct person *person);
bool person_has_typed(const struct person *person);
void person_input(struct person *person, struct span bytes, int64_t now_ms);
void person_input_ended(struct person *person);

/* Sets the time for the calls that follow, and does what has come due. */
void person_tick(struct person *person, int64_t now_ms);
int64_t person_deadline_ms(const struct person *person);

/* Offers the interface what waits, of which it takes a few lines. False if it took nothing. */
bool person_type(struct person *person);
void person_take_requests(struct person *person, struct buf *out);
/* Whole lines from the core. */
void person_hear(struct person *person, struct span lines, int64_t now_ms);

/* Bytes that wait for person_render and cannot be skipped. */
size_t person_backlog(const struct person *person);
/* Adds what brings the terminal up to date. While this is not called, frames are skipped. */
void person_render(struct person *person, struct buf *out);
/* The last call but person_free: adds what leaves the terminal as it was found. */
void person_leave(struct person *person, struct buf *out);

#endif
