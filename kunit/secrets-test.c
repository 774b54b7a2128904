// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * What a worker leaves in the vector registers and on the stack of a real kernel.
 * A case that looks for something must first find it before the wipe.
 */
#include <crypto/sphincsplus-lanes.h>
#include <linux/bottom_half.h>
#include <linux/preempt.h>
#include <linux/sched.h>
#include <linux/sched/task_stack.h>

#include "../sphincsplus/slh/wots.h"
#include "support.h"

#define VECTOR_WORDS	(IS_ENABLED(CONFIG_ARM64) ? 64 : 32)
/* The second quarter of the registers belongs to the caller. */
#define IS_KEPT(word)	((word) / (VECTOR_WORDS / 4) == 1)
#define PAINT		(0x5ec2e75ec2e75ec2ULL & ULONG_MAX)
#define PAINTED_WORDS	64

static const char *const set_of[SPX_HASHES] = {
	[SPX_SHA256] = "slh-dsa-sha2-128f",
	[SPX_SHA512] = "slh-dsa-sha2-256f",
	[SPX_KECCAK] = "slh-dsa-shake-128f",
	[SPX_HARAKA] = "sphincs31-haraka-128f-simple",
};

struct vectors {
	u64 words[VECTOR_WORDS];
};

/* A section is only needed to write them. On 32-bit Arm, the unit is off outside one. */
static void read_vectors(struct vectors *to)
{
#ifdef CONFIG_ARM
	void *at = to;

	asm volatile(".fpu neon\n vmrs r0, fpexc\n orr r1, r0, #1 << 30\n vmsr fpexc, r1\n isb\n"
		     "vstmia %0!, {d0-d15}\n vstmia %0, {d16-d31}\n vmsr fpexc, r0"
		     : "+r" (at) : : "r0", "r1", "memory");
#else
	asm volatile(".arch_extension fp\n"
		     ".irp r, 0,1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16,17,18,19,20,21,22,23\n"
		     "str q\\r, [%1, #16 * \\r]\n"
		     ".endr\n"
		     ".irp r, 24,25,26,27,28,29,30,31\n"
		     "str q\\r, [%1, #16 * \\r]\n"
		     ".endr"
		     : "=m" (*to) : "r" (to));
#endif
}

/* How many words are neither zero nor, in the kept registers, what their owner left. */
static unsigned int count_dirty(const struct vectors *now, const struct vectors *before)
{
	unsigned int count = 0, i;

	for (i = 0; i < VECTOR_WORDS; i++)
		count += now->words[i] && (!IS_KEPT(i) || now->words[i] != before->words[i]);
	return count;
}

/* A workspace with random seeds and nodes, which never yields. */
static struct spx_workspace *make_workspace(struct kunit *test, enum spx_hash hash)
{
	struct spx_workspace *w = spx_test_workspace(test, spx_test_set(set_of[hash]), 2);

	memset(w->adrs, 0, sizeof(w->adrs));
	w->hasher.slice.atomic = true;
	return w;
}

enum work { PRF, CHAINS, NODES, KINDS_OF_WORK };

static void work(struct spx_workspace *w, enum work kind, unsigned int count)
{
	struct spx_chains batch = { .adrs = w->adrs, .values = w->nodes, .count = count };

	if (kind == PRF)
		spx_prf(w, w->nodes, count);
	else if (kind == CHAINS)
		spx_family(w)->chains(&w->hasher, &batch);
	else
		spx_thash(w, w->nodes, w->nodes, 2, count);
}

static void check_vectors(struct kunit *test, enum spx_hash hash, const struct spx_backends *set)
{
	struct vectors *before = spx_test_alloc(test, 3 * sizeof(*before));
	struct vectors *inside = before + 1, *after = before + 2;
	const struct spx_backend *backend = set->of[hash];
	struct spx_workspace *w = make_workspace(test, hash);
	unsigned int dirty = 0;
	enum work kind;

	if (!backend->needs)
		return;
	for (kind = 0; kind < KINDS_OF_WORK; kind++) {
		/* Nothing else may have the registers meanwhile. */
		local_bh_disable();
		preempt_disable();
		read_vectors(before);
		spx_workspace_open(w, set);
		work(w, kind, backend->lanes);
		read_vectors(inside);
		spx_workspace_close(w);
		read_vectors(after);
		preempt_enable();
		local_bh_enable();

		dirty += count_dirty(inside, before);
		KUNIT_EXPECT_EQ_MSG(test, count_dirty(after, before), 0, "%s %s",
				    spx_hashes[hash].name, backend->name);
	}
	KUNIT_EXPECT_GT_MSG(test, dirty, 0, "%s %s", spx_hashes[hash].name, backend->name);
}

static void vectors_are_cleared(struct kunit *test)
{
	enum spx_hash hash;

	for (hash = 0; hash < SPX_HASHES; hash++)
		spx_test_each_backend(test, hash, check_vectors);
}

static unsigned int count_copies(const struct vectors *of, const void *memory, size_t size)
{
	unsigned int count = 0, i;
	const u64 *word;

	for (word = memory; (void *)(word + 1) <= memory + size; word++)
		for (i = 0; i < VECTOR_WORDS; i++)
			count += !IS_KEPT(i) && *word && *word == of->words[i];
	return count;
}

/* The kernel saves a section's registers in the task, or in a buffer of ours. */
static unsigned int count_saved(const struct vectors *of, const struct spx_workspace *w)
{
	return count_copies(of, &current->thread, sizeof(current->thread)) +
	       count_copies(of, &w->hasher.slice, sizeof(w->hasher.slice));
}

static void saved_vectors_are_cleared(struct kunit *test)
{
	struct vectors *inside = spx_test_alloc(test, sizeof(*inside));
	const struct spx_backends *set = spx_test_pi4(test);
	struct spx_workspace *w = make_workspace(test, SPX_SHA256);
	unsigned int saved = 0;
	bool may_switch;

	spx_workspace_open(w, set);
	work(w, CHAINS, set->of[SPX_SHA256]->lanes);
	read_vectors(inside);
	may_switch = preemptible();
	if (may_switch) {
		schedule_timeout_uninterruptible(2);
		saved = count_saved(inside, w);
	}
	spx_workspace_close(w);

	if (!may_switch)
		kunit_skip(test, "this kernel does not preempt a section");
	KUNIT_EXPECT_GT(test, saved, 0);
	KUNIT_EXPECT_EQ(test, count_saved(inside, w), 0);
}

/* As a compiler's spill, which nobody wipes by name. */
static noinline void spill(void)
{
	unsigned long words[PAINTED_WORDS];
	unsigned int i;

	for (i = 0; i < PAINTED_WORDS; i++)
		words[i] = PAINT;
	barrier_data(words);
}

/* A single painted word may be a saved register of this test. */
static __always_inline bool stack_has_spill(void)
{
	const unsigned long *word = end_of_stack(current);
	unsigned int run = 0;

	for (; (unsigned long)word < current_stack_pointer && run < 8; word++)
		run = READ_ONCE_NOCHECK(*word) == PAINT ? run + 1 : 0;
	return run == 8;
}

static void stack_is_wiped(struct kunit *test)
{
	struct spx_workspace *w = make_workspace(test, SPX_KECCAK);
	bool before = false;
	unsigned int tries;

	spx_workspace_open(w, &spx_generic_backends);
	/* An interrupt may write over it. */
	for (tries = 0; tries < 100 && !before; tries++) {
		spill();
		before = stack_has_spill();
	}
	spill();
	spx_workspace_close(w);
	KUNIT_EXPECT_FALSE(test, stack_has_spill());
	KUNIT_EXPECT_TRUE(test, before);
}

static __always_inline unsigned long paint_stack(void)
{
	unsigned long top = current_stack_pointer, *word;

	for (word = end_of_stack(current) + 1; (unsigned long)word < top - 256; word++)
		WRITE_ONCE(*word, PAINT);
	return top;
}

static __always_inline size_t stack_used_below(unsigned long top)
{
	unsigned long *word = end_of_stack(current) + 1;

	while (READ_ONCE_NOCHECK(*word) == PAINT)
		word++;
	return top - (unsigned long)word;
}

/* The bytes of stack that making a WOTS+ key takes, with any interrupt's on top. */
static noinline size_t stack_depth(struct spx_workspace *w, const struct spx_backends *set)
{
	struct spx_adrs adrs = {};
	unsigned long top;
	u8 pk[SPX_MAX_N];
	size_t depth;

	preempt_disable();
	top = paint_stack();
	spx_workspace_open(w, set);
	spx_wots_pk_gen(w, pk, &adrs, 1, NULL, 0);
	spx_slice_close(&w->hasher.slice);
	depth = stack_used_below(top);
	preempt_enable();
	return depth;
}

static void check_depth(struct kunit *test, enum spx_hash hash, const struct spx_backends *set)
{
	size_t depth = stack_depth(make_workspace(test, hash), set);

	KUNIT_EXPECT_LE_MSG(test, depth, SPX_STACK_WIPE_SIZE, "%s %s", spx_hashes[hash].name,
			    set->of[hash]->name);
}

static void wipe_is_deep_enough(struct kunit *test)
{
	enum spx_hash hash;

	for (hash = 0; hash < SPX_HASHES; hash++)
		spx_test_each_backend(test, hash, check_depth);
}

/* On 32-bit Arm, the whole stack is 8 KiB. The long message takes the stream routines. */
static void callers_keep_half_of_the_stack(struct kunit *test)
{
	size_t size = spx_sig_size(spx_test_set(set_of[SPX_SHA512])), depth;
	struct spx_setup setup = { spx_test_pi4(test), 1 };
	u8 *sig = spx_test_alloc(test, size), *data = spx_test_count(test, PAGE_SIZE);
	const u8 *in[] = { data, data, data, data, data };
	unsigned long top = paint_stack();
	struct spx_key *key;
	enum spx_hash hash;

	for (hash = SPX_SHA512; hash <= SPX_KECCAK; hash++) {
		key = spx_test_key(test, spx_test_set(set_of[hash]), &setup);
		size = spx_signature_size(key);
		KUNIT_EXPECT_EQ(test, spx_sign(key, NULL, data, PAGE_SIZE, sig, size), size);
		KUNIT_EXPECT_EQ(test, spx_verify(key, NULL, data, PAGE_SIZE, sig, size), 0);
	}
	spx_sha256_many(NULL, in, PAGE_SIZE, sig, ARRAY_SIZE(in));
	spx_sha256_many64(data, sig, ARRAY_SIZE(in));
	depth = stack_used_below(top);
	kunit_info(test, "%zu bytes of stack\n", depth);
	KUNIT_EXPECT_LE(test, depth, THREAD_SIZE / 2);
}

static struct kunit_case cases[] = {
	KUNIT_CASE(vectors_are_cleared),
	KUNIT_CASE(saved_vectors_are_cleared),
	KUNIT_CASE(stack_is_wiped),
	KUNIT_CASE(wipe_is_deep_enough),
	KUNIT_CASE(callers_keep_half_of_the_stack),
	{}
};

static struct kunit_suite suite = {
	.name = "spx_secrets",
	.test_cases = cases,
};

kunit_test_suite(suite);
