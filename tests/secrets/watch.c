// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * The core's surroundings, made repeatable: the linker diverts its calls here.
 * All that runs during a script is traced too, and so must do the same in a
 * recording as in a comparison.
 */
#include <err.h>
#include <errno.h>
#include <linux/compiler.h>
#include <linux/kernel.h>
#include <linux/slab.h>
#include <stdio.h>
#include <unistd.h>

#include "probe.h"
#include "sphincsplus/arch/arch.h"
#include "sphincsplus/platform.h"
#include "trace.h"
#include "watch.h"

#define PAINT	0x5a

struct stack {
	u8 bytes[SPX_STACK_WIPE_SIZE + 13 * 1024];
	u64 scratch_registers[PROBE_SCRATCH_REGISTERS];
} __aligned(16);

/* A copy of something that must not depend on a secret. */
struct sight {
	const char *what, *step;
	size_t at, len;
};

struct sights {
	struct sight list[1 << 16];
	unsigned int count;
	u8 bytes[32 << 20] __aligned(16);
	size_t len;
};

typeof(malloc) __wrap_malloc, __real_malloc;
typeof(calloc) __wrap_calloc, __real_calloc;
typeof(free) __wrap_free, __real_free;
typeof(malloc_usable_size) __wrap_malloc_usable_size, __real_malloc_usable_size;
typeof(spx_random) __wrap_spx_random;
typeof(spx_yield) __wrap_spx_yield;
typeof(spx_workers_run) __wrap_spx_workers_run;

/* NULL outside a script. */
static struct watch *watch;
static const char *step_name;
static bool cut_short, killed;
static size_t random_used;

static u8 declassified[4 << 20];
/* All ones while recording, and otherwise zero. */
static u8 record_mask;

static struct sights seen;
static u8 recorded[sizeof(seen.bytes)];
static struct trace_result trace;
static struct stack script_stack, caller_stack, helper_stack;

/* Nothing is reused within a run, so at its end this holds all that was freed. */
static u8 heap[4 << 20] __aligned(16);
static size_t heap_used;
static unsigned int heap_blocks;

static void *add_sight(const char *what, size_t len)
{
	if (seen.count == ARRAY_SIZE(seen.list) || len > sizeof(seen.bytes) - seen.len)
		errx(2, "too much to look at");
	seen.list[seen.count++] = (struct sight){ what, step_name, seen.len, len };
	seen.len += len;
	return seen.bytes + seen.len - len;
}

void watch_output(const char *name, const void *output, size_t len)
{
	memcpy(add_sight(name, len), output, len);
}

static void look_at_vectors(void)
{
	probe_store_vectors(add_sight("the vector registers", PROBE_VECTOR_BYTES));
}

static void call_on(struct stack *stack, const char *what, void (*fn)(void))
{
	memset(stack, PAINT, sizeof(*stack));
	probe_call(fn, stack->scratch_registers);
	look_at_vectors();
	watch_output(what, stack->bytes, sizeof(stack->bytes));
	watch_output("the general registers", stack->scratch_registers,
		     sizeof(stack->scratch_registers));
	/* This may be the caller's stack, and these have held the helper's. */
	probe_clear_scratch();
}

void watch_step(const char *name, void (*step)(void))
{
	step_name = name;
	probe_clear_vectors();
	call_on(&caller_stack, "the stack", step);
}

bool watch_fails(enum watch_call call)
{
	bool fails = watch->call_count + 1 == watch->failing;

	if (watch->call_count == WATCH_MAX_CALLS)
		errx(2, "too many calls");
	watch->calls[watch->call_count++] = call;
	cut_short |= fails && (call == WATCH_YIELD || call == WATCH_READ);
#ifndef __x86_64__
	/* No slice is open during these calls, and the module's C leaves the vectors alone. */
	look_at_vectors();
#endif
	return fails;
}

/* Nothing is public once hashing is cut short: what it leaves may be its input. */
void spx_declassify(void *value, size_t len)
{
	u8 *byte = value, *kept;

	if (!watch || cut_short)
		return;
	if (len > sizeof(declassified) - watch->declassified_len)
		errx(2, "too much was declassified");
	kept = declassified + watch->declassified_len;
	watch->declassified_len += len;
	for (; len; len--, byte++, kept++) {
		*kept ^= (*kept ^ *byte) & record_mask;
		*byte = *kept;
	}
}

int __wrap_spx_random(u8 *out, size_t len)
{
	if (watch_fails(WATCH_RANDOM))
		return -EAGAIN;
	if (len > watch->random_len - random_used)
		errx(2, "too much randomness was drawn");
	memcpy(out, watch->random + random_used, len);
	random_used += len;
	probe_clear_scratch();
	return 0;
}

int __wrap_spx_yield(const struct spx_workers *workers)
{
	if (!watch)
		return 0;
	killed |= watch_fails(WATCH_YIELD);
	return killed ? -EINTR : 0;
}

static struct spx_workers *running_team;
static unsigned int running_tile;

static void run_tile(void)
{
	running_team->fn(running_team->job, running_tile % running_team->size, running_tile);
}

/* The workers take turns in one thread. A helper may end after any tile. */
void __wrap_spx_workers_run(struct spx_workers *workers, spx_tile_fn *fn, void *job,
			    unsigned int tiles)
{
	running_team = workers;
	workers->fn = fn;
	workers->job = job;
	for (running_tile = 0; running_tile < tiles; running_tile++) {
		if (running_tile % workers->size)
			call_on(&helper_stack, "a helper's stack", run_tile);
		else
			run_tile();
	}
}

/* A block's size stands in the 16 bytes before it. */
void *__wrap_malloc(size_t size)
{
	size_t *header = (size_t *)(heap + heap_used);

	if (!watch)
		return __real_malloc(size);
	if (watch_fails(WATCH_ALLOCATE))
		return NULL;
	heap_used += 16 + round_up(size, 16);
	if (heap_used > sizeof(heap))
		errx(2, "too much memory was allocated");
	heap_blocks++;
	*header = size;
	return header + 2;
}

void *__wrap_calloc(size_t count, size_t size)
{
	void *block;

	if (!watch)
		return __real_calloc(count, size);
	block = __wrap_malloc(count * size);
	return block ? memset(block, 0, count * size) : NULL;
}

size_t __wrap_malloc_usable_size(void *block)
{
	return watch && block ? ((size_t *)block)[-2] : __real_malloc_usable_size(block);
}

void __wrap_free(void *block)
{
	if (!watch)
		__real_free(block);
	else if (block)
		heap_blocks--;
}

static unsigned int count_unwiped(void)
{
	unsigned int count = 0;
	size_t at, size;

	for (at = 16; at < heap_used; at += 16 + round_up(size, 16)) {
		size = *(size_t *)(heap + at - 16);
		count += heap[at] || memcmp(heap + at, heap + at + 1, size - 1);
	}
	return count;
}

static void trace_script(void)
{
	syscall(TRACE_SYSCALL, record_mask ? TRACE_RECORD : TRACE_COMPARE);
	watch->script();
	syscall(TRACE_SYSCALL, TRACE_END, &trace);
}

static void run(struct watch *w, bool recording)
{
	memset(heap, 0, heap_used);
	heap_used = 0;
	random_used = 0;
	seen.count = 0;
	seen.len = 0;
	cut_short = false;
	killed = false;
	record_mask = recording ? 0xff : 0;
	w->call_count = 0;
	w->declassified = declassified;
	w->declassified_len = 0;

	watch = w;
	probe_call(trace_script, script_stack.scratch_registers);
	watch = NULL;

	if (!trace.instructions)
		errx(2, "nothing was traced: start this with tests/secrets/check");
	if (heap_blocks)
		errx(1, "a block was never freed");
	w->unwiped = count_unwiped();
	watch_output("freed memory", heap, heap_used);
}

void watch_record(struct watch *w)
{
	run(w, true);
	memcpy(recorded, seen.bytes, seen.len);
}

/* How many of its bytes differ. *@first is the offset of the first. */
static size_t count_differences(const struct sight *sight, size_t *first)
{
	const u8 *now = seen.bytes + sight->at, *before = recorded + sight->at;
	size_t count = 0, i;

	for (i = sight->len; i--;) {
		if (now[i] != before[i]) {
			*first = i;
			count++;
		}
	}
	return count;
}

bool watch_compare(struct watch *w)
{
	const struct sight *sight, *reported = NULL;
	size_t count, first = 0;

	run(w, false);
	w->instructions += trace.instructions;
	if (trace.differs) {
		printf("the trace depends on a secret, in %s\n", trace.where);
		return false;
	}

	/* Equal traces have taken the same sights. */
	for (sight = seen.list; sight < seen.list + seen.count; sight++) {
		count = count_differences(sight, &first);
		if (!count || (reported && reported->what == sight->what))
			continue;
		printf("%s leaves a secret in %s: %zu bytes of %zu, from offset %zu\n",
		       sight->step, sight->what, count, sight->len, first);
		reported = sight;
	}
	return !reported;
}
