// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/* For tests only: hashes in softirqs, and compares with the kernel's own hashes. */
#include <crypto/hash.h>
#include <crypto/sphincsplus-lanes.h>
#include <linux/completion.h>
#include <linux/debugfs.h>
#include <linux/module.h>
#include <linux/random.h>
#include <linux/scatterlist.h>
#include <linux/slab.h>
#include <spx/hrtimer.h>

#include "burst.h"

#define TICKS		8
#define LANES		4
#define DIGEST		32
#define MESSAGE_ROOM	3000

enum { SHA256, SHA3_256, HASHES };

static const char *const names[HASHES][3] = {
	[SHA256] = { "sha256", "sha256-spx", "sha256-spx-mb" },
	[SHA3_256] = { "sha3-256", "sha3-256-spx", "sha3-256-spx-mb" },
};

/* At each tick, the message of lane i starts at byte i of the data. */
static const unsigned int lengths[TICKS] = { 1, 64, 135, 136, 600, 1024, 1500, MESSAGE_ROOM };
static u8 *data;
static u8 answers[HASHES][TICKS][LANES][DIGEST];
static struct dentry *file;

static bool plant_leak, plant_registers;
module_param(plant_leak, bool, 0644);
MODULE_PARM_DESC(plant_leak, "Lose each burst's memory");
module_param(plant_registers, bool, 0644);
MODULE_PARM_DESC(plant_registers, "Change a vector register of the process behind its back");

struct request {
	struct burst *burst;
	struct ahash_request *req;
	struct scatterlist sg[2];
	u8 digest[DIGEST];
	int err;
};

struct burst {
	unsigned int hash, tick;
	struct task_struct *opener;
	struct crypto_shash *shash;
	struct crypto_ahash *ahash;
	typeof(spx_sha256_many) *many;
	struct hrtimer timer;
	/* The requests that have not completed, and the timer. */
	atomic_t pending;
	struct completion done;
	struct request requests[TICKS][LANES];
	struct spx_burst counts;
};

static void judge(struct burst *b, unsigned int *count, int err, const u8 *digest,
		  const u8 *answer)
{
	++*count;
	b->counts.wrong += err || memcmp(digest, answer, DIGEST);
}

static void one_less(struct burst *b)
{
	if (atomic_dec_and_test(&b->pending))
		complete_all(&b->done);
}

static void request_done(void *arg, int err)
{
	struct request *r = arg;

	if (err == -EINPROGRESS)
		return;
	r->err = err;
	one_less(r->burst);
}

static void submit(struct request *r, const u8 *message, unsigned int len)
{
	int err;

	sg_init_table(r->sg, 2);
	sg_set_buf(&r->sg[0], message, len / 3);
	sg_set_buf(&r->sg[1], message + len / 3, len - len / 3);
	ahash_request_set_callback(r->req, CRYPTO_TFM_REQ_MAY_BACKLOG, request_done, r);
	ahash_request_set_crypt(r->req, r->sg, r->digest, len);
	err = crypto_ahash_digest(r->req);
	if (err != -EINPROGRESS && err != -EBUSY)
		request_done(r, err);
}

static void hash_messages(struct burst *b)
{
	const u8 *in[LANES] = { data, data + 1, data + 2, data + 3 };
	unsigned int len = lengths[b->tick], lane;
	u8 out[LANES][DIGEST];

	judge(b, &b->counts.shash, crypto_shash_tfm_digest(b->shash, data, len, *out), *out,
	      answers[b->hash][b->tick][0]);
	b->many(NULL, in, len, (u8 *)out, LANES);
	for (lane = 0; lane < LANES; lane++) {
		judge(b, &b->counts.library, 0, out[lane], answers[SHA256][b->tick][lane]);
		submit(&b->requests[b->tick][lane], in[lane], len);
	}
}

static enum hrtimer_restart tick(struct hrtimer *timer)
{
	struct burst *b = container_of(timer, struct burst, timer);
	bool in_process = current == b->opener && !test_thread_flag(TIF_FOREIGN_FPSTATE);
	ktime_t start = ktime_get();

	WARN_ON_ONCE(!in_serving_softirq());
	b->counts.in_section += test_thread_flag(TIF_KERNEL_FPSTATE);
	b->counts.in_process += in_process;
	if (in_process && plant_registers)
		asm volatile("movi v19.16b, #0");
	hash_messages(b);

	if (++b->tick == TICKS) {
		one_less(b);
		return HRTIMER_NORESTART;
	}
	/* However slow the machine is, most of its time is left for the others. */
	hrtimer_forward_now(timer, 2 * NSEC_PER_MSEC + 8 * (ktime_get() - start));
	return HRTIMER_RESTART;
}

static void free_burst(struct burst *b)
{
	unsigned int i;

	for (i = 0; i < TICKS * LANES; i++)
		ahash_request_free(b->requests[i / LANES][i % LANES].req);
	if (b->many)
		symbol_put(spx_sha256_many);
	crypto_free_ahash(b->ahash);
	crypto_free_shash(b->shash);
	if (!plant_leak)
		kfree(b);
}

/* Any of these may fail while sphincsplus.ko comes or goes. */
static int prepare(struct burst *b)
{
	unsigned int i;

	b->shash = crypto_alloc_shash(names[b->hash][1], 0, CRYPTO_NOLOAD);
	if (IS_ERR(b->shash))
		return PTR_ERR(b->shash);
	b->ahash = crypto_alloc_ahash(names[b->hash][2], 0, CRYPTO_NOLOAD);
	if (IS_ERR(b->ahash))
		return PTR_ERR(b->ahash);
	b->many = symbol_get(spx_sha256_many);
	if (!b->many)
		return -ENOENT;

	for (i = 0; i < TICKS * LANES; i++) {
		struct request *r = &b->requests[i / LANES][i % LANES];

		r->burst = b;
		r->req = ahash_request_alloc(b->ahash, GFP_KERNEL);
		if (!r->req)
			return -ENOMEM;
	}
	return 0;
}

static int burst_open(struct inode *inode, struct file *f)
{
	struct burst *b = kzalloc(sizeof(*b), GFP_KERNEL);
	static atomic_t opened;
	int err;

	if (!b)
		return -ENOMEM;
	b->hash = (unsigned int)atomic_inc_return(&opened) % HASHES;
	err = prepare(b);
	if (err) {
		free_burst(b);
		return err;
	}

	f->private_data = b;
	b->opener = current;
	atomic_set(&b->pending, TICKS * LANES + 1);
	init_completion(&b->done);
	spx_hrtimer_setup(&b->timer, tick, HRTIMER_MODE_REL_PINNED_SOFT);
	hrtimer_start(&b->timer, ms_to_ktime(2), HRTIMER_MODE_REL_PINNED_SOFT);
	return 0;
}

static ssize_t burst_read(struct file *f, char __user *to, size_t size, loff_t *at)
{
	struct burst *b = f->private_data;

	wait_for_completion(&b->done);
	while (b->counts.ahash < TICKS * LANES) {
		unsigned int tick = b->counts.ahash / LANES, lane = b->counts.ahash % LANES;
		const struct request *r = &b->requests[tick][lane];

		judge(b, &b->counts.ahash, r->err, r->digest, answers[b->hash][tick][lane]);
	}
	return simple_read_from_buffer(to, size, at, &b->counts, sizeof(b->counts));
}

static int burst_release(struct inode *inode, struct file *f)
{
	struct burst *b = f->private_data;

	wait_for_completion(&b->done);
	hrtimer_cancel(&b->timer);
	free_burst(b);
	return 0;
}

static const struct file_operations burst_fops = {
	.owner = THIS_MODULE,
	.open = burst_open,
	.read = burst_read,
	.release = burst_release,
};

/* This module is loaded first, so the standard names are still the kernel's. */
static int __init find_answers(unsigned int hash)
{
	struct crypto_shash *tfm = crypto_alloc_shash(names[hash][0], 0, 0);
	unsigned int i;
	int err = PTR_ERR_OR_ZERO(tfm);

	for (i = 0; i < TICKS * LANES && !err; i++)
		err = crypto_shash_tfm_digest(tfm, data + i % LANES, lengths[i / LANES],
					      answers[hash][i / LANES][i % LANES]);
	crypto_free_shash(tfm);
	return err;
}

static int __init softirq_init(void)
{
	int err;

	data = kmalloc(MESSAGE_ROOM + LANES, GFP_KERNEL);
	if (!data)
		return -ENOMEM;
	get_random_bytes(data, MESSAGE_ROOM + LANES);
	err = find_answers(SHA256) ?: find_answers(SHA3_256);
	if (err) {
		kfree(data);
		return err;
	}
	file = debugfs_create_file(SPX_BURST_FILE, 0400, NULL, NULL, &burst_fops);
	return 0;
}

static void __exit softirq_exit(void)
{
	debugfs_remove(file);
	kfree(data);
}

module_init(softirq_init);
module_exit(softirq_exit);

MODULE_DESCRIPTION("Hashes in softirqs, to stress sphincsplus");
MODULE_LICENSE("Dual BSD/GPL");
