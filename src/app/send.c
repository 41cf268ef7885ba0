#include "app/send.h"

#include <string.h>

#include "base/i18n.h"
#include "format/code.h"
#include "game/mode.h"

static void leave_word(struct app *app, const char *heading, const char *word)
{
    if (!app->parting.bytes || !strstr(app->parting.bytes, word))
        buffer_printf(&app->parting, "%s\n%s\n", heading, word);
}

static void give_code(struct app *app, const struct game *game, const struct buffer *code,
                      struct message *notice)
{
    struct message heading;

    /* TRANSLATORS: %s gives the game's rules. */
    message_set(&heading, _("Your game (%s), for a friend to paste into the menu:"),
                describe_rules(&game->rules).text);
    leave_word(app, heading.text, code->bytes);
    message_set(notice, terminal_copy(&app->terminal, code)
                            ? _("The code was sent to the clipboard, and is printed when you quit.")
                            : _("The code is printed when you quit."));
}

static void give_file(struct app *app, const struct record_reader *source, struct message *notice)
{
    const struct game *game = source->game;
    struct path path = path_data(phrase_of("sent/%s-%.10s-%d.snake", game->mode->name,
                                           describe_date(source->time).text, game->snake[0].score)
                                     .text);

    if (!path_make_parents(&path) || !path_replace(&path, source->record.text.bytes)) {
        message_set(notice, _("The game is too long for a code, and its file was not written: %s"),
                    path_trouble(&path));
        return;
    }
    text_make_printable(path.text);
    leave_word(app, _("Your game's file, for a friend to open with --race:"), path.text);
    message_set(notice, _("The game is too long for a code. Send this file: %s"), path.text);
}

static const struct scene *give(struct app *app, struct record_reader *source, bool readable,
                                struct message *notice)
{
    struct buffer code = {0};

    if (readable && code_write(source, &code, notice) && code.length <= CODE_CHAT_MAX)
        give_code(app, source->game, &code, notice);
    else if (readable)
        give_file(app, source, notice);
    buffer_free(&code);
    record_reader_free(source);
    return app_notify(app, notice);
}

const struct scene *send_record(struct app *app, const struct buffer *text)
{
    struct record_reader source = {.keep_text = true, .keep_orders = true};
    struct message notice;

    return give(app, &source, record_read_text(&source, text, _("this game"), &notice), &notice);
}

const struct scene *send_file(struct app *app, struct path path)
{
    struct record_reader source = {.keep_text = true, .keep_orders = true};
    struct message notice;

    return give(app, &source, record_read_path(&source, path.text, &notice), &notice);
}
