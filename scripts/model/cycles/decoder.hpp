/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
// Turns an instruction word into operations, which say what kind of work reads and writes
// which registers. How long that takes is the business of a core: see a53.hpp and a72.hpp.
#pragma once
#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <vector>

using Cycle = uint64_t;

// Registers: 0-30 general, 31 sp, 32-63 vector, then these. TMP links the parts of one instruction.
enum : uint8_t { SP = 31, V0 = 32, FLAGS = 64, TMP, NONE, REGS };

enum Kind : uint8_t {
	ALU,
	SHIFT,        // by an immediate; also rev
	SHIFTED_ALU,  // src[1] is shifted or extended
	BITFIELD,     // bfi, bfxil, crc32
	EXTRACT,
	MULTIPLY, WIDE_MULTIPLY, HIGH_MULTIPLY, DIVIDE,
	BRANCH,
	LOAD, STORE,            // src[0] and src[1] make the address
	LANE_LOAD, LANE_STORE,  // the same, for a vector's elements
	V_LOGIC, V_ALU,
	V_SELECT,       // bsl, bit, bif
	V_SHIFT,
	V_SLOW_SHIFT,   // rounding or saturating
	V_SHIFT_ADD,    // usra
	V_SHIFT_MERGE,  // sri, sli, and shifts by a register
	V_MULTIPLY, V_LONG_MULTIPLY,
	V_TABLE,
	TO_ELEMENT, FROM_ELEMENT, FMOV,  // between the register files
	CRYPTO,
	V_OTHER,
	KINDS
};

struct Op {
	Kind kind;
	uint8_t dst = NONE, words = 0;  // words: the size of the result, in 32 bits
	uint8_t src[4] = {NONE, NONE, NONE, NONE};
	uint8_t acc = NONE;             // a register that the result is added to
	uint8_t bytes = 0, offset = 0;  // memory touched, from the instruction's lowest address
	uint8_t tables = 0;             // registers that tbl looks into, from src[1] on
	bool sets_flags = false;
};

struct Insn {
	std::vector<Op> ops;
	bool pair = false;       // ldp or stp
	bool structure = false;  // ld1 to ld4, or st1 to st4
	bool scaled = false;     // its address has a scaled index
	bool guessed = false;    // timing is a generic stand-in (floating point, atomics, system)
	bool crypto = false;     // needs the crypto extensions, which a Raspberry Pi 3 or 4 lacks
};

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
		else d.guess(ALU, NONE, 0, {});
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

	Op &op(Kind kind, int dst, int words, Regs sources)
	{
		Op o{kind, uint8_t(dst), uint8_t(dst == NONE ? 0 : words)};
		std::copy(sources.begin(), sources.end(), o.src);
		return out.ops.emplace_back(o);
	}
	Op &scalar(Kind kind, int dst, Regs sources) { return op(kind, dst, 1 + f(31), sources); }
	void guess(Kind kind, int dst, int words, Regs sources) { op(kind, dst, words, sources), out.guessed = true; }

	void immediate()
	{
		switch (f(23, 3)) {
		case 0: case 1: op(ALU, x(rd), 2, {}); break;                                       // adr, adrp
		case 2: case 3: scalar(ALU, f(29) ? x(rd) : rd, {rn}).sets_flags = f(29); break;    // add, sub
		case 4: scalar(ALU, f(29, 2) == 3 ? x(rd) : rd, {x(rn)}).sets_flags = f(29, 2) == 3; break;
		case 5: scalar(ALU, x(rd), {f(29, 2) == 3 ? x(rd) : NONE}); break;                  // movz, movk
		case 6:
			if (f(29, 2) == 1) scalar(BITFIELD, x(rd), {x(rn), x(rd)});
			else scalar(SHIFT, x(rd), {x(rn)});
			break;
		case 7:
			if (rn == rm) scalar(SHIFT, x(rd), {x(rn)});                                // ror
			else scalar(EXTRACT, x(rd), {x(rn), x(rm)});
		}
	}

	void branch()
	{
		if (is(0x7c000000, 0x14000000)) op(BRANCH, NONE, 0, {});                            // b, bl
		else if (is(0x7c000000, 0x34000000)) op(BRANCH, NONE, 0, {x(rd)});                  // cbz, tbz
		else if (is(0xfe000000, 0x54000000)) op(BRANCH, NONE, 0, {FLAGS});                  // b.cond
		else if (is(0xfe000000, 0xd6000000)) op(BRANCH, NONE, 0, {x(rn)});                  // br, blr, ret
		else if (is(0xfffff01f, 0xd503201f)) op(ALU, NONE, 0, {});                          // nop, bti, pac
		else guess(ALU, is(0xfff00000, 0xd5300000) ? x(rd) : NONE, 2, {});
		if (is(0xfc000000, 0x94000000) || is(0xfffffc1f, 0xd63f0000)) op(ALU, 30, 2, {});   // link
	}

	void integer()
	{
		if (!f(28)) {  // logic, add and sub
			bool extended = f(24) && f(21), flags = f(24) ? f(29) : f(29, 2) == 3;
			bool plain = extended ? f(10, 3) == 0 && f(13, 2) == 2 + f(31) : f(10, 6) == 0;
			scalar(plain ? ALU : SHIFTED_ALU, extended && !flags ? rd : x(rd),
			       {extended ? rn : x(rn), x(rm)}).sets_flags = flags;
		} else if (f(24)) {
			Kind kind = f(22) ? HIGH_MULTIPLY : f(31) && f(21, 3) == 0 ? WIDE_MULTIPLY : MULTIPLY;
			scalar(kind, x(rd), {x(rn), x(rm)}).acc = f(22) ? NONE : x(ra);
		} else switch (f(21, 3)) {
		case 0: scalar(ALU, x(rd), {x(rn), x(rm), FLAGS}).sets_flags = f(29); break;        // adc
		case 2: scalar(ALU, NONE, {x(rn), f(11) ? NONE : x(rm), FLAGS}).sets_flags = true; break;
		case 4: scalar(ALU, x(rd), {x(rn), x(rm), FLAGS}); break;                           // csel
		default:
			if (f(30)) scalar(f(12) ? ALU : SHIFT, x(rd), {x(rn)});                     // clz, rev
			else if (f(12, 4) == 2) scalar(ALU, x(rd), {x(rn), x(rm)});                 // shift by register
			else scalar(f(14) ? BITFIELD : DIVIDE, x(rd), {x(rn), x(rm)});
		}
	}

	// One register to or from memory.
	void transfer(bool load, int reg, int bytes, int offset, int base, int index)
	{
		Op &o = load ? op(LOAD, reg, bytes < 4 ? 1 : bytes / 4, {base, index}) : op(STORE, NONE, 0, {base, index, reg});
		o.bytes = bytes, o.offset = offset;
	}

	void memory()
	{
		bool vector = f(26), load = f(22);
		auto reg = [&](int r) { return vector ? v(r) : x(r); };
		if (is(0xbe000000, 0x0c000000)) return structure();
		if (is(0x3b000000, 0x18000000)) return transfer(true, reg(rd), vector ? 4 << f(30, 2) % 3 : 4 << f(30), 0, NONE, NONE);
		if (is(0x3a000000, 0x28000000)) {
			int bytes = vector ? 4 << f(30, 2) : 4 << f(31);
			out.pair = true;
			if (!load && bytes == 4) {
				op(STORE, NONE, 0, {rn, NONE, reg(rd), reg(ra)}).bytes = 8;
			} else {
				transfer(load, reg(rd), bytes, 0, rn, NONE);
				transfer(load, reg(ra), bytes, bytes, rn, NONE);
			}
			if (f(23)) op(ALU, rn, 2, {rn});
		} else if (is(0x3a000000, 0x38000000) && (f(24) || !f(21) || f(10, 2) == 2)) {  // single register
			int bytes = vector && f(23) ? 16 : 1 << f(30, 2);
			bool indexed = !f(24) && f(21), prefetch = !vector && bytes == 8 && f(23);
			out.scaled = indexed && f(12);
			transfer(vector ? load : f(22, 2), prefetch ? NONE : reg(rd), bytes, 0, rn, indexed ? x(rm) : NONE);
			if (!f(24) && !f(21) && f(10)) op(ALU, rn, 2, {rn});
		} else {  // exclusive, acquire/release
			transfer(load, x(rd), 1 << f(30, 2), 0, rn, NONE);
			if (!load && !f(23)) op(ALU, x(rm), 1, {rn});
			out.guessed = true;
		}
	}

	void structure()
	{
		static const uint8_t registers[16] = {4, 0, 4, 0, 3, 0, 3, 1, 2, 0, 2};
		bool load = f(22), single = f(24), replicate = single && f(14, 2) == 3, merge = single && !replicate;
		int n = single ? 1 + f(21) + 2 * f(13) : registers[f(12, 4)];
		int bytes = !single ? 8 << f(30) : replicate ? 1 << f(10, 2) : f(14, 2) == 2 ? 4 << f(10) : 1 << f(14, 2);
		out.structure = true;
		for (int i = 0; i < n; i++) {
			transfer(load, v(rd + i), bytes, i * bytes, rn, NONE);
			if (!single && f(12, 2)) continue;
			Op &o = out.ops.back();
			o.kind = load ? LANE_LOAD : LANE_STORE;
			o.words = !load ? 4 >> single : merge ? 2 : 2 << f(30);
			if (load && merge) o.src[2] = o.dst;
		}
		if (!n) guess(ALU, NONE, 0, {});
		if (f(23)) op(ALU, rn, 2, {rn, x(rm)});
	}

	void neon()
	{
		int d = v(rd), n = v(rn), m = v(rm), u = f(29), words = f(30) && !f(28) ? 4 : 2;
		auto vector = [&](Kind kind, Regs sources) -> Op & { return op(kind, d, words, sources); };
		auto narrow = [&](Kind kind) { op(kind, d, 2, {n, f(30) ? d : NONE}); };
		auto crypto = [&] { op(CRYPTO, d, 4, {d, n}), out.crypto = true; };
		if (f(24) && f(10)) {
			int code = f(11, 5);
			if (f(19, 4) == 0) vector(V_LOGIC, {f(12) && f(14, 2) != 3 ? d : NONE});    // movi, orr #imm
			else if (code == 0 || (code == 10 && !u)) vector(V_SHIFT, {n});             // ushr, shl
			else if (code == 2 || code == 6) vector(V_SHIFT_ADD, {n}).acc = d;
			else if (code == 8 || code == 10) vector(V_SHIFT_MERGE, {n, d});
			else if (code == 20) op(V_SHIFT, d, 4, {n});                                // ushll
			else if (code >= 16) narrow(code == 16 && !u ? V_SHIFT : V_SLOW_SHIFT);     // shrn
			else vector(V_SLOW_SHIFT, {n});
		} else if (f(24)) {  // by element
			int code = f(12, 4), e = f(22, 2) == 1 ? v(rm & 15) : m, acc = code < 8 ? d : NONE;
			if (code & 2) op(V_LONG_MULTIPLY, d, 4, {n, e}).acc = acc;                  // umull, umlal
			else if (code == 1 || code == 5 || code == 9) guess(V_OTHER, d, words, {n, e, d});
			else vector(V_MULTIPLY, {n, e}).acc = acc;                                  // mul, mla
		} else if (f(21) && f(10)) {  // three registers of one size
			int code = f(11, 5);
			if (code == 3 && u && f(22, 2)) vector(V_SELECT, {n, m, d});
			else if (code >= 8 && code < 12) vector(V_SHIFT_MERGE, {n, m});
			else if (code == 18) vector(V_MULTIPLY, {n, m}).acc = d;                    // mla
			else if (code == 19 || code == 22) vector(V_MULTIPLY, {n, m});              // mul, sqdmulh
			else if (code >= 24) guess(V_OTHER, d, words, {n, m});
			else vector(code == 3 ? V_LOGIC : V_ALU, {n, m});
		} else if (f(21) && !f(11)) {  // widening
			int code = f(12, 4);
			if (code == 14 && f(22, 2) == 3) crypto();
			else if (code < 8) op(V_ALU, d, code == 4 || code == 6 ? 2 : 4, {n, m});
			else op(V_LONG_MULTIPLY, d, 4, {n, m}).acc = code < 12 ? d : NONE;
		} else if (f(21)) {  // two registers
			int code = f(12, 5);
			if (f(19)) crypto();
			else if (f(20) || code > 20) guess(V_OTHER, d, words, {n});
			else if (code == 18 || code == 20) narrow(V_ALU);                           // xtn
			else vector(V_ALU, {n});                                                    // rev, not
		} else if (f(10)) {  // copies
			int code = f(11, 4);
			if (u) op(V_ALU, d, 2, {n, d});                                             // ins element
			else if (code == 0) vector(V_ALU, {n});                                     // dup element
			else if (code >= 5) op(FROM_ELEMENT, x(rd), 1 + f(30), {n});                // umov
			else if (code == 3) op(TO_ELEMENT, d, 2, {x(rn), d});                       // ins
			else vector(TO_ELEMENT, {x(rn)});                                           // dup
		} else if (f(28)) {
			crypto();
		} else if (u || f(11)) {
			vector(V_ALU, {n, m});                                                      // ext, zip, trn
		} else {
			vector(V_TABLE, {m, n, f(12) ? d : NONE}).tables = f(13, 2) + 1;
		}
	}

	void floating()
	{
		if (is(0x7f36fc00, 0x1e260000)) {
			if (f(16)) op(FMOV, v(rd), 2, {x(rn), f(19) ? v(rd) : NONE});
			else scalar(FMOV, x(rd), {v(rn)});
		} else if (is(0xff3ffc00, 0x1e204000)) op(V_ALU, v(rd), 2, {v(rn)});                // fmov d, d
		else guess(V_OTHER, v(rd), 2, {v(rn)});
	}
};

// When a register's value is there, and how much sooner a like operation may accumulate onto it.
struct Arrival {
	Cycle at = 0;
	uint8_t early = 0;
};
