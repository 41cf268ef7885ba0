#include "base/i18n.h"

#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <string.h>

#include "base/text.h"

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

void i18n_stop(void)
{
    setlocale(LC_MESSAGES, "C");
}

/* A catalogue's entry for "" is its header. */
const char *i18n_text(const char *text)
{
    return *text ? dgettext(TEXT_DOMAIN, text) : text;
}

const char *i18n_in_context(const char *context, const char *text)
{
    struct phrase key = phrase_of("%s\004%s", context, text);
    const char *translation = i18n_text(key.text);

    return translation == key.text ? text : translation;
}

const char *i18n_plural(const char *one, const char *many, unsigned long count)
{
    return dngettext(TEXT_DOMAIN, one, many, count);
}
