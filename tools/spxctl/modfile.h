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
 * @signed_outside: whether a signature followed the compressed data; it is not in @image
 * @image: the module and its signature, uncompressed
 */
struct spx_modfile {
	const char *name;
	const struct spx_codec *codec;
	bool signed_outside;
	struct spx_bytes image;
};

/* Finds the signature that the kernel would check, if there is one. */
bool spx_modfile_signature(const struct spx_modfile *module, struct spx_span *sig);

/* These return an enum spx_status, having complained. Free @image either way. */
int spx_modfile_read(struct spx_modfile *module, const char *path);

/* @image is the module's own, or a copy of it. */
int spx_modfile_verify(const struct spx_modfile *module, struct spx_span image,
		       const struct spx_trust *trust, struct spx_result *result);

/* Replaces all its signatures with one, in memory. */
int spx_modfile_sign(struct spx_modfile *module, const struct spx_signer *key,
		     const struct spx_identity *id);

/* Turns @image into the bytes of its file, compressed as they were. */
int spx_modfile_pack(struct spx_modfile *module);

#endif
