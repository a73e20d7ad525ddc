#include "Paste.h"

#include <stdbool.h>
#include <stdlib.h>
#include <wchar.h>

static const wchar_t end_marker[] = L"\033[201~";
enum { end_marker_length = sizeof end_marker / sizeof *end_marker - 1 };
enum { first_capacity = 256 };

/// Text that grows, and always has room for a terminating zero once it has any characters.
typedef struct {
  wchar_t *characters;
  size_t length;
  size_t capacity;
} Text;

/// Returns false if there is no memory for it.
static bool append(Text *text, wchar_t character) {
  if (text->length + 1 >= text->capacity) {
    size_t capacity = 2 * text->capacity + first_capacity;
    wchar_t *larger = realloc(text->characters, capacity * sizeof *larger);
    if (!larger) return false;

    text->characters = larger;
    text->capacity = capacity;
  }
  text->characters[text->length++] = character;
  return true;
}

static bool ends_with_marker(const Text *text) {
  if (text->length < end_marker_length) return false;

  const wchar_t *ending = text->characters + text->length - end_marker_length;
  return wmemcmp(ending, end_marker, end_marker_length) == 0;
}

/// Reads up to the end marker. Every kind of line end becomes a newline.
static Text read_paste(EditLine *line) {
  Text text = {0};
  wchar_t character = 0;
  wchar_t previous = 0;

  while (el_wgetc(line, &character) == 1) {
    bool completes_crlf = previous == L'\r' && character == L'\n';
    previous = character;
    if (character == 0 || completes_crlf) continue;

    if (!append(&text, character == L'\r' ? L'\n' : character)) break;
    if (ends_with_marker(&text)) {
      text.length -= end_marker_length;
      break;
    }
  }
  return text;
}

unsigned char cvsh_take_paste(EditLine *line, int key) {
  (void)key;
  Text text = read_paste(line);
  if (!text.characters) return CC_NORM;

  // A last newline is not inserted but typed, so that it runs the paste.
  bool ends_line = text.length > 0 && text.characters[text.length - 1] == L'\n';
  if (ends_line) text.length--;

  text.characters[text.length] = 0;
  el_winsertstr(line, text.characters);
  free(text.characters);

  if (ends_line) el_push(line, "\n");
  return CC_REFRESH;
}
