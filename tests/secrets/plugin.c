// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
/*
 * A plugin for qemu-user. A trace is the address of every instruction and of
 * every load and store, in order; this compares digests of them. The program
 * must have one thread.
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#include "qemu-plugin.h"
#include "trace.h"

int qemu_plugin_version = PLUGIN_API;

struct digest {
	u64 now, recorded;
};

/* Straight-line code. Its own digest serves only to name a culprit. */
struct block {
	struct block *next;
	const char *symbol;
	u64 address, instructions;
	struct digest digest;
};

static struct block *blocks, **last_block = &blocks;
static struct digest whole;
static u64 instructions;
static uintptr_t guest_base;
static bool recording;

/* Each step can be undone, so two traces that differ in one event never collide. */
static void add(struct block *block, u64 event)
{
	u64 mixed = (whole.now ^ event) * 0x9e3779b97f4a7c15;

	whole.now = mixed ^ mixed >> 32;
	block->digest.now = block->digest.now * 3 + event;
}

static void on_block(unsigned int cpu, void *data)
{
	struct block *block = data;

	instructions += block->instructions;
	add(block, block->address);
}

static void on_access(unsigned int cpu, u32 kind, u64 address, void *block)
{
	add(block, address);
}

static void on_translate(u64 id, void *tb)
{
	void *first = qemu_plugin_tb_get_insn(tb, 0);
	struct block *block = calloc(1, sizeof(*block));
	size_t i;

	if (!block)
		abort();
	block->symbol = qemu_plugin_insn_symbol(first);
	block->address = qemu_plugin_insn_vaddr(first);
	block->instructions = qemu_plugin_tb_n_insns(tb);
	*last_block = block;
	last_block = &block->next;
	guest_base = (uintptr_t)qemu_plugin_insn_haddr(first) - block->address;

	qemu_plugin_register_vcpu_tb_exec_cb(tb, on_block, NO_REGISTERS, block);
	for (i = 0; i < block->instructions; i++)
		qemu_plugin_register_vcpu_mem_cb(qemu_plugin_tb_get_insn(tb, i), on_access,
						 NO_REGISTERS, LOADS_AND_STORES, block);
}

static void begin(bool record)
{
	struct block *block;

	recording = record;
	instructions = 0;
	whole.now = 0;
	for (block = blocks; block; block = block->next)
		block->digest.now = 0;
}

static bool differs(struct digest *digest)
{
	if (recording)
		digest->recorded = digest->now;
	return digest->now != digest->recorded;
}

static void end(struct trace_result *result)
{
	struct block *block;

	*result = (struct trace_result){ instructions, differs(&whole) };
	for (block = blocks; block; block = block->next)
		if (differs(&block->digest) && block->symbol && !*result->where)
			snprintf(result->where, sizeof(result->where), "%s", block->symbol);
}

static void on_syscall(u64 id, unsigned int cpu, s64 number, u64 command, u64 result,
		       u64 a3, u64 a4, u64 a5, u64 a6, u64 a7, u64 a8)
{
	if (number != TRACE_SYSCALL)
		return;
	if (command == TRACE_RECORD || command == TRACE_COMPARE)
		begin(command == TRACE_RECORD);
	else if (command == TRACE_END)
		end((struct trace_result *)(guest_base + result));
}

int qemu_plugin_install(u64 id, const void *info, int argc, char **argv)
{
	qemu_plugin_register_vcpu_tb_trans_cb(id, on_translate);
	qemu_plugin_register_vcpu_syscall_cb(id, on_syscall);
	return 0;
}
