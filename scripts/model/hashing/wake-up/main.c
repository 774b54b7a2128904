// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * Logs what SHA-256 requests cost, from submission until the waiting task runs
 * again. Under "tests/rig/run --icount", a nanosecond is one instruction.
 */
#define pr_fmt(fmt) "wake-up: " fmt

#include <crypto/hash.h>
#include <linux/ktime.h>
#include <linux/module.h>
#include <linux/scatterlist.h>
#include <linux/slab.h>
#include <linux/sort.h>

#define MOST	8
#define SIZE	4096
#define ROUNDS	101

static struct ahash_request *requests[MOST];
static struct crypto_wait waits[MOST];
static u8 digests[MOST][32];
static struct scatterlist sg;
static u64 times[ROUNDS];

static int one_round(unsigned int count, unsigned int len)
{
	int results[MOST], err = 0;
	unsigned int i;

	local_bh_disable();
	for (i = 0; i < count; i++) {
		crypto_init_wait(&waits[i]);
		ahash_request_set_callback(requests[i], 0, crypto_req_done, &waits[i]);
		ahash_request_set_crypt(requests[i], &sg, digests[i], len);
		results[i] = crypto_ahash_digest(requests[i]);
	}
	local_bh_enable();
	while (i--)
		err = crypto_wait_req(results[i], &waits[i]) ?: err;
	return err;
}

static int compare(const void *a, const void *b)
{
	return (*(u64 *)a > *(u64 *)b) - (*(u64 *)a < *(u64 *)b);
}

/* The median leaves out the rounds that a timer's tick falls into. */
static int measure(const char *driver, unsigned int count, unsigned int len)
{
	unsigned int round;
	int err = 0;

	for (round = 0; round < ROUNDS && !err; round++) {
		u64 start = ktime_get_ns();

		err = one_round(count, len);
		times[round] = ktime_get_ns() - start;
	}
	if (err)
		return err;
	sort(times, ROUNDS, sizeof(*times), compare, NULL);
	pr_info("%s/%u/%u %llu\n", driver, len, count, times[ROUNDS / 2]);
	return 0;
}

static int measure_driver(const char *driver)
{
	struct crypto_ahash *tfm = crypto_alloc_ahash(driver, 0, 0);
	unsigned int i;
	int err = 0;

	if (IS_ERR(tfm))
		return PTR_ERR(tfm);
	for (i = 0; i < MOST; i++) {
		requests[i] = ahash_request_alloc(tfm, GFP_KERNEL);
		if (!requests[i])
			err = -ENOMEM;
	}
	err = err ?: measure(driver, 1, 16) ?: measure(driver, MOST, SIZE);
	for (i = 0; i < MOST; i++)
		ahash_request_free(requests[i]);
	crypto_free_ahash(tfm);
	return err;
}

static int __init spx_wake_up_init(void)
{
	void *data = kzalloc(SIZE, GFP_KERNEL);
	int err;

	if (!data)
		return -ENOMEM;
	sg_init_one(&sg, data, SIZE);
	err = measure_driver("sha256-spx") ?: measure_driver("sha256-spx-mb");
	kfree(data);
	return err;
}
module_init(spx_wake_up_init);

MODULE_DESCRIPTION("The cost of a request to sha256-spx-mb");
MODULE_LICENSE("Dual BSD/GPL");
