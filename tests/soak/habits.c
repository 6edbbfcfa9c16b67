#include "tests/soak/habits.h"

#define LOG_IN "{'type':'login','name':'pest#'}\n"
#define WATCH "{'type':'watch','room':'@'}\n"
#define LOBBY "{'type':'lobby','on':true}\n"
/* Telnet in character mode, in a window of 250 by 100. */
#define BIG_TERMINAL                                                                               \
    "\xff\xfd\x01\xff\xfd\x03\xff\xfb\x1f\xff\xfa\x1f\x01\xfa\x01\x64\xff\xf0\xff\xfc\x18"

const struct habit habits[HABIT_COUNT] = {
    {"never reads", 20, LOG_IN WATCH LOBBY, "{'type':'games'}\n", 64, 30000, .is_deaf = true},
    {"never reads a screen", 10, BIG_TERMINAL "pest#\r", "\f", 1, 30000, .is_deaf = true},
    {"says nothing", 100, "", NULL, 0, 20000, .is_deaf = true},
    {"drips requests", 40, LOG_IN WATCH, "{'type':'ping','id':#}\n", 1, 5000, .is_deaf = false},
    {"never ends a line", 10, "{'type':'", "x", 100, 20000, .is_deaf = false},
    {"floods requests", 2, LOG_IN WATCH,
     "{'type':'ping'}\n{'type':'who'}\n{'type':'say','room':'@','text':'#'}\n"
     "{'type':'move','room':'@','move':'a1'}\n{'type':'history','room':'@'}\n",
     16384, 3000, .is_deaf = false},
    {"guesses tokens", 2, "", "{'type':'resume','token':'#.#'}\n", 256, 2000, .is_deaf = false},
    {"sends bad JSON", 4, LOG_IN, "{'type':'say','text':'**'}\n{****************\n", 512, 3000,
     .is_deaf = false},
    {"sends noise", 4, "", "*", 512, 1000, .is_deaf = false},
    {"mashes keys", 4, BIG_TERMINAL "pest#\r", "^^^\r\t\x1b[B\r", 4, 5000, .is_deaf = false},
    {"comes and goes", 4, LOG_IN LOBBY WATCH, NULL, 256, 60, .is_deaf = true},
    {"abandons rooms", 4, LOG_IN, "{'type':'create','game':'tictactoe'}\n", 256, 300,
     .is_deaf = false},
};
