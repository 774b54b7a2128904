// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * The multi-buffer drivers. Each CPU has a queue and a worker for each hash
 * function. The worker hashes whatever is waiting, and never waits for more.
 */
#include <crypto/algapi.h>
#include <linux/percpu.h>
#include <linux/scatterlist.h>
#include <linux/sched.h>
#include <linux/spinlock.h>
#include <linux/workqueue.h>

#include "module.h"
#include "hash-drivers.h"
#include "../hash/multibuffer.h"

/*
 * After this many slices a worker queues itself again, because under memory pressure all the
 * workers share one thread.
 */
#define SLICES_PER_TURN	64

static struct driver {
	struct ahash_alg ahash;
	const struct spx_hash_alg *alg;
} drivers[SPX_DRIVER_ALGS];

/* High memory has no lasting address, so it is hashed from a copy, in pieces of this size. */
#define COPY_SIZE	(IS_ENABLED(CONFIG_HIGHMEM) ? 512 : 0)

/* A request's context. After the job's current piece come @left bytes, from @offset in @sg. */
struct request_ctx {
	struct spx_job job;
	struct ahash_request *req;
	struct scatterlist *sg;
	unsigned int offset, left;
	u8 copy[COPY_SIZE];
};

/* The lock is raw because a hard interrupt may submit a request. */
struct worker {
	/* Guards @waiting. @mb is the work item's, which never runs twice at once. */
	raw_spinlock_t lock;
	struct crypto_queue waiting;
	struct work_struct work;
	struct spx_multibuffer mb;
};

struct cpu_workers {
	struct worker sha256, keccak;
};

static struct cpu_workers __percpu *workers;
static struct workqueue_struct *workqueue;

/* Completions run with softirqs off, as users of the crypto API expect. */
static void notify(struct crypto_async_request *req, int err)
{
	local_bh_disable();
	crypto_request_complete(req, err);
	local_bh_enable();
}

static void fill_lanes(struct worker *w)
{
	unsigned int room;

	for (room = spx_multibuffer_room(&w->mb); room; room--) {
		struct crypto_async_request *backlog, *next;
		struct request_ctx *rctx;

		raw_spin_lock_irq(&w->lock);
		backlog = crypto_get_backlog(&w->waiting);
		next = crypto_dequeue_request(&w->waiting);
		raw_spin_unlock_irq(&w->lock);
		if (!next)
			return;

		if (backlog)
			notify(backlog, -EINPROGRESS);
		rctx = ahash_request_ctx(ahash_request_cast(next));
		spx_multibuffer_add(&w->mb, &rctx->job);
	}
}

static void work(struct work_struct *item)
{
	struct worker *w = container_of(item, struct worker, work);
	struct spx_job *job;
	unsigned int slice;

	for (slice = 0; slice < SLICES_PER_TURN; slice++) {
		fill_lanes(w);
		if (!w->mb.count)
			return;
		spx_multibuffer_run(&w->mb);
		while ((job = spx_multibuffer_take(&w->mb)))
			notify(&container_of(job, struct request_ctx, job)->req->base, 0);
		cond_resched();
	}
	queue_work(workqueue, item);
}

/* Low memory comes first, so an entry that ends there is contiguous, whatever its length. */
static bool is_high(struct scatterlist *sg)
{
	return COPY_SIZE && sg->length &&
	       PageHighMem(pfn_to_page(PHYS_PFN(sg_phys(sg) + sg->length - 1)));
}

static bool next_piece(struct spx_job *job)
{
	struct request_ctx *rctx = container_of(job, struct request_ctx, job);
	struct scatterlist *sg = rctx->sg;

	if (!rctx->left) {
		memzero_explicit(rctx->copy, COPY_SIZE);
		return false;
	}
	job->in.len = min(sg->length - rctx->offset, rctx->left);
	if (is_high(sg)) {
		job->in.len = min_t(size_t, job->in.len, COPY_SIZE);
		sg_pcopy_to_buffer(sg, 1, rctx->copy, job->in.len, rctx->offset);
		job->in.data = rctx->copy;
	} else {
		job->in.data = sg_virt(sg);
	}
	rctx->left -= job->in.len;
	rctx->offset += job->in.len;
	if (rctx->left && rctx->offset == sg->length) {
		rctx->sg = sg_next(sg);
		rctx->offset = 0;
	}
	return true;
}

static const struct spx_hash_alg *alg_of(struct ahash_request *req)
{
	const struct hash_alg_common *halg = crypto_hash_alg_common(crypto_ahash_reqtfm(req));

	return container_of(halg, struct driver, ahash.halg)->alg;
}

static union spx_hash_ctx *ctx_of(struct ahash_request *req)
{
	return &((struct request_ctx *)ahash_request_ctx(req))->job.ctx;
}

static int enqueue(struct ahash_request *req, enum spx_hash hash)
{
	struct cpu_workers *mine;
	unsigned long flags;
	struct worker *w;
	int err;

	/* Any CPU's queue gives the right result, so migration does no harm. */
	mine = raw_cpu_ptr(workers);
	w = hash == SPX_SHA256 ? &mine->sha256 : &mine->keccak;

	raw_spin_lock_irqsave(&w->lock, flags);
	err = crypto_enqueue_request(&w->waiting, &req->base);
	queue_work(workqueue, &w->work);
	raw_spin_unlock_irqrestore(&w->lock, flags);
	return err;
}

/* Hashes @len bytes of the request's source, and finishes if there is a @digest. */
static int submit(struct ahash_request *req, unsigned int len, u8 *digest)
{
	struct request_ctx *rctx = ahash_request_ctx(req);
	struct spx_job *job = &rctx->job;

	job->alg = alg_of(req);
	job->digest = digest;
	job->next_piece = next_piece;
	job->in.data = spx_ahash_flat_source(req);
	job->in.len = job->in.data ? len : 0;
	rctx->req = req;
	rctx->sg = req->src;
	rctx->offset = 0;
	rctx->left = len - job->in.len;
	if (rctx->left && sg_nents_for_len(rctx->sg, rctx->left) < 0)
		return -EINVAL;
	return enqueue(req, job->alg->hash);
}

static int req_init(struct ahash_request *req)
{
	spx_hash_init(alg_of(req), ctx_of(req));
	return 0;
}

static int req_update(struct ahash_request *req)
{
	return req->nbytes ? submit(req, req->nbytes, NULL) : 0;
}

static int req_final(struct ahash_request *req)
{
	return req->result ? submit(req, 0, req->result) : -EINVAL;
}

static int req_finup(struct ahash_request *req)
{
	return req->result ? submit(req, req->nbytes, req->result) : -EINVAL;
}

static int req_digest(struct ahash_request *req)
{
	return req_init(req) ?: req_finup(req);
}

static int req_export(struct ahash_request *req, void *out)
{
	spx_hash_export(alg_of(req), ctx_of(req), out);
	return 0;
}

static int req_import(struct ahash_request *req, const void *in)
{
	return spx_hash_import(alg_of(req), ctx_of(req), in);
}

/* The API may keep an exported state in a request's context. */
static int init_tfm(struct crypto_ahash *tfm)
{
	crypto_ahash_set_reqsize(tfm, max_t(size_t, sizeof(struct request_ctx),
					    crypto_ahash_statesize(tfm)));
	return spx_hash_await_load(crypto_ahash_tfm(tfm));
}

static void __init init_worker(struct worker *w, enum spx_hash hash)
{
	raw_spin_lock_init(&w->lock);
	crypto_init_queue(&w->waiting, SPX_AHASH_QUEUE_LEN);
	INIT_WORK(&w->work, work);
	w->mb.hash = hash;
}

int __init spx_ahash_register(unsigned int i)
{
	const struct spx_hash_alg *alg = &spx_hash_algs[i];
	struct ahash_alg *ahash = &drivers[i].ahash;

	drivers[i].alg = alg;
	spx_hash_describe(&ahash->halg.base, alg, "-spx-mb", 0);
	ahash->halg.digestsize = alg->digest_size;
	ahash->halg.statesize = spx_hash_state_size(alg);
	ahash->init_tfm = init_tfm;
	ahash->init = req_init;
	ahash->update = req_update;
	ahash->final = req_final;
	ahash->finup = req_finup;
	ahash->digest = req_digest;
	ahash->export = req_export;
	ahash->import = req_import;
	spx_ahash_set_async(ahash);
	return crypto_register_ahash(ahash);
}

void spx_ahash_unregister(unsigned int i)
{
	crypto_unregister_ahash(&drivers[i].ahash);
}

int __init spx_ahash_init(void)
{
	unsigned int cpu;

	workers = alloc_percpu(struct cpu_workers);
	if (!workers)
		return -ENOMEM;
	for_each_possible_cpu(cpu) {
		init_worker(&per_cpu_ptr(workers, cpu)->sha256, SPX_SHA256);
		init_worker(&per_cpu_ptr(workers, cpu)->keccak, SPX_KECCAK);
	}

	/* A block device may hash on its way to freeing memory. */
	workqueue = alloc_workqueue("spx-mb", WQ_PERCPU | WQ_CPU_INTENSIVE | WQ_MEM_RECLAIM, 0);
	if (!workqueue) {
		free_percpu(workers);
		return -ENOMEM;
	}
	return 0;
}

/* No request is left by now, since each one's transform pins the module. */
void spx_ahash_exit(void)
{
	destroy_workqueue(workqueue);
	free_percpu(workers);
}
