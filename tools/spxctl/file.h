/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Opening and reading files, where "-" is standard input. */
#ifndef _SPXCTL_FILE_H
#define _SPXCTL_FILE_H

#include "bytes.h"

bool spx_is_dash(const char *path);

/* @path as messages name it. */
const char *spx_file_name(const char *path);

/* These return -1 and leave errno, for the caller to word. */
int spx_file_open(const char *path);
ssize_t spx_read_fully(int fd, u8 *data, size_t size);
int spx_write_fully(int fd, struct spx_span data);

/* Appends the whole file to @out. More than @limit bytes is EFBIG. */
int spx_file_read(const char *path, size_t limit, struct spx_bytes *out);

/* Follows links. "-" is never a folder. */
bool spx_is_folder(const char *path);

#endif
