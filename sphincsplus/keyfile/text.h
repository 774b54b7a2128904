/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* What the module and spxctl both need to know of other people's text. */
#ifndef _SPX_TEXT_H
#define _SPX_TEXT_H

#include "der.h"

/* False for a control, a line separator, a change of direction or a surrogate. */
bool spx_is_printable(u32 c);

/* Returns which byte of each pair is the high one, or -1 if @in is not UTF-16. */
int spx_utf16_order(struct spx_span in);

/*
 * Whether @in is DER, bare or after the line "der". It must not be searched for
 * PEM: any field of a certificate can hold the text of another key.
 */
bool spx_is_binary(struct spx_span in);

#endif
