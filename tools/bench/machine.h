/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* What the benchmark runs on. */
#ifndef _SPX_BENCH_MACHINE_H
#define _SPX_BENCH_MACHINE_H

#include <sched.h>

#include "sphincsplus/hash/backend.h"
#include "sphincsplus/platform.h"

#define SPX_MAX_CORE_TYPES	4

/* The implementer and the part number in MIDR_EL1. */
#define SPX_CORE_MASK		0xff00fff0
#define SPX_ARM_CORE(part)	(0x41000000 | (part) << 4)

/* A type of core, and the CPU that stands for it. */
struct spx_core {
	int cpu;
	u32 midr;
	const char *name;
	char governor[32];
	unsigned int max_mhz;
	struct spx_backends backends;
};

struct spx_machine {
	char board[128];
	char kernel[200];
	/* The loaded module's parameters, or empty. */
	char module[512];
	bool emulated;
	cpu_set_t allowed;
	unsigned int cpus;
	struct spx_core cores[SPX_MAX_CORE_TYPES];
	unsigned int core_types;
};

extern struct spx_machine spx_machine;

/* These return 0 or a negative errno. */
int spx_machine_probe(void);
int spx_pin_to_cpu(int cpu);
/* To the first @count of the allowed CPUs. */
int spx_pin_to_cpus(unsigned int count);

/* The count of threads to try after this one: each up to 8, the powers of two, and all CPUs. */
unsigned int spx_more_threads(unsigned int threads);

bool spx_core_is_in_order(const struct spx_core *core);

/* A number among the module's parameters, or -1 if there is none. */
long spx_module_parameter(const char *name);
/* Whether a Raspberry Pi is hot now, or was short of voltage in the last two seconds. */
bool spx_is_throttled(void);
bool spx_is_emulated(void);

#endif
