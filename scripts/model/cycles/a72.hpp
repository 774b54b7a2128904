/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
// The timing of the Cortex-A72. README.md gives its accuracy and its limits.
#pragma once
#include "decoder.hpp"

namespace a72 {

enum Pipe : uint8_t { B, I0, I1, M, F0, F1, L, S, PIPES, ANY_I = PIPES, ANY_F };

struct Timing {
	uint8_t pipe, latency;
	uint8_t busy = 1;      // cycles the pipe is blocked
	uint8_t acc_late = 0;  // how late a like micro-op may deliver the accumulator
	bool halves = false;   // the 128-bit form is two micro-ops
};

// These follow Arm's Cortex-A72 Software Optimization Guide, corrected where
// Hajime Suzuki's per-instruction measurements of a real A72 differ.
constexpr Timing timing(Kind kind)
{
	switch (kind) {
	case ALU: case SHIFT:                 return {ANY_I, 1};
	case SHIFTED_ALU: case BITFIELD:      return {M, 2};
	case MULTIPLY:                        return {M, 3, 1, 2};
	case WIDE_MULTIPLY:                   return {M, 5, 3, 2};
	case HIGH_MULTIPLY:                   return {M, 6, 4};
	case DIVIDE:                          return {M, 8, 8};  // 4 to 36 in truth
	case BRANCH:                          return {B, 1};
	case V_LOGIC: case V_ALU:             return {ANY_F, 3};
	case V_SELECT:                        return {ANY_F, 3, 1, 0, true};
	case V_SHIFT:                         return {F1, 3};
	case V_SLOW_SHIFT:                    return {F1, 4};
	case V_SHIFT_ADD:                     return {F1, 4, 1, 3};
	case V_SHIFT_MERGE:                   return {F1, 3, 1, 0, true};
	case V_MULTIPLY:                      return {F0, 4, 1, 3, true};
	case V_LONG_MULTIPLY:                 return {F0, 4, 1, 3};
	case FMOV:                            return {L, 5};
	case CRYPTO:                          return {F0, 3};
	default:                              return {ANY_F, 4};
	}
}

struct Uop : Op, Timing {};

// Cracks an instruction into micro-ops.
class Code {
public:
	std::vector<Uop> uops;

	explicit Code(const Insn &insn)
	{
		const Op &first = insn.ops[0];
		bool slow_index = insn.scaled && (first.bytes == 2 || first.bytes == 16);
		if (slow_index || (first.kind == STORE && first.bytes == 16 && !insn.structure))
			part(ALU, NONE, 0, {first.src[0]});
		for (const Op &op : insn.ops) {
			crack(op, slow_index);
			if (insn.pair && op.kind == LOAD && op.offset && op.bytes <= 8)
				uops.back().busy = 0;  // one access serves both registers
		}
	}

private:
	void part(Kind kind, int dst, int words, std::initializer_list<int> sources)
	{
		Op op{kind, uint8_t(dst), uint8_t(words)};
		std::copy(sources.begin(), sources.end(), op.src);
		uops.push_back({op, timing(kind)});
	}

	// Loads move 128 bits a cycle, and stores 64.
	void store(Op op)
	{
		int end = op.offset + op.bytes;
		for (op.bytes = std::min<int>(op.bytes, 8); op.offset < end; op.offset += 8) uops.push_back({op, {S, 1}});
	}

	void crack(Op op, bool slow_index)
	{
		const Op whole = op;
		switch (op.kind) {
		case EXTRACT:
			part(ALU, TMP, 1 + (op.words != 1), {op.src[0]});
			return part(BITFIELD, op.dst, op.words, {TMP, op.src[1]});
		case LOAD:
			return uops.push_back({op, {L, uint8_t(4 + (op.dst >= V0 && op.dst < FLAGS) + slow_index)}});
		case STORE:
			return store(op);
		case LANE_LOAD:
			op.dst = TMP, op.words = std::max(1, op.bytes / 4), op.src[2] = NONE;
			uops.push_back({op, {L, 5}});
			return part(V_ALU, whole.dst, whole.words, {TMP, whole.src[2]});
		case LANE_STORE:
			part(V_ALU, TMP, op.words, {op.src[2]});
			op.words = 0, op.src[2] = TMP;
			return store(op);
		case TO_ELEMENT: case FROM_ELEMENT:
			part(FMOV, TMP, 2, {op.src[0]});
			return part(op.kind == TO_ELEMENT ? V_ALU : ALU, op.dst, op.words, {TMP, op.src[1]});
		case V_TABLE:
			return look_up(op);
		default:
			Uop u{op, timing(op.kind)};
			if (op.acc == NONE && op.dst >= V0) u.acc_late = 0;
			if (u.halves && op.words == 4) u.words = 2, uops.push_back(u);
			uops.push_back(u);
		}
	}

	// A chain of passes. The 128-bit form measures 3, 6, 10 and 14 micro-ops in all.
	void look_up(const Op &op)
	{
		int wide = op.words == 4, passes = op.tables + wide;
		for (int i = passes; wide && i < std::max(3, 4 * op.tables - 2); i++) part(V_ALU, NONE, 0, {op.src[0]});
		for (int i = 0; i < passes; i++)
			part(V_ALU, i == passes - 1 ? op.dst : TMP, i == passes - 1 ? op.words : 2,
			     {op.src[0], V0 + (op.src[1] + (i < op.tables ? i : 0)) % 32, i ? TMP : op.src[2]});
	}
};

// FITTED: the cycles for which a retired result keeps its rename entry. No one value fits
// every hardware point, so there is an optimistic fit and a cautious one.
constexpr int POOL_HOLD[] = {13, 19};

// Dispatch and retirement are in order and every queue issues its oldest ready entry, so a
// micro-op's times depend only on older micro-ops: one pass in program order gives them all.
class Core {
public:
	using Code = a72::Code;

	// What does not depend on the order of the instructions.
	struct Load {
		double uops = 0, results = 0, busy[ANY_F + 1] = {};

		void add(const Code &code, double times)
		{
			for (const Uop &u : code.uops)
				uops += times, results += times * ((u.words + 1) / 2), busy[u.pipe] += times * u.busy;
		}

		// Cycles that no order can beat.
		double bound() const
		{
			return std::max({uops / WIDTH, results / WIDTH, busy[ANY_I] / 2, (busy[ANY_F] + busy[F0] + busy[F1]) / 2,
					 busy[B], busy[M], busy[F0], busy[F1], busy[L], busy[S]});
		}
	};

	static constexpr int FITS = 2, CODE_CACHE = 48 << 10;

	explicit Core(int fit) : pool_hold(POOL_HOLD[fit]) {}
	Cycle cycles() const { return retired; }

	// `address` is the lowest address the instruction loaded or stored, if any.
	void run(const Code &code, uint64_t pc, uint64_t address)
	{
		// Fetch: 16 aligned bytes a cycle, a bubble after a taken branch, a short buffer.
		fetched += pc != next_pc ? 2 : pc % 16 == 0;
		fetched = std::max(fetched, now > FETCH_AHEAD ? now - FETCH_AHEAD : 0);
		next_pc = pc + 4;
		wait(fetched);

		// All micro-ops of an instruction read the registers as they were before it.
		struct { uint8_t reg, early; Cycle at; } writes[16];
		int n = 0;
		for (const Uop &u : code.uops) {
			int pipe = dispatch(u);
			Cycle done = execute(u, pipe, address);
			retire(u, done);
			if (u.dst == TMP) regs[TMP].at = done;
			else if (u.dst != NONE) writes[n++] = {u.dst, u.acc_late, done};
			if (u.sets_flags) writes[n++] = {FLAGS, 0, done};
		}
		for (int i = 0; i < n; i++) regs[writes[i].reg].at = 0;
		for (int i = 0; i < n; i++) regs[writes[i].reg] = {std::max(regs[writes[i].reg].at, writes[i].at), writes[i].early};
	}

private:
	static constexpr int WIDTH = 3;        // per cycle: 64-bit results renamed, micro-ops dispatched, retired
	static constexpr int QUEUE_SIZE = 8;   // entries in each pipe's issue queue
	static constexpr int POOL = 128;       // 32-bit rename entries; also the micro-ops in flight
	static constexpr int RENAME_AHEAD = 2; // FITTED: cycles renaming may run ahead of dispatch
	static constexpr int FORWARD = 3;      // cycles from a store until a load of its data can issue
	static constexpr int FETCH_AHEAD = 6;  // cycles fetch may run ahead of dispatch
	static constexpr int RING = 4096;      // size of the bookkeeping tables, not a hardware figure

	int pool_hold;
	Cycle now = 0, fetched = 0, retired = 0;
	uint64_t next_pc = 0, uops = 0, words = 0, renamed = 0;  // renamed: time in result slots
	int sent = 0, sent_to[PIPES] = {}, retiring = 0, turn[2] = {};
	Cycle queue[PIPES][QUEUE_SIZE] = {}, word_free[POOL] = {}, uop_free[POOL] = {};
	Cycle taken[PIPES][RING] = {};
	Arrival regs[REGS];
	struct { uint64_t word; Cycle at; } stores[RING] = {};

	void advance(Cycle to) { now = to, sent = 0, std::fill_n(sent_to, PIPES, 0); }
	void wait(Cycle until) { if (until > now) advance(until); }
	Cycle &queue_entry(int pipe) { return *std::min_element(queue[pipe], queue[pipe] + QUEUE_SIZE); }

	// Per cycle: one micro-op each to B, I0, I1, F0, F1; two to M; two to L and S together.
	bool slot_taken(int pipe) const
	{
		if (pipe == L || pipe == S) return sent_to[L] + sent_to[S] == 2;
		return sent_to[pipe] == (pipe == M ? 2 : 1);
	}

	// Waits for a rename entry, a dispatch slot and a queue entry. The pipe is chosen here.
	int dispatch(const Uop &u)
	{
		if (sent == WIDTH) advance(now + 1);
		if (u.words) wait(word_free[(words + u.words - 1) % POOL]);
		wait(uop_free[uops % POOL]);
		if (int slots = (u.words + 1) / 2) {  // a 128-bit result takes two of the three
			renamed = std::max(renamed, now > RENAME_AHEAD ? WIDTH * (now - RENAME_AHEAD) : 0) + slots;
			wait((renamed - 1) / WIDTH);
		}
		int pipe = u.pipe;
		if (pipe >= ANY_I) {
			int first = pipe == ANY_F ? F0 : I0, &side = turn[pipe == ANY_F];
			if (slot_taken(first) && slot_taken(first + 1)) wait(now + 1);
			if (slot_taken(first + side)) side ^= 1;
			pipe = first + side;
			side ^= 1;
		}
		if (slot_taken(pipe)) wait(now + 1);
		wait(queue_entry(pipe));
		sent++, sent_to[pipe]++;
		return pipe;
	}

	// Issues in the first cycle with the operands ready and the pipe free. Returns when the result is.
	Cycle execute(const Uop &u, int pipe, uint64_t address)
	{
		Cycle issue = now + 1;
		for (int r : u.src) issue = std::max(issue, regs[r].at);
		Cycle late = std::min(regs[u.acc].early, u.acc_late);
		if (regs[u.acc].at > issue + late) issue = regs[u.acc].at - late;

		uint64_t low = (address + u.offset) / 4, high = u.bytes ? (address + u.offset + u.bytes + 3) / 4 : low;
		for (uint64_t a = low; a < high && pipe == L; a++)
			if (stores[a % RING].word == a) issue = std::max(issue, stores[a % RING].at);

		for (int i = 0; i < u.busy;)
			if (taken[pipe][(issue + i) % RING] == issue + i) issue += i + 1, i = 0;
			else i++;
		for (int i = 0; i < u.busy; i++) taken[pipe][(issue + i) % RING] = issue + i;

		for (uint64_t a = low; a < high && pipe == S; a++) stores[a % RING] = {a, issue + FORWARD};
		queue_entry(pipe) = issue + 1;
		return issue + u.latency;
	}

	void retire(const Uop &u, Cycle done)
	{
		if (done > retired) retired = done, retiring = 1;
		else if (++retiring > WIDTH) retired++, retiring = 1;
		for (int i = 0; i < u.words; i++) word_free[words++ % POOL] = retired + pool_hold;
		uop_free[uops++ % POOL] = retired + pool_hold;
	}
};

}  // namespace a72
