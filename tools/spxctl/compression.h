/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The three ways in which the kernel's build compresses modules. */
#ifndef _SPXCTL_COMPRESSION_H
#define _SPXCTL_COMPRESSION_H

#include "bytes.h"

struct spx_codec;

/* Goes by the first bytes, not by a name. Returns NULL for plain data. */
const struct spx_codec *spx_codec_of(struct spx_span data);

/*
 * Returns 0; -ENODATA for a stream that is cut short; -EBADMSG for a damaged one;
 * -EFBIG if it holds over @limit bytes; -EOPNOTSUPP for one that needs a window over
 * 64 MiB, a dictionary or an unknown filter; -ELIBACC, with the cause in dlerror();
 * or -ENOMEM.
 */
int spx_decompress(const struct spx_codec *codec, struct spx_span in, size_t limit,
		   struct spx_bytes *out);

/* Returns 0 or -ENOMEM. */
int spx_compress(const struct spx_codec *codec, struct spx_span in, struct spx_bytes *out);

#endif
