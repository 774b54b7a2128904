/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* What the fuzz targets share; docs/testing.md has the plan. */
#ifndef _FUZZ_HARNESS_H
#define _FUZZ_HARNESS_H

#include <linux/errno.h>
#include <linux/kernel.h>
#include <string.h>

#include "tools/spxctl/trust.h"

/* Each target-*.c has one. Returns whether the parser accepted @input. */
bool fuzz_one(struct spx_span input);

/* An invariant. */
#define require(condition)	((condition) ? (void)0 : fuzz_fail(__FILE__, __LINE__, #condition))
_Noreturn void fuzz_fail(const char *file, int line, const char *condition);

/* Whether @text is UTF-8, and free of all that could move a cursor or reorder a line. */
bool is_harmless(struct spx_span text);

/*
 * Runs a part of spxctl, and returns what @step does, or else the status that it
 * exits with. It must write one harmless line if that is not 0, and otherwise none.
 */
int run_step(int (*step)(const void *data), const void *data);

/* A copy in a buffer of just its size, where ASan sees a read past the end. */
struct spx_span exact_copy(struct spx_span bytes);

static inline struct spx_span span_of(const char *text)
{
	return (struct spx_span){ (const u8 *)text, strlen(text) };
}

static inline bool same_keyfile(const struct spx_keyfile *a, const struct spx_keyfile *b)
{
	return a->params == b->params && a->only_prehash == b->only_prehash &&
	       a->form == b->form &&
	       !memcmp(spx_keyfile_raw(a), spx_keyfile_raw(b), spx_key_size(a->params, a->form)) &&
	       !a->cert == !b->cert && (!a->cert || spx_span_equal(a->cert->der, b->cert->der));
}

/* The key that seeds.py signs with: slh-dsa-sha2-128f, and the bytes 1 to 64. */
const struct spx_signer *fixed_signer(void);
/* Trusts that key. */
const struct spx_trust *fixed_trust(void);

/* stand-ins.c. A signature is good, for any message, if it starts like this. */
#define GOOD_SIGNATURE	"good"

/* The path that reads as @input_file. Any other holds a passphrase. */
#define INPUT_PATH	"input"
extern struct spx_span input_file;

/* The last message found to have a good signature, with the prefix of its mode. */
extern struct spx_bytes last_verified;

/* Whether that is CMS content of @type, or holds @type and a digest of @content. */
bool was_signed(struct spx_span content, struct spx_span type);

#endif
