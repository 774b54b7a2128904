/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* The SIG of verify, in whatever form it was passed on. */
#ifndef _SPXCTL_SIGFILE_H
#define _SPXCTL_SIGFILE_H

#include "input.h"
#include "signer.h"

/**
 * struct spx_sigfile - a signature's file
 * @in: the file, which the caller opens and closes
 * @bytes: the signature in binary, or the start of it
 * @is_whole: whether @bytes is all of it; otherwise it is read from @in
 * @is_cms: whether it is CMS, and not raw
 * @is_mime: whether it came as S/MIME
 */
struct spx_sigfile {
	struct spx_input in;
	struct spx_bytes bytes;
	bool is_whole, is_cms, is_mime;
};

/*
 * Finds CMS, or a raw signature of the size for one of @keys; if that is NULL, for any set.
 * Returns an enum spx_status, having complained. @file, which may be NULL, is read only to
 * explain a failure.
 */
int spx_sigfile_read(struct spx_sigfile *sig, const struct spx_signer *keys,
		     struct spx_input *file);

/* Decodes sig->bytes, and sets the flags. Returns whether it is such a signature. */
bool spx_sigfile_decode(struct spx_sigfile *sig, const struct spx_signer *keys);

#endif
