#include "base/i18n.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#if ENABLE_NLS
#include <libintl.h>
#else
#define bindtextdomain(domain, directory) ((void)(directory))
#define dgettext(domain, text) (text)
#define dngettext(domain, one, many, count) ((count) == 1 ? (one) : (many))
#endif

void i18n_start(void)
{
    const char *directory = getenv("SNAKE_LOCALEDIR");

    /* In any other encoding, gettext would print '?' for each letter that it lacks. */
    if (strcmp(nl_langinfo(CODESET), "UTF-8") == 0)
        setlocale(LC_MESSAGES, "");
    bindtextdomain(TEXT_DOMAIN, directory ? directory : LOCALE_DIR);
}

const char *translate(const char *text)
{
    /* A catalogue's entry for "" is its header. */
    const char *translation = *text ? dgettext(TEXT_DOMAIN, text) : text;
    const char *end_of_context = strchr(translation, '\004');

    return end_of_context ? end_of_context + 1 : translation;
}

const char *translate_plural(const char *one, const char *many, unsigned long count)
{
    return dngettext(TEXT_DOMAIN, one, many, count);
}
