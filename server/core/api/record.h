/* What the core asks to have stored. Everything is text with no newline in it, and no record
 * depends on the layout of a struct. docs/storage.md gives the formats. */
#ifndef CORE_API_RECORD_H
#define CORE_API_RECORD_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum record_kind {
    /* Key: a room's id. Body: the room as a JSON object, which replaces the one before and all of
     * its stored moves. Its `players` lists the keys of the players that it refers to. */
    RECORD_ROOM,
    /* The same, after a number and a space: the stored moves whose numbers are lower stay. */
    RECORD_ROOM_UPDATE,
    /* Key: a room's id. Body: one more of its moves. It begins with the move's number. */
    RECORD_MOVE,
    /* Key: a room's id. Body: a finished round, as past_round.h writes it. */
    RECORD_ROUND,
    /* Key: player_key(). Body: a JSON object, of which the store reads `name`; `account`, if true;
     * `tokens`: [{hash, expires}]; and `ratings`: {game: {rating, deviation, volatility, rounds,
     * played?}}. Only the core deletes one: see core_drop_guests. */
    RECORD_PLAYER,
    /* Key: a word. Body: anything. These are few, and all are handed back at the start. */
    RECORD_SETTING,
    /* Key: a tournament's id. Body: its heading, a JSON object that replaces the one before. The
     * store reads `private` and `over`, if true, and `players`, as of a room. A tournament refers
     * to the players that its heading and parts list now, and their records are not proposed for
     * deletion while it is kept. Those that are not over are handed back at the start. */
    RECORD_TOURNAMENT,
    /* Key: a tournament's id, a slash and the part's name. Body: anything, which replaces that
     * part; if it begins with `{` it is JSON, and has `players` too. It is passed over if the
     * tournament is not stored. */
    RECORD_TOURNAMENT_PART,
};

/* An empty body deletes the room, the player or the setting. Keys hold no space. */
struct record {
    enum record_kind kind;
    const char *key;
    const char *body;
    size_t len;
};

/* Random, below 2^63 and never 0; its key is 16 hexadecimal digits. */
typedef uint64_t player_id;

enum { PLAYER_KEY_SIZE = 17, TOKEN_HASH_SIZE = 33 };

void player_key(player_id id, char key[PLAYER_KEY_SIZE]);
/* 0 if it is not a key. */
player_id player_key_parse(const char *key);

#endif
