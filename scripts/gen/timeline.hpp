/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
// The cycle model, run on values instead of registers and able to step back in time.
// It reaches into Core's private state, so it is built with -fno-access-control.
#pragma once
#include <cstddef>
#include <cstring>

#include "model.h"

enum Bank { GENERAL, VECTOR, STACK };

struct Operand {
	int value;
	Bank bank;
	int reg;  // the model's register that stands for the value in `insn`
};

struct Node {
	Insn insn;
	std::vector<Operand> ins, outs;
	std::vector<int> before, after;  // nodes that must precede and follow this one
};

struct Arrival {
	Cycle at = 0;
	uint8_t early = 0;
};

// All of a Core but its two big tables.
struct Snapshot {
	alignas(64) char bytes[offsetof(Core, taken)];
	Cycle now;
};

class Timeline {
public:
	Core core;
	std::vector<Arrival> arrivals;  // by value

	explicit Timeline(size_t values) : arrivals(values) {}

	// A value on the stack is ready when the model would forward it to a load.
	void run(const Node &node)
	{
		const Uop &last = node.insn.uops.back();
		core.ready[SP] = 0;
		for (const Operand &in : node.ins) {
			core.ready[in.reg] = arrivals[in.value].at;
			core.early[in.reg] = arrivals[in.value].early;
		}
		core.run(node.insn, core.next_pc, last.pipe == S ? 0 : UNWRITTEN);
		for (const Operand &out : node.outs) {
			if (out.bank == STACK)
				arrivals[out.value] = {core.stores[last.offset / 4].at, 0};
			else
				arrivals[out.value] = {core.ready[out.reg], core.early[out.reg]};
		}
	}

	void save(Snapshot &to) const
	{
		memcpy(to.bytes, &core, sizeof(to.bytes));
		to.now = core.now;
	}

	// Micro-ops yet to issue are all in the queues, so the queues give the pipes' bookings.
	void restore(const Snapshot &from)
	{
		Cycle first = from.now, end = core.retired + 1;
		for (int pipe = 0; pipe < PIPES; pipe++) {
			if (pipe == B)
				continue;
			for (Cycle at = first; at < end;) {
				size_t start = at % Core::RING;
				size_t n = std::min<size_t>(end - at, Core::RING - start);
				memset(&core.taken[pipe][start], 0, n * sizeof(Cycle));
				at += n;
			}
		}
		memcpy(static_cast<void *>(&core), from.bytes, sizeof(from.bytes));
		for (int pipe = 0; pipe < PIPES; pipe++)
			for (Cycle freed : core.queue[pipe])
				if (freed > first)
					core.taken[pipe][(freed - 1) % Core::RING] = freed - 1;
	}

private:
	// Stores go to address 0 and loads come from here, so that only `arrivals` links them.
	static constexpr uint64_t UNWRITTEN = 256;
};
