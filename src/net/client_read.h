/* A client's copy of the match: built from the server's lines, and stored as the player's record.
 */
#ifndef NET_CLIENT_READ_H
#define NET_CLIENT_READ_H

#include "net/client.h"

/* Takes one line from the server, which it may change. False if that makes no sense. */
bool client_read_line(struct client *client, char *line, struct message *error);

/* In a remote client, plays these `turn` and `fire` lines before the server has taken them. */
void client_predict(struct client *client, const char *lines);

/* True if the copy is of a hosted match for points, which no score table takes. */
bool client_is_contest(const struct client *client);

/* Stores the record as it stands. The second function then drops the copy too. */
void client_close_record(struct client *client);
void client_forget_match(struct client *client);

#endif
