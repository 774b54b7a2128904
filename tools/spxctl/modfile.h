/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* A kernel module's file, and the signature appended to it. */
#ifndef _SPXCTL_MODFILE_H
#define _SPXCTL_MODFILE_H

#include "cms.h"
#include "compression.h"

/**
 * struct spx_modfile - a module in memory
 * @name: for messages
 * @codec: how its file is compressed, or NULL
 * @image: the module and its signature, uncompressed
 */
struct spx_modfile {
	const char *name;
	const struct spx_codec *codec;
	struct spx_bytes image;
};

/* These return an enum spx_status, having complained. Free @image either way. */
int spx_modfile_read(struct spx_modfile *module, const char *path);
int spx_modfile_verify(const char *name, struct spx_span image, const struct spx_signer *key);

/* Replaces all its signatures with one, in memory. */
int spx_modfile_sign(struct spx_modfile *module, const struct spx_signer *key,
		     const struct spx_identity *id, bool deterministic);

#endif
