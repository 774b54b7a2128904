/* SPDX-License-Identifier: GPL-2.0-only OR BSD-2-Clause */
/* What the running kernel says of itself. */
#ifndef _SPXCTL_SYSTEM_H
#define _SPXCTL_SYSTEM_H

#include <sys/utsname.h>

#include "bytes.h"

/* @config is the text of the kernel's .config, after a newline; empty if not found. */
struct spx_system {
	struct utsname uts;
	struct spx_bytes config;
	char config_path[128];
};

void spx_system_init(struct spx_system *system);

/* 'y', 'm' or 'n' for CONFIG_@name; 0 without a configuration. */
char spx_system_option(const struct spx_system *system, const char *name);

/* The first line of a file in /proc or /sys, or "". Valid until the next call. */
const char *spx_system_value(const char *path);

/* Says what keeps the module from loading: the file @path, or else the installed one. */
void spx_diagnose(const struct spx_system *system, const char *path);

#endif
