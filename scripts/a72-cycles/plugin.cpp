// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
// QEMU plugin: feeds the instructions executed between two markers to the model.
#include "model.h"
#include <atomic>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <unistd.h>
#include <unordered_map>

#ifndef PLUGIN_API
#define PLUGIN_API 1
#endif

// The few plugin calls used, declared here because distributions rarely ship QEMU's header.
extern "C" {
int qemu_plugin_version = PLUGIN_API;
size_t qemu_plugin_tb_n_insns(const void *tb);
void *qemu_plugin_tb_get_insn(const void *tb, size_t index);
uint64_t qemu_plugin_insn_vaddr(const void *insn);
void *qemu_plugin_insn_haddr(const void *insn);
const char *qemu_plugin_insn_symbol(const void *insn);
void qemu_plugin_register_vcpu_tb_trans_cb(uint64_t id, void (*)(uint64_t, void *));
void qemu_plugin_register_vcpu_tb_exec_cb(void *tb, void (*)(unsigned, void *), int flags, void *data);
void qemu_plugin_register_vcpu_mem_cb(void *insn, void (*)(unsigned, uint32_t, uint64_t, void *), int flags,
				      int read_write, void *data);
void qemu_plugin_register_vcpu_syscall_cb(uint64_t id, void (*)(uint64_t, unsigned, int64_t, uint64_t, uint64_t,
	uint64_t, uint64_t, uint64_t, uint64_t, uint64_t, uint64_t));
void qemu_plugin_register_atexit_cb(uint64_t id, void (*)(uint64_t, void *), void *data);
}

namespace {

constexpr uint32_t END_MARKER = 0xd2800000 | 0xa72e << 5 | 31;  // movz xzr, #0xa72e
constexpr uint64_t BEGIN_MAGIC = 0xa72b, GETPID = 172, NO_ADDRESS = ~0ull;

struct Step { const Insn *insn; uint64_t address; };  // insn is null for the end marker
struct Cost { uint64_t insns = 0, cycles = 0; };
struct Block {  // straight-line code, as QEMU translated it
	uint64_t pc, last_region;
	std::vector<Step> steps;
	const char *symbol;
	Cost *cost;  // the symbol's entry in the current region's profile
};
struct Region {
	std::string name;
	double units;
	Core core;
	uint64_t guessed = 0, crypto = 0;
	std::set<uint64_t> lines;
	std::map<std::string, Cost> profile;
};

bool verbose, profiling;
std::unordered_map<uint32_t, Insn> decoded;
std::unique_ptr<Region> region;
std::atomic<int> owner{-1};  // the thread inside a region; other threads are not counted
Block *running;              // a block is timed once it has run, when its addresses are known
uint64_t regions, guest_base;

[[noreturn]] void fail(const char *why)
{
	fprintf(stderr, "a72-cycles: %s\n", why);
	_exit(2);
}

void report(const Region &r)
{
	const Core &c = r.core;
	auto each = [&](double total) { return total / r.units; };
	fprintf(stderr, "a72: %-24s insns=%.2f cycles=%.2f bound=%.2f code_bytes=%zu\n", r.name.c_str(),
		each(c.insns), each(c.cycles()), each(c.bound()), r.lines.size() * 64);
	if (verbose) {
		fprintf(stderr, "     pipe cycles: B=%.1f I0/I1=%.1f M=%.1f F0/F1=%.1f F0=%.1f F1=%.1f L=%.1f S=%.1f\n",
			each(c.busy[B]), each(c.busy[ANY_I]), each(c.busy[M]), each(c.busy[ANY_F]), each(c.busy[F0]),
			each(c.busy[F1]), each(c.busy[L]), each(c.busy[S]));
		fprintf(stderr, "     three per cycle: uops=%.1f results=%.1f\n", each(c.uops), each(c.results));
		fprintf(stderr, "     dispatch cut short by: results=%.1f pipe_slot=%.1f queue=%.1f pool=%.1f fetch=%.1f\n",
			each(c.stalls[RESULTS]), each(c.stalls[PIPE_SLOT]), each(c.stalls[QUEUE_FULL]),
			each(c.stalls[POOL_EMPTY]), each(c.stalls[FETCH]));
	}
	if (profiling) {
		std::vector<std::pair<std::string, Cost>> rows(r.profile.begin(), r.profile.end());
		std::sort(rows.begin(), rows.end(), [](auto &a, auto &b) { return a.second.cycles > b.second.cycles; });
		for (auto &[symbol, cost] : rows)
			if (cost.cycles && cost.cycles * 1000 >= c.cycles())
				fprintf(stderr, "     %5.1f%% cycles=%.0f insns=%.0f %s\n", 100.0 * cost.cycles / c.cycles(),
					each(cost.cycles), each(cost.insns), symbol.c_str());
	}
	if (r.crypto)
		fprintf(stderr, "     warning: %lu crypto-extension instructions, which a Raspberry Pi 4 lacks\n", r.crypto);
	if (r.guessed * 100 > c.insns)
		fprintf(stderr, "     warning: %lu instructions have only stand-in timings\n", r.guessed);
	if (r.lines.size() * 64 > 48 << 10)
		fprintf(stderr, "     warning: more code than the 48 KiB instruction cache holds; misses are not modelled\n");
}

void finish_block()
{
	Block *b = running;
	running = nullptr;
	if (!b) return;
	Region &r = *region;
	if (b->last_region != regions) {
		b->last_region = regions;
		b->cost = &r.profile[b->symbol ? b->symbol : "(no symbol)"];
		for (size_t i = 0; i < b->steps.size() && b->steps[i].insn; i++) r.lines.insert((b->pc + 4 * i) / 64);
	}
	uint64_t pc = b->pc, before = r.core.cycles();
	bool ended = false;
	for (Step &s : b->steps) {
		if ((ended = !s.insn)) break;
		r.core.run(*s.insn, pc, s.address);
		r.guessed += s.insn->guessed, r.crypto += s.insn->crypto;
		pc += 4;
	}
	b->cost->insns += (pc - b->pc) / 4;
	b->cost->cycles += r.core.cycles() - before;
	for (Step &s : b->steps) s.address = NO_ADDRESS;
	if (ended) report(r), region.reset(), owner = -1;
}

void on_block(unsigned thread, void *block)
{
	if (int(thread) != owner) return;
	finish_block();
	if (int(thread) == owner) running = static_cast<Block *>(block);
}

void on_memory(unsigned thread, uint32_t, uint64_t address, void *step)
{
	if (int(thread) != owner) return;
	Step *s = static_cast<Step *>(step);
	s->address = std::min(s->address, address);
}

void on_syscall(uint64_t, unsigned thread, int64_t number, uint64_t magic, uint64_t name, uint64_t units,
		uint64_t, uint64_t, uint64_t, uint64_t, uint64_t)
{
	if (int(thread) == owner) finish_block();
	if (number != GETPID || magic != BEGIN_MAGIC) return;
	int nobody = -1;
	if (!owner.compare_exchange_strong(nobody, thread)) fail("a72_begin() while a region is open");
	region.reset(new Region{name ? reinterpret_cast<const char *>(name + guest_base) : "region",
				double(units ? units : 1), Core(), 0, 0, {}, {}});
	regions++;
}

void on_translate(uint64_t, void *tb)
{
	void *first = qemu_plugin_tb_get_insn(tb, 0);
	// Never freed: QEMU holds pointers into it for as long as the translation lives.
	Block *b = new Block{qemu_plugin_insn_vaddr(first), 0, std::vector<Step>(qemu_plugin_tb_n_insns(tb)),
			     qemu_plugin_insn_symbol(first), nullptr};
	guest_base = reinterpret_cast<uint64_t>(qemu_plugin_insn_haddr(first)) - b->pc;
	for (size_t i = 0; i < b->steps.size(); i++) {
		uint32_t word;
		memcpy(&word, reinterpret_cast<void *>(guest_base + b->pc + 4 * i), 4);
		auto known = decoded.find(word);
		if (known == decoded.end()) known = decoded.emplace(word, Decoder::decode(word)).first;
		b->steps[i] = {word == END_MARKER ? nullptr : &known->second, NO_ADDRESS};
		if ((word & 0x0a000000) == 0x08000000)  // a load or a store
			qemu_plugin_register_vcpu_mem_cb(qemu_plugin_tb_get_insn(tb, i), on_memory, 0, 3, &b->steps[i]);
	}
	qemu_plugin_register_vcpu_tb_exec_cb(tb, on_block, 0, b);
}

void on_exit(uint64_t, void *)
{
	if (region) fail("the program ended inside a region");
	if (!regions) fail("the program never called a72_begin()");
}

}  // namespace

extern "C" int qemu_plugin_install(uint64_t id, const void *, int argc, char **argv)
{
	for (int i = 0; i < argc; i++) {
		std::string arg = argv[i];
		if (arg == "verbose=on") verbose = true;
		else if (arg == "profile=on") profiling = true;
		else fail("unknown plugin option");
	}
	qemu_plugin_register_vcpu_tb_trans_cb(id, on_translate);
	qemu_plugin_register_vcpu_syscall_cb(id, on_syscall);
	qemu_plugin_register_atexit_cb(id, on_exit, nullptr);
	return 0;
}
