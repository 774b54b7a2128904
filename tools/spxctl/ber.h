/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Reading BER from a stream that can seek, so that content of any size stays on disk. */
#ifndef _SPXCTL_BER_H
#define _SPXCTL_BER_H

#include <stdio.h>

#include "bytes.h"

#define SPX_BER_NULL		0x05
#define SPX_BER_CONSTRUCTED	0x20
#define SPX_BER_MAX_DEPTH	24

/* What is still to be read of an element's content, or of a file. */
struct spx_ber {
	FILE *file;
	off_t at, end;
	u8 tag;
};

/* All of @bytes, which must outlive it. The caller closes its file. */
struct spx_ber spx_ber_open(struct spx_span bytes);

/* Each of these moves @in on if it returns true, and otherwise leaves it. */
bool spx_ber_any(struct spx_ber *in, struct spx_ber *element);
bool spx_ber_read(struct spx_ber *in, u8 tag, struct spx_ber *element);

/* Appends an element's content to @out. False if it is over 64 KiB. */
bool spx_ber_load(struct spx_ber *in, u8 tag, struct spx_bytes *out);

static inline bool spx_ber_done(const struct spx_ber *in)
{
	return in->at == in->end;
}

#endif
