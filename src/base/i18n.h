/* Translation of what a player reads, by GNU gettext. docs/design.md has the rules. */
#ifndef BASE_I18N_H
#define BASE_I18N_H

#define _(text) translate(text)
#define P_(one, many, count) translate_plural(one, many, (unsigned long)(count))

/* For a short text that means different things in different places. */
#define C_(context, text) translate(NC_(context, text))

/* These only mark a text in a table. Whatever shows it passes it to _(). */
#define N_(text) text
#define NC_(context, text) context "\004" text

/* Takes the language from the environment, if the locale is UTF-8. Call after setting LC_CTYPE. */
void i18n_start(void);

/* The result lasts as long as the program. */
__attribute__((format_arg(1))) const char *translate(const char *text);
__attribute__((format_arg(1), format_arg(2))) const char *
translate_plural(const char *one, const char *many, unsigned long count);

#endif
