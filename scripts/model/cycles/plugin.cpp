// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
// QEMU plugin: feeds the instructions executed between two markers to the model of a core.
// CORE is that model's namespace.
#include "a53.hpp"
#include "a72.hpp"
#include "mca.hpp"
#include <array>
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

using CORE::Code, CORE::Core;
using Cycles = std::array<double, Core::FITS>;

struct Decoded {
	Insn insn;
	Code code;

	explicit Decoded(uint32_t word) : insn(Decoder::decode(word)), code(insn) {}
};
struct Step { const Decoded *decoded; uint64_t address; };
struct Block {  // straight-line code, as QEMU translated it, up to any end marker
	uint64_t pc;
	const char *symbol;
	std::vector<uint32_t> words;
	std::vector<Step> steps;
	std::vector<Step *> accesses;  // the loads and stores among them
	bool ends_region = false;
	// In the current region: how often it ran, and weighted sums over the runs that were modelled.
	uint64_t runs = 0;
	double modelled_runs = 0;
	Cycles modelled_cycles = {};
};
enum Method { WHOLE, SAMPLE, REUSE, COUNT, MCA };
struct Region {
	std::string name;
	double units;
	Method method;
	std::vector<Core> fits;
	McaSample mca;
	std::vector<Block *> blocks;
	uint64_t insns = 0, modelled = 0, counts_from = 0, window_end = 0, next_window = 0, weight = 1;
};
struct Known { double insns, bound; Cycles cycles; };

bool profiling;
Method method = WHOLE;
std::string reused_name, llvm;
std::vector<Known> known;         // the regions of that name that were modelled
std::vector<Block *> trace;       // the current one, until it is clear whether it is new
std::vector<uint64_t> addresses;  // of its loads and stores
std::unordered_map<uint32_t, Decoded> decoded;
std::unique_ptr<Region> region;
std::atomic<int> owner{-1};    // the thread inside a region; other threads are not counted
std::atomic<int> watched{-1};  // the same, but only while the model needs its addresses
Block *running;                // a block is timed once it has run, when its addresses are known
uint64_t regions, guest_base;

[[noreturn]] void fail(const char *why)
{
	fprintf(stderr, "cycles: %s\n", why);
	_exit(2);
}

void model(Region &r, Block &b, uint64_t weight)
{
	for (int fit = 0; fit < Core::FITS; fit++) {
		Core &core = r.fits[fit];
		uint64_t pc = b.pc, before = core.cycles();
		for (Step &s : b.steps) core.run(s.decoded->code, pc, s.address), pc += 4;
		b.modelled_cycles[fit] += double(weight) * (core.cycles() - before);
	}
	for (Step *s : b.accesses) s->address = NO_ADDRESS;
	b.modelled_runs += weight;
	r.modelled += b.steps.size();
}

// Each run of a block costs what its modelled runs did on average. Exact if all were modelled.
double cycles_of(const Region &r, const Block &b, int fit)
{
	if (b.modelled_runs) return b.modelled_cycles[fit] * (b.runs / b.modelled_runs);
	return r.modelled ? double(b.runs * b.steps.size()) * r.fits[fit].cycles() / r.modelled : 0;
}

Cycles sum_of_blocks(const Region &r)
{
	Cycles cycles = {};
	for (int fit = 0; fit < Core::FITS; fit++)
		for (const Block *b : r.blocks) cycles[fit] += cycles_of(r, *b, fit);
	return cycles;
}

Cycles reuse_or_replay(Region &r, double bound)
{
	auto alike = [](double a, double b) { return std::abs(a - b) <= ALIKE * b; };
	for (Known k : known) {
		if (!alike(r.insns, k.insns) || !alike(bound, k.bound)) continue;
		for (double &cycles : k.cycles) cycles *= r.insns / k.insns;
		return k.cycles;
	}
	const uint64_t *address = addresses.data();
	for (Block *b : trace) {
		for (Step *s : b->accesses) s->address = *address++;
		model(r, *b, 1);
	}
	known.push_back({double(r.insns), bound, sum_of_blocks(r)});
	return known.back().cycles;
}

// For the first fit.
void print_profile(const Region &r, double cycles)
{
	struct Cost { double insns = 0, cycles = 0; };
	std::map<std::string, Cost> profile;
	for (const Block *b : r.blocks) {
		Cost &cost = profile[b->symbol ? b->symbol : "(no symbol)"];
		cost.insns += b->runs * b->steps.size(), cost.cycles += cycles_of(r, *b, 0);
	}
	std::vector<std::pair<std::string, Cost>> rows(profile.begin(), profile.end());
	std::sort(rows.begin(), rows.end(), [](auto &a, auto &b) { return a.second.cycles > b.second.cycles; });
	for (auto &[symbol, cost] : rows)
		if (cost.cycles && cost.cycles * 1000 >= cycles)
			fprintf(stderr, "     %5.1f%% cycles=%.0f insns=%.0f %s\n", 100.0 * cost.cycles / cycles,
				cost.cycles / r.units, cost.insns / r.units, symbol.c_str());
}

void report_modelled(Region &r)
{
	Core::Load load;
	uint64_t guessed = 0, crypto = 0;
	std::set<uint64_t> lines;
	for (Block *b : r.blocks) {
		for (const Step &s : b->steps) {
			load.add(s.decoded->code, b->runs);
			guessed += b->runs * s.decoded->insn.guessed, crypto += b->runs * s.decoded->insn.crypto;
		}
		for (uint64_t line = b->pc / 64; line * 64 < b->pc + 4 * b->steps.size(); line++) lines.insert(line);
	}
	Cycles cycles = r.method == REUSE ? reuse_or_replay(r, load.bound()) : sum_of_blocks(r);

	for (int fit = 0; fit < Core::FITS; fit++) fprintf(stderr, "%s%.2f", fit ? "," : " cycles=", cycles[fit] / r.units);
	fprintf(stderr, " bound=%.2f code_bytes=%zu", load.bound() / r.units, lines.size() * 64);
	if (r.method != WHOLE) fprintf(stderr, " modelled=%.2f", r.modelled / r.units);
	fputc('\n', stderr);
	if (profiling) print_profile(r, cycles[0]);
	if (crypto)
		fprintf(stderr, "     warning: %lu crypto-extension instructions, which a Raspberry Pi 3 or 4 lacks\n", crypto);
	if (guessed * 100 > r.insns)
		fprintf(stderr, "     warning: %lu instructions have only stand-in timings\n", guessed);
	if (lines.size() * 64 > Core::CODE_CACHE)
		fprintf(stderr, "     warning: more code than the instruction cache holds; misses are not modelled\n");
}

void report(Region &r)
{
	fprintf(stderr, "region: %-24s insns=%.2f", r.name.c_str(), r.insns / r.units);
	if (r.method == COUNT) {
		fputc('\n', stderr);
	} else if (r.method == MCA) {
		double each = r.mca.cycles_per_instruction(llvm);
		if (!each) fail("llvm-mca gave no result");
		fprintf(stderr, " cycles=%.2f\n", each * r.insns / r.units);
	} else {
		report_modelled(r);
	}
}

void end_region()
{
	report(*region);
	for (Block *b : region->blocks) b->runs = b->modelled_runs = 0, b->modelled_cycles = {};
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
	} else if (r.method == MCA) {
		r.mca.add(b->words);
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
	if (!owner.compare_exchange_strong(nobody, thread)) fail("region_begin() while a region is open");
	region = std::make_unique<Region>();
	region->name = name ? reinterpret_cast<const char *>(name + guest_base) : "region";
	region->units = units ? units : 1;
	region->method = method == REUSE && region->name != reused_name ? WHOLE : method;
	for (int fit = 0; fit < Core::FITS; fit++) region->fits.emplace_back(fit);
	if (method < COUNT) watched = thread;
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
		b->words.push_back(word);
		b->steps.push_back({&decoded.try_emplace(word, word).first->second, NO_ADDRESS});
		if ((word & 0x0a000000) != 0x08000000 || method >= COUNT) continue;  // only loads and stores
		b->accesses.push_back(&b->steps[i]);
		qemu_plugin_register_vcpu_mem_cb(qemu_plugin_tb_get_insn(tb, i), on_memory, 0, 3, &b->steps[i]);
	}
	qemu_plugin_register_vcpu_tb_exec_cb(tb, on_block, 0, b);
}

void on_exit(uint64_t, void *)
{
	if (region) fail("the program ended inside a region");
	if (!regions) fail("the program never called region_begin()");
}

}  // namespace

extern "C" int qemu_plugin_install(uint64_t id, const void *, int argc, char **argv)
{
	for (int i = 0; i < argc; i++) {
		std::string arg = argv[i];
		if (arg == "profile=on") profiling = true;
		else if (arg == "sample=on") method = SAMPLE;
		else if (arg == "count=on") method = COUNT;
		else if (arg.rfind("reuse=", 0) == 0) method = REUSE, reused_name = arg.substr(6);
		else if (arg.rfind("mca=", 0) == 0) method = MCA, llvm = arg.substr(4);
		else fail("unknown plugin option");
	}
	qemu_plugin_register_vcpu_tb_trans_cb(id, on_translate);
	qemu_plugin_register_vcpu_syscall_cb(id, on_syscall);
	qemu_plugin_register_atexit_cb(id, on_exit, nullptr);
	return 0;
}
