// SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause
#include <errno.h>
#include <glob.h>
#include <linux/kernel.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/utsname.h>

#include "machine.h"

#define PARAMETER	"/sys/module/sphincsplus/parameters/%s"
#define CPUFREQ		"/sys/devices/system/cpu/cpu%d/cpufreq/%s"

/* From here up, the firmware of a Pi slows its cores. */
#define HOT_MILLIDEGREES	80000

struct spx_machine spx_machine;

/* Reads the first line of a file. Returns false if it is missing or empty. */
static bool read_line(char *line, size_t size, const char *path_format, ...)
{
	char path[128];
	va_list args;
	FILE *file;

	va_start(args, path_format);
	vsnprintf(path, sizeof(path), path_format, args);
	va_end(args);

	line[0] = '\0';
	file = fopen(path, "re");
	if (!file)
		return false;
	if (!fgets(line, size, file))
		line[0] = '\0';
	fclose(file);
	line[strcspn(line, "\n")] = '\0';
	return line[0];
}

long spx_module_parameter(const char *name)
{
	char line[32];

	return read_line(line, sizeof(line), PARAMETER, name) ? atol(line) : -1;
}

static bool sensor_reaches(const char *folder, const char *name, const char *file, long level)
{
	char line[32];

	return read_line(line, sizeof(line), "%s/name", folder) && !strcmp(line, name) &&
	       read_line(line, sizeof(line), "%s/%s", folder, file) && atol(line) >= level;
}

/* Not from the firmware's get_throttled: reading that makes a Pi's kernel warn. */
bool spx_is_throttled(void)
{
	bool found = false;
	glob_t sensors;
	char **folder;

	if (glob("/sys/class/hwmon/*", 0, NULL, &sensors))
		return false;
	for (folder = sensors.gl_pathv; *folder && !found; folder++)
		found = sensor_reaches(*folder, "rpi_volt", "in0_lcrit_alarm", 1) ||
			sensor_reaches(*folder, "cpu_thermal", "temp1_input", HOT_MILLIDEGREES);
	globfree(&sensors);
	return found;
}

static int pin(const cpu_set_t *set)
{
	return sched_setaffinity(0, sizeof(*set), set) ? -errno : 0;
}

int spx_pin_to_cpu(int cpu)
{
	cpu_set_t set;

	CPU_ZERO(&set);
	CPU_SET(cpu, &set);
	return pin(&set);
}

int spx_pin_to_cpus(unsigned int count)
{
	cpu_set_t set;
	int cpu;

	CPU_ZERO(&set);
	for (cpu = 0; cpu < CPU_SETSIZE && CPU_COUNT(&set) < count; cpu++)
		if (CPU_ISSET(cpu, &spx_machine.allowed))
			CPU_SET(cpu, &set);
	return pin(&set);
}

unsigned int spx_more_threads(unsigned int threads)
{
	return min(threads < 8 ? threads + 1 : 2 * threads, spx_machine.cpus);
}

/* The Cortex-A7, A53, A35, A55, A510 and A520. */
bool spx_core_is_in_order(const struct spx_core *core)
{
	static const u32 parts[] = { 0xc07, 0xd03, 0xd04, 0xd05, 0xd46, 0xd80 };
	unsigned int i;

	for (i = 0; i < ARRAY_SIZE(parts); i++)
		if ((core->midr & SPX_CORE_MASK) == SPX_ARM_CORE(parts[i]))
			return true;
	return false;
}

/* Only x86 names its processor there. */
static const char *model_name(void)
{
	static char name[64] = "unnamed core";
#ifdef __x86_64__
	FILE *file = fopen("/proc/cpuinfo", "re");
	char line[128];

	while (file && fgets(line, sizeof(line), file) &&
	       sscanf(line, "model name : %63[^\n]", name) != 1)
		;
	if (file)
		fclose(file);
#endif
	return name;
}

static void name_core(struct spx_core *core)
{
	static const struct {
		u32 part;
		const char *name;
	} arm_cores[] = {
		{ 0xd03, "Cortex-A53" }, { 0xd05, "Cortex-A55" }, { 0xd07, "Cortex-A57" },
		{ 0xd08, "Cortex-A72" }, { 0xd09, "Cortex-A73" }, { 0xd0b, "Cortex-A76" },
		{ 0xd0c, "Neoverse N1" }, { 0xd40, "Neoverse V1" }, { 0xd41, "Cortex-A78" },
		{ 0xd49, "Neoverse N2" }, { 0xd4f, "Neoverse V2" },
	};
	unsigned int i;

	core->name = model_name();
	for (i = 0; i < ARRAY_SIZE(arm_cores); i++)
		if ((core->midr & SPX_CORE_MASK) == SPX_ARM_CORE(arm_cores[i].part))
			core->name = arm_cores[i].name;
}

/* The last CPU of a type stands for it, since the first takes most interrupts. */
static void add_cpu(struct spx_machine *m, int cpu)
{
	struct spx_core *core = m->cores;
	u32 midr = spx_cpu_model();
	char khz[32];

	while (core < m->cores + m->core_types && (core->midr ^ midr) & SPX_CORE_MASK)
		core++;
	if (core == m->cores + SPX_MAX_CORE_TYPES)
		return;
	if (core == m->cores + m->core_types)
		m->core_types++;

	core->cpu = cpu;
	core->midr = midr;
	name_core(core);
	if (!read_line(core->governor, sizeof(core->governor), CPUFREQ, cpu, "scaling_governor"))
		snprintf(core->governor, sizeof(core->governor), "none");
	read_line(khz, sizeof(khz), CPUFREQ, cpu, "scaling_max_freq");
	core->max_mhz = atol(khz) / 1000;
	spx_backends_for_core(&core->backends, midr, spx_cpu_features());
}

static void describe_module(char *text, size_t size)
{
	static const char *const names[] = {
		"sha256_backend", "sha512_backend", "keccak_backend", "haraka_backend",
		"crypto_extensions", "threads", "cache_kib", "masking", "verify_after_sign",
		"sign_twice",
	};
	size_t len = 0;
	char value[96];
	unsigned int i;

	for (i = 0; i < ARRAY_SIZE(names) && len < size; i++)
		if (read_line(value, sizeof(value), PARAMETER, names[i]))
			len += snprintf(text + len, size - len, "%s%s=%s", len ? " " : "",
					names[i], value);
}

int spx_machine_probe(void)
{
	struct spx_machine *m = &spx_machine;
	struct utsname system;
	int cpu;

	if (uname(&system) || sched_getaffinity(0, sizeof(m->allowed), &m->allowed))
		return -errno;
	snprintf(m->kernel, sizeof(m->kernel), "%s %s %s", system.sysname, system.release,
		 system.machine);
	if (!read_line(m->board, sizeof(m->board), "/sys/firmware/devicetree/base/model") &&
	    !read_line(m->board, sizeof(m->board), "/sys/class/dmi/id/product_name"))
		snprintf(m->board, sizeof(m->board), "unknown");
	describe_module(m->module, sizeof(m->module));

	m->cpus = CPU_COUNT(&m->allowed);
	for (cpu = 0; cpu < CPU_SETSIZE; cpu++)
		if (CPU_ISSET(cpu, &m->allowed) && !spx_pin_to_cpu(cpu))
			add_cpu(m, cpu);
	if (!m->core_types)
		return -errno;
	m->emulated = spx_is_emulated();
	return pin(&m->allowed);
}
