/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
// The Cortex-A76 has no timing here. llvm-mca runs a sample of the instructions instead, as
// the Neoverse N1, which is the same design. README.md gives its accuracy.
#pragma once
#include <cstdint>
#include <cstdio>
#include <map>
#include <random>
#include <string>
#include <vector>

// Cuts a run into windows and keeps a fair choice of them: all, if the run is short.
class McaSample {
public:
	void add(const std::vector<uint32_t> &words)
	{
		if (filled >= WINDOW) next_window();
		filled += words.size();
		if (current) current->insert(current->end(), words.begin(), words.end());
	}

	// Returns 0 if a tool fails.
	double cycles_per_instruction(const std::string &llvm) const
	{
		FILE *bytes = tmpfile();
		if (!bytes) return 0;
		for (auto &[number, words] : windows)
			for (uint32_t w : words) fprintf(bytes, "%u %u %u %u\n", w & 255, w >> 8 & 255, w >> 16 & 255, w >> 24);
		fflush(bytes);
		// llvm-mca does not follow a call, and would charge 100 cycles for what is called.
		// It has no timing for the atomic instructions, of which OpenSSL runs a few.
		std::string target = "-" + llvm + " -mtriple=aarch64 -mcpu=neoverse-n1";
		std::string command = "llvm-mc-" + llvm + " -triple=aarch64 -mcpu=neoverse-n1 --disassemble /dev/fd/" +
			std::to_string(fileno(bytes)) + " | sed 's/^\\tbl/\\tb/' | llvm-mca" + target +
			" -skip-unsupported-instructions=lack-sched -dispatch=4 -iterations=1 -all-views=false -summary-view 2>/dev/null";
		double insns = 0, cycles = 0;
		if (FILE *report = popen(command.c_str(), "r")) {
			for (char line[200]; fgets(line, sizeof(line), report);)
				sscanf(line, "Instructions: %lf", &insns), sscanf(line, "Total Cycles: %lf", &cycles);
			pclose(report);
		}
		fclose(bytes);
		return insns ? cycles / insns : 0;
	}

private:
	static constexpr size_t WINDOW = 1024, WINDOWS = 256;

	std::map<uint64_t, std::vector<uint32_t>> windows;  // by their place in the run
	std::vector<uint32_t> *current = nullptr;
	uint64_t filled = WINDOW, seen = 0;
	std::mt19937_64 random;

	// Reservoir sampling.
	void next_window()
	{
		uint64_t victim = random() % ++seen;
		if (seen > WINDOWS && victim < WINDOWS) windows.erase(std::next(windows.begin(), victim));
		current = victim < WINDOWS ? &windows[seen] : nullptr;
		filled = 0;
	}
};
