/* UTF-8 text and its characters, treated the same in every locale. */
#ifndef BASE_UNICODE_H
#define BASE_UNICODE_H

#include <stdint.h>

#include "base/text.h"

/* Returns the bytes in the first character, or 0 at the end or if they are not UTF-8. */
size_t unicode_decode(const char *text, int32_t *character);
struct phrase unicode_encode(int32_t character);

int32_t unicode_lower(int32_t character);

/* False for a blank, a control and anything else that leaves no ink. */
bool unicode_is_visible(int32_t character);

/* True for an accent or a vowel sign that is drawn on the letter before it. */
bool unicode_is_mark(int32_t character);

/* The one spelling of a word, however it was typed: in lower case, with accents composed. Text that
 * is not UTF-8 is read in the locale's encoding. */
struct phrase unicode_fold(const char *text);

/* The columns of a word made of letters and digits in any script, '-' and '_'; else 0. */
int unicode_word_columns(const char *word);

/* In the locale's encoding and safe to print, with '?' for each character that is not. */
struct phrase unicode_for_terminal(const char *text);

#endif
