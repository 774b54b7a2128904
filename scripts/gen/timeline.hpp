/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
// A cycle model, run on values instead of registers and able to step back in time.
// It reaches into a Core's private state, so it is built with -fno-access-control.
#pragma once
#include <cstddef>
#include <cstring>
#include <memory>
#include <string>
#include <tuple>

#include "a53.hpp"
#include "a72.hpp"

enum Bank { GENERAL, VECTOR, STACK };

struct Operand {
	int value;
	Bank bank;
	int reg;  // the model's register that stands for the value in the node's code
};

struct Node {
	std::tuple<a53::Code, a72::Code> code;
	bool stores;
	std::vector<Operand> ins, outs;
	std::vector<int> before, after;  // nodes that must precede and follow this one

	explicit Node(const Insn &insn) : code(insn, insn), stores(insn.ops[0].kind == STORE) {}
};

// One fit of one core.
class Timeline {
public:
	std::vector<Arrival> arrivals;  // by value

	virtual ~Timeline() = default;
	virtual void run(const Node &node, bool jumped_to = false) = 0;
	virtual Cycle cycles() const = 0;
	virtual double bound(const std::vector<Node> &nodes) const = 0;
	// How late the last instruction was, in half cycles.
	virtual Cycle lateness() const = 0;
	virtual Cycle now() const = 0;
	virtual Cycle saved_at(int slot) const = 0;
	virtual void save(int slot) = 0;
	virtual void restore(int slot) = 0;
};

// What differs from core to core.
namespace a53 {
constexpr size_t STATE = sizeof(Core);

inline Cycle late(const Core &core) { return 2 * core.now + core.issued; }
inline Cycle stored_at(const Core &) { return 0; }
inline void copy_state(Core &core, const void *from, Cycle) { memcpy(static_cast<void *>(&core), from, STATE); }
}

namespace a72 {
// All of a Core but its big tables.
constexpr size_t STATE = offsetof(Core, taken);

inline Cycle late(const Core &core) { return core.now + core.retired; }
inline Cycle stored_at(const Core &core) { return core.stores[1].at; }

// Micro-ops yet to issue are all in the queues, so the queues give the pipes' bookings.
inline void copy_state(Core &core, const void *from, Cycle first)
{
	for (int pipe = I0; pipe < PIPES; pipe++)
		for (Cycle at = first; at <= core.retired; at++) core.taken[pipe][at % Core::RING] = 0;
	memcpy(static_cast<void *>(&core), from, STATE);
	for (int pipe = 0; pipe < PIPES; pipe++)
		for (Cycle freed : core.queue[pipe])
			if (freed > first) core.taken[pipe][(freed - 1) % Core::RING] = freed - 1;
}
}

template <class Core, size_t STATE> class TimelineOf : public Timeline {
public:
	TimelineOf(int fit, size_t values, int slots) : core(fit), snapshots(slots) { arrivals.resize(values); }

	// A value on the stack is ready when the model would forward it to a load.
	void run(const Node &node, bool jumped_to) override
	{
		core.regs[SP] = {};
		for (const Operand &in : node.ins) core.regs[in.reg] = arrivals[in.value];
		// Stores and loads have different addresses, so that only `arrivals` links them.
		core.run(std::get<typename Core::Code>(node.code), jumped_to ? 0 : core.next_pc, node.stores ? 0 : 256);
		for (const Operand &out : node.outs)
			arrivals[out.value] = out.bank == STACK ? Arrival{stored_at(core)} : core.regs[out.reg];
	}

	double bound(const std::vector<Node> &nodes) const override
	{
		typename Core::Load load;
		for (const Node &node : nodes) load.add(std::get<typename Core::Code>(node.code), 1);
		return load.bound();
	}

	Cycle cycles() const override { return core.cycles(); }
	Cycle lateness() const override { return late(core); }
	Cycle now() const override { return core.now; }
	Cycle saved_at(int slot) const override { return snapshots[slot].now; }
	void save(int slot) override { memcpy(snapshots[slot].bytes, &core, STATE), snapshots[slot].now = core.now; }
	void restore(int slot) override { copy_state(core, snapshots[slot].bytes, snapshots[slot].now); }

private:
	struct Snapshot {
		alignas(64) char bytes[STATE];
		Cycle now;
	};

	Core core;
	std::vector<Snapshot> snapshots;
};

using Timelines = std::vector<std::unique_ptr<Timeline>>;

// One for each fit of each core that is named in `cores`.
inline Timelines timelines(const std::string &cores, size_t values, int slots)
{
	Timelines all;
	for (int fit = 0; fit < a72::Core::FITS && cores.find("a72") != cores.npos; fit++)
		all.push_back(std::make_unique<TimelineOf<a72::Core, a72::STATE>>(fit, values, slots));
	if (cores.find("a53") != cores.npos)
		all.push_back(std::make_unique<TimelineOf<a53::Core, a53::STATE>>(0, values, slots));
	return all;
}
