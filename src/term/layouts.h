/* Keyboards with no Latin letters, so that their players need not switch layout to play. */
#ifndef TERM_LAYOUTS_H
#define TERM_LAYOUTS_H

/* What a US keyboard has on the key that types this character; else the character itself. */
int layout_latin_key(int key);

#endif
