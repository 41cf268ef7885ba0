/* Translation of what a player reads, by GNU gettext. docs/design.md has the rules. */
#ifndef BASE_I18N_H
#define BASE_I18N_H

/* NOLINTNEXTLINE(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): gettext's custom */
#define _(text) i18n_text(text)
#define P_(one, many, count) i18n_plural(one, many, (unsigned long)(count))

/* For a short text that means different things in different places. */
#define C_(context, text) i18n_in_context(context, text)

/* These only mark a text in a table. Whatever shows it passes it to _() or C_(). */
#define N_(text) text
#define NC_(context, text) text

/* Takes the language from the environment, if the locale is UTF-8. Call after setting LC_CTYPE. */
void i18n_start(void);

/* Goes back to English, for output that programs read. */
void i18n_stop(void);

/* A text that has no translation is returned as it is, so any text may be looked up. */
__attribute__((format_arg(2))) const char *i18n_in_context(const char *context, const char *text);
__attribute__((format_arg(1))) const char *i18n_text(const char *text);
__attribute__((format_arg(1), format_arg(2))) const char *
i18n_plural(const char *one, const char *many, unsigned long count);

#endif
