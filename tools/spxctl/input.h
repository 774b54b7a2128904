/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* A message of any size, read in bounded memory. Failure to read it ends the program. */
#ifndef _SPXCTL_INPUT_H
#define _SPXCTL_INPUT_H

#include <openssl/types.h>

#include "bytes.h"
#include "sphincsplus/sign.h"

/**
 * struct spx_input - a file as a struct spx_reader
 * @reader: for the scheme
 * @name: for messages
 * @fd: the file, or a copy of it that can be read again
 * @start: where the message begins in @fd
 * @size: its length when it was opened; 0 if unknown
 * @chunk: the bytes last read
 * @ended: whether this pass has met the end
 * @passes: how many have begun
 * @mac: NULL, or the fingerprint of this pass so far
 * @mac_key: the secret that keys it
 * @first_tag: the fingerprint of the first pass
 */
struct spx_input {
	struct spx_reader reader;
	const char *name;
	int fd;
	off_t start;
	u64 size;
	struct spx_bytes chunk;
	bool ended;
	unsigned int passes;
	EVP_MAC_CTX *mac;
	u8 mac_key[32], first_tag[16];
};

/* For one pass. */
void spx_input_open(struct spx_input *in, const char *path);

/* Lets in->fd seek, by copying a pipe to a temporary file. */
void spx_input_make_seekable(struct spx_input *in);

/* Allows further passes. One that differs from the first fails with -ESTALE. */
void spx_input_allow_passes(struct spx_input *in);

void spx_input_close(struct spx_input *in);

#endif
