/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The ways in which people pass bytes on as text, other than PEM. */
#ifndef _SPXCTL_ARMOUR_H
#define _SPXCTL_ARMOUR_H

#include "bytes.h"

/* Whether @data is mostly printable ASCII, as bytes or as UTF-16. */
bool spx_is_text(struct spx_span data);

/* Turns UTF-16 into ASCII, and leaves anything else. */
void spx_undo_utf16(struct spx_bytes *text);

/* Decodes @text and returns true, if it is nothing but hexadecimal or base64. */
bool spx_undo_digits(struct spx_bytes *text);

#endif
