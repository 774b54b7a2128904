// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <err.h>
#include <linux/bitops.h>
#include <linux/unaligned.h>
#include <stdio.h>
#include <string.h>

#include "machine.h"

#define SP		31
#define BTI_C		0xd503245f
#define RET		0xd65f03c0
#define MOST_STEPS	100000
#define UNKNOWN		"an unknown instruction: teach it to the interpreter"

static const struct spx_word zero;

static void stop(const struct spx_machine *m, const char *why)
{
	errx(2, "at %#lx: %s", (unsigned long)m->pc, why);
}

static u32 field(u32 insn, unsigned int low, unsigned int bits)
{
	return insn >> low & ((1U << bits) - 1);
}

static long signed_field(u32 insn, unsigned int low, unsigned int bits)
{
	return (int)(insn << (32 - low - bits)) >> (32 - bits);
}

static const struct spx_word *source(const struct spx_machine *m, u32 insn, unsigned int low)
{
	return field(insn, low, 5) == 31 ? &zero : &m->x[field(insn, low, 5)];
}

static u64 public_value(const struct spx_machine *m, const struct spx_word *word)
{
	u64 differ = 0;

	for (unsigned int i = 0; i < SPX_CALLS; i++)
		differ |= word->in[i] ^ word->in[0];
	if (differ)
		stop(m, "an address or a branch depends on the data");
	return word->in[0];
}

static void fill(struct spx_word *word, u64 value)
{
	for (unsigned int i = 0; i < SPX_CALLS; i++)
		word->in[i] = value;
}

static void put(struct spx_machine *m, bool to_memory, struct spx_word *to,
		const struct spx_word *value, unsigned int words)
{
	if (m->observe)
		m->observe(m->pc, to_memory, to, value, words);
	memmove(to, value, words * sizeof(*to));
}

static void set(struct spx_machine *m, u32 insn, unsigned int low, const struct spx_word *value)
{
	if (field(insn, low, 5) != 31)
		put(m, false, &m->x[field(insn, low, 5)], value, 1);
}

static struct spx_word *at(struct spx_machine *m, u64 address)
{
	if (address % 8 || address >= SPX_MEMORY_END)
		stop(m, "a bad address");
	return &m->memory[address / 8];
}

/* and, orr and eor, and with an inverted operand bic, orn and eon */
static void logic(struct spx_machine *m, u32 insn)
{
	const struct spx_word *a = source(m, insn, 5), *b = source(m, insn, 16);
	unsigned int kind = field(insn, 29, 2), amount = field(insn, 10, 6);
	u64 invert = -(u64)field(insn, 21, 1);
	struct spx_word result;

	if (kind == 3 || (amount && field(insn, 22, 2) != 3))
		stop(m, "flags, or a shift other than ror");
	for (unsigned int i = 0; i < SPX_CALLS; i++) {
		u64 x = a->in[i], y = (b->in[i] >> amount | b->in[i] << (-amount & 63)) ^ invert;

		result.in[i] = kind == 0 ? x & y : kind == 1 ? x | y : x ^ y;
	}
	set(m, insn, 0, &result);
}

static void rotate(struct spx_machine *m, u32 insn)
{
	const struct spx_word *a = source(m, insn, 5);
	struct spx_word result;

	for (unsigned int i = 0; i < SPX_CALLS; i++)
		result.in[i] = ror64(a->in[i], field(insn, 10, 6));
	set(m, insn, 0, &result);
}

/* Moves the register whose number is at @low to or from the base plus @offset. */
static void transfer(struct spx_machine *m, u32 insn, unsigned int low, u64 base, long offset)
{
	if (field(insn, 22, 1))
		set(m, insn, low, at(m, base + offset));
	else
		put(m, true, at(m, base + offset), source(m, insn, low), 1);
}

static void set_public(struct spx_machine *m, unsigned int number, u64 value)
{
	struct spx_word word;

	fill(&word, value);
	put(m, false, &m->x[number], &word, 1);
}

/* Every write is of the whole register, even if one lane keeps its value. */
static void set_vector(struct spx_machine *m, unsigned int number, const struct spx_word *first,
		       const struct spx_word *second)
{
	const struct spx_word lanes[2] = { *first, *second };

	put(m, false, m->v[number], lanes, 2);
}

/* and, bic, orr, eor, add, shl and sri. Returns false for any other instruction. */
static bool compute_lane(u32 insn, u64 *restrict t, const u64 *a, const u64 *b)
{
	unsigned int left = field(insn, 16, 6), right = 64 - left, i;
	u32 code = insn & 0xffe0fc00, shift = insn & 0xffc0fc00;

	if (code == 0x4e201c00)
		for (i = 0; i < SPX_CALLS; i++)
			t[i] = a[i] & b[i];
	else if (code == 0x4e601c00)
		for (i = 0; i < SPX_CALLS; i++)
			t[i] = a[i] & ~b[i];
	else if (code == 0x4ea01c00)
		for (i = 0; i < SPX_CALLS; i++)
			t[i] = a[i] | b[i];
	else if (code == 0x6e201c00)
		for (i = 0; i < SPX_CALLS; i++)
			t[i] = a[i] ^ b[i];
	else if (code == 0x4ee08400)
		for (i = 0; i < SPX_CALLS; i++)
			t[i] = a[i] + b[i];
	else if (shift == 0x4f405400)
		for (i = 0; i < SPX_CALLS; i++)
			t[i] = a[i] << left;
	else if (shift == 0x6f404400 && left)
		for (i = 0; i < SPX_CALLS; i++)
			t[i] = t[i] >> left << left | a[i] >> right;
	else
		return false;
	return true;
}

static void compute_vector(struct spx_machine *m, u32 insn)
{
	const struct spx_word *a = m->v[field(insn, 5, 5)], *b = m->v[field(insn, 16, 5)];
	unsigned int d = field(insn, 0, 5);
	struct spx_word t[2] = { m->v[d][0], m->v[d][1] };

	if ((insn & 0xffe0fc00) == 0x6e004000)			/* ext by 8 bytes */
		set_vector(m, d, &a[1], &b[0]);
	else if ((insn & 0xfffffc00) == 0x4e080400)		/* dup of lane 0 */
		set_vector(m, d, &a[0], &a[0]);
	else if ((insn & 0xffffffe0) == 0x4f000400)		/* movi of zero */
		set_vector(m, d, &zero, &zero);
	else if (compute_lane(insn, t[0].in, a[0].in, b[0].in) &&
		 compute_lane(insn, t[1].in, a[1].in, b[1].in))
		put(m, false, m->v[d], t, 2);
	else
		stop(m, UNKNOWN);
}

/* As transfer(), for a q register of 2 words or a d register of 1. */
static void transfer_vector(struct spx_machine *m, u32 insn, unsigned int low, u64 address,
			    unsigned int words)
{
	struct spx_word *first = at(m, address), *last = at(m, address + 8 * words - 8);

	if (field(insn, 22, 1))
		set_vector(m, field(insn, low, 5), first, words == 2 ? last : &zero);
	else
		put(m, true, first, m->v[field(insn, low, 5)], words);
}

static void move_vector(struct spx_machine *m, u32 insn)
{
	unsigned int d = field(insn, 0, 5), n = field(insn, 5, 5);
	u64 base = public_value(m, &m->x[n]);

	if ((insn & 0xff800000) == 0x3d800000) {		/* ldr, str of q */
		transfer_vector(m, insn, 0, base + 16 * field(insn, 10, 12), 2);
	} else if ((insn & 0xff800000) == 0xfd000000) {		/* ldr, str of d */
		transfer_vector(m, insn, 0, base + 8 * field(insn, 10, 12), 1);
	} else if ((insn & 0xffa00c00) == 0xfc000400) {		/* post-indexed */
		transfer_vector(m, insn, 0, base, 1);
		set_public(m, n, base + signed_field(insn, 12, 9));
	} else if ((insn & 0xff800000) == 0x6d000000) {		/* ldp, stp of d */
		transfer_vector(m, insn, 0, base + 8 * signed_field(insn, 15, 7), 1);
		transfer_vector(m, insn, 10, base + 8 * signed_field(insn, 15, 7) + 8, 1);
	} else if ((insn & 0xfffffc00) == 0x4d40cc00) {		/* ld1r */
		set_vector(m, d, at(m, base), at(m, base));
	} else if ((insn & 0xfffffc00) == 0x4d408400) {		/* ld1 of lane 1 */
		set_vector(m, d, &m->v[d][0], at(m, base));
	} else if ((insn & 0xfffffc00) == 0x4d008400) {		/* st1 of lane 1 */
		put(m, true, at(m, base), &m->v[d][1], 1);
	} else {
		stop(m, UNKNOWN);
	}
}

static void step(struct spx_machine *m, u32 insn)
{
	unsigned int d = field(insn, 0, 5), n = field(insn, 5, 5);
	const struct spx_word *base = &m->x[n];

	if ((insn & 0x9f000000) == 0x8a000000) {
		logic(m, insn);
	} else if ((insn & 0xffe00000) == 0x93c00000 && n == field(insn, 16, 5)) {
		rotate(m, insn);
	} else if ((insn & 0xff800000) == 0xf9000000) {		/* ldr, str */
		transfer(m, insn, 0, public_value(m, base), 8 * field(insn, 10, 12));
	} else if ((insn & 0xffa00c00) == 0xf8000000) {		/* ldur, stur */
		transfer(m, insn, 0, public_value(m, base), signed_field(insn, 12, 9));
	} else if ((insn & 0xffa00c00) == 0xf8000400) {		/* post-indexed */
		transfer(m, insn, 0, public_value(m, base), 0);
		set_public(m, n, base->in[0] + signed_field(insn, 12, 9));
	} else if ((insn & 0xff800000) == 0xa9000000) {		/* ldp, stp */
		u64 address = public_value(m, base) + 8 * signed_field(insn, 15, 7);

		transfer(m, insn, 0, address, 0);
		transfer(m, insn, 10, address, 8);
	} else if ((insn & 0xffc00000) == 0x91000000) {		/* add */
		set_public(m, d, public_value(m, base) + field(insn, 10, 12));
	} else if ((insn & 0xffc00000) == 0xd1000000) {		/* sub */
		set_public(m, d, public_value(m, base) - field(insn, 10, 12));
	} else if ((insn & 0xffe00000) == 0xd2800000 && d != 31) {	/* movz */
		set_public(m, d, field(insn, 5, 16));
	} else if ((insn & 0x9f000000) == 0x90000000 && d != 31) {	/* adrp */
		long pages = 4 * signed_field(insn, 5, 19) + field(insn, 29, 2);

		set_public(m, d, (m->pc / 4096 + pages) * 4096);
	} else if ((insn & 0xff000000) == 0xb5000000) {		/* cbnz */
		if (public_value(m, source(m, insn, 0)))
			m->pc += 4 * signed_field(insn, 5, 19) - 4;
	} else if ((insn & 0x0e000000) == 0x0e000000) {
		compute_vector(m, insn);
	} else if ((insn & 0x0e000000) == 0x0c000000) {
		move_vector(m, insn);
	} else if (insn != BTI_C) {
		stop(m, UNKNOWN);
	}
}

void spx_machine_load(struct spx_machine *m, const char *path)
{
	static u8 image[SPX_STATE_AT];
	FILE *file = fopen(path, "rb");

	if (!file)
		err(2, "%s", path);
	if (!fread(image, 1, sizeof(image), file) || !feof(file))
		errx(2, "%s: an image has 1 to %zu bytes", path, sizeof(image) - 1);
	fclose(file);
	for (unsigned int i = 0; i < sizeof(image); i += 8)
		fill(at(m, i), get_unaligned_le64(image + i));
}

static bool holds_data(const struct spx_word *word)
{
	return word->in[0] != word->in[SPX_CALLS - 1];
}

void spx_machine_call(struct spx_machine *m)
{
	unsigned int steps = 0, i;
	u32 insn;

	for (i = 0; i < SP; i++)
		fill(&m->x[i], i ?: SPX_STATE_AT);
	fill(&m->x[SP], SPX_MEMORY_END);
	for (i = 0; i < 64; i++)
		fill(&m->v[i / 2][i % 2], i);

	for (m->pc = 0; (insn = at(m, m->pc & ~7)->in[0] >> m->pc % 8 * 8) != RET; m->pc += 4) {
		if (++steps > MOST_STEPS)
			stop(m, "it does not return");
		step(m, insn);
	}

	for (i = 0; i <= SP; i++) {
		if (holds_data(&m->x[i]) || holds_data(&m->v[i][0]) || holds_data(&m->v[i][1]))
			stop(m, "a register still holds data");
		if ((i >= 18 && m->x[i].in[0] != (i == SP ? SPX_MEMORY_END : i)) ||
		    (i >= 8 && i < 16 && m->v[i][0].in[0] != 2 * i))
			stop(m, "a register was not preserved");
	}
}
