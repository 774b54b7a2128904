/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* A message of any size, read in bounded memory. Failure to read it ends the program. */
#ifndef _SPXCTL_INPUT_H
#define _SPXCTL_INPUT_H

#include "bytes.h"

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
};

/* For one pass. */
void spx_input_open(struct spx_input *in, const char *path);
void spx_input_take(struct spx_input *in, int fd, const char *name);

/* Allows further passes, by copying a pipe to a temporary file. */
void spx_input_make_seekable(struct spx_input *in);

void spx_input_close(struct spx_input *in);

#endif
