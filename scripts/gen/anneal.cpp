// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
// Orders one block for the models of some cores. anneal.py writes the input and reads the output.
//
// A window slides over the block. At each stop, simulated annealing moves instructions inside
// it, keeping their dependencies and keeping the live values within the registers. The cost of
// an order is how late the instructions just after the window run, on average over the models.
#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <numeric>
#include <random>

#include "timeline.hpp"

using Order = std::vector<int>;

struct Value {
	Bank bank;
	bool live_out;
	std::vector<int> readers;
};

struct Problem {
	std::array<int, 2> free_at_entry;
	std::vector<Value> values;
	std::vector<Node> nodes;
	bool loops;
	std::vector<std::pair<int, int>> carries;  // a loop's variable, and its next value
	Order order;
};

struct Settings {
	std::string cores;
	int window, tail;
	double heat;
	long trials;
	int passes, seed;
};

static long number()
{
	long n;
	if (scanf("%ld", &n) != 1) {
		fputs("anneal: the input ends early; run me through scripts/gen/generate\n", stderr);
		exit(2);
	}
	return n;
}

static std::vector<Operand> read_operands(const Problem &p)
{
	std::vector<Operand> operands(number());
	for (Operand &o : operands) {
		o.value = number();
		o.bank = p.values[o.value].bank;
		int reg = number();
		o.reg = o.bank == STACK ? SP : o.bank == VECTOR ? V0 + reg : reg;
	}
	return operands;
}

static Problem read_problem()
{
	Problem p;
	for (int &n : p.free_at_entry) n = number();
	p.values.resize(number());
	for (Value &value : p.values) value.bank = Bank(number()), value.live_out = number();
	for (int i = 0, count = number(); i < count; i++) {
		Node &node = p.nodes.emplace_back(Decoder::decode(number()));
		node.ins = read_operands(p);
		node.outs = read_operands(p);
		node.before.resize(number());
		for (int &other : node.before) p.nodes[other = number()].after.push_back(i);
		for (const Operand &in : node.ins) p.values[in.value].readers.push_back(i);
	}
	p.loops = number();
	p.carries.resize(number());
	for (auto &[variable, next] : p.carries) variable = number(), next = number();
	p.order.resize(p.nodes.size());
	for (int &i : p.order) i = number();
	return p;
}

static void run_block(const Problem &p, const Order &order, Timeline &time)
{
	static const Node cbnz(Decoder::decode(0xb500001f));
	for (int i : order) time.run(p.nodes[i], i == order[0] && time.cycles());
	if (!p.loops)
		return;
	time.run(cbnz);
	std::vector<Arrival> old = time.arrivals;
	for (auto [variable, next] : p.carries) time.arrivals[variable] = old[next];
}

// Cycles for the block in each model; for a loop, for one iteration once it has settled.
static std::vector<double> measure(const Problem &p, const Settings &set, const Order &order)
{
	int settle = p.loops ? 2 : 0, timed = p.loops ? 6 : 1;
	std::vector<double> cycles;
	for (auto &time : timelines(set.cores, p.values.size(), 0)) {
		for (int i = 0; i < settle; i++) run_block(p, order, *time);
		Cycle start = time->cycles();
		for (int i = 0; i < timed; i++) run_block(p, order, *time);
		cycles.push_back(double(time->cycles() - start) / timed);
	}
	return cycles;
}

static double sum(const std::vector<double> &cycles) { return std::accumulate(cycles.begin(), cycles.end(), 0.0); }

// One pass of the window over a block.
class Sweep {
public:
	Order order;

	Sweep(const Problem &problem, const Settings &settings, const Order &from,
	      std::mt19937_64 &generator)
		: order(from), p(problem), set(settings), random(generator), size(from.size()),
		  times(timelines(set.cores, 2 * p.values.size(), 2 * (set.window / STRIDE + 1))),
		  position(size), moving(size), free_before(size + 1)
	{
		for (int n = 0; n < size; n++) position[order[n]] = n;
		free_before[0] = p.free_at_entry;
		count_registers(0, size, true);
		for (auto &time : times) {
			if (p.loops)
				run_block(p, order, *time), run_block(p, order, *time);
			time->save(0);
		}
	}

	void run()
	{
		for (start = 0;; start += SLIDE) {
			end = std::min(size, start + set.window);
			if (p.loops && end + set.tail > size)
				wrap_around();
			stop = std::min<int>(end + set.tail, size + next_iteration.size());
			// The two ends of the block are in fewer windows than the rest.
			anneal(set.trials * SLIDE * (start == 0 || end == size ? 2 : 1));
			if (end == size)
				return;
			for (auto &time : times) {
				time->restore(0);
				for (int n = start; n < start + SLIDE; n++) time->run(node_at(n));
				time->save(0);
			}
		}
	}

private:
	static constexpr int STRIDE = 8;  // instructions between snapshots
	static constexpr int SLIDE = 16;  // instructions between stops of the window
	static constexpr int REACH = 24;  // the longest move
	static constexpr int HOPELESS = 2;  // cycles of delay at which a trial is abandoned
	static constexpr double COOLING = 0.15;  // last temperature over first

	const Problem &p;
	const Settings &set;
	std::mt19937_64 &random;
	int size, start = 0, end = 0, stop = 0;
	Timelines times;
	std::vector<int> position, moving;
	std::vector<std::array<int, 2>> free_before;  // registers, by position and bank
	std::vector<Node> next_iteration;
	std::array<uint8_t, 256> side = {};  // each point has two snapshots, and this is the accepted one
	std::vector<std::pair<Arrival *, Arrival>> overwritten;
	Order undo, dragged;

	const Node &node_at(int n) const { return n < size ? p.nodes[order[n]] : next_iteration[n - size]; }

	// The tail of a loop's last windows is the start of its next iteration, with values of its own.
	void wrap_around()
	{
		std::vector<int> rename(p.values.size());
		for (size_t v = 0; v < rename.size(); v++) rename[v] = v;
		for (auto [variable, next] : p.carries) rename[variable] = next;
		next_iteration.clear();
		for (int n = 0; n < std::min(set.tail, size); n++) {
			Node node = node_at(n);
			for (Operand &in : node.ins) in.value = rename[in.value];
			for (Operand &out : node.outs) out.value = rename[out.value] = p.values.size() + out.value;
			next_iteration.push_back(node);
		}
	}

	bool dies(const Node &node, const Operand &in, int n) const
	{
		for (const Operand *other = node.ins.data(); other != &in; other++)
			if (other->value == in.value)
				return false;
		for (int reader : p.values[in.value].readers)
			if (position[reader] > n)
				return false;
		return !p.values[in.value].live_out;
	}

	// Whether the positions from `low` up to `high` fit the registers.
	bool count_registers(int low, int high, bool record)
	{
		std::array<int, 2> free = free_before[low];
		for (int n = low; n < high; n++) {
			const Node &node = node_at(n);
			for (const Operand &in : node.ins)
				if (in.bank != STACK)
					free[in.bank] += dies(node, in, n);
			for (const Operand &out : node.outs)
				if (out.bank != STACK && --free[out.bank] < 0)
					return false;
			for (const Operand &out : node.outs)
				if (out.bank != STACK && p.values[out.value].readers.empty())
					free[out.bank] += !p.values[out.value].live_out;
			if (record)
				free_before[n + 1] = free;
		}
		return true;
	}

	// Moves the instruction at `from` past the one at `to`, with all that has to go along.
	bool move(int from, int to)
	{
		int step = to > from ? 1 : -1, kept = from;
		dragged.clear();
		for (int n = from; n != to + step; n += step) {
			int i = order[n];
			bool goes = n == from;
			for (int other : step > 0 ? p.nodes[i].before : p.nodes[i].after) goes |= moving[other];
			if (goes)
				moving[i] = true, dragged.push_back(i);
			else
				order[kept] = i, position[i] = kept, kept += step;
		}
		bool changed = kept != from;
		for (int i : dragged) moving[i] = false, order[kept] = i, position[i] = kept, kept += step;
		return changed;
	}

	void put_back(const Order &part, int low)
	{
		for (int i : part) position[i] = low, order[low++] = i;
	}

	// Simulates from the last snapshot before `low`. Past `high`, gives up if far behind.
	double lateness(Timeline &time, int low, int high)
	{
		int point = (low - start) / STRIDE;
		Cycle sum = 0;
		time.restore(2 * point + side[point]);
		for (int n = start + point * STRIDE; n < stop;) {
			const Node &node = node_at(n);
			for (const Operand &out : node.outs)
				overwritten.push_back({&time.arrivals[out.value], time.arrivals[out.value]});
			time.run(node);
			if (n++ >= end)
				sum += time.lateness();
			if ((n - start) % STRIDE || n > end)
				continue;
			point++;
			if (n >= high && time.now() > time.saved_at(2 * point + side[point]) + HOPELESS)
				return INFINITY;
			time.save(2 * point + !side[point]);
		}
		sum += (end + set.tail - stop) * time.lateness();
		return sum / (2.0 * set.tail);
	}

	double cost(int low, int high)
	{
		double sum = 0;
		overwritten.clear();
		for (auto &time : times)
			if (sum < INFINITY)
				sum += lateness(*time, low, high);
		return sum / times.size();
	}

	void accept(int low, int high)
	{
		for (int point = (low - start) / STRIDE + 1; point <= (end - start) / STRIDE; point++) side[point] ^= 1;
		count_registers(low, high, true);
	}

	void anneal(long trials)
	{
		double current = cost(start, stop + 1), best = current;
		accept(start, end);
		Order best_part(&order[start], order.data() + end);
		double heat = set.heat, cooling = pow(COOLING, 1.0 / trials);
		for (; trials > 0; trials--, heat *= cooling) {
			uint64_t bits = random();
			int from = start + (bits & 0xffff) % (end - start);
			int distance = 1 + (bits >> 16 & 0xff) % (bits >> 24 & 1 ? REACH : REACH / 4);
			int to = std::clamp(bits >> 25 & 1 ? from + distance : from - distance, start, end - 1);
			int low = std::min(from, to), high = std::max(from, to) + 1;
			undo.assign(&order[low], order.data() + high);
			if (!move(from, to))
				continue;
			if (!count_registers(low, high, false)) {
				put_back(undo, low);
				continue;
			}
			double trial = cost(low, high);
			if (trial > current && trial > current - heat * log(((bits >> 32) + 1) / 0x1p32)) {
				for (auto &[place, arrival] : overwritten) *place = arrival;
				put_back(undo, low);
				continue;
			}
			accept(low, high);
			current = trial;
			if (current <= best)
				best = current, best_part.assign(&order[start], order.data() + end);
		}
		put_back(best_part, start);
		count_registers(start, end, true);
	}
};

int main(int argc, char **argv)
{
	if (argc != 8) {
		fputs("usage: anneal CORES WINDOW TAIL HEAT TRIALS PASSES SEED <PROBLEM\n", stderr);
		return 2;
	}
	Settings set{argv[1], atoi(argv[2]), atoi(argv[3]), atof(argv[4]), atol(argv[5]), atoi(argv[6]), atoi(argv[7])};
	if (set.window < 16 || set.window > 1024 || set.tail < 1 || set.tail > 512) {
		fputs("anneal: the window must be 16 to 1024 instructions, and the tail 1 to 512\n", stderr);
		return 2;
	}
	Timelines models = timelines(set.cores, 0, 0);
	if (models.empty()) {
		fputs("anneal: the cores must include a53 or a72\n", stderr);
		return 2;
	}
	Problem p = read_problem();
	std::mt19937_64 random(set.seed);
	Order best = p.order, latest = best;
	std::vector<double> first = measure(p, set, best), least = first;
	for (int pass = 0; pass < set.passes; pass++) {
		Sweep sweep(p, set, latest, random);
		sweep.run();
		latest = sweep.order;
		if (auto cycles = measure(p, set, latest); sum(cycles) < sum(least))
			least = cycles, best = latest;
	}
	printf("%zu instructions, modelled cycles", best.size());
	for (size_t i = 0; i < models.size(); i++)
		printf("%s %.1f -> %.1f (bound %.1f)", i ? "," : "", first[i], least[i], models[i]->bound(p.nodes));
	puts("");
	for (int i : best) printf("%d ", i);
	puts("");
}
