#ifndef PASTE_H
#define PASTE_H

#include <histedit.h>

/// What a terminal sends before a paste, in the notation of libedit's `bind`.
#define PASTE_START_KEY "\\e[200~"

/// The editor function for PASTE_START_KEY.
/// It takes the paste as text, so that its tabs do not complete and its lines arrive together.
unsigned char cvsh_take_paste(EditLine *line, int key);

#endif
