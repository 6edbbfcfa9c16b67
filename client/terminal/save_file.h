/* The files that the player has bgclient save. */
#ifndef CLIENT_TERMINAL_SAVE_FILE_H
#define CLIENT_TERMINAL_SAVE_FILE_H

#include "ui/base/config.h"

/* A path that begins with ~/ is under $HOME. A file that is replaced stays whole until the new one
 * is. */
ui_saver save_file;

#endif
