/* An interface with the test for its server and its keyboard. In messages and patterns ' stands
 * for ". The pings with which it waits for events are answered whenever the test looks at it. */
#ifndef TESTS_SUPPORT_PUPPET_H
#define TESTS_SUPPORT_PUPPET_H

#include "base/vec.h"
#include "proto/json_read.h"
#include "ui/ui.h"

#define PIPE ((struct ui_terminal){.piped = true})
#define COOKED ((struct ui_terminal){0})
#define RAW ((struct ui_terminal){.raw = true, .ansi = true})

/* The members of a reply to `games`, with games that no server has. */
#define PUPPET_GAMES                                                                               \
    "'games':[{'game':'noughts','title':'Noughts and Crosses','rules':'Make a line.',"             \
    "'sides':[{'side':'x','color':'blue'},{'side':'o'}],'options':["                               \
    "{'name':'size','help':'Span','type':'int','min':3,'max':19,'default':3},"                     \
    "{'name':'rows','help':'Rows','type':'int','min':3,'max':19,'default':3},"                     \
    "{'name':'cols','help':'Columns','type':'int','min':3,'max':19,'default':3},"                  \
    "{'name':'line','help':'Length','type':'int','min':3,'max':19},"                               \
    "{'name':'first','help':'Who begins','type':'choice','choices':['x','o'],'default':'x'}]},"    \
    "{'game':'snap','title':'Snap','rules':'Be quick.','sides':[{'side':'red'},{'side':'blue'}],"  \
    "'options':[{'name':'jokers','help':'Jokers','type':'bool','default':false}]}],"               \
    "'levels':[{'level':'easy','summary':'random'},{'level':'advanced','summary':'blocks'},"       \
    "{'level':'expert','summary':'wins'}]"

#define PUPPET_EMPTY_BOARD                                                                         \
    "'view':{'legend':[{'key':'x','text':'X'},{'key':'o','text':'O'}],'zones':[{'kind':'grid',"    \
    "'cells':['...','...','...'],'cols':'a b c','rows':'1 2 3','numbered':true}]}"

struct puppet {
    struct ui *ui;
    struct buf typed;    /* and not yet taken */
    struct vec requests; /* of cJSON, unanswered */
    struct buf shown;
};

/* It has had the reply to `games`. */
struct puppet *puppet_new(struct ui_config config);
/* In line mode on that terminal, logged in as ada, with what was shown so far passed over. */
struct puppet *puppet_at_home(struct ui_terminal terminal);
/* The same, after a reply to `games` with those members. */
struct puppet *puppet_offered(struct ui_terminal terminal, const char *games);
/* The same, seated as X in room r1 against bob, in a round at seq 1 where that team is to move. */
struct puppet *puppet_in_round(struct ui_terminal terminal, int team);
void puppet_free(struct puppet *puppet);

void puppet_type(struct puppet *puppet, const char *text);
PRINTF_LIKE(2, 3) void puppet_hear(struct puppet *puppet, const char *format, ...);
/* A `room` event for r1, with those teams and any other members. */
void puppet_hear_room(struct puppet *puppet, const char *first, const char *second,
                      const char *members);
/* A `state` event for r1, with ada (1) or bob (2) to move. */
void puppet_hear_turn(struct puppet *puppet, int seq, int team);

/* These assert that the next request matches the pattern, and answer it with those members. */
void puppet_grant(struct puppet *puppet, const char *pattern, const char *members);
void puppet_refuse(struct puppet *puppet, const char *pattern, const char *members);
/* The next request, or NULL if there is none. */
const cJSON *puppet_request(struct puppet *puppet);
void puppet_disconnect(struct puppet *puppet);

/* What has gone to the terminal since the last call. */
const char *puppet_shown(struct puppet *puppet);
/* The same, up to and with its last words. */
const char *puppet_last_words(struct puppet *puppet);

#endif
