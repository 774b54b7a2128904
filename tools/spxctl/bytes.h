/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* Growing buffers. Up to 16 MiB they may hold keys, and are wiped on a move, a free or exit. */
#ifndef _SPXCTL_BYTES_H
#define _SPXCTL_BYTES_H

#include "lib/internal.h"

/* All zero is empty. */
struct spx_bytes {
	u8 *data;
	size_t len, size;
};

/* Makes room for @more bytes at the end, and returns it. The caller adds to len. */
u8 *spx_bytes_room(struct spx_bytes *bytes, size_t more);
/* The same, but returns NULL where that would end the program for lack of memory. */
u8 *spx_bytes_try_room(struct spx_bytes *bytes, size_t more);
void spx_bytes_add(struct spx_bytes *bytes, const void *data, size_t len);
void spx_bytes_add_text(struct spx_bytes *bytes, const char *text);
__printf(2, 3) void spx_bytes_printf(struct spx_bytes *bytes, const char *format, ...);
void spx_bytes_add_hex(struct spx_bytes *bytes, const u8 *data, size_t len);

/* The contents with a terminator, which len does not count. */
char *spx_bytes_text(struct spx_bytes *bytes);

void spx_bytes_free(struct spx_bytes *bytes);
/* Frees @bytes, and moves @with there. */
void spx_bytes_replace(struct spx_bytes *bytes, struct spx_bytes *with);
void spx_bytes_free_all(void);
/* For a buffer that will not grow, and owns other memory. @release frees no buffer. */
void spx_bytes_on_free(struct spx_bytes *bytes, void (*release)(void *data));

static inline struct spx_span spx_bytes_span(const struct spx_bytes *bytes)
{
	return (struct spx_span){ bytes->data ?: (const u8 *)"", bytes->len };
}

/* A list of names. All zero is empty. */
struct spx_list {
	struct spx_bytes room;
	const char **items;
	int count;
};

/* Adds @item itself, which must last as long. */
void spx_list_add(struct spx_list *list, const char *item);

/* For a string literal, which may hold zeros. */
#define SPX_LITERAL(text)	((struct spx_span){ (const u8 *)(text), sizeof(text) - 1 })

#endif
