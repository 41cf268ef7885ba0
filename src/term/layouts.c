#include "term/layouts.h"

#include <wchar.h>

#include "base/memory.h"

/* Each row has some keys of a US keyboard, and what they type instead, in the same order. */
static const struct {
    const char *keys;
    const wchar_t *typed;
} layouts[] = {
    /* Russian */
    {"qwertyuiopasdfghjkl;zxcvbnm,.", L"йцукенгшщзфывапролджячсмитьбю"},
    /* Ukrainian, where it differs */
    {"s", L"і"},
    /* Greek */
    {"wertyuiopasdfghjklzxcvbnm", L"ςερτυθιοπασδφγηξκλζχψωβνμ"},
    /* Hebrew */
    {"wertyuiopasdfghjkl;zxcvbnm,.", L"'קראטוןםפשדגכעיחלךףזסבהנמצתץ"},
    /* Hebrew on a Mac */
    {"w", L"׳"},
    /* Arabic */
    {"qwertyuiopasdfghjkl;zxcvnm,.?", L"ضصثقفغعهخحشسيبلاتنمكئءؤرىةوز؟"},
    /* Persian, where it differs */
    {"d;zx", L"یکظط"},
    /* Korean */
    {"qwertyuiopasdfghjklzxcvbnm", L"ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔㅁㄴㅇㄹㅎㅗㅓㅏㅣㅋㅌㅊㅍㅠㅜㅡ"},
    /* Korean with Shift */
    {"qwertop", L"ㅃㅉㄸㄲㅆㅒㅖ"},
};

int layout_latin_key(int key)
{
    for (int i = 0; key > 0 && i < COUNT(layouts); i++) {
        const wchar_t *found = wcschr(layouts[i].typed, (wchar_t)key);
        if (found)
            return layouts[i].keys[found - layouts[i].typed];
    }
    return key;
}
