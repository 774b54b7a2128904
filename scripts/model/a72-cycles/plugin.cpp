// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
// QEMU plugin: feeds the instructions executed between two markers to the model.
#include "model.h"
#include <atomic>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <unistd.h>
#include <unordered_map>
#include <utility>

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

// --sample: instructions in a window; of those, how many only refill the pipeline; and the
// distance to the next window, as a share of the instructions so far.
constexpr uint64_t WINDOW = 4096, REFILL = 512, SPACING = 512;
// --reuse: how closely two regions must agree in their instructions and in their bound.
constexpr double ALIKE = 0.001;

// What does not depend on the order of the instructions, and so is exact in every mode.
struct Load {
	uint64_t insns = 0, uops = 0, results = 0, guessed = 0, crypto = 0, busy[ANY_F + 1] = {};

	void add(const Load &other, uint64_t times)
	{
		insns += times * other.insns, uops += times * other.uops, results += times * other.results;
		guessed += times * other.guessed, crypto += times * other.crypto;
		for (int pipe = 0; pipe <= ANY_F; pipe++) busy[pipe] += times * other.busy[pipe];
	}
};
struct Step { const Insn *insn; uint64_t address; };
struct Block {  // straight-line code, as QEMU translated it, up to any end marker
	uint64_t pc;
	const char *symbol;
	std::vector<Step> steps;
	std::vector<Step *> accesses;  // the loads and stores among them
	bool ends_region = false;
	Load load;
	// In the current region: how often it ran, and weighted sums over the runs that were modelled.
	uint64_t runs = 0;
	double modelled_runs = 0, modelled_cycles = 0;
};
enum Method { WHOLE, SAMPLE, REUSE, COUNT };
struct Region {
	std::string name;
	double units;
	Method method;
	Core core;
	std::vector<Block *> blocks;
	uint64_t insns = 0, counts_from = 0, window_end = 0, next_window = 0, weight = 1;
};
struct Known { double insns, bound, cycles; };

bool verbose, profiling;
Method method = WHOLE;
std::string reused_name;
std::vector<Known> known;         // the regions of that name that were modelled
std::vector<Block *> trace;       // the current one, until it is clear whether it is new
std::vector<uint64_t> addresses;  // of its loads and stores
std::unordered_map<uint32_t, Insn> decoded;
std::unique_ptr<Region> region;
std::atomic<int> owner{-1};    // the thread inside a region; other threads are not counted
std::atomic<int> watched{-1};  // the same, but only while the model needs its addresses
Block *running;                // a block is timed once it has run, when its addresses are known
Core scratch;                  // lends the model's own sums to load_of() and bound_of()
uint64_t regions, guest_base;

[[noreturn]] void fail(const char *why)
{
	fprintf(stderr, "a72-cycles: %s\n", why);
	_exit(2);
}

Load load_of(const Block &b)
{
	Load load;
	uint64_t uops = scratch.uops, results = scratch.results;
	std::fill_n(scratch.busy, ANY_F + 1, 0);
	for (const Step &s : b.steps) {
		scratch.run(*s.insn, b.pc, NO_ADDRESS);
		load.insns++, load.guessed += s.insn->guessed, load.crypto += s.insn->crypto;
	}
	load.uops = scratch.uops - uops, load.results = scratch.results - results;
	std::copy_n(scratch.busy, ANY_F + 1, load.busy);
	return load;
}

double bound_of(const Load &load)
{
	scratch.uops = load.uops, scratch.results = load.results;
	std::copy_n(load.busy, ANY_F + 1, scratch.busy);
	return scratch.bound();
}

void model(Region &r, Block &b, uint64_t weight)
{
	uint64_t pc = b.pc, before = r.core.cycles();
	for (Step &s : b.steps) r.core.run(*s.insn, pc, s.address), pc += 4;
	for (Step *s : b.accesses) s->address = NO_ADDRESS;
	b.modelled_runs += weight;
	b.modelled_cycles += double(weight) * (r.core.cycles() - before);
}

// Each run of a block costs what its modelled runs did on average. Exact if all were modelled.
double cycles_of(const Region &r, const Block &b)
{
	if (b.modelled_runs) return b.modelled_cycles * (b.runs / b.modelled_runs);
	return r.core.insns ? double(b.runs * b.steps.size()) * r.core.cycles() / r.core.insns : 0;
}

double reuse_or_replay(Region &r, double bound)
{
	auto alike = [](double a, double b) { return std::abs(a - b) <= ALIKE * b; };
	for (const Known &k : known)
		if (alike(r.insns, k.insns) && alike(bound, k.bound)) return k.cycles * r.insns / k.insns;
	const uint64_t *address = addresses.data();
	for (Block *b : trace) {
		for (Step *s : b->accesses) s->address = *address++;
		model(r, *b, 1);
	}
	known.push_back({double(r.insns), bound, double(r.core.cycles())});
	return r.core.cycles();
}

void print_detail(const Region &r, const Load &load)
{
	auto each = [&](double total) { return total / r.units; };
	const uint64_t *busy = load.busy, *stalls = r.core.stalls;
	fprintf(stderr, "     pipe cycles: B=%.1f I0/I1=%.1f M=%.1f F0/F1=%.1f F0=%.1f F1=%.1f L=%.1f S=%.1f\n",
		each(busy[B]), each(busy[ANY_I]), each(busy[M]), each(busy[ANY_F]), each(busy[F0]), each(busy[F1]),
		each(busy[L]), each(busy[S]));
	fprintf(stderr, "     three per cycle: uops=%.1f results=%.1f\n", each(load.uops), each(load.results));
	if (r.core.insns == r.insns)
		fprintf(stderr, "     dispatch cut short by: results=%.1f pipe_slot=%.1f queue=%.1f pool=%.1f fetch=%.1f\n",
			each(stalls[RESULTS]), each(stalls[PIPE_SLOT]), each(stalls[QUEUE_FULL]),
			each(stalls[POOL_EMPTY]), each(stalls[FETCH]));
}

void print_profile(const Region &r, double cycles)
{
	struct Cost { double insns = 0, cycles = 0; };
	std::map<std::string, Cost> profile;
	for (const Block *b : r.blocks) {
		Cost &cost = profile[b->symbol ? b->symbol : "(no symbol)"];
		cost.insns += b->runs * b->steps.size(), cost.cycles += cycles_of(r, *b);
	}
	std::vector<std::pair<std::string, Cost>> rows(profile.begin(), profile.end());
	std::sort(rows.begin(), rows.end(), [](auto &a, auto &b) { return a.second.cycles > b.second.cycles; });
	for (auto &[symbol, cost] : rows)
		if (cost.cycles && cost.cycles * 1000 >= cycles)
			fprintf(stderr, "     %5.1f%% cycles=%.0f insns=%.0f %s\n", 100.0 * cost.cycles / cycles,
				cost.cycles / r.units, cost.insns / r.units, symbol.c_str());
}

void report(Region &r)
{
	if (r.method == COUNT) {
		fprintf(stderr, "a72: %-24s insns=%.2f\n", r.name.c_str(), r.insns / r.units);
		return;
	}
	Load load;
	std::set<uint64_t> lines;
	for (Block *b : r.blocks) {
		if (b->steps.empty()) continue;
		if (!b->load.insns) b->load = load_of(*b);
		load.add(b->load, b->runs);
		for (uint64_t line = b->pc / 64; line * 64 < b->pc + 4 * b->steps.size(); line++) lines.insert(line);
	}
	double bound = bound_of(load), cycles = 0;
	if (r.method == REUSE) cycles = reuse_or_replay(r, bound);
	else for (const Block *b : r.blocks) cycles += cycles_of(r, *b);

	fprintf(stderr, "a72: %-24s insns=%.2f cycles=%.2f bound=%.2f code_bytes=%zu", r.name.c_str(),
		r.insns / r.units, cycles / r.units, bound / r.units, lines.size() * 64);
	if (r.method != WHOLE) fprintf(stderr, " modelled=%.2f", r.core.insns / r.units);
	fputc('\n', stderr);
	if (verbose) print_detail(r, load);
	if (profiling) print_profile(r, cycles);
	if (load.crypto)
		fprintf(stderr, "     warning: %lu crypto-extension instructions, which a Raspberry Pi 4 lacks\n", load.crypto);
	if (load.guessed * 100 > r.insns)
		fprintf(stderr, "     warning: %lu instructions have only stand-in timings\n", load.guessed);
	if (lines.size() * 64 > 48 << 10)
		fprintf(stderr, "     warning: more code than the 48 KiB instruction cache holds; misses are not modelled\n");
}

void end_region()
{
	report(*region);
	for (Block *b : region->blocks) b->runs = b->modelled_runs = b->modelled_cycles = 0;
	trace.clear(), addresses.clear(), region.reset();
	watched = -1, owner = -1;
}

// Windows grow further apart, so that a region of any length costs about the same to model.
// Each is weighted by the stretch that it stands for.
void move_window(Region &r)
{
	if (r.insns >= r.next_window) {
		r.weight = std::max(WINDOW, r.insns / SPACING);
		r.counts_from = r.insns + (watched < 0 ? REFILL : 0);
		r.window_end = r.insns + WINDOW;
		r.next_window = r.insns + r.weight;
	}
	watched.store(r.insns < r.window_end ? int(owner) : -1, std::memory_order_relaxed);
}

void finish_block()
{
	Block *b = running;
	running = nullptr;
	if (!b) return;
	Region &r = *region;
	if (!b->runs++) r.blocks.push_back(b);
	if (r.method == REUSE) {
		trace.push_back(b);
		for (Step *s : b->accesses) addresses.push_back(std::exchange(s->address, NO_ADDRESS));
	} else if (watched >= 0) {
		model(r, *b, r.insns >= r.counts_from ? r.weight : 0);
	}
	r.insns += b->steps.size();
	if (b->ends_region) end_region();
	else if (r.method == SAMPLE) move_window(r);
}

void on_block(unsigned thread, void *block)
{
	if (int(thread) != owner) return;
	finish_block();
	if (int(thread) == owner) running = static_cast<Block *>(block);
}

void on_memory(unsigned thread, uint32_t, uint64_t address, void *step)
{
	if (int(thread) != watched) return;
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
	region = std::make_unique<Region>();
	region->name = name ? reinterpret_cast<const char *>(name + guest_base) : "region";
	region->units = units ? units : 1;
	region->method = method == REUSE && region->name != reused_name ? WHOLE : method;
	if (method != COUNT) watched = thread;
	if (method == SAMPLE) move_window(*region);
	regions++;
}

void on_translate(uint64_t, void *tb)
{
	void *first = qemu_plugin_tb_get_insn(tb, 0);
	size_t length = qemu_plugin_tb_n_insns(tb);
	// Never freed: QEMU holds pointers into it for as long as the translation lives.
	Block *b = new Block();
	b->pc = qemu_plugin_insn_vaddr(first);
	b->symbol = qemu_plugin_insn_symbol(first);
	b->steps.reserve(length);
	guest_base = reinterpret_cast<uint64_t>(qemu_plugin_insn_haddr(first)) - b->pc;
	for (size_t i = 0; i < length; i++) {
		uint32_t word;
		memcpy(&word, reinterpret_cast<void *>(guest_base + b->pc + 4 * i), 4);
		if ((b->ends_region = word == END_MARKER)) break;
		auto insn = decoded.find(word);
		if (insn == decoded.end()) insn = decoded.emplace(word, Decoder::decode(word)).first;
		b->steps.push_back({&insn->second, NO_ADDRESS});
		if ((word & 0x0a000000) != 0x08000000 || method == COUNT) continue;  // only loads and stores
		b->accesses.push_back(&b->steps[i]);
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
		else if (arg == "sample=on") method = SAMPLE;
		else if (arg == "count=on") method = COUNT;
		else if (arg.rfind("reuse=", 0) == 0) method = REUSE, reused_name = arg.substr(6);
		else fail("unknown plugin option");
	}
	qemu_plugin_register_vcpu_tb_trans_cb(id, on_translate);
	qemu_plugin_register_vcpu_syscall_cb(id, on_syscall);
	qemu_plugin_register_atexit_cb(id, on_exit, nullptr);
	return 0;
}
