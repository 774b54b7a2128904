/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
// The timing of the Cortex-A53, which issues two instructions a cycle, in order. Nothing is fitted.
// README.md gives the sources, its accuracy and its limits.
#pragma once
#include "decoder.hpp"

namespace a53 {

// Each unit takes two halves of work a cycle: one instruction, or two of 64 bits in NEON.
enum Unit : uint8_t { MULTIPLIER, MEMORY, NEON, BRANCHES, UNITS, ANY = UNITS };

struct Timing {
	Unit unit;
	uint8_t latency;
	uint8_t cycles = 1;    // for which it keeps the unit, and so holds up the instructions after it
	uint8_t early = 0;     // a bit for each source that is needed a cycle before the others
	uint8_t acc_late = 0;  // how late a like operation may deliver the accumulator
};

constexpr Timing timing(const Op &op)
{
	uint8_t beats = (op.bytes + 7) / 8, passes = op.tables + (op.src[2] != NONE);
	switch (op.kind) {
	case ALU:                              return {ANY, 1};
	case SHIFT: case BITFIELD:             return {ANY, 1, 1, 0b01};
	case SHIFTED_ALU:                      return {ANY, 1, 1, 0b10};
	case EXTRACT:                          return {ANY, 1, 1, 0b11};
	case MULTIPLY:                         return {MULTIPLIER, 2, 1, 0b11, 1};
	case WIDE_MULTIPLY:                    return {MULTIPLIER, 3, 2, 0b11, 1};
	case HIGH_MULTIPLY:                    return {MULTIPLIER, 5, 4, 0b11};
	case DIVIDE:                           return {MULTIPLIER, 8, 8, 0b11};  // 3 to 35 in truth
	case BRANCH:                           return {BRANCHES, 1};
	case LOAD: case LANE_LOAD:             return {MEMORY, uint8_t(1 + beats + (op.dst >= V0)), beats, 0b11};
	case STORE: case LANE_STORE:           return {MEMORY, 1, 1, 0b11};
	case V_LOGIC:                          return {NEON, 1};
	case V_SLOW_SHIFT: case V_SHIFT_ADD:   return {NEON, 3};
	case V_MULTIPLY: case V_LONG_MULTIPLY: return {NEON, 4, 1, 0, 3};
	case V_TABLE:                          return {NEON, uint8_t(1 + passes), passes};
	case FROM_ELEMENT: case FMOV:          return {NEON, 3};
	case V_OTHER:                          return {NEON, 4};
	default:                               return {NEON, 2};
	}
}

struct Code {
	struct Read { uint8_t reg, early, late; };
	struct Write { uint8_t reg, latency, early; };

	std::vector<Read> reads;
	std::vector<Write> writes;
	uint8_t cycles = 0, halves[UNITS + 1] = {};
	bool leads = false;  // it can only be the first of a pair

	explicit Code(const Insn &insn)
	{
		const Op &first = insn.ops[0];
		for (const Op &op : insn.ops) {
			Timing t = timing(op);
			// A link register, or a base that is written back, comes free.
			bool extra = op.kind != first.kind;
			for (int i = 0; i < 4; i++)
				if (op.src[i] != NONE) reads.push_back({op.src[i], uint8_t(t.early >> i & 1), 0});
			for (int i = 1; i < op.tables; i++) reads.push_back({uint8_t(V0 + (op.src[1] + i) % 32), 0, 0});
			if (op.acc != NONE) reads.push_back({op.acc, 0, t.acc_late});
			if (op.dst != NONE) writes.push_back({op.dst, uint8_t(extra ? 0 : cycles + t.latency), t.acc_late});
			if (op.sets_flags) writes.push_back({FLAGS, 1, 0});
			if (extra) continue;
			cycles += t.cycles;
			halves[t.unit] = t.unit == ANY ? 0 : t.unit == NEON && op.words < 4 ? 1 : 2;
		}
		if (insn.pair && first.kind == STORE && first.bytes == 8) cycles = 1;
		if (insn.pair && first.kind == LOAD && first.bytes == 4) cycles = 3;
		// A vector load writes its register through the NEON unit.
		if (halves[MEMORY] && first.dst >= V0 && first.dst < FLAGS) halves[NEON] = 2;
		leads = halves[NEON] == 2 || cycles > 1;
	}
};

class Core {
public:
	using Code = a53::Code;

	// What does not depend on the order of the instructions.
	struct Load {
		double slots = 0, halves[UNITS] = {};

		void add(const Code &code, double times)
		{
			slots += times * (2 * code.cycles - 1);
			for (int unit = 0; unit < UNITS; unit++) halves[unit] += times * code.cycles * code.halves[unit];
		}

		// Cycles that no order can beat.
		double bound() const { return std::max(slots, *std::max_element(halves, halves + UNITS)) / 2; }
	};

	static constexpr int FITS = 1, CODE_CACHE = 32 << 10;

	explicit Core(int) {}
	Cycle cycles() const { return now + (issued > 0); }

	// A load follows a store to its address without a wait, so addresses do not matter.
	void run(const Code &code, uint64_t pc, uint64_t)
	{
		if (pc != next_pc) {
			wait(std::max(now + (issued > 0), jumped + JUMP_SPACING));
			jumped = now;
		}
		next_pc = pc + 4;
		for (auto [reg, early, late] : code.reads) wait(regs[reg].at + early - std::min(late, regs[reg].early));
		bool fits = issued < 2 - code.leads;
		for (int unit = 0; unit < UNITS; unit++) fits &= used[unit] + code.halves[unit] <= 2;
		wait(now + !fits);
		for (auto [reg, latency, early] : code.writes) regs[reg] = {now + latency, early};
		wait(now + code.cycles - 1);
		issued++;
		for (int unit = 0; unit < UNITS; unit++) used[unit] += code.halves[unit];
	}

private:
	static constexpr int JUMP_SPACING = 3;  // cycles from one taken branch to the next

	Cycle now = 0, jumped = 0;
	uint64_t next_pc = 0;
	uint8_t issued = 0, used[UNITS] = {};
	Arrival regs[REGS];

	void wait(Cycle until) { if (until > now) now = until, issued = 0, std::fill_n(used, UNITS, 0); }
};

}  // namespace a53
