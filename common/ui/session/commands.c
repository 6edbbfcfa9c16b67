#include "ui/session/commands.h"

#include "base/text.h"
#include "ui/base/words.h"
#include "ui/session/account/account.h"
#include "ui/session/account/login.h"
#include "ui/session/account/operator.h"
#include "ui/session/help.h"
#include "ui/session/input.h"
#include "ui/session/pages/history.h"
#include "ui/session/pages/home.h"
#include "ui/session/pages/lists.h"
#include "ui/session/pages/past.h"
#include "ui/session/pages/save.h"
#include "ui/session/pages/stats.h"
#include "ui/session/play/act.h"
#include "ui/session/play/board.h"
#include "ui/session/play/enter.h"
#include "ui/session/play/leave.h"
#include "ui/session/play/seek.h"
#include "ui/session/play/start.h"
#include "ui/session/play/talk.h"
#include "ui/session/tournaments/tournament_commands.h"

static void switch_mode(struct ui_session *session, struct said said)
{
    if (words_equal(said.word, "line"))
        session->wish = WISH_LINE;
    else if (session->can_full_screen)
        session->wish = WISH_SCREEN;
    else
        session_refuse(session,
                       "This terminal cannot show the full screen. Try bgclient or telnet, in a "
                       "window of %d x %d or more.",
                       UI_SCREEN_MIN_COLS, UI_SCREEN_MIN_ROWS);
}

static void go_back(struct ui_session *session, struct said said)
{
    (void)said;
    const struct page *page = session->model.page;
    /* Help says that back cancels, and in line mode it has scrolled by. */
    if (page && page->is_help && !session->full_screen)
        model_close_page(&session->model);
    input_back(session);
    session->model.menus++;
}

static void go_home(struct ui_session *session, struct said said)
{
    (void)said;
    const struct ui_room *room = session->model.room;
    if (room && !session->full_screen)
        session_inform(session, "You are still in room %s; type room to return.", room->id);
    model_show_room(&session->model, NULL);
    session->model.menus++;
}

static void open_choice(struct ui_session *session, struct said said)
{
    const struct page *page = session->model.page;
    int64_t number;
    if (page && text_to_int(said.rest, 1, (int64_t)page->choice_count, &number))
        input_command(session, "%s", page_choice(page, (size_t)number));
    else
        session_refuse(session, "No list has an entry %s.", said.rest);
}

static void turn_page(struct ui_session *session, struct said said)
{
    (void)said;
    struct model *model = &session->model;
    if (model->page && *model->page->more) {
        input_command(session, "%s", model->page->more);
    } else if (model->setup && session->full_screen) {
        model->setup->more = !model->setup->more;
    } else if (model->setup) {
        input_command(session, "help");
    } else if (model_location(model) == AT_HOME && !model->page) {
        home_more(session);
    } else {
        session_refuse(session, "There is no more.");
    }
}

#define BASIC(need) TOPIC_BASICS, NEEDS_##need
#define START(need) TOPIC_START, NEEDS_##need
#define IN_ROOM TOPIC_ROOM, NEEDS_ROOM
#define HOST TOPIC_HOST, NEEDS_ROOM
#define TALK(need) TOPIC_TALK, NEEDS_##need
#define HISTORY(need) TOPIC_HISTORY, NEEDS_##need
#define TOURNAMENTS TOPIC_TOURNAMENTS, NEEDS_LOGIN
#define ACCOUNT TOPIC_ACCOUNT, NEEDS_LOGIN
#define OPERATOR TOPIC_OPERATOR, NEEDS_LOGIN

static const struct command commands[] = {
    {"help", "[TOPIC]", BASIC(NOTHING), help_show, "What you can type"},
    {"rules", "[GAME]", BASIC(SERVER), lists_rules, "How a game is played"},
    {"menu", "", BASIC(LOGIN), go_home, "Go to the menu, keeping your seats"},
    {"back", "", BASIC(NOTHING), go_back, "Close what you are looking at"},
    {"open", "NUMBER", BASIC(LOGIN), open_choice, "Choose from the last list"},
    {"more", "", BASIC(LOGIN), turn_page, "The next page of that list; more settings"},
    {"screen", "", BASIC(NOTHING), switch_mode, "Switch to the full screen"},
    {"line", "", BASIC(NOTHING), switch_mode, "Switch to line mode"},
    {"quit", "[now|keep]", BASIC(NOTHING), leave_program,
     "Leave your rooms, or keep your seats, and go"},

    {"game", "[GAME]", START(LOGIN), home_game, "Pick a game, and see the ways to play it"},
    {"local", "[GAME]", START(LOGIN), start_local, "Players or teams at this keyboard"},
    {"computer", "[STRENGTH] [GAME]", START(LOGIN), start_computer, "Play the computer, at 1 to 5"},
    {"play", "[LEVEL] [GAME]", START(LOGIN), start_play, "Play a bot by its name"},
    {"create", "[GAME]", START(LOGIN), start_create, "Open a room for friends or teams"},
    {"join", "[CODE] [TEAM]", START(LOGIN), enter_by_code, "Take a seat in a room"},
    {"watch", "[CODE]", START(LOGIN), enter_by_code, "Watch a room"},
    {"rooms", "[PAGE]", START(LOGIN), lists_rooms, "List the public rooms"},
    {"seek", "[GAME]", START(LOGIN), start_seek, "Be paired with whoever wants the same"},
    {"seeks", "[PAGE]", START(LOGIN), lists_seeks, "List who seeks an opponent"},
    {"pair", "SEEK", START(LOGIN), seek_take, "Play one of them"},
    {"unseek", "", START(LOGIN), seek_stop, "Stop looking for an opponent"},
    {"challenge", "NAME [GAME]", START(LOGIN), start_challenge, "Invite a player to a game"},
    {"room", "[CODE]", START(LOGIN), enter_other_room, "Move between the rooms that you are in"},
    {"waiting", "", START(LOGIN), home_waiting, "Your turns, what ended and who wrote"},
    {"turn", "", START(LOGIN), enter_waiting_room, "To the next round that waits (Ctrl-T)"},
    {"go", "", START(SETUP), start_go, "Accept the settings shown"},

    {"board", "", IN_ROOM, board_show, "Show the position again"},
    {"flip", "", TOPIC_ROOM, NEEDS_LOGIN, board_flip, "Turn the board round, or back"},
    {"places", "", IN_ROOM, board_places, "List the board's places and their prices"},
    {"moves", "", IN_ROOM, board_moves, "List your legal moves"},
    {"notes", "", IN_ROOM, board_notes, "What has happened lately in this round"},
    {"hint", "", IN_ROOM, act_hint, "Ask for a good move; the room is told"},
    {"takeback", "", IN_ROOM, act_on_position, "Ask to take back your last move"},
    {"draw", "[now]", IN_ROOM, leave_by_draw, "Offer a draw (/draw, if draw is a move)"},
    {"accept", "[NAME]", TOPIC_ROOM, NEEDS_LOGIN, act_accept, "Accept an offer or a challenge"},
    {"decline", "[NAME]", TOPIC_ROOM, NEEDS_LOGIN, act_decline, "Refuse one, or withdraw yours"},
    {"resign", "[now]", IN_ROOM, leave_by_resign, "Give up this round, for your whole team"},
    {"abort", "", IN_ROOM, act_abort, "Call off a round before everyone has moved"},
    {"again", "", IN_ROOM, act_on_position, "Vote for another round"},
    {"ready", "", IN_ROOM, board_ready, "Uncover your hand at a shared keyboard"},
    {"teams", "", IN_ROOM, lists_teams, "Who is here, the score and the room's code"},
    {"switch", "TEAM", IN_ROOM, act_switch, "Change teams between rounds"},
    {"leave", "[now]", IN_ROOM, leave_room, "Leave the room"},

    {"start", "", HOST, act_on_room, "Begin a round now"},
    {"stop", "", HOST, act_on_room, "Make this round the last of its series"},
    {"bot", "[LEVEL] [TEAM]", HOST, act_bot, "Put a bot in a free place"},
    {"swap", "[NAME] [NAME]", HOST, act_swap, "Exchange two seats, or one with yours"},
    {"kick", "NAME", HOST, act_kick, "Remove a player, a bot or a watcher"},
    {"change", "[GAME]", HOST, start_change, "Change the game or its settings"},

    {"tournaments", "[PAGE]", TOURNAMENTS, lists_tournaments, "List the tournaments"},
    {"organise", "[GAME]", TOURNAMENTS, start_tournament, "Make one"},
    {"enter", "[CODE [TEAM]]", TOURNAMENTS, tournament_enter, "Enter one"},
    {"withdraw", "[CODE] [now]", TOURNAMENTS, tournament_withdraw, "Withdraw from one"},
    {"tournament", "[CODE] [ACTION]", TOURNAMENTS, tournament_command, "Its standings and boards"},

    {"say", "TEXT", TALK(LOGIN), talk_say, "Talk to the room, or else the lobby"},
    {"team", "TEXT", TALK(ROOM), talk_say, "Talk to your team only"},
    {"tell", "NAME TEXT", TALK(LOGIN), talk_tell, "Talk to one player"},
    {"who", "[NAME]", TALK(LOGIN), lists_who, "Who is online; or whether one is"},
    {"ignore", "NAME", TALK(LOGIN), talk_ignore, "Stop a player's chat and challenges"},
    {"unignore", "NAME", TALK(LOGIN), talk_ignore, "Hear them again"},

    {"history", "[CODE] [ROUND]", HISTORY(LOGIN), history_show, "Step through a round"},
    {"next", "", HISTORY(PLAYBACK), history_step, "One move on"},
    {"prev", "", HISTORY(PLAYBACK), history_step, "One move back"},
    {"first", "", HISTORY(PLAYBACK), history_step, "To the start"},
    {"last", "", HISTORY(PLAYBACK), history_step, "To the end"},
    {"goto", "NUMBER", HISTORY(PLAYBACK), history_goto, "To that move"},
    {"mistake", "", HISTORY(PLAYBACK), history_mistake, "To the next one that the review found"},
    {"review", "[CODE] [ROUND]", HISTORY(LOGIN), history_review, "Find where a round was lost"},
    {"export", "[CODE] [ROUND]", HISTORY(LOGIN), history_export, "Show a round as text"},
    {"position", "[CODE] [ROUND]", HISTORY(LOGIN), history_position,
     "Show it as text, such as FEN"},
    {"past", "[NAME] [GAME]", HISTORY(LOGIN), past_list,
     "List rounds; also by room or tournament CODE"},
    {"save", "[WHAT] [to FILE]", HISTORY(LOGIN), save_to_file,
     "A round, past ..., results or rounds"},
    {"stats", "[GAME] [bots|all]", HISTORY(LOGIN), stats_show, "Openings and a heat map"},
    {"leaders", "[GAME]", HISTORY(LOGIN), stats_leaders, "The highest ratings"},
    {"profile", "[NAME]", HISTORY(LOGIN), stats_profile, "A player's record"},

    {"login", "[NAME]", TOPIC_ACCOUNT, NEEDS_SERVER, login_login, "Log in to an account"},
    {"token", "", ACCOUNT, login_token, "Show the token that brings you back"},
    {"register", "", ACCOUNT, account_register, "Keep your name and rounds with a password"},
    {"password", "", ACCOUNT, account_password, "Change your password"},
    {"logout", "[everywhere]", ACCOUNT, login_logout, "Log out, here or on every device"},
    {"unregister", "", ACCOUNT, account_unregister, "Delete your account"},

    {"mute", "NAME [TIME] [REASON]", OPERATOR, operator_sanction, "Silence a name or an address"},
    {"ban", "NAME [TIME] [REASON]", OPERATOR, operator_sanction,
     "Bar one; TIME is like 10m, 2h, 7d"},
    {"unmute", "NAME", OPERATOR, operator_sanction, "Lift a mute"},
    {"unban", "NAME", OPERATOR, operator_sanction, "Lift a ban"},
    {"disconnect", "NAME [REASON]", OPERATOR, operator_sanction, "Kick one off the server"},
    {"sanctions", "", OPERATOR, lists_sanctions, "List the mutes and bans"},
    {"reset", "NAME", OPERATOR, operator_reset, "Give an account a new password"},
    {"close", "CODE", OPERATOR, operator_close, "Close a room"},
    {"grant", "NAME", OPERATOR, operator_role, "Make an account an operator"},
    {"revoke", "NAME", OPERATOR, operator_role, "Take that role away"},
    {"announce", "TEXT", OPERATOR, operator_announce, "Tell everyone"},
};

static const struct {
    const char *other, *word;
} synonyms[] = {
    {"?", "help"},
    {"exit", "quit"},
    {"home", "menu"},
    {"undo", "takeback"},
    {"score", "teams"},
    {"msg", "tell"},
    {"replay", "history"},
    {"rematch", "again"},
    {"organize", "organise"},
    {"standings", "tournament"},
    {"fen", "position"},
    {"games", "game"},
};

const struct command *commands_at(size_t index)
{
    return index < COUNT_OF(commands) ? &commands[index] : NULL;
}

const struct command *commands_find(const char *word)
{
    for (size_t i = 0; i < COUNT_OF(synonyms); i++)
        if (words_equal(synonyms[i].other, word))
            word = synonyms[i].word;
    for (size_t i = 0; i < COUNT_OF(commands); i++)
        if (words_equal(commands[i].word, word))
            return &commands[i];
    return NULL;
}

/* Why the command cannot be run here; NULL if it can. */
static const char *obstacle(const struct command *command, const struct model *model)
{
    if (command->need == NEEDS_NOTHING)
        return NULL;
    if (!model->connected)
        return "The server is not connected at the moment.";
    if (command->need != NEEDS_SERVER && !*model->name)
        return "Give your name first.";
    if (command->need == NEEDS_ROOM && !model->room)
        return "That is for when you are in a room.";
    if (command->need == NEEDS_SETUP && !model->setup)
        return "There are no settings to accept.";
    if (command->need == NEEDS_PLAYBACK && !model->playback)
        return "That steps through a round: type history or past first.";
    return NULL;
}

bool commands_suits(const struct command *command, const struct model *model)
{
    return !obstacle(command, model) && (command->topic != TOPIC_OPERATOR || model->is_operator);
}

const struct command *commands_nearest(const struct model *model, const char *word)
{
    enum { SHORTEST = 3, SHORT = 4 };
    size_t len = strlen(word);
    /* Moves have digits and signs, and are the server's to refuse. */
    if (len < SHORTEST || strpbrk(word, "0123456789-"))
        return NULL;
    const struct command *nearest = NULL;
    size_t least = len <= SHORT ? 2 : 3;
    for (const struct command *each = commands; each < commands + COUNT_OF(commands); each++) {
        size_t slips = words_start_with(each->word, word) ? 1 : words_distance(each->word, word);
        if (slips < least && commands_suits(each, model)) {
            nearest = each;
            least = slips;
        }
    }
    return nearest;
}

static bool has_right_words(const struct command *command, const char *rest)
{
    char word[UI_WORD_SIZE];
    size_t needed = 0;
    for (const char *usage = command->usage; words_take(&usage, word, sizeof word);)
        needed += !strpbrk(word, "[]");
    return *command->usage ? words_count(rest) >= needed : !*rest;
}

void commands_run(struct ui_session *session, const struct command *command, const char *rest,
                  bool typed)
{
    const char *why_not = obstacle(command, &session->model);
    if (why_not)
        session_refuse(session, "%s", why_not);
    else if (!has_right_words(command, rest))
        session_refuse(session, "Type it as: %s %s", command->word, command->usage);
    else
        command->run(session, (struct said){.word = command->word, .rest = rest, .typed = typed});
}
