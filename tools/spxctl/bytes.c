// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <linux/kernel.h>
#include <linux/slab.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <sys/queue.h>

#include "bytes.h"
#include "report.h"

/* No secret needs this much room. A larger block is neither copied to grow, nor wiped. */
#define LARGE	(16 << 20)

struct block {
	LIST_ENTRY(block) link;
	size_t size;
	void (*release)(void *data);
	u8 data[];
};

static LIST_HEAD(, block) blocks;
static pthread_mutex_t blocks_lock = PTHREAD_MUTEX_INITIALIZER;

static void remember(struct block *block)
{
	pthread_mutex_lock(&blocks_lock);
	LIST_INSERT_HEAD(&blocks, block, link);
	pthread_mutex_unlock(&blocks_lock);
}

static void forget(struct block *block)
{
	pthread_mutex_lock(&blocks_lock);
	LIST_REMOVE(block, link);
	pthread_mutex_unlock(&blocks_lock);
}

static void free_block(struct block *block)
{
	if (block->release)
		block->release(block->data);
	forget(block);
	kvfree_sensitive(block, block->size > LARGE ? 0 : sizeof(*block) + block->size);
}

void spx_bytes_free(struct spx_bytes *bytes)
{
	if (bytes->data)
		free_block(container_of(bytes->data, struct block, data));
	*bytes = (struct spx_bytes){};
}

void spx_bytes_replace(struct spx_bytes *bytes, struct spx_bytes *with)
{
	spx_bytes_free(bytes);
	*bytes = *with;
	*with = (struct spx_bytes){};
}

void spx_bytes_on_free(struct spx_bytes *bytes, void (*release)(void *data))
{
	container_of(bytes->data, struct block, data)->release = release;
}

void spx_bytes_free_all(void)
{
	struct block *block, *next;

	for (block = LIST_FIRST(&blocks); block; block = next) {
		next = LIST_NEXT(block, link);
		free_block(block);
	}
}

/* The C library moves the pages of such a block, so its contents are never there twice. */
static struct block *stretch(struct spx_bytes *bytes, size_t size)
{
	struct block *old = container_of(bytes->data, struct block, data), *block;

	forget(old);
	block = realloc(old, sizeof(*block) + size);
	remember(block ?: old);
	return block;
}

static struct block *move(struct spx_bytes *bytes, size_t size)
{
	struct block *block = malloc(sizeof(*block) + size);

	if (!block)
		return NULL;
	block->release = NULL;
	remember(block);
	memcpy(block->data, spx_bytes_span(bytes).data, bytes->len);
	spx_bytes_free(bytes);
	return block;
}

u8 *spx_bytes_try_room(struct spx_bytes *bytes, size_t more)
{
	bool large = bytes->size > LARGE;
	size_t len = bytes->len, size = len + max(large ? len / 16 : len, more);
	struct block *block;

	if (bytes->data && more <= bytes->size - len)
		return bytes->data + len;
	if (len >= SIZE_MAX / 4 || more >= SIZE_MAX / 4)
		return NULL;
	block = large ? stretch(bytes, size) : move(bytes, size);
	if (!block)
		return NULL;
	block->size = size;
	*bytes = (struct spx_bytes){ block->data, len, size };
	return bytes->data + len;
}

u8 *spx_bytes_room(struct spx_bytes *bytes, size_t more)
{
	u8 *room = spx_bytes_try_room(bytes, more);

	if (!room)
		spx_die("out of memory");
	return room;
}

void spx_bytes_add(struct spx_bytes *bytes, const void *data, size_t len)
{
	if (len)
		memcpy(spx_bytes_room(bytes, len), data, len);
	bytes->len += len;
}

void spx_bytes_add_text(struct spx_bytes *bytes, const char *text)
{
	spx_bytes_add(bytes, text, strlen(text));
}

void spx_bytes_printf(struct spx_bytes *bytes, const char *format, ...)
{
	va_list args;
	char *text;
	int len;

	va_start(args, format);
	len = vasprintf(&text, format, args);
	va_end(args);
	if (len < 0)
		spx_die("out of memory");
	spx_bytes_add(bytes, text, len);
	free(text);
}

void spx_bytes_add_hex(struct spx_bytes *bytes, const u8 *data, size_t len)
{
	u8 *digits = spx_bytes_room(bytes, 2 * len);

	bytes->len += spx_encode_hex(digits, (struct spx_span){ data, len });
}

char *spx_bytes_text(struct spx_bytes *bytes)
{
	*spx_bytes_room(bytes, 1) = '\0';
	return (char *)bytes->data;
}

void spx_list_add(struct spx_list *list, const char *item)
{
	spx_bytes_add(&list->room, &item, sizeof(item));
	list->items = (const char **)list->room.data;
	list->count++;
}
