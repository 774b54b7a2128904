/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/*
 * Messages of any lengths, in any pieces, that share the lanes of one hash
 * function. A multi-buffer knows nothing of queues or threads: its owner adds
 * jobs while there is room, runs a slice, and takes out those that have ended.
 */
#ifndef _SPX_MULTIBUFFER_H
#define _SPX_MULTIBUFFER_H

#include "stream.h"

enum spx_job_stage {
	SPX_JOB_DATA,
	SPX_JOB_LENGTH,		/* SHA-256's padding has run into a further block */
	SPX_JOB_PADDED,
	SPX_JOB_ENDED,
};

/**
 * struct spx_job - more of a message, and perhaps its end
 * @ctx: the state so far; wiped if the job has a digest
 * @alg: the algorithm
 * @in: what is left of the current piece, which may be nothing
 * @next_piece: sets @in, or returns false. Must not use the vector unit
 * @digest: receives the digest, or NULL if the message goes on in a later job
 * @stage: private
 * @run: private: SHA-256 blocks that are ready to be hashed
 * @blocks: private: how many
 */
struct spx_job {
	union spx_hash_ctx ctx;
	const struct spx_hash_alg *alg;
	struct spx_input in;
	bool (*next_piece)(struct spx_job *job);
	u8 *digest;
	enum spx_job_stage stage;
	const u8 *run;
	size_t blocks;
};

/* Zero it, and set @hash. Between slices, all state is in the jobs. */
struct spx_multibuffer {
	enum spx_hash hash;
	unsigned int count;
	struct spx_job *jobs[SPX_MAX_LANES];
	struct spx_slice slice;
	union {
		struct {
			u32 words[8 * SPX_MAX_LANES];
			u32 block[16 * SPX_MAX_LANES];
		} sha256;
		u64 keccak[SPX_KECCAK_WORDS * SPX_MAX_LANES];
	} __aligned(16);
};

/* How many more jobs the lanes can take. */
unsigned int spx_multibuffer_room(const struct spx_multibuffer *mb);
void spx_multibuffer_add(struct spx_multibuffer *mb, struct spx_job *job);
/* Hashes until a job ends, for about one slice at most. None is open afterwards. */
void spx_multibuffer_run(struct spx_multibuffer *mb);
/* Removes a job that has ended, or returns NULL. */
struct spx_job *spx_multibuffer_take(struct spx_multibuffer *mb);

#endif
