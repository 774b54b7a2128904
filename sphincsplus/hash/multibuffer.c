// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <linux/kernel.h>

#include "multibuffer.h"

#define BLOCK		SPX_SHA256_BLOCK
/* The cost of fetching a piece. Without it, pieces of one byte would make a slice long. */
#define COST_PIECE	1

static bool has_data(struct spx_slice *slice, struct spx_job *job)
{
	while (!job->in.len) {
		if (!job->next_piece(job))
			return false;
		if (slice->inside)
			spx_slice_spend(slice, 0, COST_PIECE);
	}
	return true;
}

/* Finds the job's next blocks. Returns false if it has none, and so has ended. */
static bool sha256_ready(struct spx_slice *slice, struct spx_job *job)
{
	struct spx_sha256_ctx *ctx = &job->ctx.sha256;

	while (!job->blocks && job->stage == SPX_JOB_DATA && has_data(slice, job))
		job->blocks = spx_sha2_take(ctx->buf, BLOCK, &ctx->count, &job->in, &job->run);
	if (job->blocks)
		return true;
	if (!job->digest || job->stage >= SPX_JOB_PADDED) {
		job->stage = SPX_JOB_ENDED;
		return false;
	}

	job->stage = spx_sha2_pad(ctx->buf, BLOCK, ctx->count, job->stage == SPX_JOB_DATA) ?
		     SPX_JOB_PADDED : SPX_JOB_LENGTH;
	job->run = ctx->buf;
	job->blocks = 1;
	return true;
}

static void sha256_passed(struct spx_job *job, size_t blocks)
{
	job->run += blocks * BLOCK;
	job->blocks -= blocks;
}

static void sha256_alone(struct spx_slice *slice, struct spx_job *job)
{
	size_t left = spx_slice_fit(slice->backends.of[SPX_SHA256]->single, SIZE_MAX), run;

	for (; sha256_ready(slice, job) && left; left -= run) {
		run = min(left, job->blocks);
		spx_sha2_blocks(slice, SPX_SHA256, job->ctx.sha256.words, job->run, run);
		sha256_passed(job, run);
	}
}

/* How many blocks, up to @most, all of the jobs have ready. */
static size_t sha256_common_run(struct spx_multibuffer *mb, unsigned int count, size_t most)
{
	unsigned int lane;

	for (lane = 0; lane < count; lane++) {
		struct spx_job *job = mb->jobs[lane];

		most = sha256_ready(&mb->slice, job) ? min(most, job->blocks) : 0;
	}
	return most;
}

static void sha256_in_lanes(struct spx_multibuffer *mb, const struct spx_backend *backend,
			    unsigned int count)
{
	u32 *words = mb->sha256.words, *block = mb->sha256.block;
	unsigned int lanes = backend->lanes, lane;
	size_t left = spx_slice_fit(backend, SIZE_MAX), run, i;
	const u8 *in[SPX_MAX_LANES];

	for (lane = 0; lane < count; lane++)
		spx_sha256_move(words + lane, lanes, mb->jobs[lane]->ctx.sha256.words, 1);

	for (; (run = sha256_common_run(mb, count, left)); left -= run) {
		/* Idle lanes hash a copy of the first. */
		for (lane = 0; lane < lanes; lane++)
			in[lane] = mb->jobs[lane < count ? lane : 0]->run;
		spx_slice_use(&mb->slice, backend, run);
		for (i = 0; i < run; i++) {
			spx_sha256_gather(block, lanes, in, i * BLOCK);
			backend->sha256.block(words, words, block);
		}
		for (lane = 0; lane < count; lane++)
			sha256_passed(mb->jobs[lane], run);
	}

	for (lane = 0; lane < count; lane++)
		spx_sha256_move(mb->jobs[lane]->ctx.sha256.words, 1, words + lane, lanes);
	memzero_explicit(&mb->sha256, sizeof(mb->sha256));
}

/*
 * Completes a block in the job's lane. Returns false if the job has ended. The
 * block may then wait through later slices, for as long as @used is the rate.
 */
static bool keccak_ready(struct spx_slice *slice, struct spx_job *job, u64 *words,
			 unsigned int lanes)
{
	struct spx_shake_ctx *ctx = &job->ctx.keccak;

	while (ctx->used < ctx->rate && job->stage == SPX_JOB_DATA && has_data(slice, job)) {
		size_t take = min_t(size_t, job->in.len, ctx->rate - ctx->used);

		spx_sponge_xor(words, lanes, ctx->used, job->in.data, take);
		ctx->used += take;
		job->in.data += take;
		job->in.len -= take;
	}
	if (ctx->used == ctx->rate)
		return true;
	if (!job->digest || job->stage >= SPX_JOB_PADDED) {
		job->stage = SPX_JOB_ENDED;
		return false;
	}

	spx_sponge_pad(words, lanes, ctx->used, ctx->rate, job->alg->suffix);
	ctx->used = ctx->rate;
	job->stage = SPX_JOB_PADDED;
	return true;
}

/* Each lane has its own rate, so the four digest sizes mix freely. */
static void keccak_slice(struct spx_slice *slice, const struct spx_backend *backend,
			 u64 *words, struct spx_job *const jobs[], unsigned int count)
{
	unsigned int lanes = backend->lanes, lane;
	unsigned int left = spx_slice_fit(backend, SIZE_MAX);
	bool ready = true;

	for (;;) {
		for (lane = 0; lane < count; lane++)
			ready &= keccak_ready(slice, jobs[lane], words + lane, lanes);
		if (!ready || !left--)
			break;
		spx_slice_use(slice, backend, 1);
		backend->keccak.permute(words, words);
		for (lane = 0; lane < count; lane++)
			jobs[lane]->ctx.keccak.used = 0;
	}
}

static void keccak_in_lanes(struct spx_multibuffer *mb, const struct spx_backend *backend,
			    unsigned int count)
{
	unsigned int lanes = backend->lanes, lane;
	u64 *words = mb->keccak;

	for (lane = 0; lane < count; lane++)
		spx_keccak_move(words + lane, lanes, mb->jobs[lane]->ctx.keccak.words, 1);
	keccak_slice(&mb->slice, backend, words, mb->jobs, count);
	for (lane = 0; lane < count; lane++)
		spx_keccak_move(mb->jobs[lane]->ctx.keccak.words, 1, words + lane, lanes);
	memzero_explicit(words, lanes * SPX_KECCAK_WORDS * sizeof(u64));
}

unsigned int spx_multibuffer_room(const struct spx_multibuffer *mb)
{
	unsigned int lanes = spx_chosen_backends()->of[mb->hash]->lanes;

	return lanes > mb->count ? lanes - mb->count : 0;
}

void spx_multibuffer_add(struct spx_multibuffer *mb, struct spx_job *job)
{
	job->stage = SPX_JOB_DATA;
	job->blocks = 0;
	mb->jobs[mb->count++] = job;
}

void spx_multibuffer_run(struct spx_multibuffer *mb)
{
	const struct spx_backend *backend;
	unsigned int count, i;
	bool in_lanes;

	spx_slice_open_atomic(&mb->slice);
	backend = mb->slice.backends.of[mb->hash];
	count = min(mb->count, backend->lanes);
	in_lanes = spx_backend_for(backend, count)->lanes > 1;
	if (in_lanes && mb->hash == SPX_SHA256)
		sha256_in_lanes(mb, backend, count);
	else if (in_lanes)
		keccak_in_lanes(mb, backend, count);

	/* Jobs that do not share lanes take turns, so that no short one waits for a long one. */
	for (i = 0; !in_lanes && i < count; i++) {
		if (mb->hash == SPX_SHA256)
			sha256_alone(&mb->slice, mb->jobs[i]);
		else
			keccak_slice(&mb->slice, spx_backend_for_stream(backend, 1),
				     mb->jobs[i]->ctx.keccak.words, &mb->jobs[i], 1);
	}
	spx_slice_close(&mb->slice);
}

static void write_digest(struct spx_job *job)
{
	if (job->alg->hash == SPX_SHA256)
		spx_sha256_output(job->digest, job->alg->digest_size, job->ctx.sha256.words, 1);
	else
		spx_sponge_extract(job->ctx.keccak.words, 1, 0, job->digest, job->alg->digest_size);
	spx_hash_wipe(job->alg->hash, &job->ctx);
}

struct spx_job *spx_multibuffer_take(struct spx_multibuffer *mb)
{
	unsigned int i;

	for (i = 0; i < mb->count; i++) {
		struct spx_job *job = mb->jobs[i];

		if (job->stage != SPX_JOB_ENDED)
			continue;
		mb->jobs[i] = mb->jobs[--mb->count];
		if (job->digest)
			write_digest(job);
		return job;
	}
	return NULL;
}
