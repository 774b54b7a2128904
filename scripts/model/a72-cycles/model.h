/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
// A cycle model of the Cortex-A72. README.md gives its accuracy and its limits.
//   Decoder: instruction word -> micro-ops (pipe, latency, registers)
//   Core:    executed stream of those -> cycles
#pragma once
#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <vector>

enum Pipe : uint8_t { B, I0, I1, M, F0, F1, L, S, PIPES, ANY_I = PIPES, ANY_F };
// Registers: 0-30 general, 31 sp, 32-63 vector, then these. TMP links micro-ops of one instruction.
enum : uint8_t { SP = 31, V0 = 32, FLAGS = 64, TMP, NONE, REGS };

struct Uop {
	uint8_t pipe, latency;
	uint8_t dst = NONE, words = 0;  // words: 32-bit rename entries the result takes
	uint8_t src[4] = {NONE, NONE, NONE, NONE};
	uint8_t acc = NONE, acc_late = 0;  // accumulator, and how late a like micro-op may deliver it
	uint8_t busy = 1;                  // cycles the pipe is blocked
	uint8_t bytes = 0, offset = 0;     // memory touched, from the instruction's lowest address
	bool sets_flags = false;
};

struct Insn {
	std::vector<Uop> uops;
	bool guessed = false;  // timing is a generic stand-in (floating point, atomics, system)
	bool crypto = false;   // needs the crypto extensions, which the Raspberry Pi 4 lacks
};

// Pipes, latencies and rates follow Arm's Cortex-A72 Software Optimization Guide, corrected
// where Hajime Suzuki's per-instruction measurements of a real A72 differ.
class Decoder {
public:
	static Insn decode(uint32_t word)
	{
		Decoder d{word};
		if (d.is(0x1c000000, 0x10000000)) d.immediate();
		else if (d.is(0x1c000000, 0x14000000)) d.branch();
		else if (d.is(0x0a000000, 0x08000000)) d.memory();
		else if (d.is(0x0e000000, 0x0a000000)) d.integer();
		else if (d.is(0x9e000000, 0x0e000000) || d.is(0xde000000, 0x5e000000)) d.neon();
		else if (d.is(0x5e000000, 0x1e000000)) d.floating();
		else d.guess(ANY_I, 1, NONE, 0, {});
		return d.out;
	}

private:
	using Regs = std::initializer_list<int>;
	uint32_t w;
	Insn out;
	int rd, rn, rm, ra;

	explicit Decoder(uint32_t word) : w(word), rd(f(0, 5)), rn(f(5, 5)), rm(f(16, 5)), ra(f(10, 5)) {}
	int f(int low, int width = 1) const { return w >> low & ((1u << width) - 1); }
	bool is(uint32_t mask, uint32_t value) const { return (w & mask) == value; }
	static int x(int r) { return r == 31 ? NONE : r; }  // 31 as the zero register
	static int v(int r) { return V0 + r % 32; }

	Uop &op(int pipe, int latency, int dst, int words, Regs sources)
	{
		Uop u{uint8_t(pipe), uint8_t(latency), uint8_t(dst), uint8_t(dst == NONE ? 0 : words)};
		int n = 0;
		for (int r : sources) u.src[n++] = r;
		out.uops.push_back(u);
		return out.uops.back();
	}
	Uop &alu(int pipe, int latency, int dst, Regs sources) { return op(pipe, latency, dst, 1 + f(31), sources); }
	void guess(int pipe, int latency, int dst, int words, Regs sources)
	{
		op(pipe, latency, dst, words, sources);
		out.guessed = true;
	}

	void immediate()
	{
		switch (f(23, 3)) {
		case 0: case 1: op(ANY_I, 1, x(rd), 2, {}); break;                             // adr, adrp
		case 2: case 3: alu(ANY_I, 1, f(29) ? x(rd) : rd, {rn}).sets_flags = f(29); break;  // add, sub
		case 4: alu(ANY_I, 1, f(29, 2) == 3 ? x(rd) : rd, {x(rn)}).sets_flags = f(29, 2) == 3; break;
		case 5: alu(ANY_I, 1, x(rd), {f(29, 2) == 3 ? x(rd) : NONE}); break;           // movz, movk
		case 6:
			if (f(29, 2) == 1) alu(M, 2, x(rd), {x(rn), x(rd)});                   // bfi, bfxil
			else alu(ANY_I, 1, x(rd), {x(rn)});                                    // shifts, ubfx
			break;
		case 7:
			if (rn == rm) { alu(ANY_I, 1, x(rd), {x(rn)}); break; }                // ror
			alu(ANY_I, 1, TMP, {x(rn)});                                           // extr
			alu(M, 2, x(rd), {TMP, x(rm)});
		}
	}

	void branch()
	{
		if (is(0x7c000000, 0x14000000)) op(B, 1, NONE, 0, {});                         // b, bl
		else if (is(0x7c000000, 0x34000000)) op(B, 1, NONE, 0, {x(rd)});               // cbz, tbz
		else if (is(0xfe000000, 0x54000000)) op(B, 1, NONE, 0, {FLAGS});               // b.cond
		else if (is(0xfe000000, 0xd6000000)) op(B, 1, NONE, 0, {x(rn)});               // br, blr, ret
		else if (is(0xfffff01f, 0xd503201f)) op(ANY_I, 1, NONE, 0, {});                // nop, bti, pac
		else guess(ANY_I, 1, is(0xfff00000, 0xd5300000) ? x(rd) : NONE, 2, {});
		if (is(0xfc000000, 0x94000000) || is(0xfffffc1f, 0xd63f0000)) op(ANY_I, 1, 30, 2, {});  // link
	}

	void integer()
	{
		if (!f(28)) {  // logic and add/sub; a shifted or extended operand goes to the M pipe
			bool extended = f(24) && f(21), flags = f(24) ? f(29) : f(29, 2) == 3;
			bool plain = extended ? f(10, 3) == 0 && f(13, 2) == 2 + f(31) : f(10, 6) == 0;
			alu(plain ? ANY_I : M, plain ? 1 : 2, extended && !flags ? rd : x(rd),
			    {extended ? rn : x(rn), x(rm)}).sets_flags = flags;
		} else if (f(24)) {  // multiply
			bool high = f(22), wide = f(31) && f(21, 3) == 0;
			Uop &u = alu(M, high ? 6 : wide ? 5 : 3, x(rd), {x(rn), x(rm)});
			u.busy = high ? 4 : wide ? 3 : 1;
			if (!high) u.acc = x(ra), u.acc_late = 2;
		} else switch (f(21, 3)) {
		case 0: alu(ANY_I, 1, x(rd), {x(rn), x(rm), FLAGS}).sets_flags = f(29); break;       // adc
		case 2: alu(ANY_I, 1, NONE, {x(rn), f(11) ? NONE : x(rm), FLAGS}).sets_flags = true; break;
		case 4: alu(ANY_I, 1, x(rd), {x(rn), x(rm), FLAGS}); break;                          // csel
		default:
			if (f(30)) alu(ANY_I, 1, x(rd), {x(rn)});                                    // rev, clz
			else if (f(12, 4) == 2) alu(ANY_I, 1, x(rd), {x(rn), x(rm)});                // shift by register
			else if (f(14)) alu(M, 2, x(rd), {x(rn), x(rm)});                            // crc32
			else alu(M, 8, x(rd), {x(rn), x(rm)}).busy = 8;                              // divide (4 to 36)
		}
	}

	// One register to or from memory. Loads move 128 bits a cycle, stores 64.
	void transfer(bool load, int reg, int bytes, int offset, int base, int index, int extra = 0)
	{
		bool vector = reg >= V0 && reg < FLAGS;
		for (int done = 0; done < bytes; done += load ? 16 : 8) {
			Uop &u = load ? op(L, 4 + vector + extra, reg, bytes < 4 ? 1 : bytes / 4, {base, index})
				      : op(S, 1, NONE, 0, {base, index, reg});
			u.bytes = load || bytes < 8 ? bytes : 8;
			u.offset = offset + done;
		}
	}

	void memory()
	{
		bool vector = f(26), load = f(22);
		auto reg = [&](int r) { return vector ? v(r) : x(r); };
		if (is(0xbe000000, 0x0c000000)) return structure();
		if (is(0x3b000000, 0x18000000)) return transfer(true, reg(rd), vector ? 4 << f(30, 2) % 3 : 4 << f(30), 0, NONE, NONE);
		if (is(0x3a000000, 0x28000000)) {  // pair
			int bytes = vector ? 4 << f(30, 2) : 4 << f(31);
			if (!load && bytes == 4) {
				op(S, 1, NONE, 0, {rn, reg(rd), reg(ra)}).bytes = 8;
			} else {
				if (!load && bytes == 16) op(ANY_I, 1, NONE, 0, {rn});
				transfer(load, reg(rd), bytes, 0, rn, NONE);
				transfer(load, reg(ra), bytes, bytes, rn, NONE);
				if (load && bytes <= 8) out.uops.back().busy = 0;  // one access serves both
			}
			if (f(23)) op(ANY_I, 1, rn, 2, {rn});
		} else if (is(0x3a000000, 0x38000000) && (f(24) || !f(21) || f(10, 2) == 2)) {  // single register
			int bytes = vector && f(23) ? 16 : 1 << f(30, 2);
			bool indexed = !f(24) && f(21), prefetch = !vector && bytes == 8 && f(23);
			int slow = indexed && f(12) && (bytes == 2 || bytes == 16);
			if (!vector) load = f(22, 2) != 0;
			if (slow || (!load && bytes == 16)) op(ANY_I, 1, NONE, 0, {rn});
			transfer(load, prefetch ? NONE : reg(rd), bytes, 0, rn, indexed ? x(rm) : NONE, slow);
			if (!f(24) && !f(21) && f(10)) op(ANY_I, 1, rn, 2, {rn});
		} else {  // exclusive, acquire/release
			transfer(load, x(rd), 1 << f(30, 2), 0, rn, NONE);
			if (!load && !f(23)) op(ANY_I, 4, x(rm), 1, {rn});
			out.guessed = true;
		}
	}

	void structure()  // ld1..ld4, st1..st4
	{
		static const uint8_t registers[16] = {4, 0, 4, 0, 3, 0, 3, 1, 2, 0, 2};
		bool load = f(22), single = f(24), replicate = single && f(14, 2) == 3;
		bool shuffled = single || f(12, 2) == 0;
		int n = single ? 1 + f(21) + 2 * f(13) : registers[f(12, 4)];
		int bytes = !single ? 8 << f(30) : replicate ? 1 << f(10, 2) : f(14, 2) == 2 ? 4 << f(10) : 1 << f(14, 2);
		for (int i = 0; i < n; i++) {
			int r = v(rd + i);
			if (!shuffled) {
				transfer(load, r, bytes, i * bytes, rn, NONE);
			} else if (load) {
				transfer(true, TMP, bytes, i * bytes, rn, NONE, 1);
				op(ANY_F, 3, r, single && !replicate ? 2 : 2 << f(30), {TMP, single && !replicate ? r : NONE});
			} else {
				op(ANY_F, 3, TMP, single ? 2 : 4, {r});
				transfer(false, TMP, bytes, i * bytes, rn, NONE);
			}
		}
		if (!n) guess(ANY_I, 1, NONE, 0, {});
		if (f(23)) op(ANY_I, 1, rn, 2, {rn, x(rm)});
	}

	// A vector operation whose 128-bit form runs at half rate, as two 64-bit halves.
	void halves(int pipe, int latency, Regs sources, int acc_late = 0)
	{
		for (int i = 0; i <= (f(30) && !f(28)); i++) {
			Uop &u = op(pipe, latency, v(rd), 2, sources);
			if (acc_late) u.acc = v(rd), u.acc_late = acc_late;
		}
	}

	void neon()
	{
		int d = v(rd), n = v(rn), m = v(rm), u = f(29), words = f(30) && !f(28) ? 4 : 2;
		auto simple = [&](Regs sources) { op(ANY_F, 3, d, words, sources); };
		auto accumulate = [&](Uop &o) { o.acc = d, o.acc_late = 3; };
		auto crypto = [&] { op(F0, 3, d, 4, {d, n}), out.crypto = true; };
		if (f(24) && f(10)) {
			int code = f(11, 5);
			if (f(19, 4) == 0) simple({f(12) && f(14, 2) != 3 ? d : NONE});          // movi, orr #imm
			else if (code == 0 || (code == 10 && !u)) op(F1, 3, d, words, {n});      // ushr, shl
			else if (code == 2 || code == 6) accumulate(op(F1, 4, d, words, {n}));   // usra
			else if (code == 8 || code == 10) halves(F1, 3, {n, d});                 // sri, sli
			else if (code == 20) op(F1, 3, d, 4, {n});                               // ushll
			else if (code >= 16) op(F1, code == 16 && !u ? 3 : 4, d, 2, {n, f(30) ? d : NONE});  // shrn
			else op(F1, 4, d, words, {n});
		} else if (f(24)) {  // by element
			int code = f(12, 4), e = f(22, 2) == 1 ? v(rm & 15) : m;
			if (code & 2) {
				Uop &o = op(F0, 4, d, 4, {n, e});                                // umull, umlal
				if (code < 8) accumulate(o);
			} else if (code == 1 || code == 5 || code == 9) guess(ANY_F, 4, d, words, {n, e, d});
			else halves(F0, 4, {n, e}, code < 8 ? 3 : 0);                            // mul, mla
		} else if (f(21) && f(10)) {  // three registers of one size
			int code = f(11, 5);
			if (code == 3 && u && f(22, 2)) halves(ANY_F, 3, {n, m, d});             // bsl, bit, bif
			else if (code >= 8 && code < 12) halves(F1, 3, {n, m});                  // shift by register
			else if (code == 18) halves(F0, 4, {n, m}, 3);                           // mla
			else if (code == 19 || code == 22) halves(F0, 4, {n, m});                // mul, sqdmulh
			else if (code >= 24) guess(ANY_F, 4, d, words, {n, m});
			else simple({n, m});                                                     // add, eor, bic
		} else if (f(21) && !f(11)) {  // widening
			int code = f(12, 4);
			if (code == 14 && f(22, 2) == 3) return crypto();
			Uop &o = code < 8 ? op(ANY_F, 3, d, code == 4 || code == 6 ? 2 : 4, {n, m}) : op(F0, 4, d, 4, {n, m});
			if (code >= 8 && code < 12) accumulate(o);
		} else if (f(21)) {  // two registers
			int code = f(12, 5);
			if (f(19)) crypto();
			else if (f(20) || code > 20) guess(ANY_F, 4, d, words, {n});
			else if (code == 18 || code == 20) op(ANY_F, 3, d, 2, {n, f(30) ? d : NONE});  // xtn
			else simple({n});                                                        // rev, not
		} else if (f(10)) {  // copies; moves between the register files use the load pipe
			int code = f(11, 4);
			if (u) op(ANY_F, 3, d, 2, {n, d});                                       // ins element
			else if (code == 0) simple({n});                                         // dup element
			else if (code >= 5) op(L, 5, TMP, 2, {n}), op(ANY_I, 1, x(rd), 1 + f(30), {TMP});  // umov
			else op(L, 5, TMP, 2, {x(rn)}), op(ANY_F, 3, d, code == 3 ? 2 : words, {TMP, code == 3 ? d : NONE});  // dup, ins
		} else if (f(28)) {
			crypto();
		} else if (u || f(11)) {
			simple({n, m});                                                          // ext, zip, trn
		} else {  // tbl, tbx: a chain of passes; the 128-bit form measures 3, 6, 10, 14 micro-ops in all
			int tables = f(13, 2) + 1, passes = tables + f(30);
			for (int i = passes; f(30) && i < std::max(3, 4 * tables - 2); i++) op(ANY_F, 3, NONE, 0, {m});
			for (int i = 0; i < passes; i++)
				op(ANY_F, 3, i == passes - 1 ? d : TMP, i == passes - 1 ? words : 2,
				   {m, v(rn + (i < tables ? i : 0)), i ? TMP : f(12) ? d : NONE});
		}
	}

	void floating()
	{
		if (is(0x7f36fc00, 0x1e260000)) {  // fmov between the register files
			if (f(16)) op(L, 5, v(rd), 2, {x(rn), f(19) ? v(rd) : NONE});
			else alu(L, 5, x(rd), {v(rn)});
		} else if (is(0xff3ffc00, 0x1e204000)) op(ANY_F, 3, v(rd), 2, {v(rn)});  // fmov d, d
		else guess(ANY_F, 4, v(rd), 2, {v(rn)});
	}
};

using Cycle = uint64_t;

enum Stall { FETCH, RESULTS, POOL_EMPTY, PIPE_SLOT, QUEUE_FULL, STALLS };  // why dispatch waited

// Dispatch and retirement are in order and every queue issues its oldest ready entry, so a
// micro-op's times depend only on older micro-ops: one pass in program order gives them all.
class Core {
public:
	uint64_t insns = 0, uops = 0, results = 0, busy[ANY_F + 1] = {}, stalls[STALLS] = {};

	Cycle cycles() const { return retired; }

	// Cycles that no ordering of the same micro-ops can beat.
	double bound() const
	{
		return std::max({std::max(uops, results) / double(WIDTH), busy[ANY_I] / 2.0, (busy[ANY_F] + busy[F0] + busy[F1]) / 2.0,
				 double(std::max({busy[B], busy[M], busy[F0], busy[F1], busy[L], busy[S]}))});
	}

	// `address` is the lowest address the instruction loaded or stored, if any.
	void run(const Insn &insn, uint64_t pc, uint64_t address)
	{
		// Fetch: 16 aligned bytes a cycle, a bubble after a taken branch, a short buffer.
		fetched += pc != next_pc ? 2 : pc % 16 == 0;
		fetched = std::max(fetched, now > FETCH_AHEAD ? now - FETCH_AHEAD : 0);
		next_pc = pc + 4;
		wait(fetched, FETCH);

		// All micro-ops of an instruction read the registers as they were before it.
		struct { uint8_t reg, early; Cycle at; } writes[16];
		int n = 0;
		for (const Uop &u : insn.uops) {
			int pipe = dispatch(u);
			Cycle done = execute(u, pipe, address);
			retire(u, done);
			if (u.dst == TMP) ready[TMP] = done;
			else if (u.dst != NONE) writes[n++] = {u.dst, u.acc_late, done};
			if (u.sets_flags) writes[n++] = {FLAGS, 0, done};
		}
		for (int i = 0; i < n; i++) ready[writes[i].reg] = 0;
		for (int i = 0; i < n; i++) {
			ready[writes[i].reg] = std::max(ready[writes[i].reg], writes[i].at);
			early[writes[i].reg] = writes[i].early;
		}
		insns++;
	}

private:
	static constexpr int WIDTH = 3;        // per cycle: 64-bit results renamed, micro-ops dispatched, retired
	static constexpr int QUEUE_SIZE = 8;   // entries in each pipe's issue queue
	static constexpr int POOL = 128;       // 32-bit rename entries; also the micro-ops in flight
	static constexpr int POOL_HOLD = 13;   // FITTED: cycles a retired entry stays out of the pool
	static constexpr int RENAME_AHEAD = 2; // FITTED: cycles renaming may run ahead of dispatch
	static constexpr int FORWARD = 3;      // cycles from a store until a load of its data can issue
	static constexpr int FETCH_AHEAD = 6;  // cycles fetch may run ahead of dispatch
	static constexpr int RING = 4096;      // size of the bookkeeping tables, not a hardware figure

	Cycle now = 0, fetched = 0, retired = 0, ready[REGS] = {};
	uint8_t early[REGS] = {};
	uint64_t next_pc = 0, words = 0, renamed = 0;  // renamed: time in result slots
	int sent = 0, sent_to[PIPES] = {}, retiring = 0, turn[2] = {};
	Cycle queue[PIPES][QUEUE_SIZE] = {}, word_free[POOL] = {}, uop_free[POOL] = {}, taken[PIPES][RING] = {};
	struct { uint64_t word; Cycle at; } stores[RING] = {};

	void advance(Cycle to) { now = to, sent = 0, std::fill_n(sent_to, PIPES, 0); }
	void wait(Cycle until, Stall why) { if (until > now) stalls[why] += until - now, advance(until); }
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
		if (u.words) wait(word_free[(words + u.words - 1) % POOL], POOL_EMPTY);
		wait(uop_free[uops % POOL], POOL_EMPTY);
		if (int slots = (u.words + 1) / 2) {  // a 128-bit result takes two of the three
			results += slots;
			renamed = std::max(renamed, now > RENAME_AHEAD ? WIDTH * (now - RENAME_AHEAD) : 0) + slots;
			wait((renamed - 1) / WIDTH, RESULTS);
		}
		int pipe = u.pipe;
		if (pipe >= ANY_I) {
			int first = pipe == ANY_F ? F0 : I0, &side = turn[pipe == ANY_F];
			if (slot_taken(first) && slot_taken(first + 1)) wait(now + 1, PIPE_SLOT);
			if (slot_taken(first + side)) side ^= 1;
			pipe = first + side;
			side ^= 1;
		}
		if (slot_taken(pipe)) wait(now + 1, PIPE_SLOT);
		wait(queue_entry(pipe), QUEUE_FULL);
		sent++, sent_to[pipe]++;
		return pipe;
	}

	// Issues in the first cycle with the operands ready and the pipe free. Returns when the result is.
	Cycle execute(const Uop &u, int pipe, uint64_t address)
	{
		Cycle issue = now + 1;
		for (int r : u.src) issue = std::max(issue, ready[r]);
		Cycle late = std::min(early[u.acc], u.acc_late);
		if (ready[u.acc] > issue + late) issue = ready[u.acc] - late;

		uint64_t low = (address + u.offset) / 4, high = u.bytes ? (address + u.offset + u.bytes + 3) / 4 : low;
		for (uint64_t a = low; a < high && pipe == L; a++)
			if (stores[a % RING].word == a) issue = std::max(issue, stores[a % RING].at);

		for (int i = 0; i < u.busy;)
			if (taken[pipe][(issue + i) % RING] == issue + i) issue += i + 1, i = 0;
			else i++;
		for (int i = 0; i < u.busy; i++) taken[pipe][(issue + i) % RING] = issue + i;

		for (uint64_t a = low; a < high && pipe == S; a++) stores[a % RING] = {a, issue + FORWARD};
		queue_entry(pipe) = issue + 1;
		busy[u.pipe] += u.busy;
		return issue + u.latency;
	}

	void retire(const Uop &u, Cycle done)
	{
		if (done > retired) retired = done, retiring = 1;
		else if (++retiring > WIDTH) retired++, retiring = 1;
		for (int i = 0; i < u.words; i++) word_free[words++ % POOL] = retired + POOL_HOLD;
		uop_free[uops++ % POOL] = retired + POOL_HOLD;
	}
};
